// The two promises: what was written against a release, or stored with it, works with this one. Each folder of
// tests/data/stored is from scripts/freeze.sh, and is never changed.
#include <stdlib.h>

#include "client/fixture.h"
#include "support/python.h"

static const char *const releases[] = {"0.1.0", "0.2.0"};

static const char *folder_of(int release) {
  return text_of("%s/tests/data/stored/%s", source_folder, releases[release]);
}

// With the release's own header, against today's shared library.
static const char *answers_from(int release, const char *table) {
  const char *folder = folder_of(release);
  run_ok("cc " SANITIZERS " -I%s %s/app.c %s/libtuner.so %s/client-tests/libcuda.so.1", folder, folder, build_folder,
         build_folder);
  return run_ok("LD_LIBRARY_PATH=%s:%s/client-tests ./a.out %s", build_folder, build_folder, table).out;
}

static const char *stored(int release, const char *name) {
  return read_file(text_of("%s/%s", folder_of(release), name), NULL);
}

static void copy_database(int release) { run_ok("cp %s/tuning.db .", folder_of(release)); }

TEST_EACH(an_old_program_gets_the_same_answers_from_its_table, COUNT_OF(releases)) {
  assert_has(stored(_i, "answers.txt"), "launch 1: ");
  ck_assert_str_eq(answers_from(_i, text_of("%s/tuning.db.table", folder_of(_i))), stored(_i, "answers.txt"));
}

TEST_EACH(an_old_database_opens_whole, COUNT_OF(releases)) {
  copy_database(_i);
  run_ok("tuner forget --superseded && tuner export --format csv -o now.csv && tuner import tuning.db --db away.db");
  ck_assert_str_eq(answers_from(_i, "tuning.db.table"), stored(_i, "answers.txt"));
  const char *differing =
      "sqlite3 :memory: '.import --csv %s/measurements.csv old' '.import --csv now.csv now' "
      "\"SELECT * FROM old EXCEPT SELECT $(head -n 1 %s/measurements.csv) FROM now\"";
  ck_assert_str_eq(run_ok(differing, folder_of(_i), folder_of(_i)).out, "");
  ck_assert_str_eq(run_ok("tuner export").out, stored(_i, "export.yaml"));
  ck_assert_str_eq(run_ok("tuner export --db away.db").out, stored(_i, "export.yaml"));
}

TEST_EACH(reading_an_old_database_rebuilds_its_table_and_leaves_it_as_it_is, COUNT_OF(releases)) {
  copy_database(_i);
  run_ok("tuner show && cmp tuning.db %s/tuning.db", folder_of(_i));
  ck_assert_str_eq(answers_from(_i, "tuning.db.table"), stored(_i, "answers.txt"));
}

TEST_EACH(an_old_export_is_imported_whole_and_is_not_taken_for_edited, COUNT_OF(releases)) {
  ck_assert_str_eq(run_ok("tuner import %s/export.yaml", folder_of(_i)).err, "");
  ck_assert_str_eq(run_ok("tuner export").out, stored(_i, "export.yaml"));
  // An import brings no binaries.
  const char *expected = stored(_i, "answers.txt");
  ck_assert_str_eq(answers_from(_i, "tuning.db.table"),
                   text_of("%.*slaunch 0: \n", (int)(strstr(expected, "launch 1: ") - expected), expected));
}

// Under another name the device is never the installed one, whose driver would count.
TEST_EACH(old_specs_load_and_their_results_are_not_stale, COUNT_OF(releases)) {
  copy_database(_i);
  sql("UPDATE devices SET name = 'Stored'");
  assert_has(run_ok("tuner check --stale $(find %s/specs -name '*.yaml') --device Stored", folder_of(_i)).out,
             "up to date (pinned)");
}

TEST_EACH(no_flag_member_or_column_is_gone, COUNT_OF(releases)) {
  run_ok("%s/scripts/interface.sh %s >now.txt", source_folder, folder_of(_i));
  ck_assert_str_eq(run_ok("LC_ALL=C comm -23 %s/interface.txt now.txt", folder_of(_i)).out, "");
}

// The first release had no Python package.
TEST_EACH(no_python_name_is_gone, COUNT_OF(releases) - 1) {
  assert_has(stored(_i + 1, "python.txt"), "sweep(spec at 0)");
  run_ok("%s %s/scripts/interface.py >now.txt", python_command(), source_folder);
  ck_assert_str_eq(run_ok("LC_ALL=C comm -23 %s/python.txt now.txt", folder_of(_i + 1)).out, "");
}

// Failures on given data count only while this hash stays the same. The first release had none.
TEST_EACH(the_code_of_an_old_spec_has_the_same_hash, COUNT_OF(releases) - 1) {
  copy_database(_i + 1);
  run_ok(SWEEP "%s/specs/twice.yaml --db now.db", folder_of(_i + 1));
  const char *stored_code = sql("SELECT code FROM kernels WHERE name = 'twice'");
  ck_assert_str_ne(stored_code, "");
  ck_assert_str_eq(sql("ATTACH 'now.db' AS now; SELECT code FROM now.kernels"), stored_code);
}
