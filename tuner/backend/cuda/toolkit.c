#include "backend/cuda/toolkit.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/file.h"
#include "base/library.h"
#include "base/memory.h"
#include "base/shortage.h"

#ifdef __aarch64__
#define TARGETS "/targets/{sbsa,aarch64}-linux"
#else
#define TARGETS "/targets/x86_64-linux"
#endif
#define WHEELS "{,/nvidia,/lib/python3*/*-packages/nvidia}"

// The folders under a root that together make one toolkit. CUDA 13's wheels share one, and 12's have one each.
static const char *const layouts[] = {"{" TARGETS ",,/extras/CUPTI}", WHEELS "/cu[1-9][0-9]",
                                      WHEELS "/{cuda_*,nvjitlink}"};

// What is found lasts as long as the process.
static Arena kept;

static Texts matches(const char *folder, const char *pattern) {
  Bytes whole = {0};
  for (const char *c = folder; *c; c++) bytes_printf(&whole, "%s%c", strchr("\\*?[]{},", *c) ? "\\" : "", *c);
  bytes_printf(&whole, "%s", pattern);
  glob_t found = {0};
  if (glob(whole.data, GLOB_BRACE, NULL, &found) == GLOB_NOSPACE) must(NULL);
  Texts paths = {KEEP(&kept, const char *, found.gl_pathc), (int)found.gl_pathc};
  for (int k = 0; k < paths.count; k++) paths.of[k] = keep_text(&kept, "%s", found.gl_pathv[k]);
  globfree(&found);
  bytes_free(&whole);
  return paths;
}

// Of several versions in a folder, the newest.
static const char *library_path(const Toolkit *toolkit, const char *pattern) {
  for (int k = 0; k < toolkit->libraries.count; k++) {
    Texts files = matches(toolkit->libraries.of[k], keep_text(&kept, "/%s", pattern));
    if (files.count > 0) return files.of[files.count - 1];
  }
  return NULL;
}

static Toolkit survey(const char *root, const char *found_by, int layout) {
  struct utsname system;
  uname(&system);
  const char *parts = layouts[layout];
  Texts compilers = matches(root, keep_text(&kept, "%s/bin/nvcc", layout == 0 ? "" : parts));
  Texts assemblers = matches(root, keep_text(&kept, "%s/bin/ptxas", layout == 0 ? "" : parts));
  Toolkit toolkit = {
      .root = root,
      .found_by = found_by,
      .is_wheels = layout > 0,
      .libraries = matches(root, keep_text(&kept, "%s/{lib64,lib,lib/%s-linux-gnu}", parts, system.machine)),
      .includes = matches(root, keep_text(&kept, "%s/include{,/cccl}", parts)),
      .nvcc = compilers.count > 0 ? compilers.of[0] : NULL,
      .ptxas = assemblers.count > 0 ? assemblers.of[0] : NULL};
  const char *nvrtc = library_path(&toolkit, "libnvrtc.so.[1-9][0-9]*");
  if (nvrtc) toolkit.major = (int)strtol(basename(nvrtc) + strlen("libnvrtc.so."), NULL, 10);
  return toolkit;
}

static int merit(const Toolkit *toolkit) {
  return toolkit->major >= OLDEST_CUDA_MAJOR ? 3 : toolkit->major ? 2 : toolkit->nvcc != NULL;
}

// The first that is usable stays; until there is one, what comes nearest, for the message.
static void consider(Toolkit *best, const char *root, const char *found_by) {
  if (!root || !root[0]) return;
  // Debian leaves empty folders there for programs that look for a home, and the toolkit itself in /usr.
  root = is_same_file(root, "/usr/lib/cuda") ? "/usr" : path_absolute(&kept, root);
  for (int layout = 0; layout < COUNT_OF(layouts) && best->major < OLDEST_CUDA_MAJOR; layout++) {
    Toolkit toolkit = survey(root, found_by, layout);
    if (merit(&toolkit) > merit(best)) *best = toolkit;
  }
}

// The folder above the one on the path that has the program. An environment's python is a link out of it.
static const char *prefix_of(const char *program, bool follows_links) {
  char *rest = keep_text(&kept, "%s", getenv("PATH") ? getenv("PATH") : "");
  for (const char *folder; (folder = strsep(&rest, ":"));) {
    const char *path = path_join(&kept, folder, program);
    if (folder[0] == '/' && access(path, X_OK) == 0)
      return path_folder(&kept, path_folder(&kept, follows_links ? path_resolved(&kept, path) : path));
  }
  return NULL;
}

// NULL unless pip has installed this program. The environment need not be active.
static const char *own_site_packages(void) {
  const char *place = "/tuner/_native/bin/tuner";
  const char *program = path_resolved(&kept, "/proc/self/exe");
  return has_suffix(program, place) ? keep_text(&kept, "%.*s", (int)(strlen(program) - strlen(place)), program) : NULL;
}

static Toolkit search(const char *named) {
  Toolkit best = {0};
  consider(&best, named, "CUDA_HOME");
  if (named) return best;
  consider(&best, BUILT_CUDA_HOME, "where tuner was built with it");
  if (best.major >= OLDEST_CUDA_MAJOR) return best;
  consider(&best, prefix_of("nvcc", true), "the nvcc on the path");
  consider(&best, own_site_packages(), "the Python environment that tuner is installed in");
  consider(&best, getenv("VIRTUAL_ENV"), "VIRTUAL_ENV");
  consider(&best, getenv("CONDA_PREFIX"), "CONDA_PREFIX");
  // The system's own Python says nothing of what the user wants.
  const char *python = prefix_of("python3", false);
  if (python && !has_prefix(python, "/usr")) consider(&best, python, "the python3 on the path");
  const char *const usual[] = {"/usr/local/cuda", "/opt/cuda", "/usr", "/usr/local",
                               getenv("HOME") ? path_join(&kept, getenv("HOME"), ".local") : NULL};
  for (int k = 0; k < COUNT_OF(usual); k++) consider(&best, usual[k], "a usual place");
  return best;
}

const char *toolkit_pip_command(Arena *arena, int major) {
  if (major == 12) return "pip install nvidia-cuda-{nvrtc,runtime,cupti,nvcc,cccl}-cu12";
  return keep_text(arena, "pip install nvidia-cuda-{nvrtc,runtime,cupti,crt,cccl}==%d.*", major);
}

const Toolkit *toolkit_find(Error *error) {
  static Toolkit toolkit;
  const char *named = getenv("CUDA_HOME");
  if (named && !named[0]) named = NULL;
  if (!toolkit.root) toolkit = search(named);
  if (toolkit.major >= OLDEST_CUDA_MAJOR || (toolkit.root && !toolkit.major)) return &toolkit;
  if (toolkit.root)
    error_set(error, ERROR_JOB, "the toolkit in %s is CUDA %d, and tuner needs %d or later", toolkit.root,
              toolkit.major, OLDEST_CUDA_MAJOR);
  else if (named)
    error_set(error, ERROR_JOB, "CUDA_HOME is %s, which %s", named,
              access(named, F_OK) == 0 ? "has neither NVRTC nor nvcc" : "does not exist");
  else
    error_set(error, ERROR_JOB, "no CUDA Toolkit was found");
  error_set(error, ERROR_JOB, "%s; %s, or get one with '%s'", error->text,
            named ? "change it to a toolkit's or an environment's folder, unset it" : "point CUDA_HOME at a toolkit",
            toolkit_pip_command(&kept, OLDEST_CUDA_MAJOR));
  return NULL;
}

static const char *find_part(const char *name, const char *version, Error *error) {
  const Toolkit *toolkit = toolkit_find(error);
  const char *path = toolkit ? library_path(toolkit, keep_text(&kept, "%s%s", name, version)) : NULL;
  if (toolkit && !path)
    error_set(error, ERROR_JOB, "the toolkit in %s has no %s; install that part of it", toolkit->root, name);
  return path;
}

const char *toolkit_file(const char *name, Error *error) { return find_part(name, "", error); }

const char *toolkit_library_path(const char *name, Error *error) {
  const Toolkit *toolkit = toolkit_find(error);
  return toolkit ? find_part(keep_text(&kept, "lib%s.so", name), keep_text(&kept, "{.%d*,}", toolkit->major), error)
                 : NULL;
}

void *toolkit_library(const char *name, Error *error) {
  const char *path = toolkit_library_path(name, error);
  void *library = path ? library_open((const char *const[]){path, NULL}, error) : NULL;
  if (path && !library) shortage_in_output(error->text, "", error);
  return library;
}

bool toolkit_describe(Bytes *text, Error *error) {
  const Toolkit *toolkit = toolkit_find(error);
  if (!toolkit) return false;
  if (toolkit->major) bytes_printf(text, "CUDA %d, ", toolkit->major);
  bytes_printf(text, "%sin %s (%s)", toolkit->is_wheels ? "as wheels " : "", toolkit->root, toolkit->found_by);
  return true;
}
