// Where the database and its table lie by default. Shared by the program and the library.
#ifndef CORE_LOCATIONS_H
#define CORE_LOCATIONS_H

#include <limits.h>

#include "core/common.h"

#define TABLE_SUFFIX ".table"
#define SYSTEM_DATABASE "/var/lib/tuner/tuning.db"

#define SYSTEM_SOCKET "/run/tuner/daemon.sock"

// All are false when the environment names no such place.
bool locations_database(char path[PATH_MAX]);
bool locations_cache(char path[PATH_MAX]);
// $TUNER_SOCKET, else under the XDG runtime folder, else beside the default database.
bool locations_socket(char path[PATH_MAX]);
// The system service's, for a user who has none; NULL where TUNER_DB names the place.
const char *locations_fallback_table(void);

#endif
