// The types that a source need not define.
#include <ctype.h>
#include <stdlib.h>

#include "base/file.h"
#include "compile/binary.h"
#include "starter/shapes.h"

// Each is spelled in a spec as it is here; a space within one is written as -.
static const struct {
  const char *names;
  int bytes;
  bool is_real;
} numbers[] = {
    {" bool char unsigned-char uchar int8_t uint8_t int8 uint8 ", 1, false},
    {" short unsigned-short ushort int16_t uint16_t int16 uint16 ", 2, false},
    {" int unsigned uint int32_t uint32_t int32 uint32 ", 4, false},
    {" long unsigned-long long-long unsigned-long-long ulong longlong ulonglong size_t ptrdiff_t int64_t uint64_t "
     "int64 ",
     8, false},
    {" __nv_fp8_e4m3 __nv_fp8_e5m2 ", 1, true},
    {" half __half __nv_bfloat16 nv_bfloat16 ", 2, true},
    {" float ", 4, true},
    {" double ", 8, true},
};

static const struct {
  const char *names, *meaning;
} synonyms[] = {
    {" cuComplex cuFloatComplex cufftComplex ", "float2"},
    {" cuDoubleComplex cufftDoubleComplex ", "double2"},
    {" cufftReal ", "float"},
    {" cufftDoubleReal ", "double"},
    {" dim3 ", "uint3"},
    {" ssize_t intptr_t clock_t ", "int64_t"},
    {" uintptr_t CUdeviceptr ", "uint64_t"},
    {" __nv_fp8_storage_t ", "uint8_t"},
};

static Shape *new_shape(Arena *arena, Shape shape) { return memcpy(KEEP(arena, Shape, 1), &shape, sizeof shape); }

const Shape *shape_array(Arena *arena, const Shape *element, int64_t count) {
  if (element->kind == SHAPE_ARRAY) return shape_array(arena, element->element, element->count * count);
  return new_shape(arena, (Shape){.kind = SHAPE_ARRAY,
                                  .name = element->name,
                                  .bytes = count * element->bytes,
                                  .alignment = element->alignment,
                                  .element = element,
                                  .count = count});
}

static Shape *number_named(Arena *arena, const char *name) {
  char *key = keep_text(arena, "%s", name);
  for (char *space = key; (space = strchr(space, ' '));) *space = '-';
  for (int k = 0; k < COUNT_OF(numbers); k++)
    if (is_among(key, numbers[k].names))
      return new_shape(arena, (Shape){.kind = SHAPE_NUMBER,
                                      .name = name,
                                      .bytes = numbers[k].bytes,
                                      .alignment = numbers[k].bytes,
                                      .is_real = numbers[k].is_real});
  return NULL;
}

// A spec has names for those of up to four lanes. OpenCL's wider ones are arrays to it.
static const Shape *vector_named(Arena *arena, const BackendTraits *traits, const char *name) {
  static const char *const widths[] = {"2", "3", "4", "8", "16"};
  for (int k = 0; k < (traits->pads_three_vectors ? COUNT_OF(widths) : 3); k++) {
    int stem = (int)strlen(name) - (int)strlen(widths[k]);
    Shape *shape = has_suffix(name, widths[k]) ? number_named(arena, keep_text(arena, "%.*s", stem, name)) : NULL;
    if (!shape) continue;
    int64_t lanes = strtol(widths[k], NULL, 10);
    if (lanes > 4) {
      Shape wide = *shape_array(arena, shape, lanes);
      wide.is_vector = true;
      return new_shape(arena, wide);
    }
    shape->name = name;
    shape->is_vector = true;
    shape->bytes *= lanes == 3 && traits->pads_three_vectors ? 4 : lanes;
    if (traits->pads_three_vectors || lanes != 3)
      shape->alignment = traits->pads_three_vectors ? shape->bytes : MIN(shape->bytes, 16);
    return shape;
  }
  return NULL;
}

const Shape *shape_of_builtin(Arena *arena, const BackendTraits *traits, const char *name) {
  enum { TENSOR_MAP_BYTES = 128 };
  if (is_among(name, " cudaTextureObject_t CUtexObject "))
    return new_shape(arena, (Shape){.kind = SHAPE_TEXTURE, .name = name, .bytes = 8, .alignment = 8});
  if (is_among(name, " CUtensorMap "))
    return new_shape(arena, (Shape){.kind = SHAPE_TENSOR_MAP, .name = name, .bytes = TENSOR_MAP_BYTES, .alignment = 8});
  if (is_among(name, " cudaSurfaceObject_t sampler_t ") ||
      (has_prefix(name, "image") && isdigit((unsigned char)name[strlen("image")])))
    return new_shape(arena, (Shape){.kind = SHAPE_UNSUPPORTED, .name = name, .bytes = 8, .alignment = 8});
  for (int k = 0; k < COUNT_OF(synonyms); k++)
    if (is_among(name, synonyms[k].names)) name = synonyms[k].meaning;
  const Shape *vector = vector_named(arena, traits, name);
  return vector ? vector : number_named(arena, name);
}

static const Shape *number_of(Arena *arena, bool is_real, int bytes) {
  static const char *const integers[] = {"uint8", "int16", "int", "int64"};
  static const char *const reals[] = {"uint8", "half", "float", "double"};
  return number_named(arena, (is_real ? reals : integers)[MIN(__builtin_ctz((unsigned)bytes), 3)]);
}

const Shape *shape_as_compiled(Arena *arena, const BackendTraits *traits, const Shape *guess, int code) {
  int bytes = code % PARAMETER_CLASS;
  int class = code % PARAMETER_POINTER / PARAMETER_CLASS;
  const Shape *number = bytes && (class == PARAMETER_INTEGER || class == PARAMETER_REAL)
                            ? number_of(arena, class == PARAMETER_REAL, bytes)
                            : NULL;
  const Shape *ours = guess->kind == SHAPE_POINTER ? guess->element : guess;
  bool agrees = !number || (ours->bytes == bytes && ours->is_real == number->is_real);
  if (code >= PARAMETER_POINTER) {
    if (guess->kind == SHAPE_POINTER && agrees) return guess;
    const Shape *element = number ? number : new_shape(arena, (Shape){.name = guess->name});
    return new_shape(arena, (Shape){.kind = SHAPE_POINTER,
                                    .element = element,
                                    .is_const = guess->is_const,
                                    .is_local = traits->has_local_arguments && code >= PARAMETER_LOCAL});
  }
  if (guess->kind != SHAPE_POINTER && agrees && (!bytes || guess->bytes == bytes)) return guess;
  return number ? number : new_shape(arena, (Shape){.name = guess->name, .bytes = bytes});
}
