// A 2-D convolution with its filter in constant memory, and a tile with its halo in shared memory. Beyond the
// image's edges are zeros. RADIUS, BLOCK_X and BLOCK_Y come from the build.

#define SIDE (2 * RADIUS + 1)

__constant__ float filter[SIDE][SIDE];

extern "C" __global__ void convolve(float *out, const float *in, int2 size) {
  __shared__ float tile[BLOCK_Y + 2 * RADIUS][BLOCK_X + 2 * RADIUS];
  int left = blockIdx.x * BLOCK_X, top = blockIdx.y * BLOCK_Y;
  for (int j = threadIdx.y; j < BLOCK_Y + 2 * RADIUS; j += BLOCK_Y)
    for (int i = threadIdx.x; i < BLOCK_X + 2 * RADIUS; i += BLOCK_X) {
      int x = left + i - RADIUS, y = top + j - RADIUS;
      tile[j][i] = x >= 0 && x < size.x && y >= 0 && y < size.y ? in[y * size.x + x] : 0;
    }
  __syncthreads();
  float sum = 0;
  for (int j = 0; j < SIDE; j++)
    for (int i = 0; i < SIDE; i++) sum += filter[j][i] * tile[threadIdx.y + j][threadIdx.x + i];
  int x = left + threadIdx.x, y = top + threadIdx.y;
  if (x < size.x && y < size.y) out[y * size.x + x] = sum;
}

// Its weights come as an argument: if the symbol were never filled, a reference that read it would agree on zeros.
extern "C" __global__ void convolve_reference(float *out, const float *in, int2 size, const float *weights) {
  int pixel = blockIdx.x * blockDim.x + threadIdx.x;
  if (pixel >= size.x * size.y) return;
  double sum = 0;
  for (int k = 0; k < SIDE * SIDE; k++) {
    int x = pixel % size.x + k % SIDE - RADIUS, y = pixel / size.x + k / SIDE - RADIUS;
    if (x >= 0 && x < size.x && y >= 0 && y < size.y) sum += double(weights[k]) * in[y * size.x + x];
  }
  out[pixel] = sum;
}
