// Fingerprints of content, and seeded random numbers.
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <string.h>

#include "base/bytes.h"
#include "base/error.h"

// 128 bits in hexadecimal, so that it serves as a file name, a column and a key alike.
typedef struct {
  char text[33];
} Hash;

Hash hash_of(const void *data, size_t size);
// Frees `bytes`.
Hash hash_consume(Bytes *bytes);

static inline bool hash_equal(const Hash *a, const Hash *b) { return strcmp(a->text, b->text) == 0; }

// SplitMix64.
uint64_t random_next(uint64_t *state);

#endif
