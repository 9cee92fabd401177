// Built without the toolkit too, as CUDA's specs and results can still be read.
#include "spec/backends.h"

const BackendTraits cuda_traits = {
    .title = "CUDA",
    .toolkit = "the CUDA Toolkit",
    .compute_unit = "SM",
    .suffix = ".cu",
    .kernel_markers = " __global__ ",
    .compiler = COMPILER_NVRTC,
    .compilers = 1U << COMPILER_NVRTC | 1U << COMPILER_NVCC,
    .compiles_for_architecture = true,
    .compiles_cheaply = true,
    .timer = "events",
    .tracing_timer = "cupti",
    .has_symbols = true,
    .has_cooperative_launches = true,
    .has_addresses = true,
    .has_occupancy = true,
    .suggests_blocks = true,
    .has_header_variants = true,
    .knows_l2_size = true,
};
