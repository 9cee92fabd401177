// What was tried on a program's own kernel, what was not, and how its source could gain the same.
#include <inttypes.h>

#include "base/memory.h"
#include "formats/notes.h"
#include "program/names.h"

static int64_t value_of(const Pick *pick, VariantParam param) {
  const Value *value = values_find(pick->result.params, variant_param_names[param]);
  return value ? value->number : 0;
}

static void add_item(Bytes *list, const char *between, const char *item) {
  bytes_printf(list, "%s%s", list->size ? between : "", item);
}

static const char *what_was_tried(Arena *arena, const StoredRecipe *recipe) {
  static const char *const words[VARIANT_PARAM_COUNT] = {"the block's shape",
                                                         "",
                                                         "",
                                                         "threads' work",
                                                         "wider loads and stores",
                                                         "register caps",
                                                         "the split of L1 and shared memory",
                                                         "constants for the grid and scalars"};
  Bytes list = {0};
  for (VariantParam p = 0; p < VARIANT_PARAM_COUNT; p++) {
    const char *word = words[p <= VARIANT_BLOCK_Z ? VARIANT_BLOCK_X : p];
    if (texts_have(recipe->params, variant_param_names[p]) && !strstr(bytes_text(&list), word))
      add_item(&list, ", ", word);
  }
  const char *sentence = keep_text(arena, "Tried from the program's PTX: %s.", bytes_text(&list));
  bytes_free(&list);
  return sentence;
}

static const char *folded_names(Arena *arena, const json_t *patterns) {
  const char *names = "the grid";
  for (size_t k = 0; k < json_array_size(patterns); k++) {
    const char *pattern = json_string_value(json_array_get(patterns, k));
    if (pattern && pattern[strspn(pattern, UNFOLDED_BYTE)]) names = keep_text(arena, "%s, arg%zu", names, k);
  }
  return names;
}

static const char *advice(Arena *arena, const json_t *program, const Pick *best, const Pick *original) {
  const uint32_t *block = best->result.block;
  Bytes list = {0};
  if (memcmp(block, original->result.block, sizeof best->result.block) != 0)
    add_item(&list, "; ", keep_text(arena, "launch blocks of dim3(%u, %u, %u)", block[0], block[1], block[2]));
  if (value_of(best, VARIANT_ITEMS) > 1)
    add_item(&list, "; ",
             keep_text(arena, "give each thread %" PRId64 " elements a block apart, and load them all first",
                       value_of(best, VARIANT_ITEMS)));
  if (value_of(best, VARIANT_WIDE))
    add_item(&list, "; ", "load and store neighbouring elements through vector types, such as float4 and double2");
  add_item(&list, "; ",
           value_of(best, VARIANT_REGISTERS) > 0
               ? keep_text(arena, "declare it __maxnreg__(%" PRId64 ")", value_of(best, VARIANT_REGISTERS))
               : keep_text(arena, "declare it __launch_bounds__(%u)", block[0] * block[1] * block[2]));
  if (value_of(best, VARIANT_CARVEOUT) != value_of(original, VARIANT_CARVEOUT))
    add_item(&list, "; ",
             keep_text(arena, "set its cudaFuncAttributePreferredSharedMemoryCarveout to %" PRId64,
                       value_of(best, VARIANT_CARVEOUT)));
  if (value_of(best, VARIANT_FOLD))
    add_item(
        &list, "; ",
        keep_text(arena, "make compile-time constants of %s", folded_names(arena, json_object_get(program, "folded"))));
  const char *sentence =
      keep_text(arena, "'tuner run' uses the best. To gain the same in the source: %s.", bytes_text(&list));
  bytes_free(&list);
  return sentence;
}

Texts program_notes(Arena *arena, const StoredRecipe *recipe, const Tuning *tuning) {
  static const char *const reasons[][2] = {{"why_none", "No variant was tried"},
                                           {"why_fixed_block", "Its block and its threads' work stay"},
                                           {"why_one_item", "A thread's work stays"}};
  Texts notes = {KEEP(arena, const char *, COUNT_OF(reasons) + 3), 0};
  json_t *document = json_loads(recipe->document, 0, NULL);
  const json_t *program = json_object_get(document, "program");
  const Pick *best = tuning_valid_pick(tuning, PICK_BEST);
  const Pick *original = tuning_valid_pick(tuning, PICK_DEFAULT);
  if (recipe->has_variants) notes.of[notes.count++] = what_was_tried(arena, recipe);
  for (int k = 0; k < COUNT_OF(reasons); k++)
    if (json_has(program, reasons[k][0]))
      notes.of[notes.count++] = keep_text(arena, "%s, as %s.", reasons[k][1], json_text_at(program, reasons[k][0]));
  if (recipe->has_variants && best && original && !picks_are_one_config(best, original)) {
    notes.of[notes.count++] = pick_has_binaries(best)
                                  ? advice(arena, program, best, original)
                                  : "'tuner run' cannot use the best until a recording of it is swept here.";
    if (best->steps.count > 0 && has_suffix(best->steps.of[0].function, LOOSE_MARK))
      notes.of[notes.count++] =
          "Its rounding could not be pinned, so equal bits were only tested, on the recorded data.";
  }
  json_decref(document);
  return notes;
}
