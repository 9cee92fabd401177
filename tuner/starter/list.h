// Lists that grow in an arena: any struct with `of` and `count` that starts zeroed.
#ifndef STARTER_LIST_H
#define STARTER_LIST_H

#include <string.h>

#include "base/memory.h"
#include "record/tuning.h"

#define LIST_OF(type) \
  struct {            \
    type *of;         \
    int count;        \
  }

// The room is the next power of two.
static inline void *list_grow(Arena *arena, void *items, int count, size_t item_bytes) {
  if (count & (count - 1)) return items;
  void *grown = must(arena_alloc(arena, count ? 2 * (size_t)count : 1, item_bytes));
  return count ? memcpy(grown, items, (size_t)count * item_bytes) : grown;
}

#define APPEND(arena, list, item)                                                        \
  do {                                                                                   \
    __typeof__(*(list).of) appended = (item);                                            \
    (list).of = list_grow(arena, (list).of, (list).count, sizeof(__typeof__(appended))); \
    (list).of[(list).count++] = appended;                                                \
  } while (0)

#endif
