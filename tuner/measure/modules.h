// The binaries that a worker has loaded, so that launch shapes of one binary share a load.
#ifndef MEASURE_MODULES_H
#define MEASURE_MODULES_H

#include "measure/harness.h"
#include "measure/protocol.h"

typedef struct {
  Arena arena;
  Compiled compiled;  // without its image
  void *handle;
  Function functions[MAX_UNITS];
  int64_t last_used;
} Module;

typedef struct {
  Module **loaded;
  int count;
  int64_t clock;
} Modules;

// A configuration with its binaries loaded.
typedef struct {
  const CandidateCode *code;
  const Module *modules[MAX_UNITS];
} Candidate;

bool modules_load(Modules *modules, Harness *harness, const CandidateCode *code, Candidate *candidate, Error *error);
// Unloads the least recently used, but for those of `kept`, if there are too many.
void modules_trim(Modules *modules, Harness *harness, const Candidate *kept);

// NULL where the slot has nothing to run.
const Function *candidate_function(const Candidate *candidate, int slot);

#endif
