// A module that is loaded again has variables of its own, so a variant must reach the program's by address. The address
// of a __constant__ one is in global memory, and every load from the constant space must then move there too.
#include "ptx/body.h"

enum { MAX_PASSES = 32 };

static bool is_variable(const PtxToken *token) {
  return ptx_is_a(token, SYMBOL_GLOBAL) || ptx_is_a(token, SYMBOL_CONSTANT);
}

// Strings, the math library's tables and arrays' initial values, as nvcc and Clang name them.
static bool is_compilers_own(const PtxPart *part) {
  static const char *const starts[] = {"$str", "_$_str", "__cudart_", "__const_$", "__unnamed_", "__PRETTY_FUNCTION__"};
  bool is_named = false, has_value = false;
  for (int k = 0; k < COUNT_OF(starts); k++) is_named |= ptx_starts(part->symbol->name, starts[k]);
  for (int k = 0; k < part->head.count; k++) {
    if (part->head.at[k].symbol) return false;
    has_value |= *part->head.at[k].text == '=';
  }
  return is_named && (has_value || strchr(part->symbol->name, '$'));
}

// In brackets a register can stand in for it, and `mov` and `cvta` of it become an addition.
static bool is_replaceable(const PtxStatement *statement, const PtxToken *token) {
  int64_t offset = 0;
  if (*token[-1].text == '[') return *token[1].text == ']' || *token[1].text == '+';
  return ptx_among(statement->opcode, "mov cvta") && ptx_modifier(statement->opcode, "u64 b64 s64") &&
         statement->written == 1 && ptx_address(ptx_operand(statement, 1), &offset) == token->symbol;
}

static void note_use(const PtxReading *reading, const PtxPart *part, const PtxStatement *statement,
                     const PtxToken *token) {
  PtxKernel *kernel = reading->kernel;
  PtxSymbol *symbol = token->symbol;
  const char *name = symbol->name;
  if (part != reading->body->entry)
    REFUSE(reading, why_no_variant, "it calls a function that uses the variable %.200s", name);
  else if (symbol->is_managed)
    REFUSE(reading, why_no_variant, "it uses a __managed__ variable (%.200s)", name);
  else if (!symbol->is_defined)
    REFUSE(reading, why_no_variant, "it uses a variable of another file (%.200s)", name);
  else if (!is_replaceable(statement, token))
    REFUSE(reading, why_no_variant, "it uses the variable %.200s in a way that is not understood", name);
  if (symbol->index >= 0) return;
  if (kernel->variable_count == PTX_MAX_VARIABLES) {
    REFUSE(reading, why_no_variant, "it uses over %d variables", PTX_MAX_VARIABLES);
    return;
  }
  kernel->variables[symbol->index = kernel->variable_count++] = name;
  reading->body->moves_constants |= symbol->kind == SYMBOL_CONSTANT;
}

static bool is_in_constant(const PtxStatement *statement, int place) {
  int64_t offset = 0;
  const PtxSymbol *base = ptx_address(ptx_operand(statement, place), &offset);
  return base && (base->kind == SYMBOL_CONSTANT || (base->kind == SYMBOL_REGISTER && !base->is_stray && base->writes));
}

static bool gives_constant_address(const PtxStatement *statement) {
  const char *opcode = statement->opcode;
  if (statement->written != 1 || !ptx_modifier(opcode, "u64 s64 b64 wide")) return false;
  if (ptx_among(opcode, "mov sub")) return is_in_constant(statement, 1);
  if (ptx_among(opcode, "add")) return is_in_constant(statement, 1) || is_in_constant(statement, 2);
  if (ptx_among(opcode, "selp")) return is_in_constant(statement, 1) && is_in_constant(statement, 2);
  return ptx_among(opcode, "mad") && is_in_constant(statement, 3);
}

// Registers are trusted until a write shows otherwise, so that a pointer that a loop advances stays trusted.
static bool find_strays(const PtxPart *part) {
  for (int pass = 0; pass < MAX_PASSES; pass++) {
    bool has_changed = false;
    for (int k = 0; k < part->count; k++) {
      const PtxStatement *statement = &part->statements[k];
      if (!statement->written || gives_constant_address(statement)) continue;
      for (int t = 0; t < statement->written; t++) {
        PtxSymbol *symbol = statement->tokens.at[t].symbol;
        if (symbol && !symbol->is_stray) has_changed = symbol->is_stray = true;
      }
    }
    if (!has_changed) return true;
  }
  return false;
}

static void check_constants(const PtxReading *reading, const PtxPart *part) {
  bool is_traced = false;
  for (int k = 0; k < part->count; k++) {
    const PtxStatement *statement = &part->statements[k];
    if (statement->kind != STATEMENT_INSTRUCTION || !ptx_modifier(statement->opcode, "const")) continue;
    is_traced = is_traced || find_strays(part);
    if (is_traced && ptx_among(statement->opcode, "ld cvta") && !ptx_modifier(statement->opcode, "to") &&
        is_in_constant(statement, 1))
      continue;
    REFUSE(reading, why_no_variant, "it reaches constant memory by an address that cannot be traced (%s)",
           statement->opcode);
    return;
  }
}

void ptx_find_variables(const PtxReading *reading) {
  const PtxBody *body = reading->body;
  for (int p = 0; p < body->count; p++)
    if (body->parts[p].kind == PART_VARIABLE) body->parts[p].symbol->is_private = is_compilers_own(&body->parts[p]);
  for (int p = 0; p < body->count; p++) {
    const PtxPart *part = &body->parts[p];
    for (int k = 0; k < part->count; k++) {
      const PtxStatement *statement = &part->statements[k];
      for (int t = 0; t < statement->tokens.count; t++) {
        const PtxToken *token = &statement->tokens.at[t];
        if (is_variable(token) && !token->symbol->is_private) note_use(reading, part, statement, token);
      }
    }
    check_constants(reading, part);
  }
}
