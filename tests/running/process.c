// The program's input, signals, children, libraries and end stay its own.
#include <signal.h>
#include <sys/wait.h>

#include "running/running.h"

// Each is given as `COMMAND -- PROGRAM`.
static const char *const commands[] = {"tuner run", "tuner run --compare"};

TEST_EACH(input_and_output_are_the_programs, COUNT_OF(commands)) {
  use_tuned_app();
  Result alone = run_ok("echo some input | ./app steady echo");
  assert_has(alone.out, "some input\n");
  ck_assert_str_eq(run_ok("echo some input | %s -- ./app steady echo", commands[_i]).out, alone.out);
}
END_TEST

// The shell's status does not tell a signal from an exit with 128 more.
static int wait_status_of(Process process) {
  int status = 0;
  ck_assert_int_eq(waitpid(process.pid, &status, 0), process.pid);
  return status & ~WCOREFLAG;
}

TEST_EACH(tuner_ends_as_the_program_does, COUNT_OF(commands)) {
  use_tuned_app();
  ck_assert_int_eq(wait_status_of(start("%s -- ./app steady fail", commands[_i])), W_EXITCODE(3, 0));
  ck_assert_int_eq(wait_status_of(start("%s -- ./app steady crash", commands[_i])), W_EXITCODE(0, SIGSEGV));
}
END_TEST

TEST_EACH(a_signal_reaches_the_program, COUNT_OF(commands)) {
  use_tuned_app();
  Process process = start("%s -- ./app steady handle_signals pause", commands[_i]);
  wait_until(exists("paused"));
  kill(process.pid, SIGTERM);
  ck_assert_int_eq(wait_status_of(process), W_EXITCODE(40 + SIGTERM, 0));
  ck_assert_int_eq(count_processes(), 0);
}
END_TEST

// glibc keeps signals 32 and 33 for itself, so only the first 28 count.
TEST_EACH(a_shell_finds_its_signals_and_files_as_without_tuner, COUNT_OF(commands)) {
  const char *shell =
      "sh -c 'sed -n \"s/^Sig[BI]..:.*\\(.......\\)$/\\1/p\" /proc/self/status; ls /proc/self/fd; exit 5'";
  use_tuned_app();
  Result alone = run_expecting(5, "%s", shell);
  assert_has(alone.out, "0000000\n0\n1\n");
  ck_assert_str_eq(run_expecting(5, "%s -- %s", commands[_i], shell).out, alone.out);
}
END_TEST

TEST(children_get_the_variants_too) {
  use_tuned_app();
  ck_assert_str_eq(run_tuned("once idle_children exec_child").launches, "11 of " FOLDED);
}

TEST(the_environment_alone_sets_it_up) {
  use_tuned_app();
  run_ok("mkdir away && mv " TABLE " away/copied.db.table");
  const char *prefix = text_of("LD_PRELOAD='%s' TUNER_DB=away/copied.db", preload_path());
  ck_assert_str_eq(watch(prefix, "steady").launches, "10 of " FOLDED);
}

static const char *const relative_databases[] = {"tuner run --db tuning.db", "TUNER_DB=tuning.db tuner run"};

TEST_EACH(a_program_that_changes_its_folder_keeps_its_table, COUNT_OF(relative_databases)) {
  use_tuned_app();
  write_text("away/launches", "");
  run_ok("export TUNER_DB=absent.db; %s -- sh -c 'cd away && ../app once'", relative_databases[_i]);
  ck_assert_str_eq(read_file("away/launches", NULL), FOLDED "\n");
}
END_TEST

static const char *built(const char *name) { return text_of("%s/running/%s", build_folder, name); }

TEST(a_search_by_default_starts_from_the_caller) {
  use_tuned_app();
  ck_assert_str_eq(run_ok("tuner run -- '%s' '%s' number_by_default", built("lookups"), built("libsecond.so")).out,
                   "number_by_default gives 2\n");
}

// Seen from tuner's library, the next would be the first.
TEST(a_search_for_the_next_starts_after_the_caller) {
  use_tuned_app();
  Result result = run_ok("LD_PRELOAD='%s:%s:%s' '%s' '%s' next_number", preload_path(), built("libfirst.so"),
                         built("libsecond.so"), built("lookups"), built("libfirst.so"));
  ck_assert_str_eq(result.out, "next_number gives 2\n");
}

// With a driver on the machine, and with none.
TEST_EACH(a_program_without_cuda_keeps_its_own_functions_and_gets_no_driver, 2) {
  use_tuned_app();
  Result result = run_ok("%s TUNER_LOG=1 tuner run -- '%s' '%s' cuLaunchKernelEx cuLaunchKernel absent own_number",
                         _i == 0 ? "" : "LD_LIBRARY_PATH=", built("lookups"), built("libfirst.so"));
  ck_assert_str_eq(result.out,
                   "cuLaunchKernelEx gives 1\ncuLaunchKernel gives -1 with an error\nabsent gives -1 with an error\n"
                   "own_number gives 1\n");
  ck_assert_str_eq(result.err, "");
}
END_TEST

// The sanitizers let tuner itself start behind another library only if they are told to.
TEST(other_preloaded_libraries_stay_and_come_first) {
  use_ptx_app();
  Result result =
      run_ok("ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD='%s' tuner run -- printenv LD_PRELOAD",
             built("libfirst.so"));
  ck_assert_str_eq(result.out, text_of("%s:%s\n", built("libfirst.so"), preload_path()));
}

static const char *const misuses[][2] = {
    {"tuner run ./app steady", "give the program after --"},
    {"tuner run -- ./absent", "cannot run ./absent: No such file"},
    {"tuner run --compare -- ./absent", "cannot run ./absent: No such file"},
};

TEST_EACH(a_command_that_cannot_be_run_is_refused, COUNT_OF(misuses)) {
  use_ptx_app();
  Result result = run_expecting(2, "%s", misuses[_i][0]);
  assert_has(result.err, misuses[_i][1]);
  ck_assert_str_eq(result.out, "");
}
END_TEST
