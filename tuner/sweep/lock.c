#include "sweep/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

bool lock_open(const DeviceInfo *device, int *fd, Error *error) {
  const int flags = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
  const char *folder = getenv("TUNER_LOCK_DIR");
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/tuner-%s.lock", folder && folder[0] ? folder : "/tmp", device->uuid);
  // Linux refuses O_CREAT on another user's file in /tmp, so one that exists is opened without it.
  *fd = open(path, flags | O_CREAT | O_EXCL, 0444);
  if (*fd >= 0) fchmod(*fd, 0444);
  if (*fd < 0 && errno == EEXIST) *fd = open(path, flags);
  return *fd >= 0 ||
         fail(error, ERROR_JOB, "cannot open the device's lock %s: %s; set TUNER_LOCK_DIR to another folder", path,
              strerror(errno));
}

bool lock_try(int fd) { return flock(fd, LOCK_EX | LOCK_NB) == 0; }

// A record lock, which is apart from flock's, and can be seen without being taken.
void lock_claim(int fd) { fcntl(fd, F_SETLK, &(struct flock){.l_type = F_RDLCK}); }

bool lock_is_claimed(int fd) {
  struct flock claim = {.l_type = F_WRLCK};
  return fcntl(fd, F_GETLK, &claim) == 0 && claim.l_type != F_UNLCK;
}
