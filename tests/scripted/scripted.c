#include "scripted/scripted.h"

#include <stdlib.h>

void use_script(const char *knobs, const char *script) {
  if (!HAVE_CUDA) skip("this build has no CUDA back end");
  setenv("PATH", text_of("%s/scripted:%s", build_folder, getenv("PATH")), true);
  // Outside the back end, tuner reads NVML and looks for CUPTI.
  setenv("LD_LIBRARY_PATH", text_of("%s/standin/lib64", build_folder), true);
  write_text("script", script);
  // With the test's folder, so that the cache has none of its binaries from another script.
  write_text("scripted.cu", text_of("scripted(int *out, int n, int knob) { KNOB; N; }\n// %s\n", getenv("HOME")));
  write_text("scripted.yaml", text_of("source: scripted.cu\n"
                                      "sizes: {n: 100}\n"
                                      "params: {knob: %s}\n"
                                      "launch: {block: 32, grid: 1}\n"
                                      "args:\n"
                                      "  - {name: out, type: int32, count: n, role: out, expect: iota}\n"
                                      "  - {name: n, type: int32, value: n}\n"
                                      "  - {name: knob, type: int32, value: knob}\n",
                                      knobs));
}

void add_to_spec(const char *lines) { edit_file("scripted.yaml", "launch:", text_of("%s\nlaunch:", lines)); }

void set_sizes(const char *values) { edit_file("scripted.yaml", "{n: 100}", text_of("{n: %s}", values)); }

Result sweep_expecting(int status, const char *options) {
  Result result = run("tuner sweep scripted.yaml --jobs 2 %s", options);
  ck_assert_msg(!exists("mistake"), "the script has a mistake: %s", read_file("mistake", NULL));
  return expect_status(status, result, __FILE__, __LINE__);
}

Result sweep(const char *options) { return sweep_expecting(0, options); }

const char *winners(void) {
  return sql("SELECT json_extract(sizes, '$.n') AS n, json_extract(params, '$.knob') FROM winners ORDER BY n");
}

const char *knobs_where(const char *condition) {
  return sql("SELECT json_extract(params, '$.knob') AS knob FROM results WHERE %s ORDER BY knob", condition);
}

const char *answer_at(int n) {
  const json_t *answer = query(text_of("scripted n=%d", n));
  const json_t *params = json_object_get(answer, "params");
  return json_has(params, "knob") ? text_of("%s %s", json_text_at(answer, "match"), member(params, "knob")) : "miss";
}
