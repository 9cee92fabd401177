#include "compile/binary.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "core/checksum.h"
#include "core/locations.h"

enum { MAX_BINARY_BYTES = 1 << 30 };

void binary_assemble(const json_t *about, const void *image, size_t size, Bytes *binary) {
  json_append_text(binary, about, JSON_COMPACT);
  bytes_add(binary, "", 1);
  bytes_add(binary, image, size);
}

json_t *binary_about(const char *binary) { return json_loads(binary, 0, NULL); }

const char *binary_image(const char *binary, size_t size, size_t *image_size) {
  *image_size = size - strlen(binary) - 1;
  return binary + strlen(binary) + 1;
}

static bool cache_path(const Hash *key, char path[PATH_MAX]) {
  char folder[PATH_MAX];
  return locations_cache(folder) && snprintf(path, PATH_MAX, "%s/binaries-1/%s", folder, key->text) < PATH_MAX;
}

// The key is in it, so that a file under another's name fails too.
static uint64_t seal(const Hash *key, const Bytes *binary) {
  return checksum(binary->data, binary->size) ^ checksum(key->text, strlen(key->text));
}

bool cache_read(const Hash *key, Bytes *binary) {
  char path[PATH_MAX];
  struct stat file;
  Error error;
  uint64_t stored = 0;
  if (cache_path(key, path) && stat(path, &file) == 0 && file.st_uid == geteuid() &&
      !(file.st_mode & (S_IWGRP | S_IWOTH)) && file_read(path, MAX_BINARY_BYTES, binary, &error) &&
      binary->size > sizeof stored) {
    binary->size -= sizeof stored;
    memcpy(&stored, binary->data + binary->size, sizeof stored);
    if (stored == seal(key, binary)) return true;
  }
  bytes_free(binary);
  return false;
}

// A cache that cannot be written only costs time.
void cache_write(const Hash *key, const Bytes *binary) {
  char path[PATH_MAX];
  char temporary[PATH_MAX + 32];
  Error error;
  if (!cache_path(key, path)) return;
  snprintf(temporary, sizeof temporary, "%s.%d", path, (int)getpid());
  Bytes sealed = {0};
  bytes_add(&sealed, binary->data, binary->size);
  bytes_add(&sealed, &(uint64_t){seal(key, binary)}, sizeof(uint64_t));
  if (!file_replace(path, temporary, &sealed, 0600, WRITE_QUICKLY, &error) && make_parents(path, 0700, &error))
    file_replace(path, temporary, &sealed, 0600, WRITE_QUICKLY, &error);
  bytes_free(&sealed);
}
