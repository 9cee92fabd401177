#include "store/encode.h"

#include <string.h>

#include "core/checksum.h"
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
  const Kernel *kernel;
  Images images;
  json_t *labels;  // of each parameter with named values
  bool has_default_by_size;
  json_t *variants;
  json_t *variant_of;  // each variant's number, by its text
  Arena arena;
} KernelEncoder;

static json_t *binary_number(const KernelEncoder *entry, const char *key) {
  TableEncoder *table = entry->table;
  json_t *number = json_object_get(table->number_of, key);
  if (number) return json_incref(number);
  EACH (const Image, image, entry->images) {
    if (strcmp(image->key, key) != 0) continue;
    number = json_integer((json_int_t)json_array_size(table->directory));
    json_object_set(table->number_of, key, number);
    json_array_append_new(table->directory, json_pack("[III]", (json_int_t)table->images.size, (json_int_t)image->size,
                                                      (json_int_t)checksum(image->data, image->size)));
    bytes_add(&table->images, image->data, image->size);
    return number;
  }
  return json_integer(-1);
}

// Named values become their positions. NULL if the recipe no longer has one.
static json_t *encode_params(const KernelEncoder *entry, Values params) {
  json_t *values = json_array();
  EACH (const char *, name, entry->kernel->recipe.params) {
    const Value *value = values_find(params, *name);
    size_t position = 0;
    const json_t *label = NULL;
    if (value && !value->label) json_array_append_new(values, json_integer(value->number));
    json_array_foreach (json_object_get(entry->labels, *name), position, label)
      if (value && value->label && json_is_string(label) && strcmp(json_string_value(label), value->label) == 0)
        json_array_append_new(values, json_integer((json_int_t)position));
  }
  if (json_array_size(values) == (size_t)params.count) return values;
  json_decref(values);
  return NULL;
}

// Readers go by name. The order of the keys is that of earlier releases, so that the same results give the same bytes:
// a step's binary comes first, unless an import brought the step without one.
static json_t *encode_steps(const KernelEncoder *entry, const Tuning *tuning, const Pick *pick) {
  json_t *steps = json_array();
  EACH (const PickStep, step, pick->steps) {
    PickStep codeless = *step;
    codeless.code = NULL;
    json_t *encoded = step->binary[0] && !pick->edited && !tuning->imported
                          ? json_pack("{si ss s{}}", "binary", -1, "function", "", "symbols")
                          : json_object();
    json_object_update_new(encoded, record_to_json(step_fields, IN_STEPS, &codeless));
    json_object_set_new(encoded, "binary", binary_number(entry, step->binary));
    json_array_append_new(steps, encoded);
  }
  return steps;
}

// `pinned` and `edited` are for explaining an answer, and are left out where they do not hold. A variant that is marked
// `default` takes its parameters from the sizes.
static int64_t variant_number(KernelEncoder *entry, const Tuning *tuning, const Pick *pick, bool is_default) {
  bool pinned = !is_default && tuning_is_pinned(tuning);
  Texts compiled = entry->kernel->recipe.compiled_sizes;
  json_t *params = pick ? encode_params(entry, pick->result.params) : NULL;
  if (!params) return -1;
  json_t *built_for = compiled.count ? values_to_json(values_in_order(&entry->arena, tuning->sizes, compiled)) : NULL;
  json_t *variant = json_pack("{so sI so* so so* so*}", "params", params, "build", (json_int_t)pick_build(pick),
                              "built_for", built_for, "steps", encode_steps(entry, tuning, pick), "pinned",
                              pinned ? json_true() : NULL, "edited", pick->edited ? json_true() : NULL);
  if (is_default && entry->has_default_by_size) json_object_set_new(variant, "default", json_true());
  Bytes text = {0};
  json_append_text(&text, variant, JSON_COMPACT | JSON_SORT_KEYS);
  if (!json_has(entry->variant_of, text.data)) {
    json_object_set_new(entry->variant_of, text.data, json_integer((json_int_t)json_array_size(entry->variants)));
    json_array_append(entry->variants, variant);
  }
  int64_t number = json_int_at(entry->variant_of, text.data);
  bytes_free(&text);
  json_decref(variant);
  return number;
}

// Appends the lowest and the highest of each size. True if that is as far as any winner answers.
static bool encode_reach(const StoredRecipe *recipe, Values sizes, const Pick *pick, json_t *bounds) {
  bool is_widest = true;
  if (pick->result.any_size != YES) return false;
  if (!pick->reach.of) return pick->result.check_version == UNKNOWN;
  EACH (const Value, size, sizes) {
    Range reach = {size->number, size->number};
    Range widest = widest_range(size->number);
    EACH (const NamedRange, given, pick->reach)
      if (strcmp(given->name, size->name) == 0) reach = (Range){given->low, given->high};
    json_array_append_new(bounds, json_integer(reach.low));
    json_array_append_new(bounds, json_integer(reach.high));
    is_widest &= texts_have(recipe->exact, size->name) || (reach.low <= widest.low && reach.high >= widest.high);
  }
  return is_widest;
}

// Its sizes, its choices and, if one of those needs it, the reach of each.
static json_t *encode_point(KernelEncoder *entry, const Tuning *tuning) {
  json_t *sizes = json_array();
  json_t *choices = json_array();
  json_t *reaches = json_array();
  bool needs_reaches = false;
  EACH (const Value, size, tuning->sizes) json_array_append_new(sizes, json_integer(size->number));
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++) {
    const Pick *pick = tuning_valid_pick(tuning, role);
    int64_t variant = variant_number(entry, tuning, pick, false);
    if (variant < 0) continue;
    json_t *bounds = json_array();
    bool is_widest = encode_reach(&entry->kernel->recipe, tuning->sizes, pick, bounds);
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

// A default that was found wrong at any size is served at none. An imported size does not cost it its binary.
static json_t *encode_default(KernelEncoder *entry) {
  const Pick *chosen = NULL;
  const Tuning *chosen_at = NULL;
  bool is_right = !entry->kernel->default_has_failed;
  EACH (const Tuning, tuning, entry->kernel->tunings) {
    const Pick *pick = tuning->picks[PICK_DEFAULT];
    if (!pick) continue;
    is_right &= tuning->default_is_right == YES;
    if (entry->has_default_by_size && pick_is_ok(pick)) variant_number(entry, tuning, pick, true);
    if (!chosen ||
        (pick_is_ok(pick) && (!pick_is_ok(chosen) || pick_has_binaries(pick) >= pick_has_binaries(chosen)))) {
      chosen = pick;
      chosen_at = tuning;
    }
  }
  return json_pack("{sI sb}", "default", (json_int_t)variant_number(entry, chosen_at, chosen, true), "default_is_right",
                   is_right && pick_is_ok(chosen));
}

// Whether a reader of release 0.1.0 would pass over a key that changes the launch. It refuses unknown types, kinds of
// argument and functions by itself.
static bool needs_second_level(const json_t *recipe) {
  bool needs = json_has(recipe, "default_by_size") || json_has(recipe, "limits");
  size_t g = 0;
  size_t s = 0;
  const json_t *stage = NULL;
  const json_t *step = NULL;
  json_array_foreach (json_object_get(recipe, "launch"), g, stage)
    json_array_foreach (json_object_get(stage, "steps"), s, step) needs |= json_has(step, "cluster");
  return needs;
}

void table_encoder_add(TableEncoder *table, const Kernel *kernel, Images images) {
  if (!table->directory) *table = (TableEncoder){.number_of = json_object(), .directory = json_array()};
  json_t *recipe = json_loads(kernel->recipe.document, 0, NULL);
  json_t *points = json_array();
  KernelEncoder entry = {
      table,        kernel,        images, json_object_get(recipe, "named_values"), json_has(recipe, "default_by_size"),
      json_array(), json_object(), {0}};
  json_t *encoded =
      json_pack("{so ss so so so* so so}", "name", json_text(kernel->name), "backend", backend_names[kernel->backend],
                "device", json_text(kernel->device), "facts", describe_facts(&kernel->facts), "recipe", recipe,
                "variants", entry.variants, "points", points);
  EACH (const Tuning, tuning, kernel->tunings) json_array_append_new(points, encode_point(&entry, tuning));
  json_object_update_new(encoded, encode_default(&entry));
  if (kernel->recipe.has_variants || needs_second_level(recipe))
    json_object_set_new(encoded, "needs", json_integer(kernel->recipe.has_variants ? 3 : 2));
  tree_encode(encoded, &table->kernels);
  json_decref(encoded);
  json_decref(entry.variant_of);
  arena_free(&entry.arena);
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
