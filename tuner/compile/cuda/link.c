// Relocatable code to a binary that loads, with nvJitLink, which needs no GPU.
#include "backend/cuda/toolkit.h"
#include "base/file.h"
#include "base/library.h"
#include "compile/cuda/cuda_compiler.h"

// Its header comes in a package of its own, so the little that is needed is declared here.
enum { INPUT_CUBIN = 1, INPUT_LIBRARY = 6 };
int nvJitLinkCreate(void **linker, uint32_t option_count, const char **options);
int nvJitLinkDestroy(void **linker);
int nvJitLinkAddData(void *linker, int type, const void *data, size_t size, const char *name);
int nvJitLinkAddFile(void *linker, int type, const char *path);
int nvJitLinkComplete(void *linker);
int nvJitLinkGetLinkedCubinSize(void *linker, size_t *size);
int nvJitLinkGetLinkedCubin(void *linker, void *cubin);
int nvJitLinkGetErrorLogSize(void *linker, size_t *size);
int nvJitLinkGetErrorLog(void *linker, char *log);

// clang-format off
#define LINKER_FUNCTIONS(X) \
  X(nvJitLinkCreate) X(nvJitLinkDestroy) X(nvJitLinkAddData) X(nvJitLinkAddFile) X(nvJitLinkComplete) \
  X(nvJitLinkGetLinkedCubinSize) X(nvJitLinkGetLinkedCubin) X(nvJitLinkGetErrorLogSize) X(nvJitLinkGetErrorLog)
// clang-format on

static struct { LINKER_FUNCTIONS(LIBRARY_FIELD) } jit;

static bool is_relocatable(const Unit *unit) {
  static const char *const spellings[] = {"-rdc=true", "--relocatable-device-code=true", "-dc", "--device-c"};
  for (int k = 0; k < unit->options.count; k++)
    if (index_of_name(unit->options.of[k], spellings, COUNT_OF(spellings)) >= 0) return true;
  return false;
}

static bool run_linker(Compilation *compilation, void *linker, const char *runtime, Error *error) {
  Bytes *image = &compilation->image;
  size_t size = 0;
  if (jit.nvJitLinkAddData(linker, INPUT_CUBIN, image->data, image->size, basename(compilation->unit->source)) == 0 &&
      jit.nvJitLinkAddFile(linker, INPUT_LIBRARY, runtime) == 0 && jit.nvJitLinkComplete(linker) == 0 &&
      jit.nvJitLinkGetLinkedCubinSize(linker, &size) == 0) {
    image->size = 0;
    return jit.nvJitLinkGetLinkedCubin(linker, bytes_extend(image, size)) == 0 ||
           fail(error, ERROR_JOB, "the linker gave no binary");
  }
  jit.nvJitLinkGetErrorLogSize(linker, &size);
  char *log = KEEP(&compilation->arena, char, size + 1);
  jit.nvJitLinkGetErrorLog(linker, log);
  compilation->log.size = 0;
  bytes_printf(&compilation->log, "%.*s\nA spec has one source, so #include the files that define what it calls.",
               (int)strcspn(log, "\n"), log);
  return fail(error, ERROR_INPUT, "linking failed");
}

bool cuda_link(Compilation *compilation, Error *error) {
#define SYMBOL(name) LIBRARY_SYMBOL(jit, name)
  static const LibrarySymbol symbols[] = {LINKER_FUNCTIONS(SYMBOL)};
  if (!is_relocatable(compilation->unit)) return true;
  const char *runtime = toolkit_file("libcudadevrt.a", error);
  if (!runtime || !library_bind(toolkit_library("nvJitLink", error), symbols, COUNT_OF(symbols), error))
    return fail(error, error->kind, "-rdc=true needs nvJitLink 12.3 or later and the device runtime: %s", error->text);
  void *linker = NULL;
  CompileTarget target = cuda_own_target(compilation);
  const char *option = keep_text(&compilation->arena, "-arch=sm_%d%.1s", target.number, &target.feature_set);
  bool ok = (jit.nvJitLinkCreate(&linker, 1, &option) == 0 || fail(error, ERROR_JOB, "nvJitLink refuses %s", option)) &&
            run_linker(compilation, linker, runtime, error);
  jit.nvJitLinkDestroy(&linker);
  return ok;
}
