#include "core/checksum.h"

// Compiled in, as libtuner links to libc alone.
#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t checksum(const void *bytes, size_t size) { return bytes ? XXH64(bytes, size, 0) : XXH64("", 0, 0); }
