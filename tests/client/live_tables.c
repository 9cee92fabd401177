// How a live client follows the table, and what becomes of the answers that it gave before.
#include <fcntl.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/live.h"
#include "client/live_fixture.h"

static const char *ask_afresh(const tuner_kernel *kernel) {
  hurry(kernel);
  return ask(kernel, 4096);
}

static int launch(const tuner_kernel *kernel, const tuner_config *config) {
  uint64_t x = 1;
  uint64_t y = 2;
  float a = 3;
  return tuner_launch(kernel, config, (tuner_arg[]){TUNER_ARG(x), TUNER_ARG(y), TUNER_ARG(a)}, 3, NULL);
}

static size_t allocated_bytes(void) {
#if __GLIBC_PREREQ(2, 33)
  return mallinfo2().uordblks;
#else
  return (size_t)mallinfo().uordblks;
#endif
}

TEST(a_live_handle_starts_before_the_table_and_follows_it) {
  tuner_kernel *kernel = tuner_find_any(open_live(), "saxpy(n)", "A");
  ck_assert_ptr_nonnull(kernel);
  ck_assert_str_eq(ask(kernel, 4096), "miss");
  write_winner(TABLE, 128, "one", 100);
  tuner *frozen = tuner_open(NULL, 0);
  wait_until(strcmp(ask(kernel, 4096), "exact 16x128") == 0);
  write_winner(TABLE, 64, "two", 100);
  wait_until(strcmp(ask(kernel, 4096), "exact 32x64") == 0);
  ck_assert_str_eq(ask(kernel, 5000), "nearest 40x64");
  ck_assert_str_eq(ask(tuner_find_any(frozen, "saxpy", "A"), 4096), "exact 16x128");
  tuner_close(frozen);
}

TEST(the_first_query_after_a_pause_has_the_new_table) {
  write_winner(TABLE, 128, "one", 100);
  tuner_kernel *kernel = tuner_find_any(open_live(), "saxpy", "A");
  ck_assert_str_eq(ask(kernel, 4096), "exact 16x128");
  write_winner(TABLE, 64, "two", 100);
  ck_assert_int_eq(chdir("/"), 0);
  wait_until(live_now_ns() >= kernel->live->due_ns);
  ck_assert_str_eq(ask(kernel, 4096), "exact 32x64");
}

TEST(live_and_frozen_handles_give_the_same_answers) {
  json_t *catalog = saxpy_catalog();
  const char *spec = replaced(replaced(saxpy_spec, "name: saxpy", "name: two"), "{n: [4096]}", "{m: [1], n: [4096]}");
  json_t *two = catalog_add_kernel(catalog, "A", spec);
  for (int k = 1; k <= 40; k++)
    catalog_add_pick(two, text_of("{'m': %d, 'n': %d}", k, 1024 * k), "best",
                     text_of("{'block': %d, 'items': 1}", 64 << k % 4), "k");
  tuner *tables[] = {publish(catalog), open_live()};
  tuner_kernel *kernels[2][4];
  for (int t = 0; t < 2; t++) {
    kernels[t][0] = tuner_find_any(tables[t], "two(n, m)", "A");
    kernels[t][1] = tuner_find_any(tables[t], "saxpy", "B");
    kernels[t][2] = tuner_find(tables[t], "saxpy", "A");
    kernels[t][3] = tuner_find_default(tables[t], "saxpy", "A");
  }
  for (int k = 0; k < 4 * 90; k++) {
    const int64_t sizes[] = {INT64_C(512) * (k / 4), k / 8};
    tuner_config configs[2] = {0};
    const char *answers[2];
    for (int t = 0; t < 2; t++) {
      const tuner_kernel *kernel = kernels[t][k % 4];
      tuner_match match = tuner_query(kernel, sizes, k % 4 ? 1 : 2, &configs[t]);
      answers[t] = text_of("%d %ux%u %ld %zu %zu", match, configs[t].grid.x, configs[t].block.x,
                           tuner_param(kernel, &configs[t], "block", -1), tuner_steps(kernel, &configs[t], NULL, 0),
                           tuner_buffer_bytes(kernel, &configs[t], "y", 0));
    }
    ck_assert_str_eq(answers[1], answers[0]);
  }
  ck_assert_str_eq(ask_for(kernels[1][0], (int64_t[]){2048, 2}, 2), "exact 8x256");
  ck_assert_str_eq(ask_for(kernels[1][0], (int64_t[]){2048}, 1), "miss");
}

TEST(a_live_handle_follows_the_current_device) {
  ((const char **)mock_variable("mock_devices"))[1] = "B";
  publish(saxpy_catalog());
  tuner_kernel *kernel = tuner_find_any(open_live(), "saxpy", NULL);
  ck_assert_str_eq(ask(kernel, 4096), "miss");
  for (int k = 0; k < 4; k++) {
    mock_enter(k % 2, 1);
    ck_assert_str_eq(ask_afresh(kernel), k % 2 ? "exact 64x64" : "exact 16x128");
  }
}

TEST_EACH(a_damaged_or_removed_table_leaves_the_old_one_in_use, 4) {
  static const char *const damage[] = {"rm new " TABLE, "head -c 300 new >" TABLE, "sed s/recipe/Recipe/ new >" TABLE,
                                       "head -c -1 new >" TABLE " && printf x >>" TABLE};
  write_winner(TABLE, 128, "one", 100);
  tuner *table = open_live();
  tuner_kernel *kernel = tuner_find_any(table, "saxpy", "A");
  write_winner("new", 64, "two", 100);
  run_ok("%s", damage[_i]);
  ck_assert_str_eq(ask_afresh(kernel), "exact 16x128");
  write_winner(TABLE, 256, "three", 100);
  ck_assert_str_eq(ask_afresh(kernel), "exact 8x256");
}

TEST(the_users_table_takes_over_from_the_systems) {
  write_winner("system", 128, "one", 100);
  tuner *table = open_live();
  table->live->watch.places.fallback = "system";
  tuner_kernel *kernel = tuner_find_any(table, "saxpy", "A");
  ck_assert_str_eq(ask(kernel, 4096), "exact 16x128");
  write_winner(TABLE, 64, "two", 100);
  ck_assert_str_eq(ask_afresh(kernel), "exact 32x64");
}

// Its binary was never loaded, and in a large table never read, before the table went.
TEST_EACH(an_old_answer_keeps_its_own_variant_and_binary, 2) {
  mock_enter(0, 1);
  write_winner(TABLE, 128, "one", _i ? TABLE_EAGER_BINARY_BYTES : 100);
  tuner *table = open_live();
  tuner_kernel *kernel = tuner_find_any(table, "saxpy", NULL);
  tuner_config old = answer(kernel, 4096);
  for (int block = 1; block < SNAPSHOT_MAX_EDITIONS; block++) {
    write_winner(TABLE, block, "two", 100);
    assert_has(ask_afresh(kernel), text_of("x%d", block));
  }
  ck_assert_int_eq(tuner_param(kernel, &old, "block", -1), 128);
  ck_assert_int_eq(launch(kernel, &old), 1);
  ck_assert_str_eq(mock_calls(), "load one; one<<<16,128,0>>>(); ");
  ck_assert_int_eq(tuner_param(tuner_find_any(table, "saxpy", NULL), &old, "block", -1), -1);
}

TEST(answers_in_use_last_and_memory_is_bounded_however_many_tables_come) {
  write_winner(TABLE, 1024, "held", 100);
  tuner_kernel *kernel = tuner_find_any(open_live(), "saxpy", "A");
  tuner_config held = answer(kernel, 4096);
  tuner_config forgotten = {0};
  size_t settled_bytes = 0;
  enum { BINARY_BYTES = 20000 };
  for (int block = 1; block <= 400; block++) {
    write_winner(TABLE, block, text_of("k%d", block), BINARY_BYTES);
    assert_has(ask_afresh(kernel), text_of("x%d", block));
    if (block == 1) forgotten = answer(kernel, 4096);
    if (block == 100) settled_bytes = allocated_bytes();
    if (block % 10 == 0) ck_assert_int_eq(tuner_param(kernel, &held, "block", -1), 1024);
  }
  ck_assert_uint_le(allocated_bytes(), settled_bytes + (size_t)10 * BINARY_BYTES);
  ck_assert_int_eq(tuner_param(kernel, &forgotten, "block", -1), -1);
}

TEST(a_binary_is_loaded_once_however_many_tables_have_it) {
  mock_enter(0, 1);
  tuner_kernel *kernel = tuner_find_any(open_live(), "saxpy", NULL);
  for (int block = 1; block < 5; block++) {
    write_winner(TABLE, block, "one", 100);
    hurry(kernel);
    tuner_config config = answer(kernel, 4096);
    ck_assert_int_eq(launch(kernel, &config), 1);
    ck_assert_int_eq(strstr(mock_calls(), "load") != NULL, block == 1);
  }
}

TEST(a_parameters_text_outlives_its_table) {
  json_t *catalog = json_array();
  const char *spec = replaced(saxpy_spec, "params: {", "params: {way: [near, far], ");
  json_t *entry = catalog_add_kernel(catalog, "A", replaced(spec, "default: {", "default: {way: near, "));
  catalog_add_pick(entry, "{'n': 4096}", "best", "{'way': 'far', 'block': 128, 'items': 1}", "k");
  publish(catalog);
  tuner_kernel *kernel = tuner_find_any(open_live(), "saxpy", "A");
  tuner_config config = answer(kernel, 4096);
  const char *text = tuner_param_text(kernel, &config, "way", "none");
  ck_assert_ptr_eq(tuner_param_text(kernel, &config, "way", "none"), text);
  for (int block = 1; block <= 2 * SNAPSHOT_MAX_EDITIONS; block++) {
    write_winner(TABLE, block, "k", 100);
    ask_afresh(kernel);
  }
  ck_assert_str_eq(tuner_param_text(kernel, &config, "way", "none"), "none");
  ck_assert_str_eq(text, "far");
}

TEST(a_large_table_is_read_again_when_its_descriptor_is_closed) {
  mock_enter(0, 1);
  write_winner(TABLE, 128, "one", TABLE_EAGER_BINARY_BYTES);
  tuner *table = open_live();
  ck_assert_int_eq(close(table->listing.table.fd), 0);
  tuner_kernel *kernel = tuner_find_any(table, "saxpy", NULL);
  tuner_config config = answer(kernel, 4096);
  ck_assert_int_eq(launch(kernel, &config), 1);
}

// The parent is as if another of its threads were in the middle of the chores, and the child has lost the driver.
TEST(chores_in_progress_stop_neither_a_query_nor_a_forked_child) {
  mock_enter(0, 1);
  write_winner(TABLE, 128, "one", 100);
  tuner *table = open_live();
  tuner_kernel *kernel = tuner_find_any(table, "saxpy", NULL);
  table->live->owner = getpid();
  write_winner(TABLE, 64, "two", 100);
  ck_assert_str_eq(ask_afresh(kernel), "exact 16x128");
  mock_enter(0, 0);
  hurry(kernel);
  pid_t child = fork();
  tuner_config config = {0};
  if (child == 0) _exit(tuner_query(kernel, &(int64_t){4096}, 1, &config) ? (int)config.block.x : 0);
  int status = 0;
  ck_assert_int_eq(waitpid(child, &status, 0), child);
  ck_assert_int_eq(WEXITSTATUS(status), 64);
}

TEST(a_reader_that_stalls_holds_up_no_new_table) {
  write_winner(TABLE, 128, "one", 100);
  tuner_kernel *kernel = tuner_find_any(open_live(), "saxpy", "A");
  tuner_config config = answer(kernel, 4096);
  RECALL(stalled, kernel, &config);
  for (int block = 1; block <= 2 * SNAPSHOT_MAX_EDITIONS; block++) {
    write_winner(TABLE, block, "two", 100);
    assert_has(ask_afresh(kernel), text_of("x%d", block));
  }
  ck_assert_int_eq(stalled.variant->env.slot[SLOT_PARAMS], 128);
}

TEST(a_live_table_is_refused_only_when_nothing_could_come_of_it) {
  tuner *table = open_live();
  const char *malformed[] = {"", "(n)", "k(", "k(n", "k(n,)", "k(n, n)", "k(n)x", "k(a,b,c,d,e,f,g,h,i)"};
  for (int k = 0; k < COUNT_OF(malformed); k++) ck_assert_ptr_null(tuner_find(table, malformed[k], "A"));
  ck_assert_ptr_nonnull(tuner_find(table, "k()", "A"));
  setenv("TUNER_DISABLE", "1", true);
  ck_assert_ptr_null(tuner_open(NULL, TUNER_LIVE));
}

TEST_EACH(threads_use_their_answers_while_the_table_changes, 2) {
  enum { TABLES = 3 * SNAPSHOT_MAX_EDITIONS };
  for (int block = 1; block <= TABLES; block++)
    write_winner(text_of("%d", block), block, text_of("k%d", block % 8), 100);
  setenv("TUNER_SOCKET", SOCKET, true);
  listen_at(SOCKET);
  run_sanitized(text_of("swaps-%s %s/client-tests/libcuda.so.1 %d", _i ? "address" : "thread", build_folder, TABLES));
}
