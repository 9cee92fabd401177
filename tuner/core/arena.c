#include "core/arena.h"

#include <stdint.h>
#include <stdlib.h>

struct ArenaBlock {
  ArenaBlock *next;
  max_align_t room[];
};

void *arena_alloc(Arena *arena, size_t count, size_t item_bytes) {
  size_t bytes = 0;
  if (__builtin_mul_overflow(count, item_bytes, &bytes) || bytes > SIZE_MAX / 2) return NULL;
  ArenaBlock *block = calloc(1, sizeof *block + bytes);
  if (!block) return NULL;
  block->next = arena->blocks;
  arena->blocks = block;
  arena->bytes += bytes;
  return block->room;
}

void arena_free(Arena *arena) {
  while (arena->blocks) {
    ArenaBlock *block = arena->blocks;
    arena->blocks = block->next;
    free(block);
  }
  arena->bytes = 0;
}
