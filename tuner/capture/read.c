// A capture from its file. Recordings are copied about, so nothing in one is taken on trust.
#include <stdlib.h>

#include "base/json.h"
#include "base/memory.h"
#include "capture/capture.h"

enum { MAX_FILE_BYTES = 256 << 20, MAX_IMAGE_BYTES = 1 << 30, HASH_DIGITS = sizeof(Hash) - 1 };
// Above any address, and sums of two cannot overflow.
#define ADDRESS_LIMIT (INT64_C(1) << 57)

static const char hex_digits[] = "0123456789abcdef";

typedef struct {
  Arena *arena;
  const char *flaw;  // the first member that is wrong
} Parser;

static void expect(Parser *parser, bool holds, const char *member) {
  if (!holds && !parser->flaw) parser->flaw = member;
}

static int64_t number_in(Parser *parser, const json_t *value, const char *member, int64_t low, int64_t high) {
  bool fits = json_is_integer(value) && json_integer_value(value) >= low && json_integer_value(value) <= high;
  expect(parser, fits, member);
  return fits ? json_integer_value(value) : low;
}

static int64_t number_at(Parser *parser, const json_t *object, const char *key, int64_t low, int64_t high) {
  return number_in(parser, json_object_get(object, key), key, low, high);
}

// These go into messages and into a spec's comments.
static const char *name_at(Parser *parser, const json_t *object, const char *key) {
  const char *text = json_text_at(object, key);
  expect(parser, text[0], key);
  for (const char *at = text; *at; at++) expect(parser, *at >= ' ' && *at <= '~', key);
  return keep_text(parser->arena, "%s", text);
}

static void read_sides(Parser *parser, const json_t *root, const char *key, int64_t most, uint32_t *sides) {
  for (size_t d = 0; d < 3; d++)
    sides[d] = (uint32_t)number_in(parser, json_array_get(json_object_get(root, key), d), key, 1, most);
}

static Blob read_blob(Parser *parser, const json_t *object, const char *key, int64_t least, int64_t most) {
  const json_t *list = json_object_get(object, key);
  Blob blob = {.bytes = (size_t)number_at(parser, object, "bytes", least, most)};
  expect(parser, json_is_array(list) && json_array_size(list) == blob_chunk_count(&blob), key);
  if (parser->flaw) return (Blob){0};
  blob.chunks = KEEP(parser->arena, Hash, json_array_size(list));
  for (size_t k = 0; k < json_array_size(list); k++) {
    const char *hash = json_string_value(json_array_get(list, k));
    // It becomes a file's name.
    bool is_hash = hash && strlen(hash) == HASH_DIGITS && strspn(hash, hex_digits) == HASH_DIGITS;
    expect(parser, is_hash, key);
    if (is_hash) memcpy(blob.chunks[k].text, hash, HASH_DIGITS);
  }
  return blob;
}

static void read_arguments(Parser *parser, const json_t *list, Capture *capture) {
  size_t total = 0;
  expect(parser, json_is_array(list) && json_array_size(list) <= MAX_ARGS, "arguments");
  for (size_t k = 0; !parser->flaw && k < json_array_size(list); k++) {
    const char *hex = json_is_string(json_array_get(list, k)) ? json_string_value(json_array_get(list, k)) : "";
    size_t bytes = strlen(hex) / 2;
    expect(
        parser,
        bytes > 0 && strspn(hex, hex_digits) == 2 * bytes && !hex[2 * bytes] && (total += bytes) <= MAX_ARGUMENT_BYTES,
        "arguments");
    if (parser->flaw) return;
    CapturedArg *arg = &capture->args[capture->arg_count++];
    *arg = (CapturedArg){KEEP(parser->arena, uint8_t, bytes), bytes};
    for (size_t b = 0; b < bytes; b++)
      arg->value[b] = (uint8_t)strtol((char[]){hex[2 * b], hex[2 * b + 1], '\0'}, NULL, 16);
  }
}

static int by_kind_and_address(const void *a, const void *b) {
  const CapturedRegion *left = a;
  const CapturedRegion *right = b;
  if (left->variable && right->variable) return strcmp(left->variable, right->variable);
  if (left->variable || right->variable) return left->variable ? 1 : -1;
  return (left->address > right->address) - (left->address < right->address);
}

static void read_memory(Parser *parser, const json_t *list, Capture *capture) {
  expect(parser, json_is_array(list) && json_array_size(list) <= CAPTURE_MAX_REGIONS, "memory");
  if (parser->flaw) return;
  capture->regions = KEEP(parser->arena, CapturedRegion, json_array_size(list) + 1);
  for (size_t k = 0; k < json_array_size(list); k++) {
    const json_t *item = json_array_get(list, k);
    CapturedRegion *region = &capture->regions[capture->region_count++];
    region->variable = json_has(item, "variable") ? name_at(parser, item, "variable") : NULL;
    region->address =
        (uint64_t)number_at(parser, item, "address", region->variable ? 0 : RESERVATION_BYTES, ADDRESS_LIMIT);
    region->before = read_blob(parser, item, "before", 1, MAX_BUFFER_COUNT);
    region->after = read_blob(parser, item, "after", 1, MAX_BUFFER_COUNT);
  }
  qsort(capture->regions, (size_t)capture->region_count, sizeof *capture->regions, by_kind_and_address);
  for (const CapturedRegion *region = capture->regions + 1; region < capture->regions + capture->region_count; region++)
    expect(parser,
           region->variable ? by_kind_and_address(region - 1, region)
                            : region[-1].address + region[-1].before.bytes <= region->address,
           "memory");
}

static void read_launch(Parser *parser, const json_t *root, Capture *capture) {
  Geometry *geometry = &capture->geometry;
  uint32_t cluster[3] = {0};
  read_sides(parser, root, "grid", INT32_MAX, geometry->grid);
  read_sides(parser, root, "block", 1024, geometry->block);
  expect(parser, geometry->grid[1] <= UINT16_MAX && geometry->grid[2] <= UINT16_MAX, "grid");
  if (json_has(root, "cluster")) read_sides(parser, root, "cluster", MAX_CLUSTER, cluster);
  for (int d = 0; d < 3; d++) geometry->cluster[d] = (uint8_t)cluster[d];
  geometry->shared_bytes = (uint32_t)number_at(parser, root, "shared", 0, INT32_MAX);
  capture->attribute_count = (int)MIN(json_array_size(json_object_get(root, "attributes")), INT32_MAX);
  capture->carveout = json_has(root, "carveout") ? (int)number_at(parser, root, "carveout", -1, 100) : -1;
  capture->registers = json_has(root, "registers") ? (int)number_at(parser, root, "registers", 0, 255) : 0;
  capture->is_cooperative = json_is_true(json_object_get(root, "cooperative"));
  for (int k = 0; k < CONTEXT_LIMIT_COUNT; k++)
    capture->limits[k] = number_at(parser, root, context_limit_names[k], 0, ADDRESS_LIMIT);
}

bool capture_parse(const char *path, const char *json, size_t bytes, Arena *arena, Capture *capture, Error *error) {
  json_t *root = json_loadb(json, bytes, JSON_REJECT_DUPLICATES, NULL);
  if (!root) return fail(error, ERROR_INPUT, "the capture %s is damaged: it is not JSON", path);
  Parser parser = {.arena = arena};
  *capture =
      (Capture){.path = keep_text(arena, "%s", path), .folder = path_folder(arena, path), .hash = hash_of(json, bytes)};
  capture->kernel = name_at(&parser, root, "kernel");
  capture->device = name_at(&parser, root, "device");
  capture->capability = (int)number_at(&parser, root, "capability", 1, 10000);
  read_launch(&parser, root, capture);
  read_arguments(&parser, json_object_get(root, "arguments"), capture);
  capture->cubin = read_blob(&parser, json_object_get(root, "cubin"), "chunks", 1, MAX_IMAGE_BYTES);
  capture->package = read_blob(&parser, json_object_get(root, "package"), "chunks", 0, MAX_IMAGE_BYTES);
  read_memory(&parser, json_object_get(root, "memory"), capture);
  json_decref(root);
  if (parser.flaw)
    return fail(error, ERROR_INPUT, "the capture %s is damaged: its '%s' is not valid", path, parser.flaw);
  capture_find_stretches(capture, arena);
  return true;
}

static bool read_text(const char *path, const char *text, size_t bytes, Arena *arena, Capture *capture, Error *error) {
  if (!has_prefix(text, CAPTURE_MARK " "))
    return fail(error, ERROR_INPUT, "%s is not a capture that 'tuner record' wrote", path);
  char *hash = NULL;
  long version = strtol(text + strlen(CAPTURE_MARK), &hash, 10);
  if (version > CAPTURE_VERSION)
    return fail(error, ERROR_INPUT,
                "the capture %s has version %ld, and this release of tuner reads up to %d; update tuner", path, version,
                CAPTURE_VERSION);
  const char *json = strchr(hash, '\n');
  size_t json_bytes = json ? bytes - (size_t)(++json - text) : 0;
  if (version < 1 || !json || json != hash + HASH_DIGITS + 2 ||
      memcmp(hash + 1, hash_of(json, json_bytes).text, HASH_DIGITS) != 0)
    return fail(error, ERROR_INPUT,
                "the capture %s is damaged: it does not match its checksum; copy it as binary, or record again", path);
  return capture_parse(path, json, json_bytes, arena, capture, error);
}

bool capture_read(const char *path, Arena *arena, Capture *capture, Error *error) {
  Bytes text = {0};
  bool ok = file_read(path, MAX_FILE_BYTES, &text, error) &&
            read_text(path, bytes_text(&text), text.size, arena, capture, error);
  bytes_free(&text);
  return ok;
}
