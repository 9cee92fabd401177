// `tuner report`.
#include "report/report.h"

#include <unistd.h>

#include "cli/output.h"
#include "cli/select.h"

static bool write_page(Store *store, Kernels kernels, FILE *out, Error *error) {
  if (kernels.count == 0) return fail(error, ERROR_JOB, "there are no results yet; 'tuner sweep' makes them");
  Bytes page = {0};
  bool ok = report_page(store, kernels, &page, error);
  if (ok) fwrite(page.data, 1, page.size, out);
  bytes_free(&page);
  return ok;
}

static int run(const Arguments *arguments) {
  const char *path = arguments->value[OPTION_OUTPUT];
  if (!path && isatty(STDOUT_FILENO))
    return report(&(Error){ERROR_INPUT, "name the page's file, as in -o report.html"});
  Error error;
  Store *store = open_store(arguments, STORE_READ, &error);
  Arena arena = {0};
  Kernels kernels;
  bool ok = store && select_load(store, arguments, &arena, &kernels, &error) &&
            output_kernels(path, write_page, store, kernels, &error);
  arena_free(&arena);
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
