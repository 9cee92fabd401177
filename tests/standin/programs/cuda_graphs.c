// The stand-in driver's graphs: the kernels of one captured stream, in order.
#include "base/memory.h"
#include "standin/programs/standin.h"

// It serves as its own instance.
struct CUgraph_st {
  CUgraph next;
  uint32_t id;
  KernelLaunch **launches;
  int count;
};

// One at a time.
static struct {
  CUstream stream;
  bool is_disturbed;
} capture;

// The newest first.
static CUgraph graphs;

void graph_disturb(void) { capture.is_disturbed = true; }

static _Thread_local CUstreamCaptureMode thread_mode = CU_STREAM_CAPTURE_MODE_GLOBAL;

void graph_note_load(void) {
  if (thread_mode != CU_STREAM_CAPTURE_MODE_RELAXED) graph_disturb();
}

CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode) {
  CUstreamCaptureMode before = thread_mode;
  thread_mode = *mode;
  *mode = before;
  return CUDA_SUCCESS;
}

CUresult cuStreamIsCapturing(CUstream stream, CUstreamCaptureStatus *status) {
  ENTER_CONTEXT();
  *status = stream && stream == capture.stream ? CU_STREAM_CAPTURE_STATUS_ACTIVE : CU_STREAM_CAPTURE_STATUS_NONE;
  return CUDA_SUCCESS;
}

bool graph_take(CUstream stream, KernelLaunch *launch) {
  if (!capture.stream || stream != capture.stream) return false;
  PUSH(graphs->launches, graphs->count) = launch;
  return true;
}

static CUresult begin(CUstream stream) {
  if (!stream || capture.stream) return CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
  CUgraph graph = NEW(struct CUgraph_st, 1);
  *graph = (struct CUgraph_st){.next = graphs, .id = graphs ? graphs->id + 1 : 1};
  graphs = graph;
  capture.stream = stream;
  capture.is_disturbed = false;
  return CUDA_SUCCESS;
}

CUresult cuStreamBeginCapture(CUstream stream, CUstreamCaptureMode mode) {
  TRACE(cuStreamBeginCapture_v2, begin(stream), stream, mode);
}

static CUresult end(CUstream stream, CUgraph *graph) {
  if (!stream || stream != capture.stream) return CUDA_ERROR_ILLEGAL_STATE;
  capture.stream = NULL;
  *graph = capture.is_disturbed ? NULL : graphs;
  return *graph ? CUDA_SUCCESS : CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
}

CUresult cuStreamEndCapture(CUstream stream, CUgraph *graph) {
  TRACE(cuStreamEndCapture, end(stream, graph), stream, graph);
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *instance, CUgraph graph, unsigned long long flags) {
  ENTER_CONTEXT();
  *instance = (CUgraphExec)graph;
  return graph && !flags ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static CUresult queue_graph(const Call *call, CUgraph graph, CUstream stream) {
  for (int k = 0; k < graph->count; k++) launch_again(graph->launches[k], stream, call->data.correlationId, graph->id);
  return CUDA_SUCCESS;
}

CUresult cuGraphLaunch(CUgraphExec instance, CUstream stream) {
  TRACE(cuGraphLaunch, queue_graph(&call, (CUgraph)instance, stream), instance, stream);
}
