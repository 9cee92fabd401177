// `tuner status`.
#include <inttypes.h>
#include <time.h>

#include "cli/cli.h"
#include "formats/columns.h"
#include "store/queue.h"

enum { MOST_LISTED = 10 };

// What only a running daemon can say is null or empty without one, so that every field is always there.
static void print_json(bool running, const DaemonState *state, QueuedRequests requests) {
  json_t *status = json_pack("{sb sn sn sn s[] s[] s[] s[] s[] sn sn}", "running", running, "pid", "started_at_ms",
                             "socket", "devices", "specs", "queue", "failed", "recent", "requests", "dropped");
  json_object_update_new(status, daemon_state_to_json(state));
  EACH (const QueuedRequest, request, requests)
    json_array_append_new(
        json_object_get(status, request->state == REQUEST_WAITING ? "queue" : "failed"),
        json_pack("{ss ss so sI sI ss?}", "kernel", request->kernel, "model", request->device, "sizes",
                  values_to_json(request->sizes), "wanted", (json_int_t)request->wanted, "at_ms",
                  (json_int_t)request->changed_at, "note", request->note[0] ? request->note : NULL));
  json_dumpf(status, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
  putchar('\n');
  json_decref(status);
}

static void add_time(Columns *columns, int64_t ms) {
  char text[32];
  struct tm when;
  strftime(text, sizeof text, "%F %T", localtime_r(&(time_t){ms / 1000}, &when));
  columns_add(columns, "%s", text);
}

static void add_work(Columns *columns, const char *kernel, Values sizes) {
  columns_add(columns, "%s %s", kernel, values_text(sizes).text);
}

// A line that ends in a colon comes with the one that it announces.
static void add_first_line(Columns *columns, const char *text) {
  int length = (int)strcspn(text, "\n");
  const char *next = length > 0 && text[length - 1] == ':' && text[length] ? text + length + 1 : "";
  columns_add(columns, "%.*s%s%.*s", length, text, next[0] ? " " : "", (int)strcspn(next, "\n"), next);
}

static void add_device(Columns *columns, const void *item) {
  static const char *const meanings[] = {
      [DEVICE_IDLE] = "idle",
      [DEVICE_WAITING] = "waiting for it to stay idle",
      [DEVICE_BUSY] = "waiting, as other processes are using it",
      [DEVICE_FOREGROUND_SWEEP] = "waiting for a sweep in the foreground",
      [DEVICE_TUNING] = "tuning",
      [DEVICE_LOAD_UNKNOWN] = "not tuning, as its load cannot be known (--assume-idle)",
      [DEVICE_FAILING] = "failing; the daemon's log says why"};
  const DeviceStatus *device = item;
  columns_add(columns, "%s", device->id);
  columns_add(columns, "%s", device->name);
  columns_add(columns, "%s", meanings[device->state]);
  if (device->job) add_work(columns, device->job->kernel, device->job->sizes);
}

static void add_spec(Columns *columns, const void *item) {
  const SpecStatus *spec = item;
  columns_add(columns, "%s", spec->path);
  columns_add(columns, "%s", spec->problem[0] ? "skipped:" : spec->name);
  add_first_line(columns, spec->due ? "to be swept" : spec->problem);
}

static void add_request(Columns *columns, const void *item) {
  const QueuedRequest *request = item;
  add_work(columns, request->kernel, request->sizes);
  columns_add(columns, "%s", request->device);
  columns_add(columns, "wanted %" PRId64, request->wanted);
}

static void add_result(Columns *columns, const void *item) {
  const JobResult *result = item;
  add_time(columns, result->at_ms);
  columns_add(columns, "%s", result->device_id);
  add_work(columns, result->kernel, result->sizes);
  columns_add(columns, "%s", job_outcome_names[result->outcome]);
  add_first_line(columns, result->note);
}

static void print_list(const char *title, const void *items, size_t item_bytes, int count, int most,
                       void (*add)(Columns *, const void *)) {
  Columns columns = {.alignment = "lllll"};
  if (count == 0) return;
  printf("\n%s\n", title);
  for (int k = 0; k < MIN(count, most); k++) {
    columns_start_row(&columns);
    add(&columns, (const char *)items + (size_t)k * item_bytes);
  }
  columns_print(&columns, "  ", stdout);
  if (count > most) printf("  and %d more\n", count - most);
}

#define ITEMS(list) (list).of, sizeof *(list).of, (list).count

// It overwrites `requests` with those that wait.
static void print_text(bool running, const DaemonState *state, QueuedRequests requests) {
  QueuedRequests waiting = {requests.of, 0};
  EACH (const QueuedRequest, request, requests)
    if (request->state == REQUEST_WAITING) waiting.of[waiting.count++] = *request;
  if (!running)
    printf("No daemon is running on this database.\n");
  else if (state->pid != UNKNOWN)
    printf("The daemon is running as process %" PRId64 ", and listens on %s.\nRequests: %s\nDropped:  %s\n", state->pid,
           state->socket, values_text(state->requests).text, values_text(state->dropped).text);
  else
    printf("The daemon is starting.\n");
  print_list("Devices", ITEMS(state->devices), MAX_DEVICES, add_device);
  print_list("Specs", ITEMS(state->specs), INT_MAX, add_spec);
  print_list("Queue", ITEMS(waiting), MOST_LISTED, add_request);
  print_list("Recent results", ITEMS(state->recent), MOST_LISTED, add_result);
}

static int run(const Arguments *arguments) {
  Arena arena = {0};
  Error error;
  QueuedRequests requests;
  DaemonState state;
  if (arguments->word_count > 0) return report(&(Error){ERROR_INPUT, "status takes no arguments"});
  Store *store = open_store(arguments, STORE_READ, &error);
  bool running = store && store_has_daemon(store);
  bool ok = store && store_load_daemon(store, &arena, &requests, &state, &error);
  store_close(store);
  if (ok && !running) {
    state = (DaemonState){.recent = state.recent};
    record_clear(daemon_state_fields, &state);
  }
  if (ok) (arguments->value[OPTION_JSON] ? print_json : print_text)(running, &state, requests);
  arena_free(&arena);
  return ok ? EXIT_DONE : report(&error);
}

const Command status_command = {
    .name = "status",
    .usage = "[OPTION]...",
    .summary = "Shows the daemon's devices, its current job, its queue and its recent results",
    .help =
        "  --json       one object, whose `running` says whether there is a daemon\n"
        "  --db PATH    the daemon's database; a system service's is /var/lib/tuner/tuning.db\n\nExample: tuner "
        "status\n",
    .options = TAKES(JSON),
    .run = run,
};
