// A figure that was not measured is NaN, and every test here is written so that NaN fails it.
#include "explain/findings.h"

#include <inttypes.h>
#include <math.h>

#include "base/memory.h"

static const double short_launch_ns = 5000;
static const double few_waves = 0.5;
static const double wasteful_share = 0.15;
static const double uneven_share = 0.15;
static const double near_peak = 0.85;
static const double slightly = 1.03;  // most configurations get few samples, so less than this may be noise
enum { FEWEST_COMPARED = 3, MAX_FINDINGS = 12 };

typedef struct {
  const Kernel *kernel;
  const Tuning *tuning;
  const Measurement *best;
  const Survey *survey;
  const char *scope;  // what the figures of one launch describe
  Findings *findings;
} Case;

static void find(const Case *c, const char *kind, const char *claim, Phrase evidence) {
  if (c->findings->count < MAX_FINDINGS)
    c->findings->of[c->findings->count++] = (Finding){kind, phrase("%s", claim), evidence};
}

static Rate rate_of(const Tuning *tuning, double work, double peak) {
  const Pick *best = tuning_valid_pick(tuning, PICK_BEST);
  double per_second = best ? 1e9 * work / best->result.median_ns : NAN;
  return (Rate){per_second, per_second / peak};
}

Rate memory_rate(const Kernel *kernel, const Tuning *tuning) {
  return rate_of(tuning, tuning->bytes, kernel->peak_bytes_per_s);
}

Rate arithmetic_rate(const Kernel *kernel, const Tuning *tuning) {
  return rate_of(tuning, tuning->flops, kernel->peak_flops);
}

static double figure_of(int64_t count) { return count == UNKNOWN ? NAN : (double)count; }

static double volume(const uint32_t *sides) {
  return sides_are_known(sides) ? (double)sides[0] * sides[1] * sides[2] : NAN;
}

static bool is_slower(const Case *c, double ns) { return ns > slightly * c->best->median_ns; }

static Phrase against_winner(const Case *c, Subset subset) {
  if (!is_slower(c, subset.fastest_ns))
    return phrase("takes %s, against the winner's %s", phrase_time(subset.fastest_ns).text,
                  phrase_time(c->best->median_ns).text);
  return phrase("takes %s as long as the winner", phrase_ratio(subset.fastest_ns / c->best->median_ns).text);
}

static void find_nothing_to_gain(const Case *c) {
  const Survey *survey = c->survey;
  // What was pinned or edited did not win a race.
  if (survey->valid.count < 2 || tuning_is_pinned(c->tuning) || tuning_origin(c->tuning) == ORIGIN_EDITED) return;
  if (tuning_was_cut_short(c->tuning) || c->best->blind) return;
  if (picks_are_one_config(c->tuning->picks[PICK_BEST], tuning_valid_pick(c->tuning, PICK_DEFAULT)))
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
  double each_ns = c->best->median_ns / figure_of(c->best->launches);
  if (each_ns < short_launch_ns)
    find(c, "launch_bound", "It is so short that launching dominates",
         phrase("at %s a launch, look to fusing it with its neighbours or to batching the work",
                phrase_time(each_ns).text));
  return each_ns < short_launch_ns;
}

static bool find_small_grid(const Case *c) {
  double blocks = volume(c->best->grid);
  double waves = c->best->waves;
  const char *claim = "The grid is too small to fill the device";
  if (blocks < (double)c->kernel->sm_count)
    find(c, "small_grid", claim,
         phrase("%s has %s for %s", c->scope, phrase_count((int64_t)blocks, "block").text,
                phrase_processors(c->kernel).text));
  else if (waves < few_waves)
    find(c, "small_grid", claim,
         phrase("%s has %.0f blocks, where %.0f would run at once", c->scope, blocks, blocks / waves));
  return blocks < (double)c->kernel->sm_count || waves < few_waves;
}

static void find_last_wave(const Case *c) {
  double waves = c->best->waves;
  double unused = 1 - waves / ceil(waves);
  if (waves > 1 && unused >= wasteful_share)
    find(c, "last_wave", "The last wave is wasteful",
         phrase("%s runs %.2f waves of blocks, so %s of the room in its %.0f waves is empty", c->scope, waves,
                phrase_percent(unused).text, ceil(waves)));
}

// Where SMs have no block at all, the small grid is the finding.
static bool is_uneven(const Case *c, const Measurement *pick) {
  return pick->sm_imbalance >= uneven_share && volume(pick->grid) >= (double)c->kernel->sm_count;
}

static void find_imbalance(const Case *c) {
  const Pick *untuned = tuning_valid_pick(c->tuning, PICK_DEFAULT);
  double imbalance = c->best->sm_imbalance;
  if (is_uneven(c, c->best))
    find(c, "imbalance", "The SMs are unevenly loaded",
         phrase("in %s the average SM is active for %s of the busiest one's time", c->scope,
                phrase_percent(1 - imbalance).text));
  else if (untuned && is_uneven(c, &untuned->result) && imbalance < untuned->result.sm_imbalance / 2)
    find(c, "imbalance", "The default loads the SMs unevenly",
         phrase("its average SM is active for %s of the busiest one's time, against %s in %s",
                phrase_percent(1 - untuned->result.sm_imbalance).text, phrase_percent(1 - imbalance).text, c->scope));
}

// Only where the calculator agrees with what the driver said.
static Phrase way_to_raise(const Case *c) {
  const Architecture *architecture = architecture_of(c->kernel->facts.of[FACT_COMPUTE_CAPABILITY]);
  double threads = volume(c->best->block);
  double registers = figure_of(c->best->registers);
  double shared = figure_of(c->best->static_shared_bytes) + figure_of(c->best->dynamic_shared_bytes);
  if (!(architecture && threads >= 1 && threads <= BLOCK_MAX_THREADS && registers >= 0 &&
        registers <= THREAD_MAX_REGISTERS && shared >= 0 && shared <= architecture->block_shared_bytes))
    return (Phrase){0};
  const Demand demand = {(int)threads, (int)registers, (int)shared};
  SmResidency now = calculator_residency(architecture, demand);
  Demand other = demand;
  if (occupancy_band(now.occupancy) != occupancy_band(c->best->occupancy)) return (Phrase){0};
  Phrase change = calculator_make_room(architecture, &other) ? phrase_savings(demand, other)
                  : calculator_resize(architecture, &other)  ? phrase("blocks of %d threads", other.threads)
                                                             : (Phrase){0};
  if (!change.text[0]) return change;
  return phrase(" (%s an SM, of %d threads with %d registers each); %s would allow %s",
                phrase_count(now.blocks, "block").text, demand.threads, demand.registers, change.text,
                phrase_percent(calculator_residency(architecture, other).occupancy).text);
}

static void find_occupancy_limit(const Case *c) {
  double occupancy = c->best->occupancy;
  Phrase achieved = phrase_percent(c->best->achieved_occupancy);
  Phrase limits = phrase_resources(c->best->limited_by);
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
  if (isnan(c->best->occupancy) || !(c->best->median_ns <= slightly * survey->valid.fastest_ns)) return;
  int own = occupancy_band(c->best->occupancy);
  int enough = 0;
  while (enough < own &&
         (survey->by_occupancy[enough].count == 0 || is_slower(c, survey->by_occupancy[enough].fastest_ns)))
    enough++;
  Subset below = survey_bands(survey, 0, enough);
  Subset above = survey_bands(survey, enough + 1, OCCUPANCY_BANDS);
  Subset over_winner = survey_bands(survey, own + 1, OCCUPANCY_BANDS);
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
  double spilled = figure_of(c->best->spill_bytes);
  Phrase without = survey->unspilled.count > 0
                       ? phrase("; the fastest that spills nothing %s", against_winner(c, survey->unspilled).text)
                       : (Phrase){0};
  if (spilled > 0)
    find(c, "spills", "The winner spills registers", phrase("%.0f bytes a thread%s", spilled, without.text));
  else if (spilled == 0 && survey->spilling.count > 0 && is_slower(c, survey->spilling.fastest_ns))
    find(c, "spills", "Configurations that spill registers lose",
         phrase("the fastest of the %" PRId64 " %s", survey->spilling.count, against_winner(c, survey->spilling).text));
}

Findings findings_of(const Kernel *kernel, const Tuning *tuning, const Survey *survey) {
  Findings findings = {KEEP(survey->arena, Finding, MAX_FINDINGS), 0};
  const Pick *best = tuning_valid_pick(tuning, PICK_BEST);
  if (!best || !(best->result.median_ns > 0)) return findings;
  const char *scope = best->result.launches > 1 ? "the winner's main step" : "the winner";
  const Case c = {kernel, tuning, &best->result, survey, scope, &findings};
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
  return findings;
}
