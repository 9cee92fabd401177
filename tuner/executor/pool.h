// Compile processes on all cores, and the binaries that they have made or the cache had. Each distinct
// binary is compiled once.
#ifndef EXECUTOR_POOL_H
#define EXECUTOR_POOL_H

#include <poll.h>
// Its own way is to exit without a word.
#define uthash_fatal(message) must(NULL)
#include <uthash.h>

#include "backend/backend.h"
#include "base/child.h"
#include "base/memory.h"
#include "compile/binary.h"
#include "spec/build.h"

enum { MAX_COMPILERS = 64 };

typedef enum { BINARY_QUEUED, BINARY_COMPILING, BINARY_READY, BINARY_FAILED } BinaryState;

typedef struct Binary Binary;
struct Binary {
  Hash key;
  BinaryState state;
  Arena arena;
  Unit unit;
  Compiled compiled;  // once it is ready
  const char *why;    // if it failed
  size_t held_bytes;
  int64_t limit_ns;              // as in Outcome
  ErrorKind failure;             // ERROR_INPUT where it is this unit's own
  int users, deaths, shortages;  // the last two: of attempts to compile it
  bool goes_alone;               // it was in a batch that failed
  Binary *prev, *next;           // in the queue
  UT_hash_handle hh;
};

typedef struct {
  Child child;
  Binary *batch[MAX_BATCH];
  int count;  // 0: idle
  int64_t started_at;
} Compiling;

// What compiling a source has shown.
typedef struct {
  char *path;
  CompilerKind compiler;
  int64_t slowest_ns;
  Batching batching;
  int failed_batches;
} SourceRecord;

typedef struct {
  Compiling slots[MAX_COMPILERS];
  int size;
  int at_once;       // `size`, until the machine has run short
  int64_t limit_ns;  // 0: by how long its source has taken
  bool paused;
  CompileTarget target;
  char *target_name;  // what binaries depend on besides their unit and compiler
  char *identities[COMPILER_COUNT];
  char *scratch;  // made by the first compiler that needs it
  Binary *binaries, *queue;
  int queued;
  size_t bytes_held;
  SourceRecord *sources;
  int source_count;
  int compiled;
} Pool;

// `size` 0: a process for each core.
void pool_open(Pool *pool, int size, int64_t limit_ns);
void pool_close(Pool *pool);
void pool_aim(Pool *pool, const DeviceInfo *device);
// The compiler's name and version. It must be known before the compiler's binaries are wanted.
const char *pool_identity(Pool *pool, CompilerKind compiler, Error *error);

// A unit with an image is ready at once.
Binary *pool_want(Pool *pool, const Unit *unit);
// Moves it to the head of the queue.
void pool_hurry(Pool *pool, Binary *binary);
void pool_release(Pool *pool, Binary *binary);

// Starts what can be started, and lists the sockets to wait on, one for each slot.
void pool_dispatch(Pool *pool, struct pollfd *sockets);
// Takes in the results, crashes and hangs. A binary fails with ERROR_SHORTAGE only after a try with no other compiler
// running, and is tried again when it is next wanted.
void pool_collect(Pool *pool, const struct pollfd *sockets);
bool pool_is_busy(const Pool *pool);
// Whether a longer queue would keep the compilers busier, or fill their batches.
bool pool_wants_more(const Pool *pool);
// Ends the idle compilers, and runs half as many from here on.
void pool_shrink(Pool *pool);

#endif
