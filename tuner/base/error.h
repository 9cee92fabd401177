// A failure's kind and its message for the user.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "core/common.h"

typedef enum {
  ERROR_NONE,
  ERROR_INPUT,          // bad usage or a bad file
  ERROR_JOB,            // the work could not be done
  ERROR_DEVICE_MEMORY,  // the device has too little
  ERROR_REFUSED,        // the driver would not launch it, and is unharmed
  ERROR_FAULT,          // a kernel faulted: only a new process helps
  ERROR_STRAY_WRITE,    // a kernel damaged what it is checked against
  ERROR_DIED,           // the worker did, perhaps of what an earlier kernel did to it
  ERROR_WATCHDOG,       // the driver ended a kernel for taking too long
  ERROR_TIMEOUT,
  ERROR_NUDGED,     // one of those five, but on nudged inputs; the next worker does without them
  ERROR_DEVICE,     // it cannot be used at all
  ERROR_REFERENCE,  // there is no right answer to check against
  ERROR_SKIPPED,    // this size is not for this device
  ERROR_STORE,      // results cannot be saved
  ERROR_INTERRUPTED,
  ERROR_SHORTAGE,       // the machine lacks disk space or memory at present, which says nothing about a kernel
  ERROR_ADDRESS_TAKEN,  // that a recording needs; another worker may have it free
} ErrorKind;

typedef struct {
  ErrorKind kind;
  char text[2048];
} Error;

// The arguments may include the error's own text.
void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);

// For `return fail(...)`. A macro, so that analysers see that it is false.
#define fail(...) (error_set(__VA_ARGS__), false_value())
static inline bool false_value(void) { return false; }

#endif
