// A capture's memory on the device, at its own addresses, and what it must be after a run. All of it is compared bit
// for bit, but for the buffers that have a tolerance: those are copied out after a run, and judged like any others.
#ifndef MEASURE_SCENE_H
#define MEASURE_SCENE_H

#include "measure/modules.h"
#include "measure/problem.h"

// Mapped addresses, or else the place where the variables are kept between runs. What lies between allocations has a
// pattern, and serves as their guard zones.
typedef struct {
  Array live, expected;
  Array marks;  // while it is being probed
} Area;

// A stretch of the capture.
typedef struct {
  int area;
  size_t offset;
  Array start;  // what it is before a run. It has no memory where that is what is expected afterwards
} Part;

typedef struct {
  Harness *harness;
  const Problem *problem;  // NULL while it is empty
  Area *areas;
  int area_count;
  Part *parts;
  int part_count;
  int64_t mapped_bytes;
  int64_t resident_blocks;  // of the recorded launch
  bool is_poisoned;         // until then an output may start as its own result, and cannot be judged by its change
  bool has_exact_work;      // some byte that is compared exactly must change
  bool is_partly_probed;    // so it may have results that nothing checks
  bool is_probing;          // runs leave the buffers with a tolerance in place
  bool is_tickled;          // the next run starts from the live areas as they are
} Scene;

// Close it even after a failure.
bool scene_open(Scene *scene, Harness *harness, const Problem *problem, Error *error);
void scene_close(Scene *scene);

// Where a stretch lies in the live area, in the expected one, and in the marks.
Memory scene_live(const Scene *scene, int stretch);
Memory scene_expected(const Scene *scene, int stretch);
Memory scene_marks(const Scene *scene, int stretch);
// Gives the stretch a `start` if it has none, from the live memory.
bool scene_keep_start(Scene *scene, int stretch, Error *error);

// Makes the live areas what a run starts from; after a run that went wrong, `scene_repair` must come first.
bool scene_restore(Scene *scene, Error *error);
bool scene_repair(Scene *scene, Error *error);
// Copies the variables into a binary, or out of it. Those that it lacks are passed over.
bool scene_exchange_variables(Scene *scene, const Module *module, bool before_run, Error *error);

// Findings in a scene have tags from this on.
enum { SCENE_TAG = MAX_ARGS };
bool scene_check(Scene *scene, Error *error);
void scene_describe(const Scene *scene, const Finding *finding, Outcome *outcome);

#endif
