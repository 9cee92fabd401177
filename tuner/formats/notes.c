#include "formats/notes.h"

#include <inttypes.h>

#include "base/memory.h"

enum { MAX_NOTES = 16 };

const char *notes_marks(const Tuning *tuning) {
  static const char *const marks[ORIGIN_COUNT][2] = {
      {"", "pinned"}, {"imported", "imported, pinned"}, {"edited", "edited, pinned"}};
  return marks[tuning_origin(tuning)][tuning_is_pinned(tuning)];
}

static bool is_unfinished(const Tuning *tuning) {
  return tuning_origin(tuning) == ORIGIN_MEASURED && !tuning_is_settled(tuning);
}

const char *notes_lack(const Tuning *tuning) {
  if (is_unfinished(tuning)) return "(unfinished)";
  return tuning_was_cut_short(tuning) ? "(none was found)" : "(none is valid)";
}

static void note(Texts *notes, const char *sentence) {
  if (notes->count < MAX_NOTES) notes->of[notes->count++] = sentence;
}

// What the check could not tell, and how far the winner was checked.
static void note_check(Arena *arena, const Pick *best, Texts *notes) {
  if (best->result.check_message[0])
    note(notes, keep_text(arena, "The check is weak here: %s.%s", best->result.check_message,
                          best->result.blind ? " Only what has passed a real check at another size may win." : ""));
  Bytes reach = {0};
  EACH (const NamedRange, range, best->reach)
    bytes_printf(&reach, "%s%s from %" PRId64 " to %" PRId64, reach.size ? ", " : "", range->name, range->low,
                 range->high);
  if (reach.size) note(notes, keep_text(arena, "The best also serves %s.", reach.data));
  bytes_free(&reach);
}

static const char *why_not_any_size(const Tuning *tuning, const Pick *pick) {
  if (pick->result.any_size_message[0]) return pick->result.any_size_message;
  return tuning_origin(tuning) == ORIGIN_MEASURED ? "the spec has no data for checking another size, or allows none"
                                                  : "it was not verified at others";
}

static void note_serving(Arena *arena, const Tuning *tuning, Texts *notes) {
  const Pick *best = tuning_valid_pick(tuning, PICK_BEST);
  const Pick *untuned = tuning->picks[PICK_DEFAULT];
  if (best && best->result.any_size != YES && tuning->sizes.count > 0)
    note(notes, keep_text(arena, "The best is served for this size alone: %s.", why_not_any_size(tuning, best)));
  if (best && picks_are_one_config(tuning_valid_pick(tuning, PICK_PLAIN), untuned) &&
      !picks_are_one_config(best, untuned))
    note(notes, "An unchanged launch (tuner_find) keeps the default: the best needs other code, arguments or memory.");
  if (untuned && !pick_is_ok(untuned))
    note(notes, keep_text(arena, "The default (%s) is itself %s, and is never served: %s.",
                          values_text(untuned->result.params).text, status_names[untuned->result.status],
                          untuned->result.message));
  else if (untuned && tuning->default_is_right != YES)
    note(notes,
         keep_text(arena, "The default is not served for untuned sizes: %s.", why_not_any_size(tuning, untuned)));
}

Texts notes_of(Arena *arena, const Kernel *kernel, const Tuning *tuning) {
  const Pick *best = tuning_valid_pick(tuning, PICK_BEST);
  Texts notes = {KEEP(arena, const char *, MAX_NOTES), 0};
  if (tuning_origin(tuning) == ORIGIN_IMPORTED) note(&notes, "It was imported, not measured here.");
  if (tuning_origin(tuning) == ORIGIN_EDITED) note(&notes, "It was edited by hand, and is served as written.");
  if (tuning_is_pinned(tuning)) note(&notes, "It is pinned, so no sweep replaces it.");
  if (is_unfinished(tuning))
    note(&notes, "Its last sweep did not finish; sweep again to resume it.");
  else if (!best)
    note(&notes, tuning_was_cut_short(tuning) ? "No valid configuration was found." : "No configuration is valid.");
  if (!is_unfinished(tuning) && tuning_was_cut_short(tuning))
    note(&notes, keep_text(arena, "%s", tuning_shortfall_text(tuning).text));
  if (best) note_check(arena, best, &notes);
  Texts of_program = kernel->recipe.is_of_program ? program_notes(arena, &kernel->recipe, tuning) : (Texts){0};
  EACH (const char *, sentence, of_program) note(&notes, *sentence);
  if (!kernel->recipe.is_of_program) note_serving(arena, tuning, &notes);
  if (tuning->checked_against == ORACLE_DEFAULT) note(&notes, "Results are checked against the default only.");
  if (tuning->checked_against == ORACLE_FIRST)
    note(&notes, "Results are checked against the first configuration only.");
  if (tuning->conditions & CONDITION_THROTTLED) note(&notes, "The GPU was throttling during the finals.");
  if (tuning->conditions & CONDITION_BUSY)
    note(&notes, "Another process was using the GPU; the next sweep measures this again.");
  if (tuning->conditions & CONDITION_UNKNOWN) note(&notes, "Other processes' load on this device cannot be known.");
  return notes;
}
