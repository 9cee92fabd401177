// From Python's expressions to a spec's, with the same values. A spec has only integers, so what / or a decimal point
// makes is kept as a fraction until it is compared or rounded.
#ifndef STARTER_TRANSLATE_H
#define STARTER_TRANSLATE_H

#include "starter/python.h"
#include "starter/terms.h"

typedef struct {
  Term top, bottom;    // the second is never negative
  const char *string;  // where it is one
  Texts labels;        // where it is a parameter with named values, and `top` a position among them
} Operand;

typedef LIST_OF(Operand) Operands;

typedef struct {
  const char *name;
  Operand operand;  // its `top` has no text where the name is only a list
  Operands list;    // a parameter's values, for max(name) and the like
} Variable;

typedef struct {
  Arena *arena;
  LIST_OF(Variable) variables;  // later ones hide earlier ones
  Error *error;
  int work;
} Translator;

Operand operand_of(Arena *arena, Term whole);

// Each takes Python's text. An error says only what is wrong with that.
bool translate_operand(Translator *translator, const char *text, Operand *operand);
// A fraction is rounded down.
bool translate_integer(Translator *translator, const char *text, Term *term);
bool translate_condition(Translator *translator, const char *text, Term *term);
// A list, a range, a comprehension, or a sum of those.
bool translate_list(Translator *translator, const char *text, Operands *list);

// For translate_lists.c and translate.c, which call each other.
bool translate_node(Translator *translator, const PythonNode *node, Operand *operand);
bool translate_list_node(Translator *translator, const PythonNode *node, Operands *list);
// NULL after a failure.
const Variable *translator_find(Translator *translator, const char *name);

#endif
