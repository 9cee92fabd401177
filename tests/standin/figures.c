// Times, occupancy and counters, from what the driver and CUPTI say to the database.
#include "standin/standin.h"

static const char *by_block(const char *columns) {
  return sql("SELECT %s FROM results ORDER BY json_extract(params, '$.block')", columns);
}

TEST(a_cuda_sweep_stores_what_the_device_reports) {
  use_standin();
  assert_has(run_ok(SWEEP "paced.yaml").out, "3.36x over the default");
  ck_assert_str_eq(by_block("timer, median_ns, spread_ns"), "cupti|7200.0|0.0 cupti|5000.0|0.0 cupti|16800.0|0.0");
  ck_assert_str_eq(by_block("occupancy, limited_by, waves"), "0.5|blocks|0.5 1.0|warps blocks|0.25 1.0|warps|0.25");
  ck_assert_str_eq(by_block("achieved_occupancy, round(sm_imbalance, 6), profiled_ns"),
                   "0.375|0.1|7200.0 0.75|0.1|5000.0 0.75|0.1|16800.0");
  ck_assert_str_eq(sql("SELECT role, json_extract(result, '$.params.block') FROM picks WHERE role != 'plain' "
                       "ORDER BY role"),
                   "best|64 default|128 occupancy|1024");
  ck_assert_str_eq(member(query("paced n=1001"), "grid"), "[16,1,1]");
  ck_assert_int_eq(measured(run_ok(SWEEP "paced.yaml")), 0);
}
END_TEST

TEST(what_limits_a_kernel_is_named) {
  use_standin();
  edit_file("limits.yaml", "sizes:", "exact: [n]\nsizes:");
  edit_file("limits.cu", "  __syncthreads();\n", "");
  run_ok(SWEEP "limits.yaml --size n=256 --counters none");
  ck_assert_str_eq(sql("SELECT json_extract(params, '$.kind') AS kind, limited_by, registers > 100, spill_bytes > 0 "
                       "FROM results ORDER BY kind"),
                   "blocks|blocks|0|0 registers|registers|1|0 shared_memory|shared_memory|0|0 "
                   "spills|warps registers|0|1 warps|warps|0|0");
}
END_TEST

// The stand-in's stream idles before each piece of work unless it is held, so the times show that too.
TEST_EACH(events_time_the_kernel_alone_when_asked_or_without_cupti, 2) {
  use_standin();
  if (_i == 1) write_text("cuptiActivityEnable", "27");
  run_ok(SWEEP "paced.yaml --counters none %s", _i == 0 ? "--timer events" : "");
  ck_assert_str_eq(by_block("timer, round(median_ns)"), "events|7200.0 events|5000.0 events|16800.0");
}
END_TEST

TEST_EACH(a_trace_without_times_gives_way_to_events_and_says_so_once, 2) {
  use_standin();
  write_text(_i == 0 ? "no_records" : "no_timestamps", "");
  const char *messages = run_ok(SWEEP "paced.yaml --counters none").err;
  assert_has(messages, "timing with events");
  assert_lacks(strstr(messages, "records no times") + 1, "records no times");
  ck_assert_str_eq(by_block("timer, round(median_ns)"), "events|7200.0 events|5000.0 events|16800.0");
  ck_assert_int_eq(measured(run_ok(SWEEP "paced.yaml --counters none")), 0);
}
END_TEST

static const char *const denials[][3] = {
    {"cuptiProfilerInitialize", "35", "administrators only"},
    {"cuptiRangeProfilerEnable", "35", "administrators only"},
    {"cuptiRangeProfilerStart", "27", "CUPTI_ERROR_NOT_SUPPORTED"},
    {"several_passes", "", "several passes"},
};

TEST_EACH(denied_counters_are_said_once_and_cost_no_result, COUNT_OF(denials)) {
  use_standin();
  write_text(denials[_i][0], denials[_i][1]);
  const char *messages = run_ok(SWEEP "paced.yaml --size n=100 --size n=200").err;
  assert_has(messages, denials[_i][2]);
  assert_lacks(strstr(messages, denials[_i][2]) + 1, denials[_i][2]);
  ck_assert_str_eq(sql("SELECT DISTINCT status, timer, achieved_occupancy FROM results"), "ok|cupti|NULL");
  ck_assert_str_eq(sql("SELECT params FROM winners"), "{\"block\":64} {\"block\":64}");
}
END_TEST

// They do only if their buffers are quickly made again.
TEST(specs_share_one_start_of_the_profiler) {
  use_standin();
  run_ok("cc -shared -fPIC %s/tests/standin/programs/slow_clock.c -o slow.so", source_folder);
  write_text("cuptiRangeProfilerEnable", "27 2");
  assert_lacks(run_ok("cp paced.yaml second.yaml && ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 "
                      "LD_PRELOAD=$PWD/slow.so " SWEEP "paced.yaml second.yaml")
                   .err,
               "no hardware counters");
  ck_assert_str_eq(sql("SELECT count(achieved_occupancy), count(sm_imbalance), sum(profiled_ns) FROM results"),
                   "6|6|58000.0");
  ck_assert_str_eq(sql("SELECT json_extract(result, '$.achieved_occupancy'), json_extract(result, '$.profiled_ns') "
                       "FROM picks WHERE role = 'best'"),
                   "0.75|5000.0 0.75|5000.0");
  write_text("cuDevicePrimaryCtxRetain", "2");
  run_ok(SWEEP "paced.yaml second.yaml");
}

// Counters turn the trace off, and under a deadline each spec reads its own.
TEST(a_spec_is_traced_after_another_ones_counters) {
  use_standin();
  run_ok("cp paced.yaml second.yaml && " SWEEP "paced.yaml second.yaml --budget 1h");
  ck_assert_str_eq(sql("SELECT kernel, timer, sum(median_ns), count(achieved_occupancy) FROM results GROUP BY 1, 2"),
                   "paced|cupti|29000.0|3 second|cupti|29000.0|3");
}
END_TEST

static const char *const loads[][3] = {
    {"throttled", "0x20", "throttled"}, {"throttled", "0x1", "NULL"},      {"busy", "", "busy"},
    {"anonymous", "", "load_unknown"},  {"nvmlInit", "9", "load_unknown"}, {"mps_clients", "", "load_unknown"},
    {"mps_named", "", "load_unknown"},
};

TEST_EACH(what_nvml_sees_is_stored_with_the_finals, COUNT_OF(loads)) {
  use_standin();
  write_text(loads[_i][0], loads[_i][1]);
  run_ok(SWEEP "paced.yaml --counters none");
  ck_assert_str_eq(sql("SELECT nullif(conditions, '') FROM tunings"), loads[_i][2]);
}
END_TEST

TEST(figures_are_of_one_step_whichever_is_the_largest) {
  use_standin();
  edit_file("paced.yaml", "launch: {block: block, grid: \"ceil_div(n, block)\"}",
            "launch:\n  - {block: 256, grid: 4}\n  - {block: block, grid: 16}");
  run_ok(SWEEP "paced.yaml --counters none");
  ck_assert_str_eq(by_block("grid"), "[16,1,1] [16,1,1] [16,1,1]");
}

TEST(a_rate_over_the_fp32_peak_is_not_given_as_a_share_of_it) {
  use_standin();
  edit_file("paced.yaml", "sizes:", "flops: 16000 * n\nsizes:");
  run_ok(SWEEP "paced.yaml --counters none");
  const char *shown = run_ok("tuner show paced && tuner report").out;
  assert_has(shown, "3.20 TFLOP/s, more than the FP32 units can do");
  assert_lacks(shown, "625%");
}
