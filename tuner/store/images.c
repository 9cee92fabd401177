#include "store/images.h"

#include <string.h>

#include "base/memory.h"
#include "store/sql.h"

bool store_images_of(Store *store, const Kernel *kernel, Arena *arena, Images *images, Error *error) {
  static const char sql[] =
      "SELECT key, image FROM binaries WHERE key IN (SELECT json_extract(step.value, '$.binary') FROM picks "
      "JOIN tunings t ON t.id = tuning_id, json_each(picks.steps) step WHERE t.current AND t.kernel_id = ?)";
  sqlite3_stmt *rows = NULL;
  *images = (Images){0};
  int result = sqlite3_prepare_v2(store->db, sql, -1, &rows, NULL);
  if (result == SQLITE_OK) result = sqlite3_bind_int64(rows, 1, kernel->id);
  while ((result == SQLITE_OK || result == SQLITE_ROW) && (result = sqlite3_step(rows)) == SQLITE_ROW) {
    const char *key = (const char *)sqlite3_column_text(rows, 0);
    const void *data = sqlite3_column_blob(rows, 1);
    size_t size = (size_t)sqlite3_column_bytes(rows, 1);
    if (sqlite3_errcode(store->db) == SQLITE_NOMEM) break;
    if (!key || !data) continue;
    PUSH(images->of, images->count) =
        (Image){keep_text(arena, "%s", key), memcpy(KEEP(arena, char, size), data, size), size};
  }
  bool ok = result == SQLITE_DONE || sql_fail(store, error);
  sqlite3_finalize(rows);
  images->of = keep_pushed(arena, images->of, images->count, sizeof(Image));
  return ok;
}
