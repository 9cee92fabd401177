// A compiled unit: what the compiler said of it as JSON, a NUL, and the image that a driver loads.
//
// The JSON has `kernels`, each with its `function` name, `spill_bytes` and `parameters`; `symbols`, from
// the spec's names to the binary's; and `compile_ns`.
#ifndef COMPILE_BINARY_H
#define COMPILE_BINARY_H

#include "base/error.h"
#include "base/hash.h"
#include "base/json.h"
#include "recipe/recipe.h"

// A kernel's parameter is one number: its kind, what it points to, and its or its pointee's size.
typedef enum { PARAMETER_OTHER, PARAMETER_INTEGER, PARAMETER_REAL, PARAMETER_STRUCT, PARAMETER_OPAQUE } ParameterClass;
enum { PARAMETER_CLASS = 100000, PARAMETER_POINTER = 1000000, PARAMETER_LOCAL = 2000000 };

void binary_assemble(const json_t *about, const void *image, size_t size, Bytes *binary);
json_t *binary_about(const char *binary);
const char *binary_image(const char *binary, size_t size, size_t *image_size);

// Whether the step's arguments are what the kernel takes, in number, kind and size. Sets `culprit` if one of
// the recipe's arguments is at fault.
bool signature_check(const Recipe *recipe, const Step *step, const char *kernel, const json_t *parameters, int *culprit,
                     Error *error);

// The cache on disk is owner-only, and a file that fails its checksum is not there.
bool cache_read(const Hash *key, Bytes *binary);
void cache_write(const Hash *key, const Bytes *binary);

#endif
