// Allocation for the program, which aborts when the host's memory runs out. libtuner never uses it.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "core/arena.h"
#include "core/common.h"

void *must(void *allocated) __attribute__((returns_nonnull));
void *allocate(size_t count, size_t item_bytes) __attribute__((returns_nonnull));
// Room for one item after `count` of them, in an array that only this function has sized.
void *grow(void *items, size_t count, size_t item_bytes) __attribute__((returns_nonnull));

#define NEW(type, count) ((type *)allocate((size_t)(count), sizeof(type)))
#define KEEP(arena, type, count) ((type *)must(arena_alloc(arena, (size_t)(count), sizeof(type))))
// The new last item of a growing array.
#define PUSH(items, count) \
  (*((items) = grow(items, (size_t)(count), sizeof(__typeof__(*(items)))), &(items)[(count)++]))

char *keep_text(Arena *arena, const char *format, ...) PRINTF_LIKE(2) __attribute__((returns_nonnull));

#endif
