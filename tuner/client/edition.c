#include "client/edition.h"

#include <stdlib.h>
#include <string.h>

#include "core/checksum.h"

static bool copy_entries(const Listing *listing, const Search *search, Edition *edition) {
  Arena *arena = &edition->kernel.arena;
  Listing *excerpt = &edition->excerpt;
  const ListedKernel *end = NULL;
  const ListedKernel *entry = listing_named(listing, search->signature, &end);
  if (entry && !(excerpt->entries = calloc((size_t)(end - entry), sizeof(ListedKernel)))) return false;
  for (; entry && entry != end; entry++) {
    if (!entry_is_wanted(entry, search->device)) continue;
    size_t bytes = entry->tree.bytes;
    uint8_t *copy = arena_alloc(arena, bytes, 1);
    if (!copy) return false;
    Tree tree = {.kind = TREE_MAP, .bytes = entry->tree.bytes, .at = memcpy(copy, entry->tree.at, bytes)};
    excerpt->entries[excerpt->entry_count++] = (ListedKernel){tree_text(tree_get(tree, "name")), tree};
  }
  return true;
}

static uint64_t mix(uint64_t hash, uint64_t value) { return checksum((uint64_t[]){hash, value}, 16); }

static uint64_t mix_tree(uint64_t hash, Tree tree) {
  bool has_content = tree.kind != TREE_NONE && tree.kind != TREE_INT;
  return mix(hash, has_content ? checksum(tree.at, tree.bytes) : (uint64_t)tree_int(tree, 0));
}

static uint64_t mix_map(uint64_t hash, Tree map, const char *except) {
  Tree key;
  Tree value;
  while (tree_next(&map, &key) && tree_next(&map, &value))
    if (tree_text(key) && strcmp(tree_text(key), except) != 0) hash = mix_tree(mix_tree(hash, key), value);
  return hash;
}

static uint64_t hash_chooser(const Listing *excerpt, const Chooser *chooser) {
  const ListedKernel *entry = excerpt->entries;
  while (entry->name != chooser->name) entry++;
  static const char keys[][8] = {"backend", "device", "facts", "recipe"};
  uint64_t hash = 0;
  for (int k = 0; k < COUNT_OF(keys); k++) hash = mix_tree(hash, tree_get(entry->tree, keys[k]));
  return hash;
}

// A binary's number differs from table to table, so its checksum stands for it.
static uint64_t adopt_variant(const Table *table, const Chooser *chooser, Tree variant, uint64_t hash,
                              Edition *edition) {
  hash = mix_map(hash, variant, "steps");
  TREE_FOREACH (step, tree_get(variant, "steps")) {
    int64_t number = tree_int(tree_get(step, "binary"), -1);
    if (number >= 0 && strcmp(chooser->backend, "cuda") == 0)
      edition->lacks_binaries |= !table_copy_binary(table, number, &edition->excerpt.table);
    TableBinary binary;
    bool is_stored = table_find_binary(&edition->excerpt.table, number, &binary);
    hash = mix(mix_map(hash, step, "binary"), is_stored ? binary.checksum : 0);
  }
  return hash;
}

static bool adopt_variants(const Table *table, Edition *edition) {
  tuner_kernel *kernel = &edition->kernel;
  edition->fingerprints = arena_alloc(&kernel->arena, (size_t)kernel->binding_count, sizeof(uint64_t *));
  for (int b = 0; edition->fingerprints && b < kernel->binding_count; b++) {
    const Chooser *chooser = &kernel->bindings[b].chooser;
    edition->fingerprints[b] = arena_alloc(&kernel->arena, (size_t)chooser->variant_count, sizeof(uint64_t));
    if (!edition->fingerprints[b]) return false;
    uint64_t hash = hash_chooser(&edition->excerpt, chooser);
    for (int v = 0; v < chooser->variant_count; v++)
      edition->fingerprints[b][v] = adopt_variant(table, chooser, chooser->variants[v].stored, hash, edition);
  }
  return edition->fingerprints != NULL;
}

COLD Edition *edition_new(const Listing *listing, const Search *search, bool logs) {
  Edition *edition = calloc(1, sizeof *edition);
  if (!edition) return NULL;
  if (copy_entries(listing, search, edition)) {
    kernel_bind(&edition->excerpt, search, logs, &edition->kernel);
    if (adopt_variants(&listing->table, edition)) return edition;
  }
  edition_free(edition);
  return NULL;
}

COLD void edition_free(Edition *edition) {
  kernel_clear(&edition->kernel);
  listing_close(&edition->excerpt);
  free(edition);
}

Answer edition_find(const Edition *edition, uint64_t fingerprint) {
  for (int b = 0; b < edition->kernel.binding_count; b++) {
    const Binding *binding = &edition->kernel.bindings[b];
    for (int v = 0; v < binding->chooser.variant_count; v++)
      if (edition->fingerprints[b][v] == fingerprint)
        return (Answer){&edition->kernel, binding, &binding->chooser.variants[v], NULL};
  }
  return (Answer){0};
}
