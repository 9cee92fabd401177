#include "base/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

json_t *json_text(const char *text) {
  json_t *value = json_string(text);
  if (value) return value;
  char *plain = must(strdup(text));
  for (char *at = plain; *at; at++)
    if (*at & 0x80) *at = '?';
  value = json_string(plain);
  free(plain);
  return value;
}

json_t *json_figure(double value) { return isfinite(value) ? json_real(value) : json_null(); }

const char *json_text_at(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

int64_t json_int_at(const json_t *object, const char *key) {
  const json_t *value = json_object_get(object, key);
  return json_is_true(value) ? 1 : json_integer_value(value);
}

double json_figure_at(const json_t *object, const char *key) {
  const json_t *value = json_object_get(object, key);
  return json_is_number(value) ? json_number_value(value) : NAN;
}

bool json_has(const json_t *object, const char *key) {
  const json_t *value = json_object_get(object, key);
  return value && !json_is_null(value);
}

void json_append_text(Bytes *bytes, const json_t *value, size_t flags) {
  char *text = must(json_dumps(value, flags | JSON_ENCODE_ANY));
  bytes_add(bytes, text, strlen(text));
  free(text);
}

void json_append_pairs(Bytes *bytes, json_t *object) {
  const char *separator = "";
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach (object, key, value) {
    bytes_printf(bytes, "%s%s=", separator, key);
    if (json_is_string(value))
      bytes_printf(bytes, "%s", json_string_value(value));
    else
      json_append_text(bytes, value, 0);
    separator = " ";
  }
}

const char *keep_json(Arena *arena, const json_t *value) {
  Bytes text = {0};
  json_append_text(&text, value, JSON_COMPACT);
  const char *kept = keep_text(arena, "%s", bytes_text(&text));
  bytes_free(&text);
  return kept;
}

json_t *json_texts(Texts texts) {
  json_t *list = json_array();
  for (int k = 0; k < texts.count; k++) json_array_append_new(list, json_text(texts.of[k]));
  return list;
}
