// `tuner import`.
#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/select.h"
#include "core/locations.h"
#include "formats/source.h"

static void pin_all(Arena *arena, Kernels kernels) {
  EACH (Kernel, kernel, kernels)
    EACH (Tuning, tuning, kernel->tunings)
      if (tuning->current) tuning_pin(arena, tuning);
}

// A pattern such as *.db may well take in the database that is merged into.
static bool is_the_database(const Arguments *arguments, const char *path) {
  char found[PATH_MAX];
  const char *own = arguments->value[OPTION_DB];
  return (own || locations_database(found)) && is_same_file(path, own ? own : found);
}

// Before the database is opened, so that a bad file neither makes one nor keeps a sweep waiting.
static bool read_sources(const Arguments *arguments, Arena *arena, Source *sources, int *count, Error *error) {
  Filter filter = filter_open(arguments, false);
  bool ok = true;
  for (int k = 0; ok && k < arguments->word_count; k++) {
    const char *path = arguments->words[k];
    if (is_the_database(arguments, path)) {
      fprintf(stderr, "tuner: leaving out %s, which is the database itself\n", path);
      continue;
    }
    Source *source = &sources[(*count)++];
    ok = source_open(path, arena, source, error);
    if (ok) filter_narrow(&filter, &source->kernels);
    if (ok && arguments->value[OPTION_PIN]) pin_all(arena, source->kernels);
  }
  ok = ok && filter_was_met(&filter, error);
  filter_close(&filter);
  return ok;
}

static void print_notes(const Source *source) {
  EACH (const Kernel, kernel, source->kernels)
    for (int k = 0; k < kernel->notes.count; k++) fprintf(stderr, "tuner: %s: %s\n", source->path, kernel->notes.of[k]);
}

static void print_tally(const ImportTally *tally, bool dry_run) {
  printf("%s %" PRId64 " tuned size%s", dry_run ? "would import" : "imported", tally->taken, plural(tally->taken));
  if (tally->measurements) printf(" and %" PRId64 " measurement%s", tally->measurements, plural(tally->measurements));
  if (tally->known) printf("; %" PRId64 " already there", tally->known);
  if (tally->outranked) printf("; %" PRId64 " not served, as newer or pinned results come first", tally->outranked);
  if (tally->set_aside)
    printf("; %" PRId64 " set aside, as tuned with another spec, source or driver", tally->set_aside);
  if (tally->barred) printf("; %" PRId64 " to be swept again, as the winner has failed on other data", tally->barred);
  if (tally->unpinned) printf("; %" PRId64 " unpinned", tally->unpinned);
  putchar('\n');
}

static int run(const Arguments *arguments) {
  if (arguments->word_count == 0)
    return report(&(Error){ERROR_INPUT, "import needs an exported file or a database, as in: tuner import tuned.yaml"});
  bool dry_run = arguments->value[OPTION_DRY_RUN];
  Arena arena = {0};
  Source *sources = KEEP(&arena, Source, arguments->word_count);
  int count = 0;
  Store *store = NULL;
  ImportTally tally;
  Error error;
  bool ok = read_sources(arguments, &arena, sources, &count, &error) &&
            (store = open_store(arguments, dry_run ? STORE_READ : STORE_WRITE, &error)) &&
            store_import(store, sources, count, dry_run, &tally, &error);
  for (int k = 0; ok && k < count; k++) print_notes(&sources[k]);
  if (ok) print_tally(&tally, dry_run);
  ok = ok && (dry_run || store_publish(store, &error));
  store_close(store);
  arena_free(&arena);
  return ok ? EXIT_DONE : report(&error);
}

const Command import_command = {
    .name = "import",
    .usage = "FILE... [OPTION]...",
    .summary = "Merges exported YAML or other databases: all of them, or nothing",
    .help =
        "An export's entries replace the database's, with any edits and pins. Of databases, all measurements are\n"
        "kept, and at each size the pinned or else the newest result is served.\n\n"
        "  --kernel NAME      only this kernel\n"
        "  --device DEVICE    only this device's results\n"
        "  --pin              pins what is imported, so that sweeps keep it\n"
        "  --dry-run          checks the files, and says what would change\n"
        "  --db PATH          the database\n\n"
        "Example: tuner import tuned.yaml\n",
    .options = TAKES(KERNEL) | TAKES(DEVICE) | TAKES(PIN) | TAKES(DRY_RUN),
    .run = run,
};
