// Built without the toolkit too, as CUDA's specs and results can still be read.
#include "backend/cuda/toolkit.h"
#include "spec/backends.h"

const BackendTraits cuda_traits = {
    .title = "CUDA",
    .toolkit = "the CUDA Toolkit",
    .compute_unit = "SM",
    .suffixes = {".cu"},
    .kernel_markers = " __global__ ",
    .describe_toolkit = toolkit_describe,
    .pci_vendor = 0x10de,
    .visible_devices = "CUDA_VISIBLE_DEVICES",
    .compiler = COMPILER_NVRTC,
    .compilers = 1U << COMPILER_NVRTC | 1U << COMPILER_NVCC | 1U << COMPILER_PTXAS,
    .compiles_for_architecture = true,
    .compiles_cheaply = true,
    .timer = "events",
    .tracing_timer = "cupti",
    .has_symbols = true,
    .has_cooperative_launches = true,
    .has_clusters = true,
    .has_context_limits = true,
    .has_descriptors = true,
    .has_addresses = true,
    .has_occupancy = true,
    .suggests_blocks = true,
    .has_header_variants = true,
    .knows_l2_size = true,
};
