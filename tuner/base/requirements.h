// The oldest libraries that tuner works with. The build reads this first, so that it refuses others by name.
#ifndef BASE_REQUIREMENTS_H
#define BASE_REQUIREMENTS_H

#include <features.h>
#include <jansson.h>
#include <lz4.h>
#include <sqlite3.h>
#include <xxhash.h>
#include <zstd.h>

#define OLDEST_SQLITE 3034000

#if __GLIBC__ == 2 && __GLIBC_MINOR__ < 28
#error "tuner needs glibc 2.28 or later"
#endif
#if SQLITE_VERSION_NUMBER < OLDEST_SQLITE
#error "tuner needs SQLite 3.34 or later"
#endif
#if JANSSON_VERSION_HEX < 0x020d00
#error "tuner needs Jansson 2.13 or later"
#endif
// XXH3's results were not frozen before, and tuner stores them.
#if XXH_VERSION_NUMBER < 800
#error "tuner needs xxHash 0.8 or later"
#endif

#endif
