// `tuner check --stale`. Results of a device model that is not installed are judged by the sources and the
// spec alone, so that it works in a CI without a GPU.
#include <stdio.h>

#include "base/file.h"
#include "cli/cli.h"
#include "formats/summary.h"
#include "search/awkward.h"
#include "spec/describe.h"
#include "sweep/pins.h"

typedef struct {
  const Arguments *arguments;
  Store *store;
  Devices *installed;
  Pool pool;
  json_t *tunings;  // of the kernel that is being judged
  bool stale;
} Audit;

static const char *standing_of(const json_t *tuning) {
  bool edited = strcmp(json_text_at(tuning, "origin"), "edited") == 0;
  if (json_int_at(tuning, "pinned")) return edited ? " (pinned, edited by hand and not measured)" : " (pinned)";
  if (json_has(tuning, "pin")) return " (its pin is not honoured)";
  return edited ? " (edited by hand and not measured)" : "";
}

static const char *judge(Workload *workload, const json_t *tuning, const char *compiler, const char *driver) {
  Fingerprint now;
  if (!tuning) return "it has not been tuned";
  const char *settled = json_text_at(tuning, "settled");
  const char *change = tuning_staleness(&workload->spec, &workload->sources, tuning,
                                        compiler ? compiler : json_text_at(tuning, "compiler"),
                                        driver ? driver : json_text_at(tuning, "driver"), &now);
  if (change) return change;
  if (!json_has(tuning, "settled")) return "its last sweep did not finish";
  if (!has_prefix(settled, now.space.text)) return "the configurations to try have changed";
  return !json_has(tuning, "pin") && strstr(settled, OVERRULED_MARK) ? "it has been unpinned" : NULL;
}

// By the text of their sizes.
static json_t *index_tunings(const Spec *spec, const json_t *kernel) {
  json_t *index = json_object();
  size_t k = 0;
  json_t *tuning = NULL;
  Sizes sizes;
  json_array_foreach (json_object_get(kernel, "tunings"), k, tuning)
    if (sizes_from_json(&spec->recipe, json_object_get(tuning, "sizes"), &sizes))
      json_object_set(index, sizes_text(&spec->recipe, &sizes).text, tuning);
  return index;
}

static void print_caveats(const json_t *tuning) {
  json_t *shortfall = tuning_shortfall(tuning);
  if (shortfall) printf("  %s\n", json_string_value(shortfall));
  json_decref(shortfall);
  if (json_era_tuning_has_older_check(tuning))
    puts("  It was verified by an older check. The next sweep verifies it again.");
}

static void audit_size(Audit *audit, Workload *workload, const json_t *kernel, const Sizes *sizes, const char *compiler,
                       const DeviceInfo *device) {
  Pairs name = sizes_text(&workload->spec.recipe, sizes);
  const json_t *tuning = json_object_get(audit->tunings, name.text);
  const char *verdict = judge(workload, tuning, compiler, device ? device->driver : NULL);
  printf("%s %s on %s: %s%s%s\n", workload->spec.name, name.text, json_text_at(kernel, "device"),
         verdict ? "stale, as " : "up to date", verdict ? verdict : "", standing_of(tuning));
  if (!verdict) print_caveats(tuning);
  audit->stale |= verdict != NULL;
}

static bool lists_size(const Spec *spec, const Sizes *sizes) {
  for (int k = 0; k < spec->point_count; k++)
    if (memcmp(&spec->points[k], sizes, sizeof *sizes) == 0) return true;
  return false;
}

static bool audit_kernel(Audit *audit, const char *path, const json_t *kernel, Error *error) {
  const DeviceInfo *device = NULL;
  for (int k = 0; k < audit->installed->count; k++)
    if (device_has(&audit->installed->of[k], kernel)) device = &audit->installed->of[k];
  DeviceFacts facts = facts_from_json(json_object_get(kernel, "facts"));
  Workload workload;
  const Spec *spec = &workload.spec;
  const char *compiler = NULL;
  bool ok = workload_load(path, &facts, audit->arguments, &workload, error) &&
            (!device || (compiler = pool_identity(&audit->pool, spec->compiler, error)));
  audit->tunings = ok ? index_tunings(spec, kernel) : NULL;
  for (int k = 0; ok && k < spec->point_count; k++) {
    const Sizes *sizes = &spec->points[k];
    // A sweep would skip these.
    if (workload.space_sizes[k].configurations == 0 ||
        (device && workspace_bytes(spec, sizes) > (double)device->memory_bytes))
      continue;
    audit_size(audit, &workload, kernel, sizes, compiler, device);
  }
  size_t t = 0;
  const json_t *tuning = NULL;
  Sizes sizes;
  json_array_foreach (json_object_get(kernel, "tunings"), t, tuning)
    if (ok && !workload.has_chosen_sizes && tuning_is_by_hand(tuning) &&
        sizes_from_json(&spec->recipe, json_object_get(tuning, "sizes"), &sizes) && !lists_size(spec, &sizes))
      audit_size(audit, &workload, kernel, &sizes, compiler, device);
  json_decref(audit->tunings);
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
  json_t *catalog = store_catalog(audit->store, file->name, error);
  bool ok = catalog != NULL;
  bool found = false;
  const DeviceInfo *untuned_gpu = wanted ? NULL : first_gpu(audit->installed, file->backend);
  size_t k = 0;
  const json_t *kernel = NULL;
  json_array_foreach (catalog, k, kernel) {
    if (strcmp(json_text_at(kernel, "backend"), backend_names[file->backend]) != 0 ||
        !kernel_is_on(kernel, wanted, audit->installed))
      continue;
    found = true;
    if (untuned_gpu && device_has(untuned_gpu, kernel)) untuned_gpu = NULL;
    ok = ok && audit_kernel(audit, file->path, kernel, error);
  }
  if (ok && (!found || untuned_gpu) && must_exist) {
    if (untuned_gpu) wanted = untuned_gpu->name;
    printf("%s: stale, as it has not been tuned%s%s\n", file->name, wanted ? " on " : "", wanted ? wanted : "");
    audit->stale = true;
  }
  json_decref(catalog);
  return ok;
}

int check_stale(const Arguments *arguments, const SpecList *list) {
  Error error;
  Audit audit = {.arguments = arguments, .store = open_store(arguments, STORE_READ, &error)};
  if (!audit.store) return report(&error);
  audit.installed = devices_probe();
  pool_open(&audit.pool, 1, 0);
  // Of the bundled specs, those count that a bare sweep would run here.
  BackendKind usual = audit.installed->count > 0 ? audit.installed->of[0].backend : BACKEND_CUDA;
  bool ok = true;
  for (const SpecFile *file = list->files; ok && file < list->files + list->count; file++)
    ok = audit_spec(&audit, file, !list->bundled || file->named || file->backend == usual, &error);
  pool_close(&audit.pool);
  free(audit.installed);
  store_close(audit.store);
  return ok ? audit.stale ? EXIT_FAILED : EXIT_DONE : report(&error);
}
