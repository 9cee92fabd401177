#include "support/travel.h"

#include "table/table.h"

void tune_travel(void) {
  use_data("travel.cl travel.yaml");
  run_ok(SWEEP "travel.yaml && tuner export -o tuned.yaml");
}

// Replaces the rest of the line after the first `key` that follows the size.
static void set_after_size(const char *path, int n, const char *key, const char *value) {
  const char *text = read_file(path, NULL);
  const char *size = strstr(text, text_of("sizes: {\"n\": %d}", n));
  const char *at = size ? strstr(size, key) : NULL;
  ck_assert_msg(at, "%s has no %s at n=%d", path, key, n);
  write_text(path, text_of("%.*s%s%s%s", (int)(at - text), text, key, value, at ? at + strcspn(at, "\n") : ""));
}

void edit_best(const char *path, int n, const char *params) {
  set_after_size(path, n, "params: ", text_of("{%s}", params));
}

void pin_size(const char *path, int n) { set_after_size(path, n, "pinned: ", "true"); }

const char *exported(const char *database) { return run_ok("tuner export --db %s", database).out; }

const char *measurements_of(const char *database) { return run_ok("tuner export --format csv --db %s", database).out; }

const char *served(const char *arguments) { return member(query(text_of("travel %s", arguments)), "params"); }

bool table_has_binaries(const char *path) {
  Table table;
  TableBinary binary;
  bool has_all = true;
  ck_assert_ptr_null(table_open(path, &table));
  ck_assert_int_gt(tree_count(table.kernels), 0);
  TREE_FOREACH (kernel, table.kernels)
    TREE_FOREACH (variant, tree_get(kernel, "variants"))
      TREE_FOREACH (step, tree_get(variant, "steps"))
        has_all &= !tree_int(tree_get(step, "threads"), 0) ||
                   table_find_binary(&table, tree_int(tree_get(step, "binary"), -1), &binary);
  table_close(&table);
  return has_all;
}
