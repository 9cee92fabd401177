#include "core/checksum.h"

// Compiled in, as libtuner links to libc alone.
#define XXH_INLINE_ALL
// Before 0.8.1 it would unroll its last bytes into a fiftieth of libtuner.
#define XXH_REROLL 1
#include <xxhash.h>

uint64_t checksum(const void *bytes, size_t size) { return bytes ? XXH64(bytes, size, 0) : XXH64("", 0, 0); }
