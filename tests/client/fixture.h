// What the client's tests share.
#ifndef CLIENT_FIXTURE_H
#define CLIENT_FIXTURE_H

#include "client/catalog.h"
#include "include/tuner.h"
#include "support/test.h"

#define TABLE "tuning.db.table"

// For programs that tests compile.
#ifdef __SANITIZE_ADDRESS__
#define SANITIZERS "-fsanitize=address,undefined"
#else
#define SANITIZERS ""
#endif

extern const char saxpy_spec[];

// On device A: at 4096 the best is block=128 items=2 and the plain one block=512, at 2^20 the best is
// block=1024 items=4. On device B, block=64 at 4096. The default is block=256 items=1.
json_t *saxpy_catalog(void);
// Writes TABLE, frees the catalog and opens the table. It is closed by the next call, or never.
tuner *publish(json_t *catalog);
// The answer as "exact 16x128", or "miss". A miss must leave the configuration alone.
const char *ask(const tuner_kernel *kernel, int64_t n);
const char *ask_for(const tuner_kernel *kernel, const int64_t *sizes, size_t count);
// The configuration for a query that must not miss.
tuner_config answer(const tuner_kernel *kernel, int64_t n);

// The mock driver: programs/mock_cuda.c. The first of these calls loads it.
void *mock_variable(const char *name);
void mock_enter(int device, int context);
const char *mock_calls(void);

// Runs one of programs/, which must succeed in silence.
void run_sanitized(const char *command);

// Sends standard error to a file, whose text `logged` gives.
void capture_log(void);
const char *logged(void);

#endif
