// What the daemon does with the sizes that clients ask for.
#include <signal.h>

#include "daemon/harness.h"
#include "include/tuner.h"

static size_t queue_length(void) { return json_array_size(json_object_get(status_now(), "queue")); }

static tuner_match match_of(const tuner_kernel *kernel, int64_t n) {
  return tuner_query(kernel, &n, 1, &(tuner_config){0});
}

TEST(a_live_client_is_served_the_exact_answer_without_a_restart) {
  use_scale();
  Process daemon = start_daemon("--assume-idle");
  tuner *table = tuner_open(NULL, TUNER_LIVE);
  const json_t *device = json_array_get(json_object_get(status_now(), "devices"), 0);
  const tuner_kernel *kernel = tuner_find(table, "scale(n)", json_text_at(device, "name"));
  wait_until(match_of(kernel, 1024) == TUNER_EXACT);
  ck_assert_int_eq(match_of(kernel, 3000), TUNER_NEAREST);
  wait_until(match_of(kernel, 3000) == TUNER_EXACT);
  tuner_close(table);
  stop_daemon(daemon);
}

TEST(the_queue_survives_a_kill_and_the_most_wanted_goes_first) {
  use_scale();
  Process daemon = start_daemon("");
  wait_until(has_logged(daemon, "load on it cannot be known; --assume-idle"));
  request_size(100, 1);
  request_size(300, 5);
  request_size(200, 4);
  request_size(200, 4);
  wait_until(request_count("requests", "received") == 4);
  kill(daemon.pid, SIGKILL);
  finish(daemon);
  ck_assert_str_eq(sql("SELECT count(*) FROM tunings"), "0");
  ck_assert_uint_eq(queue_length(), 3);
  daemon = start_daemon("--assume-idle");
  wait_until(is_exact("scale", 1024));
  ck_assert_str_eq(sql("SELECT json_extract(sizes, '$.n') FROM tunings ORDER BY id"), "200 300 100 1024");
  wait_until(queue_length() == 0);
  stop_daemon(daemon);
}

TEST(sizes_that_a_neighbour_serves_as_well_are_skipped) {
  use_scale();
  // With one configuration, every size has the same winner.
  edit_file("specs/scale.yaml", "[1, 2]", "[1]");
  edit_file("specs/scale.yaml", "[1024]", "[1024, 2048, 8192]");
  run_ok(SWEEP "specs");
  Process daemon = start_daemon("");
  static const int sizes[] = {1024, 1010, 1500, 990, 3000};
  for (int k = 0; k < COUNT_OF(sizes); k++) request_size(sizes[k], 1);
  wait_until(request_count("requests", "received") == COUNT_OF(sizes));
  ck_assert_int_eq(request_count("requests", "skipped"), 2);
  ck_assert_str_eq(sql("SELECT json_extract(sizes, '$.n') FROM requests ORDER BY 1"), "990 3000");
  stop_daemon(daemon);
}

TEST(garbage_and_what_is_past_the_limits_is_dropped_and_counted) {
  static const char *const malformed[] = {"",
                                          "tuner-1",
                                          "tuner-2|scale|@|1|n=5",
                                          "tuner-1|scale|@|0|n=5",
                                          "tuner-1|scale|@|1|n=1<<9",
                                          "tuner-1|scale|@|1|n=",
                                          "tuner-1|scale|@|1|a=1|b=1|c=1|d=1|e=1|f=1|g=1|h=1|i=1"};
  static const char *const unknown[] = {"tuner-1|../specs/scale.yaml|@|1|n=5", "tuner-1|scale|another GPU|1|n=5",
                                        "tuner-1|scale|@|1|m=5", "tuner-1|scale|@|1|n=5|n=6", "tuner-1|scale|@|1"};
  use_scale();
  Process daemon = start_daemon("");
  for (int k = 0; k < COUNT_OF(malformed); k++) send_fields(malformed[k]);
  send_bytes("", 0);
  send_bytes("tuner-1", strlen("tuner-1"));
  for (int k = 0; k < COUNT_OF(unknown); k++) send_fields(unknown[k]);
  send_fields(repeated("x", 5000));
  send_fields("tuner-1|scale|@|1|n=99999999999999999999999");
  send_fields("tuner-1|scale|opencl:@|9223372036854775807|=5");
  request_size(5, 7);
  wait_until(request_count("requests", "received") == 2);
  ck_assert_str_eq(
      member(status_now(), "dropped"),
      "{\"malformed\":9,\"too_long\":1,\"unknown\":5,\"size_too_large\":1,\"queue_full\":0,\"too_many_sizes\":0}");
  ck_assert_str_eq(sql("SELECT sizes, wanted FROM requests"), "{\"n\":5}|9223372036854775807");
  stop_daemon(daemon);
}

TEST(a_full_queue_makes_room_only_for_what_is_wanted_more) {
  enum { LIMIT = 1024 };
  use_scale();
  Process daemon = start_daemon("");
  for (int n = 1; n <= LIMIT + 10; n++) request_size(n, n == 7 ? 1 : 2);
  request_size(5000, 50);
  wait_until(request_count("requests", "received") == LIMIT + 11);
  ck_assert_uint_eq(queue_length(), LIMIT);
  ck_assert_int_eq(request_count("dropped", "queue_full"), 11);
  ck_assert_str_eq(sql("SELECT json_extract(sizes, '$.n') AS n FROM requests WHERE n = 7 OR n > %d ORDER BY n", LIMIT),
                   "1025 5000");
  stop_daemon(daemon);
}

TEST(a_size_over_the_memory_cap_fails_once_and_the_spec_lives_on) {
  use_scale();
  Process daemon = start_daemon("--assume-idle --memory 1MiB");
  request_size(1000000, 1);
  wait_until(request_count("requests", "failed") == 1);
  assert_has(sql("SELECT note FROM requests"), "1 may be taken (--memory)");
  request_size(1000000, 1);
  request_size(77, 1);
  wait_until(request_count("requests", "tuned") == 1);
  ck_assert_int_eq(request_count("requests", "failed"), 1);
  ck_assert(is_exact("scale", 77));
  stop_daemon(daemon);
}

TEST(however_short_the_budget_the_neighbours_winner_is_measured) {
  use_scale();
  edit_file("specs/scale.yaml", "[1, 2]", "[1, 2, 3, 4, 5, 6]");
  run_ok(SWEEP "specs");
  sql("UPDATE picks SET result = json_set(result, '$.params.items', 5) WHERE role != 'default'");
  run_ok(SWEEP "specs --size n=3000 --budget 1ms --strategy exhaustive");
  ck_assert_str_eq(sql("SELECT json_extract(params, '$.items') FROM results WHERE sizes LIKE '%%3000%%' ORDER BY id"),
                   "1 5");
}
