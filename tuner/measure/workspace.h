// A spec's buffers on the device at one size: what kernels are given, what those start as, and what
// they must end as.
#ifndef MEASURE_WORKSPACE_H
#define MEASURE_WORKSPACE_H

#include "measure/modules.h"

// `initial` and `expected` have no memory where the role needs none.
typedef struct {
  Array live, initial, expected;
  Tolerance tolerance;
} Buffer;

typedef struct {
  Service *service;
  Pulse *pulse;
  Spec spec;
  Sizes sizes;
  Candidate problem;         // has the reference's and the generators' binaries
  Buffer buffers[MAX_ARGS];  // but for scratch that depends on the configuration
  uint64_t golden_digest;
} Workspace;

// Makes the inputs, and what outputs have an `expect`.
bool workspace_fill(Workspace *workspace, Error *error);
void workspace_release(Workspace *workspace);
// After a kernel has misbehaved: puts back the guard zones and the inputs.
bool workspace_repair(Workspace *workspace, Error *error);
// A digest of all that `initial` and `expected` hold, which a wild write could reach too.
bool workspace_digest(Workspace *workspace, uint64_t *digest, Error *error);

bool buffer_make(Workspace *workspace, int arg, const Env *env, Buffer *buffer, Error *error);
void buffer_release(Workspace *workspace, Buffer *buffer);

#endif
