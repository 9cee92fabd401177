// An open device with tuner's own kernels loaded: buffers are made, compared and flushed without
// crossing the bus.
#ifndef MEASURE_HARNESS_H
#define MEASURE_HARNESS_H

#include "backend/backend.h"
#include "compile/binary.h"
#include "measure/rule.h"

enum { HARNESS_KERNELS = 13, MAX_HARNESS_PARTS = 5, MAX_TAGS = MAX_ARGS + CAPTURE_MAX_REGIONS };

typedef struct {
  const Backend *backend;
  Device *device;
  DeviceInfo info;
  Function kernels[HARNESS_KERNELS];
  Memory report, sweeper;
  size_t sweeper_bytes;
  int64_t memory_limit_bytes, held_bytes;  // of arrays. A limit of 0 is none
  uint32_t blocks, threads;
  uint64_t dirtyings;
} Harness;

// A buffer's elements, with what its guard zones hold and what marks an element as never written.
typedef struct {
  Memory memory;
  int64_t count;
  Type type;
  uint64_t poison;
  bool is_unguarded;  // it lies at a recording's addresses
} Array;

// What an array is held against. Zeroed but for `expected`, it compares bits.
typedef struct {
  const Array *expected;
  const Array *initial;  // of an output that is judged by its change; else NULL
  const Array *drift;    // from harness_add_drift, or NULL
  Rule rule;
} Standard;

// The order is shared with the kernels. A whole number may be a flag, a sentinel or an index, so all but the first keep
// it.
typedef enum {
  NUDGE_BITS,  // draws the bits in the mask anew
  NUDGE_BITS_UNLESS_WHOLE,
  NUDGE_AWAY,  // by up to 1/128 of the value
  NUDGE_BACK,  // as far, the other way
} NudgeKind;

// A slight change of an input, the same for the same seed.
typedef struct {
  uint64_t seed, mask;  // of the bits that may change; 0: none
  NudgeKind kind;
} Nudge;

typedef struct {
  bool found, in_guard;
  int tag;
  int64_t index;
  uint64_t value, expected;
} Finding;

// Of a right answer's elements. An element's extent is its size or, if that is less, its change.
typedef struct {
  double rms;  // of the extents
  int64_t finite, untouched;
  int64_t fail_as_zero, fail_as_they_were;
  int64_t worked;  // those with an extent
  int64_t hidden;  // those of them that would pass as zero or as they were
} Survey;

static inline size_t array_bytes(const Array *array) { return (size_t)array->count * type_bytes(array->type); }

// Where the back end has addresses.
static inline Memory array_at(const Array *array, size_t offset) {
  return (Memory){array->memory.whole + offset, array->memory.view + offset};
}

// Every sweep waits for these kernels, so where a compile costs little by itself they are compiled in parts, at once.
int harness_parts(const DeviceInfo *info);
Unit harness_unit(Arena *arena, const DeviceInfo *info, int part);
// For each part, before harness_start.
bool harness_load(Harness *harness, int part, const Compiled *compiled, Error *error);
bool harness_start(Harness *harness, Error *error);

bool harness_fill(Harness *harness, const Array *array, uint64_t bits, Error *error);
bool harness_guard(Harness *harness, const Array *array, Error *error);
bool harness_iota(Harness *harness, const Array *array, Error *error);
bool harness_random_integers(Harness *harness, const Array *array, uint64_t seed, int64_t low, int64_t high,
                             Error *error);
bool harness_random_reals(Harness *harness, const Array *array, uint64_t seed, double low, double high, Error *error);
bool harness_normal_reals(Harness *harness, const Array *array, uint64_t seed, double mean, double deviation,
                          Error *error);
bool harness_touch(Harness *harness, const Array *array, Error *error);
// Reads about twice the L2's size. Writing it would leave dirty lines for the next kernel to pay for.
bool harness_empty_cache(Harness *harness, Error *error);

bool harness_set_element(Harness *harness, const Array *array, int64_t index, uint64_t bits, Error *error);
// For 3-vectors that are stored as four lanes: makes the fourth a copy of the first.
bool harness_pad(Harness *harness, const Array *array, Error *error);
// Leave NaN and huge numbers where the next kernel will have its shared memory, and its threads' own.
bool harness_dirty_shared(Harness *harness, int64_t bytes, Error *error);
bool harness_dirty_private(Harness *harness, Error *error);

bool harness_nudge(Harness *harness, const Array *array, const Array *initial, Nudge nudge, Error *error);
// `drift` has two floats or doubles for each element, for slight nudges and for wide ones. Adds to one of them how far
// `array` is from the standard's. `nudge` is what the array itself started with.
bool harness_add_drift(Harness *harness, const Array *drift, bool is_wide, const Array *array, const Standard *standard,
                       Nudge nudge, Error *error);
// Fills `sample`, of floats or doubles, with extents from all over the standard, whose drift is from this many runs.
bool harness_sample(Harness *harness, const Array *sample, const Standard *standard, int runs, Error *error);

// For probing a recording (measure/poison.c), where the back end has addresses. A mark is a byte for each byte.
// With `b` zeroed, whether `a` has anything but zeros. It waits.
bool harness_differ(Harness *harness, Memory a, Memory b, size_t bytes, bool *differs, Error *error);
// Flips the lowest bit of every word but those in two ranges of pointers, and copies the result.
bool harness_tickle(Harness *harness, Memory memory, Memory copy, size_t bytes, const AddressRange *pointers,
                    Error *error);
// Turns such a copy into marks: 1 in each word that is not the memory's.
bool harness_mark_changes(Harness *harness, Memory copy, Memory memory, size_t bytes, Error *error);
// Bytes with the mark, or with 0 all, get the pattern or one near it, but never what is expected; the others the
// original.
bool harness_poison(Harness *harness, Memory to, Memory original, Memory expected, Memory marks, size_t bytes, int mark,
                    int pattern, Error *error);
// Of such bytes, those that are no longer what they started as get the mark 2, and all others lose it.
bool harness_mark_overwritten(Harness *harness, Memory marks, Memory memory, Memory start, size_t bytes, int mark,
                              Error *error);

// Queues a check of the guard zones and, if something is expected, of the elements. `tag` comes back in the finding.
bool harness_check(Harness *harness, const Array *array, const Standard *standard, int tag, Error *error);
// Queues the array's part of a digest.
bool harness_digest(Harness *harness, const Array *array, int tag, Error *error);
// Waits for what was queued, and starts afresh. Of several findings, one in a guard zone comes first,
// then the lowest tag and index.
bool harness_read(Harness *harness, Finding *finding, uint64_t *digest, Error *error);
bool harness_survey(Harness *harness, const Standard *standard, Survey *survey, Error *error);

#endif
