// Files of every version of each format still open whole. All hold suite/mergesort as it was swept on an H100.
#include "include/tuner.h"
#include "support/test.h"

#define DEVICE "NVIDIA H100 80GB HBM3"

static const char *stored(const char *name) { return text_of("%s/tests/data/stored/%s", source_folder, name); }

static void assert_answers(const char *table_path) {
  tuner *table = tuner_open(table_path, 0);
  const tuner_kernel *kernel = tuner_find_any(table, "suite/mergesort", DEVICE);
  tuner_config config = {0};
  ck_assert_int_eq(tuner_query(kernel, &(int64_t){30000000}, 1, &config), TUNER_EXACT);
  ck_assert_uint_eq(config.grid.x, 946);
  ck_assert_uint_eq(config.shared_bytes, 126976);
  ck_assert_int_eq(tuner_query(kernel, &(int64_t){140000000}, 1, &config), TUNER_NEAREST);
  ck_assert_int_eq(tuner_param(kernel, &config, "items", 0), 19);
  tuner_close(table);
}

TEST(a_table_of_version_1_answers) { assert_answers(stored("table-1.table")); }

TEST(an_export_of_version_1_is_imported) {
  run_ok("tuner import '%s'", stored("export-1.yaml"));
  assert_answers("tuning.db.table");
}

TEST(a_database_of_version_3_keeps_its_measurements) {
  run_ok("cp '%s' tuning.db && tuner forget --superseded", stored("database-3.db"));
  ck_assert_str_eq(sql("SELECT count(*), round(min(time_ms), 2) FROM results"), "96|1.34");
  assert_answers("tuning.db.table");
}
