// Around the system calls that a query makes: it must not change errno, nor become a point where its thread can be
// cancelled with something half done.
#ifndef CLIENT_CALLER_H
#define CLIENT_CALLER_H

#include <errno.h>
#include <pthread.h>

typedef struct {
  int error, cancel_state;
} Caller;

static inline Caller caller_save(void) {
  Caller caller = {errno, 0};
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &caller.cancel_state);
  return caller;
}

static inline void caller_restore(Caller caller) {
  pthread_setcancelstate(caller.cancel_state, &caller.cancel_state);
  errno = caller.error;
}

#endif
