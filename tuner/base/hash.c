#include "base/hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <xxhash.h>

Hash hash_of(const void *data, size_t size) {
  XXH128_hash_t bits = XXH3_128bits(data, size);
  Hash hash;
  snprintf(hash.text, sizeof hash.text, "%016" PRIx64 "%016" PRIx64, bits.high64, bits.low64);
  return hash;
}

Hash hash_consume(Bytes *bytes) {
  Hash hash = hash_of(bytes_text(bytes), bytes->size);
  bytes_free(bytes);
  return hash;
}

uint64_t random_next(uint64_t *state) {
  uint64_t mixed = *state += 0x9e3779b97f4a7c15U;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
  return mixed ^ mixed >> 31;
}
