// CUDA C++ to a cubin with nvcc, for files that have host code or system headers.
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "backend/cuda/toolkit.h"
#include "base/file.h"
#include "base/shortage.h"
#include "compile/cuda/cuda_compiler.h"

// words[0] is filled in here. Both of nvcc's outputs go to `log`.
static bool run_nvcc(const char *folder, const char **words, Bytes *log, Error *error) {
  const Toolkit *toolkit = toolkit_find(error);
  if (!toolkit) return false;
  if (!(words[0] = toolkit->nvcc))
    return fail(error, ERROR_JOB, "the toolkit in %s has no nvcc; point CUDA_HOME at one that has, such as conda's",
                toolkit->root);
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return fail(error, ERROR_JOB, "cannot run nvcc: %s", strerror(errno));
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
    return fail(error, ERROR_SHORTAGE, "out of memory, most likely: nvcc was killed from outside, by signal 9");
  return status == 0 || fail(error, ERROR_INPUT, "nvcc %s", WIFSIGNALED(status) ? "crashed" : "failed");
}

static bool knows_architecture(int capability) {
  char line[32];
  Bytes log = {0};
  snprintf(line, sizeof line, "sm_%d\n", capability);
  // One that cannot list them is left to try.
  bool knows = !run_nvcc(".", (const char *[]){NULL, "--list-gpu-code", NULL}, &log, &(Error){0}) ||
               !strstr(bytes_text(&log), "sm_") || strstr(log.data, line);
  bytes_free(&log);
  return knows;
}

static bool identify(CompileTarget target, Bytes *identity, Error *error) {
  Bytes log = {0};
  bool ok = run_nvcc(".", (const char *[]){NULL, "--version", NULL}, &log, error);
  const char *text = strstr(bytes_text(&log), ", V");
  text = text ? text + strlen(", V") : "";
  bytes_printf(identity, "nvcc %.*s", (int)strcspn(text, "\n"), text);
  char *minor = NULL;
  int version = 100 * (int)strtol(text, &minor, 10);
  if (*minor == '.') version += (int)strtol(minor + 1, NULL, 10);
  bytes_free(&log);
  if (ok && version && target.number && !knows_architecture(target.number))
    return cuda_refuse_architecture(target, "nvcc", version, error);
  return ok && cuda_version_suits(target, "nvcc", version, error);
}

// nvcc has no call for linkage names, but its PTX shows them where variables are set to the addresses.
static bool write_unit(Compilation *compilation, const char *path, const char **names, int name_count, Error *error) {
  Bytes text = {0};
  compilation_add_defines(compilation, &text);
  compilation_add_source(compilation, &text);
  bytes_printf(&text, "#line 1 \"the spec's kernel\"\n%s", cuda_probe);
  for (int k = 0; k < name_count; k++)
    bytes_printf(&text, "__device__ const void *tuner_name_%d = (const void *)%s;\n", k, names[k]);
  bool ok = file_replace(path, keep_text(&compilation->arena, "%s.new", path), &text, 0600, WRITE_QUICKLY, error);
  bytes_free(&text);
  return ok;
}

// On a full disk ptxas writes what fits, and reports success. The file's two tables come last.
static bool check_is_whole(const Bytes *cubin, Error *error) {
  Elf64_Ehdr header = {0};
  if (cubin->size >= sizeof header) memcpy(&header, cubin->data, sizeof header);
  return (header.e_shoff > 0 && header.e_shoff + (size_t)header.e_shnum * header.e_shentsize <= cubin->size &&
          header.e_phoff + (size_t)header.e_phnum * header.e_phentsize <= cubin->size) ||
         fail(error, ERROR_SHORTAGE, "out of disk space, most likely: nvcc wrote only part of the binary");
}

static bool read_results(Compilation *compilation, const char *folder, int name_count, Error *error) {
  Arena *arena = &compilation->arena;
  const char **linkage_names = KEEP(arena, const char *, name_count);
  Bytes ptx = {0};
  bool ok = file_read(path_join(arena, folder, "unit.ptx"), SIZE_MAX, &ptx, error) &&
            file_read(path_join(arena, folder, "unit.cubin"), SIZE_MAX, &compilation->image, error) &&
            check_is_whole(&compilation->image, error);
  for (int k = 0; ok && k < name_count; k++) {
    const char *label = keep_text(arena, " tuner_name_%d = ", k);
    const char *name = strstr(bytes_text(&ptx), label);
    if (!(ok = name || fail(error, ERROR_JOB, "nvcc's PTX lacks%s", label))) break;
    name += strlen(label) + (has_prefix(name + strlen(label), "generic(") ? strlen("generic(") : 0);
    linkage_names[k] = keep_text(arena, "%.*s", (int)strcspn(name, ");"), name);
  }
  if (ok) cuda_describe(compilation, linkage_names);
  bytes_free(&ptx);
  return ok;
}

// nvcc hands its arguments to a shell and splits them at commas, so a folder goes by a link with a plain name.
static const char *include_option(Arena *arena, const char *folder, int number, const char *included) {
  char *absolute = realpath(included, NULL);
  const char *link = keep_text(arena, "%s/include-%d", folder, number);
  bool linked = absolute && symlink(absolute, link) == 0;
  free(absolute);
  return keep_text(arena, "-I%s", linked ? link : folder);
}

static bool compile(Compilation *compilation, Error *error) {
  const Unit *unit = compilation->unit;
  Arena *arena = &compilation->arena;
  char *folder = keep_text(arena, "%s/nvcc-XXXXXX", path_absolute(arena, compilation->scratch));
  if ((mkdir(compilation->scratch, 0700) != 0 && errno != EEXIST) || !mkdtemp(folder))
    return fail(error, ERROR_JOB, "cannot make a folder in %s: %s", compilation->scratch, strerror(errno));
  setenv("TMPDIR", folder, 1);
  const char *path = path_join(arena, folder, "unit.cu");
  const char *fixed[] = {NULL,         "-cubin",
                         "-Xptxas=-v", "--keep",
                         "--keep-dir", folder,
                         "-o",         path_join(arena, folder, "unit.cubin"),
                         path,         include_option(arena, folder, -1, path_folder(arena, unit->source))};
  const char **words = KEEP(arena, const char *, COUNT_OF(fixed) + unit->options.count + 2);
  int count = COUNT_OF(fixed);
  memcpy(words, fixed, sizeof fixed);
  if ((words[count] = cuda_architecture_option(compilation))) count++;
  for (int k = 0; k < unit->options.count; k++) {
    const char *option = unit->options.of[k];
    if (!has_prefix(option, "--pre-include="))
      words[count++] = has_prefix(option, "-I") ? include_option(arena, folder, k, option + 2) : option;
  }
  int name_count = 0;
  const char **names = cuda_name_expressions(compilation, &name_count);
  // In the spec's folder, as paths within options such as -Xcompiler are the spec's too.
  bool ok = write_unit(compilation, path, names, name_count, error) &&
            run_nvcc(unit->folder, words, &compilation->log, error) &&
            read_results(compilation, folder, name_count, error);
  if (!ok) shortage_in_folder(folder, error);
  remove_folder(folder);
  return ok;
}

const Compiler nvcc_compiler = {.identify = identify, .compile = compile};
