// `tuner show`.
#include "cli/cli.h"
#include "formats/formats.h"

static bool print_details(Store *store, const json_t *catalog, Error *error) {
  enum { RUNNERS_UP = 5 };
  size_t k = 0;
  size_t t = 0;
  const json_t *kernel = NULL;
  const json_t *tuning = NULL;
  json_array_foreach (catalog, k, kernel) {
    json_array_foreach (json_object_get(kernel, "tunings"), t, tuning) {
      if (k + t > 0) putchar('\n');
      if (!summary_print(store, kernel, tuning, RUNNERS_UP, stdout, error)) return false;
    }
  }
  return true;
}

static int run(const Arguments *arguments) {
  Error error;
  Store *store = open_store(arguments, STORE_READ, &error);
  json_t *catalog = store ? select_kernels(store, arguments, &error) : NULL;
  bool ok = catalog != NULL;
  if (ok && arguments->word_count > 0)
    ok = print_details(store, catalog, &error);
  else if (json_array_size(catalog) > 0)
    overview_print(catalog, stdout);
  else if (ok)
    fprintf(stderr, "tuner: there are no results yet; 'tuner sweep' makes them\n");
  json_decref(catalog);
  store_close(store);
  return ok ? EXIT_DONE : report(&error);
}

const Command show_command = {
    .name = "show",
    .usage = "[NAME]... [OPTION]...",
    .summary = "Lists the winners; for a kernel, also the baselines, runners-up and failures",
    .help =
        "  --device DEVICE    only this device's results\n"
        "  --db PATH          the database\n\n"
        "Example: tuner show suite/saxpy\n",
    .options = TAKES(DEVICE),
    .run = run,
};
