// The stand-in driver's launches, and the limits that they run under.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

void (*standin_on_kernel)(const KernelRun *run);
_Atomic bool standin_serializes;

struct KernelLaunch {
  CUfunction function;
  unsigned cluster_blocks;
  bool is_cooperative, runs_alone;
  KernelRun run;
  _Alignas(16) char values[4096 + 16 * HOST_MAX_ARGS];
};

static struct {
  size_t stack_bytes, heap_bytes;
  bool is_heap_fixed;
} limits = {1 << 10, 8 << 20, false};

void limits_fix_heap(void) { limits.is_heap_fixed = true; }

CUresult cuCtxSetLimit(CUlimit limit, size_t bytes) {
  ENTER_CONTEXT();
  if (bytes > memory_total_bytes()) return CUDA_ERROR_OUT_OF_MEMORY;
  if (limit != CU_LIMIT_STACK_SIZE && (limit != CU_LIMIT_MALLOC_HEAP_SIZE || limits.is_heap_fixed))
    return CUDA_ERROR_INVALID_VALUE;
  *(limit == CU_LIMIT_STACK_SIZE ? &limits.stack_bytes : &limits.heap_bytes) = bytes;
  return CUDA_SUCCESS;
}

CUresult cuCtxGetLimit(size_t *bytes, CUlimit limit) {
  ENTER_CONTEXT();
  if (limit != CU_LIMIT_STACK_SIZE && limit != CU_LIMIT_MALLOC_HEAP_SIZE) return CUDA_ERROR_INVALID_VALUE;
  *bytes = limit == CU_LIMIT_STACK_SIZE ? limits.stack_bytes : limits.heap_bytes;
  return CUDA_SUCCESS;
}

static uint64_t volume(HostIndex size) { return (uint64_t)size.x * size.y * size.z; }

static void find_args(KernelLaunch *launch, void **args) {
  const HostEntry *entry = launch->function->entry;
  char *value = launch->values;
  for (int k = 0; k < entry->arg_count; value += roundup(entry->arg_bytes[k], 16UL), k++) args[k] = value;
}

static bool run_launch(void *data) {
  static const CUresult results[] = {[HOST_ILLEGAL_ADDRESS] = CUDA_ERROR_ILLEGAL_ADDRESS,
                                     [HOST_MISALIGNED] = CUDA_ERROR_MISALIGNED_ADDRESS,
                                     [HOST_TRAP] = CUDA_ERROR_LAUNCH_FAILED,
                                     [HOST_ILLEGAL_INSTRUCTION] = CUDA_ERROR_ILLEGAL_INSTRUCTION};
  static const KernelLaunch *waiting_alone;
  KernelLaunch *launch = data;
  // Where a GPU would hang.
  if (waiting_alone && waiting_alone != launch) {
    context_spoil(CUDA_ERROR_LAUNCH_TIMEOUT);
    return true;
  }
  KernelRun *run = &launch->run;
  const HostModule *module = launch->function->module;
  void *args[HOST_MAX_ARGS];
  find_args(launch, args);
  module->state->cluster_blocks = launch->cluster_blocks;
  module->state->is_cooperative = launch->is_cooperative;
  module->state->stack_bytes = limits.stack_bytes;
  module->state->heap_bytes = limits.heap_bytes;
  const VariantFacts *variant = launch->function->variant;
  HostFault fault = variant
                        ? variant_launch(launch->function, run->shared_bytes, args)
                        : host_launch(module, launch->function->entry, run->grid, run->block, run->shared_bytes, args);
  waiting_alone = fault == HOST_WAITING && launch->runs_alone ? launch : NULL;
  if (fault == HOST_WAITING) return false;
  if (fault) {
    context_spoil((CUresult)setting_number("fault", results[fault]));
    return true;
  }
  uint64_t ns = module->state->claimed_ns ? (uint64_t)module->state->claimed_ns : 1000 + 100 * volume(run->grid);
  if (variant) ns = variant_time_ns(variant, ns);
  run->start_ns = stream_spend(ns);
  run->end_ns = run->start_ns + ns;
  if (standin_on_kernel) standin_on_kernel(run);
  return true;
}

void launch_again(const KernelLaunch *launch, CUstream stream, uint32_t correlation, uint32_t graph) {
  KernelLaunch *copy = memcpy(NEW(KernelLaunch, 1), launch, sizeof *launch);
  copy->run.correlation = correlation;
  copy->run.graph = graph;
  stream_queue(stream, run_launch, copy);
}

static const CUlaunchAttributeValue *attribute_of(const CUlaunchConfig *config, CUlaunchAttributeID id) {
  for (unsigned k = 0; k < config->numAttrs; k++)
    if (config->attrs[k].id == id) return &config->attrs[k].value;
  return NULL;
}

// 0 for a cluster that the kernel may not have, or that does not divide the grid.
static unsigned cluster_blocks_of(const CUlaunchConfig *config, CUfunction function) {
  const CUlaunchAttributeValue *value = attribute_of(config, CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
  if (!value) return 1;
  unsigned blocks = value->clusterDim.x * value->clusterDim.y * value->clusterDim.z;
  bool is_allowed =
      blocks > 0 && blocks <= (function->allows_large_clusters ? setting_number("largest_cluster", 16) : 8);
  return is_allowed && config->gridDimX % value->clusterDim.x == 0 && config->gridDimY % value->clusterDim.y == 0 &&
                 config->gridDimZ % value->clusterDim.z == 0
             ? blocks
             : 0;
}

// False unless they are given in exactly one of the two ways.
static bool copy_args(KernelLaunch *launch, void **args, void **extra) {
  const size_t count = (size_t)launch->function->entry->arg_count;
  const char *packed = NULL;
  void *places[HOST_MAX_ARGS] = {0};
  for (; extra && (uintptr_t)extra[0] != CU_LAUNCH_PARAM_END_AS_INT; extra += 2)
    if ((uintptr_t)extra[0] == CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT) packed = extra[1];
  if (!args == !packed) return count == 0;
  find_args(launch, places);
  for (size_t k = 0; k < count && places[k]; k++)
    memcpy(places[k], args ? args[k] : packed + function_arg_offset(launch->function, k),
           launch->function->entry->arg_bytes[k]);
  return true;
}

static CUresult queue_launch(const Call *call, const CUlaunchConfig *config, CUfunction function, void **args,
                             void **extra) {
  CUresult result = function_resolve(&function);
  if (result) return result;
  if (function->context != context_current()) return CUDA_ERROR_INVALID_HANDLE;
  const HostIndex grid = {config->gridDimX, config->gridDimY, config->gridDimZ};
  const HostIndex block = {config->blockDimX, config->blockDimY, config->blockDimZ};
  const CUlaunchAttributeValue *cooperation = attribute_of(config, CU_LAUNCH_ATTRIBUTE_COOPERATIVE);
  const bool is_cooperative = cooperation && cooperation->cooperative;
  const unsigned cluster_blocks = cluster_blocks_of(config, function);
  if (!cluster_blocks) return CUDA_ERROR_INVALID_CLUSTER_SIZE;
  if (!volume(grid) || !volume(block) || volume(block) > (uint64_t)DEVICE(MAX_THREADS_PER_BLOCK) ||
      config->sharedMemBytes > (unsigned)function->allowed_shared_bytes)
    return CUDA_ERROR_INVALID_VALUE;
  int threads = (int)volume(block);
  int resident = function_resident_blocks(function, threads, config->sharedMemBytes);
  if (!resident) return CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES;
  if (is_cooperative && volume(grid) > (uint64_t)resident * (uint64_t)DEVICE(MULTIPROCESSOR_COUNT))
    return CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE;
  KernelLaunch *launch = NEW(KernelLaunch, 1);
  *launch = (KernelLaunch){
      function, cluster_blocks, is_cooperative, standin_serializes,
      .run = {function->name, grid, block, config->sharedMemBytes, function->resources,
              .correlation = call->data.correlationId, .context = call->data.contextUid,
              .occupancy = (double)(resident * roundup(threads, 32)) / DEVICE(MAX_THREADS_PER_MULTIPROCESSOR)}};
  void *values[HOST_MAX_ARGS];
  find_args(launch, values);
  if (!copy_args(launch, args, extra) || (function->variant && !variant_fits(function, grid, block, values))) {
    free(launch);
    return CUDA_ERROR_INVALID_VALUE;
  }
  log_launch(function, config, values);
  if (!graph_take(config->hStream, launch)) stream_queue(config->hStream, run_launch, launch);
  return CUDA_SUCCESS;
}

#define SIDES gx, gy, gz, bx, by, bz, shared_bytes

CUresult cuLaunchKernel(CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                        unsigned bz, unsigned shared_bytes, CUstream stream, void **args, void **extra) {
  const CUlaunchConfig config = {SIDES, stream, NULL, 0};
  TRACE_LAUNCH(cuLaunchKernel, function->name, queue_launch(&call, &config, function, args, extra), function, SIDES,
               stream, args, extra);
}

CUresult cuLaunchKernel_ptsz(CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                             unsigned bz, unsigned shared_bytes, CUstream stream, void **args, void **extra) {
  const CUlaunchConfig config = {SIDES, stream ? stream : CU_STREAM_PER_THREAD, NULL, 0};
  TRACE_LAUNCH(cuLaunchKernel_ptsz, function->name, queue_launch(&call, &config, function, args, extra), function,
               SIDES, stream, args, extra);
}

CUresult cuLaunchCooperativeKernel(CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                                   unsigned bz, unsigned shared_bytes, CUstream stream, void **args) {
  CUlaunchAttribute cooperation = {.id = CU_LAUNCH_ATTRIBUTE_COOPERATIVE, .value.cooperative = 1};
  const CUlaunchConfig config = {SIDES, stream, &cooperation, 1};
  TRACE_LAUNCH(cuLaunchCooperativeKernel, function->name, queue_launch(&call, &config, function, args, NULL), function,
               SIDES, stream, args);
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction function, void **args, void **extra) {
  TRACE_LAUNCH(cuLaunchKernelEx, function->name, queue_launch(&call, config, function, args, extra), config, function,
               args, extra);
}

CUresult cuLaunchKernelEx_ptsz(const CUlaunchConfig *config, CUfunction function, void **args, void **extra) {
  CUlaunchConfig own = *config;
  if (!own.hStream) own.hStream = CU_STREAM_PER_THREAD;
  TRACE_LAUNCH(cuLaunchKernelEx_ptsz, function->name, queue_launch(&call, &own, function, args, extra), config,
               function, args, extra);
}

// A cluster lies within one SM here.
CUresult cuOccupancyMaxActiveClusters(int *clusters, CUfunction function, const CUlaunchConfig *config) {
  ENTER_CONTEXT();
  int blocks = (int)cluster_blocks_of(config, function);
  if (!blocks || config->numAttrs == 0) return CUDA_ERROR_INVALID_CLUSTER_SIZE;
  int threads = (int)(config->blockDimX * config->blockDimY * config->blockDimZ);
  *clusters =
      function_resident_blocks(function, threads, config->sharedMemBytes) / blocks * DEVICE(MULTIPROCESSOR_COUNT);
  return CUDA_SUCCESS;
}
