// All that a worker knows of what it tunes, at one size: memory with its contents, arguments as views of that, the
// launches, and how their outputs are judged. The supervisor makes it.
#ifndef MEASURE_PROBLEM_H
#define MEASURE_PROBLEM_H

#include "base/hash.h"
#include "base/wire.h"
#include "record/words.h"
#include "spec/spec.h"

// What an allocation starts with, or must end with.
typedef struct {
  ContentKind kind;
  uint64_t bits;        // a value, or a seed
  double low, high;     // of random reals; of normal ones, the mean and the deviation
  int64_t first, last;  // of random integers
  const char *path;
  Hash hash;  // of that whole file
  int copy;   // the allocation whose `init` it repeats
  int line, column;
} Filling;

typedef struct {
  int arg;  // that gives its name and count
  Type type;
  Role role;
  Filling init, expect;
  double rel, abs;
  bool is_padded, is_unordered;  // as in ArgData
  bool is_swapped;               // it trades names with another
  int line, column;
} Allocation;

typedef struct {
  int allocation;  // -1: the argument is no buffer
  int64_t offset_bytes;
  int stretch;  // of the capture, that it points to; or -1. Its allocation, if it has one, is a copy of that
} View;

// What variants of a program's own kernel need. A problem without them has it zeroed.
typedef struct {
  bool exist;
  int variables[PTX_MAX_VARIABLES];  // the stretches whose addresses they take
  int variable_count;
  int carveout_param;   // or -1
  bool keep_residency;  // their blocks may wait for each other
} ProblemVariants;

typedef struct Problem {
  const char *path;  // that lines and columns are in
  int line, column;  // of the arguments
  Env env;           // with the sizes and the device
  Recipe recipe;     // its arguments and launch, and how many sizes there are
  Launch reference;
  Oracle oracle;
  const Capture *capture;  // whose memory and arguments the launches get; or NULL
  ProblemVariants variants;
  Allocation allocations[MAX_ARGS];
  int allocation_count;
  View views[MAX_ARGS];          // by argument
  Sampling samplings[MAX_ARGS];  // by argument, for textures
  int main_step;                 // that figures describe
  bool warm, deterministic;
  int block_param, block_step;  // as from spec_block_param
} Problem;

Follow problem_follow;

// The launch whose output is the right answer; NULL where every output has an `expect`.
const Launch *problem_oracle(const Problem *problem);

static inline const Arg *problem_arg(const Problem *problem, int allocation) {
  return &problem->recipe.args[problem->allocations[allocation].arg];
}

static inline bool allocation_is_compared(const Allocation *allocation) {
  return allocation->role == ROLE_OUT || allocation->role == ROLE_INOUT;
}

#endif
