// Where a client looks for the table and for the daemon: the user's own first, then a system service's. And
// the environment's switches.
#ifndef CLIENT_PLACES_H
#define CLIENT_PLACES_H

#include <unistd.h>

#include "core/locations.h"

typedef struct {
  char own[PATH_MAX];    // empty where the environment names no such place
  const char *fallback;  // NULL where the user has named the place
} Places;

// As TUNER_LOG: any value but 0 or none.
bool switch_is_on(const char *variable);

// `path` is tuner_open's.
void places_of_table(const char *path, Places *places);
void places_of_socket(Places *places);
// Makes a relative path outlast a change of folder, if it then still has under `limit` bytes.
void places_anchor(Places *places, size_t limit);

// The user's own if that exists or there is no other.
static inline const char *places_choose(const Places *places) {
  return !places->fallback || access(places->own, F_OK) == 0 ? places->own : places->fallback;
}

#endif
