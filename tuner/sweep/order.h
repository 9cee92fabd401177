// A configuration with its binaries on order from the pool.
#ifndef SWEEP_ORDER_H
#define SWEEP_ORDER_H

#include "measure/protocol.h"
#include "sweep/pool.h"

typedef struct {
  const Spec *spec;
  BuildKind kind;
  Config config;
  Build build;
  Binary *binaries[MAX_UNITS];
  int count;
} Order;

bool order_place(Order *order, Pool *pool, const Spec *spec, SourceCache *cache, BuildKind kind, const Sizes *sizes,
                 const Config *config, Error *error);
// Safe on a zeroed order.
void order_cancel(Order *order, Pool *pool);
void order_hurry(const Order *order, Pool *pool);
// Whether every binary is ready or has failed.
bool order_is_done(const Order *order);

// These two fail with ERROR_INPUT where the configuration is at fault.
bool order_compiled(const Order *order, Error *error);
bool order_matches_signatures(const Order *order, Error *error);
// For the default or the problem, whose failure is the spec's: both of those, worded with its place.
bool order_is_sound(const Order *order, const char *what, Error *error);

// What the compiler said of a slot's kernel, and its binary. NULL where the slot has none.
const json_t *order_kernel(const Order *order, int slot, const Binary **binary);
void order_append(const Order *order, Bytes *message);
void message_add_blob(Bytes *message, const void *data, size_t size);

#endif
