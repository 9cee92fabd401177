// `tuner devices`, and how the other commands name a device.
#include <inttypes.h>
#include <sched.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "formats/columns.h"
#include "spec/describe.h"
#include "table/table.h"

Devices *devices_probe(void) {
  Devices *devices = NEW(Devices, 1);
  Executor *executors = NEW(Executor, BACKEND_COUNT);
  bool opened[BACKEND_COUNT];
  for (BackendKind b = 0; b < BACKEND_COUNT; b++)
    opened[b] = executor_open(&executors[b], b, 1, 0, &devices->problems[b]);
  for (BackendKind b = 0; b < BACKEND_COUNT; b++) {
    bool listed = opened[b] && executor_list_devices(&executors[b], &devices->problems[b]);
    for (int k = 0; listed && k < executors[b].device_count; k++)
      devices->of[devices->count++] = executors[b].devices[k];
    executor_close(&executors[b]);
  }
  free(executors);
  return devices;
}

int device_backend(const char *wanted) {
  for (int b = 0; wanted && b < BACKEND_COUNT; b++)
    if (has_prefix(wanted, backend_names[b]) && strchr(":", wanted[strlen(backend_names[b])])) return b;
  return -1;
}

static const char *after_backend(const char *wanted) {
  return device_backend(wanted) >= 0 && strchr(wanted, ':') ? strchr(wanted, ':') + 1 : wanted;
}

bool device_is_id(const char *wanted) {
  const char *number = after_backend(wanted);
  return number[0] && !number[strspn(number, "0123456789")];
}

bool device_is(const DeviceInfo *device, const char *wanted) {
  const char *backend = backend_names[device->backend];
  if (device_backend(wanted) >= 0 && device_backend(wanted) != (int)device->backend) return false;
  if (device_is_id(wanted)) return strtol(after_backend(wanted), NULL, 10) == device->index;
  return strcmp(wanted, backend) == 0 ||
         table_device_is(backend, device->name, device->facts.of[FACT_SM_COUNT], wanted);
}

int device_choose(const DeviceInfo *devices, int count, const char *wanted) {
  int chosen = -1;
  for (int k = count - 1; k >= 0; k--)
    if ((!wanted || device_is(&devices[k], wanted)) && (chosen < 0 || !devices[k].is_cpu || devices[chosen].is_cpu))
      chosen = k;
  return chosen;
}

bool device_is_out_of_reach(BackendKind backend, const Error *problem, Error *error) {
  if (problem->kind != ERROR_DEVICE && (problem->kind != ERROR_JOB || !backend_has_hardware(backend, PCI_DEVICES)))
    return false;
  error_set(error, ERROR_DEVICE,
            "this machine has a %s GPU that cannot be used: %s. To tune on another device, name it with --device",
            backend_traits(backend)->title, problem->text);
  return true;
}

// A build without a back end was not meant to use it, so there another one may have the GPU.
bool device_must_be_reached(BackendKind backend, bool is_wanted, bool settles_for_cpu) {
  return settles_for_cpu || (is_wanted && backend_of(backend, &(Error){0}));
}

static bool check_gpus_are_reached(const Devices *devices, Error *error) {
  bool has_gpu = false;
  for (int k = 0; k < devices->count; k++) has_gpu |= !devices->of[k].is_cpu;
  for (BackendKind b = 0; b < BACKEND_COUNT; b++)
    if (device_must_be_reached(b, true, !has_gpu) && device_is_out_of_reach(b, &devices->problems[b], error))
      return false;
  return true;
}

Devices *devices_select(const char *wanted, Error *error) {
  Devices *devices = devices_probe();
  bool has_gpu[BACKEND_COUNT] = {0};
  int installed = devices->count;
  if (wanted && strcmp(wanted, "all") == 0) wanted = NULL;
  if (!wanted && !check_gpus_are_reached(devices, error)) {
    free(devices);
    return NULL;
  }
  for (int k = 0; k < installed; k++) has_gpu[devices->of[k].backend] |= !devices->of[k].is_cpu;
  devices->count = 0;
  for (const DeviceInfo *device = devices->of; device < devices->of + installed; device++)
    if (wanted ? device_is(device, wanted) : !device->is_cpu || !has_gpu[device->backend])
      devices->of[devices->count++] = *device;
  if (devices->count > 0) return devices;
  int named = device_backend(wanted);
  if (named >= 0 && devices->problems[named].kind != ERROR_NONE)
    error_set(error, ERROR_DEVICE, "there is no device '%s': %s", wanted, devices->problems[named].text);
  else if (installed > 0)
    error_set(error, ERROR_INPUT, "there is no device '%s'; 'tuner devices' lists them", wanted);
  else
    error_set(error, ERROR_JOB, "there is no device");
  for (int b = 0; error->kind == ERROR_JOB && b < BACKEND_COUNT; b++)
    error_set(error, ERROR_JOB, "%s; %s: %s", error->text, backend_names[b], devices->problems[b].text);
  free(devices);
  return NULL;
}

int devices_share_of_cores(int device_count) {
  cpu_set_t cores;
  int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : MAX_COMPILERS;
  return MIN(MAX(count / MAX(device_count, 1), 1), MAX_COMPILERS);
}

static void print_json(const Devices *devices) {
  json_t *list = json_array();
  for (const DeviceInfo *device = devices->of; device < devices->of + devices->count; device++) {
    json_t *object =
        json_pack("{so so ss ss so so sI}", "id", json_sprintf("%s:%d", backend_names[device->backend], device->index),
                  "name", json_text(device->name), "backend", backend_names[device->backend], "kind",
                  device->is_cpu ? "cpu" : "gpu", "uuid", json_text(device->uuid), "driver", json_text(device->driver),
                  "memory_bytes", (json_int_t)device->memory_bytes);
    json_object_update_new(object, describe_facts(&device->facts));
    json_array_append_new(list, object);
  }
  json_dumpf(list, stdout, JSON_INDENT(2));
  putchar('\n');
  json_decref(list);
}

static void print_lines(const Devices *devices) {
  Columns columns = {.alignment = "llllrl"};
  for (const DeviceInfo *device = devices->of; device < devices->of + devices->count; device++) {
    const int64_t *facts = device->facts.of;
    const BackendTraits *traits = backend_traits(device->backend);
    columns_start_row(&columns);
    columns_add(&columns, "%s:%d", backend_names[device->backend], device->index);
    columns_add(&columns, "%s", device->name);
    if (traits->compiles_for_architecture)
      columns_add(&columns, "sm_%" PRId64, facts[FACT_COMPUTE_CAPABILITY]);
    else
      columns_add(&columns, "%s", device->is_cpu ? "CPU" : "GPU");
    columns_add(&columns, "%" PRId64 " %ss", facts[FACT_SM_COUNT], traits->compute_unit);
    columns_add(&columns, "%.1f GiB", (double)device->memory_bytes / 0x1p30);
    columns_add(&columns, "driver %s", device->driver);
  }
  columns_print(&columns, "", stdout);
}

static int run(const Arguments *arguments) {
  if (arguments->word_count > 0) return report(&(Error){ERROR_INPUT, "devices takes no arguments"});
  Devices *devices = devices_probe();
  (arguments->value[OPTION_JSON] ? print_json : print_lines)(devices);
  for (int b = 0; b < BACKEND_COUNT; b++)
    if (devices->problems[b].kind != ERROR_NONE)
      fprintf(stderr, "tuner: no %s device: %s\n", backend_names[b], devices->problems[b].text);
  int status = devices->count > 0 ? EXIT_DONE : EXIT_FAILED;
  free(devices);
  return status;
}

const Command devices_command = {
    .name = "devices",
    .usage = "[--json]",
    .summary = "Lists the CUDA and OpenCL devices",
    .help =
        "  --json   an array of objects, each with id, name, backend, kind, uuid, driver, memory_bytes and "
        "limits\n\nExample: tuner devices\n",
    .options = TAKES(JSON),
    .run = run,
};
