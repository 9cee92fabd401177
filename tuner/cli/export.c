// `tuner export`.

#include "base/file.h"
#include "cli/output.h"
#include "cli/select.h"
#include "formats/exports.h"
#include "formats/yaml.h"
#include "store/forget.h"

// The file is often the only copy that a team keeps.
static bool note_idle_pins(Store *store, const Arguments *arguments, Arena *arena, Error *error) {
  TuningBriefs pins;
  if (!store_list_idle_pins(store, arena, &pins, error)) return false;
  Filter filter = filter_open(arguments, true);
  EACH (const TuningBrief, pin, pins)
    if (filter_admits(&filter, &pin->kernel))
      fprintf(stderr, "tuner: %s %s: its pin is not served at present, so the export lacks it\n", pin->kernel.name,
              values_text(pin->sizes).text);
  filter_close(&filter);
  return true;
}

static Kernels without_variants(Kernels kernels) {
  Kernels kept = {kernels.of, 0};
  EACH (const Kernel, kernel, kernels)
    if (kernel->recipe.has_variants)
      fprintf(stderr, "tuner: the header lacks %s, which only 'tuner run' can launch\n", kernel->name);
    else
      kept.of[kept.count++] = *kernel;
  return kept;
}

static int run(const Arguments *arguments) {
  static const char *const formats[] = {"yaml", "csv", "t4", "header", "header+binaries"};
  static KernelWriter *const writers[] = {yaml_export, csv_export, t4_export, header_export,
                                          header_export_with_binaries};
  const char *path = arguments->value[OPTION_OUTPUT];
  int format = 0;
  Error error;
  if (!option_choice(arguments, OPTION_FORMAT, formats, COUNT_OF(formats), &format, &error)) return report(&error);
  if (path && !arguments->value[OPTION_FORMAT] && (has_suffix(path, ".csv") || has_suffix(path, ".h")))
    fprintf(stderr, "tuner: writing YAML, as there is no --format %s\n", has_suffix(path, ".h") ? "header" : "csv");
  bool is_yaml = writers[format] == yaml_export;
  bool is_header = has_prefix(formats[format], "header");
  Arena arena = {0};
  Kernels kernels;
  Store *store = open_store(arguments, STORE_READ, &error);
  bool ok = store && (is_yaml ? select_list : select_load)(store, arguments, &arena, &kernels, &error) &&
            output_kernels(path, writers[format], store, is_header ? without_variants(kernels) : kernels, &error) &&
            (!is_yaml || note_idle_pins(store, arguments, &arena, &error));
  if (ok && kernels.count == 0) fprintf(stderr, "tuner: the export is empty, as there are no results yet\n");
  arena_free(&arena);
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
