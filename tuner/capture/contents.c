// What a capture's chunks hold.
#include <sys/stat.h>

#include "base/memory.h"
#include "capture/capture.h"

static bool refuse_chunk(const Capture *capture, const Hash *chunk, const char *flaw, Error *error) {
  return fail(error, ERROR_INPUT, "the capture %s is damaged: its file %s %s; copy all of %s, or record again",
              capture->path, chunk->text, flaw, capture->folder);
}

bool capture_map_chunk(const Capture *capture, const Blob *blob, size_t k, Mapping *chunk, Error *error) {
  Arena arena = {0};
  bool ok = file_map(path_join(&arena, capture->folder, blob->chunks[k].text), chunk, error);
  arena_free(&arena);
  if (!ok) return fail(error, ERROR_INPUT, "the capture %s: %s", capture->path, error->text);
  Hash hash = hash_of(chunk->data, chunk->size);
  if (chunk->size == blob_chunk_bytes(blob, k) && hash_equal(&hash, &blob->chunks[k])) return true;
  file_unmap(chunk);
  return refuse_chunk(capture, &blob->chunks[k], "has changed", error);
}

const char *capture_read_blob(const Capture *capture, const Blob *blob, Arena *arena, Error *error) {
  // PTX must end with a NUL.
  char *data = KEEP(arena, char, blob->bytes + 1);
  for (size_t k = 0; k < blob_chunk_count(blob); k++) {
    Mapping chunk;
    if (!capture_map_chunk(capture, blob, k, &chunk, error)) return NULL;
    memcpy(data + k * CHUNK_BYTES, chunk.data, chunk.size);
    file_unmap(&chunk);
  }
  return data;
}

bool capture_each_chunk(const Capture *capture, bool (*visit)(void *context, const Hash *chunk, size_t bytes),
                        void *context) {
  for (int b = -2; b < 2 * capture->region_count; b++) {
    const Blob *blob = b == -2   ? &capture->cubin
                       : b == -1 ? &capture->package
                       : b % 2   ? &capture->regions[b / 2].after
                                 : &capture->regions[b / 2].before;
    for (size_t k = 0; k < blob_chunk_count(blob); k++)
      if (!visit(context, &blob->chunks[k], blob_chunk_bytes(blob, k))) return false;
  }
  return true;
}

typedef struct {
  const Capture *capture;
  Error *error;
} Inspection;

static bool is_there(void *context, const Hash *chunk, size_t bytes) {
  const Inspection *inspection = context;
  Arena arena = {0};
  struct stat file;
  bool exists = stat(path_join(&arena, inspection->capture->folder, chunk->text), &file) == 0;
  arena_free(&arena);
  return (exists && (size_t)file.st_size == bytes) ||
         refuse_chunk(inspection->capture, chunk, exists ? "has the wrong size" : "is missing", inspection->error);
}

bool capture_has_its_chunks(const Capture *capture, Error *error) {
  return capture_each_chunk(capture, is_there, &(Inspection){capture, error});
}

bool stretch_may_have_changed(const Capture *capture, const Stretch *stretch) {
  const CapturedRegion *region = &capture->regions[stretch->region];
  for (size_t k = stretch->offset / CHUNK_BYTES; k * CHUNK_BYTES < stretch->offset + stretch->bytes; k++)
    if (!hash_equal(&region->before.chunks[k], &region->after.chunks[k])) return true;
  return false;
}

size_t capture_memory_bytes(const Capture *capture) {
  size_t bytes = 0;
  for (int k = 0; k < capture->region_count; k++) bytes += capture->regions[k].before.bytes;
  return bytes;
}

static void blob_follow(Wire *wire, Blob *blob) { WIRE_ITEMS(wire, blob->chunks, blob_chunk_count(blob), NULL); }

static void region_follow(Wire *wire, void *record) {
  CapturedRegion *region = record;
  wire_text(wire, (void *)&region->variable);
  blob_follow(wire, &region->before);
  blob_follow(wire, &region->after);
}

static void stretch_follow(Wire *wire, void *record) { wire_text(wire, (void *)&((Stretch *)record)->name); }

void capture_follow(Wire *wire, void *record) {
  Capture *capture = record;
  const char **texts[] = {&capture->path, &capture->folder, &capture->kernel, &capture->device};
  for (int k = 0; k < COUNT_OF(texts); k++) wire_text(wire, (void *)texts[k]);
  for (int k = 0; k < capture->arg_count; k++) WIRE_ITEMS(wire, capture->args[k].value, capture->args[k].bytes, NULL);
  blob_follow(wire, &capture->cubin);
  blob_follow(wire, &capture->package);
  WIRE_ITEMS(wire, capture->regions, capture->region_count, region_follow);
  WIRE_ITEMS(wire, capture->stretches, capture->stretch_count, stretch_follow);
}
