// CUDA's textures and tensor maps.
#include <string.h>

#include "backend/cuda/cuda_backend.h"

bool cuda_encode_tensor_map(Device *device, const TensorMap *map, void *value, Error *error) {
  (void)device;
  _Static_assert(sizeof(CUtensorMap) == TENSOR_MAP_BYTES, "recipes have this size");
  CUtensorMap encoded;
  void *address = (void *)(uintptr_t)map->address;  // NOLINT(performance-no-int-to-ptr)
  if (!DRIVER_HAS(cuTensorMapEncodeTiled, error) ||
      !driver_check(driver.cuTensorMapEncodeTiled(
                        &encoded, (CUtensorMapDataType)map->type, map->rank, address, map->shape, map->strides,
                        map->box, map->steps, CU_TENSOR_MAP_INTERLEAVE_NONE, (CUtensorMapSwizzle)map->swizzle,
                        (CUtensorMapL2promotion)map->l2_promotion, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE),
                    "making a tensor map", error))
    return false;
  memcpy(value, &encoded, sizeof encoded);
  return true;
}

static CUarray_format format_of(Type type) {
  static const CUarray_format formats[TYPE_COUNT] = {[TYPE_INT8] = CU_AD_FORMAT_SIGNED_INT8,
                                                     [TYPE_INT16] = CU_AD_FORMAT_SIGNED_INT16,
                                                     [TYPE_INT32] = CU_AD_FORMAT_SIGNED_INT32,
                                                     [TYPE_UINT8] = CU_AD_FORMAT_UNSIGNED_INT8,
                                                     [TYPE_UINT16] = CU_AD_FORMAT_UNSIGNED_INT16,
                                                     [TYPE_UINT32] = CU_AD_FORMAT_UNSIGNED_INT32,
                                                     [TYPE_HALF] = CU_AD_FORMAT_HALF,
                                                     [TYPE_FLOAT] = CU_AD_FORMAT_FLOAT};
  return formats[type];
}

// Sides past its rank are 0, which is how an array's dimensions are told.
static bool describe_array(Texture *texture, CUDA_RESOURCE_DESC *resource, Error *error) {
  const Layout *layout = &texture->layout;
  const CUDA_ARRAY3D_DESCRIPTOR array = {(size_t)layout->shape[0], (size_t)layout->shape[1], (size_t)layout->shape[2],
                                         format_of(texture->type), (unsigned)texture->lanes, 0};
  if (layout->rank == 3 && (layout->pitch_bytes[1] == 0 || layout->pitch_bytes[2] % layout->pitch_bytes[1] != 0))
    return fail(error, ERROR_REFUSED, "its second stride must be a multiple of the first");
  if (!driver_check(driver.cuArray3DCreate((CUarray *)&texture->array, &array), "making an array", error)) return false;
  resource->resType = CU_RESOURCE_TYPE_ARRAY;
  resource->res.array.hArray = texture->array;
  return true;
}

static bool describe_linear(const Device *device, const Texture *texture, CUDA_RESOURCE_DESC *resource, Error *error) {
  const Layout *layout = &texture->layout;
  int start_unit = MAX(driver_attribute(device->info.index, CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT), 1);
  int pitch_unit = MAX(driver_attribute(device->info.index, CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT), 1);
  if (layout->start_bytes % start_unit != 0 || layout->pitch_bytes[1] % pitch_unit != 0)
    return fail(error, ERROR_REFUSED,
                "in linear memory its offset must be a multiple of %d bytes, and its stride of %d", start_unit,
                pitch_unit);
  resource->resType = layout->rank == 1 ? CU_RESOURCE_TYPE_LINEAR : CU_RESOURCE_TYPE_PITCH2D;
  if (layout->rank == 1)
    resource->res.linear =
        (__typeof__(resource->res.linear)){texture->address, format_of(texture->type), (unsigned)texture->lanes,
                                           (size_t)(layout->shape[0] * layout->pitch_bytes[0])};
  else
    resource->res.pitch2D = (__typeof__(resource->res.pitch2D)){
        texture->address,         format_of(texture->type), (unsigned)texture->lanes,
        (size_t)layout->shape[0], (size_t)layout->shape[1], (size_t)layout->pitch_bytes[1]};
  return true;
}

bool cuda_make_texture(Device *device, Texture *texture, Error *error) {
  const Sampling *sampling = &texture->sampling;
  CUDA_RESOURCE_DESC resource;
  memset(&resource, 0, sizeof resource);
  CUDA_TEXTURE_DESC reading = {.filterMode =
                                   sampling->interpolates ? CU_TR_FILTER_MODE_LINEAR : CU_TR_FILTER_MODE_POINT};
  for (int d = 0; d < 3; d++) reading.addressMode[d] = (CUaddress_mode)sampling->address[d];
  if (sampling->has_normalized_coordinates) reading.flags |= CU_TRSF_NORMALIZED_COORDINATES;
  if (!type_is_real(texture->type) && !sampling->reads_normalized) reading.flags |= CU_TRSF_READ_AS_INTEGER;
  CUtexObject handle = 0;
  bool ok = DRIVER_HAS(cuTexObjectCreate, error) &&
            (sampling->in_array ? describe_array(texture, &resource, error)
                                : describe_linear(device, texture, &resource, error)) &&
            driver_check(driver.cuTexObjectCreate(&handle, &resource, &reading, NULL), "making a texture", error);
  texture->handle = handle;
  return ok;
}

bool cuda_refresh_texture(Device *device, const Texture *texture, Error *error) {
  const Layout *layout = &texture->layout;
  if (!texture->array) return true;
  size_t row_bytes = (size_t)(layout->shape[0] * layout->pitch_bytes[0]);
  size_t rows = (size_t)MAX(layout->shape[1], 1);
  const CUDA_MEMCPY3D copy = {
      .srcMemoryType = CU_MEMORYTYPE_DEVICE,
      .srcDevice = texture->address,
      .srcPitch = layout->rank > 1 ? (size_t)layout->pitch_bytes[1] : row_bytes,
      .srcHeight = layout->rank > 2 ? (size_t)(layout->pitch_bytes[2] / layout->pitch_bytes[1]) : rows,
      .dstMemoryType = CU_MEMORYTYPE_ARRAY,
      .dstArray = texture->array,
      .WidthInBytes = row_bytes,
      .Height = rows,
      .Depth = (size_t)MAX(layout->shape[2], 1)};
  return driver_check(driver.cuMemcpy3DAsync(&copy, device->stream), "copying into a texture's array", error);
}

void cuda_release_texture(Device *device, Texture *texture) {
  driver.cuStreamSynchronize(device->stream);
  if (texture->handle) driver.cuTexObjectDestroy(texture->handle);
  if (texture->array) driver.cuArrayDestroy(texture->array);
}
