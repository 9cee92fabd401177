// `tuner check`.
#include <math.h>
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "spec/describe.h"

typedef struct {
  const Arguments *arguments;
  ArchOption architecture;
  Executor executors[BACKEND_COUNT];
  bool opened[BACKEND_COUNT];
} Checker;

bool executor_open_to_compile(Executor *executor, BackendKind backend, ArchOption architecture, const char *wanted,
                              Error *error) {
  enum { USUAL_CAPABILITY = 90 };
  if (!executor_open(executor, backend, 0, 0, error)) return false;
  bool needs_device = !backend_traits(backend)->compiles_for_architecture;
  bool listed = (needs_device || !architecture.capability) && executor_list_devices(executor, error);
  if (!listed && needs_device) return false;
  if (!listed) {
    int capability = architecture.capability ? architecture.capability : USUAL_CAPABILITY;
    DeviceInfo *made_up = executor->devices;
    *made_up =
        (DeviceInfo){.backend = backend, .facts = nominal_facts(capability), .feature_set = architecture.feature_set};
    snprintf(made_up->name, sizeof made_up->name, "sm_%d%.1s", capability, &architecture.feature_set);
  }
  int chosen = listed ? device_choose(executor->devices, executor->device_count, wanted) : 0;
  if (chosen < 0)
    return fail(error, ERROR_INPUT, "there is no %s device '%s'; 'tuner devices' lists them", backend_names[backend],
                wanted);
  executor_choose(executor, chosen, (DeviceOptions){0});
  return true;
}

static Executor *executor_for(Checker *checker, BackendKind backend, Error *error) {
  Executor *executor = &checker->executors[backend];
  const char *wanted = checker->arguments->value[OPTION_DEVICE];
  if (executor->device) return executor;
  if (checker->opened[backend]) executor_close(executor);
  checker->opened[backend] = true;
  return executor_open_to_compile(executor, backend, checker->architecture, wanted, error) ? executor : NULL;
}

// `own_target` gets the option by which the spec chooses its architecture, if it does.
static bool compile_standard(Executor *executor, Workload *workload, Bytes *own_target, Error *error) {
  const Spec *spec = &workload->spec;
  Config standard;
  Order launch = {0};
  Order problem = {0};
  const Sizes *sizes = space_first_standard(spec, &standard);
  workload_warn(workload, false);
  if (!sizes)
    return fail(error, ERROR_INPUT, "%s: no configuration that passes the constraints can be found", spec->path);
  bool ok = order_place(&launch, &executor->pool, spec, &workload->sources, BUILD_LAUNCH, sizes, &standard, error) &&
            order_place(&problem, &executor->pool, spec, &workload->sources, BUILD_PROBLEM, sizes, &standard, error) &&
            executor_await(executor, &launch, error) &&
            order_is_sound(&launch, spec->has_default ? "the default" : "the first configuration", error) &&
            executor_await(executor, &problem, error) &&
            order_is_sound(&problem, "the reference or a generator", error);
  const char *option = ok ? unit_architecture_option(&launch.binaries[0]->unit) : NULL;
  if (option) bytes_printf(own_target, "its own %s", option);
  order_cancel(&launch, &executor->pool);
  order_cancel(&problem, &executor->pool);
  return ok;
}

static void print_counts(const Workload *workload, const char *target) {
  const Spec *spec = &workload->spec;
  SpaceSize most = {0};
  bool varies = false;
  for (const SpaceSize *size = workload->space_sizes; size < workload->space_sizes + spec->point_count; size++) {
    varies |= size->configurations != workload->space_sizes->configurations;
    if (size->configurations > most.configurations) most = *size;
  }
  printf("%s: %s has %s%.0f configuration%s in %.0f binar%s, at %d size%s; the %s compiles for %s\n", spec->path,
         spec->name,
         most.estimated ? "about "
         : varies       ? "up to "
                        : "",
         most.configurations, most.configurations == 1 ? "" : "s", most.binaries, most.binaries == 1 ? "y" : "ies",
         spec->point_count, plural(spec->point_count), spec->has_default ? "default" : "first", target);
}

static int check_all(Checker *checker, const SpecList *list) {
  int status = EXIT_DONE;
  Error told = {0};
  for (const SpecFile *file = list->files; file < list->files + list->count; file++) {
    // The bundled specs are there for every back end.
    if (list->bundled && !file->named && !backend_of(file->backend, &(Error){0})) continue;
    Workload workload = {0};
    Bytes own_target = {0};
    Error error;
    Executor *executor = executor_for(checker, file->backend, &error);
    if (executor && workload_load(file->path, &executor->device->facts, checker->arguments, &workload, &error) &&
        compile_standard(executor, &workload, &own_target, &error)) {
      print_counts(&workload, own_target.size ? own_target.data : executor->device->name);
    } else if (strcmp(error.text, told.text) != 0) {
      // What the machine lacks is said once, and not for each spec.
      told = error;
      int failure = report(&error);
      status = MAX(status, failure);
    }
    bytes_free(&own_target);
    workload_free(&workload);
  }
  return status;
}

static int run(const Arguments *arguments) {
  Checker *checker = NEW(Checker, 1);
  SpecList list = {0};
  Error error;
  int status = EXIT_DONE;
  checker->arguments = arguments;
  if (!option_architecture(arguments, &checker->architecture, &error) || !spec_list_find(arguments, &list, &error))
    status = report(&error);
  else
    status = arguments->value[OPTION_STALE] ? check_stale(arguments, &list) : check_all(checker, &list);
  for (int b = 0; b < BACKEND_COUNT; b++)
    if (checker->opened[b]) executor_close(&checker->executors[b]);
  spec_list_free(&list);
  free(checker);
  return status;
}

const Command check_command = {
    .name = "check",
    .usage = "[SPEC or DIR]... [OPTION]...",
    .summary = "Validates specs, counts their configurations and compiles the default. It needs no GPU",
    .help =
        "  --arch sm_90       compile for this, or for sm_90a or sm_100f (default: the installed GPU, else sm_90)\n"
        "  --stale            instead, exit with 1 if stored results are missing or out of date\n"
        "  --device DEVICE    the device to compile for, or the one whose results count\n"
        "  --size n=4096      this size instead of the spec's\n"
        "  --data x=x.npy     an input's data, as for sweep\n"
        "  --db PATH          the database\n\n"
        "Example: tuner check suite/reduce\n",
    .options = TAKES(ARCH) | TAKES(STALE) | TAKES(DEVICE) | TAKES(SIZE) | TAKES(DATA),
    .run = run,
};
