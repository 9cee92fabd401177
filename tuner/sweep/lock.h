// One sweep a device at a time, whoever runs it and whatever its database.
#ifndef SWEEP_LOCK_H
#define SWEEP_LOCK_H

#include "backend/backend.h"

// The lock goes with the descriptor. It lies in $TUNER_LOCK_DIR, else in /tmp.
bool lock_open(const DeviceInfo *device, int *fd, Error *error);
bool lock_try(int fd);
// A sweep in the foreground claims the device while it waits and while it runs, and guests then leave it.
void lock_claim(int fd);
// By another process.
bool lock_is_claimed(int fd);

#endif
