// `tuner init FILE.json` converts T1 files as Kernel Tuner and KTT each write them.
#include "support/test.h"

// With ' for ", to be readable.
static void write_json(const char *path, const char *text) {
  char *json = text_of("%s", text);
  for (char *at = json; *at; at++) *at = (char)(*at == '\'' ? '"' : *at == '`' ? '\'' : *at);
  write_text(path, json);
}

static const char kernel_tuner_file[] =
    "{'ConfigurationSpace': {'TuningParameters': ["
    "  {'Name': 'block_size_x', 'Type': 'int', 'Values': '[2**i for i in range(5, 8)]', 'Default': 64},"
    "  {'Name': 'taps', 'Type': 'int', 'Values': '[3, 5]', 'Default': [3]},"
    "  {'Name': 'gain', 'Type': 'float', 'Values': '[0.5, 1.25]', 'Default': 0.5},"
    "  {'Name': 'real', 'Type': 'string', 'Values': '[`float`, `double`]', 'Default': 'double'},"
    "  {'Name': 'unused', 'Type': 'int', 'Values': '[1, 2]', 'Default': 2}],"
    " 'Conditions': [{'Expression': 'real == `double` or gain * block_size_x < 20 * unused'},"
    "                {'Expression': 'is_prime(taps)\\nargs: []'}]},"
    " 'Search': {'Name': 'Random'}, 'Budget': [{'Type': 'TuningDuration', 'BudgetValue': 60}],"
    " 'KernelSpecification': {'Language': 'CUDA', 'KernelName': 'blur<real>', 'KernelFile': 'blur.cu',"
    "  'CompilerOptions': ['-std=c++11', '-use_fast_math'], 'LocalSize': {'X': 'block_size_x'},"
    "  'GlobalSize': {'X': '1'}, 'ProblemSize': [1000], 'GridDivX': ['block_size_x', '2'], 'Arguments': ["
    "  {'Name': 'out: y', 'Type': 'float', 'MemoryType': 'Vector', 'Size': 'ProblemSize[0]', 'Output': 1},"
    "  {'Name': 'x', 'Type': 'float', 'MemoryType': 'Vector', 'Size': 'ProblemSize[0] + max(taps)',"
    "   'AccessType': 'ReadOnly', 'FillType': 'Random', 'FillValue': 1e-5},"
    "  {'Name': 'weights', 'Type': 'float', 'MemoryType': 'Vector', 'MemType': 'Constant', 'Size': 'taps',"
    "   'AccessType': 'ReadOnly', 'FillType': 'Generator', 'DataSource': 'i * i'}]}}";

static void write_blur(const char *json) {
  write_json("t1/blur.json", json);
  write_text("t1/blur.cu",
             "__constant__ float weights[5];\ntemplate <class T> __global__ void blur(float *y, const float *x) {\n"
             "  static_assert(kernel_tuner && block_size_y == 1 && gain == 0.5, \"\");\n"
             "  y[0] = (T)x[taps] * weights[0] * M_PI;\n}\n");
}

TEST(init_converts_kernel_tuners_file_and_says_what_is_lost) {
  static const char *const lines[] = {"kernel: blur<{real}>",
                                      "block_size_x: [32, 64, 128]",
                                      "gain_e2: [50, 125]",
                                      "default: {block_size_x: 64, taps: 3, gain_e2: 50, real: double}",
                                      "grid: ceil_div(problem_x, block_size_x * 2)",
                                      "{name: out__y, type: float, count: problem_x, init: 0, role: inout}",
                                      "{name: x, type: float, count: problem_x + 5, init: {random: [0, 1e-05]}}",
                                      "symbols:\n  - {name: weights, type: float, count: 5, init: random}",
                                      "budget: 60s",
                                      "- \"-use_fast_math\""};
  static const char *const lost[] = {"the compiler option -std=c++11",
                                     "the values of unused but 2",
                                     "the condition 'is_prime(taps) args: []'",
                                     "the content of weights",
                                     "GlobalSize",
                                     "Search"};
  if (!HAVE_CUDA) skip("built without CUDA");
  write_blur(kernel_tuner_file);
  const char *notes = run_ok("tuner init t1/blur.json").err;
  const char *spec = read_file("blur.yaml", NULL);
  for (int k = 0; k < COUNT_OF(lines); k++) assert_has(spec, lines[k]);
  for (int k = 0; k < COUNT_OF(lost); k++) {
    assert_has(notes, text_of("not carried over: %s", lost[k]));
    assert_has(spec, text_of("# Not carried over: %s", lost[k]));
  }
  // With doubles all 12; with floats those whose gain is 0.5 and whose block is 32 or 64.
  assert_has(run_ok("tuner check blur.yaml").out, "has 16 configurations");
}

TEST(init_converts_ktts_file_to_a_spec_that_sweeps) {
  static const float twice[] = {0, 2, 4, 6, 8, 10, 12, 14};
  write_bytes("twice.bin", twice, sizeof twice);
  write_text("k.cl",
             "kernel void k(global const float *x, global float *y, int a, local float *spare) {\n"
             "  y[get_global_id(0)] = (a + BUG) * x[get_global_id(0)];\n}\n");
  write_json("k.json",
             "\xEF\xBB\xBF{'ConfigurationSpace': {'TuningParameters': ["
             "  {'Name': 'BUG', 'Type': 'bool', 'Values': '[True, False]'}, {'Name': 'GROUP', 'Values': [4]}]},"
             " 'KernelSpecification': {'Language': 'OpenCL', 'KernelName': 'k', 'KernelFile': 'k.cl',"
             "  'GlobalSize': {'X': '17 // 2'}, 'LocalSize': {'X': 'GROUP'}, 'Arguments': ["
             "  {'Type': 'float', 'MemoryType': 'Vector', 'Size': 8, 'FillType': 'Generator', 'DataSource': 'i'},"
             "  {'Name': 'y', 'Type': 'float', 'MemoryType': 'Vector', 'Size': 8, 'AccessType': 'WriteOnly'},"
             "  {'Type': 'int32', 'MemoryType': 'Scalar', 'FillValue': 2.0},"
             "  {'Type': 'float', 'MemoryType': 'Local', 'Size': 'GROUP'}],"
             "  'ReferenceArguments': [{'TargetName': 'y', 'FillType': 'BinaryRaw', 'DataSource': 'twice.bin'}]}}");
  assert_lacks(run_ok("tuner init k.json").err, "not carried over");
  assert_has(read_file("k.yaml", NULL), "grid: ceil_div(8, GROUP)");
  run_ok(SWEEP "k.yaml");
  ck_assert_str_eq(statuses_by("BUG"), "ok wrong");
}

TEST(init_drops_defaults_that_break_a_condition) {
  write_blur(replaced(kernel_tuner_file, "real == `double` or", "real == `double` and taps > 3 and"));
  assert_has(run_ok("tuner init t1/blur.json").err, "not carried over: the defaults");
  assert_lacks(read_file("blur.yaml", NULL), "default: {");
}

static const char *const flaws[][3] = {
    {"{'ConfigurationSpace'", "{ConfigurationSpace", "blur.json:1:"},
    {"'KernelSpecification'", "'Kernel'", "no T1 file"},
    {"'CUDA'", "'Vulkan'", "only CUDA and OpenCL"},
    {"'CUDA'", "'OpenCL'", "by its suffix"},
    {"'blur.cu'", "'gone.cu'", "gone.cu, is not beside it"},
    {"'TuningParameters'", "'Parameters'", "TuningParameters is missing"},
    {"'Name': 'taps'", "'Name': 'a: b'", "must be an identifier, not 'a: b'"},
    {"'Name': 'taps'", "'Name': 'gain'", "two tuning parameters are named gain"},
    {"'[3, 5]'", "'[3, `x`]'", "mix text and numbers"},
    {"'[3, 5]'", "'exec(`1`)'", "the Values of taps, 'exec('1')': a spec has nothing like exec()"},
    {"{'X': 'block_size_x'}", "{'X': 'block_size'}", "LocalSize.X, 'block_size': 'block_size' is no parameter"},
    {"'Type': 'float', 'MemoryType'", "'Type': 'quad', 'MemoryType'", "unknown Type 'quad'"},
    {"'Size': 'ProblemSize[0]'", "'Size': 'ProblemSize[1]'", "the Size of out__y"},
    {"'MemoryType': 'Vector'", "'MemoryType': 'Scalar'", "needs a number as its FillValue"},
};

TEST_EACH(init_names_what_is_wrong_with_a_t1_file, COUNT_OF(flaws)) {
  write_blur(replaced(kernel_tuner_file, flaws[_i][0], flaws[_i][1]));
  assert_has(run_expecting(2, "tuner init t1/blur.json").err, flaws[_i][2]);
  ck_assert(!exists("blur.yaml"));
}
