// One live handle's part of one table. It has its own copy of the entries and their binaries, so it outlasts the
// table, and answers as a frozen kernel does.
#ifndef CLIENT_EDITION_H
#define CLIENT_EDITION_H

#include "client/client.h"

typedef struct {
  tuner_kernel kernel;  // with no bindings if the table has nothing for the handle
  Listing excerpt;
  // For each binding, for each variant: a hash of all that it means, which is the same in any table that has it.
  uint64_t **fingerprints;
  bool lacks_binaries;       // some were damaged
  atomic_bool was_recalled;  // since the snapshot was last arranged
  int snapshots;             // that hold it
} Edition;

// NULL without memory.
Edition *edition_new(const Listing *listing, const Search *search, bool logs);
void edition_free(Edition *edition);

static inline size_t edition_bytes(const Edition *edition) {
  return edition->kernel.arena.bytes + edition->excerpt.table.header.binary_bytes;
}

// The variant is NULL if the edition lacks it.
Answer edition_find(const Edition *edition, uint64_t fingerprint);

static inline uint64_t edition_fingerprint(const Edition *edition, uintptr_t binding, uint64_t variant) {
  return edition->fingerprints[(binding - (uintptr_t)edition->kernel.bindings) / sizeof(Binding)][variant];
}

#endif
