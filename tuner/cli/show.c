// `tuner show`.
#include "cli/select.h"
#include "explain/explain.h"
#include "explain/phrases.h"
#include "explain/terminal.h"
#include "formats/formats.h"

typedef struct {
  Store *store;
  const Arguments *arguments;
  const json_t *listed;
  json_t *wanted;      // for each name of --size, its values
  json_t *size_names;  // the keys are those that the kernels have
  Columns overview;
  size_t shown;
} Showing;

static bool read_sizes(const Arguments *arguments, json_t *wanted, Error *error) {
  for (int k = 0; k < arguments->size_count; k++) {
    char name[64];
    int64_t value = 0;
    if (!size_assignment_parse(arguments->sizes[k], name, &value, error)) return false;
    if (!json_has(wanted, name)) json_object_set_new(wanted, name, json_array());
    json_array_append_new(json_object_get(wanted, name), json_integer(value));
  }
  return true;
}

static bool refuse_sizes(const Showing *showing, Error *error) {
  const char *name = NULL;
  const json_t *values = NULL;
  json_object_foreach (showing->wanted, name, values)
    if (!json_has(showing->size_names, name))
      return fail(error, ERROR_INPUT, "--size: these results have no size named '%s'", name);
  return fail(error, ERROR_JOB, "that size was not tuned; without --size, those that were are listed");
}

// MIG profiles, for one, share their GPU's name.
static bool has_namesake(const json_t *listed, const json_t *kernel) {
  size_t k = 0;
  const json_t *other = NULL;
  json_array_foreach (listed, k, other)
    if (json_int_at(other, "sm_count") != json_int_at(kernel, "sm_count") &&
        json_equal(json_object_get(other, "device"), json_object_get(kernel, "device")))
      return true;
  return false;
}

static bool show_kernel(Showing *showing, json_t *kernel, Error *error) {
  const Arguments *arguments = showing->arguments;
  json_t *tunings = json_object_get(kernel, "tunings");
  json_object_update(showing->size_names, json_object_get(json_array_get(tunings, 0), "sizes"));
  for (size_t t = json_array_size(tunings); t-- > 0;)
    if (!tuning_has_sizes(json_array_get(tunings, t), showing->wanted)) json_array_remove(tunings, t);
  if (json_array_size(tunings) == 0) return true;

  bool is_first = showing->shown++ == 0;
  if (arguments->value[OPTION_JSON]) {
    fputs(is_first ? "[" : ",\n", stdout);
    return explain_as_json(showing->store, kernel, stdout, error);
  }
  if (arguments->word_count > 0 || arguments->value[OPTION_ALL]) {
    fputs(is_first ? "" : "\n\n", stdout);
    return terminal_print(showing->store, kernel, arguments->value[OPTION_ALL] || arguments->size_count > 0, stdout,
                          error);
  }
  if (has_namesake(showing->listed, kernel))
    json_object_set_new(kernel, "device", json_text(phrase_device(kernel).text));
  overview_add(&showing->overview, kernel);
  return true;
}

// One kernel at a time, so that memory does not grow with their number.
static bool show_all(Showing *showing, Error *error) {
  for (size_t k = 0; k < json_array_size(showing->listed); k++) {
    json_t *kernel = store_kernel_packed(showing->store, json_array_get(showing->listed, k), error);
    bool ok = kernel && show_kernel(showing, kernel, error);
    json_decref(kernel);
    if (!ok) return false;
  }
  if (showing->shown == 0 && showing->arguments->size_count > 0) return refuse_sizes(showing, error);
  if (showing->shown == 0) fprintf(stderr, "tuner: there are no results yet; 'tuner sweep' makes them\n");
  if (showing->arguments->value[OPTION_JSON]) puts(showing->shown ? "]" : "[]");
  if (showing->overview.rows) columns_print(&showing->overview, "", stdout);
  return true;
}

static int run(const Arguments *arguments) {
  Error error;
  Store *store = open_store(arguments, STORE_READ, &error);
  json_t *listed = store ? select_listed(store, arguments, &error) : NULL;
  Showing showing = {
      .store = store, .arguments = arguments, .listed = listed, .wanted = json_object(), .size_names = json_object()};
  bool ok = listed && read_sizes(arguments, showing.wanted, &error) && show_all(&showing, &error);
  columns_free(&showing.overview);
  json_decref(showing.size_names);
  json_decref(showing.wanted);
  json_decref(listed);
  store_close(store);
  return ok ? EXIT_DONE : report(&error);
}

const Command show_command = {
    .name = "show",
    .usage = "[NAME]... [OPTION]...",
    .summary = "Lists the winners; for a kernel, also the baselines, runners-up, failures and the reasons",
    .help =
        "  --size n=4096      only this size; may be repeated\n"
        "  --all              every size in full (default: of more than three, the largest)\n"
        "  --json             all of it, as an array of kernels\n"
        "  --device DEVICE    only this device's results\n"
        "  --db PATH          the database\n\n"
        "Example: tuner show suite/saxpy --size n=1048576\n",
    .options = TAKES(DEVICE) | TAKES(SIZE) | TAKES(ALL) | TAKES(JSON),
    .run = run,
};
