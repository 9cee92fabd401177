// A compiled unit: the image that a driver loads, and what the compiler said of it.
#ifndef COMPILE_BINARY_H
#define COMPILE_BINARY_H

#include "recipe/recipe.h"
#include "spec/unit.h"

// A kernel's parameter is one number: its kind, what it points to, and its or its pointee's size.
typedef enum { PARAMETER_OTHER, PARAMETER_INTEGER, PARAMETER_REAL, PARAMETER_STRUCT, PARAMETER_OPAQUE } ParameterClass;
enum { PARAMETER_CLASS = 100000, PARAMETER_POINTER = 1000000, PARAMETER_LOCAL = 2000000 };

// What binaries are made for.
typedef struct {
  int number;        // CUDA's compute capability, or OpenCL's device
  char feature_set;  // as in DeviceInfo, like the next
  int driver_version;
} CompileTarget;

enum { MAX_BATCH = 8 };

// How many variants of a source one run of its compiler can take, which spares parsing and starting up for each.
typedef struct {
  int most;                // under 2: one at a time
  bool macros_may_differ;  // else only their kernels' template arguments do
} Batching;

typedef struct {
  const char *function;
  int64_t spill_bytes;  // negative: not known
  int *parameters;      // NULL: not known
  int parameter_count;
} CompiledKernel;

typedef struct {
  Hash key;
  const char *image;  // aligned, as drivers read it as an ELF file in place
  size_t image_bytes;
  CompiledKernel *kernels;  // in the unit's order
  int kernel_count;
  Texts symbols, linkage_names;  // the spec's names, and the binary's for them
  int64_t compile_ns;
} Compiled;

Follow compiled_follow;
// Its kernels and symbols under the unit's own names, with nothing more known, and the image if that is ready.
Compiled compiled_as_named(Arena *arena, const Unit *unit, Hash key);
// The option by which it chooses its architecture itself, as -arch=sm_90a; or NULL.
const char *unit_architecture_option(const Unit *unit);
// NULL if it has no such symbol.
const char *compiled_symbol(const Compiled *compiled, const char *name);

// Whether the step's arguments are what the kernel takes, in number, kind and size. Sets `culprit` if one of
// the recipe's arguments is at fault. `untyped` has a bit for each of which only the size is known.
bool signature_check(const Recipe *recipe, uint64_t untyped, const Step *step, const char *name,
                     const CompiledKernel *kernel, int *culprit, Error *error);

// The cache on disk is owner-only, and a file that fails its checksum is not there.
bool cache_read(const Hash *key, Arena *arena, Compiled *compiled);
void cache_write(const Compiled *compiled);

#endif
