// A module's text as lexemes, and as the parts of its top level.
#ifndef PTX_SCAN_H
#define PTX_SCAN_H

#include "base/error.h"
#include "core/arena.h"

// The limits: on a module, and on one kernel with all that it needs.
enum { PTX_MAX_MODULE_BYTES = 1 << 29, PTX_MAX_PARTS = 1 << 20, PTX_MAX_KERNEL_BYTES = 1 << 24 };

typedef struct {
  const char *at, *end;
} PtxLexer;

// A word (with its dots, as in ld.param.u32), a directive, a string or one other character.
typedef struct {
  const char *text;
  size_t size;
  char before;  // a newline, a space or nothing
} PtxLexeme;

// False at the end. Passes over comments, .loc and .file.
bool ptx_lex(PtxLexer *lexer, PtxLexeme *lexeme);
bool ptx_is_name(const char *text);

typedef enum { PART_HEADER, PART_ENTRY, PART_FUNCTION, PART_VARIABLE, PART_ALIAS, PART_SECTION } PtxPartKind;

typedef struct {
  PtxPartKind kind;
  PtxLexer text;
  PtxLexeme name;
  bool has_body, is_needed;
} PtxSpan;

// The caller frees the spans, even after a failure.
bool ptx_scan(const char *module, size_t bytes, PtxSpan **spans, int *count, Error *error);
// A module with just this kernel and what it needs.
const char *ptx_cut(const char *module, size_t bytes, const char *name, Arena *arena, Error *error);

#endif
