#include "backend/backend.h"

#include <stdio.h>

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
