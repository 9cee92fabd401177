// Records as messages between processes of this same program. One function for each type both writes and reads it, so
// the two cannot differ: it passes the struct as it lies in memory, and then what each of its pointers leads to.
#ifndef BASE_WIRE_H
#define BASE_WIRE_H

#include "base/bytes.h"
#include "core/arena.h"

typedef struct {
  Bytes bytes;
  Arena *arena;  // for what is read; NULL while writing
  size_t at;
} Wire;

// Passes all that the record's pointers lead to. Writing changes nothing in it.
typedef void Follow(Wire *wire, void *record);

// `pointer` is a pointer's address. NULL stays NULL; items that are read are aligned, and end with a zeroed one.
void wire_items(Wire *wire, void *pointer, size_t count, size_t item_bytes, Follow *follow);
#define WIRE_ITEMS(wire, items, count, follow) \
  wire_items(wire, (void *)&(items), (size_t)(count), sizeof(__typeof__(*(items))), follow)
// For a `const char *`.
Follow wire_text;

// Both are false when the other end is gone.
bool wire_send(int socket, const void *record, size_t size, Follow *follow);
bool wire_receive(int socket, void *record, size_t size, Follow *follow, Arena *arena);
// Makes the record point to copies in `arena`.
void wire_keep(void *record, Follow *follow, Arena *arena);

#endif
