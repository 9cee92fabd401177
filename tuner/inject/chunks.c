// A recording's files. Contents are named by their hash, so that equal ones are stored once, by any process.
#include <fcntl.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "inject/inject.h"

typedef struct {
  char text[PATH_MAX];
} Path;

static Path path_of(const char *name) {
  Path path;
  snprintf(path.text, sizeof path.text, "%s/" CAPTURE_FOLDER "/%.80s", host.folder, name);
  return path;
}

// As hash_of does.
void chunk_name(const void *data, size_t bytes, Chunk *chunk) {
  XXH128_hash_t bits = XXH3_128bits(data, bytes);
  snprintf(chunk->hash, sizeof chunk->hash, "%016" PRIx64 "%016" PRIx64, bits.high64, bits.low64);
}

Obstacle chunk_write_file(const char *name, const void *data, size_t bytes) {
  Path partial = path_of("partial-XXXXXX");
  int fd = mkostemp(partial.text, O_CLOEXEC);
  if (fd < 0) return OBSTACLE_DISK;
  size_t done = 0;
  for (ssize_t put = 0; done < bytes && (put = write(fd, (const char *)data + done, bytes - done)) > 0;)
    done += (size_t)put;
  if (close(fd) == 0 && done == bytes && rename(partial.text, path_of(name).text) == 0) return OBSTACLE_NONE;
  unlink(partial.text);
  return OBSTACLE_DISK;
}

Obstacle chunk_store(const void *data, size_t bytes, Chunk *chunk) {
  chunk_name(data, bytes, chunk);
  if (access(path_of(chunk->hash).text, F_OK) == 0) return OBSTACLE_NONE;
  bool fits =
      atomic_fetch_add(&host.settings->stored_bytes, (int64_t)bytes) + (int64_t)bytes <= host.settings->limit_bytes;
  Obstacle obstacle = fits ? chunk_write_file(chunk->hash, data, bytes) : OBSTACLE_SIZE;
  chunk->is_new = obstacle == OBSTACLE_NONE;
  if (!chunk->is_new) host.settings->stored_bytes -= (int64_t)bytes;
  return obstacle;
}

void chunks_withdraw(const Chunk *chunks, uint64_t bytes) {
  for (size_t k = 0; chunks && k < chunk_count(bytes); k++) {
    if (!chunks[k].is_new) continue;
    unlink(path_of(chunks[k].hash).text);
    host.settings->stored_bytes -= (int64_t)MIN(bytes - k * CHUNK_BYTES, CHUNK_BYTES);
  }
}
