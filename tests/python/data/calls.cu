// Kernels that are called from Python.
#ifndef ITEMS
#define ITEMS 1
#endif

template <int Items>
__global__ void axpy(float *y, const float *x, float a, int n) {
  for (int k = 0; k < Items; k++) {
    const int i = (blockIdx.x * Items + k) * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
  }
}

// One step of a rotation by one place.
__global__ void rotate(int *to, const int *from, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) to[i] = from[(i + 1) % n];
}

struct Line {
  const int *x;
  int2 slope_and_start;
};

__constant__ int bias;

__global__ void line(int *y, Line of, unsigned short marker, int w) {
  const int i = blockIdx.x * w + threadIdx.x;
  y[i] = of.x[i] * of.slope_and_start.x + of.slope_and_start.y + bias + marker + ITEMS;
}
