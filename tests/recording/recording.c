#include "recording/recording.h"

void use_app(void) {
  use_standin();
  run_ok("ln -s '%s/recording/app' . && cp '%s/tests/recording/data/variants.cu' .", build_folder, source_folder);
}

Result record(const char *options, const char *scenarios) {
  Result alone = finish(start("./app %s", scenarios));
  Result recorded = finish(start("tuner record %s -- ./app %s", options, scenarios));
  expect_status(alone.status, recorded, __FILE__, __LINE__);
  ck_assert_str_eq(recorded.out, alone.out);
  return recorded;
}

const char *recorded_specs(void) {
  return run_ok("ls " FOLDER " | sed -n 's/[.]yaml$//p' | LC_ALL=C sort | xargs | tr -d '\\n'").out;
}

const char *squeezed(const char *text) {
  char *kept = text_of("%s", text);
  char *to = kept;
  for (; *text; text++)
    if (*text != ' ' || text[1] != ' ') *to++ = *text;
  *to = '\0';
  return kept;
}

const char *read_spec(const char *spec) { return read_file(text_of(FOLDER "/%s.yaml", spec), NULL); }

void extend_spec(const char *spec, const char *lines) {
  write_text(text_of(FOLDER "/%s.yaml", spec), text_of("%s%s\n", read_spec(spec), lines));
}

void assert_replays(void) {
  const char *specs = recorded_specs();
  int count = specs[0] != '\0';
  for (const char *at = specs; *at; at++) count += *at == ' ';
  run_ok(SWEEP "--counters none " FOLDER);
  ck_assert_str_eq(sql("SELECT count(*) FROM winners"), text_of("%d", count));
  ck_assert_str_eq(sql("SELECT DISTINCT status FROM measurements"), "ok");
}
