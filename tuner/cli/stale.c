// `tuner check --stale`. Results of a device model that is not installed are judged by the sources and the
// spec alone, so that it works in a CI without a GPU.
#include <stdio.h>

#include "cli/cli.h"
#include "search/awkward.h"
#include "spec/describe.h"
#include "sweep/fingerprint.h"

typedef struct {
  const Arguments *arguments;
  Store *store;
  Devices *installed;
  Pool pool;
  bool stale;
} Audit;

static const char *standing_of(const Tuning *tuning) {
  bool edited = tuning_origin(tuning) == ORIGIN_EDITED;
  if (tuning_is_pinned(tuning)) return edited ? " (pinned, edited by hand and not measured)" : " (pinned)";
  if (tuning->pin) return " (its pin is not honoured)";
  return edited ? " (edited by hand and not measured)" : "";
}

static const char *judge(Workload *workload, const Tuning *tuning, const char *compiler, const char *driver) {
  Fingerprint now;
  if (!tuning) return "it has not been tuned";
  const char *change = tuning_staleness(&workload->spec, &workload->sources, tuning,
                                        compiler ? compiler : tuning->compiler, driver ? driver : tuning->driver, &now);
  if (change) return change;
  if (!tuning_is_settled(tuning)) return "its last sweep did not finish";
  if (strcmp(tuning->settled.space, now.space.text) != 0) return "the configurations to try have changed";
  return !tuning->pin && tuning->settled.is_overruled ? "it has been unpinned" : NULL;
}

static int by_sizes(const void *sizes, const void *tuning) {
  return values_compare(*(const Values *)sizes, ((const Tuning *)tuning)->sizes);
}

// A kernel's tunings are sorted, by the sizes in the order of its stored recipe.
static const Tuning *tuning_at(const Kernel *kernel, const Spec *spec, const Sizes *sizes) {
  Arena arena = {0};
  Values wanted = values_of_sizes(&arena, &spec->recipe, sizes);
  Values key = values_in_order(&arena, wanted, kernel->recipe.sizes);
  const Tuning *tuning = bsearch(&key, kernel->tunings.of, (size_t)kernel->tunings.count, sizeof(Tuning), by_sizes);
  if (tuning && !values_equal(tuning->sizes, wanted)) tuning = NULL;
  arena_free(&arena);
  return tuning;
}

static void audit_size(Audit *audit, Workload *workload, const Kernel *kernel, const Sizes *sizes, const char *compiler,
                       const DeviceInfo *device) {
  const Tuning *tuning = tuning_at(kernel, &workload->spec, sizes);
  const char *verdict = judge(workload, tuning, compiler, device ? device->driver : NULL);
  printf("%s %s on %s: %s%s%s\n", workload->spec.name, sizes_text(&workload->spec.recipe, sizes).text, kernel->device,
         verdict ? "stale, as " : "up to date", verdict ? verdict : "", tuning ? standing_of(tuning) : "");
  audit->stale |= verdict != NULL;
  if (verdict) return;
  if (tuning_was_cut_short(tuning)) printf("  %s\n", tuning_shortfall_text(tuning).text);
  if (tuning_has_older_check(tuning)) puts("  It was verified by an older check. The next sweep verifies it again.");
}

static bool audit_kernel(Audit *audit, const char *path, const Kernel *kernel, Error *error) {
  const DeviceInfo *device = NULL;
  for (int k = 0; k < audit->installed->count; k++)
    if (kernel_is_of_model(kernel, &audit->installed->of[k])) device = &audit->installed->of[k];
  Workload workload;
  const Spec *spec = &workload.spec;
  const char *compiler = NULL;
  bool ok = workload_load(path, &kernel->facts, audit->arguments, &workload, error) &&
            (!device || (compiler = pool_identity(&audit->pool, spec->compiler, error)));
  for (int k = 0; ok && k < spec->point_count; k++) {
    const Sizes *sizes = &spec->points[k];
    // A sweep would skip these.
    if (workload.space_sizes[k].configurations == 0 ||
        (device && workspace_bytes(spec, sizes) > (double)device->memory_bytes))
      continue;
    audit_size(audit, &workload, kernel, sizes, compiler, device);
  }
  Sizes sizes;
  EACH (const Tuning, tuning, kernel->tunings)
    if (ok && !workload.has_chosen_sizes && tuning_is_by_hand(tuning) &&
        values_to_sizes(tuning->sizes, &spec->recipe, &sizes) && !spec_lists_sizes(spec, &sizes))
      audit_size(audit, &workload, kernel, &sizes, compiler, device);
  workload_free(&workload);
  return ok;
}

// The one that a sweep would take. A CPU stands in where there is no GPU, and needs no results.
static const DeviceInfo *first_gpu(const Devices *installed, BackendKind backend) {
  for (const DeviceInfo *device = installed->of; device < installed->of + installed->count; device++)
    if (device->backend == backend && !device->is_cpu) return device;
  return NULL;
}

static bool audit_spec(Audit *audit, const SpecFile *file, bool must_exist, Error *error) {
  const char *wanted = audit->arguments->value[OPTION_DEVICE];
  Arena arena = {0};
  Kernels kernels;
  bool ok = store_load_all(audit->store, file->name, &arena, &kernels, error);
  bool found = false;
  const DeviceInfo *untuned_gpu = wanted ? NULL : first_gpu(audit->installed, file->backend);
  EACH (const Kernel, kernel, kernels) {
    if (kernel->backend != file->backend || !kernel_is_for(kernel, wanted, audit->installed)) continue;
    found = true;
    if (untuned_gpu && kernel_is_of_model(kernel, untuned_gpu)) untuned_gpu = NULL;
    ok = ok && audit_kernel(audit, file->path, kernel, error);
  }
  if (ok && (!found || untuned_gpu) && must_exist) {
    if (untuned_gpu) wanted = untuned_gpu->name;
    printf("%s: stale, as it has not been tuned%s%s\n", file->name, wanted ? " on " : "", wanted ? wanted : "");
    audit->stale = true;
  }
  arena_free(&arena);
  return ok;
}

int check_stale(const Arguments *arguments, const SpecList *list) {
  Error error;
  Audit audit = {.arguments = arguments, .store = open_store(arguments, STORE_READ, &error)};
  if (!audit.store) return report(&error);
  audit.installed = devices_probe();
  pool_open(&audit.pool, 1, 0);
  // Of the bundled specs, those count that a bare sweep would run here.
  BackendKind usual = audit.installed->count > 0 ? audit.installed->of[0].backend : BACKEND_USUAL;
  bool ok = true;
  for (const SpecFile *file = list->files; ok && file < list->files + list->count; file++)
    ok = audit_spec(&audit, file, !list->bundled || file->named || file->backend == usual, &error);
  pool_close(&audit.pool);
  free(audit.installed);
  store_close(audit.store);
  return ok ? audit.stale ? EXIT_FAILED : EXIT_DONE : report(&error);
}
