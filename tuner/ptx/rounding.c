// ptxas may fuse a multiply and an add that have no rounding modifier, and whether it does depends on the code around
// them. Pinning writes one choice out, so that no change to that code can alter it.
#include <stdio.h>

#include "ptx/writer.h"

#define NEGATED "%pinned_negated"
enum { FARTHEST_PRODUCT = 2000 };

// `op d, a, b` with no guard, on float or double.
static bool is_fusable(const PtxStatement *statement) {
  const char *type = statement->opcode + strlen("mul");
  return ptx_is_loose(statement) && !statement->guard && statement->tokens.count == 5 &&
         (ptx_is(type, ".f32") || ptx_is(type, ".ftz.f32") || ptx_is(type, ".f64"));
}

// The multiply that gives this operand of the sum, if only sums use it and its factors are still as they were.
static const PtxStatement *product_of(const PtxPart *part, const PtxStatement *sum, int place) {
  const PtxSymbol *value = ptx_operand(sum, place).at->symbol;
  const PtxStatement *product = ptx_source(value);
  if (!product || value->reads > value->reads_by_sums || product < part->statements || product >= sum ||
      sum - product > FARTHEST_PRODUCT)
    return NULL;
  if (!is_fusable(product) || *product->opcode != 'm' || !ptx_is(product->opcode + 3, sum->opcode + 3)) return NULL;
  for (const PtxStatement *between = product; between < sum; between++)
    if (between->kind != STATEMENT_INSTRUCTION || ptx_among(between->opcode, "bra brx call ret exit") ||
        ptx_writes(between, product->tokens.at[2].symbol) || ptx_writes(between, product->tokens.at[4].symbol))
      return NULL;
  return product;
}

static bool put_fused(const PtxWriter *writer, const PtxPart *part, const PtxStatement *sum, int place) {
  const PtxStatement *product = product_of(part, sum, place);
  if (!product) return false;
  const char *type = sum->opcode + strlen("add");
  const char *terms[] = {product->tokens.at[2].text, product->tokens.at[4].text, ptx_operand(sum, 3 - place).at->text};
  // ptxas gives the sign to a factor that is a number, and otherwise to the first.
  const char **negated = *sum->opcode == 's' ? &terms[place == 1 ? 2 : !product->tokens.at[4].symbol] : NULL;
  if (negated) {
    PUT(writer, "{\n.reg %s %s;\nneg%s %s, %s;\n", strrchr(type, '.'), NEGATED, type, NEGATED, *negated);
    *negated = NEGATED;
  }
  PUT(writer, "fma.rn%s %s, %s, %s, %s;\n%s", type, sum->tokens.at->text, terms[0], terms[1], terms[2],
      negated ? "}\n" : "");
  return true;
}

static bool put_apart(const PtxWriter *writer, const PtxPart *part, const PtxStatement *statement) {
  (void)part;
  if (!ptx_is_loose(statement)) return false;
  char opcode[256];
  PtxStatement rounded = *statement;
  snprintf(opcode, sizeof opcode, "%.3s.rn%s", statement->opcode, statement->opcode + 3);
  rounded.opcode = opcode;
  ptx_put_statement(writer, &rounded, 0, NULL);
  return true;
}

static bool put_as_ptxas_would(const PtxWriter *writer, const PtxPart *part, const PtxStatement *statement) {
  bool is_sum = is_fusable(statement) && *statement->opcode != 'm';
  return (is_sum && (put_fused(writer, part, statement, 1) || put_fused(writer, part, statement, 2))) ||
         put_apart(writer, part, statement);
}

void ptx_write_pinned(const PtxKernel *kernel, PtxPinning pinning, Bytes *text) {
  bool fuses = pinning == PTX_FUSE && !strstr(kernel->text, NEGATED);
  ptx_put_module(&(PtxWriter){.kernel = kernel, .text = text, .edit = fuses ? put_as_ptxas_would : put_apart});
}
