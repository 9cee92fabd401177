// A live handle's editions: the one that answers queries, then older ones with variants that it lacks, for the
// configurations that the program still holds. Readers pin a snapshot and never wait. The one writer arranges a new
// snapshot beside it, and empties the old one once nobody has it pinned.
#ifndef CLIENT_SNAPSHOT_H
#define CLIENT_SNAPSHOT_H

#include "client/edition.h"

enum { SNAPSHOT_MAX_EDITIONS = 64, SNAPSHOT_MAX_BYTES = 16 << 20, SNAPSHOTS = 8, PIN_STRIPES = 16 };

typedef struct {
  Edition *editions[SNAPSHOT_MAX_EDITIONS];
  int count;
  uint32_t generation;  // of the first edition's table
} Snapshot;

typedef struct {
  atomic_int current;
  Snapshot of[SNAPSHOTS];
  // Threads count themselves on different cache lines, so that they do not slow each other.
  struct {
    atomic_int of[SNAPSHOTS];
    char padding[128 - SNAPSHOTS * sizeof(int)];
  } pins[PIN_STRIPES];
} Snapshots;

// The current snapshot, which stays as it is until `*pin` is given to snapshot_unpin.
const Snapshot *snapshot_pin(Snapshots *snapshots, atomic_int **pin);
static inline void snapshot_unpin(atomic_int *pin) { atomic_fetch_sub_explicit(pin, 1, memory_order_release); }

// For the writer. Publishing takes the edition over; it is false while readers hold every spare snapshot.
bool snapshot_publish(Snapshots *snapshots, Edition *edition, uint32_t generation);
void snapshot_tidy(Snapshots *snapshots);

static inline void snapshot_free_all(Snapshots *snapshots) {
  snapshots->current = -1;
  memset(snapshots->pins, 0, sizeof snapshots->pins);
  snapshot_tidy(snapshots);
}

#endif
