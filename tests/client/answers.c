// Which answer a query gets, and what can be read from it.
#include <stdlib.h>

#include "client/fixture.h"

TEST(exact_then_nearest_then_default) {
  tuner_kernel *kernel = tuner_find_any(publish(saxpy_catalog()), "saxpy(n)", "A");
  ck_assert_str_eq(ask(kernel, 4096), "exact 16x128");
  ck_assert_str_eq(ask(kernel, 5000), "nearest 20x128");
  ck_assert_str_eq(ask(kernel, 512), "nearest 2x128");
  ck_assert_str_eq(ask(kernel, 511), "default 2x256");
  ck_assert_str_eq(ask(kernel, 32768), "nearest 128x128");
  ck_assert_str_eq(ask(kernel, 32769), "default 129x256");
  ck_assert_str_eq(ask(kernel, 2000000), "nearest 489x1024");
}

TEST(constraints_are_checked_at_the_size_asked) {
  ck_assert_str_eq(ask(tuner_find_any(publish(saxpy_catalog()), "saxpy", "A"), 2000001), "default 7813x256");
}

TEST(absurd_sizes_miss) {
  tuner_kernel *kernel = tuner_find_any(publish(saxpy_catalog()), "saxpy", "A");
  const int64_t sizes[] = {0, -1, INT64_MIN, INT64_MAX, INT64_C(1) << 31, INT64_C(1) << 45};
  for (int k = 0; k < COUNT_OF(sizes); k++) ck_assert_str_eq(ask(kernel, sizes[k]), "miss");
  ck_assert_str_eq(ask(kernel, INT32_MAX), "default 8388608x256");
  ck_assert_str_eq(ask_for(kernel, (int64_t[]){4096, 1}, 2), "miss");
  ck_assert_str_eq(ask_for(kernel, NULL, 1), "miss");
}

TEST(a_winner_that_failed_at_awkward_sizes_answers_only_for_its_own) {
  json_t *catalog = json_array();
  json_t *pick = catalog_add_pick(catalog_add_kernel(catalog, "A", saxpy_spec), "{'n': 4096}", "best",
                                  "{'block': 128, 'items': 2}", "k");
  json_object_del(pick, "any_size");
  tuner_kernel *kernel = tuner_find_any(publish(catalog), "saxpy", "A");
  ck_assert_str_eq(ask(kernel, 4096), "exact 16x128");
  ck_assert_str_eq(ask(kernel, 4097), "miss");
}

TEST(each_kind_of_handle_keeps_to_what_its_program_can_run) {
  tuner *table = publish(saxpy_catalog());
  ck_assert_str_eq(ask(tuner_find(table, "saxpy", "A"), 4096), "exact 8x512");
  ck_assert_str_eq(ask(tuner_find(table, "saxpy", "A"), 1 << 20), "default 4096x256");
  ck_assert_str_eq(ask(tuner_find_default(table, "saxpy", "A"), 4096), "default 16x256");
  ck_assert_str_eq(ask(tuner_find_among(table, "saxpy", "A", (uint64_t[]){0, 1}, 2), 4096), "miss");
}

TEST(a_program_with_its_own_builds_gets_no_default_that_was_compiled_for_another_size) {
  json_t *catalog = json_array();
  json_t *entry = catalog_add_kernel(
      catalog, "A",
      replaced(replaced(saxpy_spec, "saxpy<{items}>", "saxpy<{n}>"), "items == 0 || items == 2", "1 == 0"));
  catalog_add_pick(entry, "{'n': 4096}", "default", "{'block': 256, 'items': 1}", "saxpy<4096>");
  uint64_t build = pick_build(catalog_kernels(&test_arena, catalog).of->tunings.of->picks[PICK_DEFAULT]);
  tuner *table = publish(catalog);
  ck_assert_str_eq(ask(tuner_find_any(table, "saxpy", "A"), 8192), "default 32x256");
  tuner_kernel *among = tuner_find_among(table, "saxpy", "A", &build, 1);
  ck_assert_str_ne(ask(among, 4096), "miss");
  ck_assert_str_eq(ask(among, 8192), "miss");
}

// Each is the default's equal at 4096, and differs from it at 8192.
TEST_EACH(a_plain_answer_needs_nothing_that_the_default_does_not, 3) {
  static const char *const edits[][2] = {
      {"block: block,", "block: block, shared: 'n > 4096 ? 100 * block : 0',"},
      {"value: n}", "value: 'n > 4096 ? block : 0'}"},
      {"args:\n", "args:\n- {name: s, type: int32, role: scratch, count: 'n > 4096 ? block : 1'}\n"}};
  json_t *catalog = json_array();
  json_t *entry = catalog_add_kernel(catalog, "A", replaced(saxpy_spec, edits[_i][0], edits[_i][1]));
  catalog_add_pick(entry, "{'n': 4096}", "plain", "{'block': 512, 'items': 1}", "k");
  catalog_add_pick(entry, "{'n': 4096}", "default", "{'block': 256, 'items': 1}", "k");
  tuner *table = publish(catalog);
  ck_assert_str_eq(ask(tuner_find(table, "saxpy", "A"), 4000), "nearest 8x512");
  ck_assert_str_eq(ask(tuner_find(table, "saxpy", "A"), 8192), "default 32x256");
  ck_assert_str_eq(ask(tuner_find_any(table, "saxpy", "A"), 8192), "nearest 16x512");
}

TEST(the_signature_orders_the_sizes) {
  json_t *catalog = json_array();
  json_t *entry =
      catalog_add_kernel(catalog, "A", replaced(saxpy_spec, "{n: [4096]}", "{n: [4096], shape: [3]}\nexact: [shape]"));
  catalog_add_pick(entry, "{'n': 4096, 'shape': 3}", "best", "{'block': 128, 'items': 2}", "k");
  tuner *table = publish(catalog);
  tuner_kernel *kernel = tuner_find_any(table, "saxpy ( shape , n )", "A");
  ck_assert_str_eq(ask_for(kernel, (int64_t[]){3, 5000}, 2), "nearest 20x128");
  ck_assert_str_eq(ask_for(kernel, (int64_t[]){4, 4096}, 2), "miss");
  const char *wrong[] = {"saxpy", "saxpy(n)", "saxpy(n, n)", "saxpy(n, shape", "saxp(n, shape)", "saxpy2(n, shape)",
                         ""};
  for (int k = 0; k < COUNT_OF(wrong); k++) ck_assert_ptr_null(tuner_find_any(table, wrong[k], "A"));
}

TEST(parameters_buffers_and_steps_are_read_from_the_answer) {
  json_t *catalog = json_array();
  json_t *entry = catalog_add_kernel(catalog, "A", read_file(text_of("%s/configs/reduce.yaml", source_folder), NULL));
  catalog_add_pick(entry, "{'n': 65536}", "best", "{'method': 'two_stage', 'block': 128, 'loads': 2, 'waves': 1}", "k");
  tuner *table = publish(catalog);
  tuner_kernel *kernel = tuner_find_any(table, "suite/reduce", "A");
  tuner_config config = answer(kernel, 102400);
  ck_assert_int_eq(tuner_param(kernel, &config, "loads", -1), 2);
  ck_assert_int_eq(tuner_param(kernel, &config, "load", -1), -1);
  ck_assert_str_eq(tuner_param_text(kernel, &config, "method", ""), "two_stage");
  ck_assert_uint_eq(tuner_buffer_bytes(kernel, &config, "partial", 0), 400);
  tuner_step steps[2] = {0};
  ck_assert_uint_eq(tuner_steps(kernel, &config, steps, 1), 2);
  ck_assert(steps[0].step == 1 && steps[0].grid.x == 100 && steps[1].grid.x == 0);
  ck_assert_uint_eq(tuner_steps(kernel, &config, steps, 2), 2);
  ck_assert(steps[1].step == 2 && steps[1].grid.x == 1 && steps[1].block.x == 128);
  ck_assert_int_eq(tuner_param(tuner_find_any(table, "suite/reduce", "A"), &config, "loads", -1), -1);
  ck_assert_str_eq(ask(tuner_find(table, "suite/reduce", "A"), 65536), "miss");
}

TEST(every_call_takes_a_null_handle) {
  tuner_config config = {0};
  ck_assert(!tuner_find(NULL, "k", NULL) && !tuner_find_any(NULL, "k", "A") && !tuner_find_default(NULL, "k", NULL));
  ck_assert(!tuner_find_among(NULL, "k", NULL, NULL, 0) && !tuner_open_memory(NULL, 99, 0));
  ck_assert_str_eq(ask(NULL, 1), "miss");
  ck_assert(tuner_param(NULL, &config, "p", 5) == 5 && tuner_variant(NULL, &config, 6) == 6);
  ck_assert(!tuner_param_text(NULL, NULL, NULL, NULL) && tuner_buffer_bytes(NULL, &config, "x", 7) == 7);
  ck_assert(!tuner_steps(NULL, &config, NULL, 0) && !tuner_launch(NULL, &config, NULL, 0, NULL));
  tuner_close(NULL);
}

TEST(it_speaks_only_when_asked_and_then_once) {
  capture_log();
  ask(tuner_find_any(publish(saxpy_catalog()), "saxpy", "A"), 5000);
  ck_assert(!tuner_open("absent", 0));
  ck_assert_str_eq(logged(), "");
  setenv("TUNER_LOG", "1", true);
  tuner_kernel *kernel = tuner_find_any(publish(saxpy_catalog()), "saxpy", "A");
  for (int k = 0; k < 3; k++) ask(kernel, 5000);
  ck_assert_str_eq(logged(),
                   "tuner: saxpy: nearest: n=5000 takes the winner of n=4096 on A, with the grid worked out anew\n");
  setenv("TUNER_DISABLE", "1", true);
  ck_assert_ptr_null(tuner_open(NULL, 0));
}
