// Allocations that are freed together. A zeroed Arena is empty and ready.
#ifndef CORE_ARENA_H
#define CORE_ARENA_H

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;
typedef struct {
  ArenaBlock *blocks;
  size_t bytes;
} Arena;

// Zeroed room for `count` items, or NULL when memory runs out.
void *arena_alloc(Arena *arena, size_t count, size_t item_bytes);
void arena_free(Arena *arena);

#endif
