// A figure that was not measured is NaN, and every test here is written so that NaN fails it.
#include "explain/findings.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "formats/summary.h"

static const double short_launch_ns = 5000;
static const double few_waves = 0.5;
static const double wasteful_share = 0.15;
static const double uneven_share = 0.15;
static const double near_peak = 0.85;
static const double slightly = 1.03;  // most configurations get few samples, so less than this may be noise
enum { FEWEST_COMPARED = 3 };

typedef struct {
  const json_t *kernel, *tuning, *best;
  const Survey *survey;
  double best_ns;
  const char *scope;  // what the figures of one launch describe
  json_t *findings;
} Case;

static void find(const Case *c, const char *kind, const char *claim, Phrase evidence) {
  json_array_append_new(c->findings, json_pack("{ss so so}", "kind", kind, "claim", json_text(claim), "evidence",
                                               json_text(evidence.text)));
}

static Rate rate_of(const json_t *kernel, const json_t *tuning, const char *work, const char *peak) {
  double per_second = 1e9 * json_figure_at(tuning, work) / json_figure_at(pick_of(tuning, "best"), "median_ns");
  return (Rate){per_second, per_second / json_figure_at(kernel, peak)};
}

Rate memory_rate(const json_t *kernel, const json_t *tuning) {
  return rate_of(kernel, tuning, "bytes", "peak_bytes_per_s");
}

Rate arithmetic_rate(const json_t *kernel, const json_t *tuning) {
  return rate_of(kernel, tuning, "flops", "peak_flops");
}

static double volume(const json_t *pick, const char *sides) {
  const json_t *list = json_object_get(pick, sides);
  double product = json_array_size(list) > 0 ? 1 : NAN;
  for (size_t k = 0; k < json_array_size(list); k++) product *= json_number_value(json_array_get(list, k));
  return product;
}

static bool is_slower(const Case *c, double ns) { return ns > slightly * c->best_ns; }

static Phrase against_winner(const Case *c, Tally tally) {
  if (!is_slower(c, tally.fastest_ns))
    return phrase("takes %s, against the winner's %s", phrase_time(tally.fastest_ns).text,
                  phrase_time(c->best_ns).text);
  return phrase("takes %s as long as the winner", phrase_ratio(tally.fastest_ns / c->best_ns).text);
}

static void find_nothing_to_gain(const Case *c) {
  const Survey *survey = c->survey;
  // What was pinned or edited did not win a race.
  if (survey->valid.count < 2 || json_int_at(c->tuning, "pinned") ||
      strcmp(json_era_tuning_origin(c->tuning), "edited") == 0)
    return;
  if (json_era_tuning_was_cut_short(c->tuning) || json_int_at(c->best, "blind")) return;
  if (same_pick(c->best, pick_of(c->tuning, "default")))
    find(c, "nothing_to_gain", "Tuning gains nothing",
         phrase("of %" PRId64 " valid configurations, none really beats the default", survey->valid.count));
  else if (survey->slowest_ns <= slightly * survey->valid.fastest_ns)
    find(c, "nothing_to_gain", "Tuning gains next to nothing",
         phrase("all %" PRId64 " valid configurations are within 3%% of each other", survey->valid.count));
}

static void find_peak(const Case *c) {
  Rate memory = memory_rate(c->kernel, c->tuning);
  Rate arithmetic = arithmetic_rate(c->kernel, c->tuning);
  if (memory.share_of_peak > 1)
    find(c, "over_peak", "The rate is over the memory's peak",
         phrase("at %s of it, the data come from cache or the spec's bytes are too many",
                phrase_percent(memory.share_of_peak).text));
  else if (memory.share_of_peak >= near_peak)
    find(c, "near_peak", "Memory bandwidth is the limit",
         phrase("at %s of the peak, only moving fewer bytes can gain much", phrase_percent(memory.share_of_peak).text));
  else if (arithmetic.share_of_peak >= near_peak && arithmetic.share_of_peak <= 1)
    find(c, "near_peak", "Arithmetic is near the FP32 peak",
         phrase("at %s of it, little is left to gain on those units", phrase_percent(arithmetic.share_of_peak).text));
}

static bool find_short_kernel(const Case *c) {
  double each_ns = c->best_ns / json_figure_at(c->best, "launches");
  if (each_ns < short_launch_ns)
    find(c, "launch_bound", "It is so short that launching dominates",
         phrase("at %s a launch, look to fusing it with its neighbours or to batching the work",
                phrase_time(each_ns).text));
  return each_ns < short_launch_ns;
}

static bool find_small_grid(const Case *c) {
  double blocks = volume(c->best, "grid");
  double waves = json_figure_at(c->best, "waves");
  int64_t processors = json_int_at(c->kernel, "sm_count");
  const char *claim = "The grid is too small to fill the device";
  if (blocks < (double)processors)
    find(c, "small_grid", claim,
         phrase("%s has %s for %s", c->scope, phrase_count((int64_t)blocks, "block").text,
                phrase_count(processors, processor_noun(c->kernel)).text));
  else if (waves < few_waves)
    find(c, "small_grid", claim,
         phrase("%s has %.0f blocks, where %.0f would run at once", c->scope, blocks, blocks / waves));
  return blocks < (double)processors || waves < few_waves;
}

static void find_last_wave(const Case *c) {
  double waves = json_figure_at(c->best, "waves");
  double unused = 1 - waves / ceil(waves);
  if (waves > 1 && unused >= wasteful_share)
    find(c, "last_wave", "The last wave is wasteful",
         phrase("%s runs %.2f waves of blocks, so %s of the room in its %.0f waves is empty", c->scope, waves,
                phrase_percent(unused).text, ceil(waves)));
}

// Where SMs have no block at all, the small grid is the finding.
static bool is_uneven(const Case *c, const json_t *pick) {
  return json_figure_at(pick, "sm_imbalance") >= uneven_share &&
         volume(pick, "grid") >= json_figure_at(c->kernel, "sm_count");
}

static void find_imbalance(const Case *c) {
  const json_t *untuned = pick_of(c->tuning, "default");
  double imbalance = json_figure_at(c->best, "sm_imbalance");
  if (is_uneven(c, c->best))
    find(c, "imbalance", "The SMs are unevenly loaded",
         phrase("in %s the average SM is active for %s of the busiest one's time", c->scope,
                phrase_percent(1 - imbalance).text));
  else if (is_uneven(c, untuned) && imbalance < json_figure_at(untuned, "sm_imbalance") / 2)
    find(c, "imbalance", "The default loads the SMs unevenly",
         phrase("its average SM is active for %s of the busiest one's time, against %s in %s",
                phrase_percent(1 - json_figure_at(untuned, "sm_imbalance")).text, phrase_percent(1 - imbalance).text,
                c->scope));
}

// Only where the calculator agrees with what the driver said.
static Phrase way_to_raise(const Case *c) {
  const Architecture *architecture =
      architecture_of(json_int_at(json_object_get(c->kernel, "facts"), "compute_capability"));
  double threads = volume(c->best, "block");
  double registers = json_figure_at(c->best, "registers");
  double shared = json_figure_at(c->best, "static_shared_bytes") + json_figure_at(c->best, "dynamic_shared_bytes");
  if (!(architecture && threads >= 1 && threads <= BLOCK_MAX_THREADS && registers >= 0 &&
        registers <= THREAD_MAX_REGISTERS && shared >= 0 && shared <= architecture->block_shared_bytes))
    return (Phrase){0};
  const Demand demand = {(int)threads, (int)registers, (int)shared};
  Residency now = calculator_residency(architecture, demand);
  Demand other = demand;
  if (occupancy_band(now.occupancy) != occupancy_band(json_figure_at(c->best, "occupancy"))) return (Phrase){0};
  Phrase change = calculator_make_room(architecture, &other) ? phrase_savings(demand, other)
                  : calculator_resize(architecture, &other)  ? phrase("blocks of %d threads", other.threads)
                                                             : (Phrase){0};
  if (!change.text[0]) return change;
  return phrase(" (%s an SM, of %d threads with %d registers each); %s would allow %s",
                phrase_count(now.blocks, "block").text, demand.threads, demand.registers, change.text,
                phrase_percent(calculator_residency(architecture, other).occupancy).text);
}

static void find_occupancy_limit(const Case *c) {
  double occupancy = json_figure_at(c->best, "occupancy");
  Phrase achieved = phrase_percent(json_figure_at(c->best, "achieved_occupancy"));
  Phrase limits = phrase_limits(json_text_at(c->best, "limited_by"));
  if (occupancy >= 1)
    find(c, "occupancy_limit", "No resource limits occupancy",
         phrase("%s has room for 100%%%s%s", c->scope, achieved.text[0] ? ", and achieves " : "", achieved.text));
  else if (occupancy < 1 && limits.text[0])
    find(c, "occupancy_limit", phrase("Occupancy is limited by %s", limits.text).text,
         phrase("%s has room for %s%s", c->scope, phrase_percent(occupancy).text, way_to_raise(c).text));
}

// It compares the fastest on each side, not the average: the question is what occupancy the best times need.
static void find_occupancy_effect(const Case *c) {
  const Survey *survey = c->survey;
  if (!json_has(c->best, "occupancy") || !(c->best_ns <= slightly * survey->valid.fastest_ns)) return;
  int own = occupancy_band(json_figure_at(c->best, "occupancy"));
  int enough = 0;
  while (enough < own &&
         (survey->by_occupancy[enough].count == 0 || is_slower(c, survey->by_occupancy[enough].fastest_ns)))
    enough++;
  Tally below = survey_bands(survey, 0, enough);
  Tally above = survey_bands(survey, enough + 1, OCCUPANCY_BANDS);
  Tally over_winner = survey_bands(survey, own + 1, OCCUPANCY_BANDS);
  Phrase less = phrase("the fastest of the %" PRId64 " configurations below %d%% %s", below.count, enough,
                       against_winner(c, below).text);
  Phrase more = enough < own ? phrase("a configuration at %d%% is within 3%% of the winner at %d%%", enough, own)
                             : phrase("the fastest of the %" PRId64 " above the winner's %d%% %s", over_winner.count,
                                      own, against_winner(c, over_winner).text);
  if (below.count >= FEWEST_COMPARED && above.count >= FEWEST_COMPARED)
    find(c, "occupancy_effect", "More occupancy helped only up to a point", phrase("%s, but %s", less.text, more.text));
  else if (below.count >= FEWEST_COMPARED)
    find(c, "occupancy_effect", "More occupancy helped", less);
  else if (above.count >= FEWEST_COMPARED)
    find(c, "occupancy_effect", "More occupancy did not help", more);
}

static void find_spills(const Case *c) {
  const Survey *survey = c->survey;
  double spilled = json_figure_at(c->best, "spill_bytes");
  Phrase without = survey->unspilled.count > 0
                       ? phrase("; the fastest that spills nothing %s", against_winner(c, survey->unspilled).text)
                       : (Phrase){0};
  if (spilled > 0)
    find(c, "spills", "The winner spills registers", phrase("%.0f bytes a thread%s", spilled, without.text));
  else if (spilled == 0 && survey->spilling.count > 0 && is_slower(c, survey->spilling.fastest_ns))
    find(c, "spills", "Configurations that spill registers lose",
         phrase("the fastest of the %" PRId64 " %s", survey->spilling.count, against_winner(c, survey->spilling).text));
}

json_t *findings_of(const json_t *kernel, const json_t *tuning, const Survey *survey) {
  const json_t *best = pick_of(tuning, "best");
  const Case c = {kernel,
                  tuning,
                  best,
                  survey,
                  json_figure_at(best, "median_ns"),
                  json_int_at(best, "launches") > 1 ? "the winner's largest launch" : "the winner",
                  json_array()};
  if (!(c.best_ns > 0)) return c.findings;
  find_nothing_to_gain(&c);
  find_peak(&c);
  bool is_short = find_short_kernel(&c);
  bool is_small = find_small_grid(&c);
  // Room on an SM says nothing of a grid that cannot use it, nor do tails of a kernel that is all start and end.
  if (!is_small) find_occupancy_limit(&c);
  if (!is_small && !is_short) find_occupancy_effect(&c);
  if (!is_short) find_last_wave(&c);
  if (!is_short) find_imbalance(&c);
  find_spills(&c);
  return c.findings;
}
