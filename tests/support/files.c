// Text, files and the database, as tests make and read them.
#include <sqlite3.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "support/test.h"

Arena test_arena;

void assert_part(const char *text, const char *part, bool wanted, const char *file, int line) {
  ck_assert_msg((strstr(text, part) != NULL) == wanted, "%s:%d: \"%s\" is %s:\n%s", file, line, part,
                wanted ? "missing from" : "not wanted in", text);
}

// Frees `bytes`.
static const char *kept(Bytes *bytes) {
  const char *copy = memcpy(KEEP(&test_arena, char, bytes->size + 1), bytes_text(bytes), bytes->size);
  bytes_free(bytes);
  return copy;
}

const char *replaced(const char *text, const char *from, const char *to) {
  assert_has(text, from);
  const char *at = strstr(text, from);
  return text_of("%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
}

const char *repeated(const char *text, int times) {
  Bytes all = {0};
  for (int k = 0; k < times; k++) bytes_add(&all, text, strlen(text));
  return kept(&all);
}

void write_bytes(const char *path, const void *data, size_t size) {
  Error error;
  ck_assert_msg(make_parents(path, 0777, &error), "%s", error.text);
  FILE *file = fopen(path, "we");
  ck_assert_msg(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, "cannot write %s", path);
}

void write_text(const char *path, const char *text) { write_bytes(path, text, strlen(text)); }

const char *read_file(const char *path, size_t *size) {
  Bytes content = {0};
  Error error;
  ck_assert_msg(file_read(path, SIZE_MAX, &content, &error), "%s", error.text);
  if (size) *size = content.size;
  return kept(&content);
}

void edit_file(const char *path, const char *from, const char *to) {
  write_text(path, replaced(read_file(path, NULL), from, to));
}

bool exists(const char *path) { return access(path, F_OK) == 0; }

void use_data(const char *names) {
  char *rest = text_of("%s", names);
  for (const char *name; (name = strsep(&rest, " "));)
    write_text(name, read_file(text_of("%s/tests/data/%s", source_folder, name), NULL));
}

static int add_row(void *rows, int count, char **values, char **names) {
  (void)names;
  for (int k = 0; k < count; k++) bytes_printf(rows, "%s%s", k ? "|" : " ", values[k] ? values[k] : "NULL");
  return 0;
}

const char *sql(const char *format, ...) {
  char statement[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(statement, sizeof statement, format, arguments);
  va_end(arguments);
  sqlite3 *db = NULL;
  Bytes rows = {0};
  bool ok = sqlite3_open("tuning.db", &db) == SQLITE_OK && sqlite3_busy_timeout(db, 60000) == SQLITE_OK &&
            sqlite3_exec(db, statement, add_row, &rows, NULL) == SQLITE_OK;
  ck_assert_msg(ok, "%s: %s", statement, sqlite3_errmsg(db));
  sqlite3_close(db);
  const char *text = kept(&rows);
  return text + (text[0] == ' ');
}

const char *statuses_by(const char *param) {
  return sql("SELECT status FROM results ORDER BY json_extract(params, '$.%s')", param);
}

const char *message_of(const char *param, int value) {
  return sql("SELECT message FROM results WHERE json_extract(params, '$.%s') = %d", param, value);
}

void use_faults(const char *modes) {
  use_data("faults.cl faults.yaml");
  edit_file("faults.yaml", "[0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]", modes);
}
