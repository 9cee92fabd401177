// What only some kernels need of the driver: limits, clusters and tensor maps.
#include <string.h>

#include "client/launch.h"
#include "recipe/layout.h"

static const char too_old[] = "the driver is too old for it";

// They hold for the whole context, and the heap's cannot change once it is in use, so only the program may set them.
COLD const char *limits_check(const ClientDriver *driver, const Recipe *recipe) {
  for (ContextLimit k = 0; k < CONTEXT_LIMIT_COUNT; k++) {
    size_t bytes = 0;
    if (!recipe->limits[k]) continue;
    if (!driver->cuCtxGetLimit) return too_old;
    if (driver->cuCtxGetLimit(&bytes, k == CONTEXT_STACK ? DRIVER_LIMIT_STACK : DRIVER_LIMIT_HEAP) == 0 &&
        bytes >= (size_t)recipe->limits[k])
      continue;
    return "the context's stack or heap is below the spec's limits; raise it with cudaDeviceSetLimit";
  }
  return NULL;
}

COLD const char *cluster_prepare(const ClientDriver *driver, void *function, const Geometry *geometry) {
  if (!driver->cuLaunchKernelEx) return too_old;
  if (geometry_cluster_blocks(geometry) <= PORTABLE_CLUSTER ||
      driver->cuFuncSetAttribute(function, DRIVER_ALLOW_LARGE_CLUSTERS, 1) == 0)
    return NULL;
  return "the device allows no cluster this large";
}

COLD int cluster_launch(const ClientDriver *driver, void *function, const Geometry *geometry, bool is_cooperative,
                        void *stream, void **args) {
  const uint8_t *cluster = geometry->cluster;
  const DriverAttribute attributes[] = {{DRIVER_ATTRIBUTE_CLUSTER, {cluster[0], cluster[1], cluster[2]}},
                                        {DRIVER_ATTRIBUTE_COOPERATIVE, {1}}};
  DriverLaunch launch = {.shared_bytes = geometry->shared_bytes,
                         .stream = stream,
                         .attributes = attributes,
                         .attribute_count = is_cooperative ? 2 : 1};
  memcpy(launch.grid, geometry->grid, sizeof launch.grid);
  memcpy(launch.block, geometry->block, sizeof launch.block);
  return driver->cuLaunchKernelEx(&launch, function, args, NULL);
}

COLD const char *tensor_maps_make(const ClientDriver *driver, const Recipe *recipe, const Step *step, const Env *env,
                                  const Arguments *arguments, const uint8_t *buffer_of, Packed *packed) {
  for (int k = 0; k < step->arg_count; k++) {
    int index = step->args[k].arg;
    if (index < 0 || recipe->args[index].kind != ARG_TENSOR_MAP || arguments->given[index]) continue;
    if (!driver->cuTensorMapEncodeTiled) return too_old;
    const Arg *arg = &recipe->args[index];
    _Alignas(TENSOR_MAP_BYTES) uint8_t encoded[TENSOR_MAP_BYTES];
    TensorMap map;
    Refusal refusal;
    if (!tensor_map_describe(recipe, arg, env, arguments->pointers[buffer_of[arg->buffer]], &map, &refusal) ||
        driver->cuTensorMapEncodeTiled(encoded, map.type, map.rank, map.address, map.shape, map.strides, map.box,
                                       map.steps, 0, map.swizzle, map.l2_promotion, 0) != 0)
      return "the driver refuses a tensor map; its buffer must be aligned to 16 bytes";
    if (packed) memcpy(packed->value[k], encoded, sizeof encoded);
  }
  return NULL;
}
