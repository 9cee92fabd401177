// The gated activation of a transformer's feed-forward layer, out = silu(gate) * up, on pairs of bfloat16.
#include <cuda_bf16.h>

__device__ float silu(float x) { return x / (1 + __expf(-x)); }

__global__ void swiglu(__nv_bfloat162 *out, const __nv_bfloat162 *gate, const __nv_bfloat162 *up, size_t pairs) {
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < pairs; i += gridDim.x * blockDim.x) {
    float2 g = __bfloat1622float2(gate[i]), u = __bfloat1622float2(up[i]);
    out[i] = __floats2bfloat162_rn(silu(g.x) * u.x, silu(g.y) * u.y);
  }
}

__global__ void swiglu_reference(__nv_bfloat16 *out, const __nv_bfloat16 *gate, const __nv_bfloat16 *up, size_t pairs) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= 2 * pairs) return;
  double g = __bfloat162float(gate[i]);
  out[i] = __double2bfloat16(g * (1 + tanh(g / 2)) / 2 * __bfloat162float(up[i]));
}
