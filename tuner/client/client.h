// What the files of libtuner share.
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include <stdatomic.h>

#include "include/tuner.h"
#include "table/chooser.h"
#include "table/table.h"

enum { MAX_ORDINALS = 64, LOGGED_SLOTS = 1024 };

struct tuner {
  Table table;
  bool logs;
  _Atomic(tuner_kernel *) kernels;
};

// A kernel on one device model.
typedef struct {
  Chooser chooser;
  uint8_t position[MAX_SIZES];  // where the caller gives each of the recipe's sizes
} Binding;

struct tuner_kernel {
  // The binding for every query, once it is known that all the process's GPUs are alike.
  _Atomic(const Binding *) settled;
  _Atomic(const Binding *) by_ordinal[MAX_ORDINALS];
  Binding *bindings;
  int binding_count;
  _Atomic uint32_t *logged;  // hashes of the queries that TUNER_LOG has explained; NULL without it
  Arena arena;
  tuner_kernel *next;
};

// Stands for a device that the table has nothing for.
extern const Binding no_binding;

// The binding for the current CUDA device; `no_binding` while there is none.
const Binding *current_binding(tuner_kernel *kernel);

// The places in tuner_config.reserved.
enum { TAIL_BINDING, TAIL_VARIANT, TAIL_SIZES };
_Static_assert(TAIL_SIZES + MAX_SIZES <= COUNT_OF(((tuner_config *)0)->reserved), "the sizes fit in the tail");

#endif
