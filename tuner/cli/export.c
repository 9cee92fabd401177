// `tuner export`.

#include "base/file.h"
#include "cli/output.h"
#include "cli/select.h"
#include "formats/export_header.h"
#include "spec/describe.h"

// The file is often the only copy that a team keeps.
static bool note_idle_pins(Store *store, const Arguments *arguments, Error *error) {
  json_t *pins = store_idle_pins(store, error);
  if (!pins) return false;
  Filter filter = filter_open(arguments, true);
  filter_apply(&filter, pins);
  filter_close(&filter);
  size_t k = 0;
  const json_t *pin = NULL;
  json_array_foreach (pins, k, pin)
    fprintf(stderr, "tuner: %s %s: its pin is not served at present, so the export lacks it\n",
            json_text_at(pin, "name"), pairs_text(json_object_get(pin, "sizes")).text);
  json_decref(pins);
  return true;
}

static int run(const Arguments *arguments) {
  static const char *const formats[] = {"yaml", "csv", "t4", "header", "header+binaries"};
  static Exporter *const exporters[] = {export_yaml, export_csv, export_t4, export_header, export_header_with_binaries};
  const char *path = arguments->value[OPTION_OUTPUT];
  int format = 0;
  Error error;
  if (!option_choice(arguments, OPTION_FORMAT, formats, COUNT_OF(formats), &format, &error)) return report(&error);
  if (path && !arguments->value[OPTION_FORMAT] && (has_suffix(path, ".csv") || has_suffix(path, ".h")))
    fprintf(stderr, "tuner: writing YAML, as there is no --format %s\n", has_suffix(path, ".h") ? "header" : "csv");
  Store *store = open_store(arguments, STORE_READ, &error);
  json_t *catalog =
      store ? (exporters[format] == export_yaml ? select_listed : select_kernels)(store, arguments, &error) : NULL;
  bool ok = catalog && output_write(path, exporters[format], store, catalog, &error) &&
            (exporters[format] != export_yaml || note_idle_pins(store, arguments, &error));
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
