#include "client/places.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_named(const char *variable) {
  const char *value = secure_getenv(variable);
  return value && value[0];
}

COLD bool switch_is_on(const char *variable) {
  const char *value = secure_getenv(variable);
  return value && value[0] && strcmp(value, "0") != 0;
}

COLD void places_of_table(const char *path, Places *places) {
  char database[PATH_MAX];
  if (!(path || locations_database(database)) ||
      snprintf(places->own, PATH_MAX, "%s%s", path ? path : database, path ? "" : TABLE_SUFFIX) >= PATH_MAX)
    places->own[0] = '\0';
  places->fallback = path ? NULL : locations_fallback_table();
}

COLD void places_of_socket(Places *places) {
  if (!locations_socket(places->own)) places->own[0] = '\0';
  places->fallback = is_named("TUNER_SOCKET") ? NULL : SYSTEM_SOCKET;
}

COLD void places_anchor(Places *places, size_t limit) {
  char folder[PATH_MAX];
  if (!places->own[0] || places->own[0] == '/' || !getcwd(folder, sizeof folder)) return;
  size_t prefix = strlen(folder) + 1;
  size_t bytes = strlen(places->own) + 1;
  if (prefix + bytes > MIN(limit, PATH_MAX)) return;
  folder[prefix - 1] = '/';
  memmove(places->own + prefix, places->own, bytes);
  memcpy(places->own, folder, prefix);
}
