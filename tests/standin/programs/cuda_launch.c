// The stand-in driver's launches, and the limits that they run under.
#include <string.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

void (*standin_on_kernel)(const KernelRun *run);

typedef struct {
  CUfunction function;
  HostIndex grid, block;
  unsigned shared_bytes, cluster_blocks;
  KernelRun run;
  void *args[HOST_MAX_ARGS];
  _Alignas(16) char values[4096 + 16 * HOST_MAX_ARGS];
} Launch;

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

static uint64_t volume(HostIndex size) { return (uint64_t)size.x * size.y * size.z; }

static void run_launch(void *data) {
  static const CUresult results[] = {[HOST_ILLEGAL_ADDRESS] = CUDA_ERROR_ILLEGAL_ADDRESS,
                                     [HOST_MISALIGNED] = CUDA_ERROR_MISALIGNED_ADDRESS,
                                     [HOST_TRAP] = CUDA_ERROR_LAUNCH_FAILED,
                                     [HOST_ILLEGAL_INSTRUCTION] = CUDA_ERROR_ILLEGAL_INSTRUCTION};
  Launch *launch = data;
  const HostModule *module = launch->function->module;
  module->state->cluster_blocks = launch->cluster_blocks;
  module->state->stack_bytes = limits.stack_bytes;
  module->state->heap_bytes = limits.heap_bytes;
  HostFault fault =
      host_launch(module, launch->function->entry, launch->grid, launch->block, launch->shared_bytes, launch->args);
  if (fault) {
    context_spoil((CUresult)setting_number("fault", results[fault]));
    return;
  }
  uint64_t ns = module->state->claimed_ns ? (uint64_t)module->state->claimed_ns : 1000 + 100 * volume(launch->grid);
  launch->run.start_ns = stream_spend(ns);
  launch->run.end_ns = launch->run.start_ns + ns;
  if (standin_on_kernel) standin_on_kernel(&launch->run);
}

static CUresult queue_launch(CUfunction function, HostIndex grid, HostIndex block, unsigned shared_bytes,
                             unsigned cluster_blocks, bool is_cooperative, void **args) {
  static uint32_t order;
  if (!volume(grid) || !volume(block) || volume(block) > (uint64_t)DEVICE(MAX_THREADS_PER_BLOCK) ||
      shared_bytes > (unsigned)function->allowed_shared_bytes)
    return CUDA_ERROR_INVALID_VALUE;
  int threads = (int)volume(block);
  int resident = function_resident_blocks(function, threads, shared_bytes);
  if (!resident) return CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES;
  if (is_cooperative && volume(grid) > (uint64_t)resident * (uint64_t)DEVICE(MULTIPROCESSOR_COUNT))
    return CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE;
  Launch *launch = NEW(Launch, 1);
  double occupancy = (double)(resident * roundup(threads, 32)) / DEVICE(MAX_THREADS_PER_MULTIPROCESSOR);
  *launch =
      (Launch){function, grid, block, shared_bytes, cluster_blocks, .run = {.order = ++order, .occupancy = occupancy}};
  char *value = launch->values;
  for (int k = 0; k < function->entry->arg_count; value += roundup(function->entry->arg_bytes[k], 16UL), k++)
    launch->args[k] = memcpy(value, args[k], function->entry->arg_bytes[k]);
  stream_queue(run_launch, launch);
  return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                        unsigned bz, unsigned shared_bytes, CUstream stream, void **args, void **extra) {
  (void)stream;
  ENTER_CONTEXT();
  return extra ? CUDA_ERROR_INVALID_VALUE
               : queue_launch(function, (HostIndex){gx, gy, gz}, (HostIndex){bx, by, bz}, shared_bytes, 1, false, args);
}

CUresult cuLaunchCooperativeKernel(CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                                   unsigned bz, unsigned shared_bytes, CUstream stream, void **args) {
  (void)stream;
  ENTER_CONTEXT();
  return queue_launch(function, (HostIndex){gx, gy, gz}, (HostIndex){bx, by, bz}, shared_bytes, 1, true, args);
}

// 0 unless the first attribute is a cluster that the kernel may have, and that divides the grid.
static unsigned cluster_blocks_of(const CUlaunchConfig *config, CUfunction function) {
  if (config->numAttrs == 0 || config->attrs[0].id != CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION) return 0;
  const CUlaunchAttributeValue *value = &config->attrs[0].value;
  unsigned blocks = value->clusterDim.x * value->clusterDim.y * value->clusterDim.z;
  bool is_allowed =
      blocks > 0 && blocks <= (function->allows_large_clusters ? setting_number("largest_cluster", 16) : 8);
  return is_allowed && config->gridDimX % value->clusterDim.x == 0 && config->gridDimY % value->clusterDim.y == 0 &&
                 config->gridDimZ % value->clusterDim.z == 0
             ? blocks
             : 0;
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction function, void **args, void **extra) {
  ENTER_CONTEXT();
  unsigned blocks = cluster_blocks_of(config, function);
  if (extra || !blocks) return CUDA_ERROR_INVALID_CLUSTER_SIZE;
  return queue_launch(function, (HostIndex){config->gridDimX, config->gridDimY, config->gridDimZ},
                      (HostIndex){config->blockDimX, config->blockDimY, config->blockDimZ}, config->sharedMemBytes,
                      blocks, config->numAttrs > 1 && config->attrs[1].value.cooperative, args);
}

// A cluster lies within one SM here.
CUresult cuOccupancyMaxActiveClusters(int *clusters, CUfunction function, const CUlaunchConfig *config) {
  ENTER_CONTEXT();
  int blocks = (int)cluster_blocks_of(config, function);
  if (!blocks) return CUDA_ERROR_INVALID_CLUSTER_SIZE;
  int threads = (int)(config->blockDimX * config->blockDimY * config->blockDimZ);
  *clusters =
      function_resident_blocks(function, threads, config->sharedMemBytes) / blocks * DEVICE(MULTIPROCESSOR_COUNT);
  return CUDA_SUCCESS;
}
