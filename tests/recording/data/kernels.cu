// The recorded program's kernels. Most take the same arguments, the last of which is the time that they claim.
#ifdef ON_HOST
#define TAKE(ns) host_claim_ns(ns)
#define WAIT() host_wait()
#define LAUNCH_KIND (host_state.cluster_blocks + 100 * host_state.is_cooperative)
// No capture sees this, as none sees the order in which a GPU runs its blocks.
static int launches_begun;
#define LUCK (launches_begun += place() == 0)
#else
#define TAKE(ns) (void)(ns)
#define WAIT()
#define LAUNCH_KIND 0
#define LUCK 0
#endif

__device__ int place() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ void triple(int *out, const int *in, int n, long long ns) {
  TAKE(ns);
  if (place() < n) out[place()] = 3 * in[place()] + 1;
}

extern "C" __global__ void scale(int *out, const int *in, int n, long long ns) { triple(out, in, n, ns); }
extern "C" __global__ void rescale(int *out, const int *in, int n, long long ns) { triple(out, in, n, ns); }
extern "C" __global__ void trifle(int *out, const int *in, int n, long long ns) { triple(out, in, n, ns); }

namespace app {
// Its shared memory limits its occupancy.
template <int radius>
__global__ void blur(int *out, const int *in, int n, long long ns) {
  __shared__ volatile int tile[10000];
  tile[threadIdx.x] = radius;
  triple(out, in, n - radius + tile[threadIdx.x], ns);
}
}  // namespace app

// A replay gives these bits only if it has the same cluster, cooperation and last argument.
extern "C" __global__ void tell_launch(int *out, const int *in, int n, long long ns) {
  TAKE(ns);
  if (place() < n) out[place()] = in[place()] + LAUNCH_KIND + static_cast<int>(ns);
}

struct Table {
  int n;
  const int *const *rows;
  int *out;
};

extern "C" __global__ void gather(Table table) {
  if (place() < table.n) table.out[place()] = table.rows[0][place()] - table.rows[1][place()];
}

extern "C" __global__ void unmask(int *out, unsigned long long inverted, int n, long long ns) {
  triple(out, reinterpret_cast<const int *>(~inverted), n, ns);  // NOLINT(performance-no-int-to-ptr)
}

extern "C" __global__ void jitter(float *out, const int *in, int n, long long ns) {
  TAKE(ns);
  if (place() < n) out[place()] = static_cast<float>(in[place()] + 1) * (1 + 1e-6F * static_cast<float>(LUCK % 16));
}

extern "C" __global__ void append(int *out, const int *in, int n, long long ns) {
  TAKE(ns);
  if (place() < n) out[(place() + LUCK) % n] = in[place()];
}

extern "C" __global__ void accumulate(int *out, const int *in, int n, long long ns) {
  TAKE(ns);
  if (place() < n) out[place()] += in[place()];
}

// From its second launch on it changes nothing, and yet it reads what it writes.
extern "C" __global__ void extremes(int *out, const int *in, int n, long long ns) {
  TAKE(ns);
  if (place() >= n) return;
  atomicMin(&out[place() % 8], in[place()] - 5000);
  atomicMax(&out[8 + place() % 8], in[place()] + 5000);
}

// Its input and its output lie behind one pointer.
extern "C" __global__ void halves(int *both, const int *, int n, long long ns) { triple(both + n, both, n, ns); }

// As one with indices would, it faults on any input but the program's.
extern "C" __global__ void picky(int *out, const int *in, int n, long long ns) {
  if (place() < n && in[place()] != place()) __trap();
  triple(out, in, n, ns);
}

extern "C" __global__ void raise_flag(int *flags) { flags[0] = 1; }

extern "C" __global__ void await_flag(volatile int *flags) {
  while (flags[0] != 1) WAIT();
  flags[1] = 7;
}
