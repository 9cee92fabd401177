// Views, textures, tensor maps, clusters and limits, as programs get them.
#include "client/fixture.h"

static uint64_t x = 0xa00;
static uint64_t y = 0xb00;

// The winner has block=128, and the default block=256.
static tuner *table_of(const char *launch, const char *more_args, const char *arg_kinds) {
  const char *spec = text_of(
      "name: k\nsource: k.cu\nsizes: {n: 4096}\nparams: {block: [128, 256]}\ndefault: {block: 256}\n"
      "launch: {block: block, %s}\nargs:\n- {name: y, type: float, count: n, role: out}\n"
      "- {name: x, type: float, count: 64 * n, init: 1, role: inout}\n%s",
      launch, more_args);
  json_t *catalog = json_array();
  json_t *kernel = catalog_add_kernel(catalog, "A", spec);
  catalog_add_pick(kernel, "{'n': 4096}", "best", "{'block': 128}", "k");
  catalog_add_pick(kernel, "{'n': 4096}", "plain", "{'block': 128}", "k");
  catalog_add_pick(kernel, "{'n': 4096}", "default", "{'block': 256}", "k");
  *(const char **)mock_variable("mock_arg_kinds") = arg_kinds;
  mock_enter(0, 1);
  return publish(catalog);
}

// What the driver is asked but for loading, or "miss". `third` may have no name.
static const char *launched(tuner *table, int64_t n, tuner_arg third) {
  const tuner_kernel *kernel = tuner_find_any(table, "k", NULL);
  tuner_config config = answer(kernel, n);
  int result =
      tuner_launch(kernel, &config, (tuner_arg[]){TUNER_ARG(y), TUNER_ARG(x), third}, third.name ? 3 : 2, NULL);
  const char *calls = mock_calls();
  ck_assert_int_eq(result, strstr(calls, "<<<") != NULL);
  return !result ? "miss" : strstr(calls, "load k; ") ? replaced(calls, "load k; ", "") : calls;
}

static bool table_has(const char *bytes, size_t count) {
  size_t size = 0;
  const char *table = read_file(TABLE, &size);
  return memmem(table, size, bytes, count);
}

TEST(a_view_is_made_from_its_buffer_unless_the_program_has_its_own) {
  uint64_t tail = 0xc00;
  tuner *table = table_of("grid: 1, args: [tail]", "- {name: tail, view: x, offset: 64 * n * (n - 4095) / 4096}", "p");
  ck_assert_str_eq(launched(table, 4096, (tuner_arg){0}), "k<<<1,128,0>>>(b00); ");
  ck_assert_str_eq(launched(table, 4096, (tuner_arg)TUNER_ARG(tail)), "k<<<1,128,0>>>(c00); ");
  ck_assert_str_eq(ask(tuner_find(table, "k", NULL), 4094), "miss");
  ck_assert_str_eq(ask(tuner_find(table, "k", NULL), 8191), "nearest 1x128");
  ck_assert_str_eq(ask(tuner_find(table, "k", NULL), 8192), "miss");
  table = table_of("grid: 1, repeat: 2, swap: [x, y], args: [tail]", "- {name: tail, view: x, offset: 1}", "p");
  ck_assert_str_eq(launched(table, 4096, (tuner_arg)TUNER_ARG(tail)), "k<<<1,128,0>>>(a04); k<<<1,128,0>>>(b04); ");
}

TEST(a_tensor_map_follows_the_answer) {
  tuner *table = table_of(
      "grid: 1, args: [map]",
      "- {name: map, tensor_map: x, offset: 4, shape: [n, 63], box: [block / 8, 2], swizzle: 128, l2_promotion: 64}",
      "m");
  char map[128] = "stale";
  ck_assert_str_eq(launched(table, 5000, (tuner_arg)TUNER_ARG(map)),
                   "k<<<1,128,0>>>({a10 type 7 5000x63/20000 box 16x2 swizzle 3 l2 1}); ");
  ck_assert_str_eq(ask(tuner_find_any(table, "k", NULL), 5001), "miss");
  ck_assert_str_eq(ask(tuner_find(table, "k", NULL), 4096), "default 1x256");
  x = 0xa04;
  ck_assert_str_eq(launched(table, 4096, (tuner_arg){0}), "miss");
}

TEST(a_texture_is_the_programs_and_its_buffer_is_not_needed) {
  tuner *table = table_of("grid: 1, args: [image]", "- {name: image, texture: x}", "p");
  uint64_t image = 7;
  ck_assert_str_eq(launched(table, 4096, (tuner_arg){0}), "miss");
  const tuner_kernel *kernel = tuner_find_any(table, "k", NULL);
  tuner_config config = answer(kernel, 4096);
  ck_assert_int_eq(tuner_launch(kernel, &config, (tuner_arg[]){TUNER_ARG(y), TUNER_ARG(image)}, 2, NULL), 1);
  assert_has(mock_calls(), "k<<<1,128,0>>>(7)");
  ck_assert_int_eq(tuner_launch(kernel, &config, (tuner_arg[]){TUNER_ARG(x), TUNER_ARG(image)}, 2, NULL), 0);
}

TEST(a_cluster_follows_the_answer_and_divides_the_grid) {
  tuner *table = table_of("grid: [n / 128, 2], cluster: [1024 / block, 2]", "", "");
  ck_assert(table_has("needs\0\1\4", 8));
  ck_assert_str_eq(launched(table, 4096, (tuner_arg){0}), "cluster 8x2x1 k<<<64,128,0>>>(); ");
  ck_assert_str_eq(launched(table, 4608, (tuner_arg){0}), "cluster 4x2x1 k<<<72,256,0>>>(); ");
  const tuner_kernel *plain = tuner_find(table, "k", NULL);
  tuner_config config = answer(plain, 4096);
  tuner_step step;
  ck_assert_uint_eq(tuner_steps(plain, &config, &step, 1), 1);
  ck_assert(step.cluster.x == 4 && step.cluster.y == 2 && step.cluster.z == 1);
  ck_assert_str_eq(ask(plain, 4224), "miss");
  table = table_of("grid: resident_blocks, cluster: 7, cooperative: true", "", "");
  ck_assert_str_eq(launched(table, 4096, (tuner_arg){0}), "cluster 7x1x1 cooperative k<<<1050,128,0>>>(); ");
}

TEST_EACH(a_context_below_the_limits_is_a_miss, 2) {
  tuner *table = table_of("grid: 1", _i ? "limits: {heap: 9 << 20}" : "limits: {stack: 2048}", "");
  ck_assert(table_has("needs\0\1\4", 8));
  ck_assert_str_eq(launched(table, 4096, (tuner_arg){0}), "miss");
  ((size_t *)mock_variable("mock_limits"))[2 * _i] = _i ? 9 << 20 : 2048;
  ck_assert_str_eq(launched(table, 4096, (tuner_arg){0}), "k<<<1,128,0>>>(); ");
}
