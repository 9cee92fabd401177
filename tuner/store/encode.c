#include "store/encode.h"

#include <string.h>

#include "core/checksum.h"
#include "store/catalog.h"
#include "store/sql.h"
#include "table/chooser.h"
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

// A kernel's entry in the making.
typedef struct {
  TableEncoder *table;
  const json_t *images;
  json_t *entry;
  json_t *variant_of;  // each variant's number, by its text
} KernelEncoder;

static json_t *binary_number(const KernelEncoder *entry, const char *key) {
  TableEncoder *table = entry->table;
  const json_t *image = json_object_get(entry->images, key);
  if (image && !json_object_get(table->number_of, key)) {
    size_t size = json_string_length(image);
    json_object_set_new(table->number_of, key, json_integer((json_int_t)json_array_size(table->directory)));
    json_array_append_new(table->directory, json_pack("[III]", (json_int_t)table->images.size, (json_int_t)size,
                                                      (json_int_t)checksum(json_string_value(image), size)));
    bytes_add(&table->images, json_string_value(image), size);
  }
  return image ? json_incref(json_object_get(table->number_of, key)) : json_integer(-1);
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

uint64_t json_era_pick_build(const json_t *pick) {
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
  const json_t *names = json_object_get(recipe, "compiled_sizes");
  return json_array_size(names) > 0 ? json_era_values_in_order(json_object_get(tuning, "sizes"), names) : NULL;
}

// `pinned` and `edited` are for explaining an answer, and are left out where they do not hold.
static int64_t variant_number(const KernelEncoder *entry, const json_t *tuning, const json_t *pick, bool pinned) {
  const json_t *recipe = json_object_get(entry->entry, "recipe");
  json_t *values = pick ? param_values(recipe, json_object_get(pick, "params")) : NULL;
  if (!values) return -1;
  json_t *variant =
      json_pack("{so sI so* so* so* so*}", "params", values, "build", (json_int_t)json_era_pick_build(pick),
                "built_for", compiled_sizes(recipe, tuning), "steps", json_deep_copy(json_object_get(pick, "steps")),
                "pinned", pinned ? json_true() : NULL, "edited", json_int_at(pick, "edited") ? json_true() : NULL);
  json_t *variants = json_object_get(entry->entry, "variants");
  size_t k = 0;
  json_t *step = NULL;
  json_array_foreach (json_object_get(variant, "steps"), k, step) {
    json_object_set_new(step, "binary", binary_number(entry, json_text_at(step, "binary")));
    json_object_del(step, "code");
  }
  Bytes text = {0};
  json_append_text(&text, variant, JSON_COMPACT | JSON_SORT_KEYS);
  if (!json_has(entry->variant_of, text.data)) {
    json_object_set_new(entry->variant_of, text.data, json_integer((json_int_t)json_array_size(variants)));
    json_array_append(variants, variant);
  }
  int64_t number = json_int_at(entry->variant_of, text.data);
  bytes_free(&text);
  json_decref(variant);
  return number;
}

static bool is_ok(const json_t *pick) { return strcmp(json_text_at(pick, "status"), "ok") == 0; }

static bool is_listed(const json_t *names, const char *name) {
  for (size_t k = 0; k < json_array_size(names); k++)
    if (strcmp(json_string_value(json_array_get(names, k)), name) == 0) return true;
  return false;
}

// Appends the lowest and the highest of each size. True if that is as far as any winner answers.
static bool encode_reach(const json_t *recipe, json_t *sizes, const json_t *pick, json_t *bounds) {
  const json_t *reach = json_object_get(pick, "reach");
  bool is_widest = true;
  const char *name = NULL;
  const json_t *size = NULL;
  if (!json_int_at(pick, "any_size") || !reach)
    return json_int_at(pick, "any_size") && !json_has(pick, "check_version");
  json_object_foreach (sizes, name, size) {
    const json_t *given = json_object_get(reach, name);
    json_int_t low = json_integer_value(given ? json_array_get(given, 0) : size);
    json_int_t high = json_integer_value(given ? json_array_get(given, 1) : size);
    Range widest = widest_range(json_integer_value(size));
    json_array_append_new(bounds, json_integer(low));
    json_array_append_new(bounds, json_integer(high));
    is_widest &= is_listed(json_object_get(recipe, "exact"), name) || (low <= widest.low && high >= widest.high);
  }
  return is_widest;
}

// Its sizes, its choices and, if one of those needs it, the reach of each.
static json_t *encode_point(const KernelEncoder *entry, const json_t *tuning) {
  json_t *sizes = json_array();
  json_t *choices = json_array();
  json_t *reaches = json_array();
  bool needs_reaches = false;
  const char *name = NULL;
  json_t *size = NULL;
  json_object_foreach (json_object_get(tuning, "sizes"), name, size) json_array_append(sizes, size);
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++) {
    const json_t *pick = json_object_get(json_object_get(tuning, "picks"), pick_roles[role]);
    int64_t variant = is_ok(pick) ? variant_number(entry, tuning, pick, json_int_at(tuning, "pinned")) : -1;
    if (variant < 0) continue;
    json_t *bounds = json_array();
    bool is_widest =
        encode_reach(json_object_get(entry->entry, "recipe"), json_object_get(tuning, "sizes"), pick, bounds);
    if (is_widest) json_array_clear(bounds);
    needs_reaches |= json_array_size(bounds) > 0;
    json_array_append_new(reaches, bounds);
    json_array_append_new(choices, json_integer(variant << CHOICE_FLAG_BITS | (role == PICK_PLAIN ? CHOICE_PLAIN : 0) |
                                                (is_widest ? CHOICE_ANY_SIZE : 0)));
  }
  json_t *point = json_pack("[ooO*]", sizes, choices, needs_reaches ? reaches : NULL);
  json_decref(reaches);
  return point;
}

bool json_era_pick_has_binaries(const json_t *pick) {
  size_t s = 0;
  const json_t *step = NULL;
  json_array_foreach (json_object_get(pick, "steps"), s, step)
    if (json_has(step, "threads") && !json_has(step, "binary")) return false;
  return true;
}

// A default that was found wrong at any size is served at none. An imported size does not cost it its binary.
static void encode_default(const KernelEncoder *entry, const json_t *tunings) {
  const json_t *chosen = NULL;
  const json_t *chosen_at = NULL;
  bool is_right = true;
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning) {
    const json_t *pick = json_object_get(json_object_get(tuning, "picks"), "default");
    if (pick && (!chosen || (is_ok(pick) && (!is_ok(chosen) || json_era_pick_has_binaries(pick) >=
                                                                   json_era_pick_has_binaries(chosen))))) {
      chosen = pick;
      chosen_at = tuning;
    }
    if (pick && !json_int_at(tuning, "default_is_right")) is_right = false;
  }
  json_object_set_new(entry->entry, "default", json_integer(variant_number(entry, chosen_at, chosen, false)));
  json_object_set_new(entry->entry, "default_is_right", json_boolean(is_right && is_ok(chosen)));
}

void json_era_table_encoder_add(TableEncoder *table, const json_t *kernel, const json_t *images) {
  static const char *const copied[] = {"name", "backend", "device", "facts", "recipe"};
  if (!table->directory) *table = (TableEncoder){.number_of = json_object(), .directory = json_array()};
  KernelEncoder entry = {table, images, json_object(), json_object()};
  json_t *points = json_array();
  for (int k = 0; k < COUNT_OF(copied); k++)
    json_object_set(entry.entry, copied[k], json_object_get(kernel, copied[k]));
  json_object_set_new(entry.entry, "variants", json_array());
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (json_object_get(kernel, "tunings"), k, tuning)
    json_array_append_new(points, encode_point(&entry, tuning));
  json_object_set_new(entry.entry, "points", points);
  encode_default(&entry, json_object_get(kernel, "tunings"));
  tree_encode(entry.entry, &table->kernels);
  json_decref(entry.variant_of);
  json_decref(entry.entry);
}

void table_encoder_finish(TableEncoder *table, uint64_t stamp, Bytes *file) {
  Bytes root = {0};
  Bytes index = {0};
  if (!table->directory) table->directory = json_array();
  add_text(&root, "kernels");
  add_head(&root, TREE_LIST, table->kernels.size);
  bytes_add(&root, table->kernels.data, table->kernels.size);
  add_text(&root, "binaries");
  tree_encode(table->directory, &root);
  add_head(&index, TREE_MAP, root.size);
  bytes_add(&index, root.data, root.size);
  TableHeader header = {.version = TABLE_VERSION,
                        .stamp = stamp,
                        .index_bytes = index.size,
                        .index_checksum = checksum(index.data, index.size),
                        .binary_bytes = table->images.size};
  memcpy(header.magic, TABLE_MAGIC, sizeof header.magic);
  bytes_add(file, &header, sizeof header);
  bytes_add(file, index.data, index.size);
  bytes_add(file, table->images.data, table->images.size);
  bytes_free(&root);
  bytes_free(&index);
  bytes_free(&table->kernels);
  bytes_free(&table->images);
  json_decref(table->number_of);
  json_decref(table->directory);
}

void json_era_table_encode(const json_t *catalog, const json_t *images, uint64_t stamp, Bytes *table) {
  TableEncoder encoder = {0};
  size_t k = 0;
  const json_t *kernel = NULL;
  json_array_foreach (catalog, k, kernel) json_era_table_encoder_add(&encoder, kernel, images);
  table_encoder_finish(&encoder, stamp, table);
}

static void keep_image(void *images, json_t *row) {
  json_object_set(images, json_text_at(row, "key"), json_object_get(row, "image"));
}

json_t *json_era_store_images(Store *store, const json_t *catalog, Error *error) {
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
