// Failures to order, for the program that this is linked into, and all of its libraries.
//
// In the environment, FAILING="KIND N ROLE once" fails the Nth operation of that kind in the first process with that
// role to get so far. The role is the program's first argument, as `sweep` or `_worker`. With `onwards`, every later
// one fails too, in all such processes. The file `failed` appears when it happens.
#ifndef FAILING_PROGRAMS_FAILING_H
#define FAILING_PROGRAMS_FAILING_H

#include <stdbool.h>

// In the environment: allocation, write and start; and `place`, which counts an allocation only if it is the first from
// its place in the code, or the first from there at another depth of the stack.
typedef enum { FAIL_NOTHING, FAIL_ALLOCATION, FAIL_WRITE, FAIL_START } FailureKind;

// The same from within, counting from now, and with no file.
void failing_arm(FailureKind kind, long nth, bool onwards);
// Whether one has failed.
bool failing_disarm(void);

#endif
