// `tuner status`.
#include <inttypes.h>
#include <time.h>

#include "cli/cli.h"
#include "formats/formats.h"
#include "spec/describe.h"
#include "store/queue.h"

static json_t *describe_request(const json_t *row) {
  return json_pack("{sO sO sO sO sO sO}", "kernel", json_object_get(row, "kernel"), "model",
                   json_object_get(row, "device"), "sizes", json_object_get(row, "sizes"), "wanted",
                   json_object_get(row, "wanted"), "at_ms", json_object_get(row, "changed_at"), "note",
                   json_object_get(row, "note"));
}

// What only a running daemon can say is null or empty without one, so that every field is always there.
static json_t *read_status(Store *store, Error *error) {
  bool running = store_has_daemon(store);
  json_t *requests = store_requests(store, error);
  json_t *state = requests ? store_daemon_state(store, error) : NULL;
  json_t *status =
      state ? json_pack("{sb sn sn sn s[] s[] s[] s[] s[] sn sn}", "running", running, "pid", "started_at_ms", "socket",
                        "devices", "specs", "queue", "failed", "recent", "requests", "dropped")
            : NULL;
  if (running) json_object_update(status, state);
  if (json_has(state, "recent")) json_object_set(status, "recent", json_object_get(state, "recent"));
  size_t k = 0;
  json_t *request = NULL;
  json_array_foreach (requests, k, request)
    json_array_append_new(
        json_object_get(status, strcmp(json_text_at(request, "state"), "waiting") == 0 ? "queue" : "failed"),
        describe_request(request));
  json_decref(requests);
  json_decref(state);
  return status;
}

static void add_time(Columns *columns, int64_t ms) {
  char text[32];
  struct tm when;
  strftime(text, sizeof text, "%F %T", localtime_r(&(time_t){ms / 1000}, &when));
  columns_add(columns, "%s", text);
}

static void add_work(Columns *columns, const json_t *work) {
  columns_add(columns, "%s %s", json_text_at(work, "kernel"), pairs_text(json_object_get(work, "sizes")).text);
}

// A line that ends in a colon comes with the one that it announces.
static void add_first_line(Columns *columns, const char *text) {
  int length = (int)strcspn(text, "\n");
  const char *next = length > 0 && text[length - 1] == ':' && text[length] ? text + length + 1 : "";
  columns_add(columns, "%.*s%s%.*s", length, text, next[0] ? " " : "", (int)strcspn(next, "\n"), next);
}

static void add_device(Columns *columns, const json_t *device) {
  static const char *const states[] = {"waiting", "busy", "foreground sweep", "load unknown", "failing"};
  static const char *const meanings[] = {"waiting for it to stay idle", "waiting, as other processes are using it",
                                         "waiting for a sweep in the foreground",
                                         "not tuning, as its load cannot be known (--assume-idle)",
                                         "failing; the daemon's log says why"};
  int state = index_of_name(json_text_at(device, "state"), states, COUNT_OF(states));
  columns_add(columns, "%s", json_text_at(device, "id"));
  columns_add(columns, "%s", json_text_at(device, "name"));
  columns_add(columns, "%s", state < 0 ? json_text_at(device, "state") : meanings[state]);
  if (json_has(device, "job")) add_work(columns, json_object_get(device, "job"));
}

static void add_spec(Columns *columns, const json_t *spec) {
  columns_add(columns, "%s", json_text_at(spec, "path"));
  columns_add(columns, "%s", json_has(spec, "problem") ? "skipped:" : json_text_at(spec, "name"));
  add_first_line(columns, json_is_true(json_object_get(spec, "due")) ? "to be swept" : json_text_at(spec, "problem"));
}

static void add_request(Columns *columns, const json_t *request) {
  add_work(columns, request);
  columns_add(columns, "%s", json_text_at(request, "model"));
  columns_add(columns, "wanted %" PRId64, json_int_at(request, "wanted"));
}

static void add_result(Columns *columns, const json_t *result) {
  add_time(columns, json_int_at(result, "at_ms"));
  columns_add(columns, "%s", json_text_at(result, "device_id"));
  add_work(columns, result);
  columns_add(columns, "%s", json_text_at(result, "outcome"));
  add_first_line(columns, json_text_at(result, "note"));
}

static void print_list(const char *title, const json_t *list, size_t most, void (*add)(Columns *, const json_t *)) {
  Columns columns = {.alignment = "lllll"};
  size_t count = json_array_size(list);
  if (count == 0) return;
  printf("\n%s\n", title);
  for (size_t k = 0; k < MIN(count, most); k++) {
    columns_start_row(&columns);
    add(&columns, json_array_get(list, k));
  }
  columns_print(&columns, "  ", stdout);
  if (count > most) printf("  and %zu more\n", count - most);
}

static void print_status(const json_t *status) {
  enum { MOST = 10 };
  bool running = json_is_true(json_object_get(status, "running"));
  if (!running)
    printf("No daemon is running on this database.\n");
  else if (json_has(status, "pid"))
    printf("The daemon is running as process %" PRId64 ", and listens on %s.\nRequests: %s\nDropped:  %s\n",
           json_int_at(status, "pid"), json_text_at(status, "socket"),
           pairs_text(json_object_get(status, "requests")).text, pairs_text(json_object_get(status, "dropped")).text);
  else
    printf("The daemon is starting.\n");
  print_list("Devices", json_object_get(status, "devices"), MAX_DEVICES, add_device);
  print_list("Specs", json_object_get(status, "specs"), SIZE_MAX, add_spec);
  print_list("Queue", json_object_get(status, "queue"), MOST, add_request);
  print_list("Recent results", json_object_get(status, "recent"), MOST, add_result);
}

static int run(const Arguments *arguments) {
  Error error;
  if (arguments->word_count > 0) return report(&(Error){ERROR_INPUT, "status takes no arguments"});
  Store *store = open_store(arguments, STORE_READ, &error);
  json_t *status = store ? read_status(store, &error) : NULL;
  store_close(store);
  if (!status) return report(&error);
  if (arguments->value[OPTION_JSON]) {
    json_dumpf(status, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    putchar('\n');
  } else {
    print_status(status);
  }
  json_decref(status);
  return EXIT_DONE;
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
