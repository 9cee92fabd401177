// Scenarios in which a capture or its replay could mislead.
#include <pthread.h>

#include "recording/programs/app.h"

SCENARIO(hidden_pointer) {
  Job job = usual_job("unmask");
  job.in = ~job.in;
  perform(job, 1);
}

// No replay maps the addresses between the two buffers.
SCENARIO(far_hidden_pointer) {
  Job job = usual_job("unmask");
  CHECK(cuMemAddressReserve(&job.in, 64 << 20, 0, 0, 0));
  job.in = ~new_ints(COUNT, 0);
  perform(job, 1);
}

SCENARIO(jitter) { perform(usual_job("jitter"), 4); }

SCENARIO(append) { perform(usual_job("append"), 4); }

SCENARIO(extremes) { perform(usual_job("extremes"), 4); }

SCENARIO(halves) {
  Job job = usual_job("halves");
  job.out = new_ints(2 * COUNT, 0);
  launch(job, 4);
  print_ints(job.out, 2 * COUNT);
}

SCENARIO(picky) { perform(usual_job("picky"), 4); }

static void launch_on_flags(const char *kernel, CUdeviceptr flags, CUstream stream) {
  CHECK(cuLaunchKernel(kernel_named(kernel), 1, 1, 1, 1, 1, 1, 0, stream, (void *[]){&flags}, NULL));
}

// No tool can wait for another thread's default stream. Asking twice starts it.
static void *await_apart(void *flags) {
  launch_on_flags("await_flag", *(CUdeviceptr *)flags, CU_STREAM_PER_THREAD);
  for (int k = 0; k < 2; k++) cuStreamQuery(CU_STREAM_PER_THREAD);
  return NULL;
}

// The other stream writes to the same buffer as soon as `raise_flag` has run.
SCENARIO(other_stream) {
  CUdeviceptr flags = new_ints(2, 2);
  pthread_t thread;
  pthread_create(&thread, NULL, await_apart, &flags);
  pthread_join(thread, NULL);
  launch_on_flags("raise_flag", flags, NULL);
  print_ints(flags, 2);
}

// A kernel waits for one that is launched after it.
SCENARIO(side_by_side) {
  CUdeviceptr flags = new_ints(2, 2);
  CUstream stream = NULL;
  CHECK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  launch_on_flags("await_flag", flags, NULL);
  for (int k = 0; k < 2; k++) cuStreamQuery(NULL);
  launch_on_flags("raise_flag", flags, stream);
  print_ints(flags, 2);
}

// One kernel waits for the host, which first launches another.
SCENARIO(waits_for_host) {
  Job job = new_job(kernel_named("trifle"), COUNT, 1000);
  CUdeviceptr flags = new_ints(2, 2);
  CUstream stream = NULL;
  CHECK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  launch_on_flags("await_flag", flags, stream);
  launch(job, 1);
  fill_ints(flags, 1, 1);
  print_ints(flags, 2);
  print_ints(job.out, COUNT);
}

SCENARIO(faults) {
  Job job = usual_job("picky");
  fill_ints(job.in, COUNT, 1);
  perform(job, 1);
}
