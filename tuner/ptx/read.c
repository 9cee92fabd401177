// The steps of reading a kernel, and which of its parameters' bytes could be folded.
#include "ptx/body.h"

enum { MAX_PARAMETER_BYTES = 32764, MAX_ADDRESS_STEPS = 8 };

static bool list_parameters(const PtxReading *reading, Error *error) {
  PtxKernel *kernel = reading->kernel;
  const PtxPart *entry = reading->body->entry;
  kernel->parameters = KEEP(reading->arena, PtxParameter, entry->bounds_at);
  size_t total = 0;
  for (int k = 0; k < entry->bounds_at; k++) {
    PtxSymbol *symbol = entry->head.at[k].symbol;
    if (!symbol) continue;
    total += symbol->bytes;
    if (symbol->kind != SYMBOL_PARAMETER || !symbol->bytes || total > MAX_PARAMETER_BYTES)
      return fail(error, ERROR_INPUT, "its parameter %.200s cannot be read", symbol->name);
    symbol->index = kernel->parameter_count++;
    kernel->parameters[symbol->index] = (PtxParameter){symbol->bytes, KEEP(reading->arena, bool, symbol->bytes)};
  }
  return true;
}

// Follows registers that hold a parameter's address plus a constant.
static const PtxSymbol *parameter_at(PtxTokens address, int64_t *offset) {
  const PtxSymbol *base = ptx_address(address, offset);
  for (int step = 0; step < MAX_ADDRESS_STEPS && ptx_source(base); step++) {
    const PtxStatement *source = ptx_source(base);
    PtxTokens addend = ptx_operand(source, 2);
    int64_t within = 0, added = 0;
    bool is_sum = ptx_among(source->opcode, "add") && addend.count == 1 && ptx_number(addend.at->text, &added);
    if (!is_sum && !ptx_among(source->opcode, "mov")) return NULL;
    base = ptx_address(ptx_operand(source, 1), &within);
    *offset += within + added;
  }
  return base && base->kind == SYMBOL_PARAMETER && base->bytes ? base : NULL;
}

// How many elements it loads, or 0 if one goes where `mov` cannot put it.
static size_t count_elements(const PtxStatement *load, const char *type) {
  size_t count = 0;
  for (int k = 0; k < load->written; k++) {
    const PtxToken *token = &load->tokens.at[k];
    if (strchr("{,}", *token->text)) continue;
    count++;
    if (ptx_is(token->text, "_")) continue;
    int bits = ptx_is_a(token, SYMBOL_REGISTER) ? token->symbol->bits : 0;
    if (bits < 16 || bits > 64 || bits < ptx_type_bits(type) || (*type == 'f' && bits != ptx_type_bits(type))) return 0;
  }
  return count;
}

static void note_load(const PtxKernel *kernel, PtxStatement *load) {
  if (!ptx_among(load->opcode, "ld") || !ptx_modifier(load->opcode, "param param::entry")) return;
  const char *type = strrchr(load->opcode, '.') + 1;
  int64_t offset = 0;
  const PtxSymbol *parameter = parameter_at(ptx_operand(load, 1), &offset);
  size_t element_bytes = (size_t)ptx_type_bits(type) / 8, bytes = element_bytes * count_elements(load, type);
  if (!parameter || !bytes || element_bytes > 8 || offset < 0 || parameter->index >= kernel->parameter_count ||
      (size_t)offset + bytes > kernel->parameters[parameter->index].bytes)
    return;
  load->parameter = parameter;
  load->offset = (size_t)offset;
  load->element_bytes = element_bytes;
  load->bytes = bytes;
  memset((bool *)kernel->parameters[parameter->index].is_loaded + offset, true, bytes);
}

static void count_instructions(PtxKernel *kernel, const PtxPart *part) {
  bool multiplies = false, adds = false;
  for (int k = 0; k < part->count; k++) {
    const PtxStatement *statement = &part->statements[k];
    kernel->instruction_count += statement->kind == STATEMENT_INSTRUCTION;
    if (ptx_is_loose(statement)) *(*statement->opcode == 'm' ? &multiplies : &adds) = true;
  }
  kernel->has_loose_rounding |= multiplies && adds;
}

bool ptx_read_kernel(const char *module, size_t bytes, const char *name, Arena *arena, PtxKernel *kernel,
                     Error *error) {
  PtxBody *body = KEEP(arena, PtxBody, 1);
  *kernel = (PtxKernel){.name = keep_text(arena, "%s", name), .body = body};
  PtxReading reading = {kernel, body, arena};
  kernel->text = ptx_cut(module, bytes, name, arena, error);
  if (!kernel->text || !ptx_parse(kernel->text, arena, body, error) || !ptx_resolve(body, name, arena, error) ||
      !list_parameters(&reading, error))
    return false;
  for (int k = 0; k < body->count; k++) count_instructions(kernel, &body->parts[k]);
  for (int k = 0; k < body->entry->count; k++) note_load(kernel, &body->entry->statements[k]);
  ptx_judge(&reading);
  ptx_find_variables(&reading);
  ptx_plan_vectors(&reading);
  // Each reason holds for the lesser changes too.
  if (kernel->why_no_variant) kernel->why_fixed_block = kernel->why_no_variant;
  if (kernel->why_fixed_block) kernel->why_one_item = kernel->why_fixed_block;
  if (!kernel->why_one_item) ptx_plan_items(&reading);
  return true;
}
