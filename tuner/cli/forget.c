// `tuner forget`.
#include "store/forget.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "cli/select.h"
#include "spec/describe.h"

typedef struct {
  Filter filter;
  json_t *sizes;  // for each name, the list of values that were given
  double older_than_s;
  bool superseded_only, pins_only;
  int64_t spared;  // for their pins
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

static bool read_criteria(const Arguments *arguments, Criteria *criteria, Error *error) {
  const char *age = arguments->value[OPTION_OLDER_THAN];
  criteria->superseded_only = arguments->value[OPTION_SUPERSEDED];
  criteria->pins_only = arguments->value[OPTION_UNPIN];
  bool is_narrowed = criteria->filter.name_count > 0 || criteria->filter.device || arguments->size_count > 0 || age ||
                     criteria->superseded_only;
  if (!is_narrowed && !arguments->value[OPTION_ALL])
    return fail(error, ERROR_INPUT,
                "say what to forget: a kernel's name, --device, --size, --older-than, --superseded or --all");
  if (criteria->filter.name_count > 0 && arguments->value[OPTION_ALL])
    return fail(error, ERROR_INPUT, "--all means every kernel; leave it out to forget just '%s'",
                criteria->filter.names[0]);
  for (int k = 0; k < arguments->size_count; k++) {
    char name[64];
    int64_t value = 0;
    if (!size_assignment_parse(arguments->sizes[k], name, &value, error)) return false;
    if (!json_has(criteria->sizes, name) && json_object_set_new(criteria->sizes, name, json_array()) != 0)
      return fail(error, ERROR_INPUT, "'%s' is no size; write it as n=4096", arguments->sizes[k]);
    json_array_append_new(json_object_get(criteria->sizes, name), json_integer(value));
  }
  return !age || read_age(age, &criteria->older_than_s, error);
}

static bool is_doomed(void *context, const json_t *tuning) {
  Criteria *criteria = context;
  bool has_pin = json_int_at(tuning, "has_pin");
  if (!filter_passes(&criteria->filter, tuning) || !tuning_has_sizes(tuning, criteria->sizes) ||
      (criteria->superseded_only && json_int_at(tuning, "current")) ||
      (criteria->older_than_s > 0 && !(json_figure_at(tuning, "age_s") > criteria->older_than_s)))
    return false;
  if (criteria->pins_only) return has_pin;
  // Tidying up leaves what somebody chose.
  bool is_spared = has_pin && (criteria->superseded_only || criteria->older_than_s > 0);
  criteria->spared += is_spared;
  return !is_spared;
}

static void print_outcome(const json_t *chosen, const Criteria *criteria, bool dry_run) {
  const char *verb = criteria->pins_only ? dry_run ? "would unpin" : "unpinned" : dry_run ? "would forget" : "forgot";
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (chosen, k, tuning) {
    Pairs sizes = pairs_text(json_object_get(tuning, "sizes"));
    int64_t count = json_int_at(tuning, "measurements");
    printf("%s %s%s%s on %s", verb, json_text_at(tuning, "name"), sizes.text[0] ? " " : "", sizes.text,
           json_text_at(tuning, "device"));
    if (!criteria->pins_only)
      printf(": %" PRId64 " measurement%s%s%s", count, count == 1 ? "" : "s",
             json_int_at(tuning, "current") ? "" : ", out of date", json_int_at(tuning, "has_pin") ? ", pinned" : "");
    putchar('\n');
  }
  if (criteria->spared) fprintf(stderr, "tuner: kept %" PRId64 " pinned; --unpin lifts the pins\n", criteria->spared);
  if (json_array_size(chosen) == 0)
    fprintf(stderr, "tuner: there is nothing like that to %s\n", criteria->pins_only ? "unpin" : "forget");
}

// It looks first, so that a mistyped name among right ones drops nothing.
static json_t *forget(Store *store, Criteria *criteria, bool dry_run, Error *error) {
  json_t *chosen = store_forget(store, is_doomed, criteria, FORGET_NOTHING, error);
  bool ok = chosen && filter_was_met(&criteria->filter, error);
  if (ok && (dry_run || json_array_size(chosen) == 0)) return chosen;
  json_decref(chosen);
  criteria->spared = 0;
  return ok ? store_forget(store, is_doomed, criteria, criteria->pins_only ? FORGET_PINS : FORGET_RESULTS, error)
            : NULL;
}

static int run(const Arguments *arguments) {
  bool dry_run = arguments->value[OPTION_DRY_RUN];
  Criteria criteria = {.filter = filter_open(arguments, true), .sizes = json_object()};
  Store *store = NULL;
  json_t *chosen = NULL;
  Error error;
  // Opened as for reading, which makes no database where there is none.
  bool ok = read_criteria(arguments, &criteria, &error) &&
            (store = open_store(arguments, arguments->value[OPTION_DRY_RUN] ? STORE_READ : STORE_AMEND, &error)) &&
            (chosen = forget(store, &criteria, dry_run, &error));
  if (ok) print_outcome(chosen, &criteria, dry_run);
  ok = ok && (dry_run || store_publish(store, &error));
  json_decref(chosen);
  store_close(store);
  json_decref(criteria.sizes);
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
