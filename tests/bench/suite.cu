// The yardsticks that suite.py holds the bundled kernels against, as lines of `name size timer milliseconds`.
//
// The GPU's are timed as tuner times a configuration: the input restored, L2 emptied by reading twice its size,
// and the median taken. Each is timed by both of tuner's timers, so that a winner can be compared by its own.
#include <cublas_v2.h>
#include <cupti.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cub/device/device_merge_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <functional>
#include <vector>

// For the same inputs as the suite's.
namespace sorting {
#include "../../kernels/mergesort.cu"
}
namespace forests {
#include "../../kernels/findroots.cu"
}

// Success is 0 in the runtime, cuBLAS and CUPTI alike.
#define CHECK(call) require((call) == 0, #call)

using Work = std::function<void()>;
using Clock = std::chrono::steady_clock;
constexpr int RUNS = 21, BLOCKS = 1024, THREADS = 256;

static void require(bool ok, const char *what) {
  if (ok) return;
  std::fprintf(stderr, "failed: %s\n", what);
  std::exit(1);
}

template <typename T>
struct DeviceArray {
  T *data = nullptr;
  explicit DeviceArray(size_t count) { CHECK(cudaMalloc(&data, count * sizeof(T))); }
  DeviceArray(const DeviceArray &) = delete;
  ~DeviceArray() { cudaFree(data); }
};

// Random bits matter: a GPU that multiplies zeros draws less power, and runs faster.
__global__ void fill_random(float *x, size_t count, float low, float high) {
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
    x[i] = low + (high - low) * (sorting::shuffle(i, 0x7fffffff) / 2147483648.0f);
}

__global__ void read_all(uint4 *x, size_t count) {
  unsigned sum = 0;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
    sum += x[i].x ^ x[i].y ^ x[i].z ^ x[i].w;
  if (sum == 0x5ca1ab1e) x[0].x = 0;
}

static void empty_cache() {
  int l2_bytes = 0;
  CHECK(cudaDeviceGetAttribute(&l2_bytes, cudaDevAttrL2CacheSize, 0));
  size_t count = 2 * size_t(l2_bytes) / sizeof(uint4);
  static DeviceArray<uint4> filler(count);
  read_all<<<BLOCKS, THREADS>>>(filler.data, count);
}

// Holds the stream until all of `work` is queued, so that the host's speed is not timed.
static void run_queued(const Work &work) {
  static std::atomic<bool> queued;
  queued = false;
  cudaHostFn_t hold = [](void *) {
    for (auto until = Clock::now() + std::chrono::milliseconds(50); !queued && Clock::now() < until;) continue;
  };
  CHECK(cudaLaunchHostFunc(0, hold, nullptr));
  work();
  queued = true;
  CHECK(cudaDeviceSynchronize());
  CHECK(cudaGetLastError());
}

static double time_by_events(const Work &work) {
  cudaEvent_t before, after;
  float ms = 0;
  CHECK(cudaEventCreate(&before));
  CHECK(cudaEventCreate(&after));
  empty_cache();
  run_queued([&] {
    CHECK(cudaEventRecord(before));
    work();
    CHECK(cudaEventRecord(after));
  });
  CHECK(cudaEventElapsedTime(&ms, before, after));
  cudaEventDestroy(before);
  cudaEventDestroy(after);
  return ms;
}

static std::vector<std::pair<uint64_t, uint64_t>> traced;  // starts and ends

static void CUPTIAPI lend_buffer(uint8_t **buffer, size_t *size, size_t *max_records) {
  *size = 1 << 20;
  *buffer = static_cast<uint8_t *>(std::calloc(*size, 1));
  *max_records = 0;
}

static void CUPTIAPI read_buffer(CUcontext, uint32_t, uint8_t *buffer, size_t, size_t used) {
  auto note = [](const auto *record) { traced.emplace_back(record->start, record->end); };
  for (CUpti_Activity *record = nullptr; cuptiActivityGetNextRecord(buffer, used, &record) == CUPTI_SUCCESS;)
    if (record->kind == CUPTI_ACTIVITY_KIND_MEMCPY)
      note(reinterpret_cast<CUpti_ActivityMemcpy5 *>(record));
    else
      note(reinterpret_cast<CUpti_ActivityKernel9 *>(record));
  std::free(buffer);
}

static void forget_traces() {
  CHECK(cudaDeviceSynchronize());
  CHECK(cuptiActivityFlushAll(0));
  traced.clear();
}

static double time_by_cupti(const Work &work) {
  forget_traces();
  empty_cache();
  run_queued(work);
  CHECK(cuptiActivityFlushAll(0));
  require(traced.size() > 1, "CUPTI recorded the work");
  std::sort(traced.begin(), traced.end());
  return (traced.back().second - traced[1].first) / 1e6;  // the first is empty_cache's
}

static void print_median(const char *name, long long size, const char *timer, int runs,
                         const std::function<double()> &sample) {
  std::vector<double> ms(runs);
  std::generate(ms.begin(), ms.end(), sample);
  std::sort(ms.begin(), ms.end());
  std::printf("%s %lld %s %.9g\n", name, size, timer, ms[runs / 2]);
}

static bool tracing;

static void time_gpu(
    const char *name, long long size, const Work &work, const Work &restore = [] {}) {
  restore();
  work();  // loads the kernels
  print_median(name, size, tracing ? "cupti" : "events", RUNS, [&] {
    restore();
    return tracing ? time_by_cupti(work) : time_by_events(work);
  });
}

static void time_copy_and_sum(int n) {
  DeviceArray<float> x(n), y(n);
  size_t bytes = 0;
  fill_random<<<BLOCKS, THREADS>>>(x.data, n, 0, 1);
  time_gpu("copy", n, [&] { CHECK(cudaMemcpyAsync(y.data, x.data, n * sizeof(float), cudaMemcpyDeviceToDevice)); });
  CHECK(cub::DeviceReduce::Sum(nullptr, bytes, x.data, y.data, n));
  DeviceArray<char> scratch(bytes);
  time_gpu("cub_sum", n, [&] { CHECK(cub::DeviceReduce::Sum(scratch.data, bytes, x.data, y.data, n)); });
}

static void time_sort(int n) {
  DeviceArray<unsigned> keys(n), shuffled(n);
  cuda::std::less<unsigned> less;
  size_t bytes = 0;
  sorting::make_keys<true><<<BLOCKS, THREADS>>>(shuffled.data, n, n);
  CHECK(cub::DeviceMergeSort::SortKeys(nullptr, bytes, keys.data, n, less));
  DeviceArray<char> scratch(bytes);
  time_gpu(
      "cub_sort", n, [&] { CHECK(cub::DeviceMergeSort::SortKeys(scratch.data, bytes, keys.data, n, less)); },
      [&] { CHECK(cudaMemcpyAsync(keys.data, shuffled.data, n * sizeof(unsigned), cudaMemcpyDeviceToDevice)); });
}

// The default math mode is plain FP32: TF32 has to be asked for.
static void time_sgemm(int n) {
  size_t count = size_t(n) * n;
  DeviceArray<float> factors(2 * count), c(count);
  const float *a = factors.data, *b = a + count, one = 1, zero = 0;
  cublasHandle_t blas;
  CHECK(cublasCreate(&blas));
  fill_random<<<BLOCKS, THREADS>>>(factors.data, 2 * count, -1, 1);
  time_gpu("cublas", n,
           [&] { CHECK(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, b, n, a, n, &zero, c.data, n)); });
  cublasDestroy(blas);
}

static double time_cpu(const Work &work) {
  auto start = Clock::now();
  work();
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// Separate sums let the compiler use vectors. What fits the CPU's caches stays there, which favours the CPU.
static void time_cpu_sum(int n) {
  constexpr int LANES = 32;
  std::vector<float> x(n, 0.5f);
  int repeats = std::max(1, (1 << 20) / n);
  auto sum = [&] {
    float lanes[LANES] = {}, total = 0;
    for (int i = 0; i + LANES <= n; i += LANES)
      for (int k = 0; k < LANES; k++) lanes[k] += x[i + k];
    for (float lane : lanes) total += lane;
    asm volatile("" : : "g"(total), "g"(x.data()) : "memory");
  };
  auto sums = [&] {
    for (int k = 0; k < repeats; k++) sum();
  };
  print_median("cpu_sum", n, "host", 5, [&] { return time_cpu(sums) / repeats; });
}

// The kernel's algorithm on one core. Its serial answer must be the one that the kernel is checked against.
static void time_cpu_roots(int n, int forest) {
  DeviceArray<int> made(n);
  std::vector<int> parent(n), root(n);
  forests::make_forest<<<BLOCKS, THREADS>>>(made.data, n, n, forest);
  CHECK(cudaMemcpy(parent.data(), made.data, n * sizeof(int), cudaMemcpyDeviceToHost));
  forests::findroots_reference<<<BLOCKS, THREADS>>>(made.data, n, n, forest);
  CHECK(cudaMemcpy(root.data(), made.data, n * sizeof(int), cudaMemcpyDeviceToHost));
  auto jump = [&] {
    for (int &ancestor : parent)
      while (parent[ancestor] != ancestor) ancestor = parent[ancestor];
  };
  print_median("cpu_roots", forest, "host", 1, [&] { return time_cpu(jump); });
  require(parent == root, "the CPU finds the roots that the spec expects");
}

static void time_libraries() {
  for (int n : {8192 * 8192, 1 << 28}) time_copy_and_sum(n);
  for (int n : {30'000'000, 150'000'000}) time_sort(n);
  time_sgemm(4096);
}

int main() {
  time_libraries();
  for (int n = 1 << 10; n <= 1 << 28; n *= 2) time_cpu_sum(n);
  for (int forest : {forests::ALL_ROOTS, forests::RANDOM_TREES, forests::ONE_CHAIN}) time_cpu_roots(1 << 22, forest);
  // Last, as tracing slows launches down.
  CHECK(cuptiActivityRegisterCallbacks(lend_buffer, read_buffer));
  CHECK(cuptiActivityEnable(CUPTI_ACTIVITY_KIND_KERNEL));
  CHECK(cuptiActivityEnable(CUPTI_ACTIVITY_KIND_MEMCPY));
  tracing = true;
  time_libraries();
}
