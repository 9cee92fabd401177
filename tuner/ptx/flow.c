// Plans interleaving: the kernel's blocks, and how they relate. interleave.c has the scheme.
#include "ptx/body.h"

enum { MAX_STATEMENTS = 6000, MAX_BLOCKS = 400 };
// In instructions, roughly: what a division or a call counts for, and from what on a branch beats running idle.
enum { SLOW_COST = 12, SKIPPED_COST = 24 };

static bool is_jump(const PtxStatement *statement) {
  return statement->kind == STATEMENT_INSTRUCTION && ptx_among(statement->opcode, "bra ret exit");
}

// A call's arguments have a scope of their own, which each item runs as a whole.
static bool find_calls(const PtxPart *entry) {
  PtxStatement *all = entry->statements;
  for (int k = 0, open = -1; k < entry->count; k++) {
    if (all[k].kind == STATEMENT_OPEN || all[k].kind == STATEMENT_CLOSE) open = all[k].kind == STATEMENT_OPEN ? k : -1;
    if (all[k].kind != STATEMENT_DIRECTIVE || !ptx_is(all[k].opcode, ".param")) continue;
    if (open < 0) return false;
    for (k = open + 1; k < entry->count && all[k].kind != STATEMENT_CLOSE; k++)
      if (all[k].kind == STATEMENT_OPEN || all[k].kind == STATEMENT_LABEL || is_jump(&all[k])) return false;
    all[open].call_length = k + 1 - open;
    open = -1;
  }
  return true;
}

static void find_obstacles(const PtxReading *reading) {
  const PtxPart *entry = reading->body->entry;
  if (entry->count > MAX_STATEMENTS) REFUSE(reading, why_one_item, "it has over %d statements", MAX_STATEMENTS);
  if (entry->has_twin_labels) REFUSE(reading, why_one_item, "it has two labels of one name");
  if (!find_calls(entry)) REFUSE(reading, why_one_item, "it has a call that is not understood");
  for (int k = 0; k < entry->count; k++) {
    const PtxStatement *statement = &entry->statements[k];
    const char *opcode = statement->opcode;
    if (statement->kind != STATEMENT_INSTRUCTION) continue;
    if (ptx_among(opcode, "addc subc madc") || ptx_modifier(opcode, "cc"))
      REFUSE(reading, why_one_item, "it uses the carry flag, of which a thread has one (%s)", opcode);
    if (ptx_among(opcode, "brx") || (ptx_among(opcode, "bra") && !ptx_is_a(statement->tokens.at, SYMBOL_LABEL)))
      REFUSE(reading, why_one_item, "it has a jump table (%s)", opcode);
  }
  for (const PtxSymbol *symbol = entry->symbols; symbol; symbol = symbol->next)
    if (symbol->kind == SYMBOL_REGISTER && !symbol->bits && !(symbol->type && ptx_is(symbol->type, ".pred")))
      REFUSE(reading, why_one_item, "it has a vector register (%.60s)", symbol->name);
}

static void find_blocks(const PtxReading *reading) {
  PtxBody *body = reading->body;
  const PtxPart *entry = body->entry;
  PtxBlock *block = body->blocks = KEEP(reading->arena, PtxBlock, entry->count + 1);
  for (int k = 0; k < entry->count; k++) {
    const PtxStatement *statement = &entry->statements[k];
    if (statement->kind == STATEMENT_LABEL && block->end > block->first) block++;
    if (statement->kind == STATEMENT_LABEL) statement->tokens.at->symbol->index = (int)(block - body->blocks);
    if (is_jump(statement)) block++->jump = statement;
    if (statement->kind == STATEMENT_LABEL || is_jump(statement)) block->first = k + 1;
    block->end = k + 1;
  }
  body->block_count = (int)(block - body->blocks) + 1;
  for (int b = 0; b < body->block_count; b++) {
    block = &body->blocks[b];
    const PtxStatement *jump = block->jump;
    block->target = jump && ptx_among(jump->opcode, "bra") ? jump->tokens.at->symbol->index : -1;
    block->next = b + 1 < body->block_count && (!jump || jump->guard) ? b + 1 : -1;
    for (int looped = block->target; looped >= 0 && looped <= b; looped++) body->blocks[looped].in_loop = true;
  }
}

// Whether all items that run block `first`, and no others, come to block `last`.
static bool is_region(const PtxBody *body, int first, int last) {
  for (int b = 0; b < body->block_count; b++) {
    const PtxBlock *block = &body->blocks[b];
    bool is_inside = b >= first && b<last, leads_inside = block->target> first && block->target <= last;
    if (block->jump && is_inside != leads_inside) return false;
  }
  return true;
}

// The first later block where an item may wait although none is at this one.
static int dominated_end(const PtxBody *body, int first) {
  int end = body->block_count;
  for (int b = 0; b < end; b++) {
    int target = body->blocks[b].target;
    if (b < first && target > first) end = MIN(end, target);
    if (b >= first && body->blocks[first].in_loop && target >= 0 && target <= b) end = b + 1;
  }
  return end;
}

static int cost_of(const PtxBody *body, int first, int end) {
  int cost = 0;
  for (int k = body->blocks[first].first; k < body->blocks[end - 1].end && cost < SKIPPED_COST; k++) {
    const PtxStatement *statement = &body->entry->statements[k];
    if (statement->kind == STATEMENT_INSTRUCTION)
      cost += ptx_among(statement->opcode, "div rem sqrt rcp call") ? SLOW_COST : 1;
  }
  return cost;
}

static void relate_blocks(const PtxBody *body) {
  for (int b = 0; b < body->block_count; b++) {
    PtxBlock *block = &body->blocks[b];
    block->same_as = block->skip_to = -1;
    for (int a = b - 1; a >= 0 && !block->in_loop && block->same_as < 0; a--)
      if (!body->blocks[a].in_loop && is_region(body, a, b)) block->same_as = a;
    int end = dominated_end(body, b);
    if (b && block->same_as < 0 && cost_of(body, b, end) >= SKIPPED_COST) block->skip_to = end;
  }
}

void ptx_plan_items(const PtxReading *reading) {
  find_obstacles(reading);
  if (reading->kernel->why_one_item) return;
  find_blocks(reading);
  if (reading->body->block_count > MAX_BLOCKS) {
    REFUSE(reading, why_one_item, "it has over %d branches and labels", MAX_BLOCKS);
    return;
  }
  relate_blocks(reading->body);
  ptx_find_harmless(reading);
}
