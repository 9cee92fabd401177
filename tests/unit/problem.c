// A problem as the worker gets it, run on a back end that only takes notes.
#include "executor/pool.h"
#include "executor/spec_problem.h"
#include "measure/trial.h"
#include "support/specs.h"
#include "support/test.h"

static struct {
  uint64_t next_address, passed[MAX_ARGS];
  char uploaded[8];
} notes;

static bool note_allocation(Device *device, size_t bytes, Memory *memory, Error *error) {
  (void)device, (void)error;
  notes.next_address += bytes + 2L * GUARD_BYTES;
  *memory = (Memory){notes.next_address, notes.next_address + GUARD_BYTES};
  return true;
}

static bool note_upload(Device *device, const Memory *to, const void *from, size_t bytes, Error *error) {
  (void)device, (void)to, (void)error;
  memcpy(notes.uploaded, from, MIN(bytes, sizeof notes.uploaded - 1));
  return true;
}

static bool skip_copy(Device *device, const Memory *to, const Memory *from, size_t bytes, Error *error) {
  (void)device, (void)to, (void)from, (void)bytes, (void)error;
  return true;
}

static Occupancy one_block(Device *device, const Function *function, int64_t threads, int64_t shared_bytes) {
  (void)device, (void)function, (void)threads, (void)shared_bytes;
  return (Occupancy){.resident_blocks = 1};
}

static bool note_launch(Device *device, const Function *function, const Geometry *geometry, const Step *step,
                        Packed *args, Error *error) {
  (void)device, (void)function, (void)geometry, (void)error;
  for (int k = 0; step && k < args->count; k++) memcpy(&notes.passed[k], args->value[k], args->bytes[k]);
  return true;
}

static Problem *problem_of(const char *args) {
  Problem *problem = KEEP(&test_arena, Problem, 1);
  Error error;
  const Spec *spec = parsed(text_of(
      "source: k.cu\nlaunch: {grid: 1, block: 1}\nargs:\n  - {name: out, type: float, count: 64, role: out}\n%s",
      args));
  ck_assert_msg(problem_from_spec(spec, spec->points, &test_arena, problem, &error), "%s", error.text);
  return problem;
}

// With a copy of the problem, and the spec gone.
static Workspace *workspace_of(Problem *problem, BackendKind kind) {
  static const Backend backend = {.allocate = note_allocation,
                                  .upload = note_upload,
                                  .copy = skip_copy,
                                  .occupancy = one_block,
                                  .launch = note_launch};
  Workspace *workspace = KEEP(&test_arena, Workspace, 1);
  wire_keep(problem, problem_follow, &test_arena);
  parsed(SPEC_BODY);
  workspace->problem = problem;
  workspace->harness = KEEP(&test_arena, Harness, 1);
  *workspace->harness = (Harness){.backend = &backend, .info = {.backend = kind, .facts = nominal_facts(90)}};
  return workspace;
}

TEST_EACH(a_view_is_passed_from_its_offset_where_buffers_have_addresses, 2) {
  static Trial trial;
  static const Module module = {.functions = {{.limits = {.max_threads = 1}}}};
  static const CandidateCode code = {.unit_count = 1};
  const Candidate candidate = {&code, {&module}};
  Problem *problem = problem_of("  - {name: tail, type: float, count: 32, role: scratch}\n");
  problem->allocation_count = 1;
  problem->views[1] = (View){.allocation = 0, .offset_bytes = 128};
  Workspace *workspace = workspace_of(problem, _i ? BACKEND_OPENCL : BACKEND_CUDA);
  Outcome outcome;
  Error error;
  ck_assert(workspace_fill(workspace, &error));
  ck_assert(trial_open(&trial, workspace, &candidate, &problem->recipe.launch, 0, &outcome, &error));
  ck_assert_str_eq(outcome.message, _i ? "this back end cannot pass a part of a buffer" : "");
  if (_i) return;
  ck_assert(trial_run(&trial, RUN_REHEARSAL, &error));
  ck_assert_uint_eq(notes.passed[0], workspace->buffers[0].live.memory.view);
  ck_assert_uint_eq(notes.passed[1], notes.passed[0] + 128);
}

static const struct {
  const char *content, *uploaded, *message;
} later_files[] = {{"abcd", "abcd", ""}, {"abce", "", "a data file changed during the sweep"}, {"abc", "", ":5:51: "}};

TEST_EACH(a_data_file_is_used_only_as_the_problem_saw_it, COUNT_OF(later_files)) {
  write_text("in.bin", "abcd");
  Workspace *workspace =
      workspace_of(problem_of("  - {name: in, type: int8, count: 4, init: {file: in.bin}}\n"), BACKEND_CUDA);
  Error error = {0};
  write_text("in.bin", later_files[_i].content);
  ck_assert_int_eq(workspace_fill(workspace, &error), !later_files[_i].message[0]);
  assert_has(error.text, later_files[_i].message);
  ck_assert_str_eq(notes.uploaded, later_files[_i].uploaded);
}

static Binary *want_image(Pool *pool, const char *image) {
  Unit unit = {.image = image,
               .image_bytes = 4,
               .kernels = {(const char *[]){"_Z1kPf"}, 1},
               .symbols = {(const char *[]){"table"}, 1}};
  unit_seal(&unit);
  return pool_want(pool, &unit);
}

TEST(a_ready_image_needs_no_compiler_and_is_known_by_its_bytes) {
  Pool pool;
  Error error;
  pool_open(&pool, 1, 0);
  const Binary *binary = want_image(&pool, "a\0bc");
  ck_assert_int_eq(binary->state, BINARY_READY);
  ck_assert_int_eq(pool.queued, 0);
  ck_assert_uint_eq(binary->compiled.image_bytes, 4);
  ck_assert_mem_eq(binary->compiled.image, "a\0bc", 4);
  ck_assert_str_eq(binary->compiled.kernels[0].function, "_Z1kPf");
  ck_assert_str_eq(compiled_symbol(&binary->compiled, "table"), "table");
  const Recipe *recipe = &parsed(SPEC_BODY)->recipe;
  ck_assert(signature_check(recipe, 0, recipe->launch.steps, "k", binary->compiled.kernels, &(int){0}, &error));
  ck_assert_ptr_eq(want_image(&pool, "a\0bc"), binary);
  ck_assert_ptr_ne(want_image(&pool, "a\0bd"), binary);
  pool_close(&pool);
}
