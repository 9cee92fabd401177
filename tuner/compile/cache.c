// Binaries on disk. A file has what the compiler said as JSON, a NUL, the image and a checksum.
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "compile/binary.h"
#include "core/checksum.h"
#include "core/locations.h"

enum { MAX_BINARY_BYTES = 1 << 30 };

static void encode(const Compiled *compiled, Bytes *file) {
  json_t *kernels = json_array();
  json_t *symbols = json_object();
  for (const CompiledKernel *kernel = compiled->kernels; kernel < compiled->kernels + compiled->kernel_count;
       kernel++) {
    json_t *codes = kernel->parameters ? json_array() : NULL;
    for (int k = 0; kernel->parameters && k < kernel->parameter_count; k++)
      json_array_append_new(codes, json_integer(kernel->parameters[k]));
    json_array_append_new(
        kernels, json_pack("{so so* so*}", "function", json_text(kernel->function), "spill_bytes",
                           kernel->spill_bytes < 0 ? NULL : json_integer(kernel->spill_bytes), "parameters", codes));
  }
  for (int k = 0; k < compiled->symbols.count; k++)
    json_object_set_new(symbols, compiled->symbols.of[k], json_text(compiled->linkage_names.of[k]));
  json_t *about =
      json_pack("{so so sI}", "kernels", kernels, "symbols", symbols, "compile_ns", (json_int_t)compiled->compile_ns);
  json_append_text(file, about, JSON_COMPACT);
  json_decref(about);
  bytes_add(file, "", 1);
  bytes_add(file, compiled->image, compiled->image_bytes);
}

static CompiledKernel decode_kernel(const json_t *said, Arena *arena) {
  const json_t *codes = json_object_get(said, "parameters");
  CompiledKernel kernel = {json_text_at(said, "function"),
                           json_has(said, "spill_bytes") ? json_int_at(said, "spill_bytes") : -1,
                           codes ? KEEP(arena, int, json_array_size(codes)) : NULL, (int)json_array_size(codes)};
  for (int k = 0; codes && k < kernel.parameter_count; k++)
    kernel.parameters[k] = (int)json_integer_value(json_array_get(codes, (size_t)k));
  return kernel;
}

static void decode(const Bytes *file, Arena *arena, Compiled *compiled) {
  Arena passing = {0};
  json_t *about = json_loads(file->data, 0, NULL);
  const json_t *kernels = json_object_get(about, "kernels");
  json_t *symbols = json_object_get(about, "symbols");
  compiled->image = file->data + strlen(file->data) + 1;
  compiled->image_bytes = file->size - strlen(file->data) - 1;
  compiled->compile_ns = json_int_at(about, "compile_ns");
  compiled->kernel_count = (int)json_array_size(kernels);
  compiled->kernels = KEEP(&passing, CompiledKernel, compiled->kernel_count);
  for (int k = 0; k < compiled->kernel_count; k++)
    compiled->kernels[k] = decode_kernel(json_array_get(kernels, (size_t)k), &passing);
  compiled->symbols.of = KEEP(&passing, const char *, json_object_size(symbols));
  compiled->linkage_names.of = KEEP(&passing, const char *, json_object_size(symbols));
  const char *name = NULL;
  json_t *linkage_name = NULL;
  json_object_foreach (symbols, name, linkage_name) {
    compiled->symbols.of[compiled->symbols.count++] = name;
    compiled->linkage_names.of[compiled->linkage_names.count++] = json_string_value(linkage_name);
  }
  wire_keep(compiled, compiled_follow, arena);
  json_decref(about);
  arena_free(&passing);
}

static bool cache_path(const Hash *key, char path[PATH_MAX]) {
  char folder[PATH_MAX];
  return locations_cache(folder) && snprintf(path, PATH_MAX, "%s/binaries-1/%s", folder, key->text) < PATH_MAX;
}

// The key is in it, so that a file under another's name fails too.
static uint64_t seal(const Hash *key, const Bytes *binary) {
  return checksum(binary->data, binary->size) ^ checksum(key->text, strlen(key->text));
}

bool cache_read(const Hash *key, Arena *arena, Compiled *compiled) {
  char path[PATH_MAX];
  struct stat status;
  Error error;
  Bytes file = {0};
  uint64_t stored = 0;
  bool found = cache_path(key, path) && stat(path, &status) == 0 && status.st_uid == geteuid() &&
               !(status.st_mode & (S_IWGRP | S_IWOTH)) && file_read(path, MAX_BINARY_BYTES, &file, &error) &&
               file.size > sizeof stored;
  if (found) {
    file.size -= sizeof stored;
    memcpy(&stored, file.data + file.size, sizeof stored);
    found = stored == seal(key, &file);
  }
  *compiled = (Compiled){.key = *key};
  if (found) decode(&file, arena, compiled);
  bytes_free(&file);
  return found;
}

// A cache that cannot be written only costs time.
void cache_write(const Compiled *compiled) {
  char path[PATH_MAX];
  char temporary[PATH_MAX + 32];
  Error error;
  if (!cache_path(&compiled->key, path)) return;
  snprintf(temporary, sizeof temporary, "%s.%d", path, (int)getpid());
  Bytes file = {0};
  encode(compiled, &file);
  bytes_add(&file, &(uint64_t){seal(&compiled->key, &file)}, sizeof(uint64_t));
  if (!file_replace(path, temporary, &file, 0600, WRITE_QUICKLY, &error) && make_parents(path, 0700, &error))
    file_replace(path, temporary, &file, 0600, WRITE_QUICKLY, &error);
  bytes_free(&file);
}
