// A live handle's editions: the one that answers queries, then older ones with variants that it lacks, for the
// configurations that the program still holds. Readers pin a shelf and never wait. The one writer arranges a new
// shelf beside it, and empties the old one once nobody has it pinned.
#ifndef CLIENT_SHELF_H
#define CLIENT_SHELF_H

#include "client/edition.h"

enum { SHELF_MAX_EDITIONS = 64, SHELF_MAX_BYTES = 16 << 20, SHELVES = 8, PIN_STRIPES = 16 };

typedef struct {
  Edition *editions[SHELF_MAX_EDITIONS];
  int count;
  uint32_t generation;  // of the first edition's table
} Shelf;

typedef struct {
  atomic_int current;
  Shelf shelves[SHELVES];
  // Threads count themselves on different cache lines, so that they do not slow each other.
  struct {
    atomic_int of[SHELVES];
    char padding[128 - SHELVES * sizeof(int)];
  } pins[PIN_STRIPES];
} Shelves;

// The current shelf, which stays as it is until `*pin` is given to shelf_unpin.
const Shelf *shelf_pin(Shelves *shelves, atomic_int **pin);
static inline void shelf_unpin(atomic_int *pin) { atomic_fetch_sub_explicit(pin, 1, memory_order_release); }

// For the writer. Publishing takes the edition over; it is false while readers hold every spare shelf.
bool shelf_publish(Shelves *shelves, Edition *edition, uint32_t generation);
void shelf_tidy(Shelves *shelves);

static inline void shelf_free_all(Shelves *shelves) {
  shelves->current = -1;
  memset(shelves->pins, 0, sizeof shelves->pins);
  shelf_tidy(shelves);
}

#endif
