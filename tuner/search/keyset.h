// Sets of configurations, held as 64-bit keys so that a million take little room. A zeroed KeySet is empty.
#ifndef SEARCH_KEYSET_H
#define SEARCH_KEYSET_H

#include "spec/spec.h"

typedef struct {
  uint64_t *keys;
  int *numbers;
  int count, capacity;
} KeySet;

// Of the parameters among `slots`. Never 0.
uint64_t config_key(const Spec *spec, const Config *config, uint64_t slots);
// Keys are numbered from 0 in the order added. -1 if it is not there.
int keyset_find(const KeySet *set, uint64_t key);
// False if it was there already.
bool keyset_add(KeySet *set, uint64_t key);
// Leaves it empty.
void keyset_free(KeySet *set);

#endif
