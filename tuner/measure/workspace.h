// A problem's allocations on the device: what kernels are given, what those start as, and what
// they must end as.
#ifndef MEASURE_WORKSPACE_H
#define MEASURE_WORKSPACE_H

#include "measure/scene.h"

// `initial` and `expected` have no memory where the role needs none, and `drift` has none until rounding is measured.
// `sorted_initial` is for an inout in any order.
typedef struct {
  Array live, initial, sorted_initial, expected, drift;
  Tolerance tolerance;
} Buffer;

// What a check cannot tell.
typedef struct {
  bool is_known, blind;
  char text[MAX_DOUBT];
} Doubt;

typedef struct Trial Trial;

typedef struct {
  Harness *harness;
  Heartbeat *heartbeat;
  const Problem *problem;
  Candidate given;             // has the reference's and the generators' binaries
  Buffer buffers[MAX_ARGS];    // by allocation, but for scratch that depends on the configuration
  Texture textures[MAX_ARGS];  // by argument
  Scene scene;                 // where the problem has a capture
  uint64_t golden_digest;
  bool has_other_poison;  // as the usual one is the right answer
  int64_t reference_ns;
  bool knows_rounding;
  Doubt doubts[LENIENCY_COUNT];
  Trial *open_trials[MAX_CANDIDATES + 1];  // by their numbers, and last the reference's
} Workspace;

// Makes the inputs, and what outputs have an `expect`.
bool workspace_fill(Workspace *workspace, Error *error);
// The first leaves the scene.
void workspace_release_buffers(Workspace *workspace);
void workspace_release(Workspace *workspace);
// After a kernel has misbehaved: puts back the guard zones and the inputs.
bool workspace_repair(Workspace *workspace, Error *error);
// A digest of all that `initial` and `expected` hold, which a wild write could reach too.
bool workspace_digest(Workspace *workspace, uint64_t *digest, Error *error);

// What the allocation's output is held against.
Standard workspace_standard(const Workspace *workspace, int allocation, Leniency leniency);

// layouts.c. Textures are made over the live buffers, and those that read a copy are refreshed from them.
bool workspace_make_textures(Workspace *workspace, Error *error);
bool workspace_refresh_textures(Workspace *workspace, Error *error);
void workspace_release_textures(Workspace *workspace);

// sort.c. For an allocation whose order is free. `to` may be `from`.
bool workspace_sort(Workspace *workspace, int allocation, const Array *from, const Array *to, Error *error);

bool array_allocate(Harness *harness, Array *array, Error *error);
void array_release(Harness *harness, Array *array);
bool buffer_make(Workspace *workspace, int allocation, const Env *env, Buffer *buffer, Error *error);
void buffer_release(Workspace *workspace, Buffer *buffer);

#endif
