#include "client/snapshot.h"

const Snapshot *snapshot_pin(Snapshots *snapshots, atomic_int **pin) {
  // The stack tells threads apart without thread-local storage, which would allocate or need the dynamic loader.
  int64_t stack = (int64_t)((uintptr_t)pin >> 16);
  atomic_int *stripe = snapshots->pins[sizes_hash(&stack, 1) % PIN_STRIPES].of;
  for (;;) {
    int current = snapshots->current;
    *pin = &stripe[current];
    atomic_fetch_add(*pin, 1);
    // If it is still current, the writer will see the pin before it empties this snapshot.
    if (snapshots->current == current) return &snapshots->of[current];
    snapshot_unpin(*pin);
  }
}

// Each step leaves a state that a child, forked by another thread just then, can carry on from.
static void empty(Snapshot *snapshot) {
  while (snapshot->count > 0) {
    Edition *edition = snapshot->editions[--snapshot->count];
    atomic_signal_fence(memory_order_seq_cst);
    if (--edition->snapshots == 0) edition_free(edition);
  }
}

static void put(Snapshot *snapshot, Edition *edition) {
  edition->snapshots++;
  snapshot->editions[snapshot->count] = edition;
  atomic_signal_fence(memory_order_seq_cst);
  snapshot->count++;
}

COLD void snapshot_tidy(Snapshots *snapshots) {
  for (int s = 0; s < SNAPSHOTS; s++) {
    bool is_used = s == snapshots->current;
    for (int stripe = 0; stripe < PIN_STRIPES; stripe++) is_used |= snapshots->pins[stripe].of[s] != 0;
    if (!is_used) empty(&snapshots->of[s]);
  }
}

// Whether it has every variant of `older`.
static bool covers(const Edition *edition, const Edition *older) {
  for (int b = 0; b < older->kernel.binding_count; b++)
    for (int v = 0; v < older->kernel.bindings[b].chooser.variant_count; v++)
      if (!edition_find(edition, older->fingerprints[b][v]).variant) return false;
  return true;
}

// Editions that are still in use move to the front, so those that fall off the end have long been unused. The one
// that has just been replaced counts as in use, and is kept whatever its size.
static void carry_over(const Snapshot *old, Snapshot *snapshot) {
  bool in_use[SNAPSHOT_MAX_EDITIONS];
  for (int k = 0; k < old->count; k++) in_use[k] = atomic_exchange(&old->editions[k]->was_recalled, false) || k == 0;
  size_t bytes = 0;
  for (int pass = 0; pass < 2; pass++) {
    for (int k = 0; k < old->count && snapshot->count < SNAPSHOT_MAX_EDITIONS && bytes < SNAPSHOT_MAX_BYTES; k++) {
      if (in_use[k] != (pass == 0) || covers(snapshot->editions[0], old->editions[k])) continue;
      put(snapshot, old->editions[k]);
      bytes += edition_bytes(old->editions[k]);
    }
  }
}

COLD bool snapshot_publish(Snapshots *snapshots, Edition *edition, uint32_t generation) {
  for (int s = 0; s < SNAPSHOTS; s++) {
    Snapshot *snapshot = &snapshots->of[s];
    if (s == snapshots->current || snapshot->count > 0) continue;
    snapshot->generation = generation;
    put(snapshot, edition);
    carry_over(&snapshots->of[snapshots->current], snapshot);
    snapshots->current = s;
    return true;
  }
  edition_free(edition);
  return false;
}
