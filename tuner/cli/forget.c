// `tuner forget`.
#include "store/forget.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/select.h"

typedef struct {
  Filter filter;
  Values sizes;
  double older_than_s;
  bool superseded_only, pins_only;
  int64_t spared_pins, spared_failures;
} Criteria;

// A bare number is refused: whoever means days must not get seconds.
static bool read_age(const char *text, double *age_s, Error *error) {
  static const char units[] = "smhdw";
  static const double unit_s[] = {1, 60, 3600, 86400, 604800};
  char *unit = NULL;
  double number = strtod(text, &unit);
  const char *found = unit[0] && !unit[1] ? strchr(units, unit[0]) : NULL;
  if (!found || !(number > 0))
    return fail(error, ERROR_INPUT, "--older-than takes an age, such as 12h, 30d or 8w, not '%s'", text);
  *age_s = number * unit_s[found - units];
  return true;
}

static bool read_criteria(const Arguments *arguments, Arena *arena, Criteria *criteria, Error *error) {
  const char *age = arguments->value[OPTION_OLDER_THAN];
  criteria->superseded_only = arguments->value[OPTION_SUPERSEDED];
  criteria->pins_only = arguments->value[OPTION_UNPIN];
  bool is_narrowed = criteria->filter.names.count > 0 || criteria->filter.device || arguments->size_count > 0 || age ||
                     criteria->superseded_only;
  if (!is_narrowed && !arguments->value[OPTION_ALL])
    return fail(error, ERROR_INPUT,
                "say what to forget: a kernel's name, --device, --size, --older-than, --superseded or --all");
  if (criteria->filter.names.count > 0 && arguments->value[OPTION_ALL])
    return fail(error, ERROR_INPUT, "--all means every kernel; leave it out to forget just '%s'",
                criteria->filter.names.of[0]);
  if (!select_sizes(arguments, arena, &criteria->sizes, error)) return false;
  for (int k = 0; k < criteria->sizes.count; k++) {
    json_t *as_utf8 = json_string(criteria->sizes.of[k].name);
    if (!as_utf8) return fail(error, ERROR_INPUT, "'%s' is no size; write it as n=4096", arguments->sizes[k]);
    json_decref(as_utf8);
  }
  return !age || read_age(age, &criteria->older_than_s, error);
}

static bool is_doomed(void *context, const TuningBrief *tuning) {
  Criteria *criteria = context;
  if (!filter_admits(&criteria->filter, &tuning->kernel) || !sizes_are_wanted(tuning->sizes, criteria->sizes) ||
      (criteria->superseded_only && tuning->current) ||
      (criteria->older_than_s > 0 && !(tuning->age_s > criteria->older_than_s)))
    return false;
  if (criteria->pins_only) return tuning->has_pin;
  // Tidying up leaves what somebody chose, and what no sweep could find out again.
  bool is_tidying = criteria->superseded_only || criteria->older_than_s > 0;
  criteria->spared_pins += is_tidying && tuning->has_pin;
  criteria->spared_failures += is_tidying && tuning->bars;
  return !is_tidying || !(tuning->has_pin || tuning->bars);
}

static void print_outcome(TuningBriefs chosen, const Criteria *criteria, bool dry_run) {
  const char *verb = criteria->pins_only ? dry_run ? "would unpin" : "unpinned" : dry_run ? "would forget" : "forgot";
  EACH (const TuningBrief, tuning, chosen) {
    Pairs sizes = values_text(tuning->sizes);
    printf("%s %s%s%s on %s", verb, tuning->kernel.name, sizes.text[0] ? " " : "", sizes.text, tuning->kernel.device);
    if (!criteria->pins_only)
      printf(": %" PRId64 " measurement%s%s%s", tuning->measurements, plural(tuning->measurements),
             tuning->current ? "" : ", out of date", tuning->has_pin ? ", pinned" : "");
    putchar('\n');
  }
  if (criteria->spared_pins)
    fprintf(stderr, "tuner: kept %" PRId64 " pinned; --unpin lifts the pins\n", criteria->spared_pins);
  if (criteria->spared_failures)
    fprintf(stderr, "tuner: kept %" PRId64 " with failures on given data; forgetting their sizes drops those\n",
            criteria->spared_failures);
  if (chosen.count == 0)
    fprintf(stderr, "tuner: there is nothing like that to %s\n", criteria->pins_only ? "unpin" : "forget");
}

// It looks first, so that a mistyped name among right ones drops nothing.
static bool forget(Store *store, Criteria *criteria, bool dry_run, Arena *arena, TuningBriefs *chosen, Error *error) {
  if (!store_forget(store, is_doomed, criteria, FORGET_NOTHING, arena, chosen, error) ||
      !filter_was_met(&criteria->filter, error))
    return false;
  if (dry_run || chosen->count == 0) return true;
  criteria->spared_pins = criteria->spared_failures = 0;
  return store_forget(store, is_doomed, criteria, criteria->pins_only ? FORGET_PINS : FORGET_RESULTS, arena, chosen,
                      error);
}

static int run(const Arguments *arguments) {
  bool dry_run = arguments->value[OPTION_DRY_RUN];
  Criteria criteria = {.filter = filter_open(arguments, true)};
  Arena arena = {0};
  Store *store = NULL;
  TuningBriefs chosen;
  Error error;
  // Opened as for reading, which makes no database where there is none.
  bool ok = read_criteria(arguments, &arena, &criteria, &error) &&
            (store = open_store(arguments, dry_run ? STORE_READ : STORE_AMEND, &error)) &&
            forget(store, &criteria, dry_run, &arena, &chosen, &error);
  if (ok) print_outcome(chosen, &criteria, dry_run);
  ok = ok && (dry_run || store_publish(store, &error));
  store_close(store);
  arena_free(&arena);
  filter_close(&criteria.filter);
  return ok ? EXIT_DONE : report(&error);
}

const Command forget_command = {
    .name = "forget",
    .usage = "[NAME]... [OPTION]...",
    .summary = "Drops the results that meet all the conditions given, or just their pins",
    .help =
        "  --kernel NAME       the same as NAME\n"
        "  --device DEVICE     this device's\n"
        "  --size NAME=VALUE   at this size; may be repeated\n"
        "  --older-than AGE    tuned longer ago than 12h, 30d or 8w, and not pinned\n"
        "  --superseded        no longer served, as a sweep or an import has replaced them, and not pinned\n"
        "  --all               everything\n"
        "  --unpin             only lifts their pins, so that the next sweep picks again\n"
        "  --dry-run           says what it would do\n"
        "  --db PATH           the database\n\n"
        "Example: tuner forget --older-than 90d --dry-run\n",
    .options = TAKES(KERNEL) | TAKES(DEVICE) | TAKES(SIZE) | TAKES(OLDER_THAN) | TAKES(SUPERSEDED) | TAKES(ALL) |
               TAKES(UNPIN) | TAKES(DRY_RUN),
    .run = run,
};
