// A spec that is not yet written, put to the tests of `tuner check`.
#ifndef STARTER_PRECHECK_H
#define STARTER_PRECHECK_H

#include "executor/executor.h"

typedef enum {
  PRECHECK_PASSED,
  PRECHECK_NOT_COMPILED,  // the error is the compiler's first
  PRECHECK_REFUSED,       // for what the spec says
  PRECHECK_NOT_MADE,      // this machine cannot tell
} PrecheckEnd;

typedef struct {
  PrecheckEnd end;
  Error error;
  int codes[MAX_ARGS], code_count;  // of the kernel's parameters, once it has compiled
} Precheck;

// `executor` has a device chosen.
void precheck_run(Executor *executor, const char *spec_path, const Bytes *text, Precheck *precheck);
bool precheck_lacks_header(const Precheck *precheck);

#endif
