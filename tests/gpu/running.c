// `tuner run` in a real runtime and driver.
#include "gpu/gpu.h"

static Result tuned(const char *app, const char *options, const char *what) {
  Result result = run_ok("TUNER_LOG=1 tuner run %s -- %s %s", options, app, what);
  ck_assert_str_eq(result.out, run_ok("%s %s", app, what).out);
  return result;
}

// With few values, so that the sweep is short.
static const char *swept_app(int build, const char *params) {
  const char *app = build_recorded_app(build, true);
  run_ok("tuner record -o made --kernel place -- %s poor 32768", app);
  write_text("made/place.yaml", text_of("%sparams: {%s}\n", read_file("made/place.yaml", NULL), params));
  assert_lacks(run_ok("tuner sweep made --counters none").out, "wrong");
  return app;
}

TEST_EACH(variants_give_the_programs_results_at_other_sizes_and_values, RECORDED_APP_BUILDS) {
  const char *app = swept_app(_i, "block_x: [16, 256]");
  static const char *const grids[] = {"32768", "20001", "50000"};
  for (int k = 0; k < COUNT_OF(grids); k++) {
    const char *log = tuned(app, "", text_of("poor %s", grids[k])).err;
    assert_has(log, text_of("the grid %sx1x1 runs a variant with blocks of 256x1x1", grids[k]));
    assert_has(log, "it is being captured into a graph");
  }
  assert_lacks(tuned(app, "", "poor 3").err, "runs a variant");
  assert_has(tuned(app, "", "launches").err, "has no variants of it");
}
END_TEST

TEST(comparing_measures_the_gain_inside_the_program) {
  const char *said = tuned(swept_app(0, "block_x: [16, 256], items: [1], fold: [0]"), "--compare", "poor 32768").err;
  assert_has(said, "Kernel time goes from");
  assert_lacks(said, "loses");
}
END_TEST
