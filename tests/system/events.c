// `sweep --json`.
#include "standin/standin.h"

// Fails unless every line is an event. Progress is left out of the names, as its amount varies.
static const char *read_events(const char *output, json_t *last_of) {
  const char *names = "";
  for (const char *line = output; *line; line = strchr(line, '\n') + 1) {
    json_t *event = json_loadb(line, strcspn(line, "\n"), 0, NULL);
    const char *name = json_text_at(event, "event");
    ck_assert_msg(name[0], "no event: %s", line);
    if (strcmp(name, "progress") != 0) names = text_of("%s%s ", names, name);
    json_object_set_new(last_of, text_of("%s", name), event);
  }
  return names;
}

TEST(a_sweep_tells_its_device_progress_warnings_and_results) {
  json_t *last = json_object();
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", "sizes:", "defines: {UNHEARD: 1}\nsizes:");
  ck_assert_str_eq(read_events(run_ok(SWEEP "scale.yaml --json --counters none --size n=64 --size n=1024").out, last),
                   "start warning device result result end ");
  const json_t *result = json_object_get(last, "result");
  json_t *shown = json_loads(run_ok("tuner show scale --size n=1024 --json").out, 0, NULL);
  ck_assert(json_equal(json_object_get(result, "tuning"),
                       json_array_get(json_object_get(json_array_get(shown, 0), "tunings"), 0)));
  ck_assert_uint_eq(json_array_size(json_object_get(result, "rows")), 2);
  assert_has(json_text_at(result, "summary"), "scale n=1024 on ");
  assert_has(json_text_at(json_object_get(last, "warning"), "message"), "UNHEARD");
  ck_assert_str_eq(json_text_at(json_object_get(last, "progress"), "name"), "scale");
  ck_assert_str_eq(member(json_object_get(last, "start"), "version"), "1");
  ck_assert_str_eq(member(json_object_get(last, "end"), "status"), "0");
  json_decref(shown);
  json_decref(last);
}

TEST(a_failure_is_an_event_and_the_stream_still_ends) {
  json_t *last = json_object();
  ck_assert_str_eq(read_events(run_expecting(2, "tuner sweep --json none.yaml").out, last), "start error end ");
  ck_assert_str_eq(json_text_at(json_object_get(last, "error"), "kind"), "input");
  assert_has(json_text_at(json_object_get(last, "error"), "message"), "none.yaml");
  ck_assert_str_eq(member(json_object_get(last, "end"), "status"), "2");
  json_decref(last);
}

TEST(several_devices_share_one_stream) {
  json_t *last = json_object();
  use_standin();
  write_text("devices", "2");
  const char *names = read_events(run_ok("tuner sweep --json --device all --counters none paced.yaml | cat").out, last);
  ck_assert_ptr_nonnull(strstr(strstr(names, "result ") + 1, "result "));
  ck_assert_str_eq(strstr(names, "end "), "end ");
  ck_assert_ptr_null(strstr(names + 1, "start "));
  json_decref(last);
}
