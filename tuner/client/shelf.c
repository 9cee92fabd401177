#include "client/shelf.h"

const Shelf *shelf_pin(Shelves *shelves, atomic_int **pin) {
  // The stack tells threads apart without thread-local storage, which would allocate or need the dynamic loader.
  int64_t stack = (int64_t)((uintptr_t)pin >> 16);
  atomic_int *stripe = shelves->pins[sizes_hash(&stack, 1) % PIN_STRIPES].of;
  for (;;) {
    int current = shelves->current;
    *pin = &stripe[current];
    atomic_fetch_add(*pin, 1);
    // If it is still current, the writer will see the pin before it empties this shelf.
    if (shelves->current == current) return &shelves->shelves[current];
    shelf_unpin(*pin);
  }
}

// Each step leaves a state that a child, forked by another thread just then, can carry on from.
static void empty(Shelf *shelf) {
  while (shelf->count > 0) {
    Edition *edition = shelf->editions[--shelf->count];
    atomic_signal_fence(memory_order_seq_cst);
    if (--edition->shelves == 0) edition_free(edition);
  }
}

static void put(Shelf *shelf, Edition *edition) {
  edition->shelves++;
  shelf->editions[shelf->count] = edition;
  atomic_signal_fence(memory_order_seq_cst);
  shelf->count++;
}

COLD void shelf_tidy(Shelves *shelves) {
  for (int s = 0; s < SHELVES; s++) {
    bool is_used = s == shelves->current;
    for (int stripe = 0; stripe < PIN_STRIPES; stripe++) is_used |= shelves->pins[stripe].of[s] != 0;
    if (!is_used) empty(&shelves->shelves[s]);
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
static void carry_over(const Shelf *old, Shelf *shelf) {
  bool in_use[SHELF_MAX_EDITIONS];
  for (int k = 0; k < old->count; k++) in_use[k] = atomic_exchange(&old->editions[k]->was_recalled, false) || k == 0;
  size_t bytes = 0;
  for (int pass = 0; pass < 2; pass++) {
    for (int k = 0; k < old->count && shelf->count < SHELF_MAX_EDITIONS && bytes < SHELF_MAX_BYTES; k++) {
      if (in_use[k] != (pass == 0) || covers(shelf->editions[0], old->editions[k])) continue;
      put(shelf, old->editions[k]);
      bytes += edition_bytes(old->editions[k]);
    }
  }
}

COLD bool shelf_publish(Shelves *shelves, Edition *edition, uint32_t generation) {
  for (int s = 0; s < SHELVES; s++) {
    Shelf *shelf = &shelves->shelves[s];
    if (s == shelves->current || shelf->count > 0) continue;
    shelf->generation = generation;
    put(shelf, edition);
    carry_over(&shelves->shelves[shelves->current], shelf);
    shelves->current = s;
    return true;
  }
  edition_free(edition);
  return false;
}
