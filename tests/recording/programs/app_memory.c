// Scenarios about the memory that a launch reaches.
#include <stdint.h>

#include "recording/programs/app.h"

enum { BYTES = COUNT * sizeof(int), MAPPING_BYTES = 2 << 20 };

static void perform_on(CUdeviceptr in, const char *kernel) {
  Job job = usual_job(kernel);
  job.in = fill_ints(in, COUNT, 7);
  perform(job, 1);
}

typedef struct {
  long count;
  CUdeviceptr rows, out;
} Table;

// A struct points to a buffer, which points into the middle of two others.
SCENARIO(pointers) {
  CUfunction kernel = kernel_named("gather");
  const CUdeviceptr rows[] = {new_ints(2 * COUNT, 5) + BYTES, new_ints(3 * COUNT, 90) + BYTES / 2};
  Table table = {COUNT, new_ints(4, 0), new_ints(2 * COUNT, 0) + 40};
  write_ints(table.rows, rows, 4);
  new_ints(5 * COUNT, 0);  // out of reach
  CHECK(cuLaunchKernel(kernel, SIDES_OF((Job){.count = COUNT}), NULL, (void *[]){&table}, NULL));
  print_ints(table.out, COUNT);
}

// The same from an allocation of many chunks, with the pointers in its last and the output across two others.
SCENARIO(vast) {
  enum { VAST_BYTES = 33 << 20 };
  CUfunction kernel = kernel_named("gather");
  CUdeviceptr vast = 0;
  CHECK(cuMemAlloc(&vast, VAST_BYTES));
  const CUdeviceptr rows[] = {new_ints(COUNT, 5), new_ints(COUNT, 90)};
  Table table = {COUNT, vast + VAST_BYTES - sizeof rows, vast + (8 << 20) - BYTES / 2};
  write_ints(table.rows, rows, 4);
  CHECK(cuLaunchKernel(kernel, SIDES_OF((Job){.count = COUNT}), NULL, (void *[]){&table}, NULL));
  print_ints(table.out, COUNT);
}

SCENARIO(pitched) {
  CUdeviceptr rows = 0;
  size_t pitch = 0;
  use_device(0);
  CHECK(cuMemAllocPitch(&rows, &pitch, 100, 10, sizeof(int)));
  perform_on(rows + 2 * pitch, "scale");
}

SCENARIO(pooled) {
  CUdeviceptr in = 0;
  use_device(0);
  CHECK(cuMemAllocAsync(&in, BYTES, CU_STREAM_PER_THREAD));
  perform_on(in, "scale");
}

static void map_at(CUdeviceptr at, CUmemGenericAllocationHandle memory) {
  const CUmemAccessDesc access = {{.type = CU_MEM_LOCATION_TYPE_DEVICE}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CHECK(cuMemMap(at, MAPPING_BYTES, 0, memory, 0));
  CHECK(cuMemRelease(memory));
  CHECK(cuMemSetAccess(at, MAPPING_BYTES, &access, 1));
}

// The input lies across two mappings.
SCENARIO(mapped) {
  const CUmemAllocationProp properties = {.type = CU_MEM_ALLOCATION_TYPE_PINNED,
                                          .location.type = CU_MEM_LOCATION_TYPE_DEVICE};
  CUdeviceptr start = 0;
  use_device(0);
  CHECK(cuMemAddressReserve(&start, 2 * MAPPING_BYTES, 0, 0, 0));
  for (unsigned k = 0; k < 2; k++) {
    CUmemGenericAllocationHandle memory = 0;
    CHECK(cuMemCreate(&memory, MAPPING_BYTES, &properties, 0));
    map_at(start + k * MAPPING_BYTES, memory);
  }
  perform_on(start + MAPPING_BYTES - BYTES / 2, "scale");
}

// A stream is gone, and so is memory whose address the input still has.
SCENARIO(dangling) {
  Job job = usual_job("scale");
  CUdeviceptr gone = 0;
  CUstream stream = NULL;
  CHECK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  CHECK(cuStreamDestroy(stream));
  CHECK(cuIpcOpenMemHandle(&gone, (CUipcMemHandle){{0}}, CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS));
  write_ints(job.in, &gone, 2);
  CHECK(cuIpcCloseMemHandle(gone));
  launch(job, 1);
  print_ints(job.out + 2 * sizeof(int), COUNT - 2);
}

// Two launches of two kernels, on buffers of equal contents.
SCENARIO(equal) {
  perform(new_job(kernel_named("scale"), 20 * COUNT, USUAL_NS), 1);
  perform(new_job(kernel_named("rescale"), 20 * COUNT, USUAL_NS), 1);
}

SCENARIO(large) { perform(new_job(kernel_named("trifle"), 300 * COUNT, USUAL_NS), 1); }

SCENARIO(managed) {
  CUdeviceptr in = 0;
  use_device(0);
  CHECK(cuMemAllocManaged(&in, BYTES, CU_MEM_ATTACH_GLOBAL));
  perform_on(in, "trifle");
}

// It shows only once the buffer with the pointer has been copied.
SCENARIO(managed_behind) {
  Job job = usual_job("trifle");
  CUdeviceptr managed = 0;
  CHECK(cuMemAllocManaged(&managed, BYTES, CU_MEM_ATTACH_GLOBAL));
  write_ints(job.in, &managed, 2);
  launch(job, 1);
  print_ints(job.out + 2 * sizeof(int), COUNT - 2);
}

SCENARIO(on_host) {
  void *in = NULL;
  use_device(0);
  CHECK(cuMemHostAlloc(&in, BYTES, CU_MEMHOSTALLOC_DEVICEMAP));
  perform_on((uintptr_t)in, "trifle");
}

SCENARIO(ipc) {
  CUdeviceptr in = 0;
  use_device(0);
  CHECK(cuIpcOpenMemHandle(&in, (CUipcMemHandle){{0}}, CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS));
  perform_on(in + BYTES, "trifle");
}

SCENARIO(imported) {
  CUmemGenericAllocationHandle memory = 0;
  CUdeviceptr in = 0;
  use_device(0);
  CHECK(cuMemAddressReserve(&in, MAPPING_BYTES, 0, 0, 0));
  CHECK(cuMemImportFromShareableHandle(&memory, NULL, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR));
  map_at(in, memory);
  perform_on(in, "trifle");
}

SCENARIO(peer) {
  use_device(1);
  CUdeviceptr in = new_ints(COUNT, 0);
  use_device(0);
  perform_on(in, "trifle");
}

// The handle is passed as the input of a kernel that has no elements to read.
SCENARIO(texture) {
  Job job = usual_job("trifle");
  const CUDA_RESOURCE_DESC resource = {.resType = CU_RESOURCE_TYPE_LINEAR,
                                       .res.linear = {job.in, CU_AD_FORMAT_FLOAT, 1, BYTES}};
  CUtexObject texture = 0;
  CHECK(cuTexObjectCreate(&texture, &resource, &(CUDA_TEXTURE_DESC){.flags = 0}, NULL));
  CHECK(cuLaunchKernel(job.kernel, SIDES_OF(job), NULL, (void *[]){&job.out, &texture, &(int){0}, &job.ns}, NULL));
  print_ints(job.out, COUNT);
  CHECK(cuTexObjectDestroy(texture));
}
