// One configuration at one size: as it was measured, and as it was picked to be served. Whatever a record points to
// lies in the arena that it was made with.
#ifndef RECORD_MEASUREMENT_H
#define RECORD_MEASUREMENT_H

#include "record/fields.h"
#include "record/figures.h"
#include "record/words.h"

// db/*.sql says what the members mean.
typedef struct {
  int64_t id;
  const char *key;
  Values params;
  bool listed, finalist, blind;
  Status status;
  const char *message;
  int64_t limit_ns, samples;
  union {
    Figures figures;
    struct {
      FIGURES(FIGURE_MEMBER)
    };
  };
  const char *timer;
  int64_t check_version;
  const char *check_message;
  unsigned conditions;  // a bit for each of condition_names
  Tristate any_size;
  const char *any_size_message;
  const char *measured_at;
} Measurement;

// How a program's own compiler makes a step's kernel.
typedef struct {
  const char *kernel;
  Texts defines, options;
  const char *source;
} StepCode;

// All is unknown of a step that did not run. An imported one has no binary until a sweep has compiled it.
typedef struct {
  int64_t max_threads, max_shared_bytes, threads, shared_bytes, resident_blocks;
  StepCode *code;  // or NULL
  const char *binary, *function;
  Values symbols;  // the binary's names for them, as labels
} PickStep;

typedef struct {
  PickStep *of;
  int count;
} PickSteps;

typedef struct {
  Measurement result;  // as it was when picked, so that a sweep in progress does not change what is served
  bool edited;         // chosen by hand, so it has no figures but its launch
  Ranges reach;        // of the sizes in which it answers for others
  PickSteps steps;
} Pick;

// A binary, by the key that steps have for it.
typedef struct {
  const char *key;
  const void *data;
  size_t size;
} Image;

// One table for both: the fields that are IN_ROW are a Measurement's.
extern const Field pick_fields[], step_fields[], code_fields[];

// With nothing known.
Measurement measurement_blank(void);
Pick pick_blank(void);
PickStep pick_step_blank(void);
Measurement measurement_copy(Arena *arena, const Measurement *measurement);
Pick *pick_copy(Arena *arena, const Pick *pick);

// These take NULL.
bool pick_is_ok(const Pick *pick);
// Whether both are there, and are one configuration.
bool picks_are_one_config(const Pick *a, const Pick *b);
// Whether both are there, and alike in everything.
bool picks_equal(const Pick *a, const Pick *b);
// Equal for picks that compile the same kernels in the same way, on any device; 0 if that was not recorded.
// Generated headers hold these numbers, so the hash never changes.
uint64_t pick_build(const Pick *pick);

// False for an imported pick, until a sweep has compiled it.
bool pick_has_binaries(const Pick *pick);
static inline bool step_has_run(const PickStep *step) { return step->threads != UNKNOWN; }
// Failures too: release 0.1.0 could build with the wrong header, and held a lack of memory against the kernel.
static inline bool verdict_is_older(const Measurement *result) { return result->check_version < CHECK_VERSION; }

// Starts the message of a configuration that has passed, but failed in another row of its size. Such a copy is no
// evidence itself, so it lapses with its source.
#define COPIED_FAILURE "on other data at this size, "

#endif
