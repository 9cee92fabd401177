// Scenarios about what is launched, and where.
#include <pthread.h>
#include <stdio.h>

#include "running/programs/app_ptx.h"

SCENARIO(steady) { perform(scale_job(), 10); }

SCENARIO(once) { perform(scale_job(), 1); }

SCENARIO(barrier) { perform(job_in(usual_module(), "mirror"), 10); }

static CUdeviceptr variable(const char *name) {
  CUdeviceptr at = 0;
  CHECK(cuModuleGetGlobal(&at, &(size_t){0}, usual_module(), name));
  return at;
}

SCENARIO(variables) {
  Job job = job_in(usual_module(), "weigh");
  for (int factor = 11; factor <= 12; factor++) {
    write_ints(variable("factor"), &factor, 1);
    perform(job, 5);
  }
  print_ints(variable("calls"), 1);
}

static void perform_as(int count, unsigned grid_x, unsigned grid_y, unsigned block, unsigned shared_bytes, int times) {
  Job job = new_job(scale_job().kernel, count, USUAL_NS);
  for (int k = 0; k < times; k++)
    CHECK(cuLaunchKernel(job.kernel, grid_x, grid_y, 1, block, 1, 1, shared_bytes, NULL, ARGS_OF(job), NULL));
  print_ints(job.out, count);
}

// The usual grid has 8 blocks.
SCENARIO(other_block) { perform_as(COUNT, 8, 1, 2 * BLOCK, 0, 1); }
SCENARIO(other_shared) { perform_as(COUNT, 8, 1, BLOCK, 64, 1); }
SCENARIO(near_grid) { perform_as(COUNT, 9, 1, BLOCK, 0, 1); }
SCENARIO(flat_grid) { perform_as(COUNT, 3, 3, BLOCK, 0, 1); }
SCENARIO(smallest_grid) { perform_as(100, 1, 1, BLOCK, 0, 1); }
SCENARIO(last_near_grid) { perform_as(64 * BLOCK, 64, 1, BLOCK, 0, 1); }
SCENARIO(far_grid) { perform_as(65 * BLOCK, 65, 1, BLOCK, 0, 1); }
SCENARIO(larger) { perform_as(32 * BLOCK, 32, 1, BLOCK, 0, 10); }
SCENARIO(other_count) { perform_as(COUNT - 1, 8, 1, BLOCK, 0, 10); }

SCENARIO(empty_grid) {
  Job job = scale_job();
  printf("%d\n", cuLaunchKernel(job.kernel, 0, 1, 1, BLOCK, 1, 1, 0, NULL, ARGS_OF(job), NULL));
}

// It differs from the usual one in its second byte alone.
SCENARIO(other_time) {
  Job job = scale_job();
  job.ns += 256;
  perform(job, 1);
}

SCENARIO(shrinking) {
  Job job = scale_job();
  for (int k = 0; k < 10; k++, job.count--) launch(job, 1);
  print_ints(job.out, COUNT);
}

// Its times are so uneven that the recorder captures several launches.
SCENARIO(slowing) {
  Job job = scale_job();
  for (int k = 0; k < 10; k++, job.ns += USUAL_NS) launch(job, 1);
  print_ints(job.out, COUNT);
}

static CUresult launch_packed(Job job, void **args) {
  size_t bytes = offsetof(Job, kernel);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_SIZE, &bytes, CU_LAUNCH_PARAM_BUFFER_POINTER, &job, CU_LAUNCH_PARAM_END};
  return cuLaunchKernel(job.kernel, SIDES_OF(job), NULL, args, extra);
}

SCENARIO(packed) {
  Job job = scale_job();
  CHECK(launch_packed(job, NULL));
  job.ns++;
  CHECK(launch_packed(job, NULL));
  print_ints(job.out, COUNT);
}

SCENARIO(wrong_args) {
  Job job = scale_job();
  printf("%d\n", launch_packed(job, ARGS_OF(job)));
  printf("%d\n", cuLaunchKernel(job.kernel, SIDES_OF(job), NULL, NULL, NULL));
}

static void perform_configured(__typeof__(cuLaunchKernelEx) *launcher, CUlaunchAttribute *attribute) {
  Job job = scale_job();
  CHECK(launcher(&(CUlaunchConfig){SIDES_OF(job), NULL, attribute, attribute != NULL}, job.kernel, ARGS_OF(job), NULL));
  print_ints(job.out, COUNT);
}

SCENARIO(configured) { perform_configured(cuLaunchKernelEx, NULL); }

SCENARIO(configured_per_thread) { perform_configured(cuLaunchKernelEx_ptsz, NULL); }

SCENARIO(clusters) {
  perform_configured(cuLaunchKernelEx,
                     &(CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, .value.clusterDim = {4, 1, 1}});
}

SCENARIO(dependent) {
  perform_configured(cuLaunchKernelEx_ptsz,
                     &(CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                                          .value.programmaticStreamSerializationAllowed = 1});
}

SCENARIO(cooperative) {
  Job job = scale_job();
  CHECK(cuLaunchCooperativeKernel(job.kernel, SIDES_OF(job), NULL, ARGS_OF(job)));
  print_ints(job.out, COUNT);
}

SCENARIO(per_thread) {
  Job job = scale_job();
  CHECK(cuLaunchKernel_ptsz(job.kernel, SIDES_OF(job), NULL, ARGS_OF(job), NULL));
  print_ints(job.out, COUNT);
}

static void *launch_apart(void *given) {
  Job job = *(Job *)given;
  use_device(0);
  CHECK(cuStreamCreate(&job.stream, CU_STREAM_NON_BLOCKING));
  launch(job, 50);
  return NULL;
}

// They race to the kernel's first launch.
SCENARIO(threads) {
  Job jobs[] = {scale_job(), scale_job(), scale_job(), scale_job()};
  pthread_t threads[COUNT_OF(jobs)];
  for (int k = 0; k < COUNT_OF(jobs); k++) pthread_create(&threads[k], NULL, launch_apart, &jobs[k]);
  for (int k = 0; k < COUNT_OF(jobs); k++) pthread_join(threads[k], NULL);
  for (int k = 0; k < COUNT_OF(jobs); k++) print_ints(jobs[k].out, COUNT);
}

SCENARIO(devices) {
  for (int turn = 0; turn < 3; turn++) {
    use_device(turn % 2);
    perform(scale_job(), 1);
  }
}

static void replay_capture(CUstream stream, Job job) {
  CUgraph graph = NULL;
  CUgraphExec instance = NULL;
  CHECK(cuStreamEndCapture(stream, &graph));
  CHECK(cuGraphInstantiateWithFlags(&instance, graph, 0));
  CHECK(cuGraphLaunch(instance, stream));
  print_ints(job.out, COUNT);
}

static CUstream capturing_stream(void) {
  CUstream stream = NULL;
  CHECK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
  CHECK(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
  return stream;
}

SCENARIO(graph) {
  Job job = scale_job();
  job.stream = capturing_stream();
  launch(job, 1);
  replay_capture(job.stream, job);
}

SCENARIO(graph_per_thread) {
  Job job = scale_job();
  CHECK(cuStreamBeginCapture(CU_STREAM_PER_THREAD, CU_STREAM_CAPTURE_MODE_GLOBAL));
  CHECK(cuLaunchKernel_ptsz(job.kernel, SIDES_OF(job), NULL, ARGS_OF(job), NULL));
  replay_capture(CU_STREAM_PER_THREAD, job);
}

// It also prints the thread's capture mode, which it has never changed.
SCENARIO(beside_graph) {
  Job job = scale_job();
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_GLOBAL;
  CHECK(cuStreamCreate(&job.stream, CU_STREAM_NON_BLOCKING));
  CUstream captured = capturing_stream();
  launch(job, 1);
  replay_capture(captured, job);
  CHECK(cuThreadExchangeStreamCaptureMode(&mode));
  printf("%d\n", mode);
}
