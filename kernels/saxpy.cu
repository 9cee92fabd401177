// y = a * x + y. There is nothing to compute, so all that matters is keeping enough loads in flight.

// ITEMS neighbouring floats, aligned so that they move in as few loads as can be.
template <int ITEMS>
struct alignas(ITEMS >= 4 ? 16 : 4 * ITEMS) Floats {
  float at[ITEMS];
};

// The loop strides by the whole grid, so any grid is right for any n: one pass, or a few waves of blocks
// that stay resident. x and y must be aligned to 16 bytes, as cudaMalloc's are.
template <int ITEMS>
__global__ void saxpy(float *__restrict__ y, const float *__restrict__ x, float a, int n) {
  const long long thread = blockIdx.x * (long long)blockDim.x + threadIdx.x;
  const long long threads = gridDim.x * (long long)blockDim.x;
#pragma unroll 1  // unrolling would start every thread with a 64-bit division
  for (long long i = thread; i < n / ITEMS; i += threads) {
    const Floats<ITEMS> xs = reinterpret_cast<const Floats<ITEMS> *>(x)[i];
    Floats<ITEMS> ys = reinterpret_cast<Floats<ITEMS> *>(y)[i];
#pragma unroll
    for (int k = 0; k < ITEMS; k++) ys.at[k] += a * xs.at[k];
    reinterpret_cast<Floats<ITEMS> *>(y)[i] = ys;
  }
  // The last n % ITEMS elements, which is the part that is easily forgotten.
  if (thread < n % ITEMS) y[n - 1 - thread] += a * x[n - 1 - thread];
}

__global__ void saxpy_reference(float *y, const float *x, float a, int n) {
  const long long i = blockIdx.x * (long long)blockDim.x + threadIdx.x;
  if (i < n) y[i] = float(double(a) * x[i] + y[i]);
}
