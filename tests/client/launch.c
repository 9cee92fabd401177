// What tuner_launch asks of the driver.
#include <stdlib.h>

#include "client/fixture.h"
#include "support/tables.h"

static uint64_t x = 0xa0;
static uint64_t y = 0xb0;
static float a = 3;
static const tuner_arg saxpy_args[] = {TUNER_ARG(a), TUNER_ARG(x), TUNER_ARG(y)};

static tuner_kernel *set_up(json_t *catalog, const char *name, const char *arg_kinds) {
  *(const char **)mock_variable("mock_arg_kinds") = arg_kinds;
  mock_enter(0, 1);
  return must(tuner_find_any(publish(catalog), name, NULL));
}

static json_t *with_default(const char *spec, const char *params) {
  json_t *catalog = json_array();
  catalog_add_pick(catalog_add_kernel(catalog, "A", spec), "{'n': 4096}", "default", params, "k");
  return catalog;
}

static int launch(const tuner_kernel *kernel, int64_t n, const tuner_arg *args, size_t count) {
  tuner_config config = answer(kernel, n);
  return tuner_launch(kernel, &config, args, count, NULL);
}

static void assert_saxpy(const tuner_kernel *kernel, int64_t n, const char *calls) {
  ck_assert_int_eq(launch(kernel, n, saxpy_args, 3), calls[0] != '\0');
  ck_assert_str_eq(mock_calls(), calls);
}

TEST(the_winners_binary_is_loaded_once_for_each_context) {
  tuner_kernel *kernel = set_up(saxpy_catalog(), "saxpy", "ppfi");
  assert_saxpy(kernel, 4096, "load saxpy<2>; saxpy<2><<<16,128,0>>>(b0 a0 3 4096); ");
  assert_saxpy(kernel, 5000, "saxpy<2><<<20,128,0>>>(b0 a0 3 5000); ");
  assert_saxpy(kernel, 7, "load saxpy<1>; saxpy<1><<<1,256,0>>>(b0 a0 3 7); ");
  mock_enter(0, 2);
  assert_saxpy(kernel, 7, "load saxpy<1>; saxpy<1><<<1,256,0>>>(b0 a0 3 7); ");
  mock_enter(0, 0);
  assert_saxpy(kernel, 7, "");
  assert_saxpy(set_up(saxpy_catalog(), "saxpy", "ppfi"), 7, "saxpy<1><<<1,256,0>>>(b0 a0 3 7); ");
}

TEST(an_answer_for_one_gpu_is_not_launched_on_another) {
  ((const char **)mock_variable("mock_devices"))[1] = "B";
  tuner_kernel *kernel = set_up(saxpy_catalog(), "saxpy", "");
  tuner_config config = answer(kernel, 4096);
  mock_enter(1, 2);
  ck_assert_int_eq(tuner_launch(kernel, &config, saxpy_args, 3, NULL), 0);
  ck_assert_int_eq(tuner_launch(kernel, &(tuner_config){0}, saxpy_args, 3, NULL), 0);
  ck_assert_str_eq(mock_calls(), "");
}

TEST(without_a_stored_binary_it_is_a_miss) {
  json_t *catalog = saxpy_catalog();
  catalog_write_table(catalog, -1, TABLE);
  json_decref(catalog);
  mock_enter(0, 1);
  tuner *table = tuner_open(NULL, 0);
  assert_saxpy(tuner_find_any(table, "saxpy", NULL), 4096, "");
  tuner_close(table);
}

TEST(a_binary_compiled_for_one_size_is_launched_at_no_other) {
  tuner_kernel *kernel =
      set_up(with_default(replaced(saxpy_spec, "<{items}>", "<{n}>"), "{'block': 256, 'items': 1}"), "saxpy", "");
  assert_saxpy(kernel, 4097, "");
  assert_saxpy(kernel, 4096, "load k; k<<<16,256,0>>>(); ");
}

TEST_EACH(arguments_that_do_not_fit_are_a_miss_with_a_reason, 5) {
  double wide = 3;
  const tuner_arg third[] = {{"n", &a, 4}, {"b", &a, 4}, {"a", &wide, 8}, {"a", NULL, 4}, TUNER_ARG(x)};
  const char *reasons[] = {"a: it is missing", "b: the spec has no", "a: its size", "a: its size",
                           "x: it is given twice"};
  setenv("TUNER_LOG", "1", true);
  capture_log();
  ck_assert_int_eq(
      launch(set_up(saxpy_catalog(), "saxpy", ""), 4096, (tuner_arg[]){TUNER_ARG(x), TUNER_ARG(y), third[_i]}, 3), 0);
  ck_assert_str_eq(mock_calls(), "");
  assert_has(logged(), reasons[_i]);
}

TEST(a_refusal_by_the_driver_is_reported) {
  *(int *)mock_variable("mock_launch_result") = 701;
  ck_assert_int_eq(launch(set_up(saxpy_catalog(), "saxpy", ""), 4096, saxpy_args, 3), -701);
}

TEST(a_struct_is_given_whole_or_by_fields_and_tuned_scalars_are_the_specs) {
  const char *spec = replaced(saxpy_spec, "args:\n",
                              "args:\n- {name: s, fields: [{name: p, type: int32, count: 1, init: 0}, {name: v, type: "
                              "int32, value: 1}]}\n- {name: tile, type: int32, value: block * 2}\n");
  tuner_kernel *kernel = set_up(with_default(spec, "{'block': 256, 'items': 1}"), "saxpy", "sippfi");
  struct {
    uint64_t p;
    int v;
  } s = {0xd0, 42};
  int tile = 1;
  int n = 99;
  ck_assert_int_eq(launch(kernel, 100, (tuner_arg[]){TUNER_ARG(a), TUNER_ARG(x), TUNER_ARG(y), TUNER_ARG(s)}, 4), 1);
  ck_assert_str_eq(mock_calls(), "load k; k<<<1,256,0>>>(d0:42 512 b0 a0 3 100); ");
  const tuner_arg fields[] = {TUNER_ARG(a),   TUNER_ARG(x),    TUNER_ARG(y), TUNER_ARG(s.p),
                              TUNER_ARG(s.v), TUNER_ARG(tile), TUNER_ARG(n)};
  ck_assert_int_eq(launch(kernel, 100, fields, 7), 1);
  ck_assert_str_eq(mock_calls(), "k<<<1,256,0>>>(d0:42 512 b0 a0 3 99); ");
}

TEST(steps_fills_swaps_symbols_and_large_shared_memory) {
  const char *spec = read_file(text_of("%s/tests/client/data/features.yaml", source_folder), NULL);
  tuner_kernel *kernel = set_up(with_default(replaced(spec, "init: iota", "init: iota, role: inout"), "{'block': 256}"),
                                "features", "ppii");
  uint64_t now = 0xa0;
  uint64_t next = 0xb0;
  uint64_t sums = 0xd0;
  uint64_t taps = 0xe0;
  int offset = 7;
  const tuner_arg args[] = {TUNER_ARG(now), TUNER_ARG(next), TUNER_ARG(sums), TUNER_ARG(taps), TUNER_ARG(offset)};
  ck_assert_int_eq(launch(kernel, 1000, args, 5), 1);
  ck_assert_str_eq(mock_calls(),
                   "load k; upload c000=7*4; copy c100=e0*16; set32 d0=2*6; column d4/8=1*3; "
                   "k<<<4,256,65536>>>(b0 a0 1000 0); k<<<4,256,65536>>>(a0 b0 1000 1); "
                   "k<<<4,256,65536>>>(b0 a0 1000 2); cooperative k<<<4,256,0>>>(d0 b0 1000 1); copy e0=c100*16; ");
  ck_assert(now == 0xb0 && next == 0xa0 && sums == 0xd0);

  *(int *)mock_variable("mock_capturing") = 1;
  tuner_config config = answer(kernel, 1000);
  ck_assert_int_eq(tuner_launch(kernel, &config, args, 5, &config), 1);
  const char *calls = mock_calls();
  assert_has(calls, "set32 c000=7*1 streamed; copy c100=e0*16 streamed; set32 d0=2*6 streamed; ");
  assert_has(calls, "streamed cooperative k<<<");
  ck_assert(now == 0xa0 && next == 0xb0);
}

TEST_EACH(a_fill_has_its_buffers_type, 3) {
  static const char *const cases[][2] = {
      {"int8", "set8 b0=fe*10; "}, {"half", "set16 b0=c000*10; "}, {"float", "set32 b0=c0000000*10; "}};
  const char *spec = replaced(saxpy_spec, "{block: block, grid: 'ceil_div(n, block * items)'}",
                              "[{fill: y, value: -2}, {block: block, grid: 1}]");
  spec = replaced(spec, "y, type: float", text_of("y, type: %s", cases[_i][0]));
  ck_assert_int_eq(launch(set_up(with_default(spec, "{'block': 256, 'items': 1}"), "saxpy", ""), 10, saxpy_args, 3), 1);
  assert_has(mock_calls(), cases[_i][1]);
}

// Mostly for the sanitizers: the damage gets past the checksum, as a crafted table's would.
TEST(a_malformed_table_launches_or_misses) {
  const char *spec = read_file(text_of("%s/tests/client/data/features.yaml", source_folder), NULL);
  set_up(with_default(spec, "{'block': 256}"), "features", "");
  size_t size = 0;
  const char *good = read_file(TABLE, &size);
  char *bytes = KEEP(&test_arena, char, size);
  uint64_t pointers[4] = {0};
  const tuner_arg args[] = {{"now", pointers, 8},
                            {"next", pointers + 1, 8},
                            {"sums", pointers + 2, 8},
                            {"taps", pointers + 3, 8},
                            {"offset", &a, 4}};
  int launches = 0;
  for (size_t k = 0; k < 4 * size; k++) {
    memcpy(bytes, good, size);
    bytes[k / 4] = (char)(bytes[k / 4] ^ 1 << k % 4 * 2);
    table_reseal(bytes, size);
    tuner *table = tuner_open_memory(bytes, size, 0);
    tuner_kernel *kernel = tuner_find_any(table, "features", NULL);
    tuner_config config = {0};
    tuner_query(kernel, &(int64_t){4096}, 1, &config);
    bool launched = tuner_launch(kernel, &config, args, 5, NULL) != 0;
    if (launched != (strstr(mock_calls(), "<<<") != NULL)) ck_abort_msg("a miss queued a kernel, at byte %zu", k / 4);
    launches += launched;
    tuner_close(table);
  }
  ck_assert(launches > 0 && (size_t)launches < 4 * size);
}
