// A default that depends on the sizes, from the sweep to another database.
#include "support/test.h"

TEST(each_size_has_its_own_default_also_after_an_import) {
  use_data("scale.yaml scale.cl");
  edit_file("scale.yaml", "[1024]", "[64, 1024]");
  edit_file("scale.yaml", "default: {items: 1}",
            "let: {few: n < 100}\nexact: [n]\ndefault: {items: 'few ? 1 : n / 256'}");
  run_ok(SWEEP "scale.yaml");
  ck_assert_str_eq(sql("SELECT json_extract(result, '$.params.items') FROM picks WHERE role = 'default' ORDER BY 1"),
                   "1 4");
  ck_assert_int_eq(measured(run_ok(SWEEP "scale.yaml")), 0);
  run_ok(
      "tuner export -o tuned.yaml && tuner import tuned.yaml --db away.db && tuner export --db away.db | cmp - "
      "tuned.yaml");
  ck_assert_str_eq(member(query("scale n=7 --db away.db"), "params"), "{\"items\":1}");
  ck_assert_str_eq(member(query("scale n=2560 --plain --db away.db"), "params"), "{\"items\":10}");
  edit_file("scale.yaml", "n < 100", "n < 99");
  run_expecting(1, "tuner check --stale scale.yaml");
  edit_file("scale.yaml", "n / 256", "1 / (n - 1024)");
  assert_has(run_expecting(2, "tuner check scale.yaml").err, "has no valid value at n=1024");
}
