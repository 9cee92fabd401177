// Statements and declarations, told apart by their brackets alone.
#ifndef STARTER_DECLARATIONS_H
#define STARTER_DECLARATIONS_H

#include "starter/tokens.h"

// A parameter, a field, a variable or a typedef.
typedef struct {
  const char *name;  // NULL if it has none
  Span type;         // with its qualifiers
  Span extents;      // as in [4][N]
  Span preset;       // what follows =
  int stars;
  bool is_const, is_local, is_bit_field;
} Declaration;

typedef LIST_OF(Declaration) Declarations;

Declaration declaration_read(Span text);
// Of a function or a template. Those without a name get `stem` and their number.
Declarations declarations_of_list(Arena *arena, Span list, const char *stem);
// Of `int a, *b`.
Declarations declarations_of_statement(Arena *arena, Span statement);
// The words that name a type, without qualifiers, attributes, template arguments and bodies. `arguments` gets the last
// template arguments.
Texts type_words(Arena *arena, Span type, Span *arguments);

// In a namespace or a struct.
typedef struct {
  Span whole;
  Span template_list;
  Span head;              // from the end of that to a function's body, or else to the semicolon
  const Token *function;  // its name, where it declares one
  Span parameters, body;
  bool is_template, has_body;
} Statement;

// Takes it off `rest`. A namespace is one statement, with a body and no function.
Statement statement_read(Span *rest);

#endif
