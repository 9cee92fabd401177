// The daemon's part of the database: its requests, what it says of itself, and the lock that keeps it to one.
#ifndef STORE_QUEUE_H
#define STORE_QUEUE_H

#include "store/store.h"

// The lock goes with the descriptor. From here on the store gives up soon where another process is writing.
bool store_claim_for_daemon(Store *store, int *fd, Error *error);
// Fails if the file has been removed or replaced since it was opened.
bool store_is_in_place(Store *store, Error *error);
// Whether another process has that lock.
bool store_has_daemon(Store *store);

// Rows of `requests`, the most wanted first.
json_t *store_requests(Store *store, Error *error);
// The served tunings whose search was cut short or whose winner passed an older check, those that have had least time
// first: `kernel`, `device` as in a request, `sizes`, `tuned_at`, `search_ns`, `budget_ns`, `tried`, `configurations`
// and `has_older_check`.
json_t *store_backlog(Store *store, Error *error);
// An empty object if no daemon has run.
json_t *store_daemon_state(Store *store, Error *error);
// Replaces both.
bool store_save_daemon(Store *store, const json_t *requests, json_t *state, Error *error);

#endif
