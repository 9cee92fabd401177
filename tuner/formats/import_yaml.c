// Reading an exported file back.
#include <string.h>

#include "formats/formats.h"
#include "formats/import_tuning.h"
#include "formats/yaml_json.h"
#include "spec/describe.h"
#include "store/catalog.h"

static const Field file_fields[] = {
    REQUIRED("format", NAME), REQUIRED("version", COUNT), REQUIRED("kernels", RECORDS), {0}};
// Their types are admit_kernel's to check.
static const Field json_era_kernel_fields[] = {
    OPTIONAL("name", ANY),        OPTIONAL("backend", ANY),          OPTIONAL("device", ANY),
    REQUIRED("tunings", RECORDS), OPTIONAL("peak_bytes_per_s", ANY), OPTIONAL("peak_flops", ANY),
    OPTIONAL("facts", ANY),       OPTIONAL("recipe", ANY),           {0}};

static bool read_tunings(KernelReader *reader, json_t *tunings, Flaw *flaw) {
  const json_t *list = json_object_get(reader->written, "tunings");
  json_t *seen = json_object();
  bool ok = true;
  for (size_t k = 0; ok && k < json_array_size(list); k++) {
    const json_t *written = json_array_get(list, k);
    ok = tuning_survey(reader, written, flaw) &&
         (admit_once(seen, json_incref(json_object_get(written, "sizes"))) ||
          flawed(flaw, written, "sizes", "an earlier tuning of the kernel has the same sizes"));
  }
  for (size_t k = 0; ok && k < json_array_size(list); k++)
    ok = json_array_append_new(tunings, tuning_read(reader, json_array_get(list, k), flaw)) == 0;
  json_decref(seen);
  return ok;
}

static bool read_kernel(const json_t *written, json_t *catalog, Flaw *flaw) {
  KernelReader reader = {.written = written, .known_steps = json_object(), .notes = json_array()};
  json_t *kernel = fields_copy(written, json_era_kernel_fields);
  json_t *tunings = json_array();
  json_object_update_new(kernel, json_pack("{so so}", "tunings", tunings, "notes", reader.notes));
  json_array_append_new(catalog, kernel);
  bool ok = fields_check_only(written, "a kernel", json_era_kernel_fields, flaw) &&
            admit_kernel(written, &reader.blueprint, flaw);
  if (ok) {
    json_object_update_new(kernel, json_pack("{sO so sI}", "recipe", reader.blueprint.described, "facts",
                                             describe_facts(&reader.blueprint.facts), "sm_count",
                                             (json_int_t)reader.blueprint.facts.of[FACT_SM_COUNT]));
    reader.recipe_seal = seal_recipe(reader.blueprint.described);
    ok = read_tunings(&reader, tunings, flaw);
  }
  if (ok) json_era_kernel_sort_tunings(kernel);
  blueprint_free(&reader.blueprint);
  json_decref(reader.known_steps);
  return ok;
}

static bool read_file(const json_t *file, json_t *catalog, Flaw *flaw) {
  if (strcmp(json_text_at(file, "format"), EXPORT_FORMAT) != 0)
    return flawed(flaw, file, "format", "this is neither a tuner database nor an export, which has 'format: %s'%s",
                  EXPORT_FORMAT, json_has(file, "launch") ? "; a spec is for 'tuner sweep'" : "");
  if (json_int_at(file, "version") > EXPORT_VERSION)
    return flawed(flaw, file, "version",
                  "this is from a newer release of tuner (this one reads up to version %d); upgrade tuner",
                  EXPORT_VERSION);
  if (!fields_check_only(file, "an export", file_fields, flaw)) return false;
  if (json_int_at(file, "version") < 1) return flawed(flaw, file, "version", "versions start at 1");
  const json_t *kernels = json_object_get(file, "kernels");
  json_t *seen = json_object();
  bool ok = true;
  for (size_t k = 0; ok && k < json_array_size(kernels); k++) {
    const json_t *written = json_array_get(kernels, k);
    ok = read_kernel(written, catalog, flaw) &&
         (admit_once(seen, json_pack("[sssI]", json_text_at(written, "name"), json_text_at(written, "backend"),
                                     json_text_at(written, "device"),
                                     (json_int_t)json_int_at(json_object_get(written, "facts"), "sm_count"))) ||
          flawed(flaw, written, "name", "the file has this kernel on this device twice"));
  }
  json_decref(seen);
  return ok;
}

json_t *import_yaml(const char *path, Error *error) {
  YamlFile file;
  Flaw flaw;
  json_t *catalog = json_array();
  bool opened = yaml_open(path, &file, error);
  bool ok = opened && read_file(file.value, catalog, &flaw);
  if (opened && !ok) yaml_blame(&file, &flaw, error);
  yaml_close(&file);
  if (!ok) json_decref(catalog);
  return ok ? catalog : NULL;
}
