// The daemon keeps specs tuned, and starts and stops well.
#include <grp.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "daemon/harness.h"

static int tunings(void) {
  return (int)strtol(sql("SELECT count(*) FROM tunings WHERE settled IS NOT NULL"), NULL, 10);
}

TEST(it_tunes_what_is_missing_and_then_nothing) {
  use_scale();
  Process daemon = start_daemon("--assume-idle");
  wait_until(has_logged(daemon, "scale n=1024 on opencl:0: tuned: items="));
  ck_assert_str_eq(json_text_at(query("scale n=1024"), "match"), "exact");
  wait_until(strcmp(device_state(), "idle") == 0);
  const char *shown = run_ok("tuner status").out;
  assert_has(shown, "The daemon is running");
  assert_has(shown, "scale n=1024  tuned");
  stop_daemon(daemon);
  ck_assert(!exists(SOCKET));
  ck_assert_str_eq(member(status_now(), "running"), "false");
  daemon = start_daemon("--assume-idle");
  wait_until(strcmp(device_state(), "idle") == 0);
  assert_lacks(stop_daemon(daemon), "tuned");
}

TEST(it_notices_new_specs_and_edits_to_sources_and_headers) {
  run_ok("mkdir specs");
  Process daemon = start_daemon("--assume-idle");
  use_data("scale.cl scale.yaml");
  write_text("include/factor.h", "#define FACTOR 2\n");
  write_text("specs/scale.cl",
             text_of("#include \"../include/factor.h\"\n%s", replaced(read_file("scale.cl", NULL), "2 *", "FACTOR *")));
  run_ok("mv scale.yaml specs");
  wait_until(tunings() == 1);
  write_text("include/factor.h", "#define FACTOR 3\n");
  wait_until(tunings() == 2);
  edit_file("specs/scale.cl", "FACTOR *", "1 + FACTOR *");
  wait_until(tunings() == 3);
  edit_file("specs/scale.yaml", "[1024]", "[1024, 64]");
  wait_until(is_exact("scale", 64));
  stop_daemon(daemon);
  run_ok("tuner check --stale specs");
}

TEST(broken_specs_are_logged_and_skipped_until_they_are_mended) {
  use_scale();
  const char *spec = read_file("specs/scale.yaml", NULL);
  write_text("specs/a.yaml", "sorce: [\n");
  write_text("specs/b.yaml", text_of("kernel: scale\n%s", replaced(spec, "scale.cl", "later.cl")));
  write_text("specs/twin.yaml", text_of("name: scale\n%s", spec));
  Process daemon = start_daemon("--assume-idle");
  wait_until(is_exact("scale", 1024));
  ck_assert(has_logged(daemon, "skipping specs/a.yaml until it changes: specs/a.yaml:"));
  ck_assert(has_logged(daemon, "skipping specs/b.yaml") && has_logged(daemon, "later.cl"));
  ck_assert(has_logged(daemon, "specs/scale.yaml is also named 'scale'"));
  assert_has(run_ok("tuner status").out, "skipped:");
  run_ok("cp specs/scale.cl specs/later.cl");
  wait_until(is_exact("b", 1024));
  stop_daemon(daemon);
}

TEST(a_second_daemon_refuses_to_start) {
  run_ok("mkdir specs && ln -s tuning.db link.db");
  Process daemon = start_daemon("");
  assert_has(run_expecting(1, "tuner daemon specs").err,
             text_of("already running on %s, as process %d", getenv("TUNER_DB"), daemon.pid));
  assert_has(run_expecting(1, "TUNER_SOCKET=other tuner daemon specs --db link.db").err, "already running");
  assert_has(run_expecting(1, "tuner daemon specs --db other.db").err, "another process is listening");
  send_fields("garbage");
  wait_until(request_count("dropped", "malformed") == 1);
  stop_daemon(daemon);
}

static mode_t socket_mode(void) {
  struct stat file;
  ck_assert_int_eq(stat(SOCKET, &file), 0);
  return file.st_mode & 0777;
}

TEST(the_socket_is_private_unless_a_group_is_named) {
  run_ok("mkdir specs");
  umask(0);
  Process daemon = start_daemon("");
  ck_assert_uint_eq(socket_mode(), 0600);
  stop_daemon(daemon);
  const struct group *own = getgrgid(getgid());
  if (!own) skip("this user's group has no name");
  daemon = start_daemon(text_of("--group '%s'", own->gr_name));
  ck_assert_uint_eq(socket_mode(), 0660);
  stop_daemon(daemon);
}

static const char *const refusals[][2] = {
    {"tuner daemon nowhere", "cannot read nowhere"},
    {"tuner daemon . --memory 4096", "--memory takes an amount with its unit"},
    {"tuner daemon . --memory 4Gx", "--memory takes an amount with its unit"},
    {"tuner daemon . --group no-such-group", "there is no group"},
    {"tuner daemon . --device opencl:9", "there is no device 'opencl:9'"},
    {"TUNER_SOCKET=notes.txt tuner daemon .", "is not a socket"},
    {"TUNER_SOCKET=$(printf %0200d 0) tuner daemon .", "over the limit of 107 bytes"},
};

TEST_EACH(bad_usage_is_refused, COUNT_OF(refusals)) {
  write_text("notes.txt", "mine");
  assert_has(run_expecting(2, "%s", refusals[_i][0]).err, refusals[_i][1]);
  ck_assert_str_eq(read_file("notes.txt", NULL), "mine");
}

TEST(status_without_a_daemon_makes_no_file) {
  assert_has(run_ok("tuner status").out, "No daemon is running");
  ck_assert_str_eq(member(status_now(), "queue"), "[]");
  ck_assert(!exists("tuning.db"));
}

TEST(sizes_that_leave_the_table_are_swept_again) {
  use_scale();
  Process daemon = start_daemon("--assume-idle");
  wait_until(is_exact("scale", 1024) && strcmp(device_state(), "idle") == 0);
  run_ok("tuner forget scale");
  wait_until(is_exact("scale", 1024));
  stop_daemon(daemon);
}

TEST(a_size_that_found_no_memory_is_tried_again) {
  use_scale();
  use_mock_nvml();
  write_text("full", "");
  Process daemon = start_daemon("");
  wait_until(has_logged(daemon, "is skipped"));
  unlink("full");
  wait_until(is_exact("scale", 1024));
  stop_daemon(daemon);
}

TEST(it_mends_a_removed_socket_and_stops_without_its_database) {
  run_ok("mkdir specs");
  Process daemon = start_daemon("");
  unlink(SOCKET);
  wait_until(exists(SOCKET));
  send_fields("garbage");
  wait_until(request_count("dropped", "malformed") == 1);
  unlink("tuning.db");
  assert_has(expect_status(1, finish(daemon), __FILE__, __LINE__).err, "has been removed or replaced");
}
