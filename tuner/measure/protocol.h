// What the supervisor asks of a worker, and what comes back.
#ifndef MEASURE_PROTOCOL_H
#define MEASURE_PROTOCOL_H

#include <stdatomic.h>

#include "backend/backend.h"
#include "backend/monitor.h"
#include "base/clock.h"
#include "compile/binary.h"
#include "measure/stats.h"
#include "record/figures.h"
#include "record/words.h"
#include "spec/build.h"

enum { MAX_CANDIDATES = 20, MAX_UNITS = 2 * MAX_STEPS, MAX_DOUBT = 320 };

// A step as it ran, or would. Zeroed if it does not.
typedef struct {
  StepLimits limits;
  int64_t threads, shared_bytes, resident_blocks;
} StepFacts;

// The figures of a kernel with several steps are those of the main step's largest launch. A figure that
// is not known is NaN.
typedef struct {
  Status status;
  char message[1024];
  int64_t limit_ns;       // the time limit that it ran into; 0 for a failure that may not be its own; else -1
  bool blind;             // the check that it passed would have passed a kernel that does no work
  char doubt[MAX_DOUBT];  // what that check could not tell, if anything
  Figures figures;
  Summary time;
  double fastest_ns;
  double first_run_ns;  // by the host's clock
  int main_step;
  Geometry geometry;  // of that step's launch
  int suggested_block;
  StepFacts steps[MAX_STEPS];
} Outcome;

Outcome outcome_blank(Status status, const char *message);

typedef enum {
  REQUEST_LIST,     // -> a DeviceInfo for each device
  REQUEST_OPEN,     // -> nothing
  REQUEST_START,    // the harness's code -> nothing
  REQUEST_PREPARE,  // the problem, and the code of its reference and generators -> the reference's Outcome
  REQUEST_LOOK,     // -> nothing, but the conditions at rest
  REQUEST_SURVEY,   // a problem without buffers, and a candidate -> the Outcome of a trial that is opened and not run
  REQUEST_MEASURE,  // the rest take candidates, and give an Outcome for each
  REQUEST_VERIFY,
  REQUEST_FINALS,
  REQUEST_COUNTERS,
} RequestKind;

// A configuration with its binaries.
typedef struct {
  Config config;
  Slots slots;
  Compiled *units;
  int unit_count;
} CandidateCode;

typedef struct Problem Problem;

typedef struct {
  RequestKind kind;
  int device;
  DeviceOptions options;
  Sizes sizes;
  int64_t limit_ns;  // for one run
  double best_ns;
  bool suggest_block, poll_conditions;
  bool is_brief;  // finals that only need to show who is clearly slower
  int count;
  CandidateCode *candidates;
  Problem *problem;
} Request;

// A bit for each output whose right answer has such elements.
typedef struct {
  uint64_t unwritten, not_finite;
} Gaps;

typedef struct {
  Error error;
  bool polled;  // whether `conditions` was read, for the stretch since it last was
  unsigned conditions;
  char timer[16];  // if anything was timed
  char why_untraced[512];
  Gaps gaps;  // after REQUEST_PREPARE
  Outcome *outcomes;
  DeviceInfo *devices;
  int outcome_count, device_count;
  bool has_tracer;  // with the devices
} Reply;

Follow request_follow, reply_follow;

// For all that a worker does but run a kernel. Starting a driver can take this long on a large machine.
#define WORKER_PATIENCE_NS (120 * SECOND)

// Shared memory, so that it outlives a crash: which of the request's candidates is running, and until when
// it may.
typedef struct {
  _Atomic int candidate;  // -1: none
  _Atomic int64_t deadline_ns;
  _Atomic bool disturbed;          // a guest has seen another process at work
  _Atomic bool is_nudging;         // it runs on other inputs than the spec's, so a fault is no candidate's
  _Atomic uint64_t nudged_answer;  // a digest of the right answer that this is, or last went wrong, for
  _Atomic uint64_t probe;          // likewise on a recording's changed memory: which probe is under way, or 0
  uint64_t fatal_probes[64];       // the last that ended a worker
  unsigned fatal_probe_count;
} Heartbeat;

// The body of `tuner _worker BACKEND`.
int worker_serve(BackendKind kind);

#endif
