// `tuner report`.
#include "report/report.h"

#include <errno.h>
#include <unistd.h>

#include "cli/cli.h"

// The page is whole before the file is opened, so a failure to read the results leaves an older report alone.
static bool save(const char *path, const Bytes *page, Error *error) {
  FILE *out = fopen(path, "we");
  if (!out) return fail(error, ERROR_INPUT, "cannot write %s: %s", path, strerror(errno));
  fwrite(page->data, 1, page->size, out);
  return !(ferror(out) | fclose(out)) || fail(error, ERROR_JOB, "cannot write %s: %s", path, strerror(errno));
}

static bool make_report(Store *store, const json_t *catalog, const char *path, Error *error) {
  bool to_file = path && strcmp(path, "-") != 0;
  if (to_file && store_owns(store, path))
    return fail(error, ERROR_INPUT, "%s is the database or its table; write the report to another file", path);
  if (json_array_size(catalog) == 0)
    return fail(error, ERROR_JOB, "there are no results yet; 'tuner sweep' makes them");
  Bytes page = {0};
  bool ok = report_page(store, catalog, &page, error) && (!to_file || save(path, &page, error));
  if (ok && !to_file) fwrite(page.data, 1, page.size, stdout);
  bytes_free(&page);
  return ok;
}

static int run(const Arguments *arguments) {
  const char *path = arguments->value[OPTION_OUTPUT];
  if (!path && isatty(STDOUT_FILENO))
    return report(&(Error){ERROR_INPUT, "name the page's file, as in -o report.html"});
  Error error;
  Store *store = open_store(arguments, STORE_READ, &error);
  json_t *catalog = store ? select_kernels(store, arguments, &error) : NULL;
  bool ok = catalog && make_report(store, catalog, path, &error);
  json_decref(catalog);
  store_close(store);
  return ok ? EXIT_DONE : report(&error);
}

const Command report_command = {
    .name = "report",
    .usage = "[NAME]... -o FILE [OPTION]...",
    .summary = "Writes the results as one HTML page with charts, which works offline",
    .help =
        "  -o, --output FILE    - for standard output\n"
        "  --device DEVICE      only this device's results (default: all, side by side)\n"
        "  --db PATH            the database\n\n"
        "Example: tuner report -o report.html\n",
    .options = TAKES(OUTPUT) | TAKES(DEVICE),
    .run = run,
};
