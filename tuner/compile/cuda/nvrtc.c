// CUDA C++ to a cubin with NVRTC, which needs no GPU.
#include <nvrtc.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "backend/cuda/toolkit.h"
#include "base/file.h"
#include "base/library.h"
#include "compile/cuda/cuda_compiler.h"

// clang-format off
#define NVRTC_FUNCTIONS(X) \
  X(nvrtcVersion) X(nvrtcGetErrorString) X(nvrtcCreateProgram) X(nvrtcDestroyProgram) X(nvrtcAddNameExpression) \
  X(nvrtcCompileProgram) X(nvrtcGetProgramLogSize) X(nvrtcGetProgramLog) X(nvrtcGetCUBINSize) X(nvrtcGetCUBIN) \
  X(nvrtcGetNumSupportedArchs) X(nvrtcGetSupportedArchs) X(nvrtcGetLoweredName)
// clang-format on

static struct { NVRTC_FUNCTIONS(LIBRARY_FIELD) } nvrtc;

// As 1204 for 12.4. 0 if NVRTC cannot be loaded.
static int load(Error *error) {
#define SYMBOL(name) LIBRARY_SYMBOL(nvrtc, name)
  static const LibrarySymbol symbols[] = {NVRTC_FUNCTIONS(SYMBOL)};
  int major = 0;
  int minor = 0;
  // NVRTC would look for this on the loader's path, and there find another toolkit's or none.
  if (!nvrtc.nvrtcGetLoweredName) toolkit_library("nvrtc-builtins", &(Error){0});
  if (nvrtc.nvrtcGetLoweredName || library_bind(toolkit_library("nvrtc", error), symbols, COUNT_OF(symbols), error))
    nvrtc.nvrtcVersion(&major, &minor);
  return 100 * major + minor;
}

static bool knows_architecture(int capability) {
  int count = 0;
  nvrtc.nvrtcGetNumSupportedArchs(&count);
  int *known = NEW(int, count);
  nvrtc.nvrtcGetSupportedArchs(known);
  while (count > 0 && known[count - 1] != capability) count--;
  free(known);
  return count > 0;
}

static bool identify(CompileTarget target, Bytes *identity, Error *error) {
  int version = load(error);
  if (!version) return false;
  if (target.number && !knows_architecture(target.number))
    return cuda_refuse_architecture(target, "NVRTC", version, error);
  if (!cuda_version_suits(target, "NVRTC", version, error)) return false;
  // NVRTC does not tell its patch level, but the library's size changes with it.
  Arena arena = {0};
  struct stat library = {0};
  stat(library_file(&arena, (void (*)(void))nvrtc.nvrtcVersion), &library);
  arena_free(&arena);
  bytes_printf(identity, "NVRTC %d.%d (%lx)", version / 100, version % 100, (unsigned long)library.st_size);
  return true;
}

static Texts options_for(Compilation *compilation, int version) {
  const Unit *unit = compilation->unit;
  Arena *arena = &compilation->arena;
  Texts includes = toolkit_find(&(Error){0})->includes;
  Texts options = {KEEP(arena, const char *, unit->options.count + includes.count + 16), 0};
  if ((options.of[0] = cuda_architecture_option(compilation))) options.count++;
  options.of[options.count++] = "--ptxas-options=-v";
  // With its cache on, NVRTC starts the driver in every compile process.
  if (version >= 1209) options.of[options.count++] = "--no-cache";
  options.of[options.count++] = keep_text(arena, "-I%s", path_folder(arena, unit->source));
  for (int k = 0; k < unit->options.count; k++) {
    const char *option = unit->options.of[k];
    // As on nvcc's command line, the word after this one is ptxas's.
    if (option_passes_next_on(option) && k + 1 < unit->options.count)
      option = keep_text(arena, "%s=%s", option, unit->options.of[++k]);
    // Copied from an nvcc command line, where it is for the host; device code is always optimised.
    if (!has_prefix(option, "--pre-include=") && !(has_prefix(option, "-O") && strlen(option) == 3))
      options.of[options.count++] = option;
  }
  for (int k = 0; k < includes.count; k++) options.of[options.count++] = keep_text(arena, "-I%s", includes.of[k]);
  return options;
}

static bool read_results(Compilation *batch, int count, nvrtcProgram program, Texts names, Error *error) {
  size_t size = 0;
  const char **linkage_names = KEEP(&batch->arena, const char *, names.count);
  for (int k = 0; k < names.count; k++)
    if (nvrtc.nvrtcGetLoweredName(program, names.of[k], &linkage_names[k]) != NVRTC_SUCCESS)
      return fail(error, ERROR_JOB, "NVRTC gave no name for %s", names.of[k]);
  nvrtc.nvrtcGetCUBINSize(program, &size);
  if (size == 0)
    return fail(error, ERROR_JOB, "NVRTC gave no binary; leave -arch=compute_XX and -dlto out of the options");
  nvrtc.nvrtcGetCUBIN(program, bytes_extend(&batch->image, size));
  cuda_describe(batch, count, linkage_names);
  return true;
}

// ptxas's errors come after a NUL.
static void read_log(nvrtcProgram program, Bytes *log) {
  size_t size = 0;
  log->size = 0;
  if (nvrtc.nvrtcGetProgramLogSize(program, &size) != NVRTC_SUCCESS) return;
  nvrtc.nvrtcGetProgramLog(program, bytes_extend(log, size));
  for (size_t k = 0; k < size; k++)
    if (!log->data[k]) log->data[k] = '\n';
}

// Some of the toolkit's headers come in packages of their own, which PyTorch does not bring.
static void notice_missing_headers(Compilation *compilation, Error *error) {
  static const char *const headers[] = {"crt/",        "nv/target",   "cuda/std/",
                                        "cub/cub.cuh", "cuda_fp16.h", "cuda_runtime.h"};
  const Toolkit *toolkit = toolkit_find(error);
  Arena *arena = &compilation->arena;
  for (int h = 0; h < COUNT_OF(headers); h++) {
    bool is_missing = strstr(bytes_text(&compilation->log), keep_text(arena, "open source file \"%s", headers[h]));
    for (int k = 0; k < toolkit->includes.count; k++)
      is_missing &= access(path_join(arena, toolkit->includes.of[k], headers[h]), F_OK) != 0;
    if (is_missing)
      error_set(error, ERROR_JOB, "%s needs the header %s, which the toolkit in %s lacks; %s",
                compilation->unit->source, headers[h], toolkit->root,
                toolkit->is_wheels ? toolkit_pip_command(arena, toolkit->major) : "docs/install.md lists its packages");
  }
}

static bool run(Compilation *batch, int count, const Bytes *text, Texts names, Texts options, Error *error) {
  nvrtcProgram program = NULL;
  nvrtcResult result = nvrtc.nvrtcCreateProgram(&program, text->data, batch->unit->source, 0, NULL, NULL);
  for (int k = 0; result == NVRTC_SUCCESS && k < names.count; k++)
    result = nvrtc.nvrtcAddNameExpression(program, names.of[k]);
  if (result == NVRTC_SUCCESS) result = nvrtc.nvrtcCompileProgram(program, options.count, options.of);
  read_log(program, &batch->log);
  bool is_the_codes_fault = result == NVRTC_ERROR_COMPILATION || result == NVRTC_ERROR_INVALID_OPTION;
  bool ok = result == NVRTC_SUCCESS
                ? read_results(batch, count, program, names, error)
                : fail(error, is_the_codes_fault ? ERROR_INPUT : ERROR_JOB, "%s", nvrtc.nvrtcGetErrorString(result));
  if (result == NVRTC_ERROR_COMPILATION) notice_missing_headers(batch, error);
  nvrtc.nvrtcDestroyProgram(&program);
  return ok;
}

static bool compile_with(Compilation *batch, int count, Texts options, const char *prelude, const char *const *extra,
                         Error *error) {
  Bytes text = {0};
  const Texts *kernels = NULL;
  bool macros_differ = false;
  for (int k = 1; k < count; k++) macros_differ |= !text_lists_equal(batch[k].unit->defines, batch->unit->defines);
  bytes_printf(&text, "%s", prelude);
  if (macros_differ) {
    kernels = cuda_repeat_source(batch, count, &text);
  } else {
    compilation_add_defines(batch, &text);
    compilation_add_source(batch, &text);
  }
  bytes_printf(&text, "%s", cuda_probe);
  for (; *extra; extra++) options.of[options.count++] = *extra;
  bool ok = run(batch, count, &text, cuda_name_expressions(batch, count, kernels), options, error);
  bytes_free(&text);
  return ok;
}

// Each shortcut gives the same code sooner, but declares less or earlier. Where that may be why it failed,
// the source is compiled again as it is.
static bool compile_quickly(Compilation *batch, int count, int version, Error *error) {
  Texts options = options_for(batch, version);
  const char *prelude = version >= 1208 ? cuda_heavy_includes(batch) : NULL;
  if (prelude) {
    // Processes that shared a folder would read each other's half-written files.
    const char *folder = keep_text(&batch->arena, "%s/pch-%d", batch->scratch, (int)getpid());
    mkdir(batch->scratch, 0700);
    mkdir(folder, 0700);
    const char *extra[] = {"--pch", keep_text(&batch->arena, "--pch-dir=%s", folder), "--pch-messages=false", NULL};
    if (compile_with(batch, count, options, prelude, extra, error)) return true;
  } else if (version >= 1204 && !batch->sources.has_foreign_includes) {
    if (compile_with(batch, count, options, "", (const char *[]){"--minimal", NULL}, error)) return true;
    const char *log = bytes_text(&batch->log);
    if (!strstr(log, "undefined") && !strstr(log, "not declared")) return false;
  }
  return compile_with(batch, count, options, "", (const char *[]){NULL}, error);
}

static bool compile(Compilation *batch, int count, Error *error) {
  // More gain little, and each variant's binary holds them all.
  enum { BATCH = 4 };
  int version = load(error);
  if (!version) return false;
  if (!compile_quickly(batch, count, version, error))
    return cuda_lacks_own_architecture(batch) &&
           cuda_refuse_architecture(cuda_own_target(batch), "NVRTC", version, error);
  return cuda_settle_batching(batch, count, (Batching){BATCH, cuda_can_repeat_source(batch, count)}, error) &&
         cuda_link(batch, error);
}

const Compiler nvrtc_compiler = {identify, compile,
                                 "\nFor a file with host code or system headers, add 'compiler: nvcc' to the spec."};
