// Child processes that run this same program, and the messages that pass to and from them.
#ifndef BASE_CHILD_H
#define BASE_CHILD_H

#include <sys/types.h>

#include "base/bytes.h"
#include "base/error.h"

// Where a child finds its socket, and the file that its parent shares with it.
enum { CHILD_SOCKET = 3, CHILD_SHARED_FILE = 4 };

typedef struct {
  pid_t pid;  // 0: not running
  int socket;
  int messages;  // the start of what it has written to standard error lately
} Child;

// Starts `tuner ROLE BACKEND` in a process group of its own, by exec: CUDA does not survive a fork.
// `shared_file` may be -1. `setting` is NULL, or a NAME=VALUE for its environment.
bool child_start(Child *child, const char *role, const char *backend, int shared_file, const char *setting,
                 Error *error);
// Kills it and whatever it started. Returns how it ended, as "signal 11 (Segmentation fault)".
const char *child_stop(Child *child);
// The same for one that has hung up by itself. `error` gets ERROR_SHORTAGE if the system killed it or its last words
// name one; else ERROR_DIED, with how it ended.
void child_explain_end(Child *child, Error *error);
// Before a request, so that its last words are about that one.
void child_forget_messages(const Child *child);
// Kills it without waiting, so that several can die at once before child_stop.
void child_kill(const Child *child);

// The first thing that a child does: from here on it and its own children die with the parent.
bool child_adopt(void);

// Both are false when the other end is gone.
bool message_send(int socket, const Bytes *message);
bool message_receive(int socket, Bytes *message);

#endif
