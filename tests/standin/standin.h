// Stand-ins for NVIDIA's driver, CUPTI and NVML, on which tuner's CUDA back end runs without a GPU. Kernels go through
// the real NVRTC for their names and resources, and run on the host (tests/host). The device's clock is made up: a
// launch takes 1 us and 0.1 us a block, or what the kernel claims with host_claim_ns under `#ifdef ON_HOST`.
// A function of CUDA's that a kernel calls must be in tests/host/cuda.cuh.
//
// The driver takes calls from any thread, loads the tool that CUDA_INJECTION64_PATH names, and reports calls to CUPTI's
// subscriber. A stream's work runs only when something waits for that stream or keeps asking about it; a kernel that
// spins calls host_wait, and where tracing runs kernels one at a time, another then faults. While a stream is being
// captured, any query, wait or copy spoils the capture.
//
// A variant of a program's PTX is not run either. The stand-in ptxas notes its name, parameters, block and items, and
// the driver then runs the original on the host, over the logical grid and on the variables that the launch names. So
// this shows what a variant is given, and nothing of its code. Blocks of 256 threads take 80% of the original's time,
// two items 62.5% of that, and a carveout or other settings change nothing.
//
// A test dictates the rest with files in its folder, which may change while tuner runs:
//   FUNCTION         "CODE [FIRST [LAST]]": those calls of it in each process fail with the code; by default all
//   ATTRIBUTE        a device's attribute, named without CU_DEVICE_ATTRIBUTE_
//   devices          how many there are; with `one_model` they have the same name
//   original.cubin   the module whose PTX the stand-in ptxas is given variants of
//   variant_percent  scales each variant's time, and `folded_percent` (80) that of one with a folded argument
//   launches         gets a line for each launch that the driver accepts, and `loads` for each variant that it loads
//   reuses_handles   a module gets the handle of the last that was unloaded, as libraries always do
//   driver_version   as 13000
//   memory_bytes     of a device, and `taken_bytes` of those by others
//   first_address    of allocations; by default each process has its own
//   ignores_addresses  cuMemAddressReserve never gives those that it is asked for
//   largest_cluster  that a kernel may opt in to
//   fault            the code that a kernel's fault is reported with
//   no_records       CUPTI traces nothing; with `no_timestamps`, its records have no times
//   several_passes   the counters need them
//   throttled        NVML's bits for the reasons
//   busy             another process is running kernels
//   returning        the same, but only once a worker has its context, as when an application comes back to work
//   just_left        it was running them until a moment before the worker started
//   full             NVML finds hardly any memory free
//   mps_clients      an MPS server seems to do all the work, and its clients are listed; with `mps_named` they are
//                    not, but it has its name
//   anonymous        processes cannot be listed, as in many containers
#ifndef STANDIN_STANDIN_H
#define STANDIN_STANDIN_H

#include "support/test.h"

// From here on commands find the stand-ins. It copies tests/standin/data and tests/gpu/data here, and skips the test
// in a build without CUDA.
void use_standin(void);

#endif
