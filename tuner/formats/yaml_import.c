// Reading an exported file back.
#include <string.h>

#include "base/memory.h"
#include "formats/import_tuning.h"
#include "formats/yaml.h"
#include "formats/yaml_json.h"

static const Field file_fields[] = {
    REQUIRED("format", NAME), REQUIRED("version", COUNT), REQUIRED("kernels", RECORDS), {0}};

static bool read_tunings(KernelReader *reader, const json_t *list, Flaw *flaw) {
  Tunings *tunings = &reader->kernel->tunings;
  json_t *seen = json_object();
  bool ok = true;
  for (size_t k = 0; ok && k < json_array_size(list); k++) {
    const json_t *written = json_array_get(list, k);
    ok = tuning_survey(reader, written, flaw) &&
         (admit_once(seen, json_incref(json_object_get(written, "sizes"))) ||
          flawed(flaw, written, "sizes", "an earlier tuning of the kernel has the same sizes"));
  }
  tunings->of = KEEP(reader->arena, Tuning, json_array_size(list) + 1);
  for (size_t k = 0; ok && k < json_array_size(list); k++)
    ok = tuning_read(reader, json_array_get(list, k), &tunings->of[tunings->count++], flaw);
  json_decref(seen);
  return ok;
}

static bool read_kernel(const json_t *written, Arena *arena, Kernel *kernel, Flaw *flaw) {
  Fields fields = fields_in(kernel_fields, IN_HEADING | IN_EXPORT, (const Field[]){REQUIRED("tunings", RECORDS), {0}});
  KernelReader reader = {.arena = arena, .kernel = kernel, .known_steps = json_object()};
  bool ok = fields_check_only(written, "a kernel", fields.of, flaw) &&
            admit_kernel(written, arena, kernel, &reader.blueprint, flaw);
  if (ok) reader.recipe_seal = seal_recipe(&kernel->recipe);
  ok = ok && read_tunings(&reader, json_object_get(written, "tunings"), flaw);
  if (ok) kernel_sort_tunings(arena, kernel);
  kernel->notes.of = keep_pushed(arena, kernel->notes.of, kernel->notes.count, sizeof(char *));
  blueprint_free(&reader.blueprint);
  json_decref(reader.known_steps);
  return ok;
}

static bool read_file(const json_t *file, Arena *arena, Kernels *kernels, Flaw *flaw) {
  if (strcmp(json_text_at(file, "format"), YAML_FORMAT) != 0)
    return flawed(flaw, file, "format", "this is neither a tuner database nor an export, which has 'format: %s'%s",
                  YAML_FORMAT, json_has(file, "launch") ? "; a spec is for 'tuner sweep'" : "");
  if (json_int_at(file, "version") > YAML_VERSION)
    return flawed(flaw, file, "version",
                  "this is from a newer release of tuner (this one reads up to version %d); upgrade tuner",
                  YAML_VERSION);
  if (!fields_check_only(file, "an export", file_fields, flaw)) return false;
  if (json_int_at(file, "version") < 1) return flawed(flaw, file, "version", "versions start at 1");
  const json_t *list = json_object_get(file, "kernels");
  json_t *seen = json_object();
  bool ok = true;
  kernels->of = KEEP(arena, Kernel, json_array_size(list) + 1);
  for (size_t k = 0; ok && k < json_array_size(list); k++) {
    const json_t *written = json_array_get(list, k);
    ok = read_kernel(written, arena, &kernels->of[k], flaw) &&
         (admit_kernel_once(seen, &kernels->of[k]) ||
          flawed(flaw, written, "name", "the file has this kernel on this device twice"));
    kernels->count += ok;
  }
  json_decref(seen);
  return ok;
}

bool yaml_import(const char *path, Arena *arena, Kernels *kernels, Error *error) {
  YamlFile file;
  Flaw flaw;
  *kernels = (Kernels){0};
  bool opened = yaml_open(path, &file, error);
  bool ok = opened && read_file(file.value, arena, kernels, &flaw);
  if (opened && !ok) yaml_blame(&file, &flaw, error);
  yaml_close(&file);
  return ok;
}
