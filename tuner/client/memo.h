// A live handle's exact answers, in a form that a query reads without writing to memory: pinning a snapshot would cost
// as much as the whole of a frozen query. It is a sequence lock. The writer overwrites the memo in place, and a reader
// that overlaps with it notices and takes the slow way. Memory is only freed with the handle, so any read is harmless.
#ifndef CLIENT_MEMO_H
#define CLIENT_MEMO_H

#include <string.h>

#include "client/edition.h"

enum { GEOMETRY_WORDS = 4 };

typedef struct {
  _Atomic uint64_t geometry[GEOMETRY_WORDS];  // as a tuner_config starts
  _Atomic uint64_t fingerprint;
  _Atomic int64_t given[MAX_SIZES];  // the sizes in the caller's order
} MemoRow;

typedef struct {
  size_t capacity;  // of rows; a power of two
  uint32_t mask;
  MemoRow *rows;
  _Atomic uint32_t index[];  // open-addressed: each row's number plus one
} MemoRoom;

typedef struct {
  atomic_uint sequence;  // odd while the memo holds the current edition's answers
  _Atomic size_t size_count;
  _Atomic(MemoRoom *) room;
  Arena arena;  // also has the rooms that were outgrown, which come to less than the last one
} Memo;

// For the one writer.
static inline void memo_forget(Memo *memo) { memo->sequence += memo->sequence & 1; }
// Does nothing if the memo is filled, or if the edition's answers depend on the current device or are logged.
void memo_fill(Memo *memo, const Edition *edition);

#define RELAXED(atomic) atomic_load_explicit(&(atomic), memory_order_relaxed)
// On x86 these are plain moves too.
#define ACQUIRED(atomic) atomic_load_explicit(&(atomic), memory_order_acquire)

static inline const MemoRow *memo_find(const MemoRoom *room, const int64_t *sizes, size_t count) {
  for (uint32_t slot = sizes_hash(sizes, (int)count), row = 0; (row = ACQUIRED(room->index[slot & room->mask]));
       slot++) {
    size_t k = 0;
    while (k < count && ACQUIRED(room->rows[row - 1].given[k]) == sizes[k]) k++;
    if (k == count) return &room->rows[row - 1];
  }
  return NULL;
}

// Fills all of `config` but its owner, or leaves it alone.
static inline bool memo_answer(const Memo *memo, const int64_t *sizes, size_t count, tuner_config *config) {
  unsigned sequence = ACQUIRED(memo->sequence);
  if (!(sequence & 1) || count != ACQUIRED(memo->size_count)) return false;
  const MemoRow *row = memo_find(ACQUIRED(memo->room), sizes, count);
  if (!row) return false;
  const uint64_t geometry[GEOMETRY_WORDS] = {ACQUIRED(row->geometry[0]), ACQUIRED(row->geometry[1]),
                                             ACQUIRED(row->geometry[2]), ACQUIRED(row->geometry[3])};
  uint64_t fingerprint = ACQUIRED(row->fingerprint);
  if (RELAXED(memo->sequence) != sequence) return false;
  for (size_t k = 0; k < GEOMETRY_WORDS; k++) memcpy((char *)config + 8 * k, &geometry[k], 8);
  config->reserved[TAIL_VARIANT] = fingerprint;
  for (size_t k = 0; k < count; k++) config->reserved[TAIL_SIZES + k] = (uint64_t)sizes[k];
  return true;
}

#endif
