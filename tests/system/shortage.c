// A full disk or a lack of memory is named, is never stored as the kernel's fault, and is tried again.
#include <unistd.h>

#include "support/test.h"

// The second configuration has a binary and a block size of its own.
static void write_victim(bool uncached) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", "block: 16", "block: 16 * items");
  edit_file("scale.yaml", "sizes:",
            text_of("defines: {VICTIM: {text: '{items - 1} + %d * {items - 1}'}}\nexact: [n]\nsizes:",
                    uncached ? getpid() : 0));
  edit_file("scale.cl", "__kernel", "// VICTIM\n__kernel");
  run_ok("cc -D_GNU_SOURCE -shared -fPIC %s/tests/system/programs/short_machine.c -o short.so -lOpenCL -ldl",
         source_folder);
}

// TUNER_DEBUG would send last words to the terminal.
static Result sweep_with(const char *limits, const char *mishap, int times) {
  run_ok("mkdir -p left && cd left && touch $(seq %d)", times);
  Result result =
      run("%s unset TUNER_DEBUG; ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 MISHAP='%s' "
          "MISHAPS_LEFT=$PWD/left LD_PRELOAD=$PWD/short.so " SWEEP "scale.yaml",
          limits, mishap);
  ck_assert_msg(run_ok("ls left").out[0] == '\0', "too few tries: %s", result.err);
  return result;
}

static const struct {
  const char *limits, *mishap, *named;
} mishaps[] = {
    {"", "build killed", "out of memory"},
    {"", "build -6", "out of memory"},
    {"", "build LLVM ERROR: IO failure on output stream: No space left on device", "out of disk space"},
    {"ulimit -f 16000;", "build -11", "out of disk space in "},
    {"", "launch killed", "out of memory"},
    {"", "launch -6", "out of memory"},
    {"ulimit -f 16000;", "launch for no reason that it gives", "out of disk space in "},
};

TEST_EACH(a_shortage_that_lasts_leaves_no_verdict_and_one_that_passes_no_trace, COUNT_OF(mishaps)) {
  write_victim(mishaps[_i].mishap[0] == 'b');
  Result lasting = sweep_with(mishaps[_i].limits, mishaps[_i].mishap, 2);
  assert_has(lasting.err, mishaps[_i].named);
  assert_has(lasting.err, "items=2");
  ck_assert_int_eq(lasting.status, 1);
  ck_assert_str_eq(sql("SELECT count(*) FROM measurements WHERE status != 'ok'"), "0");
  ck_assert_str_eq(sql("SELECT count(*) FROM winners"), "0");
  ck_assert_int_eq(sweep_with(mishaps[_i].limits, mishaps[_i].mishap, 1).status, 0);
  ck_assert_str_eq(statuses_by("items"), "ok ok");
}

TEST(a_compiler_that_cannot_be_started_is_started_again) {
  write_victim(true);
  // The first compiler goes, so that another must be started.
  edit_file("scale.cl", "__kernel", "#if VICTIM\n#pragma clang __debug crash\n#endif\n__kernel");
  ck_assert_int_eq(sweep_with("", "spawn", 1).status, 0);
  assert_has(message_of("items", 2), "the compiler crashed");
}

TEST(a_source_that_speaks_of_a_shortage_is_still_at_fault) {
  use_faults("[0, 3]");
  edit_file("faults.cl", "this variant does not compile", "out of memory");
  run_ok(SWEEP "faults.yaml");
  ck_assert_str_eq(statuses_by("mode"), "ok compile_failed");
}

static const struct {
  const char *script, *named;
} nvccs[] = {
    {"kill -9 $$", "out of memory"},
    {"echo Killed; exit 137", "out of memory"},
    {"echo 'ptxas fatal   : Memory allocation failure'; exit 255", "out of memory"},
    {"echo 'k.cu:9:1: fatal error: error writing to unit.ii: No space left on device'; exit 1", "out of disk space"},
    {BUILT_CUDA_HOME "/bin/nvcc \"$@\" && truncate -s -9 $TMPDIR/unit.cubin", "out of disk space"},
};

// Bad input would be exit status 2.
TEST_EACH(nvcc_that_runs_short_is_not_said_to_reject_the_source, COUNT_OF(nvccs)) {
  if (!HAVE_CUDA) skip("there is no CUDA Toolkit");
  write_text("toolkit/bin/nvcc",
             text_of("#!/bin/sh\n[ $1 = --version ] && exit\necho >>tries\n%s\n", nvccs[_i].script));
  write_text("k.cu", "__global__ void k(float *y) { *y = 1; }\n");
  write_text("k.yaml",
             "source: k.cu\ncompiler: nvcc\nsizes: {n: [1]}\nparams: {block: [1]}\nlaunch: {block: block, grid: 1}\n"
             "args: [{name: y, type: float, count: n, role: out}]\n");
  assert_has(run_expecting(1, "chmod +x toolkit/bin/nvcc && CUDA_HOME=toolkit tuner check k.yaml").err,
             nvccs[_i].named);
  ck_assert_int_ge((int)strlen(read_file("tries", NULL)), 2);
}
