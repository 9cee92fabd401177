// Tables that are missing, damaged or changed while open.
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/fixture.h"
#include "table/chooser.h"
#include "table/table.h"
#undef fail  // Check's, which tuner has a macro of its own for
#include "store/encode.h"

static char *good_table(size_t *size) {
  publish(saxpy_catalog());
  return (char *)read_file(TABLE, size);
}

TEST(what_is_no_table_is_not_opened) {
  ck_assert(mkfifo("pipe", 0600) == 0);
  write_text("empty", "");
  write_text("text", repeated("not a table ", 20));
  const char *paths[] = {"absent", "pipe", "empty", "text", ".", "", "/dev/zero"};
  for (int k = 0; k < COUNT_OF(paths); k++) ck_assert_ptr_null(tuner_open(paths[k], 0));
}

TEST(every_truncation_and_every_flipped_byte_of_the_index_is_refused) {
  size_t size = 0;
  char *bytes = good_table(&size);
  TableHeader header;
  memcpy(&header, bytes, sizeof header);
  for (size_t k = 0; k < size; k++) {
    ck_assert_ptr_null(tuner_open_memory(bytes, k, 0));
    if (k < sizeof header || k >= sizeof header + header.index_bytes) continue;
    bytes[k] ^= 1;
    ck_assert_ptr_null(tuner_open_memory(bytes, size, 0));
    bytes[k] ^= 1;
  }
  tuner *table = tuner_open_memory(bytes, size, 0);
  ck_assert_str_eq(ask(tuner_find_any(table, "saxpy", "A"), 4096), "exact 16x128");
  tuner_close(table);
  write_bytes("short", bytes, size - 1);
  ck_assert_ptr_null(tuner_open("short", 0));
}

TEST(a_newer_table_is_refused_and_the_log_says_so) {
  size_t size = 0;
  char *bytes = good_table(&size);
  bytes[offsetof(TableHeader, version)]++;
  write_bytes(TABLE, bytes, size);
  setenv("TUNER_LOG", "1", true);
  capture_log();
  ck_assert_ptr_null(tuner_open(NULL, 0));
  assert_has(logged(), "is from a newer release");
}

TEST(a_flag_from_a_later_release_opens_nothing) {
  size_t size = 0;
  const char *bytes = good_table(&size);
  ck_assert_ptr_null(tuner_open(TABLE, TUNER_LIVE << 1));
  ck_assert_ptr_null(tuner_open_memory(bytes, size, TUNER_LIVE << 1));
}

TEST(the_default_table_is_under_home_and_no_home_is_harmless) {
  publish(saxpy_catalog());
  run_ok("install -D -m 444 " TABLE " .local/share/tuner/" TABLE " && rm " TABLE);
  ck_assert_ptr_null(tuner_open(NULL, 0));
  unsetenv("TUNER_DB");
  unsetenv("XDG_DATA_HOME");
  tuner *table = tuner_open(NULL, 0);
  ck_assert_ptr_nonnull(table);
  tuner_close(table);
  if (exists("/var/lib/tuner/" TABLE)) skip("this machine has a system table");
  clearenv();
  ck_assert_ptr_null(tuner_open(NULL, 0));
}

static int launch(const tuner_kernel *kernel) {
  uint64_t x = 1;
  uint64_t y = 2;
  float a = 3;
  tuner_config config = answer(kernel, 4096);
  return tuner_launch(kernel, &config, (tuner_arg[]){TUNER_ARG(x), TUNER_ARG(y), TUNER_ARG(a)}, 3, NULL);
}

static tuner *open_with_binaries(int bytes) {
  json_t *catalog = saxpy_catalog();
  catalog_write_table(catalog, bytes, TABLE);
  json_decref(catalog);
  mock_enter(0, 1);
  return must(tuner_open(NULL, 0));
}

// Only a large table's binaries are still in the file, and only overwriting it in place loses them.
TEST_EACH(a_table_that_changes_while_open_is_harmless, 6) {
  static const char *const changes[] = {"echo new >n && mv n " TABLE, ": >" TABLE, "head -c 9000000 /dev/zero >" TABLE};
  bool large = _i >= 3;
  tuner *table = open_with_binaries(large ? TABLE_EAGER_BINARY_BYTES / 2 : 100);
  run_ok("%s", changes[_i % 3]);
  tuner_kernel *kernel = tuner_find_any(table, "saxpy", NULL);
  ck_assert_str_eq(ask(kernel, 4096), "exact 16x128");
  bool survives = !large || _i % 3 == 0;
  ck_assert_int_eq(launch(kernel), survives);
  ck_assert_int_eq(mock_calls()[0] != '\0', survives);
  tuner_close(table);
}

TEST(a_descriptor_that_the_program_has_reused_is_left_alone) {
  int fd = open("/dev/null", O_RDONLY);
  close(fd);
  tuner *table = open_with_binaries(TABLE_EAGER_BINARY_BYTES / 2);
  ck_assert_int_eq(close(fd), 0);
  ck_assert_int_eq(open("/dev/null", O_RDONLY), fd);
  ck_assert_int_eq(launch(tuner_find_any(table, "saxpy", NULL)), 0);
  tuner_close(table);
  ck_assert_int_eq(close(fd), 0);
}

TEST(a_damaged_binary_never_reaches_the_driver) {
  size_t size = 0;
  char *bytes = good_table(&size);
  ((char *)memmem(bytes + size - 400, 400, "saxpy<2>", 8))[20] ^= 1;
  mock_enter(0, 1);
  tuner *table = tuner_open_memory(bytes, size, 0);
  ck_assert_int_eq(launch(tuner_find_any(table, "saxpy", NULL)), 0);
  ck_assert_str_eq(mock_calls(), "");
  tuner_close(table);
}

TEST_EACH(a_kernel_that_needs_a_newer_reader_is_not_read, 2) {
  json_t *catalog = saxpy_catalog();
  json_t *entry = json_array_get(catalog, 0);
  json_object_set_new(entry, "needs", json_integer(TABLE_READER_LEVEL + _i));
  Bytes bytes = {0};
  tree_encode(entry, &bytes);
  Arena arena = {0};
  Chooser chooser;
  ck_assert_int_eq(chooser_build(tree_root(bytes.data, bytes.size), false, &arena, &chooser), _i == 0);
  arena_free(&arena);
  free(bytes.data);
  json_decref(catalog);
}
