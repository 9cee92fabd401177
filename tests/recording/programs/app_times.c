// Scenarios about which launches take the time.
#include "recording/programs/app.h"

// From the second launch on, the answer is in memory already.
SCENARIO(steady) { perform(usual_job("scale"), 10); }

SCENARIO(once) { perform(usual_job("rescale"), 1); }

// 60%, 30%, 8% and 2% of a tenth of a millisecond.
SCENARIO(ranked) {
  perform(new_job(kernel_named("trifle"), 100, 2000), 1);
  perform(new_job(kernel_named("scale"), COUNT, 3000), 10);
  perform(new_job(kernel_named("_ZN3app4blurILi3EEEvPiPKiix"), 2000, 15000), 4);
  perform(new_job(kernel_named("rescale"), 500, 4000), 2);
}

// By the device's clock, which is made up.
SCENARIO(hours) { perform(new_job(kernel_named("scale"), COUNT, 3600000000000), 2); }

SCENARIO(cold_start) {
  Job job = usual_job("scale");
  job.ns = 3 * USUAL_NS;
  launch(job, 1);
  job.ns = USUAL_NS;
  perform(job, 40);
}

// The first launch is as long as the others, but only later ones find the sums begun.
SCENARIO(in_place) { perform(usual_job("accumulate"), 10); }

SCENARIO(two_shapes) {
  Job small = usual_job("scale");
  Job large = new_job(small.kernel, 3 * COUNT, 3 * USUAL_NS);
  for (int k = 0; k < 5; k++) {
    perform(small, 1);
    perform(large, 1);
  }
}

// Each is twice as large and a little longer than the last.
SCENARIO(six_shapes) {
  for (int k = 0; k < 6; k++) perform(new_job(kernel_named("scale"), BLOCK << k, USUAL_NS + 1000 * k), 1);
}

// `scale` runs in the graph and by itself, `rescale` only in the graph, and `trifle` beside the stream's capture.
SCENARIO(graph) {
  Job both = usual_job("scale");
  Job inside = usual_job("rescale");
  Job beside = usual_job("trifle");
  CUgraph graph = NULL;
  CUgraphExec instance = NULL;
  CHECK(cuStreamCreate(&both.stream, CU_STREAM_NON_BLOCKING));
  inside.stream = both.stream;
  CHECK(cuStreamBeginCapture(both.stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
  launch(both, 1);
  launch(inside, 1);
  launch(beside, 1);
  CHECK(cuStreamEndCapture(both.stream, &graph));
  CHECK(cuGraphInstantiateWithFlags(&instance, graph, 0));
  for (int k = 0; k < 4; k++) CHECK(cuGraphLaunch(instance, both.stream));
  perform(both, 1);
  print_ints(inside.out, COUNT);
  print_ints(beside.out, COUNT);
}
