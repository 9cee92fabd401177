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

static void add_images(const json_t *tuning, int binary_bytes, json_t *images) {
  const char *role = NULL;
  const json_t *pick = NULL;
  json_object_foreach (json_object_get(tuning, "picks"), role, pick) {
    const char *key = json_text_at(json_array_get(json_object_get(pick, "steps"), 0), "binary");
    if (json_has(images, key)) continue;
    size_t size = strlen(key) + 1 + (size_t)binary_bytes;
    char *image = memcpy(NEW(char, size), key, strlen(key) + 1);
    json_object_set_new(images, key, json_stringn_nocheck(image, size));
    free(image);
  }
}

void catalog_write_table(const json_t *catalog, int binary_bytes, const char *path) {
  json_t *images = json_object();
  for (size_t k = 0; binary_bytes >= 0 && k < json_array_size(catalog); k++) {
    const json_t *tunings = json_object_get(json_array_get(catalog, k), "tunings");
    for (size_t t = 0; t < json_array_size(tunings); t++) add_images(json_array_get(tunings, t), binary_bytes, images);
  }
  Bytes table = {0};
  Error error;
  Arena arena = {0};
  json_era_table_encode(catalog, images, 1, &table);
  require(file_replace(path, keep_text(&arena, "%s.new", path), &table, 0666, WRITE_QUICKLY, &error), error.text);
  arena_free(&arena);
  bytes_free(&table);
  json_decref(images);
}
