// Needs more stack than the 1 KB, or more heap than the 8 MB, that a context starts with.
__device__ __attribute__((noinline)) int descend(int depth) {
  volatile int kept[16];
  for (int k = 0; k < 16; k++) kept[k] = k;
  return depth == 0 ? 0 : descend(depth - 1) + kept[depth % 16] - depth % 16 + 1;
}

__global__ void recurse(int *out, int depth) {
#ifdef ON_HOST
  if (host_state.stack_bytes < 100UL * depth) __trap();
#endif
  out[blockIdx.x * blockDim.x + threadIdx.x] = descend(depth);
}

__global__ void hoard(int *out, int mib) {
  volatile int *pool = (int *)malloc((size_t)mib << 20);
  pool[0] = mib;
  out[0] = pool[0];
  free((void *)pool);
}
