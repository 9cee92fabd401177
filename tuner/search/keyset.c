#include "search/keyset.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"

uint64_t config_key(const Spec *spec, const Config *config, uint64_t slots) {
  uint64_t key = 0;
  for (int p = 0; p < spec->recipe.param_count; p++) {
    if (!(slots & SLOT_BIT(SLOT_PARAMS + p))) continue;
    uint64_t state = key + (uint64_t)config->of[p];
    key = random_next(&state);
  }
  return key ? key : 1;
}

static size_t place_of(const KeySet *set, uint64_t key) {
  size_t mask = (size_t)set->capacity - 1;
  size_t place = key & mask;
  while (set->keys[place] && set->keys[place] != key) place = (place + 1) & mask;
  return place;
}

int keyset_find(const KeySet *set, uint64_t key) {
  if (set->capacity == 0) return -1;
  size_t place = place_of(set, key);
  return set->keys[place] ? set->numbers[place] : -1;
}

static void put(KeySet *set, uint64_t key, int number) {
  size_t place = place_of(set, key);
  set->keys[place] = key;
  set->numbers[place] = number;
}

bool keyset_add(KeySet *set, uint64_t key) {
  if (keyset_find(set, key) >= 0) return false;
  if (2 * set->count >= set->capacity) {
    KeySet old = *set;
    set->capacity = MAX(2 * old.capacity, 256);
    set->keys = NEW(uint64_t, set->capacity);
    set->numbers = NEW(int, set->capacity);
    for (int k = 0; k < old.capacity; k++)
      if (old.keys[k]) put(set, old.keys[k], old.numbers[k]);
    keyset_free(&old);
  }
  put(set, key, set->count++);
  return true;
}

void keyset_free(KeySet *set) {
  free(set->keys);
  free(set->numbers);
  *set = (KeySet){0};
}
