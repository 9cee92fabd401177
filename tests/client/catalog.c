#include "client/catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "spec/describe.h"
#include "store/encode.h"

static void require(bool ok, const char *problem) {
  if (ok) return;
  fprintf(stderr, "%s\n", problem);
  exit(1);
}

static json_t *parse(const char *text) {
  char *quoted = must(strdup(text));
  for (char *at = quoted; (at = strchr(at, '\'')); at++) *at = '"';
  json_t *value = json_loads(quoted, 0, NULL);
  free(quoted);
  require(value, text);
  return value;
}

json_t *catalog_add_kernel(json_t *catalog, const char *device, const char *spec_text) {
  DeviceFacts facts = nominal_facts(90);
  facts.of[FACT_SM_COUNT] = 132;
  Spec spec;
  Error error;
  require(spec_parse("spec.yaml", spec_text, strlen(spec_text), &facts, &spec, &error), error.text);
  json_t *kernel = json_pack("{ss ss ss so so s[] si}", "name", spec.name, "backend", "cuda", "device", device, "facts",
                             describe_facts(&facts), "recipe", describe_recipe(&spec.recipe), "tunings", "step_count",
                             spec.recipe.launch.step_count);
  spec_free(&spec);
  json_array_append_new(catalog, kernel);
  return kernel;
}

static json_t *tuning_at(json_t *kernel, json_t *sizes) {
  json_t *tunings = json_object_get(kernel, "tunings");
  json_t *last = json_array_get(tunings, json_array_size(tunings) - 1);
  if (!json_equal(json_object_get(last, "sizes"), sizes))
    json_array_append_new(tunings, last = json_pack("{sO s{} si}", "sizes", sizes, "picks", "default_is_right", 1));
  json_decref(sizes);
  return last;
}

json_t *catalog_add_pick(json_t *kernel, const char *sizes, const char *role, const char *params, const char *code) {
  json_t *symbols = json_object();
  size_t k = 0;
  const json_t *arg = NULL;
  json_array_foreach (json_object_get(json_object_get(kernel, "recipe"), "args"), k, arg)
    if (json_has(arg, "symbol")) json_object_set(symbols, json_text_at(arg, "name"), json_object_get(arg, "name"));
  json_t *steps = json_array();
  for (int s = 0; s < json_int_at(kernel, "step_count"); s++)
    json_array_append_new(
        steps,
        json_pack("{ss ss sO si si si si si s{ss s[] s[] ss}}", "binary", code, "function", code, "symbols", symbols,
                  "max_threads", 1024, "max_shared_bytes", 100000, "threads", 256, "shared_bytes", 0, "resident_blocks",
                  CATALOG_RESIDENT_BLOCKS, "code", "kernel", code, "defines", "options", "source", "k.cu"));
  json_decref(symbols);
  json_t *pick = json_pack("{ss si so so}", "status", "ok", "any_size", 1, "params", parse(params), "steps", steps);
  json_object_set_new(json_object_get(tuning_at(kernel, parse(sizes)), "picks"), role, pick);
  return pick;
}

static Tuning tuning_of(Arena *arena, const json_t *described) {
  Tuning tuning = tuning_blank();
  record_from_json(tuning_fields, IN_ROW, described, arena, &tuning);
  for (int role = 0; role < PICK_COUNT; role++) {
    const json_t *pick = json_object_get(json_object_get(described, "picks"), pick_roles[role]);
    if (!pick) continue;
    *(tuning.picks[role] = KEEP(arena, Pick, 1)) = pick_blank();
    record_from_json(pick_fields, IN_PICK | IN_STEPS, pick, arena, tuning.picks[role]);
  }
  return tuning;
}

Kernels catalog_kernels(Arena *arena, const json_t *catalog) {
  Kernels kernels = {KEEP(arena, Kernel, json_array_size(catalog)), (int)json_array_size(catalog)};
  EACH (Kernel, kernel, kernels) {
    const json_t *described = json_array_get(catalog, (size_t)(kernel - kernels.of));
    const json_t *tunings = json_object_get(described, "tunings");
    *kernel = kernel_blank();
    record_from_json(kernel_fields, IN_ROW, described, arena, kernel);
    kernel->tunings = (Tunings){KEEP(arena, Tuning, json_array_size(tunings)), (int)json_array_size(tunings)};
    for (int t = 0; t < kernel->tunings.count; t++)
      kernel->tunings.of[t] = tuning_of(arena, json_array_get(tunings, (size_t)t));
  }
  return kernels;
}

static void add_image(Arena *arena, const char *key, int binary_bytes, Images *images) {
  EACH (const Image, image, *images)
    if (strcmp(image->key, key) == 0) return;
  size_t size = strlen(key) + 1 + (size_t)binary_bytes;
  PUSH(images->of, images->count) = (Image){key, memcpy(KEEP(arena, char, size), key, strlen(key) + 1), size};
}

void catalog_write_table(const json_t *catalog, int binary_bytes, const char *path) {
  Arena arena = {0};
  Kernels kernels = catalog_kernels(&arena, catalog);
  TableEncoder encoder = {0};
  EACH (const Kernel, kernel, kernels) {
    Images images = {0};
    EACH (const Tuning, tuning, kernel->tunings)
      for (int role = 0; binary_bytes >= 0 && role < PICK_COUNT; role++)
        if (tuning->picks[role]) add_image(&arena, tuning->picks[role]->steps.of[0].binary, binary_bytes, &images);
    table_encoder_add(&encoder, kernel, images);
    free(images.of);
  }
  Bytes table = {0};
  Error error;
  table_encoder_finish(&encoder, 1, &table);
  require(file_replace(path, keep_text(&arena, "%s.new", path), &table, 0666, WRITE_QUICKLY, &error), error.text);
  arena_free(&arena);
  bytes_free(&table);
}
