// What the scenarios share.
#include "recording/programs/app.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
  const char *name;
  void (*run)(void);
} scenarios[100];
static int scenario_count;

static _Noreturn void give_up(const char *what, int code) {
  fprintf(stderr, "app: %s: %d\n", what, code);
  exit(70);
}

void add_scenario(const char *name, void (*run)(void)) {
  scenarios[scenario_count].name = name;
  scenarios[scenario_count++].run = run;
}

void run_scenario(const char *name) {
  int k = 0;
  while (k < scenario_count && strcmp(scenarios[k].name, name) != 0) k++;
  if (k == scenario_count) give_up(name, -1);
  scenarios[k].run();
}

void check(CUresult result, const char *call) {
  if (result != CUDA_SUCCESS) give_up(call, (int)result);
}

static _Thread_local int current_device = -1;

void use_device(int device) {
  CUcontext context = NULL;
  CHECK(cuInit(0));
  CHECK(cuDevicePrimaryCtxRetain(&context, device));
  CHECK(cuCtxSetCurrent(context));
  current_device = device;
}

static void need_device(void) {
  if (current_device < 0) use_device(0);
}

static const char *read_beside(const char *name, const char *suffix, size_t *bytes) {
  static _Alignas(16) char images[4 << 20];
  static size_t used;
  char path[PATH_MAX + 100];
  if (!realpath("/proc/self/exe", path)) give_up("realpath", -1);
  sprintf(strrchr(path, '/'), "/%.40s%.10s", name, suffix);
  FILE *file = fopen(path, "re");
  if (!file) give_up(path, -1);
  const char *image = images + used;
  *bytes = fread(images + used, 1, sizeof images - used, file);
  used += roundup(*bytes, 16UL);
  fclose(file);
  return image;
}

const char *image_named(const char *name, size_t *bytes) { return read_beside(name, ".cubin", bytes); }

FatHeader *fat_binary_of(const char *const *files) {
  FatHeader header = {FAT_MAGIC, 1, sizeof header, 0};
  char *image = NULL;
  for (; *files; files++) {
    FatEntry entry = {.kind = strstr(*files, ".ptx") ? FAT_PTX : FAT_CUBIN,
                      .header_bytes = sizeof entry,
                      .architecture = (uint32_t)strtol(strchr(*files, '.') + 1, NULL, 10)};
    const char *content = read_beside(*files, "", &entry.bytes);
    char *longer = realloc(image, sizeof header + header.bytes + sizeof entry + entry.bytes);
    if (!longer) give_up("realloc", -1);
    image = longer;
    memcpy(mempcpy(image + sizeof header + header.bytes, &entry, sizeof entry), content, entry.bytes);
    header.bytes += sizeof entry + entry.bytes;
    memcpy(image, &header, sizeof header);
  }
  return (FatHeader *)image;
}

CUfunction kernel_named(const char *name) {
  static CUmodule modules[STANDIN_MAX_DEVICES];
  CUfunction kernel = NULL;
  need_device();
  if (!modules[current_device])
    CHECK(cuModuleLoadData(&modules[current_device], image_named("kernels.90", &(size_t){0})));
  CHECK(cuModuleGetFunction(&kernel, modules[current_device], name));
  return kernel;
}

void write_ints(CUdeviceptr to, const void *from, int count) {
  CHECK(cuMemcpyHtoDAsync(to, from, (size_t)count * sizeof(int), CU_STREAM_PER_THREAD));
  CHECK(cuStreamSynchronize(CU_STREAM_PER_THREAD));
}

CUdeviceptr fill_ints(CUdeviceptr at, int count, int first) {
  int *values = calloc((size_t)count, sizeof *values);
  if (!values) give_up("calloc", count);
  for (int k = 0; k < count; k++) values[k] = first + k;
  write_ints(at, values, count);
  free(values);
  return at;
}

CUdeviceptr new_ints(int count, int first) {
  CUdeviceptr at = 0;
  need_device();
  CHECK(cuMemAlloc(&at, (size_t)count * sizeof(int)));
  return fill_ints(at, count, first);
}

void print_ints(CUdeviceptr at, int count) {
  unsigned *values = calloc((size_t)count, sizeof *values);
  unsigned sum = 0;
  if (!values) give_up("calloc", count);
  CHECK(cuCtxSynchronize());
  CHECK(cuMemcpyDtoHAsync(values, at, (size_t)count * sizeof *values, CU_STREAM_PER_THREAD));
  CHECK(cuStreamSynchronize(CU_STREAM_PER_THREAD));
  for (int k = 0; k < count; k++) sum = 31 * sum + values[k];
  printf("%08x\n", sum);
  free(values);
}

Job new_job(CUfunction kernel, int count, long long ns) {
  Job job = {.out = new_ints(count, -count), .count = count, .ns = ns, .kernel = kernel};
  job.in = new_ints(count, 0);
  return job;
}

Job usual_job(const char *kernel) { return new_job(kernel_named(kernel), COUNT, USUAL_NS); }

void launch(Job job, int times) {
  for (int k = 0; k < times; k++) CHECK(cuLaunchKernel(job.kernel, SIDES_OF(job), job.stream, ARGS_OF(job), NULL));
}

void perform(Job job, int times) {
  launch(job, times);
  print_ints(job.out, job.count);
}

int main(int argc, char **argv) {
  // So that neither a crash nor a fork changes what has been printed.
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (int k = 1; k < argc; k++) run_scenario(argv[k]);
  return EXIT_SUCCESS;
}
