// `tuner export`.
#include <errno.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/select.h"
#include "formats/export_header.h"

typedef bool Exporter(Store *store, const json_t *catalog, FILE *out, Error *error);

// A file is replaced only by a whole export. A pipe or a device is written to as it is.
static bool export_to(const char *path, Exporter *exporter, Store *store, const json_t *catalog, Error *error) {
  if (store_owns(store, path))
    return fail(error, ERROR_INPUT, "%s is the database or its table; export to another file", path);
  Arena arena = {0};
  char *resolved = realpath(path, NULL);
  const char *target = resolved && is_regular_file(resolved) ? resolved : path;
  bool replaces = target == resolved || access(path, F_OK) != 0;
  const char *written = replaces ? keep_text(&arena, "%s.%d", target, (int)getpid()) : target;
  FILE *out = fopen(written, "we");
  bool exported = !out || exporter(store, catalog, out, error);
  bool saved = out && !(ferror(out) | fclose(out)) && (!replaces || !exported || rename(written, target) == 0);
  if (!saved) error_set(error, out ? ERROR_JOB : ERROR_INPUT, "cannot write %s: %s", path, strerror(errno));
  if (replaces) unlink(written);
  free(resolved);
  arena_free(&arena);
  return exported && saved;
}

static int run(const Arguments *arguments) {
  static const char *const formats[] = {"yaml", "csv", "t4", "header", "header+binaries"};
  static Exporter *const exporters[] = {export_yaml, export_csv, export_t4, export_header, export_header_with_binaries};
  const char *path = arguments->value[OPTION_OUTPUT];
  int format = 0;
  Error error;
  if (!option_choice(arguments, OPTION_FORMAT, formats, COUNT_OF(formats), &format, &error)) return report(&error);
  Store *store = open_store(arguments, STORE_READ, &error);
  json_t *catalog =
      store ? (exporters[format] == export_yaml ? select_listed : select_kernels)(store, arguments, &error) : NULL;
  bool ok = catalog && (path && strcmp(path, "-") != 0 ? export_to(path, exporters[format], store, catalog, &error)
                                                       : exporters[format](store, catalog, stdout, &error));
  if (ok && json_array_size(catalog) == 0) fprintf(stderr, "tuner: the export is empty, as there are no results yet\n");
  json_decref(catalog);
  store_close(store);
  return ok ? EXIT_DONE : report(&error);
}

const Command export_command = {
    .name = "export",
    .usage = "[NAME]... [OPTION]...",
    .summary = "Writes the winners as YAML or a C header, or every configuration as CSV or T4",
    .help =
        "  --format FORMAT      yaml (default), csv, t4, header, or header+binaries for tuner_launch with no file\n"
        "  -o, --output FILE    (default: standard output)\n"
        "  --kernel NAME        the same as NAME\n"
        "  --device DEVICE      only this device's results\n"
        "  --db PATH            the database\n\n"
        "Example: tuner export suite/saxpy --format csv\n",
    .options = TAKES(FORMAT) | TAKES(OUTPUT) | TAKES(KERNEL) | TAKES(DEVICE),
    .run = run,
};
