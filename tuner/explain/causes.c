#include "explain/causes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "explain/factor.h"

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
    } else if (has_prefix(at, "_Z") && (at == line.text || !is_word_character(at[-1]))) {
      // A mangled name, which differs with the template's arguments.
      while (is_word_character(*at)) at++;
      *out++ = '#';
    } else if (isdigit((unsigned char)at[*at == '-']) && (starts_word || !is_word_character(at[-1]))) {
      at = after_number(at);
      *out++ = '#';
    } else {
      *out++ = *at++;
    }
  }
  return pattern;
}

static Cause *find_cause(Causes *causes, Status status, const char *pattern) {
  for (Cause *cause = causes->of; cause < causes->of + causes->count; cause++)
    if (cause->first.status == status && strcmp(cause->pattern, pattern) == 0) return cause;
  return NULL;
}

void causes_add(Causes *causes, Arena *arena, const Measurement *failure) {
  Phrase pattern = cause_pattern(failure->message);
  if (causes->count >= MAX_CAUSES && !find_cause(causes, failure->status, pattern.text)) pattern = phrase(OTHER_CAUSES);
  Cause *cause = find_cause(causes, failure->status, pattern.text);
  if (!cause) {
    cause = &causes->of[causes->count++];
    *cause = (Cause){.first = measurement_copy(arena, failure),
                     .pattern = keep_text(arena, "%s", pattern.text),
                     .common = measurement_copy(arena, failure).params};
  }
  cause->count++;
  int kept = 0;
  EACH (Value, value, cause->common)
    if (value_is_among(value, failure->params)) cause->common.of[kept++] = *value;
  cause->common.count = kept;
}

void causes_disregard(Causes *causes, const char *name) {
  for (Cause *cause = causes->of; cause < causes->of + causes->count; cause++) {
    Value *value = (Value *)values_find(cause->common, name);
    if (value) memmove(value, value + 1, (size_t)(cause->common.of + --cause->common.count - value) * sizeof *value);
  }
}

void causes_rank(Causes *causes) {
  for (int k = 1; k < causes->count; k++) {
    const Cause cause = causes->of[k];
    int place = k;
    for (; place > 0 && causes->of[place - 1].count < cause.count; place--) causes->of[place] = causes->of[place - 1];
    causes->of[place] = cause;
  }
}
