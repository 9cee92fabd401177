// Runs the registered tests, one a core, and counts them. Check forks each one and limits its time.
#include <dirent.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "support/test.h"

typedef enum { PASSED, FAILED, SKIPPED, VERDICT_COUNT } Verdict;

typedef struct {
  const TTest *test;
  int index;
  const char *label;
} Case;

static Case *cases;
static int case_count;

void test_register(const TTest *test, int count) {
  for (int k = 0; k < count; k++)
    PUSH(cases, case_count) =
        (Case){test, k, text_of("%s %s%s", test->file, test->name, count > 1 ? text_of("[%d]", k) : "")};
}

static void set_shared_environment(const char *scratch) {
  static const char *const inherited[] = {"TUNER_DISABLE", "TUNER_LOG", "TUNER_DEBUG", "TUNER_SOCKET", "XDG_DATA_HOME"};
  for (int k = 0; k < COUNT_OF(inherited); k++) unsetenv(inherited[k]);
  setenv("PATH", text_of("%s:%s", build_folder, getenv("PATH")), true);
  // Else a GPU that the machine has, and does not let the tests use, would keep them from the CPU.
  if (access("/dev/nvidiactl", F_OK) != 0) setenv("CUDA_VISIBLE_DEVICES", "0", false);
  setenv("XDG_CACHE_HOME", text_of("%s/cache", scratch), true);
  setenv("POCL_CACHE_DIR", text_of("%s/pocl", scratch), false);
  // The same device on any machine; PoCL renamed the setting in release 4.
  setenv("POCL_MAX_PTHREAD_COUNT", "2", true);
  setenv("POCL_CPU_MAX_CU_COUNT", "2", true);
  // PoCL asks hwloc for the cache's size, and flushing a server's real cache would be most of a small sweep's work.
  setenv("HWLOC_SYNTHETIC", "numa:1(memory=8GB) l3:1(size=1MB) core:2 pu:1", true);
#ifdef __SANITIZE_ADDRESS__
  // GCC's UBSan ignores log_path beside ASan, so its reports are looked for in the children's messages.
  setenv("TUNER_DEBUG", "1", true);
  setenv("LSAN_OPTIONS", text_of("suppressions='%s/tests/support/leaks.supp'", source_folder), true);
#endif
}

#ifdef __SANITIZE_ADDRESS__
// The leak check misreads the thread-local storage of PoCL's kernels, which some tests load, and crashes.
const char *__asan_default_options(void);  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__asan_default_options(void) { return "intercept_tls_get_addr=0"; }
#endif

static bool enter_folder(const char *folder) {
  setenv("HOME", folder, true);
  setenv("XDG_RUNTIME_DIR", folder, true);
  setenv("TUNER_LOCK_DIR", folder, true);
  setenv("TUNER_DB", text_of("%s/tuning.db", folder), true);
  // Kernels and compilers crash on purpose.
  const char *options = text_of(
      "log_path=%s/sanitizer:handle_segv=0:handle_sigill=0:use_sigaltstack=0:protect_shadow_gap=0:"
      "allocator_may_return_null=1:quarantine_size_mb=16:malloc_context_size=12",
      folder);
  setenv("ASAN_OPTIONS", options, true);
  setenv("UBSAN_OPTIONS", options, true);
  return mkdir(folder, 0755) == 0 && chdir(folder) == 0;
}

static bool print_sanitizer_reports(void) {
  DIR *folder = must(opendir("."));
  bool found = false;
  for (const struct dirent *entry; (entry = readdir(folder));) {
    Bytes report = {0};
    Error error;
    // An interrupted leak check leaves a note that is no finding.
    if (has_prefix(entry->d_name, "sanitizer.") && file_read(entry->d_name, SIZE_MAX, &report, &error) &&
        (strstr(report.data, "ERROR") || strstr(report.data, "runtime error"))) {
      printf("%s\n", report.data);
      found = true;
    }
    bytes_free(&report);
  }
  closedir(folder);
  return found;
}

static Verdict run_case(const Case *one, const char *folder) {
  enum { LIMIT_S = 240 };
  // Static, so that the leak check at the end of the test's own process can still reach it.
  static SRunner *runner;
  int64_t started_at = clock_ns();
  if (!enter_folder(folder)) return FAILED;
  Suite *suite = suite_create(one->test->file);
  TCase *tcase = tcase_create(one->test->name);
  tcase_set_timeout(tcase, getenv("FAILING_STRIDE") ? 0 : LIMIT_S);
  tcase_add_loop_test(tcase, one->test, one->index, one->index + 1);
  suite_add_tcase(suite, tcase);
  runner = srunner_create(suite);
  srunner_set_fork_status(runner, CK_FORK);
  srunner_run_all(runner, CK_SILENT);
  if (srunner_ntests_run(runner) != 1) return FAILED;
  TestResult *result = srunner_results(runner)[0];
  Verdict verdict = tr_rtype(result) == CK_PASS ? PASSED : has_prefix(tr_msg(result), SKIP_MARK) ? SKIPPED : FAILED;
  if (print_sanitizer_reports()) verdict = FAILED;
  static const char *const words[VERDICT_COUNT] = {"ok  ", "FAIL", "skip"};
  printf("%s %s (%.1f s)\n", words[verdict], one->label, (double)(clock_ns() - started_at) / SECOND);
  if (tr_rtype(result) != CK_PASS) printf("     %s:%d: %s\n", tr_lfile(result), tr_lno(result), tr_msg(result));
  return verdict;
}

static void start_case(const Case *one, const char *folder) {
  fflush(stdout);
  pid_t pid = fork();
  if (pid < 0) abort();
  if (pid > 0) return;
  Verdict verdict = run_case(one, folder);
  fflush(stdout);
  _exit((int)verdict);
}

static Verdict await_case(void) {
  int status = 0;
  bool sound = wait(&status) > 0 && WIFEXITED(status) && WEXITSTATUS(status) < VERDICT_COUNT;
  return sound ? (Verdict)WEXITSTATUS(status) : FAILED;
}

static bool is_selected(const Case *one, int argc, char **argv) {
  for (int k = 1; k < argc; k++)
    if (strstr(one->label, argv[k])) return true;
  return argc == 1;
}

static int count_cores(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

int main(int argc, char **argv) {
  enum { MAX_AT_ONCE = 4, MAX_MESSAGE_BYTES = 1 << 20 };
  char path[PATH_MAX];
  source_folder = text_of("%s", (char *)must(realpath(".", path)));
  build_folder = path_folder(&test_arena, must(realpath("/proc/self/exe", path)));
  // PoCL's cache goes by paths, so runs that are to share it name one folder, which must not exist yet.
  const char *named = getenv("TEST_FOLDER");
  const char *scratch = named ? named : mkdtemp(text_of("%s/tuner-tests-XXXXXX", temporary_folder()));
  if (!exists("tests/data") || !scratch || (named && mkdir(named, 0755) != 0) || chmod(scratch, 0755) != 0) {
    fprintf(stderr, "run the tests from the repository's root, with a writable TMPDIR or a new TEST_FOLDER\n");
    return EXIT_FAILURE;
  }
  set_shared_environment(scratch);
  check_set_max_msg_size(MAX_MESSAGE_BYTES);
  int counts[VERDICT_COUNT] = {0};
  int running = 0;
  for (int k = 0; k < case_count; k++) {
    if (!is_selected(&cases[k], argc, argv)) continue;
    for (; running >= MIN(count_cores(), MAX_AT_ONCE); running--) counts[await_case()]++;
    start_case(&cases[k], text_of("%s/%d", scratch, k));
    running++;
  }
  for (; running > 0; running--) counts[await_case()]++;
  if (counts[FAILED] > 0)
    printf("The tests' folders are kept in %s\n", scratch);
  else
    remove_folder(scratch);
  printf("%d passed, %d failed, %d skipped\n", counts[PASSED], counts[FAILED], counts[SKIPPED]);
  return counts[FAILED] == 0 && counts[PASSED] + counts[SKIPPED] > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
