// The stand-in driver's tensor maps, arrays and textures, of floats and of bytes that are read as floats.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "client/driver.h"
#include "standin/programs/standin.h"

// libtuner declares these for itself, and only here is the toolkit's header at hand too.
_Static_assert(sizeof(DriverAttribute) == sizeof(CUlaunchAttribute) &&
                   offsetof(DriverAttribute, value) == offsetof(CUlaunchAttribute, value),
               "an attribute");
_Static_assert(sizeof(DriverLaunch) == sizeof(CUlaunchConfig) &&
                   offsetof(DriverLaunch, stream) == offsetof(CUlaunchConfig, hStream) &&
                   offsetof(DriverLaunch, attribute_count) == offsetof(CUlaunchConfig, numAttrs),
               "a launch");

CUresult cuTensorMapEncodeTiled(CUtensorMap *map, CUtensorMapDataType type, cuuint32_t rank, void *address,
                                const cuuint64_t *shape, const cuuint64_t *strides, const cuuint32_t *box,
                                const cuuint32_t *steps, CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
                                CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill) {
  (void)swizzle, (void)promotion;
  ENTER_CONTEXT();
  if ((uintptr_t)map % 64 || type != CU_TENSOR_MAP_DATA_TYPE_FLOAT32 || rank != 2 || (uintptr_t)address % 16 ||
      strides[0] % 16 || steps[0] != 1 || steps[1] != 1 || interleave || fill)
    return CUDA_ERROR_INVALID_VALUE;
  memcpy(map, &(HostTensorMap){address, {shape[0], shape[1]}, strides[0], {box[0], box[1]}}, sizeof(HostTensorMap));
  return CUDA_SUCCESS;
}

struct CUarray_st {
  HostTexture texture;
  char data[];
};

// With no data yet. Its first pitch is 0 for a format that it does not have.
static HostTexture dense_texture(CUarray_format format, unsigned channels, size_t width, size_t height, size_t depth) {
  size_t element = channels != 1                  ? 0
                   : format == CU_AD_FORMAT_FLOAT ? sizeof(float)
                                                  : format == CU_AD_FORMAT_UNSIGNED_INT8;
  return (HostTexture){.sides = {width, MAX(height, 1), MAX(depth, 1)},
                       .pitches = {element, element * width, element * width * MAX(height, 1)}};
}

CUresult cuArray3DCreate(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *shape) {
  ENTER_CONTEXT();
  HostTexture texture = dense_texture(shape->Format, shape->NumChannels, shape->Width, shape->Height, shape->Depth);
  if (!texture.pitches[1] || (shape->Depth && !shape->Height)) return CUDA_ERROR_INVALID_VALUE;
  *array = allocate(1, sizeof **array + texture.pitches[2] * texture.sides[2]);
  texture.data = (*array)->data;
  texture.is_array = true;
  (*array)->texture = texture;
  return CUDA_SUCCESS;
}

CUresult cuArrayDestroy(CUarray array) {
  free(array);
  return CUDA_SUCCESS;
}

static const char *source_of(const CUDA_MEMCPY3D *copy) {
  size_t last_row = (copy->Depth - 1) * copy->srcHeight + copy->Height - 1;
  return memory_on_host(copy->srcDevice, last_row * copy->srcPitch + copy->WidthInBytes);
}

static bool run_copy(void *data) {
  const CUDA_MEMCPY3D *copy = data;
  for (size_t z = 0; z < copy->Depth; z++)
    for (size_t y = 0; y < copy->Height; y++)
      memcpy(copy->dstArray->data + (z * copy->Height + y) * copy->WidthInBytes,
             source_of(copy) + (z * copy->srcHeight + y) * copy->srcPitch, copy->WidthInBytes);
  return true;
}

// Only from device memory into a whole array.
CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *copy, CUstream stream) {
  ENTER_CONTEXT();
  if (copy->srcMemoryType != CU_MEMORYTYPE_DEVICE || copy->dstMemoryType != CU_MEMORYTYPE_ARRAY)
    return CUDA_ERROR_INVALID_VALUE;
  const HostTexture *to = &copy->dstArray->texture;
  if (copy->WidthInBytes != to->pitches[1] || copy->Height != to->sides[1] || copy->Depth != to->sides[2] ||
      copy->srcPitch < copy->WidthInBytes || copy->srcHeight < copy->Height || !source_of(copy))
    return CUDA_ERROR_INVALID_VALUE;
  stream_queue(stream, run_copy, memcpy(NEW(CUDA_MEMCPY3D, 1), copy, sizeof *copy));
  return CUDA_SUCCESS;
}

// Without data where the memory will not do.
static HostTexture texture_over(const CUDA_RESOURCE_DESC *resource) {
  if (resource->resType == CU_RESOURCE_TYPE_ARRAY) return resource->res.array.hArray->texture;
  HostTexture texture = dense_texture(resource->res.pitch2D.format, resource->res.pitch2D.numChannels,
                                      resource->res.pitch2D.width, resource->res.pitch2D.height, 1);
  texture.pitches[1] = resource->res.pitch2D.pitchInBytes;
  if (resource->resType == CU_RESOURCE_TYPE_LINEAR)
    texture = dense_texture(resource->res.linear.format, resource->res.linear.numChannels,
                            resource->res.linear.sizeInBytes / sizeof(float), 1, 1);
  CUdeviceptr address = resource->res.linear.devPtr;
  if (texture.pitches[0] == sizeof(float) && address % (CUdeviceptr)DEVICE(TEXTURE_ALIGNMENT) == 0)
    texture.data =
        memory_on_host(address, (texture.sides[1] - 1) * texture.pitches[1] + texture.sides[0] * sizeof(float));
  return texture;
}

static CUresult make_texture(CUtexObject *handle, const CUDA_RESOURCE_DESC *resource, const CUDA_TEXTURE_DESC *reading,
                             const CUDA_RESOURCE_VIEW_DESC *view) {
  HostTexture texture = texture_over(resource);
  if (view || resource->flags || !texture.data || (reading->flags & CU_TRSF_READ_AS_INTEGER))
    return CUDA_ERROR_INVALID_VALUE;
  for (int d = 0; d < 3; d++) texture.address_modes[d] = (int)reading->addressMode[d];
  texture.interpolates = reading->filterMode == CU_TR_FILTER_MODE_LINEAR;
  texture.has_normalized_coordinates = (reading->flags & CU_TRSF_NORMALIZED_COORDINATES) != 0;
  *handle = (uintptr_t)memcpy(NEW(HostTexture, 1), &texture, sizeof texture);
  return CUDA_SUCCESS;
}

CUresult cuTexObjectCreate(CUtexObject *handle, const CUDA_RESOURCE_DESC *resource, const CUDA_TEXTURE_DESC *reading,
                           const CUDA_RESOURCE_VIEW_DESC *view) {
  TRACE(cuTexObjectCreate, make_texture(handle, resource, reading, view), handle, resource, reading, view);
}

// Even after a fault, or it would be a leak.
CUresult cuTexObjectDestroy(CUtexObject handle) {
  const cuTexObjectDestroy_params params = {handle};
  Call call = call_begin(CUPTI_DRIVER_TRACE_CBID_cuTexObjectDestroy, &params, NULL);
  free((void *)(uintptr_t)handle);  // NOLINT(performance-no-int-to-ptr)
  return call_end(&call, CUDA_SUCCESS);
}
