// Which interleaved instructions need no predicate. An item that waits elsewhere may compute rubbish if it has no use
// for what that overwrites, and without predicates ptxas can simplify and fuse as it did in the original.
#include <stdlib.h>

#include "ptx/body.h"

enum { MAX_REGISTERS = 1 << 15 };

// Sets of registers, one for each block.
typedef struct {
  const PtxBody *body;
  int words;
  uint64_t *live;     // at its start
  uint64_t *written;  // whatever the guards say
} Liveness;

static uint64_t *set_of(const Liveness *liveness, uint64_t *sets, int block) { return sets + block * liveness->words; }

static bool has(const uint64_t *set, const PtxSymbol *symbol) {
  return set[symbol->index / 64] >> symbol->index % 64 & 1;
}

static void include(uint64_t *set, const PtxSymbol *symbol) { set[symbol->index / 64] |= 1ULL << symbol->index % 64; }

static void note_block(const Liveness *liveness, int b) {
  const PtxBlock *block = &liveness->body->blocks[b];
  uint64_t *live = set_of(liveness, liveness->live, b), *written = set_of(liveness, liveness->written, b);
  for (int k = block->first; k < block->end + (block->jump != NULL); k++) {
    const PtxStatement *statement = &liveness->body->entry->statements[k];
    if (statement->kind != STATEMENT_INSTRUCTION) continue;
    // The guard, the sources, and only then the destination.
    for (int t = statement->tokens.count; t >= 0; t--) {
      const PtxToken *token = t == statement->tokens.count ? statement->guard : &statement->tokens.at[t];
      if (!token || !ptx_is_a(token, SYMBOL_REGISTER) || has(written, token->symbol)) continue;
      if (t >= statement->written) include(live, token->symbol);
      if (t < statement->written && !statement->guard) include(written, token->symbol);
    }
  }
}

// Adds what is live at the block, if there is one, less `except`. Whether that was news.
static bool add_live(const Liveness *liveness, uint64_t *set, int block, const uint64_t *except) {
  uint64_t news = 0;
  for (int w = 0; block >= 0 && w < liveness->words; w++) {
    uint64_t added = set_of(liveness, liveness->live, block)[w] & ~set[w] & ~(except ? except[w] : 0);
    set[w] |= added;
    news |= added;
  }
  return news != 0;
}

static void spread(const Liveness *liveness) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (int b = liveness->body->block_count - 1; b >= 0; b--) {
      const PtxBlock *block = &liveness->body->blocks[b];
      uint64_t *live = set_of(liveness, liveness->live, b), *written = set_of(liveness, liveness->written, b);
      has_changed |= add_live(liveness, live, block->next, written);
      has_changed |= add_live(liveness, live, block->target, written);
    }
  }
}

// What is live where items may wait while this block runs: those that jumped over it, and those that were past a branch
// back to it when others took that.
static void find_watched(const Liveness *liveness, int b, uint64_t *watched) {
  const PtxBlock *blocks = liveness->body->blocks;
  memset(watched, 0, (size_t)liveness->words * sizeof *watched);
  for (int from = 0; from < b; from++)
    if (blocks[from].target > b) add_live(liveness, watched, blocks[from].target, NULL);
  for (int latch = b, reached = b; latch < liveness->body->block_count; latch++) {
    if (blocks[latch].target < 0 || blocks[latch].target > reached) continue;
    add_live(liveness, watched, blocks[latch].next, NULL);
    for (int from = reached; from < latch; from++)
      if (blocks[from].target > latch) add_live(liveness, watched, blocks[from].target, NULL);
    reached = latch;
  }
}

static bool is_unwatched(const PtxStatement *statement, const uint64_t *watched) {
  for (int t = 0; t < statement->written; t++)
    if (ptx_is_a(&statement->tokens.at[t], SYMBOL_REGISTER) && has(watched, statement->tokens.at[t].symbol))
      return false;
  return true;
}

// It gives the one value that its destination ever has, to every item alike.
static bool is_common(const PtxStatement *statement) {
  for (int t = 0; t < statement->tokens.count; t++) {
    const PtxToken *token = &statement->tokens.at[t];
    if (ptx_is_a(token, SYMBOL_LOCAL)) return false;
    if ((token->index == INDEX_TID || token->index == INDEX_CTAID) && !token->dimension) return false;
    if (ptx_is_a(token, SYMBOL_REGISTER) &&
        (t < statement->written ? token->symbol->writes != 1 : !token->symbol->is_common))
      return false;
  }
  return !statement->guard;
}

static void mark_block(const PtxBody *body, int b, const uint64_t *watched) {
  for (int k = body->blocks[b].first; k < body->blocks[b].end; k++) {
    PtxStatement *statement = &body->entry->statements[k];
    k += MAX(statement->call_length - 1, 0);
    if (statement->kind != STATEMENT_INSTRUCTION) continue;
    statement->is_unwatched = is_unwatched(statement, watched);
    if (!ptx_is_pure(statement) && !statement->parameter) continue;
    statement->is_common = is_common(statement);
    statement->is_harmless = statement->is_unwatched || statement->is_common;
    for (int t = 0; statement->is_common && t < statement->written; t++)
      if (statement->tokens.at[t].symbol) statement->tokens.at[t].symbol->is_common = true;
  }
}

void ptx_find_harmless(const PtxReading *reading) {
  const PtxBody *body = reading->body;
  int count = 0;
  for (PtxSymbol *symbol = body->entry->symbols; symbol; symbol = symbol->next)
    if (symbol->kind == SYMBOL_REGISTER) symbol->index = count++;
  if (count > MAX_REGISTERS) {
    REFUSE(reading, why_one_item, "it has over %d registers", MAX_REGISTERS);
    return;
  }
  int words = count / 64 + 1;
  Liveness liveness = {body, words, NEW(uint64_t, words * body->block_count), NEW(uint64_t, words * body->block_count)};
  uint64_t *watched = NEW(uint64_t, words);
  for (int b = 0; b < body->block_count; b++) note_block(&liveness, b);
  spread(&liveness);
  for (int b = 0; b < body->block_count; b++) {
    find_watched(&liveness, b, watched);
    mark_block(body, b, watched);
  }
  free(watched);
  free(liveness.live);
  free(liveness.written);
}
