#include "formats/notes_check.h"

#include "formats/summary.h"

static void note_weakness(const json_t *best, json_t *notes) {
  if (!json_has(best, "check_message")) return;
  json_array_append_new(
      notes,
      json_sprintf("The check is weak here: %s.%s", json_text_at(best, "check_message"),
                   json_int_at(best, "blind") ? " Only what has passed a real check at another size may win." : ""));
}

static void note_reach(const json_t *best, json_t *notes) {
  Bytes text = {0};
  const char *name = NULL;
  const json_t *range = NULL;
  json_object_foreach (json_object_get(best, "reach"), name, range)
    bytes_printf(&text, "%s%s from %lld to %lld", text.size ? ", " : "", name,
                 json_integer_value(json_array_get(range, 0)), json_integer_value(json_array_get(range, 1)));
  if (text.size) json_array_append_new(notes, json_sprintf("The best also serves %s.", text.data));
  bytes_free(&text);
}

void tuning_note_check(const json_t *tuning, json_t *notes) {
  const json_t *best = pick_of(tuning, "best");
  note_weakness(best, notes);
  note_reach(best, notes);
}
