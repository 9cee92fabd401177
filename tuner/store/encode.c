#include "store/encode.h"

#include <string.h>

#include "core/checksum.h"
#include "store/sql.h"
#include "table/table.h"

static void add_head(Bytes *bytes, TreeKind kind, uint64_t number) {
  *bytes_extend(bytes, 1) = (char)kind;
  for (; number >= 0x80; number >>= 7) *bytes_extend(bytes, 1) = (char)(number | 0x80);
  *bytes_extend(bytes, 1) = (char)number;
}

static void add_text(Bytes *bytes, const char *text) {
  add_head(bytes, TREE_TEXT, strlen(text) + 1);
  bytes_add_field(bytes, text);
}

void tree_encode(json_t *value, Bytes *bytes) {
  if (json_is_string(value)) {
    add_text(bytes, json_string_value(value));
  } else if (json_is_integer(value) || json_is_boolean(value)) {
    int64_t number = json_is_true(value) ? 1 : json_integer_value(value);
    add_head(bytes, TREE_INT, (uint64_t)number << 1 ^ (uint64_t)(number >> 63));
  } else {
    Bytes content = {0};
    size_t index = 0;
    const char *key = NULL;
    json_t *item = NULL;
    json_array_foreach (value, index, item) tree_encode(item, &content);
    json_object_foreach (value, key, item) {
      add_text(&content, key);
      tree_encode(item, &content);
    }
    add_head(bytes, json_is_array(value) ? TREE_LIST : json_is_object(value) ? TREE_MAP : TREE_NONE, content.size);
    bytes_add(bytes, content.data, content.size);
    bytes_free(&content);
  }
}

typedef struct {
  const json_t *images;
  json_t *number_of, *directory;
  Bytes bytes;
} Binaries;

static json_t *binary_number(Binaries *binaries, const char *key) {
  const json_t *image = json_object_get(binaries->images, key);
  if (image && !json_object_get(binaries->number_of, key)) {
    size_t size = json_string_length(image);
    json_object_set_new(binaries->number_of, key, json_integer((json_int_t)json_array_size(binaries->directory)));
    json_array_append_new(binaries->directory, json_pack("[III]", (json_int_t)binaries->bytes.size, (json_int_t)size,
                                                         (json_int_t)checksum(json_string_value(image), size)));
    bytes_add(&binaries->bytes, json_string_value(image), size);
  }
  return image ? json_incref(json_object_get(binaries->number_of, key)) : json_integer(-1);
}

// Named values become their positions. NULL if the recipe no longer has one.
static json_t *param_values(const json_t *recipe, const json_t *params) {
  json_t *values = json_array();
  size_t p = 0;
  const json_t *name = NULL;
  json_array_foreach (json_object_get(recipe, "params"), p, name) {
    json_t *value = json_object_get(params, json_string_value(name));
    size_t position = 0;
    const json_t *label = NULL;
    if (json_is_integer(value)) json_array_append(values, value);
    json_array_foreach (json_object_get(json_object_get(recipe, "named_values"), json_string_value(name)), position,
                        label)
      if (json_equal(label, value)) json_array_append_new(values, json_integer((json_int_t)position));
  }
  if (json_array_size(values) == json_object_size(params)) return values;
  json_decref(values);
  return NULL;
}

uint64_t pick_build(const json_t *pick) {
  Bytes text = {0};
  size_t s = 0;
  const json_t *step = NULL;
  json_array_foreach (json_object_get(pick, "steps"), s, step) {
    if (!json_is_object(json_object_get(step, "code"))) continue;
    bytes_printf(&text, "%zu", s);
    json_append_text(&text, json_object_get(step, "code"), JSON_COMPACT | JSON_SORT_KEYS);
  }
  uint64_t build = text.size ? checksum(text.data, text.size) : 0;
  bytes_free(&text);
  return build;
}

// The values of the sizes that reach the compiler, by name; NULL if none does.
static json_t *compiled_sizes(const json_t *recipe, const json_t *tuning) {
  json_t *sizes = NULL;
  size_t k = 0;
  const json_t *name = NULL;
  json_array_foreach (json_object_get(recipe, "compiled_sizes"), k, name) {
    if (!sizes) sizes = json_object();
    json_object_set(sizes, json_string_value(name),
                    json_object_get(json_object_get(tuning, "sizes"), json_string_value(name)));
  }
  return sizes;
}

static int64_t variant_number(json_t *entry, const json_t *tuning, const json_t *pick, Binaries *binaries) {
  json_t *values = pick ? param_values(json_object_get(entry, "recipe"), json_object_get(pick, "params")) : NULL;
  if (!values) return -1;
  json_t *variant = json_pack("{so sI so* so*}", "params", values, "build", (json_int_t)pick_build(pick), "built_for",
                              compiled_sizes(json_object_get(entry, "recipe"), tuning), "steps",
                              json_deep_copy(json_object_get(pick, "steps")));
  json_t *variants = json_object_get(entry, "variants");
  size_t k = 0;
  json_t *item = NULL;
  json_array_foreach (json_object_get(variant, "steps"), k, item) {
    json_object_set_new(item, "binary", binary_number(binaries, json_text_at(item, "binary")));
    json_object_del(item, "code");
  }
  json_array_foreach (variants, k, item)
    if (json_equal(item, variant)) break;
  if (k == json_array_size(variants)) json_array_append(variants, variant);
  json_decref(variant);
  return (int64_t)k;
}

static bool is_ok(const json_t *pick) { return strcmp(json_text_at(pick, "status"), "ok") == 0; }

static json_t *encode_point(json_t *entry, const json_t *tuning, Binaries *binaries) {
  static const char *const roles[] = {"best", "plain"};
  json_t *sizes = json_array();
  json_t *choices = json_array();
  const char *name = NULL;
  json_t *size = NULL;
  json_object_foreach (json_object_get(tuning, "sizes"), name, size) json_array_append(sizes, size);
  for (int r = 0; r < COUNT_OF(roles); r++) {
    const json_t *pick = json_object_get(json_object_get(tuning, "picks"), roles[r]);
    int64_t variant = is_ok(pick) ? variant_number(entry, tuning, pick, binaries) : -1;
    if (variant >= 0)
      json_array_append_new(choices, json_integer(variant << CHOICE_FLAG_BITS | (r == 1 ? CHOICE_PLAIN : 0) |
                                                  (json_int_at(pick, "any_size") ? CHOICE_ANY_SIZE : 0)));
  }
  return json_pack("[oo]", sizes, choices);
}

// A default that was found wrong at any size is served at none.
static void encode_default(json_t *entry, const json_t *tunings, Binaries *binaries) {
  const json_t *chosen = NULL;
  const json_t *chosen_at = NULL;
  bool is_right = true;
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning) {
    const json_t *pick = json_object_get(json_object_get(tuning, "picks"), "default");
    if (pick && (!chosen || is_ok(pick))) {
      chosen = pick;
      chosen_at = tuning;
    }
    if (pick && !json_int_at(tuning, "default_is_right")) is_right = false;
  }
  json_object_set_new(entry, "default", json_integer(variant_number(entry, chosen_at, chosen, binaries)));
  json_object_set_new(entry, "default_is_right", json_boolean(is_right && is_ok(chosen)));
}

static json_t *encode_kernel(const json_t *kernel, Binaries *binaries) {
  static const char *const copied[] = {"name", "backend", "device", "facts", "recipe"};
  json_t *entry = json_object();
  json_t *points = json_array();
  for (int k = 0; k < COUNT_OF(copied); k++) json_object_set(entry, copied[k], json_object_get(kernel, copied[k]));
  json_object_set_new(entry, "variants", json_array());
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (json_object_get(kernel, "tunings"), k, tuning)
    json_array_append_new(points, encode_point(entry, tuning, binaries));
  json_object_set_new(entry, "points", points);
  encode_default(entry, json_object_get(kernel, "tunings"), binaries);
  return entry;
}

void table_encode(const json_t *catalog, const json_t *images, uint64_t stamp, Bytes *table) {
  Binaries binaries = {.images = images, .number_of = json_object(), .directory = json_array()};
  json_t *kernels = json_array();
  size_t k = 0;
  const json_t *kernel = NULL;
  json_array_foreach (catalog, k, kernel) json_array_append_new(kernels, encode_kernel(kernel, &binaries));
  json_t *root = json_pack("{so so}", "kernels", kernels, "binaries", binaries.directory);
  Bytes index = {0};
  tree_encode(root, &index);
  TableHeader header = {.version = TABLE_VERSION,
                        .stamp = stamp,
                        .index_bytes = index.size,
                        .index_checksum = checksum(index.data, index.size),
                        .binary_bytes = binaries.bytes.size};
  memcpy(header.magic, TABLE_MAGIC, sizeof header.magic);
  bytes_add(table, &header, sizeof header);
  bytes_add(table, index.data, index.size);
  bytes_add(table, binaries.bytes.data, binaries.bytes.size);
  bytes_free(&index);
  bytes_free(&binaries.bytes);
  json_decref(binaries.number_of);
  json_decref(root);
}

static void keep_image(void *images, json_t *row) {
  json_object_set(images, json_text_at(row, "key"), json_object_get(row, "image"));
}

json_t *store_images(Store *store, const json_t *catalog, Error *error) {
  const char *sql =
      "SELECT key, image FROM binaries WHERE key IN (SELECT json_extract(step.value, '$.binary') FROM picks "
      "JOIN tunings t ON t.id = tuning_id, json_each(picks.steps) step WHERE t.current AND t.kernel_id = :id)";
  json_t *images = json_object();
  size_t k = 0;
  const json_t *kernel = NULL;
  json_array_foreach (catalog, k, kernel) {
    if (sql_each(store, sql, kernel, keep_image, images, error)) continue;
    json_decref(images);
    return NULL;
  }
  return images;
}
