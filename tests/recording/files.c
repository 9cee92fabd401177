// A recording on disk.
#include "capture/format.h"
#include "recording/recording.h"

#define CAPTURE FOLDER "/data/scale.capture"

TEST(a_recording_is_its_owners_alone) {
  use_app();
  run_ok("umask 0 && tuner record -- ./app ranked");
  ck_assert_str_eq(run_ok("find " FOLDER " -printf '%%y %%m\\n' | sort -u").out, "d 700\nf 600\n");
  ck_assert_str_eq(run_ok("ls " FOLDER " | grep -v yaml").out, "data\n");
}

// Two launches have two buffers each, before and after.
TEST(equal_contents_are_stored_once) {
  use_app();
  record("", "equal");
  ck_assert_str_eq(recorded_specs(), "rescale scale");
  ck_assert_str_eq(run_ok("find " FOLDER " -size 80000c | wc -l").out, "3\n");
}

TEST(a_recording_can_be_moved) {
  use_app();
  run_ok("tuner record -o 'deep/er/with space' -- ./app steady && mv deep/er/with* " FOLDER " && rm app");
  assert_replays();
}

TEST(an_earlier_recording_is_never_replaced) {
  use_app();
  run_ok("mkdir " FOLDER);
  record("", "steady");
  Result second = run_expecting(2, "tuner record -- ./app once");
  assert_has(second.err, FOLDER " is there already");
  ck_assert_str_eq(second.out, "");
  ck_assert_str_eq(recorded_specs(), "scale");
}

// A command, in which $chunk is the file of a buffer and $cubin that of the code, and what is said then.
static const char *const damages[][2] = {
    {"rm " CAPTURE, "No such file"},
    {": >" CAPTURE, "is not a capture that 'tuner record' wrote"},
    {"truncate -s -10 " CAPTURE, "does not match its checksum"},
    {"sed -i 's/\"grid\": .8/\"grid\": [9/' " CAPTURE, "does not match its checksum"},
    {"sed -i '1s/ 1 / 2 /' " CAPTURE, "has version 2, and this release of tuner reads up to 1"},
    {"rm $chunk", "is missing"},
    {"truncate -s -1 $chunk", "has the wrong size"},
    {"printf x | dd of=$chunk conv=notrunc", "has changed"},
    {"printf x | dd of=$cubin conv=notrunc", "has changed"},
};
_Static_assert(CAPTURE_VERSION == 1, "as the table says");

TEST(a_damaged_or_newer_recording_is_refused_by_name) {
  use_app();
  run_ok("tuner record -o sound -- ./app steady");
  for (int k = 0; k < COUNT_OF(damages); k++) {
    run_ok("rm -rf " FOLDER " && cp -r sound " FOLDER " && chunk=$(find " FOLDER
           " -size 4000c | head -1) && "
           "cubin=$(find " FOLDER " -type f -size +20k) && %s",
           damages[k][0]);
    Result result = run(SWEEP FOLDER);
    assert_has(result.err, damages[k][1]);
    assert_has(result.err, "data/scale.capture");
    ck_assert_int_ne(result.status, 0);
    ck_assert_str_eq(exists("tuning.db") ? sql("SELECT status FROM measurements") : "", "");
  }
}

// `-o all` installs what has been built, with whatever flags that was.
TEST(an_installation_finds_its_library) {
  use_app();
  run_ok("MAKEFLAGS= make -s -C '%s' BUILD='%s' -o all install PREFIX=/opt/t DESTDIR=\"$PWD/stage\"", source_folder,
         build_folder);
  run_ok("ln -s stage/opt/t/bin/tuner linked && ./linked record -- ./app steady");
  ck_assert_str_eq(recorded_specs(), "scale");
  run_ok("rm stage/opt/t/lib/tuner/libtuner-record.so");
  assert_has(run_expecting(1, "./linked record -o other -- ./app steady").err,
             "lib/tuner/libtuner-record.so is missing");
}

// Whatever else it needed or exported could clash with a program's own.
TEST(the_library_needs_libc_alone_and_exports_one_function) {
  use_app();
  const char *library = text_of("'%s/libtuner-record.so'", build_folder);
  ck_assert_str_eq(run_ok("nm -D --defined-only %s | awk '$2 != \"A\" {print $3}' | sed 's/@.*//'", library).out,
                   "InitializeInjection\n");
  ck_assert_str_eq(
      run("readelf -d %s | grep NEEDED | grep -Ev 'lib(c|dl|pthread|asan|ubsan)[.]|ld-linux'", library).out, "");
}
