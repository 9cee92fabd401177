#include "starter/json_file.h"

#include "base/file.h"

json_t *json_file_read(const char *path, Error *error) {
  enum { MAX_BYTES = 256 << 20 };
  Bytes text = {0};
  json_error_t problem;
  json_t *value = NULL;
  if (file_read(path, MAX_BYTES, &text, error)) {
    size_t mark = has_prefix(bytes_text(&text), "\xEF\xBB\xBF") ? 3 : 0;
    value = json_loadb(bytes_text(&text) + mark, text.size - mark, 0, &problem);
    if (!value)
      error_set(error, ERROR_INPUT, "%s:%d:%d: not JSON: %s", path, problem.line, problem.column, problem.text);
  }
  bytes_free(&text);
  return value;
}
