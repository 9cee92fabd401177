// The logical indices. In each dimension a logical thread's place in the whole grid, blockIdx * blockDim + threadIdx,
// is the same in both geometries, and dividing it by the logical block's side gives the two indices back.
#include "ptx/writer.h"

#define SCRATCH "%%" OWN "scratch"
#define OUTSIDE "%%" OWN "outside"

static const PtxStatement *source_of(const PtxStatement *statement, int place) {
  PtxTokens operand = ptx_operand(statement, place);
  return operand.count == 1 ? ptx_source(operand.at->symbol) : NULL;
}

static int dimension_of(const PtxStatement *statement, int place, PtxIndex index) {
  const PtxStatement *source = source_of(statement, place);
  if (!source || !ptx_among(source->opcode, "mov") || source->tokens.count != 3) return -1;
  return source->tokens.at[2].index == index ? source->tokens.at[2].dimension : -1;
}

static bool is_integer(const PtxStatement *statement, const char *start) {
  return statement && ptx_starts(statement->opcode, start) && ptx_among(statement->opcode + strlen(start), "s32 u32");
}

// Of blockIdx * blockDim.
static int product_dimension(const PtxStatement *statement) {
  for (int place = 1; place <= 2; place++) {
    int d = dimension_of(statement, place, INDEX_CTAID);
    if (d >= 0 && d == dimension_of(statement, 3 - place, INDEX_NTID)) return d;
  }
  return -1;
}

// Most kernels want nothing but this sum, and ptxas does not see that it undoes the division.
int ptx_global_dimension(const PtxStatement *statement) {
  if (is_integer(statement, "mad.lo.")) {
    int d = product_dimension(statement);
    return d == dimension_of(statement, 3, INDEX_TID) ? d : -1;
  }
  for (int place = 1; place <= 2 && is_integer(statement, "add."); place++) {
    const PtxStatement *product = source_of(statement, place);
    int d = dimension_of(statement, 3 - place, INDEX_TID);
    if (d >= 0 && is_integer(product, "mul.lo.") && product_dimension(product) == d) return d;
  }
  return -1;
}

static void put_division(const PtxWriter *writer, int d, int item) {
  uint32_t logical = writer->variant->logical_block[d], side = writer->variant->block[d];
  int c = 'x' + d;
  if (item && side % logical == 0) {
    PUT(writer, "add.u32 " CTAID ", " CTAID ", %u;\n", c, item, c, 0, side / logical * (uint32_t)item);
    PUT(writer, "mov.u32 " TID ", " TID ";\n", c, item, c, 0);
  } else if (side == logical) {
    PUT(writer, "mov.u32 " SCRATCH ", %%ctaid.%c;\n", c);
    PUT(writer, "mul.lo.u32 " CTAID ", " SCRATCH ", %d;\n", c, item, writer->variant->items);
    PUT(writer, "mov.u32 " TID ", %%tid.%c;\n", c, item, c);
  } else if (!(logical & (logical - 1))) {
    PUT(writer, "shr.u32 " CTAID ", " GLOBAL ", %d;\n", c, item, c, item, __builtin_ctz(logical));
    PUT(writer, "and.b32 " TID ", " GLOBAL ", %u;\n", c, item, c, item, logical - 1);
  } else {
    PUT(writer, "div.u32 " CTAID ", " GLOBAL ", %u;\n", c, item, c, item, logical);
    PUT(writer, "mad.lo.s32 " TID ", " CTAID ", -%u, " GLOBAL ";\n", c, item, c, item, logical, c, item);
  }
}

static void put_dimension(const PtxWriter *writer, int d) {
  const PtxVariant *variant = writer->variant;
  int c = 'x' + d, items = d ? 1 : variant->items;
  uint32_t logical = variant->logical_block[d], side = variant->block[d], covered = side * (uint32_t)items;
  PUT(writer, ".reg .b32 " NCTAID ";\n", c);
  if (variant->folded_grid)
    PUT(writer, "mov.u32 " NCTAID ", %u;\n", c, variant->folded_grid[d]);
  else
    PUT(writer, "ld.param.u32 " NCTAID ", [$" OWN "grid_%c];\n", c, c);
  for (int item = 0; item < items; item++) {
    PUT(writer, ".reg .b32 " GLOBAL ", " CTAID ", " TID ";\n", c, item, c, item, c, item);
    if (item) {
      PUT(writer, "add.u32 " GLOBAL ", " GLOBAL ", %u;\n", c, item, c, 0, side * (uint32_t)item);
    } else {
      PUT(writer, "mov.u32 " SCRATCH ", %%ctaid.%c;\nmov.u32 " GLOBAL ", %%tid.%c;\n", c, c, 0, c);
      PUT(writer, "mad.lo.u32 " GLOBAL ", " SCRATCH ", %u, " GLOBAL ";\n", c, 0, covered, c, 0);
    }
    put_division(writer, d, item);
  }
  if ((uint64_t)logical * (variant->folded_grid ? variant->folded_grid[d] : 1) % covered == 0) return;
  PUT(writer, "mul.lo.u32 " SCRATCH ", " NCTAID ", %u;\n", c, logical);
  if (logical % side) PUT(writer, "setp.ge.u32 " OUTSIDE ", " GLOBAL ", " SCRATCH ";\n@" OUTSIDE " ret;\n", c, 0);
  for (int item = 1; item < items; item++)
    PUT(writer, "setp.lt.u32 " EXISTS ", " GLOBAL ", " SCRATCH ";\n", item, c, item);
}

void ptx_put_prologue(const PtxWriter *writer) {
  for (int k = 0; k < writer->kernel->variable_count; k++) {
    PUT(writer, ".reg .b64 " VARIABLE ";\nld.param.u64 " VARIABLE ", [$" OWN "address%d];\n", k, k, k);
    PUT(writer, "cvta.to.global.u64 " VARIABLE ", " VARIABLE ";\n", k, k);
  }
  if (!writer->is_reshaped) return;
  PUT(writer, ".reg .b32 " SCRATCH ";\n.reg .pred " OUTSIDE ";\n");
  for (int item = 0; writer->is_interleaved && item < writer->variant->items; item++)
    PUT(writer, ".reg .pred " EXISTS ";\nmov.pred " EXISTS ", 1;\n", item, item);
  for (int d = 0; d < 3; d++)
    if (ptx_is_moved(writer->variant, d)) put_dimension(writer, d);
}
