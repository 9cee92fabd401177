#include "record/fields.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/file.h"
#include "base/suggest.h"

void flaw_set(Flaw *flaw, const json_t *in, const char *key, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(flaw->text, sizeof flaw->text, format, arguments);
  va_end(arguments);
  // It quotes the file, and is bound for a terminal.
  for (char *at = flaw->text; *at; at++)
    if (iscntrl((unsigned char)*at)) *at = '?';
  flaw->in = in;
  snprintf(flaw->key, sizeof flaw->key, "%s", key ? key : "");
}

bool is_identifier(const char *text) {
  const char *at = text;
  while (is_word_character(*at)) at++;
  return at > text && !*at && !isdigit((unsigned char)text[0]);
}

static bool is_name(const char *text) {
  for (const char *at = text; *at; at++)
    if ((unsigned char)*at < ' ') return false;
  return strlen(text) <= FIELD_MAX_NAME_BYTES;
}

// Of one length, since times are compared as text.
static bool is_time(const char *text) {
  struct tm time;
  const char *end = strptime(text, "%Y-%m-%dT%H:%M:%SZ", &time);
  return end && !*end && strlen(text) == strlen("2025-12-31T23:59:59Z");
}

static bool is_choice(const char *text, const char *const *choices) {
  while (*choices && strcmp(text, *choices) != 0) choices++;
  return *choices;
}

static bool is_list_of(const json_t *list, json_type type) {
  for (size_t k = 0; k < json_array_size(list); k++)
    if (json_typeof(json_array_get(list, k)) != type) return false;
  return json_is_array(list);
}

static bool is_count(const json_t *value, json_int_t most) {
  return json_is_integer(value) && json_integer_value(value) >= 0 && json_integer_value(value) <= most;
}

static bool are_sides(const json_t *list) {
  for (size_t k = 0; k < json_array_size(list); k++)
    if (!is_count(json_array_get(list, k), UINT32_MAX)) return false;
  return json_array_size(list) == 3;
}

static bool are_values(const json_t *map) {
  const char *name = NULL;
  const json_t *value = NULL;
  json_object_foreach ((json_t *)map, name, value)
    if (!is_identifier(name) || !(json_is_integer(value) || json_is_string(value))) return false;
  return json_is_object(map);
}

static bool are_ranges(const json_t *map) {
  const char *key = NULL;
  const json_t *pair = NULL;
  json_object_foreach ((json_t *)map, key, pair)
    if (!is_identifier(key) || json_array_size(pair) != 2 || !is_list_of(pair, JSON_INTEGER) ||
        json_integer_value(json_array_get(pair, 0)) > json_integer_value(json_array_get(pair, 1)))
      return false;
  return json_is_object(map);
}

static bool fits(const json_t *value, const Field *field) {
  const double largest = 1e30;  // so that no change of units overflows
  const char *text = json_string_value(value);
  bool is_number = json_is_number(value) && fabs(json_number_value(value)) < largest;
  switch (field->kind) {
    case FIELD_RESOURCES:
    case FIELD_CONDITIONS:
    case FIELD_SETTLED:
    case FIELD_NAME: return text && is_name(text);
    case FIELD_TEXT: return text;
    case FIELD_TIME: return text && is_time(text);
    case FIELD_CHOICE: return text && is_choice(text, field->choices);
    case FIELD_COUNT: return is_count(value, INT64_MAX);
    case FIELD_AMOUNT: return is_number && json_number_value(value) >= 0;
    case FIELD_NUMBER: return is_number;
    case FIELD_TRISTATE:
    case FIELD_FLAG: return json_is_boolean(value) || is_count(value, 1);
    case FIELD_SIDES: return are_sides(value);
    case FIELD_TEXTS: return is_list_of(value, JSON_STRING);
    case FIELD_VALUES: return are_values(value);
    case FIELD_RANGES: return are_ranges(value);
    case FIELD_RECORD:
    case FIELD_FACTS:
    case FIELD_RECIPE:
    case FIELD_DOCUMENT: return json_is_object(value);
    case FIELD_RECORDS: return is_list_of(value, JSON_OBJECT);
    default: return true;
  }
}

static bool refuse_value(const json_t *object, const Field *field, Flaw *flaw) {
  static const char *const wanted[] = {[FIELD_NAME] = "text of one short line",
                                       [FIELD_TEXT] = "text",
                                       [FIELD_TIME] = "a time such as 2025-12-31T23:59:59Z",
                                       [FIELD_CHOICE] = "one of",
                                       [FIELD_COUNT] = "a whole number from 0 up",
                                       [FIELD_AMOUNT] = "a number from 0 up",
                                       [FIELD_NUMBER] = "a number",
                                       [FIELD_FLAG] = "true or false",
                                       [FIELD_SIDES] = "three whole numbers",
                                       [FIELD_TEXTS] = "a list of text",
                                       [FIELD_VALUES] = "names with whole numbers or words",
                                       [FIELD_RANGES] = "names with [lowest, highest]",
                                       [FIELD_RECORD] = "a map",
                                       [FIELD_FACTS] = "a map",
                                       [FIELD_RECIPE] = "a map",
                                       [FIELD_DOCUMENT] = "a map",
                                       [FIELD_TRISTATE] = "true or false",
                                       [FIELD_RESOURCES] = "text of one short line",
                                       [FIELD_CONDITIONS] = "text of one short line",
                                       [FIELD_SETTLED] = "text of one short line",
                                       [FIELD_RECORDS] = "a list of maps",
                                       [FIELD_ANY] = "a value"};
  Bytes choices = {0};
  Bytes found = {0};
  for (const char *const *choice = field->choices; choice && *choice; choice++)
    bytes_printf(&choices, "%s %s", choices.size ? "," : "", *choice);
  json_append_text(&found, json_object_get(object, field->name), 0);
  flaw_set(flaw, object, field->name, "'%s' takes %s%s, not %.80s", field->name, wanted[field->kind],
           bytes_text(&choices), found.data);
  bytes_free(&choices);
  bytes_free(&found);
  return false;
}

bool fields_check(const json_t *object, const char *what, const Field *fields, Flaw *flaw) {
  for (const Field *field = fields; field->name; field++) {
    bool given = json_has(object, field->name);
    if (!given && field->required) return flawed(flaw, object, NULL, "%s needs '%s'", what, field->name);
    if (given && !fits(json_object_get(object, field->name), field)) return refuse_value(object, field, flaw);
  }
  return true;
}

bool fields_check_only(const json_t *object, const char *what, const Field *fields, Flaw *flaw) {
  const char *names[64] = {0};
  int count = 0;
  for (; fields[count].name && count + 1 < COUNT_OF(names); count++) names[count] = fields[count].name;
  const char *key = NULL;
  const json_t *value = NULL;
  json_object_foreach ((json_t *)object, key, value)
    if (!is_choice(key, names))
      return flawed(flaw, object, key, "%s has no key '%.80s'%s", what, key, suggest(key, names, count).text);
  return fields_check(object, what, fields, flaw);
}

Fields fields_in(const Field *fields, RecordForm form, const Field *others) {
  Fields table = {0};
  int count = 0;
  for (const Field *field = fields; field->name && count + 1 < COUNT_OF(table.of); field++)
    if (field_name_in(field, form))
      table.of[count++] =
          (Field){field_name_in(field, form), field->kind, IN_ALL, field->required & form, .choices = field->choices};
  for (; others && others->name && count + 1 < COUNT_OF(table.of); others++) table.of[count++] = *others;
  return table;
}
