// `tuner diff`.
#include <stdio.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/select.h"
#include "formats/compare.h"
#include "formats/source.h"

typedef struct {
  const Arguments *arguments;
  Filter filter;
  Store *store;  // opened only for a side that needs it
  Arena arena;
} Diff;

static bool refuse_side(Diff *diff, const char *word, Kernels listed, Error *error) {
  Texts models = {KEEP(&diff->arena, const char *, listed.count), 0};
  error_set(error, ERROR_INPUT, "'%s' is neither a file nor a device in the database", word);
  EACH (const Kernel, kernel, listed) {
    if (texts_have(models, kernel->device)) continue;
    error_set(error, ERROR_INPUT, "%s%s '%s'", error->text, models.count ? "," : ", which has", kernel->device);
    models.of[models.count++] = kernel->device;
  }
  return false;
}

// Nobody types NVIDIA H100 80GB HBM3, so a part of a name will do where it fits just one model.
static const char *model_meant(const char *word, Kernels listed) {
  const char *meant = NULL;
  EACH (const Kernel, kernel, listed) {
    if (!strcasestr(kernel->device, word)) continue;
    if (meant && strcmp(meant, kernel->device) != 0) return word;
    meant = kernel->device;
  }
  return meant ? meant : word;
}

// With a NULL device, all of the database.
static bool read_stored(Diff *diff, const char *device, Side *side, Error *error) {
  Kernels all;
  if (!diff->store && !(diff->store = open_store(diff->arguments, STORE_READ, error))) return false;
  if (!store_list(diff->store, NULL, false, &diff->arena, &all, error)) return false;
  Filter on_device = filter_open(&(Arguments){.value[OPTION_DEVICE] = device ? model_meant(device, all) : NULL}, false);
  side->store = diff->store;
  side->kernels = (Kernels){KEEP(&diff->arena, Kernel, all.count), 0};
  EACH (const Kernel, kernel, all)
    if (filter_admits(&on_device, kernel)) side->kernels.of[side->kernels.count++] = *kernel;
  filter_close(&on_device);
  if (device && side->kernels.count == 0) return refuse_side(diff, device, all, error);
  filter_narrow(&diff->filter, &side->kernels);
  EACH (Kernel, kernel, side->kernels)
    if (!store_load(diff->store, &diff->arena, kernel, error)) return false;
  return true;
}

static bool read_side(Diff *diff, const char *word, Side *side, Error *error) {
  Source source;
  side->label = word ? word : "the database";
  if (!word || access(word, F_OK) != 0) return read_stored(diff, word, side, error);
  if (!source_open(word, &diff->arena, &source, error)) return false;
  side->kernels = source.kernels;
  filter_narrow(&diff->filter, &side->kernels);
  return true;
}

static int run(const Arguments *arguments) {
  int count = arguments->word_count;
  if (count < 1 || count > 2)
    return report(&(Error){ERROR_INPUT, "diff compares two files or two devices, as in: tuner diff old.yaml new.yaml"});
  Diff diff = {.arguments = arguments, .filter = filter_open(arguments, false)};
  Side a = {0};
  Side b = {0};
  Error error;
  bool ok = read_side(&diff, count == 2 ? arguments->words[0] : NULL, &a, &error) &&
            read_side(&diff, arguments->words[count - 1], &b, &error) && filter_was_met(&diff.filter, &error) &&
            compare_sides(&a, &b, arguments->value[OPTION_JSON], stdout, &error);
  arena_free(&diff.arena);
  store_close(diff.store);
  filter_close(&diff.filter);
  return ok ? EXIT_DONE : report(&error);
}

const Command diff_command = {
    .name = "diff",
    .usage = "[A] B [OPTION]...",
    .summary = "Lists the sizes at which two tables, or two GPUs, have different winners",
    .help =
        "Each is an exported file, a database, or a device in the database (a part of its name will do).\n"
        "Without A, the database is compared with B.\n\n"
        "  --kernel NAME      only this kernel\n"
        "  --device DEVICE    only this device's results\n"
        "  --json             a, b, same and differences\n"
        "  --db PATH          the database\n\n"
        "Example: tuner diff H100 H200\n",
    .options = TAKES(KERNEL) | TAKES(DEVICE) | TAKES(JSON),
    .run = run,
};
