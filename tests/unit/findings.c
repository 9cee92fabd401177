// Each sentence is there when the data say so, and absent just short of that.
#include "explain/findings.h"

#include <math.h>

#include "base/memory.h"
#include "support/test.h"

// A winner of which there is little to say: 100 us, in 8 full waves on an H100.
static const char ordinary[] =
    "{'status': 'ok', 'params': {'p': 1}, 'median_ns': 1e5, 'launches': 1, 'grid': [8448, 1, 1], 'block': [256, 1, 1],"
    " 'registers': 32, 'static_shared_bytes': 0, 'dynamic_shared_bytes': 0, 'spill_bytes': 0, 'occupancy': 1.0,"
    " 'limited_by': 'warps registers', 'waves': 8.0, 'sm_imbalance': 0.01}";

static Arena arena;
static Kernel kernel;
static Tuning tuning;
static Survey *survey;

static json_t *object_of(const char *text) {
  char *quoted = text_of("%s", text);
  for (char *at = quoted; (at = strchr(at, '\''));) *at = '"';
  json_t *object = json_loads(quoted, 0, NULL);
  ck_assert_msg(object != NULL, "not JSON: %s", text);
  return object;
}

static void set_pick(PickRole role, const char *changes) {
  json_t *members = object_of(ordinary);
  json_object_update_new(members, object_of(changes));
  *(tuning.picks[role] = KEEP(&arena, Pick, 1)) = pick_blank();
  record_from_json(pick_fields, IN_PICK, members, &arena, tuning.picks[role]);
  json_decref(members);
}

static void start_with(const char *winner) {
  arena_free(&arena);
  kernel = kernel_blank();
  kernel.backend = BACKEND_CUDA;
  kernel.sm_count = 132;
  kernel.facts.of[FACT_COMPUTE_CAPABILITY] = 90;
  kernel.peak_bytes_per_s = 1e12;
  kernel.peak_flops = 1e13;
  tuning = tuning_blank();
  survey = survey_new(&arena, &kernel);
  set_pick(PICK_BEST, winner);
}

static void tried(int count, double us, double occupancy, int64_t spill_bytes) {
  for (int k = 0; k < count; k++)
    survey_add(survey, &(Measurement){.median_ns = 1e3 * us, .occupancy = occupancy, .spill_bytes = spill_bytes});
}

// "" if there is none of that kind; all of them for NULL.
static const char *said(const char *kind) {
  const Findings findings = findings_of(&kernel, &tuning, survey);
  const char *text = "";
  EACH (const Finding, one, findings)
    if (!kind || strcmp(one->kind, kind) == 0) text = text_of("%s%s: %s.", text, one->claim.text, one->evidence.text);
  return text;
}

static const char *said_of(const char *winner, const char *kind) {
  start_with(winner);
  return said(kind);
}

TEST(what_was_not_measured_is_not_explained) {
  ck_assert_str_eq(said_of("{}", NULL), "No resource limits occupancy: the winner has room for 100%.");
  ck_assert_str_eq(said_of("{'median_ns': null, 'grid': [1, 1, 1], 'spill_bytes': 8}", NULL), "");
  ck_assert_str_eq(said_of("{'status': 'wrong'}", NULL), "");
  *tuning.picks[PICK_BEST] = pick_blank();
  tuning.picks[PICK_BEST]->result.median_ns = 1e5;
  ck_assert_str_eq(said(NULL), "");
}

TEST(the_limit_of_occupancy_comes_with_a_way_out) {
  const char *text = said_of("{'occupancy': 0.75, 'limited_by': 'registers', 'registers': 40}", "occupancy_limit");
  assert_has(text, "limited by registers: the winner has room for 75% (6 blocks an SM");
  assert_has(text, "at most 32 registers a thread would allow 100%");
  assert_has(said_of("{'occupancy': 0.5, 'limited_by': 'blocks', 'block': [32, 1, 1]}", "occupancy_limit"),
             "blocks of 64 threads would allow 100%");
  assert_has(said_of("{'occupancy': 0.25, 'limited_by': 'shared_memory', 'dynamic_shared_bytes': 100000}", NULL),
             "at most 76800 bytes of shared memory would allow 38%");
  // Here the driver knows of a limit that the calculator does not.
  assert_lacks(said_of("{'occupancy': 0.5, 'limited_by': 'registers', 'registers': 40}", NULL), "would allow");
}

TEST(whether_more_occupancy_helped) {
  start_with("{}");
  tried(3, 100, 1, 0);
  tried(2, 150, 0.5, 0);
  ck_assert_str_eq(said("occupancy_effect"), "");
  tried(1, 120, 0.25, 0);
  assert_has(said("occupancy_effect"), "helped: the fastest of the 3 configurations below 100% takes 1.20x as long");
  tried(1, 102, 0.75, 0);
  assert_has(said("occupancy_effect"), "only up to a point: the fastest of the 3 configurations below 75%");
  tried(1, 101, 0.25, 0);
  assert_has(said("occupancy_effect"), "did not help: a configuration at 25% is within 3% of the winner at 100%");

  start_with("{'occupancy': 0.25}");
  tried(1, 100, 0.25, 0);
  tried(3, 140, 0.5, 0);
  assert_has(said("occupancy_effect"), "did not help: the fastest of the 3 above the winner's 25% takes 1.40x");
  // As when a slow configuration is pinned.
  tried(1, 50, 1, 0);
  ck_assert_str_eq(said("occupancy_effect"), "");
}

TEST(a_small_grid) {
  assert_has(said_of("{'grid': [2, 8, 1], 'waves': 0.015, 'sm_imbalance': 0.9}", NULL), "has 16 blocks for 132 SMs");
  ck_assert_str_eq(said("imbalance"), "");
  ck_assert_str_eq(said("occupancy_limit"), "");
  assert_has(said_of("{'grid': [264, 1, 1], 'waves': 0.25, 'launches': 3}", "small_grid"),
             "main step has 264 blocks, where 1056 would run at once");
  ck_assert_str_eq(said_of("{'grid': [528, 1, 1], 'waves': 0.5}", "small_grid"), "");
}

TEST(a_wasteful_last_wave) {
  assert_has(said_of("{'waves': 2.1}", "last_wave"), "2.10 waves of blocks, so 30% of the room in its 3 waves");
  ck_assert_str_eq(said_of("{'waves': 2.6}", "last_wave"), "");
  ck_assert_str_eq(said_of("{'waves': 20.1}", "last_wave"), "");
  ck_assert_str_eq(said_of("{'waves': 0.6}", "last_wave"), "");
}

TEST(imbalance_between_sms) {
  assert_has(said_of("{'sm_imbalance': 0.4}", "imbalance"), "active for 60% of the busiest one's time");
  ck_assert_str_eq(said_of("{'sm_imbalance': 0.14}", "imbalance"), "");
  set_pick(PICK_DEFAULT, "{'params': {'p': 2}, 'sm_imbalance': 0.2}");
  ck_assert_str_eq(said("imbalance"), "");
  set_pick(PICK_DEFAULT, "{'params': {'p': 2}, 'sm_imbalance': 0.5}");
  assert_has(said("imbalance"), "The default loads the SMs unevenly");
}

TEST(spills) {
  ck_assert_str_eq(said_of("{'spill_bytes': 24}", "spills"), "The winner spills registers: 24 bytes a thread.");
  tried(1, 110, NAN, 0);
  assert_has(said("spills"), "the fastest that spills nothing takes 1.10x");
  start_with("{}");
  tried(2, 130, NAN, 16);
  assert_has(said("spills"), "lose: the fastest of the 2 takes 1.30x");
  tried(1, 101, NAN, 16);
  ck_assert_str_eq(said("spills"), "");
}

TEST(a_short_kernel) {
  assert_has(said_of("{'median_ns': 3200, 'waves': 1.1, 'sm_imbalance': 0.5}", "launch_bound"), "3.20 us a launch");
  ck_assert_str_eq(said("last_wave"), "");
  ck_assert_str_eq(said("imbalance"), "");
  assert_has(said_of("{'launches': 50}", "launch_bound"), "2.00 us a launch");
  ck_assert_str_eq(said_of("{'median_ns': 5000}", "launch_bound"), "");
}

TEST(nothing_to_gain) {
  start_with("{}");
  set_pick(PICK_DEFAULT, "{}");
  tried(1, 100, NAN, UNKNOWN);
  ck_assert_str_eq(said("nothing_to_gain"), "");
  tried(4, 102, NAN, UNKNOWN);
  assert_has(said("nothing_to_gain"), "of 5 valid configurations, none really beats the default");
  tuning_pin(&arena, &tuning);
  ck_assert_str_eq(said("nothing_to_gain"), "");
  tuning.pin = NULL;
  set_pick(PICK_DEFAULT, "{'params': {'p': 2}, 'median_ns': 102000}");
  assert_has(said("nothing_to_gain"), "all 5 valid configurations are within 3%");
  tried(1, 110, NAN, UNKNOWN);
  ck_assert_str_eq(said("nothing_to_gain"), "");
}

TEST(rates_and_peaks) {
  start_with("{}");
  ck_assert_double_nan(memory_rate(&kernel, &tuning).per_second);
  tuning.bytes = 8e7;
  tuning.flops = 5e8;
  ck_assert_double_eq_tol(memory_rate(&kernel, &tuning).per_second, 8e11, 1);
  ck_assert_double_eq_tol(arithmetic_rate(&kernel, &tuning).share_of_peak, 0.5, 1e-9);
  ck_assert_str_eq(said("near_peak"), "");
  tuning.flops = 9e8;
  assert_has(said("near_peak"), "near the FP32 peak: at 90%");
  tuning.bytes = 9.2e7;
  assert_has(said("near_peak"), "Memory bandwidth is the limit: at 92%");
  tuning.bytes = 2e8;
  assert_has(said("over_peak"), "at 200% of it");
  kernel.peak_bytes_per_s = NAN;
  ck_assert_str_eq(said("over_peak"), "");
}
