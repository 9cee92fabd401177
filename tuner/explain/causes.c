#include "explain/causes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

enum { MAX_CAUSES = 40 };

Phrase cause_line(const char *message) {
  static const char *const marks[] = {"error:", "error #", "error  "};
  const char *line = NULL;
  for (int k = 0; k < COUNT_OF(marks); k++) {
    const char *found = strstr(message, marks[k]);
    if (found && (!line || found < line)) line = found;
  }
  if (!line) line = message + strspn(message, "\n");
  while (line > message && line[-1] != '\n') line--;
  Phrase result = phrase("%.*s", (int)strcspn(line, "\n"), line);
  for (char *at = result.text; *at; at++)
    if (iscntrl((unsigned char)*at)) *at = ' ';
  return result;
}

// A time's unit goes with its number, so that 900 ms and 2 s are alike.
static const char *after_number(const char *at) {
  char *end = NULL;
  strtod(at, &end);
  size_t unit = *end == ' ' ? strspn(end + 1, "mus") : 0;
  return unit > 0 && end[unit] == 's' && !is_word_character(end[unit + 1]) ? end + unit + 1 : end;
}

Phrase cause_pattern(const char *message) {
  const Phrase line = cause_line(message);
  Phrase pattern = {0};
  char *out = pattern.text;
  for (const char *at = line.text; *at;) {
    bool starts_word = at == line.text || at[-1] == ' ';
    size_t word = starts_word ? strcspn(at, " ") : 0;
    if (word > 1 && memchr(at, '/', word)) {
      at += word + (at[word] == ' ');
    } else if (isdigit((unsigned char)at[*at == '-']) && (starts_word || !is_word_character(at[-1]))) {
      at = after_number(at);
      *out++ = '#';
    } else {
      *out++ = *at++;
    }
  }
  return pattern;
}

static void keep_common(json_t *common, const json_t *params) {
  const char *name = NULL;
  json_t *value = NULL;
  void *next = NULL;
  json_object_foreach_safe(common, next, name, value) {
    if (!json_equal(value, json_object_get(params, name))) json_object_del(common, name);
  }
}

void causes_add(json_t *causes, const char *status, const char *message, json_t *params) {
  Phrase pattern = cause_pattern(message);
  if (json_object_size(causes) >= MAX_CAUSES && !json_has(causes, phrase("%s %s", status, pattern.text).text))
    pattern = phrase(OTHER_CAUSES);
  const Phrase key = phrase("%s %s", status, pattern.text);
  json_t *cause = json_object_get(causes, key.text);
  if (!cause) {
    cause = json_pack("{so so si so sO? so?}", "status", json_text(status), "cause", json_text(pattern.text), "count",
                      0, "message", json_text(message), "params", params, "common", json_copy(params));
    json_object_set_new_nocheck(causes, key.text, cause);
  }
  json_integer_set(json_object_get(cause, "count"), json_int_at(cause, "count") + 1);
  keep_common(json_object_get(cause, "common"), params);
}

json_t *causes_list(json_t *causes) {
  json_t *list = json_array();
  const char *key = NULL;
  json_t *cause = NULL;
  json_object_foreach (causes, key, cause) {
    size_t place = json_array_size(list);
    while (place > 0 && json_int_at(json_array_get(list, place - 1), "count") < json_int_at(cause, "count")) place--;
    json_array_insert(list, place, cause);
  }
  return list;
}
