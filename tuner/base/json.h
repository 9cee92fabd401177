// Jansson, with what records and messages need on top of it.
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <jansson.h>

#include "base/bytes.h"
#include "core/arena.h"

// A JSON string of any bytes: compilers and drivers do not promise UTF-8.
json_t *json_text(const char *text);
// null for NaN, which is how a figure that was not measured is held.
json_t *json_figure(double value);
// "" unless the member is a string.
const char *json_text_at(const json_t *object, const char *key);
int64_t json_int_at(const json_t *object, const char *key);
// NaN unless the member is a number.
double json_figure_at(const json_t *object, const char *key);
// Whether the member is there and not null.
bool json_has(const json_t *object, const char *key);
void json_append_text(Bytes *bytes, const json_t *value, size_t flags);
// Its compact text.
const char *keep_json(Arena *arena, const json_t *value);
// Appends "a=1 b=two" for an object of numbers and strings.
void json_append_pairs(Bytes *bytes, json_t *object);

typedef struct {
  const char **of;
  int count;
} Texts;

json_t *json_texts(Texts texts);

#endif
