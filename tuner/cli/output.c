#include "cli/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "core/locations.h"
#include "spec/spec.h"
#include "store/foreign.h"

static bool is_spec(const char *path) {
  Spec spec;
  Error unused;
  DeviceFacts facts = nominal_facts(90);
  bool loads = spec_load(path, &facts, &spec, &unused);
  spec_free(&spec);
  return loads;
}

static bool may_replace(const char *path, const Store *store, Kernels kernels, Error *error) {
  if (store_owns(store, path))
    return fail(error, ERROR_INPUT, "%s is the database or its table; write to another file", path);
  if (!is_regular_file(path)) return true;
  if (is_spec(path)) return fail(error, ERROR_INPUT, "%s is a spec; write to another file", path);
  if (is_database_file(path) || has_suffix(path, TABLE_SUFFIX))
    return fail(error, ERROR_INPUT, "%s is a database or a table; write to another file", path);
  if (backend_of_source(path) >= 0)
    return fail(error, ERROR_INPUT, "%s is a kernel's source; write to another file", path);
  // Most often the database's path is mistyped.
  return kernels.count > 0 || fail(error, ERROR_JOB, "the database has no results, so %s is left as it is", path);
}

// A pipe or a device is written to as it is.
bool output_kernels(const char *path, KernelWriter *writer, Store *store, Kernels kernels, Error *error) {
  if (!path || strcmp(path, "-") == 0) return writer(store, kernels, stdout, error);
  if (!may_replace(path, store, kernels, error)) return false;
  Arena arena = {0};
  char *resolved = realpath(path, NULL);
  const char *target = resolved && is_regular_file(resolved) ? resolved : path;
  bool replaces = target == resolved || access(path, F_OK) != 0;
  const char *written = replaces ? keep_text(&arena, "%s.%d", target, (int)getpid()) : target;
  FILE *out = fopen(written, "we");
  bool exported = !out || writer(store, kernels, out, error);
  bool saved = out && !(ferror(out) | fclose(out)) && (!replaces || !exported || rename(written, target) == 0);
  if (!saved) error_set(error, out ? ERROR_JOB : ERROR_INPUT, "cannot write %s: %s", path, strerror(errno));
  if (replaces) unlink(written);
  free(resolved);
  arena_free(&arena);
  return exported && saved;
}
