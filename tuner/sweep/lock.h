// One sweep a device at a time, whoever runs it and whatever its database.
#ifndef SWEEP_LOCK_H
#define SWEEP_LOCK_H

#include "backend/backend.h"

// The lock goes with the descriptor. It lies in $TUNER_LOCK_DIR, else in /tmp.
bool lock_open(const DeviceInfo *device, int *fd, Error *error);
bool lock_try(int fd);

#endif
