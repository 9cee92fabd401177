// Layer normalisation of each row, a warp a row. Values are stored as T and added up as float.
#include <cuda_fp16.h>

#include "warp.cuh"

namespace nn {

// `bias` may be null.
template <typename T, int UNROLL>
__global__ void layernorm(T *out, const T *in, const T *weight, const T *bias, int rows, int width, float epsilon) {
  int lane = threadIdx.x % 32, row = blockIdx.x * (blockDim.x / 32) + threadIdx.x / 32;
  if (row >= rows) return;
  in += size_t(row) * width;
  out += size_t(row) * width;
  float sum = 0, squares = 0;
#pragma unroll UNROLL
  for (int i = lane; i < width; i += 32) sum += float(in[i]);
  float mean = warp_sum(sum) / width;
#pragma unroll UNROLL
  for (int i = lane; i < width; i += 32) squares += (float(in[i]) - mean) * (float(in[i]) - mean);
  float scale = rsqrtf(warp_sum(squares) / width + epsilon);
#pragma unroll UNROLL
  for (int i = lane; i < width; i += 32)
    out[i] = T((float(in[i]) - mean) * scale * float(weight[i]) + (bias ? float(bias[i]) : 0.0f));
}

}  // namespace nn

__global__ void layernorm_reference(half *out, const half *in, const half *weight, int rows, int width, float epsilon) {
  size_t row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  double sum = 0, squares = 0;
  for (int i = 0; i < width; i++) {
    double x = __half2float(in[row * width + i]);
    sum += x;
    squares += x * x;
  }
  double mean = sum / width, deviation = sqrt(squares / width - mean * mean + epsilon);
  for (int i = 0; i < width; i++)
    out[row * width + i] =
        __double2half((__half2float(in[row * width + i]) - mean) / deviation * __half2float(weight[i]));
}
