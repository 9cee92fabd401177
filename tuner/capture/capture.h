// One recorded launch (capture/format.h): its code, its arguments, and its memory before and after the program made it.
#ifndef CAPTURE_CAPTURE_H
#define CAPTURE_CAPTURE_H

#include "base/file.h"
#include "base/hash.h"
#include "base/wire.h"
#include "capture/format.h"
#include "recipe/walk.h"

typedef struct {
  size_t bytes;
  Hash *chunks;
} Blob;

// An allocation, or a variable of the kernel's module.
typedef struct {
  const char *variable;  // its linkage name; or NULL
  uint64_t address;
  Blob before, after;
} CapturedRegion;

// A region from its start, or from where an argument points into it, up to the next such place. Allocators put many
// arrays in one allocation, and this is all that shows of them.
typedef struct {
  const char *name;  // as arg2, arg2_16 for a pointer at that byte of a struct, memory5, or the variable's
  int region;
  size_t offset, bytes;
} Stretch;

typedef struct {
  uint8_t *value;
  size_t bytes;
} CapturedArg;

typedef struct {
  const char *path, *folder;
  Hash hash;  // of all of it
  const char *kernel, *device;
  int capability;
  Geometry geometry;
  bool is_cooperative;
  int attribute_count, carveout, registers;
  int64_t limits[CONTEXT_LIMIT_COUNT];
  CapturedArg args[MAX_ARGS];
  int arg_count;
  Blob cubin, package;      // the second is the fat binary or the PTX that the first came from, and may be empty
  CapturedRegion *regions;  // allocations by address, then variables
  Stretch *stretches;       // in the same order
  int region_count, stretch_count;
} Capture;

Follow capture_follow;

// read.c. All that they fill in lies in the arena. The chunks are not looked at.
bool capture_read(const char *path, Arena *arena, Capture *capture, Error *error);
// What follows the first line.
bool capture_parse(const char *path, const char *json, size_t bytes, Arena *arena, Capture *capture, Error *error);

// contents.c
static inline size_t blob_chunk_count(const Blob *blob) { return howmany(blob->bytes, CHUNK_BYTES); }
static inline size_t blob_chunk_bytes(const Blob *blob, size_t k) {
  return MIN(blob->bytes - k * CHUNK_BYTES, CHUNK_BYTES);
}
// These fail if a chunk is missing or damaged.
bool capture_map_chunk(const Capture *capture, const Blob *blob, size_t k, Mapping *chunk, Error *error);
const char *capture_read_blob(const Capture *capture, const Blob *blob, Arena *arena, Error *error);
// For each chunk of each blob, until `visit` returns false.
bool capture_each_chunk(const Capture *capture, bool (*visit)(void *context, const Hash *chunk, size_t bytes),
                        void *context);
// It goes by their sizes alone.
bool capture_has_its_chunks(const Capture *capture, Error *error);
// False only if the launch left it as it was.
bool stretch_may_have_changed(const Capture *capture, const Stretch *stretch);
size_t capture_memory_bytes(const Capture *capture);

// layout.c
void capture_find_stretches(Capture *capture, Arena *arena);
// Where the eight bytes at this place of an argument point; NULL unless that is captured memory.
const Stretch *capture_pointee(const Capture *capture, int arg, size_t offset);

typedef struct {
  uint64_t start, bytes;
} AddressRange;

// The driver reserves addresses in the larger unit, and maps them in the smaller.
enum { RESERVATION_BYTES = 32 << 20, PAGE_BYTES = 2 << 20 };
// The addresses that a replay reserves, and those within them that it maps. There is room for one for each region.
int capture_reservations(const Capture *capture, AddressRange *ranges);
int capture_mappings(const Capture *capture, AddressRange *ranges);

#endif
