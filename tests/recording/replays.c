// Captures that have all that their launches need. A sweep shows that, as it tunes one only if the replay gives the
// program's own bits.
#include "recording/recording.h"

static const char *const programs[][2] = {
    {"vast", "gather"},
    {"pitched", "scale"},
    {"pooled", "scale"},
    {"mapped", "scale"},
    {"dangling", "scale"},
    {"extra", "tell_launch"},
    {"clusters", "tell_launch"},
    {"cooperative", "tell_launch"},
    {"refused per_thread", "scale"},
    {"libraries", "scale scale-2"},
    {"early_libraries", "scale scale-2"},
    {"steady variables", "scale scale-2"},
    {"threads", "accumulate scale"},
    {"exec_child", "scale"},
    {"forked_worker", "accumulate"},
};

TEST_EACH(a_capture_replays_to_the_programs_bits, COUNT_OF(programs)) {
  use_app();
  Result result = record("", programs[_i][0]);
  ck_assert_int_eq(result.status, 0);
  assert_has(result.err, " for 100.0% of the kernel time");
  ck_assert_str_eq(recorded_specs(), programs[_i][1]);
  assert_replays();
}
END_TEST

TEST(pointers_are_followed_through_structs_and_buffers_and_no_further) {
  use_app();
  record("", "pointers");
  const char *spec = squeezed(read_spec("gather"));
  assert_has(spec, "# arg0_8 points to 16 bytes\n");
  assert_has(spec, "# arg0_16 points to 7960 bytes, which may have changed\n");
  assert_has(spec, "an allocation, with 12000 bytes\n");
  assert_lacks(spec, "20000 bytes");
  assert_replays();
}

TEST(variables_are_replayed_with_what_they_point_to) {
  use_app();
  record("", "variables");
  const char *spec = squeezed(read_spec("scale"));
  assert_has(spec, "# factor a variable of 4 bytes\n");
  assert_has(spec, "# app::calls a variable of 4 bytes, which may have changed\n");
  assert_replays();
}

TEST(each_device_has_captures_of_its_own) {
  use_app();
  write_text("devices", "2");
  record("", "devices");
  assert_has(read_spec("scale"), "4 launches with this grid and block took 57.1% of the kernel time on Stand-in B");
  assert_has(read_spec("scale-2"), "3 launches with this grid and block took 42.9% of the kernel time on Stand-in A");
  assert_replays();
}

TEST(the_launches_of_all_processes_count_once) {
  use_app();
  assert_has(record("", "steady idle_children exec_child").err, "20 launches took 200 us");
  ck_assert_str_eq(recorded_specs(), "scale");
}

TEST(another_gpu_takes_its_code_from_the_fat_binary) {
  use_app();
  record("", "fat_binary");
  run_ok("tuner record -o plain -- ./app variables");
  write_text("COMPUTE_CAPABILITY_MAJOR", "8");
  assert_replays();
  assert_has(run_expecting(1, SWEEP "plain").err, "CUDA_ERROR_NO_BINARY_FOR_GPU");
}

TEST(addresses_that_a_worker_has_taken_are_kept_free_in_the_next) {
  use_app();
  write_text("first_address", "0x210000000000");
  record("", "pointers");
  assert_replays();
}

// It gives others, or says that memory has run out.
TEST_EACH(a_driver_that_never_gives_the_addresses_is_named, 2) {
  use_app();
  record("", "steady");
  write_text(_i == 0 ? "ignores_addresses" : "cuMemAddressReserve", "2");
  assert_has(run_expecting(1, SWEEP FOLDER).err, "are taken in the process that replays them");
}
END_TEST
