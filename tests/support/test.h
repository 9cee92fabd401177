// Declaring tests, and what they all use. Each test runs in a process and an empty working folder of its
// own, where TUNER_DB is tuning.db and TUNER_LOCK_DIR is private too. Compiled binaries are cached for the
// whole run. Helpers fail the test themselves, and the text that they return lives until it ends.
//
// For aarch64 the tests run under qemu-user, with QEMU_CPU=cortex-a72, CUDA 13.0's aarch64 wheels and a warm PoCL cache
// (POCL_CACHE_DIR and TEST_FOLDER as in an earlier run). It cannot run ThreadSanitizer, seccomp or the leak check, so
// the tests that need the first two are skipped, and AddressSanitizer runs without that check.
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <string.h>
#include <sys/types.h>

#include "base/json.h"
#include "base/memory.h"

void test_register(const TTest *test, int count);

// TEST(name) { ... } needs no END_TEST and no list. TEST_EACH makes `count` tests, with `_i` from 0.
#define TEST(name) TEST_EACH(name, 1)
#define TEST_EACH(name, count)                                                                   \
  static const TTest *name;                                                                      \
  __attribute__((constructor)) static void register_##name(void) { test_register(name, count); } \
  START_TEST(name)

#define SKIP_MARK "skipped: "
// Ends a test that cannot be run on this machine. It is counted apart, and never as a pass.
#define skip(reason) ck_abort_msg(SKIP_MARK "%s", reason)

#define assert_has(text, part) assert_part(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) assert_part(text, part, false, __FILE__, __LINE__)
void assert_part(const char *text, const char *part, bool wanted, const char *file, int line);

// files.c

extern Arena test_arena;
#define text_of(...) keep_text(&test_arena, __VA_ARGS__)

// `text` with the first `from` replaced, which must be there.
const char *replaced(const char *text, const char *from, const char *to);
const char *repeated(const char *text, int times);
// These make the folders above `path`.
void write_text(const char *path, const char *text);
void write_bytes(const char *path, const void *data, size_t size);
// `size` may be NULL.
const char *read_file(const char *path, size_t *size);
void edit_file(const char *path, const char *from, const char *to);
bool exists(const char *path);
// Copies tests/data/NAME here, for each of the names between spaces.
void use_data(const char *names);
// faults.yaml and its source, with this list of modes.
void use_faults(const char *modes);

// What the statement gives on tuning.db, with | between columns and a space between rows.
const char *sql(const char *format, ...) PRINTF_LIKE(1);
// The status of each current configuration, in the order of the parameter's values.
const char *statuses_by(const char *param);
// The message of the configuration with this value.
const char *message_of(const char *param, int value);

// program.c

// Absolute paths of the repository, and of the folder with the program and the libraries.
extern const char *source_folder, *build_folder;

typedef struct {
  int status;  // 128 plus the signal, if one ended it
  const char *out, *err;
} Result;

typedef struct {
  pid_t pid;
  const char *out_path, *err_path;
} Process;

// The commands are the shell's, and `tuner` in them is the one that was just built.
Result run(const char *format, ...) PRINTF_LIKE(1);
// For a simple command, whose process this then is.
Process start(const char *format, ...) PRINTF_LIKE(1);
Result finish(Process process);

// Runs the command, and fails the test unless it exits with `status`.
#define run_expecting(status, ...) expect_status(status, run(__VA_ARGS__), __FILE__, __LINE__)
#define run_ok(...) run_expecting(0, __VA_ARGS__)
Result expect_status(int status, Result result, const char *file, int line);

// With a time limit that a busy machine does not turn into `timeout` rows.
#define SWEEP "tuner sweep --timeout 40s "
// Copies scale.yaml and its source here, and sweeps it.
void tune_scale(void);
// How many configurations a finished sweep says that it measured.
int measured(Result sweep);
// What `tuner query --json ARGUMENTS` prints.
json_t *query(const char *arguments);
// A member as compact JSON, such as [4,1,1].
const char *member(const json_t *object, const char *key);

// The live processes that have this test's lock folder in their environment.
int count_processes(void);

// Polls until the condition holds, and fails after a minute.
#define wait_until(condition) \
  for (int polls = 0; !(condition); polls++) pause_briefly(polls, #condition)
void pause_briefly(int polls, const char *condition);

#endif
