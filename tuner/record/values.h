// Sizes and parameters by name, as results keep them: they outlive the spec that gave the names their places.
#ifndef RECORD_VALUES_H
#define RECORD_VALUES_H

#include "spec/describe.h"

typedef struct {
  const char *name;
  int64_t number;
  const char *label;  // of a named value; else NULL
} Value;

// In these three, `of` is NULL where the list is not known, and not where it is empty.
typedef struct {
  Value *of;
  int count;
} Values;

typedef struct {
  const char *name;
  int64_t low, high;
} NamedRange;

typedef struct {
  NamedRange *of;
  int count;
} Ranges;

// NULL if it has no such name.
const Value *values_find(Values values, const char *name);
// Whatever their order. Lists that are not known equal nothing.
bool values_equal(Values a, Values b);
// Those that `names` lists, in that order.
Values values_in_order(Arena *arena, Values values, Texts names);
// By their numbers, from the first on.
int values_compare(Values a, Values b);
// As "block=256 items=4".
Pairs values_text(Values values);

Values values_of_sizes(Arena *arena, const Recipe *recipe, const Sizes *sizes);
Values values_of_config(Arena *arena, const Recipe *recipe, const Config *config);
// False if the names are not the recipe's.
bool values_to_sizes(Values values, const Recipe *recipe, Sizes *sizes);
bool values_to_config(Values values, const Recipe *recipe, Config *config);

// Text that is the same for equal values, and only for those.
void values_append_sorted(Bytes *text, Values values);
json_t *values_to_json(Values values);
Values values_from_json(Arena *arena, const json_t *object);
Texts texts_from_json(Arena *arena, const json_t *list);

static inline bool texts_have(Texts texts, const char *text) { return index_of_name(text, texts.of, texts.count) >= 0; }

#endif
