// What the tests of TUNER_LIVE share: tables that differ, and a socket in the daemon's place.
#ifndef CLIENT_LIVE_FIXTURE_H
#define CLIENT_LIVE_FIXTURE_H

#include "client/fixture.h"

#define SOCKET "daemon.sock"

// Opens the default table, with SOCKET for the daemon. It is closed by the next call, or never.
tuner *open_live(void);
// Makes the handle's next query do its chores, as if the time had passed. Requests keep their own pauses.
void hurry(const tuner_kernel *kernel);
// Writes a table where saxpy's winner at 4096 on device A has this block, two items and the binary `code`.
void write_winner(const char *path, int block, const char *code, int binary_bytes);

int listen_at(const char *path);
// The next request with | for each NUL, or "" if none is waiting.
const char *next_request(int listener);

#endif
