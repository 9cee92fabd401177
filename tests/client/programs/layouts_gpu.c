// tuner_launch with a tensor map, clusters, textures and limits, after a sweep of those specs of tests/gpu/data.
#include <string.h>
#include <tuner.h>

#include "gpu_check.h"

enum { W = 1004, H = 301, COUNT = W * H };

static float host[COUNT];

static int report(const char *what, int launched, int is_right) {
  printf("%s: %s\n", what, is_right ? "correct" : "FAILED");
  if (!is_right) printf("tuner_launch gave %d\n", launched);
  return !is_right;
}

static int launch(tuner *table, const char *signature, const int64_t *sizes, const tuner_arg *args, size_t count,
                  CUstream stream) {
  const tuner_kernel *kernel = tuner_find_any(table, signature, NULL);
  tuner_config config = {0};
  return tuner_query(kernel, sizes, sizes ? 2 : 0, &config) ? tuner_launch(kernel, &config, args, count, stream) : 0;
}

static CUdeviceptr upload(void) {
  CUdeviceptr buffer = 0;
  CHECK(cuMemAlloc(&buffer, sizeof host));
  CHECK(cuMemcpyHtoD(buffer, host, sizeof host));
  CHECK(cuCtxSynchronize());
  return buffer;
}

static void download(void *to, CUdeviceptr buffer, size_t bytes) {
  CHECK(cuCtxSynchronize());
  CHECK(cuMemcpyDtoH(to, buffer, bytes));
}

// The default has clusters of two, whatever won.
static int try_tiles(const char *what, const tuner_kernel *kernel, int64_t w, int64_t h) {
  for (int i = 0; i < COUNT; i++) host[i] = (float)i;
  CUdeviceptr in = upload();
  CUdeviceptr out = upload();
  CUstream stream = NULL;
  CUgraph graph = NULL;
  CUgraphExec executable = NULL;
  tuner_config config = {0};
  CHECK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  CHECK(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
  tuner_query(kernel, (int64_t[]){w, h}, 2, &config);
  int launched = tuner_launch(kernel, &config, (tuner_arg[]){TUNER_ARG(in), TUNER_ARG(out)}, 2, stream);
  CHECK(cuStreamEndCapture(stream, &graph));
  CHECK(cuGraphInstantiateWithFlags(&executable, graph, 0));
  CHECK(cuGraphLaunch(executable, stream));
  download(host, out, sizeof host);
  int is_right = launched == 1;
  for (int i = 0; i < w * h; i++) is_right &= host[i] == 2 * (float)i;
  return report(what, launched, is_right);
}

// A texture that is `value` everywhere. A depth of -1 stands for linear memory.
static CUtexObject flat_texture(float value, size_t height, int depth, unsigned flags) {
  enum { SIDE = 64 };
  CUDA_RESOURCE_DESC resource;
  memset(&resource, 0, sizeof resource);
  CUDA_TEXTURE_DESC reading = {
      .addressMode = {CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_CLAMP}, .flags = flags};
  for (int i = 0; i < COUNT; i++) host[i] = value;
  if (depth < 0) {
    resource.resType = CU_RESOURCE_TYPE_LINEAR;
    resource.res.linear = (__typeof__(resource.res.linear)){upload(), CU_AD_FORMAT_FLOAT, 1, sizeof host};
  } else {
    CHECK(cuArray3DCreate(&resource.res.array.hArray,
                          &(CUDA_ARRAY3D_DESCRIPTOR){SIDE, height, (size_t)depth, CU_AD_FORMAT_FLOAT, 1, 0}));
    CHECK(cuMemcpy3D(&(CUDA_MEMCPY3D){.srcMemoryType = CU_MEMORYTYPE_HOST,
                                      .srcHost = host,
                                      .srcPitch = SIDE * sizeof(float),
                                      .srcHeight = height ? height : 1,
                                      .dstMemoryType = CU_MEMORYTYPE_ARRAY,
                                      .dstArray = resource.res.array.hArray,
                                      .WidthInBytes = SIDE * sizeof(float),
                                      .Height = height ? height : 1,
                                      .Depth = depth ? (size_t)depth : 1}));
  }
  CUtexObject texture = 0;
  CHECK(cuTexObjectCreate(&texture, &resource, &reading, NULL));
  return texture;
}

static int try_textures(tuner *table) {
  CUtexObject smooth = flat_texture(1, 32, 0, 0);
  CUtexObject wrapped = flat_texture(10, 32, 0, CU_TRSF_NORMALIZED_COORDINATES);
  CUtexObject pitched = flat_texture(100, 32, 0, 0);
  CUtexObject fetched = flat_texture(1000, 0, -1, 0);
  CUtexObject volume = flat_texture(0.5F, 32, 2, 0);
  CUtexObject line = flat_texture(10000, 0, 0, 0);
  CUdeviceptr out = upload();
  const tuner_arg args[] = {TUNER_ARG(out),     TUNER_ARG(smooth), TUNER_ARG(wrapped), TUNER_ARG(pitched),
                            TUNER_ARG(fetched), TUNER_ARG(volume), TUNER_ARG(line)};
  int launched = launch(table, "textures(w, h)", (int64_t[]){50, 20}, args, 7, NULL);
  download(host, out, sizeof host);
  int is_right = launched == 1;
  for (int i = 0; i < 50 * 20; i++) is_right &= host[i] == 168421.5F;
  return report("the program's own textures", launched, is_right);
}

// First of all, as the heap's size is fixed once it is in use.
static int try_limits(tuner *table) {
  CUdeviceptr depths = upload();
  CUdeviceptr taken = upload();
  const tuner_arg args[] = {TUNER_ARG(depths), TUNER_ARG(taken)};
  int launched = launch(table, "hungry()", NULL, args, 2, NULL);
  if (report("a miss below the spec's limits", launched, launched == 0)) return 1;
  CHECK(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 16384));
  CHECK(cuCtxSetLimit(CU_LIMIT_MALLOC_HEAP_SIZE, 64 << 20));
  launched = launch(table, "hungry()", NULL, args, 2, NULL);
  int results[2];
  download(&results[0], depths, sizeof(int));
  download(&results[1], taken, sizeof(int));
  return report("a launch once they are raised", launched, launched == 1 && results[0] == 64 && results[1] == 20);
}

int main(void) {
  CHECK(cuInit(0));
  enter_context();
  tuner *table = tuner_open(NULL, 0);
  int failures = try_limits(table);
  failures += try_textures(table);
  failures += try_tiles("a tensor map, captured in a graph", tuner_find_any(table, "tiles(w, h)", NULL), 1000, 300);
  failures += try_tiles("with clusters, at an untuned size", tuner_find_default(table, "tiles(w, h)", NULL), W, H);
  tuner_close(table);
  return failures != 0;
}
