// `tuner occupancy`.
#include "support/test.h"

#define OCCUPANCY "tuner occupancy --arch sm_90 "

TEST(it_names_the_limit_and_what_would_raise_it) {
  const char *out = run_ok(OCCUPANCY "--block 256 --registers 40 --shared 8192").out;
  assert_has(out, "75%: 6 blocks and 48 of 64 warps an SM, limited by registers.");
  assert_has(out, "With at most 32 registers a thread it would be 100%.");
  assert_has(out, "232448 bytes of shared memory");
  out = run_ok("tuner occupancy --arch sm_120f --block 32").out;
  assert_has(out, "50%: 24 blocks and 24 of 48 warps an SM, limited by blocks.");
  assert_has(out, "With blocks of 64 threads it would be 100%.");
  assert_has(out, "Registers are left out");
  assert_has(run_ok(OCCUPANCY "--block 256 --shared 65536").out, "over 48 KB must be dynamic");
}

TEST(the_calculator_answers_in_json) {
  json_t *answer = json_loads(run_ok(OCCUPANCY "--block 1024 --registers 57 --shared 126976 --json").out, 0, NULL);
  ck_assert_str_eq(member(answer, "occupancy"), "0.5");
  ck_assert_str_eq(member(answer, "limited_by"), "[\"registers\",\"shared_memory\"]");
  ck_assert_int_eq(json_int_at(json_array_get(json_object_get(answer, "raised_by"), 0), "shared_bytes"), 115712);
  ck_assert_int_eq(json_int_at(json_object_get(answer, "limits"), "warps_per_sm"), 64);
  json_decref(answer);
}

TEST(a_block_that_cannot_launch_fails_with_advice) {
  Result result = run_expecting(1, OCCUPANCY "--block 1024 --registers 80");
  assert_has(result.err, "cannot be launched");
  assert_has(result.out, "at most 64 registers a thread");
}

TEST(the_calculator_refuses_bad_questions) {
  static const char *const cases[][2] = {
      {"--arch sm_90", "needs the threads a block"},
      {"--arch sm_90 256", "options only"},
      {"--arch sm_90 --block 0", "from 1 up"},
      {"--arch sm_90 --block 4294967552", "over the limit of 1024"},
      {"--arch sm_90 --block 32 --registers 256", "over the limit of 255"},
      {"--arch sm_75 --block 32 --shared 65537", "limit of 65536 bytes a block on sm_75"},
      {"--arch sm_35 --block 32", "sm_35 are not known; --arch takes sm_50,"},
      {"--arch hopper --block 32", "or sm_100f, not 'hopper'"},
      {"--arch sm_90 --device 0 --block 32", "not both"},
      {"--device opencl:0 --block 32", "no CUDA device 'opencl:0'"},
  };
  for (int k = 0; k < COUNT_OF(cases); k++)
    assert_has(run_expecting(2, "tuner occupancy %s", cases[k][0]).err, cases[k][1]);
  assert_has(run_expecting(2, "CUDA_VISIBLE_DEVICES= tuner occupancy --block 32").err, "--arch sm_90");
}
