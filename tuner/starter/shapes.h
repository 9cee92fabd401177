// What a type is made of, in the spec's terms.
#ifndef STARTER_SHAPES_H
#define STARTER_SHAPES_H

#include "starter/outline.h"

typedef enum {
  SHAPE_UNKNOWN,
  SHAPE_NUMBER,  // or a vector of them
  SHAPE_POINTER,
  SHAPE_ARRAY,
  SHAPE_STRUCT,
  SHAPE_TEXTURE,
  SHAPE_TENSOR_MAP,
  SHAPE_UNSUPPORTED,  // a spec refuses it by name
} ShapeKind;

typedef struct Shape Shape;

typedef struct {
  const char *name;
  const Shape *shape;
} Member;

struct Shape {
  ShapeKind kind;
  const char *name;  // a number's, as a spec spells it; else the source's
  int64_t bytes, alignment;
  bool is_real, is_vector, is_enum;
  bool is_const, is_local;  // what a pointer points to
  const Shape *element;     // of a pointer or an array
  int64_t count;            // of an array
  LIST_OF(Member) members;
  int64_t padding;  // that a struct's own alignment adds at its end
};

// A template's parameter, and the text of its argument.
typedef struct {
  const char *name, *text;
} Binding;

// Where names are looked up.
typedef struct {
  Outline *outline;
  const char *scope;
  LIST_OF(Binding) bindings;
  int depth;
} Place;

// The text, or NULL.
const char *place_binding(const Place *place, const char *name);
// Shapes live as long as the outline.
const Shape *shape_of_declaration(const Place *place, const Declaration *declaration);
// An array is a pointer there.
const Shape *shape_of_parameter(const Place *place, const Declaration *declaration);
const Shape *shape_of_text(const Place *place, const char *type);
bool shape_is_integer(const Shape *shape);
// Of an integer expression with the source's constants in it.
bool place_evaluate(const Place *place, Span expression, int64_t *value);

// builtin_shapes.c. NULL unless the language or the toolkit has a type of that name.
const Shape *shape_of_builtin(Arena *arena, const BackendTraits *traits, const char *name);
const Shape *shape_array(Arena *arena, const Shape *element, int64_t count);
// `guess`, where that agrees with the compiler's code for a kernel's parameter; else a shape that does.
const Shape *shape_as_compiled(Arena *arena, const BackendTraits *traits, const Shape *guess, int code);

#endif
