#include "client/fixture.h"

#include <dlfcn.h>
#include <stdio.h>

const char saxpy_spec[] =
    "name: saxpy\nsource: k.cu\nkernel: saxpy<{items}>\nsizes: {n: [4096]}\n"
    "params: {block: [64, 128, 256, 512, 1024], items: [1, 2, 4]}\ndefault: {block: 256, items: 1}\n"
    "constraints: [n % items == 0 || items == 2]\n"
    "launch: {block: block, grid: 'ceil_div(n, block * items)'}\n"
    "args:\n- {name: y, type: float, count: n, role: out}\n- {name: x, type: float, count: n, init: 1}\n"
    "- {name: a, type: float, value: 0.5}\n- {name: n, type: int32, value: n}\n";

json_t *saxpy_catalog(void) {
  json_t *catalog = json_array();
  json_t *a = catalog_add_kernel(catalog, "A", saxpy_spec);
  catalog_add_pick(a, "{'n': 4096}", "best", "{'block': 128, 'items': 2}", "saxpy<2>");
  catalog_add_pick(a, "{'n': 4096}", "plain", "{'block': 512, 'items': 1}", "saxpy<1>");
  catalog_add_pick(a, "{'n': 4096}", "default", "{'block': 256, 'items': 1}", "saxpy<1>");
  catalog_add_pick(a, "{'n': 1048576}", "best", "{'block': 1024, 'items': 4}", "saxpy<4>");
  json_t *b = catalog_add_kernel(catalog, "B", saxpy_spec);
  catalog_add_pick(b, "{'n': 4096}", "best", "{'block': 64, 'items': 1}", "saxpy<1>");
  return catalog;
}

tuner *publish(json_t *catalog) {
  static tuner *table;
  tuner_close(table);
  catalog_write_table(catalog, 100, TABLE);
  json_decref(catalog);
  table = tuner_open(NULL, 0);
  ck_assert_ptr_nonnull(table);
  return table;
}

const char *ask_for(const tuner_kernel *kernel, const int64_t *sizes, size_t count) {
  static const char *const matches[] = {"miss", "default", "nearest", "exact"};
  const tuner_config before = {.grid = {7, 8, 9}, .block = {1, 2, 3}, .shared_bytes = 4};
  tuner_config config = before;
  tuner_match match = tuner_query(kernel, sizes, count, &config);
  if (match) return text_of("%s %ux%u", matches[match], config.grid.x, config.block.x);
  ck_assert(memcmp(&config, &before, sizeof config) == 0);
  return matches[match];
}

const char *ask(const tuner_kernel *kernel, int64_t n) { return ask_for(kernel, &n, 1); }

tuner_config answer(const tuner_kernel *kernel, int64_t n) {
  tuner_config config = {0};
  ck_assert(tuner_query(kernel, &n, 1, &config));
  return config;
}

void *mock_variable(const char *name) {
  void *mock = dlopen(text_of("%s/client-tests/libcuda.so.1", build_folder), RTLD_NOW);
  ck_assert_msg(mock, "%s", dlerror());
  return must(dlsym(mock, name));
}

void mock_enter(int device, int context) {
  (__extension__(void (*)(int, int)) mock_variable("mock_enter"))(device, context);
}

const char *mock_calls(void) {
  return text_of("%s", (__extension__(const char *(*)(void)) mock_variable("mock_calls"))());
}

void capture_log(void) { ck_assert_ptr_nonnull(freopen("log", "w", stderr)); }

const char *logged(void) {
  fflush(stderr);
  return read_file("log", NULL);
}

void run_sanitized(const char *command) {
  // Older sanitizers cannot start under the address randomisation of newer kernels.
  Result result =
      run("%s%s/client-tests/%s", run("setarch -R true").status ? "" : "setarch -R ", build_folder, command);
  if (strstr(result.err, "FATAL: ThreadSanitizer")) skip("ThreadSanitizer cannot run here");
  ck_assert_msg(result.status == 0 && !result.err[0], "status %d: %.2000s", result.status, result.err);
}
