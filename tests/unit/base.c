// Durations, suggestions and text that is not UTF-8.
#include "base/clock.h"
#include "base/file.h"
#include "base/suggest.h"
#include "support/test.h"

static int64_t duration_of(const char *text) {
  int64_t ns = 0;
  return duration_parse(text, &ns) ? ns : -1;
}

TEST(an_empty_tmpdir_is_as_none) {
  setenv("TMPDIR", "", true);
  ck_assert_str_eq(temporary_folder(), "/tmp");
  setenv("TMPDIR", "/var/tmp", true);
  ck_assert_str_eq(temporary_folder(), "/var/tmp");
}

TEST(durations_are_read_with_their_units) {
  static const char *const refused[] = {"", "s", "0", "-1s", "5x", "1m30s", "nan", "inf", "1e30h"};
  ck_assert_int_eq(duration_of("500ms"), 500 * MILLISECOND);
  ck_assert_int_eq(duration_of("1.5"), 1500 * MILLISECOND);
  ck_assert_int_eq(duration_of("2 min"), 120 * SECOND);
  ck_assert_int_eq(duration_of("1h"), 3600 * SECOND);
  for (int k = 0; k < COUNT_OF(refused); k++) ck_assert_msg(duration_of(refused[k]) == -1, "%s passes", refused[k]);
}

TEST(durations_are_written_with_three_digits) {
  ck_assert_str_eq(duration_text(1120).text, "1.12 us");
  ck_assert_str_eq(duration_text(25440).text, "25.4 us");
  ck_assert_str_eq(duration_text(999600).text, "1.00 ms");
  ck_assert_str_eq(duration_text(120e9).text, "120 s");
}

TEST(only_a_close_word_is_suggested) {
  static const char *const words[] = {"block", "blocks", "grid"};
  ck_assert_str_eq(suggest("gird", words, 3).text, "; did you mean 'grid'?");
  ck_assert_str_eq(suggest("Block", words, 3).text, "; did you mean 'block'?");
  ck_assert_str_eq(suggest("threads", words, 3).text, "");
  ck_assert_str_eq(suggest(repeated("x", 5000), words, 3).text, "");
}

TEST(any_bytes_become_json_text) {
  json_t *text = json_text("caf\xe9 broke");
  ck_assert_ptr_nonnull(text);
  assert_has(json_string_value(text), " broke");
  json_decref(text);
}
