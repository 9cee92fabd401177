#include "core/locations.h"

#include <stdio.h>
#include <stdlib.h>

static bool under_xdg(const char *variable, const char *in_home, const char *leaf, char path[PATH_MAX]) {
  const char *folder = secure_getenv(variable);
  // The XDG specification has relative values ignored.
  if (folder && folder[0] == '/') return snprintf(path, PATH_MAX, "%s/%s", folder, leaf) < PATH_MAX;
  const char *home = secure_getenv("HOME");
  return home && home[0] && snprintf(path, PATH_MAX, "%s/%s/%s", home, in_home, leaf) < PATH_MAX;
}

COLD bool locations_database(char path[PATH_MAX]) {
  const char *named = secure_getenv("TUNER_DB");
  if (named && named[0]) return snprintf(path, PATH_MAX, "%s", named) < PATH_MAX;
  return under_xdg("XDG_DATA_HOME", ".local/share", "tuner/tuning.db", path);
}

COLD const char *locations_fallback_table(void) {
  const char *named = secure_getenv("TUNER_DB");
  return named && named[0] ? NULL : SYSTEM_DATABASE TABLE_SUFFIX;
}

COLD bool locations_cache(char path[PATH_MAX]) { return under_xdg("XDG_CACHE_HOME", ".cache", "tuner", path); }

COLD bool locations_socket(char path[PATH_MAX]) {
  const char *named = secure_getenv("TUNER_SOCKET");
  const char *runtime = secure_getenv("XDG_RUNTIME_DIR");
  char database[PATH_MAX];
  if (named && named[0]) return snprintf(path, PATH_MAX, "%s", named) < PATH_MAX;
  if (runtime && runtime[0] == '/') return snprintf(path, PATH_MAX, "%s/tuner/daemon.sock", runtime) < PATH_MAX;
  return locations_database(database) && snprintf(path, PATH_MAX, "%s.sock", database) < PATH_MAX;
}
