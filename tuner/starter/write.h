// Pieces of a spec's text. It is not written by libyaml, which has no comments.
#ifndef STARTER_WRITE_H
#define STARTER_WRITE_H

#include "starter/outline.h"

// Any text as a scalar that reads back as that text, also within brackets. It is quoted unless it is plain enough.
const char *yaml_scalar(Arena *arena, const char *text);
// The same for the value of a key on a line of its own, where more is plain.
const char *yaml_line(Arena *arena, const char *text);
// [a, b]
const char *yaml_list(Arena *arena, Texts items);
// A lone item, or else a list.
const char *yaml_one_or_list(Arena *arena, Texts items);
// Text that stays within a comment's line.
const char *yaml_comment(Arena *arena, const char *text);

// The path as a quoted scalar, and as seen from the spec so that the project can move. NULL after a failure.
const char *write_path(Arena *arena, const char *spec_path, const char *flag, const char *path, Error *error);

// The keys from `name` to `options`. `varied` has the macros whose values are expressions, each followed by its value
// as YAML; the other settings are written as they are.
bool write_code(const Setup *setup, Outline *outline, const char *spec_path, const char *name, const char *kernel,
                Texts varied, Bytes *out, Error *error);

#endif
