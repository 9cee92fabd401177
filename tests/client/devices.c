// Which device's results answer, through the mock driver.
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/fixture.h"

TEST(the_device_is_resolved_once_there_is_a_context) {
  tuner_kernel *kernel = tuner_find_any(publish(saxpy_catalog()), "saxpy", NULL);
  ck_assert_str_eq(ask(kernel, 4096), "miss");
  ck_assert_ptr_null(dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD));
  mock_enter(0, 0);
  ck_assert_str_eq(ask(kernel, 4096), "miss");
  mock_enter(0, 1);
  ck_assert_str_eq(ask(kernel, 4096), "exact 16x128");
  ck_assert_str_eq(mock_calls(), "");
}

TEST(unlike_gpus_get_their_own_answers) {
  const char **devices = mock_variable("mock_devices");
  devices[1] = "B";
  devices[2] = "Untuned";
  mock_enter(1, 1);
  tuner_kernel *kernel = tuner_find_any(publish(saxpy_catalog()), "saxpy", NULL);
  const char *answers[] = {"exact 16x128", "exact 64x64", "miss"};
  for (int k = 0; k < 6; k++) {
    mock_enter(k % 3, 1);
    ck_assert_str_eq(ask(kernel, 4096), answers[k % 3]);
  }
}

TEST(a_model_with_fewer_sms_is_another_device) {
  json_t *catalog = saxpy_catalog();
  json_object_set_new(json_object_get(json_array_get(catalog, 0), "facts"), "sm_count", json_integer(16));
  tuner *table = publish(catalog);
  mock_enter(0, 1);
  ck_assert_str_eq(ask(tuner_find_any(table, "saxpy", NULL), 4096), "miss");
  ck_assert_str_eq(ask(tuner_find_any(table, "saxpy", "cuda:A (16 SMs)"), 4096), "exact 16x128");
  ck_assert_ptr_null(tuner_find_any(table, "saxpy", "opencl:A"));
  ck_assert_ptr_null(tuner_find_any(table, "saxpy", "C"));
}

TEST(a_forked_child_gets_the_same_answers) {
  mock_enter(0, 1);
  tuner_kernel *kernel = tuner_find_any(publish(saxpy_catalog()), "saxpy", NULL);
  pid_t child = fork();
  tuner_config config = {0};
  if (child == 0) _exit(tuner_query(kernel, &(int64_t){5000}, 1, &config) == TUNER_NEAREST ? (int)config.grid.x : 0);
  int status = 0;
  ck_assert_int_eq(waitpid(child, &status, 0), child);
  ck_assert_int_eq(WEXITSTATUS(status), 20);
}

TEST(a_query_allocates_nothing_and_makes_no_system_call) {
#ifdef __SANITIZE_ADDRESS__
  skip("the sanitizer replaces malloc and makes system calls of its own");
#endif
  publish(saxpy_catalog());
  Result result = run("%s/client-tests/quiet " TABLE, build_folder);
  if (result.status == 77) skip("strict seccomp is not available");
  ck_assert_int_eq(result.status, 0);
}

TEST(threads_do_not_race) {
  publish(saxpy_catalog());
  run_sanitized(text_of("threads " TABLE " %s/client-tests/libcuda.so.1", build_folder));
}
