// What the files of tuner_launch share. Those that return text return NULL, or why the launch is a miss.
#ifndef CLIENT_LAUNCH_H
#define CLIENT_LAUNCH_H

#include "client/client.h"
#include "client/driver.h"

// A symbol in one of a program's binaries.
typedef struct {
  int arg;
  uint64_t address;
  size_t bytes;
} Symbol;

// A variant's kernels, loaded in one context.
struct Program {
  Program *next;
  unsigned long long context;
  const ClientDriver *driver;
  void *functions[MAX_STEPS];            // NULL for a step without a binary
  atomic_int shared_allowed[MAX_STEPS];  // without opting in to more
  int symbol_count;
  Symbol symbols[];  // in the order of the steps
};

// The answer's program in the current context, loaded if need be.
const char *program_get(const Table *table, Answer answer, Program **program);

// Why nothing was queued, and the argument at fault if there is one.
typedef struct {
  const char *problem, *culprit;
} Miss;

// tuner_launch, for a kernel that is not NULL.
int launch_config(const tuner_kernel *kernel, const tuner_config *config, const tuner_arg *args, size_t arg_count,
                  void *stream, Miss *miss);

// The caller's arguments, matched with the recipe's.
typedef struct {
  uint8_t *given[MAX_ARGS];     // the caller's value; NULL where the spec's is used
  uint64_t pointers[MAX_ARGS];  // of buffers
} Arguments;

bool arg_must_be_given(const Recipe *recipe, int index);
// Whether the library works it out, whatever the caller gives.
bool arg_is_made(const Recipe *recipe, const Arg *arg);
// `culprit` is the name of the argument at fault.
const char *arguments_bind(const Recipe *recipe, const tuner_arg *args, size_t count, Arguments *arguments,
                           const char **culprit);
// Puts the caller's values over the spec's, in the packed bytes of a top-level argument or symbol.
void arguments_overlay(const Recipe *recipe, const Arguments *arguments, int index, uint8_t *bytes);

// extras.c: what only some kernels need of the driver.
const char *limits_check(const ClientDriver *driver, const Recipe *recipe);
// Before a step with clusters is queued.
const char *cluster_prepare(const ClientDriver *driver, void *function, const Geometry *geometry);
// Gives the driver's result.
int cluster_launch(const ClientDriver *driver, void *function, const Geometry *geometry, bool is_cooperative,
                   void *stream, void **args);
// Makes the step's tensor maps that the caller has not given, into `packed` unless that is NULL.
const char *tensor_maps_make(const ClientDriver *driver, const Recipe *recipe, const Step *step, const Env *env,
                             const Arguments *arguments, const uint8_t *buffer_of, Packed *packed);

#endif
