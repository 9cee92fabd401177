// Records to and from JSON, by their tables of fields.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "record/tuning.h"

#define OVERRULED_MARK ":pinned"

typedef struct {
  char *of;
  int count;
} Records;

static const char *const *words_of(const Field *field) {
  return field->kind == FIELD_RESOURCES ? resource_names : condition_names;
}

static json_t *words_to_json(unsigned bits, const char *const *words) {
  Bytes text = {0};
  for (int k = 0; words[k]; k++)
    if (bits >> k & 1) bytes_printf(&text, "%s%s", text.size ? " " : "", words[k]);
  json_t *value = text.size ? json_string(text.data) : NULL;
  bytes_free(&text);
  return value;
}

static unsigned words_from_text(const char *text, const char *const *words) {
  unsigned bits = 0;
  for (int k = 0; words[k]; k++) bits |= (unsigned)(strstr(text, words[k]) != NULL) << k;
  return bits;
}

// The space's hash, the mark if a pin overruled, and a colon with the counters' digit.
static json_t *settled_to_json(const Settled *settled) {
  if (!settled->space[0]) return NULL;
  if (settled->counters == UNKNOWN) return json_text(settled->space);
  return json_sprintf("%s%s:%d", settled->space, settled->is_overruled ? OVERRULED_MARK : "", settled->counters);
}

static Settled settled_from_text(const char *text, Arena *arena) {
  char *space = keep_text(arena, "%s", text);
  char *colon = strrchr(space, ':');
  if (!colon || colon == space || colon[1] < '0' || colon[1] > '9' || colon[2]) return (Settled){space, false, UNKNOWN};
  *colon = '\0';
  bool is_overruled = has_suffix(space, OVERRULED_MARK);
  if (is_overruled) space[strlen(space) - strlen(OVERRULED_MARK)] = '\0';
  return (Settled){space, is_overruled, colon[1] - '0'};
}

static json_t *ranges_to_json(const Ranges *ranges) {
  json_t *object = ranges->of ? json_object() : NULL;
  EACH (const NamedRange, range, *ranges)
    json_object_set_new(object, range->name, json_pack("[II]", (json_int_t)range->low, (json_int_t)range->high));
  return object;
}

static Ranges ranges_from_json(const json_t *object, Arena *arena) {
  Ranges ranges = {KEEP(arena, NamedRange, json_object_size(object) + 1), 0};
  const char *name = NULL;
  const json_t *pair = NULL;
  json_object_foreach ((json_t *)object, name, pair)
    ranges.of[ranges.count++] = (NamedRange){keep_text(arena, "%s", name), json_integer_value(json_array_get(pair, 0)),
                                             json_integer_value(json_array_get(pair, 1))};
  return ranges;
}

static json_t *list_to_json(const Field *field, RecordForm form, const void *member) {
  json_t *list = json_array();
  const Texts *texts = member;
  Records records;
  memcpy(&records, member, sizeof records);
  for (int k = 0; k < records.count; k++)
    json_array_append_new(list,
                          field->kind == FIELD_TEXTS
                              ? json_text(texts->of[k])
                              : record_to_json(field->members, form, records.of + (size_t)k * field->member_bytes));
  return list;
}

json_t *field_to_json(const Field *field, RecordForm form, const void *record) {
  const void *member = (const char *)record + field->offset;
  const char *text = NULL;
  switch (field->kind) {
    case FIELD_NAME:
    case FIELD_TEXT:
    case FIELD_TIME:
      text = *(const char *const *)member;
      return text[0] || (field->required && field->kind != FIELD_TIME) ? json_text(text) : NULL;
    case FIELD_CHOICE: return json_string(field->choices[*(const int *)member]);
    case FIELD_RESOURCES:
    case FIELD_CONDITIONS: return words_to_json(*(const unsigned *)member, words_of(field));
    case FIELD_SETTLED: return settled_to_json(member);
    case FIELD_COUNT: return *(const int64_t *)member == UNKNOWN ? NULL : json_integer(*(const int64_t *)member);
    case FIELD_AMOUNT:
    case FIELD_NUMBER: return isfinite(*(const double *)member) ? json_real(*(const double *)member) : NULL;
    case FIELD_FLAG: return *(const bool *)member || form == IN_ROW ? json_boolean(*(const bool *)member) : NULL;
    case FIELD_TRISTATE: return *(const Tristate *)member ? json_boolean(*(const Tristate *)member == YES) : NULL;
    case FIELD_SIDES: return memcmp(member, (Sides){0}, sizeof(Sides)) != 0 ? describe_sides(member) : NULL;
    case FIELD_VALUES: return ((const Values *)member)->of ? values_to_json(*(const Values *)member) : NULL;
    case FIELD_RANGES: return ranges_to_json(member);
    case FIELD_TEXTS:
    case FIELD_RECORDS: return list_to_json(field, form, member);
    case FIELD_RECORD:
      return *(void *const *)member ? record_to_json(field->members, form, *(void *const *)member) : NULL;
    case FIELD_FACTS: return describe_facts(member);
    case FIELD_RECIPE:  // its document comes first
    case FIELD_DOCUMENT: return json_loads(*(const char *const *)member, 0, NULL);
    default: return NULL;
  }
}

static void *new_records(const Field *field, RecordForm form, const json_t *value, int count, Arena *arena) {
  char *records = must(arena_alloc(arena, (size_t)count + 1, field->member_bytes));
  for (int k = 0; k < count; k++) {
    void *record = records + (size_t)k * field->member_bytes;
    record_clear(field->members, record);
    record_from_json(field->members, form, field->kind == FIELD_RECORD ? value : json_array_get(value, (size_t)k),
                     arena, record);
  }
  return records;
}

// It will index a list, so the word of a damaged row reads as the last. That is no status that is served.
static int choice_of(const char *text, const char *const *choices) {
  int choice = 0;
  while (choices[choice + 1] && strcmp(choices[choice], text) != 0) choice++;
  return choice;
}

#define SET(type, ...) memcpy(member, (type[]){__VA_ARGS__}, sizeof(type))

void field_from_json(const Field *field, RecordForm form, const json_t *value, Arena *arena, void *record) {
  void *member = (char *)record + field->offset;
  const char *text = json_is_string(value) ? json_string_value(value) : "";
  bool is_set = json_is_true(value) || json_integer_value(value);
  int count = (int)json_array_size(value);
  if (!value || json_is_null(value)) return;
  switch (field->kind) {
    case FIELD_NAME:
    case FIELD_TEXT:
    case FIELD_TIME: SET(const char *, keep_text(arena, "%s", text)); break;
    case FIELD_CHOICE: SET(int, choice_of(text, field->choices)); break;
    case FIELD_RESOURCES:
    case FIELD_CONDITIONS: SET(unsigned, words_from_text(text, words_of(field))); break;
    case FIELD_SETTLED: SET(Settled, settled_from_text(text, arena)); break;
    case FIELD_COUNT: SET(int64_t, json_is_integer(value) ? json_integer_value(value) : UNKNOWN); break;
    case FIELD_AMOUNT:
    case FIELD_NUMBER: SET(double, json_is_number(value) ? json_number_value(value) : NAN); break;
    case FIELD_FLAG: SET(bool, is_set); break;
    case FIELD_TRISTATE: SET(Tristate, is_set ? YES : NO); break;
    case FIELD_SIDES:
      for (size_t d = 0; d < 3; d++) ((uint32_t *)member)[d] = (uint32_t)json_integer_value(json_array_get(value, d));
      break;
    case FIELD_VALUES: SET(Values, values_from_json(arena, value)); break;
    case FIELD_RANGES: SET(Ranges, ranges_from_json(value, arena)); break;
    case FIELD_TEXTS: SET(Texts, texts_from_json(arena, value)); break;
    case FIELD_RECORDS: SET(Records, {new_records(field, form, value, count, arena), count}); break;
    case FIELD_RECORD: SET(void *, new_records(field, form, value, 1, arena)); break;
    case FIELD_FACTS: SET(DeviceFacts, facts_from_json(value)); break;
    case FIELD_RECIPE: SET(StoredRecipe, stored_recipe_from_json(arena, value)); break;
    case FIELD_DOCUMENT: SET(const char *, keep_json(arena, value)); break;
    default: break;
  }
}

void record_clear(const Field *fields, void *record) {
  for (const Field *field = fields; field->name; field++) {
    void *member = (char *)record + field->offset;
    switch (field->kind) {
      case FIELD_NAME:
      case FIELD_TEXT:
      case FIELD_TIME:
      case FIELD_RECIPE:
      case FIELD_DOCUMENT: SET(const char *, ""); break;
      case FIELD_SETTLED: SET(Settled, {"", false, UNKNOWN}); break;
      case FIELD_COUNT: SET(int64_t, UNKNOWN); break;
      case FIELD_AMOUNT:
      case FIELD_NUMBER: SET(double, NAN); break;
      default: break;
    }
  }
}

json_t *record_to_json(const Field *fields, RecordForm form, const void *record) {
  json_t *object = json_object();
  for (const Field *field = fields; field->name; field++) {
    const char *name = field_name_in(field, form);
    json_t *value = name ? field_to_json(field, form, record) : NULL;
    // Dividing gives the very number that a reader gets from the digits.
    if (form == IN_EXPORT && field->is_figure && json_is_real(value)) {
      double steps = field_is_time(field) ? 1e6 : 1e3;
      json_real_set(value, round(json_real_value(value) / (field_is_time(field) ? 1e6 : 1) * steps) / steps);
    }
    if (value) json_object_set_new_nocheck(object, name, value);
  }
  return object;
}

void record_from_json(const Field *fields, RecordForm form, const json_t *object, Arena *arena, void *record) {
  for (const Field *field = fields; field->name; field++) {
    if (!field_name_in(field, form)) continue;
    const json_t *value = json_object_get(object, field_name_in(field, form));
    field_from_json(field, form, value, arena, record);
    if (form == IN_EXPORT && field_is_time(field) && json_is_number(value))
      *(double *)((char *)record + field->offset) = round(json_number_value(value) * 1e6);
  }
}

void record_copy(const Field *fields, RecordForm form, const void *from, Arena *arena, void *to) {
  json_t *object = record_to_json(fields, form, from);
  // An empty text is left out of the object, and must not keep pointing into the original.
  for (const Field *field = fields; field->name; field++) {
    const char **text = (const char **)((char *)to + field->offset);
    if ((field->kind == FIELD_NAME || field->kind == FIELD_TEXT || field->kind == FIELD_TIME) && *text && !**text)
      *text = "";
  }
  record_from_json(fields, form, object, arena, to);
  json_decref(object);
}

bool records_equal(const Field *fields, RecordForm form, const void *a, const void *b) {
  json_t *left = record_to_json(fields, form, a);
  json_t *right = record_to_json(fields, form, b);
  bool equal = json_equal(left, right);
  json_decref(left);
  json_decref(right);
  return equal;
}
