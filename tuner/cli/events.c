#include "cli/events.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/memory.h"
#include "explain/explain.h"
#include "formats/exports.h"
#include "formats/summary.h"
#include "include/tuner.h"

// Takes `members`. Under --device all several processes write, and a long line would be torn without the lock.
static void event_write(const char *name, json_t *members) {
  json_t *event = json_pack("{ss}", "event", name);
  json_object_update_new(event, members);
  fcntl(STDOUT_FILENO, F_SETLKW, &(struct flock){.l_type = F_WRLCK});
  json_dumpf(event, stdout, JSON_REAL_PRECISION(12));
  putchar('\n');
  fflush(stdout);
  fcntl(STDOUT_FILENO, F_SETLK, &(struct flock){.l_type = F_UNLCK});
  json_decref(event);
}

void event_start(void) {
  event_write("start", json_pack("{si ss}", "version", EVENTS_VERSION, "tuner", TUNER_VERSION));
}

void event_device(const DeviceInfo *device) {
  const char *backend = backend_names[device->backend];
  event_write("device", json_pack("{so ss so}", "id", json_sprintf("%s:%d", backend, device->index), "backend", backend,
                                  "name", json_text(device->name)));
}

void event_progress(const ProgressBar *bar, const Progress *progress) {
  Bytes text = {0};
  progress_describe(bar, progress, &text);
  event_write("progress",
              json_pack("{sf so ss so so so}", "fraction", progress->fraction, "name", json_text(progress->name),
                        "phase", progress->phase, "best_ns", json_figure(progress->best_ns), "default_ns",
                        json_figure(progress->default_ns), "message", json_text(text.data)));
  bytes_free(&text);
}

void event_message(const char *event, const char *text) {
  event_write(event, json_pack("{so}", "message", json_text(text)));
}

// Once for all of a spec's sizes, as loading reads them all.
static bool load_kernel(EventSource *source, const SweptSize *size, Error *error) {
  if (source->workload == size->workload) return true;
  arena_free(&source->arena);
  source->workload = NULL;
  source->kernel = *size->kernel;
  if (!store_load_like(source->store, &source->arena, &source->kernel, error)) return false;
  source->workload = size->workload;
  return true;
}

static json_t *summary_json(const SweptSize *size) {
  char *text = NULL;
  size_t bytes = 0;
  FILE *out = must(open_memstream(&text, &bytes));
  summary_write(size->kernel, size->tuning, size->counts, out);
  if (fclose(out) != 0) must(NULL);
  json_t *summary = json_text(must(text));
  free(text);
  return summary;
}

bool event_result(EventSource *source, const SweptSize *size, Error *error) {
  const Kernel *kernel = size->kernel;
  json_t *tuning = load_kernel(source, size, error)
                       ? explain_size_as_json(source->store, &source->kernel, size->tuning, error)
                       : NULL;
  json_t *rows = tuning ? csv_rows_as_json(source->store, &source->kernel, size->tuning, error) : NULL;
  if (rows)
    event_write("result", json_pack("{so ss so sI sI so sO so}", "name", json_text(kernel->name), "backend",
                                    backend_names[kernel->backend], "device", json_text(kernel->device), "sm_count",
                                    (json_int_t)kernel->sm_count, "measured", (json_int_t)size->measured, "summary",
                                    summary_json(size), "tuning", tuning, "rows", rows));
  json_decref(tuning);
  return rows != NULL;
}

void event_end(int status) { event_write("end", json_pack("{si}", "status", status)); }

int report_with_event(const Arguments *arguments, const Error *error) {
  const char *kind = error->kind == ERROR_INPUT         ? "input"
                     : error->kind == ERROR_SKIPPED     ? "skipped"
                     : error->kind == ERROR_INTERRUPTED ? "interrupted"
                                                        : "failed";
  if (arguments->value[OPTION_JSON])
    event_write("error", json_pack("{ss so}", "kind", kind, "message", json_text(error->text)));
  return report(error);
}
