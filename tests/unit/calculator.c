#include "backend/calculator.h"

#include "support/test.h"

#if HAVE_CUDA
#include <cuda_occupancy.h>
#endif

TEST(known_occupancies) {
  static const struct {
    int capability;
    Demand demand;
    int blocks;
    Resource limit;
  } cases[] = {
      {90, {256, 40, 8192}, 6, RESOURCE_REGISTERS},   {90, {32, 16, 0}, 32, RESOURCE_BLOCKS},
      {90, {768, 16, 0}, 2, RESOURCE_WARPS},          {90, {128, 16, 114 << 10}, 1, RESOURCE_SHARED},
      {90, {128, 16, 113 << 10}, 2, RESOURCE_SHARED}, {86, {1024, 32, 0}, 1, RESOURCE_WARPS},
      {75, {32, 16, 0}, 16, RESOURCE_BLOCKS},         {53, {1024, 40, 0}, 0, RESOURCE_REGISTERS},
      {120, {33, 255, 0}, 4, RESOURCE_REGISTERS},
  };
  for (int k = 0; k < COUNT_OF(cases); k++) {
    SmResidency residency = calculator_residency(architecture_of(cases[k].capability), cases[k].demand);
    ck_assert_msg(residency.blocks == cases[k].blocks, "case %d has %d blocks", k, residency.blocks);
    for (Resource r = 0; r < RESOURCE_COUNT; r++)
      ck_assert_msg((residency.allowed[r] == residency.blocks) == (r == cases[k].limit), "case %d, %s", k,
                    resource_names[r]);
  }
  ck_assert_ptr_null(architecture_of(35));
}

static int blocks_of(const Architecture *architecture, int threads, int registers, int shared_bytes) {
  return calculator_residency(architecture, (Demand){threads, registers, shared_bytes}).blocks;
}

static void check_advice(const Architecture *architecture, Demand asked) {
  SmResidency now = calculator_residency(architecture, asked);
  Demand lean = asked;
  Demand resized = asked;
  if (calculator_make_room(architecture, &lean)) {
    ck_assert(lean.registers > 0 && lean.shared_bytes >= 0);
    ck_assert_int_gt(calculator_residency(architecture, lean).blocks, now.blocks);
    if (lean.registers < asked.registers)
      ck_assert_int_eq(blocks_of(architecture, lean.threads, lean.registers + 1, lean.shared_bytes), now.blocks);
    if (lean.shared_bytes < asked.shared_bytes)
      ck_assert_int_eq(blocks_of(architecture, lean.threads, lean.registers, lean.shared_bytes + 1), now.blocks);
  } else {
    ck_assert_int_eq(blocks_of(architecture, asked.threads, 1, 0), now.blocks);
  }
  if (calculator_resize(architecture, &resized))
    ck_assert_int_gt(calculator_residency(architecture, resized).warps, now.warps);
  else
    ck_assert_int_le(calculator_residency(architecture, (Demand){128, asked.registers, asked.shared_bytes}).warps,
                     now.warps);
}

TEST(advice_raises_occupancy_and_asks_no_more_than_it_must) {
  for (const Architecture *architecture = architectures; architecture < architectures + architecture_count;
       architecture++)
    for (int threads = 20; threads <= BLOCK_MAX_THREADS; threads += 251)
      for (int registers = 15; registers <= THREAD_MAX_REGISTERS; registers += 60)
        for (int shared = 0; shared <= SHARED_WITHOUT_OPT_IN; shared += 12000)
          check_advice(architecture, (Demand){threads, registers, shared});
}

#if HAVE_CUDA
// False if the toolkit does not know the architecture.
static bool check_against_toolkit(const Architecture *architecture, Demand demand) {
  const cudaOccDeviceProp device = {.computeMajor = architecture->capability / 10,
                                    .computeMinor = architecture->capability % 10,
                                    .maxThreadsPerBlock = BLOCK_MAX_THREADS,
                                    .maxThreadsPerMultiprocessor = architecture->sm_warps * WARP_THREADS,
                                    .regsPerBlock = architecture->block_registers,
                                    .regsPerMultiprocessor = SM_REGISTERS,
                                    .warpSize = WARP_THREADS,
                                    .sharedMemPerBlock = SHARED_WITHOUT_OPT_IN,
                                    .sharedMemPerMultiprocessor = (size_t)architecture->sm_shared_bytes,
                                    .numSms = 1,
                                    .sharedMemPerBlockOptin = (size_t)architecture->block_shared_bytes,
                                    .reservedSharedMemPerBlock = (size_t)architecture->reserved_shared_bytes};
  const cudaOccFuncAttributes kernel = {.maxThreadsPerBlock = BLOCK_MAX_THREADS,
                                        .numRegs = demand.registers,
                                        .shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN,
                                        .maxDynamicSharedSizeBytes = (size_t)architecture->block_shared_bytes,
                                        .numBlockBarriers = 1};
  cudaOccResult theirs = {0};
  cudaOccError status = cudaOccMaxActiveBlocksPerMultiprocessor(
      &theirs, &device, &kernel, &(cudaOccDeviceState){.carveoutConfig = SHAREDMEM_CARVEOUT_DEFAULT}, demand.threads,
      (size_t)demand.shared_bytes);
  if (status == CUDA_OCC_ERROR_UNKNOWN_DEVICE) return false;
  SmResidency ours = calculator_residency(architecture, demand);
  const int allowed[RESOURCE_COUNT] = {theirs.blockLimitWarps, theirs.blockLimitRegs, theirs.blockLimitSharedMem,
                                       theirs.blockLimitBlocks};
  // Check records every assertion that passes, which would take most of the time.
  if (status != CUDA_OCC_SUCCESS || ours.blocks != theirs.activeBlocksPerMultiprocessor ||
      memcmp(ours.allowed, allowed, sizeof allowed) != 0)
    ck_abort_msg("sm_%d differs at %d threads, %d registers and %d bytes", architecture->capability, demand.threads,
                 demand.registers, demand.shared_bytes);
  return true;
}
#endif

TEST_EACH(agrees_with_the_toolkit, architecture_count) {
#if HAVE_CUDA
  const Architecture *architecture = &architectures[_i];
  if (!check_against_toolkit(architecture, (Demand){1, 1, 0})) skip("the toolkit is older than this architecture");
  for (int threads = 1; threads <= BLOCK_MAX_THREADS; threads++)
    for (int registers = 0; registers <= THREAD_MAX_REGISTERS; registers++)
      check_against_toolkit(architecture, (Demand){threads, registers, threads * registers % SHARED_WITHOUT_OPT_IN});
  for (int shared = 0; shared <= architecture->block_shared_bytes; shared++)
    check_against_toolkit(architecture, (Demand){64, 32, shared});
#else
  skip("there is no CUDA Toolkit to compare with");
#endif
}
