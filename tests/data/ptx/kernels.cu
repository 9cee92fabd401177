// What nvcc makes of ordinary kernels, for the tests of variants. All take the arguments of tests/gpu/ptx_random.h.
struct Scalars {
  signed char tiny;
  unsigned char byte;
  short half;
  int whole;
  double real;
  unsigned table[4];
};

__device__ unsigned offsets[4];
__constant__ unsigned weights[4];

#define KERNEL(name) \
  extern "C" __global__ void name(unsigned *out, const unsigned *in, const Scalars s, unsigned count, float scale)

__device__ unsigned place() {
  unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  return ((block * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

KERNEL(copy) {
  unsigned x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x < count && !(blockIdx.y | threadIdx.y | blockIdx.z | threadIdx.z)) out[x] = in[x % 1024];
}

KERNEL(collatz) {
  unsigned i = place(), steps = 0;
  for (unsigned v = in [i % 1024] % 200 + 1; v != 1; steps++) {
    if (steps == 70) return;
    for (unsigned k = 0; k < v % 3; k++) out[4 * i + 1] += weights[(v + k) % 4] + s.table[k];
    v = v % 2 ? 3 * v + 1 : v / 2;
  }
  out[4 * i] = steps + offsets[i % 4] + weights[1] + offsets[2] + s.tiny + s.half * s.byte;
}

// Their slow paths have a table, local memory and a call.
KERNEL(waves) {
  unsigned i = place(), v = in[i % 1024];
  out[4 * i] = __float_as_uint(sinf(__fmul_rn((float)(v >> v % 32), scale)));
  if (v % 3) out[4 * i + 1] = __double2loint(cos(__dmul_rn(v, v % 5 ? s.real : 1e9))) + weights[v % 4];
}

__device__ __attribute__((noinline)) unsigned digits(unsigned v, unsigned base) {
  return v < base ? v : digits(v / base, base) * 3 + v;
}

KERNEL(calls) {
  unsigned i = place(), counts[8] = {};
  for (unsigned k = 0; k < i % 7; k++) counts[in[(i + k) % 1024] % 8] += k;
  switch (in[i % 1024] % 4) {
    case 0: out[4 * i] = digits(i, s.byte + 2); break;
    case 1: out[4 * i + 1] = counts[i % 8] / (s.whole | 1); break;
    case 2: out[4 * i + 2] = gridDim.z + count; return;
    default: break;
  }
  out[4 * i + 3] = threadIdx.y;
}

// Products that ptxas fuses, and neighbouring words, which are aligned or not by the thread.
KERNEL(corners) {
  unsigned i = place();
  const unsigned *four = in + blockIdx.x % 64 * 4 + threadIdx.y;
  float a = (float)four[0] * scale, b = (float)four[1], c = (float)four[2], d = (float)four[3];
  out[4UL * i] = __float_as_uint(a * b - c * d);
  out[4UL * i + 1] = __float_as_uint(b * c - d * 0.7F);
  out[4UL * i + 2] = __float_as_uint(a * 5e9F - b * d);
  out[4UL * i + 3] = __float_as_uint(d * d - a * c * 0.3F);
}

// It keeps its block.
KERNEL(mirror) {
  __shared__ unsigned tile[1024];
  unsigned threads = blockDim.x * blockDim.y * blockDim.z, i = place();
  tile[i % threads] = in[i % 1024] + weights[i % 4];
  __syncthreads();
  out[4 * i] = tile[threads - 1 - i % threads] + s.whole + gridDim.x;
}
