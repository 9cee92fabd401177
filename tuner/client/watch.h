// Noticing that the table file has changed, and reading it again. One thread at a time.
#ifndef CLIENT_WATCH_H
#define CLIENT_WATCH_H

#include "client/client.h"
#include "client/places.h"

typedef struct {
  int64_t device, inode, bytes, seconds, nanoseconds;
} FileMark;

typedef struct {
  Places places;
  FileMark seen;
  int64_t retry_ns;     // when to read the same file again after a failure; 0 after a success
  uint32_t generation;  // counts the tables that have been read
} Watch;

// Replaces `listing` if there is a new table and it is sound.
void watch_look(Watch *watch, int64_t now_ns, bool logs, Listing *listing);

#endif
