// Tunings that were not measured here: imported, edited or pinned.
#include "explain/terminal.h"
#include "formats/summary.h"
#include "report/report.h"
#include "support/test.h"

// As an import leaves them: picks but no measurements, and no time for what was edited.
static json_t *foreign_catalog(void) {
  json_t *timed = json_pack("{ss s{si} sf sb}", "status", "ok", "params", "block", 64, "median_ns", 2e4, "any_size", 1);
  json_t *untimed = json_pack("{ss s{si} sb}", "status", "ok", "params", "block", 96, "edited", 1);
  return json_pack("[{ss ss ss si s{s[s]} s[{si s{si} ss si s{sO}} {si s{si} ss si s{s{si}} s{so so}}]}]", "name", "k",
                   "backend", "cuda", "device", "GPU", "sm_count", 4, "recipe", "params", "block", "tunings", "id", 1,
                   "sizes", "n", 10, "origin", "imported", "imported", 1, "picks", "best", timed, "id", 2, "sizes", "n",
                   20, "origin", "edited", "pinned", 1, "pin", "best", "block", 96, "picks", "best", untimed, "default",
                   timed);
}

TEST(foreign_tunings_are_shown_as_such) {
  Error error;
  Store *store = store_open("tuning.db", STORE_READ, &error);
  json_t *catalog = foreign_catalog();
  Columns overview = {0};
  Bytes page = {0};
  ck_assert(report_page(store, catalog, &page, &error));
  FILE *out = fopen("overview", "we");
  overview_add(&overview, json_array_get(catalog, 0));
  columns_print(&overview, "", out);
  fclose(out);
  out = fopen("details", "we");
  ck_assert(terminal_print(store, json_array_get(catalog, 0), true, out, &error));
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
  json_decref(catalog);
  store_close(store);
}
