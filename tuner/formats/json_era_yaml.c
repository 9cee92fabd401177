// The old calls, until their callers have moved to records.
#include "base/memory.h"
#include "formats/formats.h"
#include "formats/yaml.h"
#include "store/catalog.h"
#include "store/foreign.h"

static json_t *catalog_of(bool ok, Kernels kernels, Arena *arena) {
  json_t *catalog = ok ? json_array() : NULL;
  for (int k = 0; ok && k < kernels.count; k++) {
    json_t *kernel = record_to_json(kernel_fields, IN_ROW, &kernels.of[k]);
    json_t *tunings = json_array();
    EACH (const Tuning, tuning, kernels.of[k].tunings) {
      json_t *row = record_to_json(tuning_fields, IN_ROW | IN_SELECTION, tuning);
      json_t *picks = json_object();
      for (int role = 0; role < PICK_COUNT; role++)
        if (tuning->picks[role])
          json_object_set_new(picks, pick_roles[role],
                              record_to_json(pick_fields, IN_PICK | IN_STEPS, tuning->picks[role]));
      json_object_set_new(row, "picks", picks);
      tuning_set_standing(row);
      json_array_append_new(tunings, row);
    }
    json_object_set_new(kernel, "tunings", tunings);
    json_array_append_new(catalog, kernel);
  }
  arena_free(arena);
  return catalog;
}

json_t *import_yaml(const char *path, Error *error) {
  Arena arena = {0};
  Kernels kernels;
  bool ok = yaml_import(path, &arena, &kernels, error);
  return catalog_of(ok, kernels, &arena);
}

json_t *foreign_catalog(Store *foreign, Error *error) {
  Arena arena = {0};
  Kernels kernels;
  bool ok = foreign_kernels(foreign, &arena, &kernels, error);
  return catalog_of(ok, kernels, &arena);
}

bool export_yaml(Store *store, const json_t *listed, FILE *out, Error *error) {
  Arena arena = {0};
  Kernels kernels = {KEEP(&arena, Kernel, json_array_size(listed) + 1), (int)json_array_size(listed)};
  for (int k = 0; k < kernels.count; k++) {
    kernels.of[k] = kernel_blank();
    record_from_json(kernel_fields, IN_ROW, json_array_get(listed, (size_t)k), &arena, &kernels.of[k]);
  }
  bool ok = yaml_export(store, kernels, out, error);
  arena_free(&arena);
  return ok;
}
