// The stand-in driver's launches.
#include <string.h>

#include "base/memory.h"
#include "standin/programs/standin.h"

void (*standin_on_kernel)(const KernelRun *run);

typedef struct {
  CUfunction function;
  HostIndex grid, block;
  unsigned shared_bytes;
  KernelRun run;
  void *args[HOST_MAX_ARGS];
  _Alignas(16) char values[4096 + 16 * HOST_MAX_ARGS];
} Launch;

static uint64_t volume(HostIndex size) { return (uint64_t)size.x * size.y * size.z; }

static void run_launch(void *data) {
  static const CUresult results[] = {[HOST_ILLEGAL_ADDRESS] = CUDA_ERROR_ILLEGAL_ADDRESS,
                                     [HOST_MISALIGNED] = CUDA_ERROR_MISALIGNED_ADDRESS,
                                     [HOST_TRAP] = CUDA_ERROR_LAUNCH_FAILED,
                                     [HOST_ILLEGAL_INSTRUCTION] = CUDA_ERROR_ILLEGAL_INSTRUCTION};
  Launch *launch = data;
  const HostModule *module = launch->function->module;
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
                             bool is_cooperative, void **args) {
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
  *launch = (Launch){function, grid, block, shared_bytes, .run = {.order = ++order, .occupancy = occupancy}};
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
               : queue_launch(function, (HostIndex){gx, gy, gz}, (HostIndex){bx, by, bz}, shared_bytes, false, args);
}

CUresult cuLaunchCooperativeKernel(CUfunction function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                                   unsigned bz, unsigned shared_bytes, CUstream stream, void **args) {
  (void)stream;
  ENTER_CONTEXT();
  return queue_launch(function, (HostIndex){gx, gy, gz}, (HostIndex){bx, by, bz}, shared_bytes, true, args);
}
