// `tuner show`.
#include "cli/select.h"
#include "explain/explain.h"
#include "explain/phrases.h"
#include "explain/terminal.h"
#include "formats/formats.h"

static bool any_has_size(const json_t *catalog, const char *name) {
  size_t k = 0;
  const json_t *kernel = NULL;
  json_array_foreach (catalog, k, kernel)
    if (json_has(json_object_get(json_array_get(json_object_get(kernel, "tunings"), 0), "sizes"), name)) return true;
  return false;
}

static bool read_sizes(const Arguments *arguments, const json_t *catalog, json_t *wanted, Error *error) {
  for (int k = 0; k < arguments->size_count; k++) {
    char name[64];
    int64_t value = 0;
    if (!size_assignment_parse(arguments->sizes[k], name, &value, error)) return false;
    if (!any_has_size(catalog, name))
      return fail(error, ERROR_INPUT, "--size %s: these results have no size named '%s'", arguments->sizes[k], name);
    if (!json_has(wanted, name)) json_object_set_new(wanted, name, json_array());
    json_array_append_new(json_object_get(wanted, name), json_integer(value));
  }
  return true;
}

static bool narrow_to_sizes(const Arguments *arguments, json_t *catalog, Error *error) {
  if (arguments->size_count == 0) return true;
  json_t *wanted = json_object();
  bool ok = read_sizes(arguments, catalog, wanted, error);
  for (size_t k = json_array_size(catalog); ok && k-- > 0;) {
    json_t *tunings = json_object_get(json_array_get(catalog, k), "tunings");
    for (size_t t = json_array_size(tunings); t-- > 0;)
      if (!tuning_has_sizes(json_array_get(tunings, t), wanted)) json_array_remove(tunings, t);
    if (json_array_size(tunings) == 0) json_array_remove(catalog, k);
  }
  json_decref(wanted);
  return ok && (json_array_size(catalog) > 0 ||
                fail(error, ERROR_JOB, "that size was not tuned; without --size, those that were are listed"));
}

// One kernel at a time, so that memory does not grow with their number.
static bool print_explained(Store *store, const json_t *catalog, const Arguments *arguments, Error *error) {
  bool as_json = arguments->value[OPTION_JSON];
  size_t k = 0;
  const json_t *kernel = NULL;
  if (as_json) putchar('[');
  json_array_foreach (catalog, k, kernel) {
    bool in_full = as_json || arguments->value[OPTION_ALL] || arguments->size_count > 0;
    size_t condensed = in_full ? 0 : terminal_condenses(json_array_size(json_object_get(kernel, "tunings")));
    json_t *explained = explain_kernel(store, kernel, condensed, error);
    if (!explained) return false;
    if (k > 0) fputs(as_json ? ",\n" : "\n\n", stdout);
    if (as_json)
      json_dumpf(explained, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    else
      terminal_print(explained, condensed, stdout);
    json_decref(explained);
  }
  if (as_json) puts("]");
  return true;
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

// Of each kernel only its lines are kept.
static bool print_overview(Store *store, const json_t *listed, Error *error) {
  Columns columns = {0};
  bool ok = true;
  for (size_t k = 0; ok && k < json_array_size(listed); k++) {
    json_t *part = json_pack("[o]", store_kernel(store, json_array_get(listed, k), error));
    ok = part != NULL;
    if (ok && has_namesake(listed, json_array_get(part, 0)))
      json_object_set_new(json_array_get(part, 0), "device", json_text(phrase_device(json_array_get(part, 0)).text));
    overview_add(&columns, part);
    json_decref(part);
  }
  if (ok && columns.rows) columns_print(&columns, "", stdout);
  json_decref(columns.rows);
  return ok;
}

static bool print_catalog(Store *store, const json_t *listed, const Arguments *arguments, bool explains, Error *error) {
  json_t *catalog = store_catalog_of(store, listed, error);
  bool ok = catalog && narrow_to_sizes(arguments, catalog, error);
  if (ok && explains)
    ok = print_explained(store, catalog, arguments, error);
  else if (ok)
    overview_print(catalog, stdout);
  json_decref(catalog);
  return ok;
}

static int run(const Arguments *arguments) {
  Error error;
  Store *store = open_store(arguments, STORE_READ, &error);
  json_t *listed = store ? select_listed(store, arguments, &error) : NULL;
  bool explains = arguments->word_count > 0 || arguments->value[OPTION_JSON] || arguments->value[OPTION_ALL];
  bool ok = listed && (explains || arguments->size_count > 0 ? print_catalog(store, listed, arguments, explains, &error)
                                                             : print_overview(store, listed, &error));
  if (ok && json_array_size(listed) == 0)
    fprintf(stderr, "tuner: there are no results yet; 'tuner sweep' makes them\n");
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
