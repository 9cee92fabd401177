// The part of Python's expressions that T1 files use, as a tree. Nothing here or elsewhere runs Python.
#ifndef STARTER_PYTHON_H
#define STARTER_PYTHON_H

#include "base/error.h"
#include "starter/list.h"

typedef enum {
  PYTHON_NUMBER,
  PYTHON_STRING,
  PYTHON_NAME,
  PYTHON_UNARY,
  PYTHON_BINARY,
  PYTHON_CHOICE,         // the value, the condition, the other value
  PYTHON_CALL,           // of the function named in `text`
  PYTHON_INDEX,          // the list, the index
  PYTHON_LIST,           // or a tuple
  PYTHON_COMPREHENSION,  // the element, the list that the variable in `text` runs over, and perhaps a condition
} PythonKind;

typedef struct PythonNode PythonNode;
struct PythonNode {
  PythonKind kind;
  const char *text;  // a literal, a name or an operator. A chain of comparisons has become several, with `and`
  LIST_OF(const PythonNode *) parts;
};

// NULL after a failure.
const PythonNode *python_parse(Arena *arena, const char *text, Error *error);

#endif
