// Small questions about one instruction.
#include <ctype.h>
#include <stdlib.h>

#include "ptx/body.h"

bool ptx_among(const char *word, const char *list) {
  size_t size = strcspn(word, ".");
  while (*list) {
    size_t listed = strcspn(list, " ");
    if (listed == size && !memcmp(list, word, size)) return true;
    list += listed + (list[listed] != 0);
  }
  return false;
}

const char *ptx_modifier(const char *opcode, const char *list) {
  for (const char *dot = strchr(opcode, '.'); dot; dot = strchr(dot + 1, '.'))
    if (ptx_among(dot + 1, list)) return dot + 1;
  return NULL;
}

int ptx_type_bits(const char *type) {
  static const char *const types[] = {"b8 u8 s8", "b16 u16 s16 f16 bf16", "b32 u32 s32 f32 f16x2 bf16x2",
                                      "b64 u64 s64 f64", "b128"};
  for (int k = 0; k < COUNT_OF(types); k++)
    if (ptx_among(type, types[k])) return 8 << k;
  return 0;
}

bool ptx_number(const char *text, int64_t *number) {
  if (!isdigit((unsigned char)*text)) return false;
  char *end = NULL;
  *number = strtoll(text, &end, 0);
  return !end[*end == 'U'] && *number <= INT32_MAX;
}

PtxTokens ptx_operand(const PtxStatement *statement, int place) {
  PtxTokens all = statement->tokens;
  for (int k = 0, first = 0, depth = 0; k <= all.count; k++) {
    const char *text = k < all.count ? all.at[k].text : ",";
    depth += (strchr("([{", *text) != NULL) - (strchr(")]}", *text) != NULL);
    if (*text != ',' || depth) continue;
    if (!place--) return (PtxTokens){all.at + first, k - first};
    first = k + 1;
  }
  return (PtxTokens){all.at, 0};
}

PtxSymbol *ptx_address(PtxTokens operand, int64_t *offset) {
  PtxToken *at = operand.at;
  int count = operand.count;
  if (count > 2 && *at[0].text == '[' && *at[count - 1].text == ']') at++, count -= 2;
  *offset = 0;
  if (count == 1) return at->symbol;
  bool is_negative = count == 4 && *at[2].text == '-';
  if (count != 3 + is_negative || *at[1].text != '+' || !ptx_number(at[count - 1].text, offset)) return NULL;
  if (is_negative) *offset = -*offset;
  return at->symbol;
}

const PtxStatement *ptx_source(const PtxSymbol *symbol) {
  const PtxStatement *writer = symbol && symbol->kind == SYMBOL_REGISTER && symbol->writes == 1 ? symbol->writer : NULL;
  return writer && !writer->guard && writer->written == 1 ? writer : NULL;
}

bool ptx_is_loose(const PtxStatement *statement) {
  const char *opcode = statement->opcode;
  return statement->kind == STATEMENT_INSTRUCTION && ptx_among(opcode, "add sub mul") &&
         ptx_modifier(opcode, "f16 f16x2 bf16 bf16x2 f32 f32x2 f64") && !ptx_modifier(opcode, "rn rz rm rp");
}

bool ptx_writes(const PtxStatement *statement, const PtxSymbol *symbol) {
  for (int t = 0; symbol && t < statement->written; t++)
    if (statement->tokens.at[t].symbol == symbol) return true;
  return false;
}
