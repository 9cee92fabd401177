// `tuner replay`.
#include <math.h>

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "formats/recording.h"

typedef struct {
  int64_t evals, seed, batch;
  int strategy;
  double noise;
  Recording space, earlier;
  Search search;
  int *tried;  // of the space's rows, in order
  int count;
  int64_t choosing_ns;
} Replay;

static bool option_noise(const Arguments *arguments, double *noise, Error *error) {
  const char *text = arguments->value[OPTION_NOISE];
  char *end = NULL;
  if (!text) return true;
  *noise = strtod(text, &end) / 100;
  return (end != text && strcmp(end, "%") == 0 && *noise >= 0 && *noise <= 1) ||
         fail(error, ERROR_INPUT, "--noise takes a percentage up to 100%%, such as 2%%, not '%s'", text);
}

static bool read_earlier(const char *path, Replay *replay, Error *error) {
  return (recording_read(path, &(RowFilter){0}, &replay->earlier, error) &&
          recording_is_like(&replay->space, &replay->earlier, error)) ||
         fail(error, error->kind, "--warm-start takes a whole file with one space of the same kernel: %s", error->text);
}

static bool read_input(const Arguments *arguments, Replay *replay, Error *error) {
  if (arguments->word_count < 1 || arguments->word_count > 2)
    return fail(error, ERROR_INPUT, "replay takes one CSV file; see 'tuner replay --help'");
  RowFilter filter = {arguments->word_count > 1 ? arguments->words[1] : NULL, arguments->value[OPTION_DEVICE],
                      arguments->sizes, arguments->size_count};
  const char *earlier = arguments->value[OPTION_WARM_START];
  return option_number(arguments, OPTION_EVALS, 1, &replay->evals, error) &&
         option_number(arguments, OPTION_SEED, 0, &replay->seed, error) &&
         option_number(arguments, OPTION_BATCH, 1, &replay->batch, error) &&
         option_choice(arguments, OPTION_STRATEGY, strategy_names, STRATEGY_COUNT, &replay->strategy, error) &&
         option_noise(arguments, &replay->noise, error) &&
         recording_read(arguments->words[0], &filter, &replay->space, error) &&
         (!earlier || read_earlier(earlier, replay, error));
}

static void give_hints(Replay *replay) {
  const Recording *earlier = &replay->earlier;
  for (int k = 0; k < earlier->count && earlier->best >= 0; k++) {
    Config config;
    if (recording_config(&replay->space, &earlier->csv, earlier->rows[k], &config))
      search_hint(&replay->search, &config, earlier->time_ms[k] / earlier->time_ms[earlier->best]);
  }
}

// Box and Muller's.
static double random_normal(uint64_t *random) {
  double radius = sqrt(-2 * log((double)((random_next(random) >> 11) + 1) * 0x1p-53));
  return radius * cos(2 * M_PI * (double)(random_next(random) >> 11) * 0x1p-53);
}

// The search learns a time only after it has proposed the whole batch.
static void search_space(Replay *replay) {
  const Recording *space = &replay->space;
  int evals = (int)MIN(replay->evals, space->count);
  uint64_t random = ~(uint64_t)replay->seed;
  replay->tried = NEW(int, evals);
  if (replay->strategy == STRATEGY_AUTO) replay->strategy = STRATEGY_MODEL;
  search_start(&replay->search, &space->spec, NULL, (Strategy)replay->strategy, (uint64_t)replay->seed);
  search_restrict(&replay->search, &space->listing);
  give_hints(replay);
  int64_t started_at = clock_ns();
  for (int observed = 0; replay->count < evals;) {
    Config config;
    Error unused;
    Next next = search_next(&replay->search, &config, &unused);
    if (next == NEXT_NOT_YET) continue;
    if (next != NEXT_FOUND) break;
    replay->tried[replay->count++] = keyset_find(&space->listing.keys, config_key(&space->spec, &config, USES_PARAMS));
    for (bool is_full = replay->count - observed == replay->batch; is_full && observed < replay->count; observed++) {
      int k = replay->tried[observed];
      search_observe(&replay->search, &space->listing.configs[k],
                     1e6 * space->time_ms[k] * exp(replay->noise * random_normal(&random)));
    }
  }
  replay->choosing_ns = clock_ns() - started_at;
}

// By the recorded times, without the noise.
typedef struct {
  double best_ms, found_ms;
  int found_row;   // -1 if all that were tried failed
  int near_after;  // how many evaluations it took to come within 5% of the best; 0 if it never did
} Score;

static Score score_of(const Replay *replay) {
  const Recording *space = &replay->space;
  Score score = {space->best < 0 ? NAN : space->time_ms[space->best], INFINITY, -1, 0};
  for (int n = 0; n < replay->count; n++) {
    double time_ms = space->time_ms[replay->tried[n]];
    if (time_ms < score.found_ms) {
      score.found_ms = time_ms;
      score.found_row = space->rows[replay->tried[n]];
    }
    if (!score.near_after && time_ms <= 1.05 * score.best_ms) score.near_after = n + 1;
  }
  return score;
}

static void print_json(const Replay *replay, Score score) {
  json_t *rows = json_array();
  for (int n = 0; n < replay->count; n++)
    json_array_append_new(rows, json_integer(replay->space.rows[replay->tried[n]]));
  json_t *object =
      json_pack("{ss si so so so so so}", "strategy", strategy_names[replay->strategy], "configurations",
                replay->space.count, "best_ms", json_figure(score.best_ms), "found_ms", json_figure(score.found_ms),
                "found_row", score.found_row < 0 ? json_null() : json_integer(score.found_row), "evals_to_5_percent",
                score.near_after ? json_integer(score.near_after) : json_null(), "rows", rows);
  json_dumpf(object, stdout, JSON_REAL_PRECISION(15));
  putchar('\n');
  json_decref(object);
}

static void print_text(const Replay *replay, Score score) {
  const Recording *space = &replay->space;
  printf("tried %d of %d configurations (%s, seed %lld)\n", replay->count, space->count,
         strategy_names[replay->strategy], (long long)replay->seed);
  if (score.found_row < 0) return;
  printf("found %.7g ms on line %d:", score.found_ms, space->csv.lines[score.found_row + 1]);
  for (int p = 0; p < space->spec.recipe.param_count; p++)
    printf(" %s=%s", space->spec.recipe.params[p].name, csv_cell(&space->csv, score.found_row, space->columns[p]));
  printf("\nthat is %.1f%% over the best recorded, %.7g ms\n", 100 * (score.found_ms / score.best_ms - 1),
         score.best_ms);
  if (score.near_after) printf("within 5%% of the best from evaluation %d on\n", score.near_after);
}

static bool print_results(const Replay *replay, bool as_json, Error *error) {
  Score score = score_of(replay);
  (as_json ? print_json : print_text)(replay, score);
  fprintf(stderr, "tuner: choosing took %.2f ms\n", (double)replay->choosing_ns / 1e6);
  return score.found_row >= 0 || fail(error, ERROR_JOB, "every configuration that was tried failed");
}

static int run(const Arguments *arguments) {
  Error error;
  Replay *replay = NEW(Replay, 1);
  replay->evals = 200;
  replay->seed = 1;
  replay->batch = 8;
  bool ok = read_input(arguments, replay, &error);
  if (ok) search_space(replay);
  ok = ok && print_results(replay, arguments->value[OPTION_JSON], &error);
  search_end(&replay->search);
  recording_free(&replay->space);
  recording_free(&replay->earlier);
  free(replay->tried);
  free(replay);
  return ok ? EXIT_DONE : report(&error);
}

const Command replay_command = {
    .name = "replay",
    .usage = "SPACE.csv [NAME] [OPTION]...",
    .summary = "Runs a search over recorded times, with no GPU",
    .help =
        "The file has a column for each parameter and time_ms, which is empty for a failure; or it is from\n"
        "'tuner export --format csv', where NAME, --device and --size choose one space among several.\n\n"
        "  --evals N          how many configurations to try (default: 200)\n"
        "  --seed N           for the search and the noise (default: 1)\n"
        "  --strategy NAME    model (default), random or exhaustive\n"
        "  --batch N          proposals before their times are known (default: 8)\n"
        "  --warm-start FILE  the same kernel's times on another GPU or at another size\n"
        "  --noise 2%         the standard deviation of an error added to each time\n"
        "  --device MODEL     only this device's rows\n"
        "  --size n=4096      only this size's rows\n"
        "  --json             `rows` has the data rows in the order tried, counted from 0\n\n"
        "Example: tuner replay stencil.csv --evals 60 --seed 1\n",
    .options = TAKES(EVALS) | TAKES(SEED) | TAKES(STRATEGY) | TAKES(BATCH) | TAKES(WARM_START) | TAKES(NOISE) |
               TAKES(DEVICE) | TAKES(SIZE) | TAKES(JSON),
    .run = run,
};
