#include "formats/source.h"

#include "base/file.h"
#include "core/locations.h"
#include "formats/yaml.h"
#include "store/foreign.h"

bool source_open(const char *path, Arena *arena, Source *source, Error *error) {
  *source = (Source){.path = path, .is_database = is_database_file(path)};
  if (has_suffix(path, TABLE_SUFFIX))
    return fail(error, ERROR_INPUT,
                "%s is a table file, which only applications read; import its database or an export", path);
  if (!source->is_database) return yaml_import(path, arena, &source->kernels, error);
  Store *foreign = store_open(path, STORE_FOREIGN, error);
  bool ok = foreign && foreign_kernels(foreign, arena, &source->kernels, error);
  store_close(foreign);
  return ok;
}
