// Running the toolkit's programs, and their files.
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/extent.h"
#include "base/file.h"
#include "compile/cuda/cuda_compiler.h"

bool cuda_run_tool(const char *folder, const char **words, Bytes *log, Error *error) {
  const char *tool = basename(words[0]);
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return fail(error, ERROR_JOB, "cannot run %s: %s", tool, strerror(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
  pid_t pid = 0;
  // glibc 2.28 cannot change a child's folder.
  int working_folder = open(".", O_PATH | O_CLOEXEC);
  int failure = chdir(folder) ? errno : posix_spawn(&pid, words[0], &actions, NULL, (char *const *)words, environ);
  if (fchdir(working_folder) != 0 && !failure) failure = errno;
  close(working_folder);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  char chunk[4096];
  for (ssize_t got = 0; (got = TEMP_FAILURE_RETRY(read(ends[0], chunk, sizeof chunk))) > 0;)
    bytes_add(log, chunk, (size_t)got);
  close(ends[0]);
  if (failure) return fail(error, ERROR_JOB, "cannot run %s: %s", words[0], strerror(failure));
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
  // nvcc passes on the status of the shell that ran one of its tools.
  if (WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 128 + SIGKILL)
    return fail(error, ERROR_SHORTAGE, "out of memory, most likely: %s was killed from outside, by signal 9", tool);
  return status == 0 || fail(error, ERROR_INPUT, "%s %s", tool, WIFSIGNALED(status) ? "crashed" : "failed");
}

int cuda_tool_version(const Bytes *log, Bytes *full) {
  const char *text = strstr(bytes_text(log), ", V");
  text = text ? text + strlen(", V") : "";
  bytes_printf(full, "%.*s", (int)strcspn(text, "\n"), text);
  char *minor = NULL;
  int version = 100 * (int)strtol(text, &minor, 10);
  if (*minor == '.') version += (int)strtol(minor + 1, NULL, 10);
  return version;
}

const char *cuda_make_scratch(Compilation *compilation, Error *error) {
  char *folder =
      keep_text(&compilation->arena, "%s/nvcc-XXXXXX", path_absolute(&compilation->arena, compilation->scratch));
  if ((mkdir(compilation->scratch, 0700) == 0 || errno == EEXIST) && mkdtemp(folder)) return folder;
  error_set(error, ERROR_JOB, "cannot make a folder in %s: %s", compilation->scratch, strerror(errno));
  return NULL;
}

// On a full disk ptxas writes what fits, and reports success. The file's two tables come last.
static bool check_is_whole(const Bytes *cubin, Error *error) {
  Elf64_Ehdr header = {0};
  extent_read((Extent){cubin->data, cubin->size}, 0, &header, sizeof header);
  return (header.e_shoff > 0 && header.e_shoff + (size_t)header.e_shnum * header.e_shentsize <= cubin->size &&
          header.e_phoff + (size_t)header.e_phnum * header.e_phentsize <= cubin->size) ||
         fail(error, ERROR_SHORTAGE, "out of disk space, most likely: ptxas wrote only part of the binary");
}

bool cuda_read_cubin(const char *path, Bytes *cubin, Error *error) {
  return file_read(path, SIZE_MAX, cubin, error) && check_is_whole(cubin, error);
}
