// From the text of a kernel's module to its parts' statements.
#include <stdlib.h>

#include "ptx/body.h"

enum { MAX_OPCODE_BYTES = 200, MAX_OPERAND_TOKENS = 2048 };

// There is an empty token after the last.
static PtxTokens tokens_of(const PtxSpan *span, Arena *arena, int *name_at) {
  PtxLexeme next;
  PtxTokens tokens = {0};
  for (PtxLexer lexer = span->text; ptx_lex(&lexer, &next);) tokens.count++;
  tokens.at = KEEP(arena, PtxToken, tokens.count + 1);
  char *room = KEEP(arena, char, span->text.end - span->text.at + tokens.count);
  int k = 0;
  for (PtxLexer lexer = span->text; ptx_lex(&lexer, &next); room += next.size + 1) {
    if (next.text == span->name.text) *name_at = k;
    tokens.at[k++] = (PtxToken){.text = memcpy(room, next.text, next.size), .before = next.before};
  }
  tokens.at[k].text = "";
  return tokens;
}

// Returns the first operand, or NULL.
static PtxToken *read_opcode(PtxToken *at, Arena *arena, PtxStatement *statement) {
  if (*at->text == '@') {
    statement->is_negated = *at[1].text == '!';
    statement->guard = at += 1 + statement->is_negated;
    if (!ptx_is_name(at++->text)) return NULL;
  }
  if (!ptx_is_name(at->text)) return NULL;
  // A modifier may stand apart, and must not be overlooked for that.
  for (statement->opcode = at++->text; strlen(statement->opcode) <= MAX_OPCODE_BYTES; at++) {
    if (*at->text != '.') return at;
    statement->opcode = keep_text(arena, "%s%s", statement->opcode, at->text);
  }
  return NULL;
}

// Returns what follows it, or NULL.
static PtxToken *read_statement(PtxToken *at, const PtxToken *end, Arena *arena, PtxStatement *statement) {
  *statement = (PtxStatement){.opcode = at->text, .tokens = {at, 1}};
  if (*at->text == '{' || *at->text == '}') {
    statement->kind = *at->text == '{' ? STATEMENT_OPEN : STATEMENT_CLOSE;
    return at + 1;
  }
  if (ptx_is_name(at->text) && *at[1].text == ':') {
    statement->kind = STATEMENT_LABEL;
    return at + 2;
  }
  if (*at->text == '.')
    statement->kind = STATEMENT_DIRECTIVE;
  else
    at = read_opcode(at, arena, statement);
  if (!at) return NULL;
  for (statement->tokens.at = at; *at->text != ';'; at++)
    if (at >= end) return NULL;
  statement->tokens.count = (int)(at - statement->tokens.at);
  if (statement->kind == STATEMENT_DIRECTIVE) return at + 1;
  if (statement->tokens.count > MAX_OPERAND_TOKENS) return NULL;
  // Of an unknown instruction too: taking a source for a destination only makes us know less.
  if (*statement->tokens.at->text != '[' && !ptx_among(statement->opcode, "bra brx"))
    statement->written = ptx_operand(statement, 0).count;
  return at + 1;
}

static bool read_body(PtxPart *part, Arena *arena, Error *error) {
  PtxToken *at = part->head.at, *end = at + part->head.count - 1;
  while (at < end && *at->text != '{') at++;
  part->head.count = (int)(at++ - part->head.at);
  int most = 1, depth = 0;
  for (const PtxToken *token = at; token < end; token++) most += strchr(";:{}", *token->text) != NULL;
  part->statements = KEEP(arena, PtxStatement, most);
  while (at < end) {
    PtxStatement *statement = &part->statements[part->count++];
    PtxToken *next = read_statement(at, end, arena, statement);
    depth += (statement->kind == STATEMENT_OPEN) - (statement->kind == STATEMENT_CLOSE);
    if (!next || depth < 0) return fail(error, ERROR_INPUT, "its PTX cannot be read at `%.60s`", at->text);
    at = next;
  }
  return (!depth && part->name_at < part->head.count) || fail(error, ERROR_INPUT, "its PTX has unmatched braces");
}

bool ptx_parse(const char *text, Arena *arena, PtxBody *body, Error *error) {
  PtxSpan *spans = NULL;
  bool ok = ptx_scan(text, strlen(text), &spans, &body->count, error);
  body->parts = KEEP(arena, PtxPart, body->count);
  for (int k = 0; ok && k < body->count; k++) {
    PtxPart *part = &body->parts[k];
    part->kind = spans[k].kind;
    part->head = tokens_of(&spans[k], arena, &part->name_at);
    part->has_body = spans[k].has_body && (part->kind == PART_ENTRY || part->kind == PART_FUNCTION);
    if (part->has_body) ok = read_body(part, arena, error);
  }
  free(spans);
  return ok;
}
