// What a live client tells the daemon, and when.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "client/live.h"
#include "client/live_fixture.h"

TEST(a_size_without_an_exact_answer_is_requested_at_once) {
  int daemon = listen_at(SOCKET);
  publish(saxpy_catalog());
  tuner *table = open_live();
  tuner_kernel *kernel = tuner_find_any(table, "saxpy(n)", "cuda:A");
  ask(kernel, 4096);
  ask_for(kernel, (int64_t[]){1, 2}, 2);
  ask(tuner_find_default(table, "saxpy", "A"), 5000);
  ck_assert_str_eq(next_request(daemon), "");
  ck_assert_str_eq(ask(kernel, 5000), "nearest 20x128");
  ck_assert_str_eq(next_request(daemon), "tuner-1|saxpy|cuda:A|1|n=5000|");
  ask(tuner_find(table, "saxpy", "A"), 7);
  ck_assert_str_eq(next_request(daemon), "tuner-1|saxpy|A|1|=7|");
  ask_for(tuner_find(table, "new (w , h)", "opencl:C"), (int64_t[]){3, 4}, 2);
  ck_assert_str_eq(next_request(daemon), "tuner-1|new|opencl:C|1|w=3|h=4|");
  ask(tuner_find(table, repeated("long", 300), "A"), 7);
  ck_assert_str_eq(next_request(daemon), "");
}

TEST(a_request_names_the_current_device_once_there_is_one) {
  int daemon = listen_at(SOCKET);
  ((const char **)mock_variable("mock_devices"))[1] = "B";
  tuner_kernel *kernel = tuner_find(open_live(), "saxpy(n)", NULL);
  ask(kernel, 9);
  ck_assert_str_eq(next_request(daemon), "");
  for (int device = 0; device < 2; device++) {
    mock_enter(device, 1);
    ask(kernel, 9);
    ck_assert_str_eq(next_request(daemon), text_of("tuner-1|saxpy|cuda:%c (132 SMs)|1|n=9|", 'A' + device));
  }
}

TEST(a_daemon_that_starts_late_or_again_gets_the_request) {
  tuner_kernel *kernel = tuner_find(open_live(), "k(n)", "A");
  errno = EDOM;
  tuner_query(kernel, &(int64_t){9}, 1, &(tuner_config){0});
  hurry(kernel);
  tuner_query(kernel, &(int64_t){9}, 1, &(tuner_config){0});
  ck_assert_int_eq(errno, EDOM);
  for (int life = 0; life < 2; life++) {
    int daemon = listen_at(SOCKET);
    const char *request = "";
    wait_until((ask(kernel, 9), request = next_request(daemon))[0]);
    assert_has(request, "|n=9|");
    close(daemon);
  }
}

TEST(closing_sends_what_is_left) {
  ask(tuner_find(open_live(), "k(n)", "A"), 9);
  int daemon = listen_at(SOCKET);
  open_live();
  ck_assert_str_eq(next_request(daemon), "tuner-1|k|A|1|n=9|");
}

TEST(no_descriptor_is_kept) {
  int daemon = listen_at(SOCKET);
  publish(saxpy_catalog());
  const char *list = text_of("ls /proc/%d/fd", getpid());
  const char *before = run_ok("%s", list).out;
  ask(tuner_find(open_live(), "saxpy", "A"), 9);
  assert_has(next_request(daemon), "=9|");
  ck_assert_str_eq(run_ok("%s", list).out, before);
}

// The rest drive the counts directly, with a clock of their own.
static const Signature signature = {"k", "A", {"n"}, 1};

static Wants *new_wants(void) {
  Wants *wants = KEEP(&test_arena, Wants, 1);
  snprintf(wants->daemon.own, PATH_MAX, SOCKET);
  wants_flush(wants, 0, 0);
  return wants;
}

static void note(Wants *wants, int64_t n, int64_t now_ns) {
  wants_note(wants, &(Request){.signature = &signature, .sizes = {n}, .size_count = 1}, 0, now_ns);
}

TEST(a_size_is_requested_again_after_pauses_that_double) {
  int daemon = listen_at(SOCKET);
  Wants *wants = new_wants();
  const char *sent = "";
  for (int second = 0; second < 200; second++) {
    for (int k = 0; k < 10; k++) note(wants, 9, second * SECOND);
    wants_flush(wants, 0, second * SECOND);
    const char *request = next_request(daemon);
    if (request[0]) sent = text_of("%s %d:%ld", sent, second, strtol(request + strlen("tuner-1|k|A|"), NULL, 10));
  }
  ck_assert_str_eq(sent, " 0:1 1:19 3:20 7:40 15:80 31:160 63:320 127:640 191:640");
  wants_flush(wants, 1, 1000 * SECOND);
  ck_assert_str_eq(next_request(daemon), "");
}

TEST(the_most_wanted_go_first) {
  Wants *wants = new_wants();
  for (int n = 1; n <= 100; n++)
    for (int k = 0; k < n * 37 % 101; k++) note(wants, n, 0);
  int daemon = listen_at(SOCKET);
  wants_flush(wants, 0, 0);
  for (int hits = 100; hits > 95; hits--) assert_has(next_request(daemon), text_of("|A|%d|", hits));
}

// The daemon is behind: its queue is full of cold sizes, and it takes one request for each flush.
TEST(a_hot_size_gets_through_among_thousands_of_cold_ones) {
  int daemon = listen_at(SOCKET);
  Wants *wants = new_wants();
  for (int k = 0; k < 400000; k++) {
    note(wants, 1000 + k % 20000, 0);
    if (k % 4000 == 0) wants_flush(wants, 0, 0);
  }
  for (int k = 0; k < 20000; k++) note(wants, k % 100 ? 1000 + k : 7, 0);
  ck_assert(next_request(daemon)[0]);
  for (int k = 0; k < 1000; k++) note(wants, 50000 + k, 0);
  wants_flush(wants, 0, 0);
  bool arrived = false;
  for (const char *request = NULL; (request = next_request(daemon))[0];) arrived |= strstr(request, "|n=7|") != NULL;
  ck_assert(arrived);
}

TEST(the_systems_daemon_is_asked_only_when_the_user_has_none) {
  int system_daemon = listen_at("system");
  const Places places = {SOCKET, "system"};
  const Request request = {.signature = &signature, .sizes = {9}, .size_count = 1};
  ck_assert(request_send(&places, &request, 1));
  assert_has(next_request(system_daemon), "n=9");
  int daemon = listen_at(SOCKET);
  for (int k = 0; k < 1000; k++) request_send(&places, &request, 1);
  ck_assert_str_eq(next_request(system_daemon), "");
  close(daemon);
  ck_assert(request_send(&places, &request, 1));
  assert_has(next_request(system_daemon), "n=9");

  Places found;
  setenv("TUNER_SOCKET", SOCKET, true);
  places_of_socket(&found);
  ck_assert_ptr_null(found.fallback);
  unsetenv("TUNER_SOCKET");
  places_of_socket(&found);
  ck_assert_str_eq(found.fallback, SYSTEM_SOCKET);
}
