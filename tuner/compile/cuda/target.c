// Whether a toolkit's version goes with a GPU and its driver, and the way out if not.
#include <stdlib.h>

#include "backend/cuda/toolkit.h"
#include "compile/cuda/cuda_compiler.h"

// The first version with each architecture that CUDA 12.0 lacks, and with the feature set f.
static const struct {
  int capability, version;
} arrivals[] = {{88, 1300}, {100, 1208}, {101, 1208}, {103, 1209}, {110, 1300}, {120, 1208}, {121, 1209}};
enum { FAMILIES_VERSION = 1209, OLDEST_IN_12 = 50, OLDEST_IN_13 = 75 };

const char *cuda_architecture_option(Compilation *compilation) {
  const CompileTarget *target = &compilation->target;
  if (unit_architecture_option(compilation->unit)) return NULL;
  return keep_text(&compilation->arena, "-arch=sm_%d%.1s", target->number, &target->feature_set);
}

CompileTarget cuda_own_target(const Compilation *compilation) {
  const char *option = unit_architecture_option(compilation->unit);
  const char *name = option ? strstr(option, "sm_") : NULL;
  if (!name) return compilation->target;
  char *end = NULL;
  CompileTarget target = {.number = (int)strtol(name + strlen("sm_"), &end, 10)};
  if (*end == 'a' || *end == 'f') target.feature_set = *end;
  return target;
}

bool cuda_lacks_own_architecture(const Compilation *compilation) {
  const char *log = bytes_text(&compilation->log);
  CompileTarget own = cuda_own_target(compilation);
  return own.number >= OLDEST_IN_12 && (!own.feature_set || own.number >= (own.feature_set == 'a' ? 90 : 100)) &&
         (strstr(log, "invalid value for --gpu-architecture") || strstr(log, "Unsupported gpu architecture") ||
          strstr(log, "not defined for option 'gpu-architecture'"));
}

static bool advise(int version, Error *error) {
  Arena arena = {0};
  const char *wanted = version % 100 ? keep_text(&arena, "%d.%d or later", version / 100, version % 100)
                                     : keep_text(&arena, "%d", version / 100);
  error_set(error, ERROR_JOB, "%s point CUDA_HOME at CUDA %s, which '%s' brings to a new Python environment",
            error->text, wanted, toolkit_pip_command(&arena, version / 100));
  arena_free(&arena);
  return false;
}

bool cuda_version_suits(CompileTarget target, const char *compiler, int version, Error *error) {
  int driver = target.driver_version;
  if (target.feature_set == 'f' && version < FAMILIES_VERSION)
    return cuda_refuse_architecture(target, compiler, version, error);
  // A cubin loads on any driver of its major version, or of a later one.
  if (!driver || driver / 100 >= version / 100) return true;
  error_set(error, ERROR_JOB, "%s is of CUDA %d.%d, but the driver is for CUDA %d.%d; update the driver, or", compiler,
            version / 100, version % 100, driver / 100, driver % 100);
  return advise(driver / 100 * 100, error);
}

bool cuda_refuse_architecture(CompileTarget target, const char *compiler, int version, Error *error) {
  int needed = target.number >= OLDEST_IN_12 && target.number < OLDEST_IN_13 && version >= 1300 ? 1200 : 0;
  for (int k = 0; k < COUNT_OF(arrivals); k++)
    if (arrivals[k].capability == target.number) {
      int first = MAX(arrivals[k].version, target.feature_set == 'f' ? FAMILIES_VERSION : 0);
      needed = first > version ? first : 0;
    }
  error_set(error, ERROR_JOB, "%s of CUDA %d.%d cannot compile for sm_%d%.1s;", compiler, version / 100, version % 100,
            target.number, &target.feature_set);
  if (needed) return advise(needed, error);
  return fail(error, ERROR_JOB, "%s %s", error->text,
              target.number < OLDEST_IN_12 ? "no toolkit that tuner works with can, so use OpenCL on such a GPU"
                                           : "point CUDA_HOME at a toolkit that knows it, most likely a newer one");
}
