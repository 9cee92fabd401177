// The real NVRTC, but its cubins carry the same code for the host, which the stand-in driver runs.
#include <dlfcn.h>
#include <nvrtc.h>
#include <stdlib.h>
#include <string.h>

#include "base/library.h"
#include "base/memory.h"
#include "standin/programs/standin.h"

#define REAL(function) (__extension__(__typeof__(function) *) must(dlsym(real_library(), #function)))

static void *real_library(void) {
  static const char *const paths[] = {REAL_NVRTC, NULL};
  static void *library;
  Error error;
  if (!library) library = library_open(paths, &error);
  if (!library) abort();
  return library;
}

// Of the one program that exists at a time.
static struct {
  Arena arena;
  const char *source;
  HostName names[STANDIN_MAX_ENTRIES];
  int name_count;
  Bytes image;
} made;

nvrtcResult nvrtcCreateProgram(nvrtcProgram *program, const char *source, const char *name, int header_count,
                               const char *const *headers, const char *const *header_names) {
  FAIL_IF_TOLD();
  arena_free(&made.arena);
  made.source = keep_text(&made.arena, "%s", source);
  made.name_count = 0;
  made.image.size = 0;
  return REAL(nvrtcCreateProgram)(program, source, name, header_count, headers, header_names);
}

nvrtcResult nvrtcAddNameExpression(nvrtcProgram program, const char *expression) {
  if (made.name_count == STANDIN_MAX_ENTRIES) abort();
  made.names[made.name_count++].expression = keep_text(&made.arena, "%s", expression);
  return REAL(nvrtcAddNameExpression)(program, expression);
}

// The number that stands before `unit`, or 0.
static int number_before(const char *text, const char *unit) {
  const char *at = strstr(text, unit);
  if (!at) return 0;
  while (at > text && at[-1] != ' ') at--;
  return (int)strtol(at, NULL, 10);
}

static Resources resources_of(const char *log, const char *function) {
  const char *at = strstr(log, keep_text(&made.arena, "properties for %s\n", function));
  const char *last_line = at ? strstr(at, "Used ") : NULL;
  if (!last_line) return (Resources){0};
  const char *lines = keep_text(&made.arena, "%.*s", (int)(strchrnul(last_line, '\n') - at), at);
  return (Resources){number_before(lines, " registers"), number_before(lines, " bytes smem"),
                     number_before(lines, " bytes stack frame")};
}

static Trailer describe(nvrtcProgram program, int option_count, const char *const *options) {
  Trailer trailer = {.magic = STANDIN_MAGIC};
  size_t size = 0;
  REAL(nvrtcGetProgramLogSize)(program, &size);
  char *log = KEEP(&made.arena, char, size + 1);
  REAL(nvrtcGetProgramLog)(program, log);
  for (int k = 0; k < made.name_count; k++) {
    REAL(nvrtcGetLoweredName)(program, made.names[k].expression, &made.names[k].name);
    trailer.resources[k] = resources_of(log, made.names[k].name);
  }
  for (int k = 0; k < option_count; k++)
    if (strstr(options[k], "=sm_")) trailer.architecture = (int)strtol(strstr(options[k], "=sm_") + 4, NULL, 10);
  return trailer;
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int option_count, const char *const *options) {
  FAIL_IF_TOLD();
  size_t size = 0;
  nvrtcResult result = REAL(nvrtcCompileProgram)(program, option_count, options);
  if (result != NVRTC_SUCCESS || REAL(nvrtcGetCUBINSize)(program, &size) != NVRTC_SUCCESS || size == 0) return result;
  REAL(nvrtcGetCUBIN)(program, bytes_extend(&made.image, size));
  made.image.size = cubin_bytes(made.image.data);
  Trailer trailer = describe(program, option_count, options);
  Bytes host = {0};
  bool compiled = host_compile(made.source, options, option_count, made.names, made.name_count, &host);
  trailer.host_bytes = host.size;
  bytes_add(&made.image, &trailer, sizeof trailer);
  bytes_add(&made.image, bytes_text(&host), host.size);
  bytes_free(&host);
  return compiled ? NVRTC_SUCCESS : NVRTC_ERROR_INTERNAL_ERROR;
}

nvrtcResult nvrtcGetCUBINSize(nvrtcProgram program, size_t *size) {
  (void)program;
  *size = made.image.size;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetCUBIN(nvrtcProgram program, char *cubin) {
  (void)program;
  memcpy(cubin, made.image.data, made.image.size);
  return NVRTC_SUCCESS;
}

// Tuner knows a compiler by this function's file, so real binaries and these never meet in its cache.
nvrtcResult nvrtcVersion(int *major, int *minor) { return REAL(nvrtcVersion)(major, minor); }

const char *nvrtcGetErrorString(nvrtcResult result) { return REAL(nvrtcGetErrorString)(result); }

nvrtcResult nvrtcDestroyProgram(nvrtcProgram *program) { return REAL(nvrtcDestroyProgram)(program); }

nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram program, size_t *size) {
  return REAL(nvrtcGetProgramLogSize)(program, size);
}

nvrtcResult nvrtcGetProgramLog(nvrtcProgram program, char *log) { return REAL(nvrtcGetProgramLog)(program, log); }

nvrtcResult nvrtcGetLoweredName(nvrtcProgram program, const char *expression, const char **name) {
  return REAL(nvrtcGetLoweredName)(program, expression, name);
}

nvrtcResult nvrtcGetNumSupportedArchs(int *count) { return REAL(nvrtcGetNumSupportedArchs)(count); }

nvrtcResult nvrtcGetSupportedArchs(int *architectures) { return REAL(nvrtcGetSupportedArchs)(architectures); }

nvrtcResult nvrtcGetPTXSize(nvrtcProgram program, size_t *size) { return REAL(nvrtcGetPTXSize)(program, size); }

nvrtcResult nvrtcGetPTX(nvrtcProgram program, char *ptx) { return REAL(nvrtcGetPTX)(program, ptx); }
