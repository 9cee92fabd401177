#include "spec/unit.h"

#include "base/file.h"
#include "base/memory.h"

void text_list_follow(Wire *wire, void *record) {
  Texts *list = record;
  WIRE_ITEMS(wire, list->of, list->count, wire_text);
}

bool text_lists_equal(Texts a, Texts b) {
  for (int k = 0; k < MIN(a.count, b.count); k++)
    if (strcmp(a.of[k], b.of[k]) != 0) return false;
  return a.count == b.count;
}

bool option_passes_next_on(const char *option) {
  return !strchr(option, '=') && (has_prefix(option, "-X") || has_suffix(option, "-options"));
}

void unit_follow(Wire *wire, void *record) {
  Unit *unit = record;
  Texts *lists[] = {&unit->kernels, &unit->symbols, &unit->linkage_names,
                    &unit->options, &unit->defines, &unit->rewriting.patterns};
  const char **texts[] = {&unit->folder, &unit->source, &unit->text, &unit->rewriting.ptx};
  for (int k = 0; k < COUNT_OF(lists); k++) text_list_follow(wire, lists[k]);
  for (int k = 0; k < COUNT_OF(texts); k++) wire_text(wire, (void *)texts[k]);
  WIRE_ITEMS(wire, unit->image, unit->image_bytes, NULL);
}

// Measurements are stored under these keys, so the lists keep their spelling as JSON.
void unit_seal(Unit *unit) {
  Bytes text = {0};
  bytes_add_field(&text, unit->image ? hash_of(unit->image, unit->image_bytes).text : unit->key.text);
  for (int k = 0; k < 2; k++) {
    json_t *names = json_texts(k == 0 ? unit->kernels : unit->symbols);
    json_append_text(&text, names, 0);
    json_decref(names);
  }
  unit->key = hash_consume(&text);
}

Texts unit_all_options(Arena *arena, const Unit *unit) {
  Texts all = {KEEP(arena, const char *, unit->options.count + unit->defines.count), 0};
  for (int k = 0; k < unit->options.count; k++) all.of[all.count++] = unit->options.of[k];
  for (int k = 0; k < unit->defines.count; k++) all.of[all.count++] = keep_text(arena, "-D%s", unit->defines.of[k]);
  return all;
}

bool unit_scan(const Unit *unit, Sources *sources, Error *error) {
  Arena arena = {0};
  Texts options = unit_all_options(&arena, unit);
  bool ok = sources_scan(unit->source, unit->folder, options.of, options.count, sources, error);
  arena_free(&arena);
  return ok;
}
