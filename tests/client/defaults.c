// A default that depends on the sizes, as programs get it.
#include "client/fixture.h"

// `items` reaches the compiler, and `block` does not. Only 4096 is tuned.
static json_t *catalog_with(const char *untuned) {
  json_t *catalog = json_array();
  const char *spec = replaced(replaced(saxpy_spec, "{block: 256, items: 1}", untuned), "n % items == 0", "1");
  json_t *kernel = catalog_add_kernel(catalog, "A", spec);
  json_object_set_new(json_object_get(kernel, "recipe"), "compiled_params", json_pack("[s]", "items"));
  catalog_add_pick(kernel, "{'n': 4096}", "best", "{'block': 128, 'items': 4}", "saxpy<4>");
  catalog_add_pick(kernel, "{'n': 4096}", "plain", "{'block': 512, 'items': 1}", "saxpy<1>");
  catalog_add_pick(kernel, "{'n': 4096}", "default", "{'block': 256, 'items': 1}", "saxpy<1>");
  return catalog;
}

TEST(the_default_is_worked_out_for_the_size_asked) {
  tuner_kernel *kernel = tuner_find_any(publish(catalog_with("{block: 'min(n, 256)', items: 1}")), "saxpy", "A");
  ck_assert_str_eq(ask(kernel, 4096), "exact 8x128");
  ck_assert_str_eq(ask(kernel, 1 << 20), "default 4096x256");
  ck_assert_str_eq(ask(kernel, 0), "miss");
  tuner_config config = answer(kernel, 77);
  ck_assert_int_eq(tuner_param(kernel, &config, "block", 0), 77);
  uint64_t x = 0;
  uint64_t y = 0;
  float a = 0;
  mock_enter(0, 1);
  ck_assert_int_eq(tuner_launch(kernel, &config, (tuner_arg[]){TUNER_ARG(x), TUNER_ARG(y), TUNER_ARG(a)}, 3, NULL), 1);
  assert_has(mock_calls(), "saxpy<1><<<1,77,0>>>");
}

TEST(no_answer_assumes_another_binary_than_the_default_has_at_that_size) {
  json_t *catalog = catalog_with("{block: 256, items: 'n <= 5000 ? 1 : n < 1e6 ? 2 : 4'}");
  catalog_add_pick(json_array_get(catalog, 0), "{'n': 2000000}", "default", "{'block': 256, 'items': 4}", "saxpy<4>");
  tuner *table = publish(catalog);
  tuner_kernel *plain = tuner_find(table, "saxpy", "A");
  ck_assert_str_eq(ask(plain, 5000), "nearest 10x512");
  ck_assert_str_eq(ask(plain, 5001), "miss");
  ck_assert_str_eq(ask(plain, 7), "default 1x256");
  ck_assert_str_eq(ask(plain, 1 << 20), "default 1024x256");
  ck_assert_str_eq(ask(tuner_find_any(table, "saxpy", "A"), 5001), "nearest 10x128");
  size_t size = 0;
  const char *bytes = read_file(TABLE, &size);
  ck_assert(memmem(bytes, size, "needs\0\1\4", 8));
}
