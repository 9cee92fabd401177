// A spec's parts as JSON, which is how the database, the table and the export hold them.
#ifndef SPEC_DESCRIBE_H
#define SPEC_DESCRIBE_H

#include "base/json.h"
#include "spec/spec.h"

// What recipe_read reads. Fingerprints hash it, so a new key is left out where the spec does not use it.
json_t *describe_recipe(const Recipe *recipe);
json_t *describe_launch(const Recipe *recipe, const Launch *launch);
json_t *describe_facts(const DeviceFacts *facts);
DeviceFacts facts_from_json(const json_t *object);

json_t *describe_sizes(const Recipe *recipe, const Sizes *sizes);
json_t *describe_config(const Recipe *recipe, const Config *config);
// False if the names are not the recipe's.
bool sizes_from_json(const Recipe *recipe, const json_t *object, Sizes *sizes);
bool config_from_json(const Recipe *recipe, const json_t *object, Config *config);

// As "block=256 items=4".
typedef struct {
  char text[512];
} Pairs;

Pairs pairs_text(json_t *object);
Pairs sizes_text(const Recipe *recipe, const Sizes *sizes);
Pairs config_text(const Recipe *recipe, const Config *config);
// The three sides of a grid or a block.
json_t *describe_sides(const uint32_t *sides);

#endif
