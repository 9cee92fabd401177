#include "ptx/scan.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/memory.h"

static bool is_letter(char c) { return isalnum((unsigned char)c) || c == '_' || c == '$' || c == '%'; }

bool ptx_is_name(const char *text) { return is_letter(*text) && !isdigit((unsigned char)*text); }

static bool is(PtxLexeme lexeme, const char *text) {
  return lexeme.text[0] == text[0] && lexeme.size == strlen(text) && !memcmp(lexeme.text, text, lexeme.size);
}

static bool is_at(const char *at, const char *end, const char *text) {
  return at < end && *at == *text && (size_t)(end - at) >= strlen(text) && !memcmp(at, text, strlen(text));
}

static const char *past_string(const char *at, const char *end) {
  for (at++; at < end && *at != '"'; at++) at += *at == '\\' && at + 1 < end;
  return at + (at < end);
}

// To the end of the line. Should a statement share it, its semicolon stays, and makes the function unreadable.
static const char *past_location(const char *at, const char *end) {
  while (at < end && *at != '\n' && *at != ';' && !is_at(at, end, "//"))
    at = *at == '"' ? past_string(at, end) : at + 1;
  return at;
}

static const char *past_blanks(const char *at, const char *end, char *before) {
  while (at < end) {
    const char *next = at + 1;
    if (is_at(at, end, "//")) {
      while (next < end && *next != '\n') next++;
    } else if (is_at(at, end, "/*")) {
      next = memmem(at + 2, (size_t)(end - at - 2), "*/", 2);
      next = next ? next + 2 : end;
    } else if (!isspace((unsigned char)*at)) {
      break;
    }
    if (*before != '\n') *before = *at == '\n' ? '\n' : ' ';
    at = next;
  }
  return at;
}

static const char *past_lexeme(const char *start, const char *end) {
  if (*start == '"') return past_string(start, end);
  if (*start != '.' && !is_letter(*start)) return start + 1;
  const char *at = start + 1;
  for (;;) {
    if (is_at(at, end, "::"))
      at += 2;
    else if (at < end && (is_letter(*at) || (*at == '.' && *start != '.')) && *at != '%')
      at++;
    else
      return at;
  }
}

bool ptx_lex(PtxLexer *lexer, PtxLexeme *lexeme) {
  for (char before = 0;;) {
    const char *start = lexer->at = past_blanks(lexer->at, lexer->end, &before);
    if (start == lexer->end) return false;
    lexer->at = past_lexeme(start, lexer->end);
    *lexeme = (PtxLexeme){start, (size_t)(lexer->at - start), before};
    if (!is(*lexeme, ".loc") && !is(*lexeme, ".file")) return true;
    lexer->at = past_location(lexer->at, lexer->end);
    if (!before) before = ' ';
  }
}

// These end without a semicolon.
static bool scan_header(PtxLexer *lexer) {
  for (PtxLexeme next; ptx_lex(lexer, &next) && is_letter(*next.text);) {
    PtxLexer ahead = *lexer;
    if (!ptx_lex(&ahead, &next) || !is(next, ",")) return true;
    *lexer = ahead;
  }
  return false;
}

static bool scan_part(PtxLexer *lexer, PtxLexeme next, PtxSpan *span) {
  if (is(next, ".version") || is(next, ".target") || is(next, ".address_size")) return scan_header(lexer);
  if (*next.text != '.') return false;
  if (!is(next, ".pragma")) span->kind = is(next, ".section") ? PART_SECTION : PART_VARIABLE;
  int braces = 0, parentheses = 0;
  bool in_pragma = false;
  do {
    braces += is(next, "{") - is(next, "}");
    if (braces < 0) return false;
    if (braces) continue;
    if (is(next, "}") && span->kind != PART_VARIABLE) return span->has_body = true;
    if (is(next, ";") && !in_pragma) return true;
    in_pragma = span->kind != PART_HEADER && (is(next, ".pragma") || (in_pragma && !is(next, ";")));
    parentheses += is(next, "(") - is(next, ")");
    if (span->name.size || parentheses || span->kind == PART_HEADER || span->kind == PART_SECTION) continue;
    if (is(next, ".entry")) span->kind = PART_ENTRY;
    if (is(next, ".func")) span->kind = PART_FUNCTION;
    if (is(next, ".alias")) span->kind = PART_ALIAS;
    if (ptx_is_name(next.text)) span->name = next;
  } while (ptx_lex(lexer, &next));
  return false;
}

bool ptx_scan(const char *module, size_t bytes, PtxSpan **spans, int *count, Error *error) {
  PtxLexer lexer = {module, module + bytes};
  for (PtxLexeme first; ptx_lex(&lexer, &first);) {
    PtxSpan span = {.name.text = ""};
    if (!scan_part(&lexer, first, &span))
      return fail(error, ERROR_INPUT, "its PTX cannot be read from byte %td on", first.text - module);
    if (*count == PTX_MAX_PARTS) return fail(error, ERROR_INPUT, "its PTX has over %d declarations", PTX_MAX_PARTS);
    span.text = (PtxLexer){first.text, lexer.at};
    PUSH(*spans, *count) = span;
  }
  return true;
}

static int compare_names(PtxLexeme a, PtxLexeme b) {
  return a.size != b.size ? (a.size > b.size) - (a.size < b.size) : memcmp(a.text, b.text, a.size);
}

static int compare_spans(const void *a, const void *b) {
  return compare_names((*(PtxSpan *const *)a)->name, (*(PtxSpan *const *)b)->name);
}

typedef struct {
  PtxSpan **by_name, **needed;
  int count, needed_count;
} Closure;

// A function may be declared before it is defined, so one name can have several parts.
static void need(Closure *closure, PtxLexeme name) {
  int low = 0;
  for (int high = closure->count; low < high;) {
    int middle = (low + high) / 2;
    if (compare_names(closure->by_name[middle]->name, name) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  for (; low < closure->count; low++) {
    PtxSpan *span = closure->by_name[low];
    if (span->is_needed || compare_names(span->name, name)) break;
    span->is_needed = true;
    closure->needed[closure->needed_count++] = span;
  }
}

static bool mark_needed(PtxSpan *spans, int count, const char *name) {
  Closure closure = {NEW(PtxSpan *, count + 1), NEW(PtxSpan *, count + 1), count, 0};
  for (int k = 0; k < count; k++) closure.by_name[k] = &spans[k];
  qsort(closure.by_name, (size_t)count, sizeof(PtxSpan *), compare_spans);
  if (*name) need(&closure, (PtxLexeme){name, strlen(name), 0});
  bool found = false;
  for (int k = 0; k < closure.needed_count; k++)
    found |= closure.needed[k]->kind == PART_ENTRY && closure.needed[k]->has_body;
  for (int k = 0; k < closure.needed_count; k++) {
    PtxLexer lexer = closure.needed[k]->text;
    for (PtxLexeme next; ptx_lex(&lexer, &next);)
      if (ptx_is_name(next.text)) need(&closure, next);
  }
  free(closure.by_name);
  free(closure.needed);
  return found;
}

const char *ptx_cut(const char *module, size_t bytes, const char *name, Arena *arena, Error *error) {
  PtxSpan *spans = NULL;
  int count = 0;
  bytes = bytes ? strnlen(module, bytes) : 0;
  bool ok = (bytes <= PTX_MAX_MODULE_BYTES || fail(error, ERROR_INPUT, "its module has over 512 MiB of PTX")) &&
            (!bytes || ptx_scan(module, bytes, &spans, &count, error)) &&
            (mark_needed(spans, count, name) || fail(error, ERROR_INPUT, "its module's PTX has no kernel %s", name));
  Bytes text = {0};
  for (int k = 0; ok && k < count; k++) {
    if (!spans[k].is_needed && spans[k].kind != PART_HEADER) continue;
    for (PtxLexeme next; ptx_lex(&spans[k].text, &next);) {
      bytes_add(&text, &next.before, next.before != 0);
      bytes_add(&text, next.text, next.size);
    }
    bytes_add(&text, "\n", 1);
    ok = text.size <= PTX_MAX_KERNEL_BYTES || fail(error, ERROR_INPUT, "it has over 16 MiB of PTX");
  }
  const char *kept = ok ? keep_text(arena, "%s", bytes_text(&text)) : NULL;
  bytes_free(&text);
  free(spans);
  return kept;
}
