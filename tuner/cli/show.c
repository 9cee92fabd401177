// `tuner show`.
#include <string.h>

#include "base/memory.h"
#include "cli/select.h"
#include "explain/explain.h"
#include "formats/summary.h"

typedef struct {
  Store *store;
  const Arguments *arguments;
  Kernels listed;
  Values wanted;   // by --size
  bool *is_known;  // for each of those, whether a kernel has a size of that name
  Columns overview;
  int shown;
} Showing;

static bool refuse_sizes(const Showing *showing, Error *error) {
  for (int k = 0; k < showing->wanted.count; k++)
    if (!showing->is_known[k])
      return fail(error, ERROR_INPUT, "--size: these results have no size named '%s'", showing->wanted.of[k].name);
  return fail(error, ERROR_JOB, "that size was not tuned; without --size, those that were are listed");
}

// MIG profiles, for one, share their GPU's name.
static bool has_namesake(Kernels listed, const Kernel *kernel) {
  EACH (const Kernel, other, listed)
    if (other->sm_count != kernel->sm_count && strcmp(other->device, kernel->device) == 0) return true;
  return false;
}

static void keep_wanted_sizes(Showing *showing, Tunings *tunings) {
  int kept = 0;
  EACH (const Tuning, tuning, *tunings) {
    for (int k = 0; k < showing->wanted.count; k++)
      showing->is_known[k] |= values_find(tuning->sizes, showing->wanted.of[k].name) != NULL;
    if (sizes_are_wanted(tuning->sizes, showing->wanted)) tunings->of[kept++] = *tuning;
  }
  tunings->count = kept;
}

static bool show_kernel(Showing *showing, Kernel *kernel, Error *error) {
  const Arguments *arguments = showing->arguments;
  keep_wanted_sizes(showing, &kernel->tunings);
  if (kernel->tunings.count == 0) return true;

  bool is_first = showing->shown++ == 0;
  if (arguments->value[OPTION_JSON]) {
    fputs(is_first ? "[" : ",\n", stdout);
    return explain_as_json(showing->store, kernel, stdout, error);
  }
  if (arguments->word_count > 0 || arguments->value[OPTION_ALL]) {
    fputs(is_first ? "" : "\n\n", stdout);
    return explain_as_text(showing->store, kernel, arguments->value[OPTION_ALL] || arguments->size_count > 0, stdout,
                           error);
  }
  summary_add_overview(&showing->overview, kernel,
                       has_namesake(showing->listed, kernel) ? phrase_device(kernel).text : kernel->device);
  return true;
}

// One kernel at a time, so that memory does not grow with their number.
static bool show_all(Showing *showing, Error *error) {
  EACH (const Kernel, listed, showing->listed) {
    Arena arena = {0};
    Kernel kernel = *listed;
    bool ok = store_load(showing->store, &arena, &kernel, error) && show_kernel(showing, &kernel, error);
    arena_free(&arena);
    if (!ok) return false;
  }
  if (showing->shown == 0 && showing->arguments->size_count > 0) return refuse_sizes(showing, error);
  if (showing->shown == 0) fprintf(stderr, "tuner: there are no results yet; 'tuner sweep' makes them\n");
  if (showing->arguments->value[OPTION_JSON]) puts(showing->shown ? "]" : "[]");
  columns_print(&showing->overview, "", stdout);
  return true;
}

static int run(const Arguments *arguments) {
  Error error;
  Arena arena = {0};
  Store *store = open_store(arguments, STORE_READ, &error);
  Showing showing = {.store = store, .arguments = arguments, .is_known = KEEP(&arena, bool, arguments->size_count)};
  bool ok = store && select_list(store, arguments, &arena, &showing.listed, &error) &&
            select_sizes(arguments, &arena, &showing.wanted, &error) && show_all(&showing, &error);
  columns_free(&showing.overview);
  arena_free(&arena);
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
