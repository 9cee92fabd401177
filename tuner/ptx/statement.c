// Writes one statement as a variant needs it, for one item.
#include <inttypes.h>

#include "ptx/writer.h"

static void add(const PtxWriter *writer, const char *text) { bytes_add(writer->text, text, strlen(text)); }

static bool is_programs(const PtxWriter *writer, const PtxSymbol *symbol) {
  return writer->variant && symbol && (symbol->kind == SYMBOL_GLOBAL || symbol->kind == SYMBOL_CONSTANT) &&
         !symbol->is_private;
}

void ptx_put_register(const PtxWriter *writer, const PtxSymbol *symbol, int item) {
  PUT(writer, "%c" OWN "r%d_%d", symbol->kind == SYMBOL_LOCAL ? '$' : '%', symbol->id, symbol->is_common ? 0 : item);
}

static void put_index(const PtxWriter *writer, const PtxToken *token, int item) {
  const PtxVariant *variant = writer->variant;
  int d = (unsigned char)token->dimension;
  if (token->index == INDEX_NTID)
    PUT(writer, "%u", variant->logical_block[d]);
  else if (token->index == INDEX_NCTAID && variant->folded_grid)
    PUT(writer, "%u", variant->folded_grid[d]);
  else if (!ptx_is_moved(variant, d))
    add(writer, token->text);
  else if (token->index == INDEX_NCTAID)
    PUT(writer, NCTAID, 'x' + d);
  else
    PUT(writer, token->index == INDEX_TID ? TID : CTAID, 'x' + d, d ? 0 : item);
}

static void put_token(const PtxWriter *writer, const PtxToken *token, int item) {
  if (writer->variant && token->index)
    put_index(writer, token, item);
  else if (writer->in_entry && is_programs(writer, token->symbol))
    PUT(writer, VARIABLE, token->symbol->index);
  else if (writer->is_interleaved && (ptx_is_a(token, SYMBOL_REGISTER) || ptx_is_a(token, SYMBOL_LOCAL)))
    ptx_put_register(writer, token->symbol, item);
  else
    add(writer, token->text);
}

void ptx_put_tokens(const PtxWriter *writer, PtxTokens tokens, int item) {
  for (int k = 0; k < tokens.count; k++) {
    bytes_add(writer->text, &tokens.at[k].before, k && tokens.at[k].before);
    put_token(writer, &tokens.at[k], item);
  }
}

static void put_guard(const PtxWriter *writer, const PtxStatement *statement, int item, const char *guard) {
  if (guard) add(writer, guard);
  if (guard || !statement->guard) return;
  add(writer, statement->is_negated ? "@!" : "@");
  put_token(writer, statement->guard, item);
  add(writer, " ");
}

bool ptx_is_folded(const PtxWriter *writer, const PtxStatement *statement) {
  if (!statement->parameter || !writer->variant || !writer->variant->folded) return false;
  const bool *is_folded = writer->variant->folded[statement->parameter->index].is_folded;
  return is_folded && !memchr(is_folded + statement->offset, false, statement->bytes);
}

// A register may be wider than what is loaded, and is then filled as the type says.
static void put_folded(const PtxWriter *writer, const PtxStatement *load, int item, const char *guard) {
  const uint8_t *at = writer->variant->folded[load->parameter->index].value + load->offset;
  bool is_signed = strrchr(load->opcode, '.')[1] == 's';
  for (int k = 0; k < load->written; k++) {
    const PtxToken *token = &load->tokens.at[k];
    if (strchr("{,}", *token->text)) continue;
    uint64_t value = is_signed && at[load->element_bytes - 1] >> 7 ? UINT64_MAX : 0;
    for (size_t b = load->element_bytes; b--;) value = value << 8 | at[b];
    at += load->element_bytes;
    if (ptx_is(token->text, "_")) continue;
    put_guard(writer, load, item, guard);
    PUT(writer, "mov.b%d ", token->symbol->bits);
    put_token(writer, token, item);
    PUT(writer, ", 0x%" PRIx64 ";\n", value & UINT64_MAX >> (64 - token->symbol->bits));
  }
}

static void put_opcode(const PtxWriter *writer, const PtxStatement *statement, bool is_guarded) {
  const char *opcode = statement->opcode;
  bool moves_constants = writer->variant && writer->kernel->body->moves_constants;
  size_t size = strcspn(opcode, ".");
  bytes_add(writer->text, opcode, size);
  for (const char *dot = opcode + size; *dot; dot += size) {
    size = 1 + strcspn(dot + 1, ".");
    // What all of a warp's threads agreed on, threads of several logical blocks may not.
    if (writer->is_reshaped && is_guarded && ptx_among(dot + 1, "uni")) continue;
    if (moves_constants && ptx_among(dot + 1, "const"))
      add(writer, ptx_among(opcode, "ld") ? ".global.nc" : ".global");
    else
      bytes_add(writer->text, dot, size);
  }
}

// Where the whole instruction gives way to a simpler one.
static bool put_replacement(const PtxWriter *writer, const PtxStatement *statement, int item) {
  if (!writer->variant || !writer->in_entry || statement->written != 1) return false;
  int64_t offset = 0;
  const PtxSymbol *base =
      ptx_among(statement->opcode, "mov cvta") ? ptx_address(ptx_operand(statement, 1), &offset) : NULL;
  int d = ptx_global_dimension(statement);
  bool is_global = d >= 0 && ptx_is_moved(writer->variant, d);
  if (!is_global && !is_programs(writer, base)) return false;
  add(writer, is_global ? "mov.b32 " : "add.s64 ");
  put_token(writer, statement->tokens.at, item);
  if (is_global)
    PUT(writer, ", " GLOBAL, 'x' + d, d ? 0 : item);
  else
    PUT(writer, ", " VARIABLE ", %" PRId64, base->index, offset);
  return true;
}

void ptx_put_statement(const PtxWriter *writer, const PtxStatement *statement, int item, const char *guard) {
  if (statement->kind != STATEMENT_INSTRUCTION) {
    ptx_put_tokens(writer, statement->tokens, item);
    add(writer, statement->kind == STATEMENT_LABEL ? ":\n" : statement->kind == STATEMENT_DIRECTIVE ? ";\n" : "\n");
    return;
  }
  if (ptx_is_folded(writer, statement)) {
    put_folded(writer, statement, item, guard);
    return;
  }
  put_guard(writer, statement, item, guard);
  if (!put_replacement(writer, statement, item)) {
    put_opcode(writer, statement, guard || statement->guard);
    add(writer, " ");
    ptx_put_tokens(writer, statement->tokens, item);
  }
  add(writer, ";\n");
}
