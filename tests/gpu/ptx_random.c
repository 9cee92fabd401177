#include "gpu/ptx_random.h"

#include "base/bytes.h"
#include "support/test.h"

// Few enough that values are reused, and enough that some are dead at each branch.
enum { REGISTERS = 10 };

typedef struct {
  uint64_t *state;
  Bytes text;
  int fresh;  // registers that are written once
} Maker;

#define PUT(...) bytes_printf(&maker->text, __VA_ARGS__)
#define PICK(list) (list)[draw(maker->state, COUNT_OF(list))]

uint32_t draw(uint64_t *state, uint32_t end) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)((*state >> 32) * end >> 32);
}

static const char head[] =
    ".version 8.0\n.target sm_75\n.address_size 64\n"
    ".global .align 4 .b8 offsets[16];\n.const .align 4 .b8 weights[16];\n"
    ".const .align 4 .b8 __cudart_table[4] = {7, 1};\n"
    ".func (.param .b32 y) mix(.param .b32 x) {\n.reg .b32 a, b;\nld.param.b32 a, [x];\n"
    "ld.const.u32 b, [__cudart_table];\nmad.lo.u32 a, a, b, 1;\nst.param.b32 [y], a;\nret;\n}\n"
    ".visible .entry random(.param .u64 out, .param .u64 in, .param .align 8 .b8 s[32], .param .u32 count, "
    ".param .f32 scale) {\n"
    ".local .align 4 .b8 depot[16];\n.local .align 8 .b8 spare[8];\n.reg .pred %p;\n.reg .f32 %f, %g;\n"
    ".reg .b32 %a<10>, %s<999>, %t, %u, %place, %fuel;\n.reg .b64 %c, %d, %e, %near, %out, %in, %scalars;\n"
    "mov.u32 %place, 0;\nmov.u32 %fuel, 12;\nmov.b64 %scalars, s;\nld.param.u64 %in, [in];\n"
    "st.local.v2.u32 [depot], {1, 2};\nst.local.v2.u32 [depot+8], {3, 4};\n";

// Sets `to` to the address of one of some words, chosen by register `by`.
static void put_address(Maker *maker, const char *to, const char *base, uint32_t by, int words) {
  PUT("and.b32 %%t, %%a%u, %d;\nmul.wide.u32 %%e, %%t, 4;\n", by, words - 1);
  PUT("mov.u64 %s, %s;\nadd.s64 %s, %s, %%e;\n", to, base, to, to);
}

// Leaves a value in the register %s`to`.
static void put_value(Maker *maker, int to) {
  static const char *const operations[] = {"add.u32", "sub.s32", "xor.b32", "mul.lo.u32", "mul.hi.u32", "min.s32"};
  static const char *const indices[] = {"tid", "ctaid", "ntid", "nctaid"};
  static const char *const types[] = {"s8", "u8", "s16", "u16", "b32"};
  // An address in constant memory can be traced only in a register that holds nothing else.
  static const char *const tables[][3] = {
      {"offsets", "global", "%d"}, {"weights", "const", "%c"}, {"depot", "local", "%d"}};
  uint32_t a = draw(maker->state, REGISTERS), b = draw(maker->state, REGISTERS), d = draw(maker->state, 3);
  switch (draw(maker->state, 12)) {
    case 0: PUT("mov.u32 %%s%d, %%%s.%c;\n", to, PICK(indices), 'x' + d); break;
    case 1:
      for (int k = 0; k < 3; k++) PUT("mov.u32 %%s%d, %%%s.%c;\n", maker->fresh++, indices[k], 'x' + d);
      PUT("mad.lo.s32 %%s%d, %%s%d, %%s%d, %%s%d;\n", to, maker->fresh - 2, maker->fresh - 1, maker->fresh - 3);
      break;
    case 2: PUT("ld.param.%s %%s%d, [%s+%u];\n", PICK(types), to, d ? "s" : "%scalars", a % 8 * 4); break;
    case 3: PUT("ld.param.v2.u32 {%%t, %%s%d}, [s+%u];\n", to, d * 8); break;
    case 4:
      put_address(maker, tables[d][2], tables[d][0], a, 4);
      PUT("ld.%s.u32 %%s%d, [%s];\n", tables[d][1], to, tables[d][2]);
      break;
    case 5: PUT("ld.%s.u32 %%s%d, [%s+%u];\n", tables[d][1], to, tables[d][0], a % 4 * 4); break;
    case 6:
      PUT("{\n.param .b32 x;\n.param .b32 y;\nst.param.b32 [x], %%a%u;\ncall.uni (y), mix, (x);\n", a);
      PUT("ld.param.b32 %%s%d, [y];\n}\n", to);
      break;
    case 7:
      PUT("cvt.rn.f32.u32 %%f, %%a%u;\nld.param.f32 %%g, [scale];\nfma.rn.f32 %%f, %%f, %%g, %%g;\n", a);
      PUT("{\n.reg .b32 %%t;\nmov.b32 %%t, %%f;\nmov.b32 %%s%d, %%t;\n}\n", to);
      break;
    case 8:
    case 9:
      put_address(maker, "%d", "%in", a, INPUT_WORDS);
      PUT("ld.u32 %%s%d, [%%d];\n", to);
      break;
    default: PUT("%s %%s%d, %%a%u, %%a%u;\n", PICK(operations), to, a, b);
  }
}

// A guard that holds for about one thread in `odds`, or for all the others.
static void put_guard(Maker *maker, uint32_t odds, bool is_negated) {
  PUT("add.u32 %%t, %%a%u, %u;\nrem.u32 %%t, %%t, %u;\n", draw(maker->state, REGISTERS), maker->fresh, odds);
  PUT("setp.eq.u32 %%p, %%t, 0;\n@%s%%p ", is_negated ? "!" : "");
}

// Neighbouring words, through addresses that are aligned or not, and overlap or not, from thread to thread. The
// offsets pass through memory, so that the rewriter takes them for pointers and hopes that they are round.
static void put_neighbours(Maker *maker) {
  static const char *const bases[] = {"%d", "%near"};
  bool loads_input = !draw(maker->state, 3);
  for (int k = 0; k < COUNT_OF(bases); k++) {
    PUT("and.b32 %%t, %%a%u, %u;\nmul.wide.u32 %%e, %%t, 4;\n", draw(maker->state, REGISTERS),
        7 - draw(maker->state, 4));
    PUT("st.local.u64 [spare], %%e;\nld.local.u64 %%e, [spare];\n");
    PUT("add.s64 %s, %s, %%e;\n", bases[k], k && loads_input ? "%in" : "%out");
  }
  for (uint32_t runs = 1 + draw(maker->state, 3); runs; runs--) {
    uint32_t start = draw(maker->state, 4), count = 2 + draw(maker->state, 3), stores = draw(maker->state, 2);
    for (uint32_t k = 0; k < 2 * count; k++) {
      uint32_t offset = (start + k / 2) % 4 * 4, a = draw(maker->state, REGISTERS);
      bool is_input = k % 2 && loads_input;
      if (stores && !is_input)
        PUT("st.global.u32 [%s+%u], %%a%u;\n", bases[k % 2], offset, a);
      else
        PUT("ld.global%s.u32 %%u, [%s+%u];\n", is_input ? ".nc" : "", bases[k % 2], offset);
      PUT("mad.lo.u32 %%a%u, %%a%u, 5, %s;\n", a, a, stores && !is_input ? "1" : "%u");
    }
  }
}

static void put_step(Maker *maker) {
  if (!draw(maker->state, 6)) put_neighbours(maker);
  int value = maker->fresh++;
  bool repeats = !draw(maker->state, 10);
  // The value of the last round is used after the loop.
  if (repeats) PUT("and.b32 %%u, %%a%u, 3;\nagain%d:\nadd.u32 %%a0, %%a0, 5;\n", draw(maker->state, REGISTERS), value);
  put_value(maker, value);
  if (repeats) PUT("sub.s32 %%u, %%u, 1;\nsetp.lt.s32 %%p, %%u, 0;\n@!%%p bra again%d;\n", value);
  uint32_t use = draw(maker->state, 8), to = draw(maker->state, REGISTERS);
  if (use < 3) PUT("ld.u32 %%u, [%%out+%u];\nmad.lo.u32 %%u, %%u, 33, %%s%d;\n", to % 4 * 4, value);
  if (!draw(maker->state, 4)) put_guard(maker, 3, to % 2);
  if (use < 3)
    PUT("st.u32 [%%out+%u], %%u;\n", to % 4 * 4);
  else if (use == 3)
    PUT("st.local.u32 [depot+%u], %%s%d;\n", to % 4 * 4, value);
  else
    PUT("mad.lo.u32 %%a%u, %%a%u, 3, %%s%d;\n", to, use == 4 ? to : draw(maker->state, REGISTERS), value);
}

// To any block at all, so that loops overlap and have several ways in.
static void put_jump(Maker *maker, uint32_t block, uint32_t blocks) {
  uint32_t kind = draw(maker->state, 12), later = block + 1 + draw(maker->state, MIN(blocks - block, 4));
  if (kind < 5) {
    put_guard(maker, 3, kind % 2);
    PUT("bra block%u;\n", later);
  } else if (kind < 8) {
    PUT("sub.s32 %%fuel, %%fuel, 1;\nand.b32 %%t, %%a%u, 15;\n", draw(maker->state, REGISTERS));
    PUT("setp.gt.s32 %%p, %%fuel, %%t;\n@%%p bra block%u;\n", draw(maker->state, block + 1));
  } else if (kind == 8) {
    PUT("bra.uni block%u;\n", later);
  } else if (kind == 9) {
    put_guard(maker, 7, false);
    PUT("%s;\n", block % 2 ? "ret" : "exit");
  }
}

const char *random_kernel(uint64_t *state) {
  Maker *maker = &(Maker){.state = state};
  PUT("%s", head);
  for (int k = 0; k < 6; k++) {
    const char *index = k < 3 ? "ctaid" : "tid";
    PUT("mov.u32 %%t, %%n%s.%c;\nmov.u32 %%u, %%%s.%c;\n", index, 'z' - k % 3, index, 'z' - k % 3);
    PUT("mad.lo.u32 %%place, %%place, %%t, %%u;\n");
  }
  PUT("ld.param.u64 %%d, [out];\nmad.wide.u32 %%out, %%place, %d, %%d;\n", 4 * WORDS_A_THREAD);
  PUT("ld.param.u32 %%t, [count];\nsetp.ge.u32 %%p, %%place, %%t;\n@%%p ret;\n");
  for (int k = 0; k < REGISTERS; k++) PUT("mad.lo.u32 %%a%d, %%place, %u, %d;\n", k, draw(state, UINT32_MAX), k);
  uint32_t blocks = 1 + draw(state, 10);
  for (uint32_t block = 0; block < blocks; block++) {
    PUT("block%u:\n", block);
    for (uint32_t steps = draw(state, 6); steps; steps--) put_step(maker);
    put_jump(maker, block, blocks);
  }
  PUT("block%u:\nld.u32 %%u, [%%out];\n", blocks);
  for (int k = 0; k < 4; k++) PUT("mad.lo.u32 %%u, %%u, 33, %%a%u;\n", draw(state, REGISTERS));
  PUT("st.u32 [%%out], %%u;\nret;\n}\n");
  const char *text = text_of("%s", maker->text.data);
  bytes_free(&maker->text);
  return text;
}
