// Reading a kernel's PTX and writing variants. tests/gpu/ptx.c shows that they compute the same.
#include "ptx/ptx.h"

#include "spec/cubin.h"
#include "support/test.h"

#define TOOLS BUILT_CUDA_HOME "/bin/"

static const char *sample(void) { return read_file(text_of("%s/tests/data/ptx/sample.ptx", source_folder), NULL); }

static PtxKernel read_kernel(const char *module, const char *name) {
  PtxKernel kernel;
  Error error;
  ck_assert_msg(ptx_read_kernel(module, strlen(module), name, &test_arena, &kernel, &error), "%s", error.text);
  return kernel;
}

static const char *kept(Bytes *text) {
  const char *copy = text_of("%s", bytes_text(text));
  bytes_free(text);
  return copy;
}

// Or why not.
static const char *variant_of(const PtxKernel *kernel, PtxVariant variant) {
  Bytes text = {0};
  Error error;
  return ptx_write_variant(kernel, &variant, &text, &error) ? kept(&text) : text_of("refused: %s", error.text);
}

static PtxVariant shape(uint32_t side, int items) {
  return (PtxVariant){.name = "variant", .logical_block = {96, 2, 1}, .block = {side, 2, 1}, .items = items};
}

// Returns ptxas's report.
static const char *assemble(const char *text) {
  if (!HAVE_CUDA || !exists(TOOLS "ptxas")) skip("there is no ptxas");
  write_text("variant.ptx", text);
  return run_ok(TOOLS "ptxas -v -arch sm_90 variant.ptx -o variant.cubin").err;
}

TEST(a_kernel_is_cut_out_with_what_it_needs_and_reads_back_the_same) {
  PtxKernel kernel = read_kernel(sample(), "sample");
  static const char *const dropped[] = {"other", "unused", "vprintf", ".loc", ".file", ".section", "HERE"};
  for (int k = 0; k < COUNT_OF(dropped); k++) assert_lacks(kernel.text, dropped[k]);
  ck_assert_str_eq(read_kernel(kernel.text, "sample").text, kernel.text);
  ck_assert_ptr_null(kernel.why_one_item);
  ck_assert_int_eq(kernel.instruction_count, 36);
  ck_assert_int_eq(kernel.variable_count, 2);
  ck_assert_str_eq(text_of("%s %s", kernel.variables[0], kernel.variables[1]), "weights offset");
  assemble(kernel.text);
}
END_TEST

TEST(what_cannot_be_read_is_an_error) {
  const char *const modules[] = {
      "",
      replaced(sample(), "entry sample", "entry sampled"),
      replaced(sample(), "entry sample", "func sample"),
      replaced(sample(), "/* HERE */", "{"),
      replaced(sample(), "/* HERE */", "@; 7"),
      replaced(sample(), "%r<12>", "%r<2000000000>"),
      replaced(sample(), "scalars[24]", "scalars[40000]"),
      replaced(sample(), "/* HERE */", text_of("%s%s", repeated("{", 99), repeated("}", 99)))};
  for (int k = 0; k < COUNT_OF(modules); k++) {
    PtxKernel kernel;
    Error error = {0};
    ck_assert_msg(!ptx_read_kernel(modules[k], strlen(modules[k]), "sample", &test_arena, &kernel, &error), "%d", k);
    ck_assert_int_eq(error.kind, ERROR_INPUT);
  }
}
END_TEST

enum { NO_VARIANT, FIXED_BLOCK, ONE_ITEM };
#define HERE "/* HERE */"
#define CALLEE "/* CALLEE */"
static const struct {
  int allowed;
  const char *place, *text, *reason;
} obstacles[] = {
    {ONE_ITEM, HERE, "add.cc.u32 %r8, %r8, 1;", "carry flag"},
    {ONE_ITEM, HERE, "list: .branchtargets again, done; brx.idx %r8, list;", "a jump table"},
    {ONE_ITEM, HERE, "{ twin: } { twin: }", "two labels"},
    {ONE_ITEM, CALLEE, "exit;", "ends the thread"},
    {FIXED_BLOCK, HERE, "ld.shared.u32 %r8, [%r8];", "shared memory"},
    {FIXED_BLOCK, HERE, "mov.u64 %d7, tile;", "shared memory"},
    {FIXED_BLOCK, HERE, "bar.sync 0;", "it has a barrier (bar.sync)"},
    {FIXED_BLOCK, CALLEE, "barrier.sync 0;", "a barrier"},
    {FIXED_BLOCK, HERE, "shfl.sync.bfly.b32 %r8, %r8, 1, 31, -1;", "a warp operation"},
    {FIXED_BLOCK, HERE, "ldu.global.u32 %r8, [%d1];", "a warp operation"},
    {FIXED_BLOCK, HERE, "atom.global.add.u32 %r8, [%d1], 1;", "an atomic"},
    {FIXED_BLOCK, HERE, "red.global.add.u32 [%d1], 1;", "an atomic"},
    {FIXED_BLOCK, HERE, "membar.gl;", "a fence"},
    {FIXED_BLOCK, HERE, "ld .volatile.global.u32 %r8, [%d1];", "volatile or ordered"},
    {FIXED_BLOCK, HERE, "st.release.gpu.u32 [%d1], %r8;", "volatile or ordered"},
    {FIXED_BLOCK, HERE, "mov.u32 %r8, %laneid;", "a lane register"},
    {FIXED_BLOCK, HERE, "mov.u32 %r8, %smid;", "an SM register"},
    {FIXED_BLOCK, CALLEE, "mov.u32 %r2, %clock;", "a clock register"},
    {FIXED_BLOCK, HERE, "mov.u32 %r8, %clusterid.x;", "a cluster register"},
    {FIXED_BLOCK, HERE, "mov.u32 %r8, %envreg3;", "special register that is not known"},
    {FIXED_BLOCK, HERE, "mov.u16 %h2, %ntid.x;", "special register that is not known"},
    {FIXED_BLOCK, HERE, "griddepcontrol.wait;", "not known to be safe (griddepcontrol.wait)"},
    {FIXED_BLOCK, HERE, "call (%r8), vprintf, (%d1, %d1);", "it calls printf"},
    {FIXED_BLOCK, HERE, "call (%d7), malloc, (%d1);", "it calls malloc"},
    {FIXED_BLOCK, CALLEE, "mov.u32 %r2, %tid.y;", "a function that reads %tid.y (twice)"},
    {NO_VARIANT, HERE, "call (%r8), cudaLaunchDeviceV2, (%d1, %d1);", "launches kernels"},
    {NO_VARIANT, HERE, "call %d1, (), shape;", "function pointer"},
    {NO_VARIANT, HERE, "mov.u64 %d7, twice;", "function pointer"},
    {NO_VARIANT, HERE, "ld.global.u64 %d7, [methods];", "function pointers"},
    {NO_VARIANT, HERE, "mov.u64 %d7, picture;", "texture or surface"},
    {NO_VARIANT, HERE, "ld.global.u32 %r8, [managed];", "__managed__"},
    {NO_VARIANT, HERE, "ld.global.u32 %r8, offset[0];", "the variable offset in a way"},
    {NO_VARIANT, HERE, "ld.global.u64 %d4, [%d1];", "constant memory by an address that cannot be traced"},
    {NO_VARIANT, HERE, "cvta.to.const.u64 %d7, %d1;", "cannot be traced"},
    {NO_VARIANT, HERE, ".reg .b32 %tuner_scratch;", "names that tuner keeps"},
    {NO_VARIANT, CALLEE, "ld.global.u32 %r2, [offset];", "a function that uses the variable offset"},
    {NO_VARIANT, ".minnctapersm 2", ".reqnctapercluster 2", "in clusters"},
    {NO_VARIANT, "sm_90", "sm_90, debug", "for debugging"},
};

TEST_EACH(each_obstacle_is_refused_by_its_reason_and_lesser_variants_assemble, COUNT_OF(obstacles)) {
  PtxKernel kernel = read_kernel(replaced(sample(), obstacles[_i].place, obstacles[_i].text), "sample");
  const PtxVariant variants[] = {shape(96, 1), shape(64, 1), shape(96, 2)};
  int allowed = obstacles[_i].allowed;
  for (int k = allowed; k < COUNT_OF(variants); k++) {
    assert_has(variant_of(&kernel, variants[k]), "refused: it ");
    assert_has(variant_of(&kernel, variants[k]), obstacles[_i].reason);
  }
  if (allowed) assemble(variant_of(&kernel, variants[allowed - 1]));
}
END_TEST

TEST(a_load_is_folded_exactly_and_only_if_all_its_bytes_are) {
  PtxKernel kernel = read_kernel(sample(), "sample");
  char loaded[25] = "";
  for (size_t k = 0; k < kernel.parameters[1].bytes; k++) loaded[k] = kernel.parameters[1].is_loaded[k] ? 'x' : '.';
  ck_assert_str_eq(loaded, ".x......xxxxxxxx..xx....");
  const uint8_t scalars[24] = {[1] = 0xfe, [8] = 1, 0, 0xc0, 0x7f, 0, 0, 0, 0x80, [18] = 0x34, 0x92};
  const PtxArgument arguments[] = {
      {0}, {scalars, kernel.parameters[1].is_loaded}, {scalars, (const bool[]){true, true, true, false}}};
  PtxVariant variant = shape(96, 1);
  variant.folded = arguments;
  variant.folded_grid = (const uint32_t[]){5, 77, 1};
  const char *text = variant_of(&kernel, variant);
  static const char *const parts[] = {"%h1, 0xfffe;", "%f1, 0x7fc00001;", "%f2, 0x80000000;", "%r9, 0x9234;",
                                      "%r1, [count]", "%d1, [data]",      "%r3, 96;",         "%r10, 77;"};
  for (int k = 0; k < COUNT_OF(parts); k++) assert_has(text, parts[k]);
  assemble(text);
}
END_TEST

TEST(a_variant_has_no_copy_of_the_programs_variables) {
  PtxKernel kernel = read_kernel(replaced(sample(), HERE, "cvta.global.u64 %d7, pointer+4;"), "sample");
  const char *text = variant_of(&kernel, shape(96, 1));
  static const char *const gone[] = {"offset", "weights", "pointer", ".const"};
  for (int k = 0; k < COUNT_OF(gone); k++) assert_lacks(text, gone[k]);
  assert_has(text, "__cudart_table[8] = {1, 2, 3};");
  assert_has(text, "add.s64 %d7, %tuner_variable2, 4;");
  assemble(text);
}
END_TEST

static PtxKernel pinned(const PtxKernel *kernel, PtxPinning pinning) {
  Bytes text = {0};
  ptx_write_pinned(kernel, pinning, &text);
  return read_kernel(kept(&text), kernel->name);
}

TEST(pinning_changes_only_what_has_no_rounding) {
  PtxKernel kernel = read_kernel(sample(), "sample");
  PtxKernel apart = pinned(&kernel, PTX_KEEP_APART);
  ck_assert(kernel.has_loose_rounding && !apart.has_loose_rounding);
  PtxKernel by_hand =
      read_kernel(replaced(replaced(sample(), "mul.f32", "mul.rn.f32"), "add.ftz", "add.rn.ftz"), "sample");
  ck_assert_str_eq(pinned(&by_hand, PTX_FUSE).text, apart.text);
  assert_lacks(variant_of(&kernel, shape(64, 2)), ".rn");
  assert_has(variant_of(&apart, shape(64, 2)), "add.rn.ftz.f32");
  assemble(apart.text);
}
END_TEST

static PtxKernel with_statements(const char *statements) {
  const char *registers = ".reg .f32 %a, %b, %c, %m, %n, %s; .reg .f64 %w; .reg .b64 %x, %y;";
  return read_kernel(replaced(sample(), HERE, text_of("%s %s", registers, statements)), "sample");
}

// A NULL result: nothing is fused.
static const char *const sums[][2] = {
    {"mul.f32 %m, %a, %b; add.f32 %s, %c, %m;", "fma.rn.f32 %s, %a, %b, %c;"},
    {"mul.f32 %m, %a, %b; sub.f32 %s, %m, %c;", "fma.rn.f32 %s, %a, %b, %pinned_negated;"},
    {"mul.f32 %m, %a, %b; sub.f32 %s, %c, %m;", "fma.rn.f32 %s, %pinned_negated, %b, %c;"},
    {"mul.f32 %m, %a, 0f40400000; sub.f32 %s, %c, %m;", "neg.f32 %pinned_negated, 0f40400000;"},
    {"mul.f32 %m, %a, %b; mul.f32 %n, %c, %c; add.f32 %s, %n, %m;", "fma.rn.f32 %s, %c, %c, %m;"},
    {"mul.f32 %m, %a, %b; add.f32 %s, %c, %m; abs.f32 %n, %m;", NULL},
    {"mul.f32 %m, %a, %b; mov.f32 %a, %c; add.f32 %s, %c, %m;", NULL},
    {"mul.f32 %m, %a, %b; joined: add.f32 %s, %c, %m;", NULL},
    {"mul.rn.f32 %m, %a, %b; add.f32 %s, %c, %m;", NULL},
    {"mul.f32 %m, %a, %b; add.sat.f32 %s, %c, %m;", NULL},
};

TEST_EACH(a_product_is_fused_only_where_it_is_all_for_sums, COUNT_OF(sums)) {
  PtxKernel kernel = with_statements(sums[_i][0]);
  PtxKernel fused = pinned(&kernel, PTX_FUSE);
  ck_assert(!fused.has_loose_rounding);
  if (sums[_i][1])
    assert_has(fused.text, sums[_i][1]);
  else
    assert_lacks(fused.text, "fma.rn.f32 %s");
}
END_TEST

static void run_nvcc(void) {
  if (!HAVE_CUDA || !exists(TOOLS "nvcc")) skip("there is no nvcc");
  run_ok(TOOLS "nvcc -ptx -arch=sm_90 -lineinfo '%s/tests/data/ptx/kernels.cu' -o kernels.ptx", source_folder);
}

static bool have_same_code(const char *first, const char *second) {
  size_t sizes[2];
  assemble(first);
  const char *cubin = read_file("variant.cubin", &sizes[0]);
  assemble(second);
  const char *other = read_file("variant.cubin", &sizes[1]);
  return cubins_have_same_code(cubin, sizes[0], other, sizes[1]);
}

TEST(pinning_fuses_what_ptxas_fuses) {
  run_nvcc();
  PtxKernel kernel = read_kernel(read_file("kernels.ptx", NULL), "corners");
  ck_assert(have_same_code(kernel.text, pinned(&kernel, PTX_FUSE).text));
  ck_assert(!have_same_code(kernel.text, pinned(&kernel, PTX_KEEP_APART).text));
}
END_TEST

static PtxKernel widened(const PtxKernel *kernel) {
  Bytes text = {0};
  ptx_write_widened(kernel, &text);
  return read_kernel(kept(&text), kernel->name);
}

#define LOAD(kind, offset) "ld.global" kind ".f32 %a, [%x+" #offset "];"
#define STORE(base, offset) "st.global.f32 [" base "+" #offset "], %a;"
// A NULL result: nothing is widened.
static const char *const accesses[][2] = {
    {LOAD("", 28) LOAD("", 16) LOAD("", 24) LOAD("", 20), "ld.global.v4.b32"},
    {LOAD("", 4) LOAD("", 8) LOAD("", 12), "ld.global.v2.b32"},
    {LOAD(".nc", -8) STORE("%y", 0) LOAD(".nc", -4), "ld.global.nc.v2.b32"},
    {"st.global.f64 [%x], %w; ld.global.nc.f32 %a, [%y]; st.global.f64 [%x+8], %w;", "st.global.v2.b64"},
    {STORE("%x", 0) STORE("%y", 8) STORE("%x", 4), "sub.s64 %widened_scratch"},
    {LOAD("", 4) LOAD("", 8), NULL},
    {LOAD("", 0) LOAD(".nc", 4), NULL},
    {LOAD("", 0) STORE("%y", 0) LOAD("", 4), NULL},
    {LOAD("", 0) "add.s64 %x, %x, 16;" LOAD("", 4), NULL},
    {LOAD("", 0) "joined:" LOAD("", 4), NULL},
    {LOAD("", 0) "@%p1 " LOAD("", 4), NULL},
    {LOAD(".nc", 0) "bar.sync 0;" LOAD(".nc", 4), NULL},
    {LOAD("", 0) "ld.acquire.gpu.f32 %b, [%y];" LOAD("", 4), NULL},
    {"ld.volatile.global.f32 %a, [%x]; ld.volatile.global.f32 %a, [%x+4];", NULL},
    {"mov.u32 %r8, %tid.x; mad.wide.u32 %x, %r8, 4, %y;" LOAD("", 0) LOAD("", 4), NULL},
    {STORE("%x", 0) "ld.global.f32 %b, [%y];" STORE("%x", 4), NULL},
    {STORE("%x", 0) "st.f32 [%y], %b;" STORE("%x", 4), NULL},
    {STORE("%x", 0) "membar.gl;" STORE("%x", 4), NULL},
    {STORE("%x", 0) "st.global.f64 [%x], %w;" STORE("%x", 4), NULL},
    {STORE("%x", 0) STORE("%y", 0) "add.s64 %y, %y, 4;" STORE("%x", 4), NULL},
};

TEST_EACH(neighbouring_accesses_widen_unless_something_stands_between, COUNT_OF(accesses)) {
  PtxKernel kernel = with_statements(accesses[_i][0]);
  ck_assert_int_eq(kernel.can_widen, accesses[_i][1] != NULL);
  if (!kernel.can_widen) return;
  PtxKernel wide = widened(&kernel);
  assert_has(wide.text, accesses[_i][1]);
  assemble(variant_of(&wide, shape(64, 2)));
}
END_TEST

TEST(the_kernels_own_bounds_and_promises_stay_only_where_they_hold) {
  PtxKernel kernel = read_kernel(sample(), "sample");
  assert_has(variant_of(&kernel, shape(96, 1)), ".minnctapersm 2");
  assert_has(variant_of(&kernel, shape(96, 1)), "bra.uni");
  PtxVariant variant = shape(512, 1);
  assert_lacks(variant_of(&kernel, variant), ".maxntid");
  assert_lacks(variant_of(&kernel, variant), "bra.uni");
  assert_has(variant_of(&kernel, variant), ".reqntid 512, 2, 1");
  assert_has(variant_of(&kernel, shape(513, 1)), "refused: a block");
  assert_has(variant_of(&kernel, shape(32, PTX_MAX_ITEMS + 1)), "refused: a thread");
  variant = shape(96, 8);
  variant.max_registers = 32;
  assert_has(assemble(variant_of(&kernel, variant)), "Used 32 registers");
}
END_TEST

TEST(variants_of_nvccs_kernels_assemble_and_a_copy_loads_before_it_stores) {
  run_nvcc();
  static const char *const names[] = {"copy", "collatz", "waves", "calls"};
  for (int k = 0; k < COUNT_OF(names); k++) {
    PtxKernel kernel = read_kernel(read_file("kernels.ptx", NULL), names[k]);
    assemble(variant_of(&kernel, shape(64, 1)));
    const char *text = variant_of(&kernel, shape(128, 3));
    assemble(text);
    if (!k) assert_lacks(strstr(text, "st.global"), "ld.global");
  }
}
END_TEST
