// Running the program as a user does.
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

const char *source_folder, *build_folder;

static Process spawn(const char *prefix, const char *format, va_list arguments) {
  static int serial;
  char command[8192];
  vsnprintf(command, sizeof command, format, arguments);
  serial++;
  Process process = {0, text_of("output.%d", serial), text_of("messages.%d", serial)};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  write_text(process.out_path, "");
  write_text(process.err_path, "");
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, process.out_path, O_WRONLY | O_APPEND, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, process.err_path, O_WRONLY | O_APPEND, 0);
  // A shell that ran make in the background has left Ctrl-C and other signals ignored.
  posix_spawnattr_t attributes;
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  char *const words[] = {"sh", "-c", text_of("%s%s", prefix, command), NULL};
  ck_assert_int_eq(posix_spawn(&process.pid, "/bin/sh", &actions, &attributes, words, environ), 0);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return process;
}

Process start(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Process process = spawn("exec ", format, arguments);
  va_end(arguments);
  return process;
}

Result finish(Process process) {
  int status = 0;
  ck_assert_int_eq(waitpid(process.pid, &status, 0), process.pid);
  Result result = {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status),
                   read_file(process.out_path, NULL), read_file(process.err_path, NULL)};
  assert_lacks(result.err, ": runtime error: ");
  return result;
}

Result run(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Process process = spawn("", format, arguments);
  va_end(arguments);
  return finish(process);
}

Result expect_status(int status, Result result, const char *file, int line) {
  ck_assert_msg(result.status == status, "%s:%d: the exit status is %d, not %d:\n%s%s", file, line, result.status,
                status, result.out, result.err);
  return result;
}

int measured(Result sweep) {
  const char *const closing = "tuner: measured ";
  assert_has(sweep.err, closing);
  return (int)strtol(strstr(sweep.err, closing) + strlen(closing), NULL, 10);
}

json_t *query(const char *arguments) {
  static json_t *answers;  // owns them
  Result result = run("tuner query --json %s", arguments);
  json_t *answer = json_loads(result.out, 0, NULL);
  ck_assert_msg(answer, "query %s printed no JSON:\n%s%s", arguments, result.out, result.err);
  ck_assert_int_eq(result.status, strcmp(json_text_at(answer, "match"), "miss") == 0);
  if (!answers) answers = json_array();
  json_array_append_new(answers, answer);
  return answer;
}

const char *member(const json_t *object, const char *key) {
  char *dumped = json_dumps(json_object_get(object, key), JSON_COMPACT | JSON_ENCODE_ANY);
  const char *text = text_of("%s", dumped ? dumped : "(absent)");
  free(dumped);
  return text;
}

void pause_briefly(int polls, const char *condition) {
  ck_assert_msg(polls < 3000, "after a minute, still not: %s", condition);
  usleep(20000);
}

int count_processes(void) {
  const char *mark = text_of("TUNER_LOCK_DIR=%s", getenv("TUNER_LOCK_DIR"));
  glob_t found;
  char *variable = NULL;
  size_t room = 0;
  int count = 0;
  ck_assert_int_eq(glob("/proc/[0-9]*/environ", 0, NULL, &found), 0);
  for (size_t k = 0; k < found.gl_pathc; k++) {
    FILE *file = fopen(found.gl_pathv[k], "re");
    while (file && getdelim(&variable, &room, '\0', file) > 0) count += strcmp(variable, mark) == 0;
    if (file) fclose(file);
  }
  free(variable);
  globfree(&found);
  return count;
}

void tune_scale(void) {
  use_data("scale.cl scale.yaml");
  run_ok(SWEEP "scale.yaml");
}
