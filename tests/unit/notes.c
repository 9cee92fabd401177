// Tunings that were not measured here: imported, edited or pinned.
#include "explain/explain.h"
#include "formats/summary.h"
#include "report/report.h"
#include "support/test.h"

static Values value_of(const char *name, int64_t number, Value *room) {
  *room = (Value){name, number, NULL};
  return (Values){room, 1};
}

// As an import leaves them: picks but no measurements, and no time for what was edited.
static Kernel foreign_kernel(void) {
  static Value values[4];
  static Pick timed, untimed;
  static Pin pin;
  static Tuning tunings[2];
  static const char *params[] = {"block"};
  timed = untimed = pick_blank();
  timed.result.params = value_of("block", 64, &values[0]);
  timed.result.median_ns = 2e4;
  timed.result.any_size = YES;
  pin.best = untimed.result.params = value_of("block", 96, &values[1]);
  untimed.edited = true;
  for (int k = 0; k < 2; k++) {
    tunings[k] = tuning_blank();
    tunings[k].id = 1 + k;
    tunings[k].sizes = value_of("n", 10 + 10 * k, &values[2 + k]);
    tunings[k].imported = true;
  }
  tunings[0].picks[PICK_BEST] = tunings[1].picks[PICK_DEFAULT] = &timed;
  tunings[1].picks[PICK_BEST] = &untimed;
  tunings[1].pin = &pin;
  Kernel kernel = kernel_blank();
  kernel.name = "k";
  kernel.device = "GPU";
  kernel.sm_count = 4;
  kernel.recipe.params = (Texts){params, 1};
  kernel.tunings = (Tunings){tunings, 2};
  return kernel;
}

TEST(foreign_tunings_are_shown_as_such) {
  Error error;
  Store *store = store_open("tuning.db", STORE_READ, &error);
  Kernel kernel = foreign_kernel();
  Columns overview = {0};
  Bytes page = {0};
  ck_assert(report_page(store, (Kernels){&kernel, 1}, &page, &error));
  FILE *out = fopen("overview", "we");
  summary_add_overview(&overview, &kernel, kernel.device);
  columns_print(&overview, "", out);
  fclose(out);
  out = fopen("details", "we");
  ck_assert(explain_as_text(store, &kernel, true, out, &error));
  fclose(out);
  const char *const texts[] = {read_file("overview", NULL), read_file("details", NULL), strstr(page.data, "<body>")};
  for (int k = 0; k < COUNT_OF(texts); k++) {
    assert_has(texts[k], "imported");
    assert_has(texts[k], "edited, pinned");
    assert_has(texts[k], "block=96");
    assert_lacks(texts[k], "nan");
    assert_lacks(texts[k], "finish");
    assert_lacks(texts[k], "tried");
  }
  assert_has(texts[1], "no sweep replaces it");
  assert_lacks(texts[1], "Speed-up");
  bytes_free(&page);
  store_close(store);
}
