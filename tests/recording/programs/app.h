// The program that the tests record. It knows nothing of tuner. Each argument names a scenario, and they run in turn.
// Each prints a checksum of its results, and any failure of the driver ends the program with status 70.
#ifndef RECORDING_PROGRAMS_APP_H
#define RECORDING_PROGRAMS_APP_H

#include "standin/programs/standin.h"

#define SCENARIO(name)                                                                                \
  static void run_##name(void);                                                                       \
  __attribute__((constructor)) static void register_##name(void) { add_scenario(#name, run_##name); } \
  static void run_##name(void)
void add_scenario(const char *name, void (*run)(void));
void run_scenario(const char *name);

#define CHECK(call) check(call, #call)
void check(CUresult result, const char *call);

// Starts CUDA if need be. The functions below take the first device unless this has been called in their thread.
void use_device(int device);
// The bytes of NAME.cubin beside the program, as in kernels.90. They stay.
const char *image_named(const char *name, size_t *bytes);
// Of such files, named in full up to a NULL, as in kernels.90.ptx. It is from malloc.
FatHeader *fat_binary_of(const char *const *files);
// Of kernels.cu.
CUfunction kernel_named(const char *name);

enum { COUNT = 1000, BLOCK = 128, USUAL_NS = 10000 };

void write_ints(CUdeviceptr to, const void *from, int count);
// With first, first + 1, and so on.
CUdeviceptr fill_ints(CUdeviceptr at, int count, int first);
CUdeviceptr new_ints(int count, int first);
// It waits for all streams.
void print_ints(CUdeviceptr at, int count);

// A launch of a kernel with the usual arguments, which come first here and lie as the kernel's do.
typedef struct {
  CUdeviceptr out, in;
  int count;
  long long ns;
  CUfunction kernel;
  CUstream stream;
} Job;

#define ARGS_OF(job) ((void *[]){&(job).out, &(job).in, &(job).count, &(job).ns})
#define SIDES_OF(job) (unsigned)howmany((job).count, BLOCK), 1, 1, BLOCK, 1, 1, 0

// With buffers of its own.
Job new_job(CUfunction kernel, int count, long long ns);
// The same for a kernel of kernels.cu, with the usual count and time.
Job usual_job(const char *kernel);
void launch(Job job, int times);
// Launches, and prints the output.
void perform(Job job, int times);

#endif
