// Several logical threads in one, instruction by instruction, so that their loads overlap.
//
// Each item has its own registers, and for each block a predicate that says that it waits there. The blocks run in the
// order of the text, each for the items that wait at it; a branch only says where an item waits next. After a branch
// backwards the thread goes back if any item does.
#include <stdio.h>

#include "ptx/writer.h"

// These take a block and an item.
#define WAITS "%%" OWN "waits%d_%d"
#define RUNS "%%" OWN "runs%d_%d"
#define BLOCK "$" OWN "block%d"
#define TEMPORARY "%%" OWN "temporary"

static void put_declarations(const PtxWriter *writer) {
  const PtxBody *body = writer->kernel->body;
  int items = writer->variant->items;
  for (const PtxSymbol *symbol = body->entry->symbols; symbol; symbol = symbol->next) {
    for (int item = 0; symbol->kind == SYMBOL_REGISTER && item < (symbol->is_common ? 1 : items); item++) {
      PUT(writer, ".reg %s ", symbol->type);
      ptx_put_register(writer, symbol, item);
      PUT(writer, ";\n");
    }
  }
  for (int k = 0; k < body->entry->count; k++)
    for (int item = 0; ptx_is(body->entry->statements[k].opcode, ".local") && item < items; item++)
      ptx_put_statement(writer, &body->entry->statements[k], item, NULL);
  PUT(writer, ".reg .pred " TEMPORARY ";\n");
  for (int b = 0; b < body->block_count; b++) {
    for (int item = 0; item < items; item++) {
      PUT(writer, ".reg .pred " WAITS ", " RUNS ";\nmov.pred " WAITS ", ", b, item, b, item, b, item);
      PUT(writer, b ? "0;\n" : EXISTS ";\n", item);
    }
  }
}

// TEMPORARY: the item runs the block, and the statement's guard is as `holds` says.
static void put_condition(const PtxWriter *writer, int b, int item, const PtxStatement *statement, bool holds) {
  if (!statement || !statement->guard) {
    PUT(writer, "mov.pred " TEMPORARY ", " RUNS ";\n", b, item);
    return;
  }
  PUT(writer, "%s.pred " TEMPORARY ", ", holds == statement->is_negated ? "not" : "mov");
  ptx_put_tokens(writer, (PtxTokens){statement->guard, 1}, item);
  PUT(writer, ";\nand.pred " TEMPORARY ", " TEMPORARY ", " RUNS ";\n", b, item);
}

// TEMPORARY: any item waits at the block.
static void put_any(const PtxWriter *writer, int b) {
  PUT(writer, "mov.pred " TEMPORARY ", " WAITS ";\n", b, 0);
  for (int item = 1; item < writer->variant->items; item++)
    PUT(writer, "or.pred " TEMPORARY ", " TEMPORARY ", " WAITS ";\n", b, item);
}

// Otherwise ptxas keeps the register for the whole loop, in case the predicate is false.
static void put_clearing(const PtxWriter *writer, const PtxStatement *statement, int item) {
  for (int t = 0; t < statement->written; t++) {
    const PtxToken *token = &statement->tokens.at[t];
    bool is_source = false;
    for (int s = statement->written; s < statement->tokens.count; s++)
      is_source |= statement->tokens.at[s].symbol == token->symbol;
    if (is_source || !ptx_is_a(token, SYMBOL_REGISTER) || token->symbol->bits < 16 || token->symbol->bits > 64)
      continue;
    PUT(writer, "mov.b%d ", token->symbol->bits);
    ptx_put_register(writer, token->symbol, item);
    PUT(writer, ", 0;\n");
  }
}

static void put_instruction(const PtxWriter *writer, int b, const PtxStatement *statement) {
  for (int item = 0; item < (statement->is_common ? 1 : writer->variant->items); item++) {
    if (writer->kernel->body->blocks[b].in_loop && statement->is_unwatched && !statement->is_harmless &&
        !statement->guard)
      put_clearing(writer, statement, item);
    char guard[64];
    snprintf(guard, sizeof guard, statement->guard ? "@" TEMPORARY " " : "@" RUNS " ", b, item);
    if (!statement->is_harmless && statement->guard) put_condition(writer, b, item, statement, true);
    ptx_put_statement(writer, statement, item, statement->is_harmless ? NULL : guard);
  }
}

static void put_call(const PtxWriter *writer, int b, int first) {
  const PtxStatement *call = &writer->kernel->body->entry->statements[first];
  for (int item = 0; item < writer->variant->items; item++) {
    PUT(writer, "@!" RUNS " bra $" OWN "called%d_%d;\n", b, item, first, item);
    for (int k = 0; k < call->call_length; k++)
      if (call[k].kind != STATEMENT_DIRECTIVE || ptx_is(call[k].opcode, ".param"))
        ptx_put_statement(writer, &call[k], item, NULL);
    PUT(writer, "$" OWN "called%d_%d:\n", first, item);
  }
}

static void put_arrivals(const PtxWriter *writer, int b) {
  const PtxBlock *block = &writer->kernel->body->blocks[b];
  const PtxStatement *all = writer->kernel->body->entry->statements;
  PUT(writer, BLOCK ":\n", b);
  for (int k = block->first; k < block->end; k++)
    if (ptx_is(all[k].opcode, ".pragma") && ptx_is(all[k].tokens.at[1].text, "\"nounroll\""))
      ptx_put_statement(writer, &all[k], 0, NULL);
  for (int item = 0; item < writer->variant->items; item++) {
    PUT(writer, "mov.pred " RUNS ", ", b, item);
    PUT(writer, block->same_as < 0 ? WAITS ";\n" : RUNS ";\n", block->same_as < 0 ? b : block->same_as, item);
  }
  if (block->skip_to >= 0) {
    put_any(writer, b);
    PUT(writer, "@!" TEMPORARY " bra " BLOCK ";\n", block->skip_to);
  }
  for (int item = 0; block->in_loop && item < writer->variant->items; item++)
    PUT(writer, "mov.pred " WAITS ", 0;\n", b, item);
}

static void put_departures(const PtxWriter *writer, int b) {
  const PtxBlock *block = &writer->kernel->body->blocks[b];
  for (int item = 0; item < writer->variant->items; item++) {
    for (int is_taken = 0; is_taken < 2; is_taken++) {
      int to = is_taken ? block->target : block->next;
      if (to < 0) continue;
      put_condition(writer, b, item, block->jump, is_taken);
      PUT(writer, "or.pred " WAITS ", " WAITS ", " TEMPORARY ";\n", to, item, to, item);
    }
  }
  if (block->target < 0 || block->target > b) return;
  put_any(writer, block->target);
  PUT(writer, "@" TEMPORARY " bra " BLOCK ";\n", block->target);
}

void ptx_put_interleaved(const PtxWriter *writer) {
  const PtxBody *body = writer->kernel->body;
  put_declarations(writer);
  for (int b = 0; b < body->block_count; b++) {
    put_arrivals(writer, b);
    for (int k = body->blocks[b].first; k < body->blocks[b].end; k++) {
      const PtxStatement *statement = &body->entry->statements[k];
      if (statement->kind == STATEMENT_INSTRUCTION) put_instruction(writer, b, statement);
      if (statement->call_length) put_call(writer, b, k);
      k += MAX(statement->call_length - 1, 0);
    }
    put_departures(writer, b);
  }
  PUT(writer, BLOCK ":\nret;\n", body->block_count);
}
