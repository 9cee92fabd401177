// A program for `tuner record`. Its argument chooses what it does, and it prints a checksum of each result.
#include <cuda.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <vector>

#include "recorded_kernels.cu"

constexpr int N = (1 << 20) - 3, BLOCKS = (N + 255) / 256;
constexpr size_t BYTES = sizeof(unsigned) * N;

static void must(int result) {
  if (result == 0) return;
  printf("error %d\n", result);
  exit(1);
}

static unsigned *filled(unsigned *memory) {
  std::vector<unsigned> values(N);
  for (unsigned i = 0; i < N; i++) values[i] = i * 2654435761U >> 8;
  must(cudaMemcpy(memory, values.data(), BYTES, cudaMemcpyDefault));
  must(cudaDeviceSynchronize());
  return memory;
}

static unsigned *array() {
  unsigned *memory = nullptr;
  must(cudaMalloc(&memory, BYTES));
  return filled(memory);
}

static void report(const unsigned *memory) {
  std::vector<unsigned> values(N);
  unsigned long sum = 0;
  must(cudaDeviceSynchronize());
  must(cudaGetLastError());
  must(cudaMemcpy(values.data(), memory, BYTES, cudaMemcpyDefault));
  for (unsigned value : values) sum = sum * 1099511628211UL + value;
  printf("%016lx\n", sum);
}

template <int Kind>
static void add_to(unsigned *y) {
  for (int k = 0; k < 10; k++) add<Kind><<<BLOCKS, 256>>>(y, N);
  report(y);
}

// In two pieces, with the array across them.
static unsigned *mapped() {
  constexpr size_t PIECE = 4 << 20;
  CUmemAllocationProp properties = {};
  CUdeviceptr start = 0;
  properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  must(cuMemAddressReserve(&start, 2 * PIECE, 0, 0, 0));
  for (size_t at = 0; at < 2 * PIECE; at += PIECE) {
    CUmemGenericAllocationHandle piece = 0;
    must(cuMemCreate(&piece, PIECE, &properties, 0));
    must(cuMemMap(start + at, PIECE, 0, piece, 0));
  }
  must(cuMemSetAccess(start, 2 * PIECE, &access, 1));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the driver gives addresses as numbers.
  return filled(reinterpret_cast<unsigned *>(start + PIECE / 2));
}

static void memories() {
  unsigned *pitched = nullptr;
  unsigned *pooled = nullptr;
  size_t pitch = 0;
  Link *links = nullptr;
  must(cudaMallocPitch(&pitched, &pitch, 4100, 1024));
  must(cudaMallocAsync(&pooled, BYTES, nullptr));
  must(cudaMalloc(&links, 2 * sizeof(Link)));
  add_to<1>(filled(pitched));
  add_to<2>(filled(pooled));
  add_to<3>(mapped());
  const Link chain[] = {{pitched + 5, links + 1}, {pooled, nullptr}};
  must(cudaMemcpy(links, chain, sizeof chain, cudaMemcpyDefault));
  Problem problem = {N, array(), links};
  for (int k = 0; k < 10; k++) follow<<<BLOCKS, 256>>>(problem);
  report(problem.sums);
}

static void launches(const char *self) {
  unsigned *y = array();
  int n = N;
  int few = 1024;
  cudaLaunchAttribute cluster = {};
  cluster.id = cudaLaunchAttributeClusterDimension;
  cluster.val.clusterDim = {2, 1, 1};
  int major = 0;
  must(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0));
  cudaLaunchConfig_t config = {BLOCKS, 256, 0, nullptr, &cluster, major >= 9 ? 1U : 0U};
  for (int k = 0; k < 10; k++) must(cudaLaunchKernelEx(&config, add<1>, y, n));
  void *args[] = {&y, &few};
  for (int k = 0; k < 10; k++) must(cudaLaunchCooperativeKernel(add<2>, 4, 256, args));
  report(y);
  std::vector<std::thread> threads;
  threads.reserve(4);
  for (int part = 0; part < 4; part++)
    threads.emplace_back([=] {
      cudaStream_t stream = nullptr;
      must(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
      for (int k = 0; k < 100; k++) add<3><<<BLOCKS / 4, 256, 0, stream>>>(y + part * (N / 4), N / 4);
      must(cudaStreamSynchronize(stream));
    });
  for (std::thread &thread : threads) thread.join();
  report(y);
  fflush(stdout);
  must(system((std::string(self) + " child").c_str()));
}

// The other process opens the handle that this one has written.
static void share(const char *self, unsigned *y) {
  cudaIpcMemHandle_t handle;
  must(cudaIpcGetMemHandle(&handle, y));
  FILE *file = fopen("handle", "we");
  must(!file || fwrite(&handle, sizeof handle, 1, file) != 1 || fclose(file));
  fflush(stdout);
  must(system((std::string(self) + " guest").c_str()));
}

static void guest() {
  cudaIpcMemHandle_t handle;
  void *shared = nullptr;
  FILE *file = fopen("handle", "re");
  must(!file || fread(&handle, sizeof handle, 1, file) != 1 || fclose(file));
  must(cudaIpcOpenMemHandle(&shared, handle, cudaIpcMemLazyEnablePeerAccess));
  add_to<2>(static_cast<unsigned *>(shared));
}

// Another thread launches while the stream is being captured, in the mode that forbids most.
static void graphs(unsigned *y) {
  cudaStream_t captured = nullptr;
  cudaStream_t other = nullptr;
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t ready = nullptr;
  must(cudaStreamCreate(&captured));
  must(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
  must(cudaFuncSetCacheConfig(add<4>, cudaFuncCachePreferNone));
  must(cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal));
  add<3><<<BLOCKS, 256, 0, captured>>>(y, N);
  std::thread([=] { add<4><<<BLOCKS, 256, 0, other>>>(y, N); }).join();
  usleep(300000);
  must(cudaStreamEndCapture(captured, &graph));
  must(cudaDeviceSynchronize());
  must(cudaGraphInstantiate(&ready, graph));
  for (int k = 0; k < 10; k++) must(cudaGraphLaunch(ready, captured));
  report(y);
}

static void obstacles(const char *self) {
  unsigned *y = array();
  unsigned *pinned = nullptr;
  must(cudaMallocHost(&pinned, BYTES));
  add_to<1>(filled(pinned));
  share(self, y);
  graphs(y);
  cudaResourceDesc resource = {};
  cudaTextureDesc sampling = {};
  cudaTextureObject_t texture = 0;
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {array(), {32, 0, 0, 0, cudaChannelFormatKindUnsigned}, BYTES};
  must(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  fetch<<<BLOCKS, 256>>>(y, texture, N);
  report(y);
  // The kernel ends only by what the program does after launching it.
  cudaStream_t streams[2];
  for (cudaStream_t &stream : streams) must(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  must(cudaMemset(y, 0, sizeof *y));
  must(cudaDeviceSynchronize());
  await<<<1, 1, 0, streams[0]>>>(y);
  must(cudaMemcpyAsync(y, pinned + 1, sizeof *y, cudaMemcpyDefault, streams[1]));
  report(y);
}

// The first kernel runs until the second has, and the program has no stream when it launches the first.
static void partners() {
  unsigned *y = array();
  cudaStream_t stream = nullptr;
  release<<<1, 1>>>(y + 1);
  await<<<1, 1>>>(y);
  usleep(200000);
  must(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  release<<<1, 2, 0, stream>>>(y);
  add_to<1>(y);
}

static void proofs() {
  unsigned *y = array();
  unsigned *x = array();
  float *sums = nullptr;
  const unsigned factor = 3;
  must(cudaMemcpyToSymbol(settings::factor, &factor, sizeof factor));
  for (int k = 0; k < 10; k++) scale<<<(N + 31) / 32, 32>>>(y, x, N);
  report(y);
  must(cudaMalloc(&sums, 1024 * sizeof *sums));
  for (int k = 0; k < 10; k++) {
    must(cudaMemset(sums, 0, 1024 * sizeof *sums));
    total<<<BLOCKS, 256>>>(sums, x, N);
  }
  for (int k = 0; k < 10; k++) hide<<<BLOCKS, 256>>>(~reinterpret_cast<unsigned long long>(y), N);
  report(y);
}

// Small blocks, from the main thread, from others, and in a graph. The last launches have other values.
static void poor(unsigned blocks) {
  unsigned *y = array();
  for (unsigned k = 0; k < 100; k++) {
    must(cudaMemcpyToSymbol(settings::factor, &k, sizeof k));
    must(cudaMemcpyToSymbol(runs, &k, sizeof k));
    place<<<blocks, 16>>>(y, k < 98 ? 3 : 5);
  }
  report(y);
  unsigned *arrays[] = {array(), array(), array()};
  std::vector<std::thread> threads;
  for (unsigned *own : arrays)
    threads.emplace_back([=] {
      cudaStream_t stream = nullptr;
      cudaGraph_t graph = nullptr;
      cudaGraphExec_t ready = nullptr;
      must(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
      must(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
      place<<<blocks, 16, 0, stream>>>(own, 7);
      must(cudaStreamEndCapture(stream, &graph));
      must(cudaGraphInstantiate(&ready, graph));
      for (int k = 0; k < 20; k++) place<<<blocks, 16, 0, stream>>>(own, 3);
      must(cudaGraphLaunch(ready, stream));
      must(cudaStreamSynchronize(stream));
    });
  for (std::thread &thread : threads) thread.join();
  for (const unsigned *own : arrays) report(own);
}

int main(int argc, char **argv) {
  std::string what = argc > 1 ? argv[1] : "";
  must(cudaFree(nullptr));
  if (what == "memories") memories();
  if (what == "launches") launches(argv[0]);
  if (what == "obstacles") obstacles(argv[0]);
  if (what == "partners") partners();
  if (what == "proofs") proofs();
  if (what == "poor") poor(std::stoul(argv[2]));
  if (what == "guest") guest();
  if (what == "child" || what == "crash") add_to<4>(array());
  if (what == "crash") abort();
}
