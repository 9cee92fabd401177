#include "spec/backends.h"

// Its drivers give no L2 size that can be trusted: NVIDIA's is that of L1, and a server CPU's is all of a shared L3.
const BackendTraits opencl_traits = {
    .title = "OpenCL",
    .toolkit = "OpenCL's headers",
    .compute_unit = "compute unit",
    .suffixes = {".cl", ".opencl"},
    .kernel_markers = " __kernel kernel ",
    .stand_ins = "opencl",
    .compiler = COMPILER_OPENCL,
    .compilers = 1U << COMPILER_OPENCL,
    .timer = "opencl",
    .has_local_arguments = true,
    .pads_three_vectors = true,
    .may_be_pocl = true,
};
