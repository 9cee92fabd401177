// The program's input, output, signals and end stay its own, and captures outlast whatever becomes of it.
#include <signal.h>
#include <sys/wait.h>

#include "recording/recording.h"

TEST(input_and_output_are_the_programs) {
  use_app();
  Result alone = run_ok("echo some input | ./app steady echo");
  assert_has(alone.out, "some input\n");
  ck_assert_str_eq(run_ok("echo some input | tuner record -- ./app steady echo").out, alone.out);
}

// The shell's status does not tell a signal from an exit with 128 more.
static int wait_status_of(Process process) {
  int status = 0;
  ck_assert_int_eq(waitpid(process.pid, &status, 0), process.pid);
  return status;
}

static const struct {
  const char *scenario;
  int wait_status;
} ends[] = {
    {"fail", W_EXITCODE(3, 0)},
    {"quit", W_EXITCODE(4, 0)},
    {"crash", W_EXITCODE(0, SIGSEGV)},
    {"killed", W_EXITCODE(0, SIGKILL)},
};

TEST_EACH(tuner_ends_as_the_program_does_and_keeps_its_captures, COUNT_OF(ends)) {
  use_app();
  int status = wait_status_of(start("tuner record -- ./app steady %s", ends[_i].scenario));
  ck_assert_int_eq(status & ~WCOREFLAG, ends[_i].wait_status);
  ck_assert_str_eq(recorded_specs(), "scale");
  assert_replays();
}
END_TEST

static const struct {
  const char *scenario;
  int signal, wait_status;
} interruptions[] = {
    {"", SIGINT, W_EXITCODE(0, SIGINT)},
    {"", SIGTERM, W_EXITCODE(0, SIGTERM)},
    {"handle_signals", SIGINT, W_EXITCODE(40 + SIGINT, 0)},
    {"handle_signals", SIGTERM, W_EXITCODE(40 + SIGTERM, 0)},
};

TEST_EACH(a_signal_to_tuner_is_passed_on, COUNT_OF(interruptions)) {
  use_app();
  Process recorder = start("tuner record -- ./app steady %s pause", interruptions[_i].scenario);
  wait_until(exists("paused"));
  kill(recorder.pid, interruptions[_i].signal);
  ck_assert_int_eq(wait_status_of(recorder), interruptions[_i].wait_status);
  ck_assert_int_eq(count_processes(), 0);
  ck_assert_str_eq(recorded_specs(), "scale");
  assert_replays();
}
END_TEST

// A write past the limit also raises a signal, which would end the program.
TEST(a_full_disk_costs_only_the_later_captures) {
  use_app();
  Result result = record("", "once fill_disk large");
  ck_assert_int_eq(result.status, 0);
  assert_has(result.err, "Not captured: trifle (50.0%), as its memory could not be written; the disk may be full.");
  ck_assert_str_eq(recorded_specs(), "rescale");
  assert_replays();
}

TEST(a_disk_that_is_full_from_the_start_costs_only_the_recording) {
  use_app();
  Result result = record("", "fill_disk steady");
  ck_assert_int_eq(result.status, 0);
  assert_has(result.err, "was not recorded: cannot write in the recording's folder: File too large");
  ck_assert(!exists(FOLDER));
}

static const char *const misuses[][2] = {
    {"tuner record ./app steady", "give the program after --"},
    {"tuner record -- ./absent", "cannot run ./absent: No such file"},
    {"CUDA_INJECTION64_PATH=other.so tuner record -- ./app steady", "CUDA_INJECTION64_PATH is set, to other.so"},
};

TEST_EACH(a_command_that_cannot_be_recorded_is_not_run, COUNT_OF(misuses)) {
  use_app();
  Result result = run_expecting(2, "%s", misuses[_i][0]);
  assert_has(result.err, misuses[_i][1]);
  ck_assert_str_eq(result.out, "");
  ck_assert(!exists(FOLDER) && !exists("absent.recording"));
}
END_TEST
