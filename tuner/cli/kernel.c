// `tuner _kernel`, for the Python package, which ships with it. It prints one line of JSON about a spec, and then the
// bytes of its recipe; or with --device, those of a table to launch from.
#include "base/memory.h"
#include "cli/cli.h"
#include "store/encode.h"
#include "sweep/launchable.h"

// NULL unless all of the spec's sizes agree on it, on any device.
static json_t *only_value(const Spec *spec, int size) {
  if (spec->sizes_follow_device) return NULL;
  for (int k = 1; k < spec->point_count; k++)
    if (spec->points[k].of[size] != spec->points->of[size]) return NULL;
  return json_integer(spec->points->of[size]);
}

static json_t *describe_for_calls(const Spec *spec) {
  json_t *description = describe_recipe(&spec->recipe);
  json_t *only_values = json_object();
  json_t *initialised = json_array();
  for (int k = 0; k < spec->recipe.size_count; k++) {
    json_t *value = only_value(spec, k);
    if (value) json_object_set_new(only_values, spec->recipe.sizes[k], value);
  }
  for (int k = 0; k < spec->recipe.arg_count; k++)
    json_array_append_new(initialised, json_boolean(spec->data[k].init.kind != CONTENT_NONE));
  json_object_update_new(description, json_pack("{so ss sb so so}", "name", json_text(spec->name), "backend",
                                                backend_names[spec->backend], "recorded", spec->recorded != NULL,
                                                "only_values", only_values, "initialised", initialised));
  return description;
}

static bool make_table(const Arguments *arguments, const SpecFile *file, Spec *spec, Bytes *table, Error *error) {
  Executor *executor = NEW(Executor, 1);
  Store *store = NULL;
  bool ok = executor_open(executor, file->backend, 0, 0, error) && executor_list_devices(executor, error);
  const char *wanted = arguments->value[OPTION_DEVICE];
  int chosen = ok ? device_choose(executor->devices, executor->device_count, wanted) : 0;
  if (chosen < 0) ok = fail(error, ERROR_JOB, "there is no device '%s'; 'tuner devices' lists them", wanted);
  if (ok) executor_choose(executor, chosen, (DeviceOptions){.events_only = true});
  ok = ok && spec_load(file->path, &executor->device->facts, spec, error) &&
       spec_override_sizes(spec, arguments->sizes, arguments->size_count, error) &&
       (store = open_store(arguments, STORE_READ, error)) &&
       launchable_table(executor, store, spec, spec->points, arguments->value[OPTION_PLAIN], table, error);
  store_close(store);
  executor_close(executor);
  free(executor);
  return ok;
}

// A bundled name stands for a spec for each back end, of which the first is the usual one.
static int run(const Arguments *arguments) {
  SpecList list = {0};
  Spec *spec = NEW(Spec, 1);
  Bytes bytes = {0};
  Error error;
  DeviceFacts facts = nominal_facts(90);
  bool wants_table = arguments->value[OPTION_DEVICE];
  catch_interrupts();
  bool ok = spec_list_find(arguments, &list, &error) &&
            (list.count == 1 || list.bundled || fail(&error, ERROR_INPUT, "give one spec, not a folder of several")) &&
            (wants_table ? make_table(arguments, list.files, spec, &bytes, &error)
                         : spec_load(list.files->path, &facts, spec, &error));
  if (ok) {
    json_t *description = describe_for_calls(spec);
    if (!wants_table) tree_encode(description, &bytes);
    json_dumpf(description, stdout, 0);
    putchar('\n');
    fwrite(bytes.data, 1, bytes.size, stdout);
    json_decref(description);
  }
  bytes_free(&bytes);
  spec_free(spec);
  free(spec);
  spec_list_free(&list);
  return ok ? EXIT_DONE : report(&error);
}

const Command kernel_command = {
    .name = "_kernel",
    .usage = "SPEC [OPTION]...",
    .summary = "Serves the Python package",
    .help =
        "  --device DEVICE    make a table for it\n"
        "  --size n=4096      at which the default is wanted\n"
        "  --plain            the default alone\n",
    .options = TAKES(DEVICE) | TAKES(SIZE) | TAKES(PLAIN),
    .run = run,
};
