// The sizes that had no exact answer, counted in fixed memory, and when to tell the daemon of each. Any number of
// threads may note sizes while one flushes. None waits: counts are approximate, and a busy slot is passed over.
#ifndef CLIENT_WANTS_H
#define CLIENT_WANTS_H

#include "client/sender.h"

enum { WANT_SLOTS = 4096, WANT_WAYS = 4, WANTS_A_FLUSH = 32, WANT_MAX_HITS = 100000 };

// What every such query touches, apart from the rest so that a set is one cache line.
typedef struct {
  _Atomic uint64_t key;         // 0: free
  _Atomic uint32_t hits;        // since the last request
  _Atomic uint32_t generation;  // of the table that last lacked it
} HitCounter;

typedef struct {
  atomic_bool is_busy;  // whoever sets it may use the rest
  int times_sent;
  int64_t due_ns;
  Request request;
} Want;

// Zeroed but for `daemon`, it is empty, and ready after a first flush. It takes about 0.5 MB for each open table.
typedef struct {
  HitCounter counters[WANT_SLOTS];
  atomic_bool has_hits;
  atomic_int allowance;  // how many new sizes may go out at once, ahead of the next flush
  Places daemon;
  Want wants[WANT_SLOTS];
} Wants;

// Counts a query that the table numbered `generation` could not answer exactly. It keeps errno.
void wants_note(Wants *wants, const Request *request, uint32_t generation, int64_t now_ns);
// Sends the most wanted of those that are due. `generation` is the newest table's.
void wants_flush(Wants *wants, uint32_t generation, int64_t now_ns);

#endif
