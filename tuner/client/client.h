// What the files of libtuner share.
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include <stdatomic.h>

#include "include/tuner.h"
#include "table/chooser.h"
#include "table/table.h"

enum { MAX_ORDINALS = 64, LOGGED_SLOTS = 1024 };

typedef struct {
  const char *name;
  Tree tree;
} Entry;

struct tuner {
  Table table;
  Entry *entries;  // in order of name
  size_t entry_count;
  bool logs;
  _Atomic(tuner_kernel *) kernels;
};

typedef struct Program Program;

// A kernel on one device model.
typedef struct {
  uint8_t position[MAX_SIZES];  // where the caller gives each of the recipe's sizes
  Chooser chooser;
  _Atomic(Program *) *programs;  // for each variant, a list with an item for each context that has launched it
} Binding;

struct tuner_kernel {
  // The binding for every query, once it is known that all the process's GPUs are alike.
  _Atomic(const Binding *) settled;
  Binding *bindings;
  int binding_count;
  _Atomic uint32_t *logged;  // hashes of the queries that TUNER_LOG has explained; NULL without it
  const Table *table;
  bool follows_context;
  _Atomic(const Binding *) by_ordinal[MAX_ORDINALS];
  Arena arena;
  tuner_kernel *next;
};

// Stands for a device that the table has nothing for.
extern const Binding no_binding;

// The binding for the current CUDA device; `no_binding` while there is none.
const Binding *current_binding(tuner_kernel *kernel);

// A function of the driver that the application has loaded, or NULL.
void *driver_function(const char *name);
// To be called before a query can reach driver_function.
void driver_watch_forks(void);

// An answer, recalled from a configuration.
typedef struct {
  const Binding *binding;
  const Variant *variant;  // NULL after a miss
} Answer;

Answer answer_recall(const tuner_kernel *kernel, const tuner_config *config);
// The variant's environment at the configuration's sizes, not yet walked.
Env answer_env(const Variant *variant, const tuner_config *config);

// Whether TUNER_LOG is set and has not yet spoken of this `subject` with these values.
bool log_is_due(const tuner_kernel *kernel, const void *subject, const int64_t *values, size_t count);

void kernel_free(tuner_kernel *kernel);
void programs_free(const Binding *binding);

static inline tuner_dim3 to_dim3(const uint32_t *sides) { return (tuner_dim3){sides[0], sides[1], sides[2]}; }

// The places in tuner_config.reserved.
enum { TAIL_BINDING, TAIL_VARIANT, TAIL_SIZES };
_Static_assert(TAIL_SIZES + MAX_SIZES <= COUNT_OF(((tuner_config *)0)->reserved), "the sizes fit in the tail");

#endif
