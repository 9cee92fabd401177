// The kernels of the program that the tests run. The last argument is part of the result, and the time that they claim.
#ifdef ON_HOST
#define TAKE(ns) host_claim_ns(ns)
#else
#define TAKE(ns)
#endif

// A rebuilt program has another.
#ifndef SLOPE
#define SLOPE 3
#endif

__constant__ int factor;
__device__ int calls;

__device__ int place() { return (blockIdx.y * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x; }

// It adds to its output, so a launch too many or too few shows.
extern "C" __global__ void scale(int *out, const int *in, int n, long long ns) {
  TAKE(ns);
  if (place() < n) out[place()] += SLOPE * in[place()] + static_cast<int>(ns);
}

extern "C" __global__ void weigh(int *out, const int *in, int n, long long ns) {
  TAKE(ns);
  if (place() < n) out[place()] = factor * in[place()] + static_cast<int>(ns);
  if (place() == 0) calls++;
}

// Its barrier keeps its block as it is.
extern "C" __global__ void mirror(int *out, const int *in, int n, long long ns) {
  __shared__ int tile[128];
  TAKE(ns);
  tile[threadIdx.x] = place() < n ? in[place()] : 0;
  __syncthreads();
  if (place() < n) out[place()] = tile[127 - threadIdx.x] + static_cast<int>(ns);
}
