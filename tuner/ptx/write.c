// A variant's module: its parts, and its entry's parameters and bounds.
#include "ptx/writer.h"

static void put_statements(const PtxWriter *writer, const PtxPart *part) {
  for (int k = 0; k < part->count; k++) {
    const PtxStatement *statement = &part->statements[k];
    if (writer->edit && writer->edit(writer, part, statement)) continue;
    // This pragma is about the next load, and is an error without it.
    bool is_orphan = ptx_is(statement->opcode, ".pragma") && strstr(statement->tokens.at[1].text, "used_bytes_mask") &&
                     k + 1 < part->count && ptx_is_folded(writer, statement + 1);
    if (!is_orphan) ptx_put_statement(writer, statement, 0, NULL);
  }
}

static void put_parameters(const PtxWriter *writer) {
  const PtxPart *entry = writer->kernel->body->entry;
  PUT(writer, ".visible .entry %s(\n", writer->variant->name);
  if (writer->kernel->parameter_count) {
    int first = entry->name_at + 2;
    ptx_put_tokens(writer, (PtxTokens){entry->head.at + first, entry->bounds_at - 1 - first}, 0);
    PUT(writer, ",\n");
  }
  for (int d = 0; d < 3; d++) PUT(writer, "%s.param .u32 $" OWN "grid_%c", d ? ",\n" : "", 'x' + d);
  for (int k = 0; k < writer->kernel->variable_count; k++) PUT(writer, ",\n.param .u64 $" OWN "address%d", k);
  PUT(writer, "\n)\n");
}

static void put_bounds(const PtxWriter *writer) {
  const PtxVariant *variant = writer->variant;
  const PtxPart *entry = writer->kernel->body->entry;
  bool keeps_own = !variant->max_registers && !memcmp(variant->block, variant->logical_block, sizeof variant->block);
  bool has_block = false, is_kept = true;
  for (int k = entry->bounds_at; k < entry->head.count; k++) {
    const char *text = entry->head.at[k].text;
    if (*text == '.') is_kept = keeps_own || ptx_is(text, ".pragma");
    if (!is_kept) continue;
    has_block |= ptx_is(text, ".maxntid") || ptx_is(text, ".reqntid");
    PUT(writer, "%s ", text);
  }
  if (!has_block) PUT(writer, ".reqntid %u, %u, %u\n", variant->block[0], variant->block[1], variant->block[2]);
  if (variant->max_registers) PUT(writer, ".maxnreg %d\n", variant->max_registers);
}

static void put_entry(PtxWriter writer) {
  put_parameters(&writer);
  put_bounds(&writer);
  writer.in_entry = true;
  writer.is_interleaved = writer.variant->items > 1;
  PUT(&writer, "{\n");
  ptx_put_prologue(&writer);
  if (writer.is_interleaved)
    ptx_put_interleaved(&writer);
  else
    put_statements(&writer, writer.kernel->body->entry);
  PUT(&writer, "}\n");
}

static void put_part(const PtxWriter *writer, const PtxPart *part) {
  PtxTokens head = part->head;
  if (writer->variant && part->kind == PART_VARIABLE) {
    PtxSymbolKind kind = part->symbol->kind;
    // Without a copy of the program's variable, a use that we missed cannot assemble.
    if ((kind == SYMBOL_GLOBAL || kind == SYMBOL_CONSTANT) && !part->symbol->is_private) return;
    for (; writer->kernel->body->moves_constants && head.at < part->head.at + part->name_at; head.at++, head.count--)
      PUT(writer, "%s ", ptx_is(head.at->text, ".const") ? ".global" : head.at->text);
  }
  ptx_put_tokens(writer, head, 0);
  PUT(writer, part->has_body ? "\n{\n" : "\n");
  put_statements(writer, part);
  if (part->has_body) PUT(writer, "}\n");
}

static bool is_block(const uint32_t *block) {
  for (int d = 0; d < 3; d++)
    if (!block[d] || block[d] > PTX_MAX_THREADS) return false;
  return block[0] * block[1] * block[2] <= PTX_MAX_THREADS;
}

bool ptx_write_variant(const PtxKernel *kernel, const PtxVariant *variant, Bytes *text, Error *error) {
  if (!is_block(variant->block) || !is_block(variant->logical_block))
    return fail(error, ERROR_INPUT, "a block has 1 to %d threads", PTX_MAX_THREADS);
  if (variant->items < 1 || variant->items > PTX_MAX_ITEMS)
    return fail(error, ERROR_INPUT, "a thread has 1 to %d items", PTX_MAX_ITEMS);
  if (variant->max_registers < 0 || variant->max_registers > PTX_MAX_REGISTERS)
    return fail(error, ERROR_INPUT, "a thread has at most %d registers", PTX_MAX_REGISTERS);
  PtxWriter writer = {.kernel = kernel, .variant = variant, .text = text};
  for (int d = 0; d < 3; d++) writer.is_reshaped |= ptx_is_moved(variant, d);
  const char *why = variant->items > 1   ? kernel->why_one_item
                    : writer.is_reshaped ? kernel->why_fixed_block
                                         : kernel->why_no_variant;
  if (why) return fail(error, ERROR_INPUT, "%s", why);
  for (int k = 0; k < kernel->body->count; k++) {
    const PtxPart *part = &kernel->body->parts[k];
    if (part == kernel->body->entry) put_entry(writer);
    if (part->kind != PART_ENTRY) put_part(&writer, part);
  }
  return true;
}

void ptx_put_module(const PtxWriter *writer) {
  for (int k = 0; k < writer->kernel->body->count; k++) put_part(writer, &writer->kernel->body->parts[k]);
}
