// The kernels of recorded_app.cu. Specs also name this file as their source.
#ifndef FLAW
#define FLAW 0
#endif
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)

struct Link {
  const unsigned *values;
  const Link *next;
};

struct Problem {
  int count;
  unsigned *sums;
  const Link *first;
};

namespace settings {
__constant__ unsigned factor;
}
static __device__ unsigned runs;

// From its second launch on, the answer is in memory before it runs.
__global__ void scale(unsigned *y, const unsigned *x, int n) {
  int i = INDEX;
  if (i < (FLAW == 1 ? 0 : FLAW == 2 ? n - 1 : n + (FLAW == 3))) y[i] = x[i % n] * settings::factor;
}

__global__ void follow(Problem problem) {
  int i = INDEX;
  if (i == 0) runs++;
  for (const Link *link = problem.first; link && i < problem.count; link = link->next)
    problem.sums[i] += link->values[i] + 1;
}

template <int Kind>
__global__ void add(unsigned *y, int n) {
  if (INDEX < n) y[INDEX] += INDEX * Kind + blockDim.x;
}

__global__ void total(float *sums, const unsigned *x, int n) {
  if (INDEX < n) atomicAdd(&sums[INDEX % 1024], 1.0F / (float)(x[INDEX] % 1000 + 1));
}

__global__ void hide(unsigned long long disguised, int n) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is the point.
  if (INDEX < n) reinterpret_cast<unsigned *>(~disguised)[INDEX]++;
}

__global__ void await(const volatile unsigned *flag) {
  while (*flag == 0) continue;
}

__global__ void release(volatile unsigned *flag) { *flag = 1; }

__global__ void fetch(unsigned *y, unsigned long long texture, int n) {
  if (INDEX < n) y[INDEX] = tex1Dfetch<unsigned>(texture, INDEX);
}

// Its result shows each logical thread's indices, a scalar and both kinds of variable.
__global__ void place(unsigned *y, unsigned by) {
  y[INDEX] = y[INDEX] * by + blockIdx.x * 7 + threadIdx.x + gridDim.x + blockDim.x * settings::factor + runs;
}
