// `tuner diff`.
#include <stdio.h>
#include <unistd.h>

#include "cli/select.h"
#include "formats/compare.h"

typedef struct {
  const Arguments *arguments;
  Filter filter;
  Store *store;  // opened only for a side that needs it
} Diff;

static bool refuse_side(const char *word, const json_t *listed, Error *error) {
  json_t *models = json_object();
  size_t k = 0;
  const json_t *kernel = NULL;
  error_set(error, ERROR_INPUT, "'%s' is neither a file nor a device in the database", word);
  json_array_foreach (listed, k, kernel) {
    const char *model = json_text_at(kernel, "device");
    if (json_has(models, model)) continue;
    error_set(error, ERROR_INPUT, "%s%s '%s'", error->text, k ? "," : ", which has", model);
    json_object_set_new(models, model, json_true());
  }
  json_decref(models);
  return false;
}

// Nobody types NVIDIA H100 80GB HBM3, so a part of a name will do where it fits just one model.
static const char *model_meant(const char *word, const json_t *listed) {
  const char *meant = NULL;
  size_t k = 0;
  const json_t *kernel = NULL;
  json_array_foreach (listed, k, kernel) {
    const char *model = json_text_at(kernel, "device");
    if (!strcasestr(model, word)) continue;
    if (meant && strcmp(meant, model) != 0) return word;
    meant = model;
  }
  return meant ? meant : word;
}

// With a NULL device, all of the database.
static bool read_stored(Diff *diff, const char *device, Side *side, Error *error) {
  if (!diff->store && !(diff->store = open_store(diff->arguments, STORE_READ, error))) return false;
  json_t *all = store_kernels(diff->store, NULL, error);
  json_t *listed = json_copy(all);
  Filter on_device = filter_open(&(Arguments){.value[OPTION_DEVICE] = device ? model_meant(device, all) : NULL}, false);
  filter_apply(&on_device, listed);
  bool ok = all && (!device || on_device.matched || refuse_side(device, all, error));
  filter_close(&on_device);
  filter_apply(&diff->filter, listed);
  side->store = diff->store;
  ok = ok && (side->catalog = store_catalog_of(diff->store, listed, error));
  json_decref(listed);
  json_decref(all);
  return ok;
}

static bool read_side(Diff *diff, const char *word, Side *side, Error *error) {
  Source source;
  side->label = word ? word : "the database";
  if (!word || access(word, F_OK) != 0) return read_stored(diff, word, side, error);
  if (!source_read(word, &source, error)) return false;
  side->catalog = source.catalog;
  filter_apply(&diff->filter, side->catalog);
  return true;
}

static int run(const Arguments *arguments) {
  int count = arguments->word_count;
  if (count < 1 || count > 2)
    return report(&(Error){ERROR_INPUT, "diff compares two files or two devices, as in: tuner diff old.yaml new.yaml"});
  Diff diff = {arguments, filter_open(arguments, false), NULL};
  Side a = {0};
  Side b = {0};
  json_t *comparison = NULL;
  Error error;
  bool ok = read_side(&diff, count == 2 ? arguments->words[0] : NULL, &a, &error) &&
            read_side(&diff, arguments->words[count - 1], &b, &error) && filter_was_met(&diff.filter, &error) &&
            (comparison = compare_sides(&a, &b, &error));
  if (ok && arguments->value[OPTION_JSON]) {
    json_dumpf(comparison, stdout, JSON_REAL_PRECISION(7));
    putchar('\n');
  } else if (ok) {
    comparison_print(comparison, stdout);
  }
  json_decref(comparison);
  json_decref(a.catalog);
  json_decref(b.catalog);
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
