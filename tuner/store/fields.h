// Checking that JSON from an untrusted file has the members and the types that it should.
#ifndef STORE_FIELDS_H
#define STORE_FIELDS_H

#include "base/json.h"

// What is wrong, and where: at the member `key` of `in`, or with no key at `in` itself.
typedef struct {
  const json_t *in;
  char key[128];
  char text[1024];
} Flaw;

void flaw_set(Flaw *flaw, const json_t *in, const char *key, const char *format, ...) PRINTF_LIKE(4);
// For `return flawed(...)`.
#define flawed(...) (flaw_set(__VA_ARGS__), false)

typedef enum {
  FIELD_NAME,    // text of up to FIELD_MAX_NAME_BYTES without control characters
  FIELD_TEXT,    // any
  FIELD_TIME,    // as 2025-12-31T23:59:59Z
  FIELD_CHOICE,  // one of `choices`
  FIELD_COUNT,   // a whole number from 0 up
  FIELD_AMOUNT,  // any number from 0 up
  FIELD_NUMBER,
  FIELD_FLAG,
  FIELD_SIDES,   // three counts of 32 bits
  FIELD_TEXTS,   // a list of text
  FIELD_VALUES,  // a map from identifiers to whole numbers or text
  FIELD_RANGES,  // a map from identifiers to pairs of whole numbers, the lower first
  FIELD_MAP,
  FIELD_MAPS,  // a list of them
  FIELD_ANY,
} FieldKind;

enum { FIELD_MAX_NAME_BYTES = 1000 };

typedef struct {
  const char *name;  // NULL ends a list of fields
  FieldKind kind;
  bool required;               // otherwise it may be absent or null
  const char *const *choices;  // ends with NULL
} Field;

#define REQUIRED(key, type) \
  { .name = (key), .kind = FIELD_##type, .required = true }
#define OPTIONAL(key, type) \
  { .name = (key), .kind = FIELD_##type }
#define ONE_OF(key, list, must) \
  { .name = (key), .kind = FIELD_CHOICE, .required = (must), .choices = (list) }

// Other members pass. `what` names the object in messages, as "a tuning".
bool fields_check(const json_t *object, const char *what, const Field *fields, Flaw *flaw);
// Other members are refused, as what people type may be mistyped.
bool fields_check_only(const json_t *object, const char *what, const Field *fields, Flaw *flaw);
// A new object with those of the fields that `object` has, in their order.
json_t *fields_copy(const json_t *object, const Field *fields);
bool is_identifier(const char *text);

#endif
