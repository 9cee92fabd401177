#include "backend/backend.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"

// Weak, as a build may leave one out.
#define DECLARE(NAME, name) extern const Backend name##_backend __attribute__((weak));
#define ADDRESS(NAME, name) &name##_backend,
BACKENDS(DECLARE)

void uuid_format(const uint8_t bytes[16], char text[64]) {
  for (int k = 0; k < 16; k++)
    text += snprintf(text, 4, "%s%02x", k >= 4 && k <= 10 && k % 2 == 0 ? "-" : "", bytes[k]);
}

void backend_explain_absence(BackendKind kind, Error *error) {
  error_set(error, ERROR_JOB, "this build has no %s back end; install %s and build again", backend_traits(kind)->title,
            backend_traits(kind)->toolkit);
}

const Backend *backend_of(BackendKind kind, Error *error) {
  static const Backend *const backends[] = {BACKENDS(ADDRESS)};
  if (!backends[kind]) backend_explain_absence(kind, error);
  return backends[kind];
}

static unsigned long number_in(const char *path) {
  char text[32] = "";
  FILE *file = fopen(path, "re");
  bool has_text = file && fgets(text, sizeof text, file);
  if (file) fclose(file);
  return has_text ? strtoul(text, NULL, 16) : 0;
}

bool backend_has_hardware(BackendKind kind, const char *pci_devices) {
  enum { DISPLAY_CLASS = 3 };
  const BackendTraits *traits = backend_traits(kind);
  if (!traits->pci_vendor || getenv(traits->visible_devices)) return false;
  Arena arena = {0};
  glob_t devices = {0};
  bool found = false;
  glob(path_join(&arena, pci_devices, "*"), GLOB_NOSORT, NULL, &devices);
  for (size_t k = 0; !found && k < devices.gl_pathc; k++)
    found = number_in(path_join(&arena, devices.gl_pathv[k], "vendor")) == traits->pci_vendor &&
            number_in(path_join(&arena, devices.gl_pathv[k], "class")) >> 16 == DISPLAY_CLASS;
  globfree(&devices);
  arena_free(&arena);
  return found;
}
