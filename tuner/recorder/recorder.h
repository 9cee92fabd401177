// `tuner record` outside the program: starting that, and making a ranking and specs of what its processes left.
#ifndef RECORDER_RECORDER_H
#define RECORDER_RECORDER_H

#include <stdio.h>

#include "backend/calculator.h"
#include "base/json.h"
#include "capture/capture.h"
#include "capture/tally.h"

enum { MAX_CAPTURES_A_KERNEL = 4 };
#define WANTED_SHARE 0.95

typedef struct {
  char **command;  // ends with NULL
  const char *folder;
  Texts kernels;  // none: those that matter
  int64_t limit_bytes, patience_ns;
  bool only_times;
} RecordOptions;

typedef struct {
  const char *file;  // in the captures' folder
  uint64_t ordinal, time_ns;
} Take;

// A kernel's launches with one grid and block on one model of GPU, from all processes.
typedef struct {
  int kernel;
  LaunchSides sides;  // zeroed for those that there was no room to tell apart
  const char *device;
  Architecture architecture;  // zeroed if it is not known
  int registers, static_shared_bytes;
  uint64_t launches, graph_launches;
  double time_ns, squares;
  Obstacle obstacle;
  Take *takes;  // the most typical first
  int take_count;

  bool matters, is_over_limit;  // of captures a kernel
  const Take *kept;
  uint64_t varying;  // a bit for each argument that differs between its takes
  const char *spec;  // its file's name, once that is written
} Shape;

typedef struct {
  const char *linkage_name, *name;
  double time_ns;
  uint64_t launches;
  bool is_named;
} RankedKernel;

typedef struct {
  Arena arena;
  RankedKernel *kernels;
  Shape *shapes;  // by time, the longest first
  int kernel_count, shape_count;
  double time_ns;
  uint64_t launches, untimed_launches;
  int processes;        // that started CUDA
  const char *problem;  // why one of them was not traced; or NULL
  int64_t run_ns, capturing_ns;
  int64_t copied_bytes, written_bytes, kept_bytes;
} Profile;

// program.c. One of those that tuner puts into a program.
const char *own_library(Arena *arena, const char *name, Error *error);
// Makes the folder, runs the program in it and fills in the profile. Fails only if the program did not
// start.
bool recorder_run(const RecordOptions *options, Profile *profile, int *wait_status, Error *error);

// profile.c
void profile_add_tally(Profile *profile, json_t *places, const Tally *tally, const char *file);
// Once all tallies are in.
void profile_rank(Profile *profile);
void profile_free(Profile *profile);

// choice.c. Sets `matters` and `kept`; `is_usable` has the last word on a take.
bool kernel_answers_to(const RankedKernel *kernel, const char *name);
void choose_captures(Profile *profile, Texts named, bool (*is_usable)(void *context, const Take *take), void *context);

// keep.c. Writes the specs, and removes all that they do not need: the folder too, if there are none.
bool recorder_keep(const RecordOptions *options, Profile *profile, Error *error);

// spec_text.c
void recorded_spec_write(const Profile *profile, const Shape *shape, const Capture *capture, const char *name,
                         const char *capture_file, Bytes *text);

// ranking.c
void ranking_write(const RecordOptions *options, const Profile *profile, FILE *out);

#endif
