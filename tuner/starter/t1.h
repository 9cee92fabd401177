// A T1 file on its way to a spec. T1 is the description of a tuning problem that Kernel Tuner and KTT share.
#ifndef STARTER_T1_H
#define STARTER_T1_H

#include "starter/outline.h"
#include "starter/translate.h"

typedef struct {
  const char *path;
  Arena *arena;
  const json_t *root, *kernel;  // the second is its KernelSpecification
  Setup *setup;
  const char *source_text;  // with its headers
  // The parameters by their names; at their defaults; and, for a buffer's count, as constants where they have one
  // value.
  Translator by_name, by_default, for_counts;
  Texts varied;  // as write_code takes them
  Texts *notes;  // what is not carried over
  Error *error;
} T1;

// t1.c
void t1_note(T1 *t1, const char *format, ...) PRINTF_LIKE(2);
// For `return t1_refuse(...)`. The arguments may include the error's own text.
#define t1_refuse(t1, format, ...) fail((t1)->error, ERROR_INPUT, "%s: " format, (t1)->path, __VA_ARGS__)
// A string as it is, and any other value as JSON, which Python reads alike. NULL if it is absent or null.
const char *t1_text(const T1 *t1, const json_t *value);
// A path of the file's, as seen from the working folder; NULL if there is no such file.
const char *t1_find_file(const T1 *t1, const char *name);
// Where the value is NULL, `*term` is left alone. `what` is for the message.
bool t1_integer(T1 *t1, Translator *translator, const json_t *value, const char *what, Term *term);
// Adds it to all three translators.
void t1_add_variable(T1 *t1, Variable variable);

// Each appends its keys. They are called in this order.
bool t1_write_space(T1 *t1, Bytes *out);
bool t1_write_sizes(T1 *t1, Bytes *out);
// `shared` gets the bytes of dynamic shared memory that the arguments ask for.
bool t1_write_args(T1 *t1, const Outline *outline, const char *spec_path, Term *shared, Bytes *out);
bool t1_write_launch(T1 *t1, Term shared, Bytes *out);

#endif
