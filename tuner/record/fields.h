// Tables of fields. A record's table says where each member lies, what it is called in each form that the record is
// written in, and what an untrusted file may hold there.
#ifndef RECORD_FIELDS_H
#define RECORD_FIELDS_H

#include "base/file.h"
#include "record/values.h"

// What is wrong, and where: at the member `key` of `in`, or with no key at `in` itself.
typedef struct {
  const json_t *in;
  char key[128];
  char text[1024];
} Flaw;

void flaw_set(Flaw *flaw, const json_t *in, const char *key, const char *format, ...) PRINTF_LIKE(4);
// For `return flawed(...)`.
#define flawed(...) (flaw_set(__VA_ARGS__), false)

typedef enum { MAYBE, NO, YES } Tristate;

// What a finished sweep of a size had to work with. A later one with the same has nothing to do.
typedef struct {
  const char *space;  // a hash of the configurations; "" if no sweep has finished
  bool is_overruled;  // by a pin, so that unpinning unsettles the size
  int counters;       // the CountersMode
} Settled;

// With the member's type, in a record's table.
typedef enum {
  FIELD_NAME,        // const char *: text of up to FIELD_MAX_NAME_BYTES without control characters
  FIELD_TEXT,        // const char *: any
  FIELD_TIME,        // const char *: as 2025-12-31T23:59:59Z
  FIELD_CHOICE,      // an enum: one of `choices`
  FIELD_RESOURCES,   // unsigned: any of resource_names
  FIELD_CONDITIONS,  // unsigned: any of condition_names
  FIELD_SETTLED,     // Settled
  FIELD_COUNT,       // int64_t: from 0 up
  FIELD_AMOUNT,      // double: from 0 up
  FIELD_NUMBER,      // double
  FIELD_FLAG,        // bool
  FIELD_TRISTATE,    // Tristate
  FIELD_SIDES,       // Sides
  FIELD_TEXTS,       // Texts
  FIELD_VALUES,      // Values
  FIELD_RANGES,      // Ranges
  FIELD_RECORD,      // a pointer to one with the fields `members`
  FIELD_RECORDS,     // a pointer to them, and an int that counts them
  FIELD_FACTS,       // DeviceFacts
  FIELD_RECIPE,      // StoredRecipe
  FIELD_DOCUMENT,    // const char *: a map, as JSON
  FIELD_ANY,         // in no record
} FieldKind;

// The forms that records are written in, as bits.
enum {
  IN_ROW = 1,             // the columns of its table in the database
  IN_SELECTION = 2,       // and those that SQLite fills
  IN_PICK = 4,            // picks.result
  IN_STEPS = 8,           // picks.steps
  IN_EXPORT = 16,         // its map in the YAML export
  IN_HEADING = 32,        // a kernel's, before its tunings
  IN_PROVENANCE = 64,     // a tuning's measured_with
  IN_FINGERPRINTS = 128,  // and its fingerprints
  IN_ALL = 255,
};
typedef unsigned RecordForm;

enum { FIELD_MAX_NAME_BYTES = 1000 };

typedef struct Field Field;
struct Field {
  const char *name;  // NULL ends a table
  FieldKind kind;
  RecordForm in, required;     // where it is not required it may be absent or null
  bool is_figure;              // then it is exported only as `exported`, and rounded
  const char *const *choices;  // ends with NULL
  size_t offset;
  const Field *members;
  size_t member_bytes;
  const char *exported, *csv;
  int csv_place;
};

#define MEMBER(record, member, type, forms) \
  .name = #member, .kind = FIELD_##type, .offset = offsetof(record, member), .in = (forms)

// For what is only checked.
#define REQUIRED(key, type) \
  { .name = (key), .kind = FIELD_##type, .in = IN_ALL, .required = IN_ALL }
#define OPTIONAL(key, type) \
  { .name = (key), .kind = FIELD_##type, .in = IN_ALL }
#define ONE_OF(key, list, must) \
  { .name = (key), .kind = FIELD_CHOICE, .in = IN_ALL, .required = (must) ? IN_ALL : 0, .choices = (list) }

// NULL if the form lacks it.
static inline const char *field_name_in(const Field *field, RecordForm form) {
  return !(field->in & form) ? NULL : form == IN_EXPORT && field->is_figure ? field->exported : field->name;
}

static inline bool field_is_time(const Field *field) { return field->is_figure && has_suffix(field->name, "_ns"); }

// convert.c. What is not known is left out of JSON, and what JSON lacks is left as it was.
// For a zeroed record: makes every member unknown.
void record_clear(const Field *fields, void *record);
json_t *record_to_json(const Field *fields, RecordForm form, const void *record);
void record_from_json(const Field *fields, RecordForm form, const json_t *object, Arena *arena, void *record);
void record_copy(const Field *fields, RecordForm form, const void *from, Arena *arena, void *to);
bool records_equal(const Field *fields, RecordForm form, const void *a, const void *b);
json_t *field_to_json(const Field *field, RecordForm form, const void *record);
void field_from_json(const Field *field, RecordForm form, const json_t *value, Arena *arena, void *record);

// Other members pass. `what` names the object in messages, as "a tuning".
bool fields_check(const json_t *object, const char *what, const Field *fields, Flaw *flaw);
// Other members are refused, as what people type may be mistyped.
bool fields_check_only(const json_t *object, const char *what, const Field *fields, Flaw *flaw);

// A table for those two: the record's fields as they are in one form, and then `others`, unless that is NULL.
typedef struct {
  Field of[48];
} Fields;

Fields fields_in(const Field *fields, RecordForm form, const Field *others);
bool is_identifier(const char *text);

#endif
