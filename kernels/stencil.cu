// The five-point average of a w x h image, with its edges repeated outwards. Each element is needed five
// times, and the tile decides how many of those come from registers or the cache.

__device__ float average(float centre, float left, float right, float above, float below) {
  return 0.2f * (centre + left + right + above + below);
}

__device__ float at(const float *image, int x, int y, int w, int h) {
  return image[max(0, min(y, h - 1)) * (long long)w + max(0, min(x, w - 1))];
}

template <int COLUMNS>
struct alignas(4 * COLUMNS) Run {
  float at[COLUMNS];
};

// A thread takes COLUMNS x ROWS elements. It loads its ROWS + 2 runs first, so that they are in flight
// together and each serves three rows. The images must be aligned to 16 bytes.
template <int COLUMNS, int ROWS>
__global__ void stencil(float *__restrict__ out, const float *__restrict__ in, int w, int h) {
  const int x = (blockIdx.x * blockDim.x + threadIdx.x) * COLUMNS;
  const bool aligned = w % COLUMNS == 0;  // otherwise rows start anywhere, and wide loads would fault
  if (x >= w) return;
#pragma unroll 1
  for (int top = (blockIdx.y * blockDim.y + threadIdx.y) * ROWS; top < h; top += gridDim.y * blockDim.y * ROWS) {
    Run<COLUMNS> runs[ROWS + 2];
#pragma unroll
    for (int r = 0; r < ROWS + 2; r++) {
      const int y = max(0, min(top + r - 1, h - 1));
      if (aligned)
        runs[r] = *reinterpret_cast<const Run<COLUMNS> *>(in + y * (long long)w + x);
      else
        for (int c = 0; c < COLUMNS; c++) runs[r].at[c] = at(in, x + c, y, w, h);
    }
#pragma unroll
    for (int r = 1; r <= ROWS; r++) {
      const int y = top + r - 1;
      Run<COLUMNS> result;
#pragma unroll
      for (int c = 0; c < COLUMNS; c++)
        result.at[c] = average(runs[r].at[c], c > 0 ? runs[r].at[c - 1] : at(in, x - 1, y, w, h),
                               c + 1 < COLUMNS ? runs[r].at[c + 1] : at(in, x + COLUMNS, y, w, h), runs[r - 1].at[c],
                               runs[r + 1].at[c]);
      float *to = out + y * (long long)w + x;
      if (y < h && aligned) *reinterpret_cast<Run<COLUMNS> *>(to) = result;
      for (int c = 0; c < COLUMNS; c++)
        if (y < h && !aligned && x + c < w) to[c] = result.at[c];
    }
  }
}

__global__ void stencil_reference(float *out, const float *in, int w, int h) {
  const long long i = blockIdx.x * (long long)blockDim.x + threadIdx.x;
  if (i >= (long long)w * h) return;
  const int x = i % w, y = i / w;
  const double sum =
      double(in[i]) + in[i - (x > 0)] + in[i + (x < w - 1)] + in[i - (y > 0) * w] + in[i + (y < h - 1) * w];
  out[i] = float(sum / 5);
}
