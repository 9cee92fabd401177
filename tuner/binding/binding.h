// What the Python package calls through ctypes, besides tuner.h. They ship together, so this may change freely.
#ifndef BINDING_BINDING_H
#define BINDING_BINDING_H

#include "client/launch.h"

// The message of BINDING_NEEDS_TABLE is why no winner would do, or else empty.
typedef enum { BINDING_DONE, BINDING_NEEDS_TABLE, BINDING_BAD_ARGUMENT, BINDING_FAILED } BindingStatus;

// message.c: what went wrong in this thread's last call that was not done.
const char *binding_message(void);

// answers.c: what tuner.h leaves to the program.
const char *binding_version(void);
// NULL past the last.
const char *binding_size_name(const tuner *table, const char *name, const char *device, int index);
const char *binding_param_name(const tuner_kernel *kernel, const tuner_config *config, int index);
bool binding_has_context(void);
// For the floating types that Python's struct module lacks. Negative where it does not fit.
int binding_encode(const char *type, double value);

// callee.c: a spec that is called on arrays.
typedef struct Callee Callee;

// From what `tuner _kernel` prints, which is copied. NULL if it cannot be read.
Callee *binding_open(const void *description, size_t bytes);
void binding_close(Callee *callee);
// It is copied too. Other threads may be making calls.
BindingStatus binding_add_table(Callee *callee, const char *signature, const void *table, size_t bytes);

typedef enum {
  PASSING_REQUIRED,
  PASSING_OPTIONAL,  // a scalar that follows from the sizes
  PASSING_SCRATCH,   // it is allocated unless it is given by name
  PASSING_BY_NAME,   // a buffer that only textures read, which a sweep can use and a launch does not
  PASSING_MADE,
} Passing;
Passing binding_passing(const Callee *callee, int index);

// Then come a value for each size, and for each argument that is given, in the recipe's order: a buffer's address and
// bytes, or else its own bytes, padded to a multiple of 8.
typedef struct {
  int64_t device;
  uint64_t stream;
  uint64_t given_args, given_sizes;  // a bit for each
  int64_t words[];
} Call;

// sizes.c. Works out the sizes that the arguments settle, and gives a bit for each in `known`. With `wants_all` it
// fails unless that is all of them, and they fit every argument.
BindingStatus binding_sizes(const Callee *callee, const Call *call, bool wants_all, int64_t *sizes, uint64_t *known);

// call.c
BindingStatus binding_call(const Callee *callee, const Call *call);
// What that would launch.
BindingStatus binding_choose(const Callee *callee, const Call *call, const tuner_kernel **kernel, tuner_config *config,
                             tuner_match *match);

// gpu.c. The device that has this memory; -1 if none has.
int binding_device_of(uint64_t address);
// Has `stream` wait for what is queued on `other`.
BindingStatus binding_join(int device, uint64_t stream, uint64_t other);
// Once the device is idle.
BindingStatus binding_download(void *to, uint64_t address, size_t bytes, int device);

// gather.c. Copies an array on the host into C order, and gives the copy's end. Strides are in bytes.
char *binding_gather(char *to, const char *from, int rank, const int64_t *shape, const int64_t *strides,
                     size_t item_bytes);

#endif
