#include "executor/pool.h"

#include <inttypes.h>
#include <sched.h>
#include <stdio.h>
#include <sys/random.h>
#include <utlist.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/shortage.h"
#include "compile/compiler.h"
#include "executor/batch.h"
#include "include/tuner.h"

// A compile frees tens of megabytes and then wants them back. Left to itself, malloc returns them to the
// kernel in between, and a fifth of the time goes to page faults.
#define MALLOC_SETTINGS                                                                  \
  "GLIBC_TUNABLES=glibc.malloc.trim_threshold=1000000000:glibc.malloc.top_pad=67108864:" \
  "glibc.malloc.mmap_threshold=33554432:glibc.malloc.hugetlb=1"

// Part of every binary's key. It goes up when those made so far cannot be trusted: before 3, an OpenCL binary may have
// had its headers from the working folder, and nvcc's code could differ from an application's.
#define BINARY_EDITION "3"

void pool_open(Pool *pool, int size, int64_t limit_ns) {
  cpu_set_t cores;
  if (size == 0) size = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : MAX_COMPILERS;
  *pool = (Pool){.size = MIN(size, MAX_COMPILERS), .limit_ns = limit_ns};
  pool->at_once = pool->size;
  uint64_t unguessable = 0;
  if (getrandom(&unguessable, sizeof unguessable, 0) < 0 ||
      asprintf(&pool->scratch, "%s/tuner-%016" PRIx64, temporary_folder(), unguessable) < 0)
    must(NULL);
}

void pool_aim(Pool *pool, const DeviceInfo *device) {
  bool by_architecture = backend_traits(device->backend)->compiles_for_architecture;
  free(pool->target_name);
  pool->target = (CompileTarget){by_architecture ? (int)device->facts.of[FACT_COMPUTE_CAPABILITY] : device->index,
                                 device->feature_set, device->driver_version};
  if ((by_architecture ? asprintf(&pool->target_name, "sm_%d%.1s", pool->target.number, &device->feature_set)
                       : asprintf(&pool->target_name, "%s %s", device->name, device->driver)) < 0)
    must(NULL);
}

static void binary_free(Binary *binary) {
  arena_free(&binary->arena);
  free(binary);
}

void pool_close(Pool *pool) {
  for (int k = 0; k < pool->size; k++) child_kill(&pool->slots[k].child);
  for (int k = 0; k < pool->size; k++) child_stop(&pool->slots[k].child);
  Binary *binary = pool->binaries;
  HASH_CLEAR(hh, pool->binaries);
  for (Binary *next = NULL; binary; binary = next) {
    next = binary->hh.next;
    binary_free(binary);
  }
  remove_folder(pool->scratch);
  for (int k = 0; k < COMPILER_COUNT; k++) free(pool->identities[k]);
  free(pool->scratch);
  free(pool->target_name);
  for (int k = 0; k < pool->source_count; k++) free(pool->sources[k].path);
  free(pool->sources);
}

static bool send_request(Compiling *slot, const CompileRequest *request, Error *error) {
  if (slot->child.pid) child_forget_messages(&slot->child);
  if (!slot->child.pid && !child_start(&slot->child, "_compile", NULL, -1, MALLOC_SETTINGS, error)) return false;
  // If the process is gone, its socket says so next.
  wire_send(slot->child.socket, request, sizeof *request, compile_request_follow);
  return true;
}

// False if the process has ended, which the reply's error then explains.
static bool receive_reply(Compiling *slot, CompileReply *reply, Arena *arena) {
  if (wire_receive(slot->child.socket, reply, sizeof *reply, compile_reply_follow, arena)) return true;
  child_explain_end(&slot->child, &reply->error);
  return false;
}

const char *pool_identity(Pool *pool, CompilerKind compiler, Error *error) {
  if (pool->identities[compiler]) return pool->identities[compiler];
  Compiling spare = {0};
  Compiling *slot = pool->slots[0].count ? &spare : &pool->slots[0];
  Arena arena = {0};
  CompileReply reply;
  if (!send_request(slot, &(CompileRequest){.compiler = compiler, .target = pool->target}, error)) return NULL;
  bool answered = receive_reply(slot, &reply, &arena);
  if (answered && reply.error.kind == ERROR_NONE)
    pool->identities[compiler] = must(strdup(reply.identity));
  else
    error_set(error, ERROR_JOB, "%s%s", answered ? "" : "the compiler could not start: ", reply.error.text);
  child_stop(&spare.child);
  arena_free(&arena);
  return pool->identities[compiler];
}

static void count_held(Pool *pool, Binary *binary) {
  pool->bytes_held += binary->arena.bytes - binary->held_bytes;
  binary->held_bytes = binary->arena.bytes;
}

static void mark_ready(Pool *pool, Binary *binary) {
  binary->state = BINARY_READY;
  count_held(pool, binary);
  SourceRecord *record = binary->unit.source ? source_record(pool, &binary->unit) : NULL;
  if (record) record->slowest_ns = MAX(record->slowest_ns, binary->compiled.compile_ns);
}

static void mark_failed(Pool *pool, Binary *binary, ErrorKind kind, const char *why) {
  binary->state = BINARY_FAILED;
  binary->failure = kind;
  binary->why = keep_text(&binary->arena, "%s", why);
  count_held(pool, binary);
}

static void requeue(Pool *pool, Binary *binary) {
  binary->state = BINARY_QUEUED;
  DL_PREPEND(pool->queue, binary);
  pool->queued++;
}

static int count_compiling(const Pool *pool) {
  int count = 0;
  for (int k = 0; k < pool->size; k++) count += pool->slots[k].count > 0;
  return count;
}

static void stop_idle(Pool *pool) {
  for (int k = 0; k < pool->size; k++)
    if (!pool->slots[k].count) child_stop(&pool->slots[k].child);
}

void pool_shrink(Pool *pool) {
  pool->at_once = MAX(pool->at_once / 2, 1);
  stop_idle(pool);
}

// The compilers may have taken the room from each other, so fewer run from here on, and this binary's next one alone.
static void meet_shortage(Pool *pool, Binary *binary, const Error *error) {
  if (++binary->shortages > 1) {
    Error worded;
    error_set(&worded, ERROR_SHORTAGE, "while compiling, %s", error->text);
    mark_failed(pool, binary, worded.kind, worded.text);
    return;
  }
  pool_shrink(pool);
  requeue(pool, binary);
}

static Hash key_of(const Pool *pool, const Unit *unit) {
  Bytes text = {0};
  if (unit->image) return unit->key;
  bytes_printf(&text, "%s\n%s\n%s\n" TUNER_VERSION "\n" BINARY_EDITION, unit->key.text,
               pool->identities[unit->compiler], pool->target_name);
  return hash_consume(&text);
}

Binary *pool_want(Pool *pool, const Unit *unit) {
  Hash key = key_of(pool, unit);
  Binary *binary = NULL;
  HASH_FIND(hh, pool->binaries, &key, sizeof key, binary);
  if (!binary) {
    binary = NEW(Binary, 1);
    *binary = (Binary){.key = key, .limit_ns = -1, .unit = *unit};
    wire_keep(&binary->unit, unit_follow, &binary->arena);
    HASH_ADD(hh, pool->binaries, key, sizeof key, binary);
    if (unit->image) binary->compiled = compiled_as_named(&binary->arena, &binary->unit, key);
    if (unit->image || cache_read(&key, &binary->arena, &binary->compiled)) {
      mark_ready(pool, binary);
    } else {
      DL_APPEND(pool->queue, binary);
      pool->queued++;
    }
  }
  if (binary->state == BINARY_FAILED && binary->failure == ERROR_SHORTAGE && binary->users == 0) requeue(pool, binary);
  binary->users++;
  return binary;
}

void pool_hurry(Pool *pool, Binary *binary) {
  if (binary->state != BINARY_QUEUED) return;
  DL_DELETE(pool->queue, binary);
  DL_PREPEND(pool->queue, binary);
}

void pool_release(Pool *pool, Binary *binary) {
  enum { MAX_BYTES_HELD = 64 << 20 };
  if (--binary->users > 0 || binary->state == BINARY_COMPILING) return;
  if (binary->state == BINARY_QUEUED) {
    DL_DELETE(pool->queue, binary);
    pool->queued--;
  }
  if (binary->state != BINARY_QUEUED && pool->bytes_held <= MAX_BYTES_HELD) return;
  HASH_DEL(pool->binaries, binary);
  pool->bytes_held -= binary->held_bytes;
  binary_free(binary);
}

// Nothing can be measured before tuner's own kernels are there, and two threads of one core slow each other.
static int most_at_once(const Pool *pool) {
  enum { FEWEST = 8 };
  for (int k = 0; k < pool->size; k++)
    if (pool->slots[k].count && pool->slots[k].batch[0]->unit.text)
      return MIN(pool->at_once, MAX(pool->at_once / 2, FEWEST));
  return pool->at_once;
}

static bool may_start(const Pool *pool, const Binary *binary) {
  for (int k = 0; k < pool->size; k++)
    if (pool->slots[k].count && (binary->shortages > 0 || pool->slots[k].batch[0]->shortages > 0)) return false;
  return !pool->paused && count_compiling(pool) < most_at_once(pool);
}

// Which of them is to blame only shows when each is compiled alone.
static void break_up(Pool *pool, Binary *const *batch, int count) {
  source_record(pool, &batch[0]->unit)->failed_batches++;
  for (int k = count; k-- > 0;) {
    batch[k]->goes_alone = true;
    requeue(pool, batch[k]);
  }
}

static void start_batch(Pool *pool, Compiling *slot) {
  Unit units[MAX_BATCH];
  Error error;
  CompileRequest request = {.compiler = pool->queue->unit.compiler,
                            .units = units,
                            .unit_count = batch_choose(pool, slot->batch),
                            .target = pool->target,
                            .scratch = pool->scratch};
  for (int k = 0; k < request.unit_count; k++) {
    Binary *binary = slot->batch[k];
    DL_DELETE(pool->queue, binary);
    pool->queued--;
    binary->state = BINARY_COMPILING;
    units[k] = binary->unit;
    request.keys[k] = binary->key;
  }
  // Idle compilers hold on to their memory.
  if (slot->batch[0]->shortages > 0) stop_idle(pool);
  slot->started_at = clock_ns();
  if (send_request(slot, &request, &error))
    slot->count = request.unit_count;
  else if (request.unit_count > 1)
    break_up(pool, slot->batch, request.unit_count);
  else if (error.kind == ERROR_SHORTAGE)
    meet_shortage(pool, slot->batch[0], &error);
  else
    mark_failed(pool, slot->batch[0], error.kind, error.text);
}

void pool_dispatch(Pool *pool, struct pollfd *sockets) {
  for (int k = 0; k < pool->size; k++) {
    Compiling *slot = &pool->slots[k];
    if (!slot->count && pool->queue && may_start(pool, pool->queue)) start_batch(pool, slot);
    sockets[k] = (struct pollfd){.fd = slot->count ? slot->child.socket : -1, .events = POLLIN};
  }
}

static int64_t time_limit(Pool *pool, const Binary *binary) {
  int64_t slowest = source_record(pool, &binary->unit)->slowest_ns;
  int64_t usual = slowest ? MAX(20 * SECOND, 20 * slowest) : 120 * SECOND;
  // A limit that is meant to cut slow variants short must not stop tuner's own kernels.
  return pool->limit_ns && !binary->unit.text ? pool->limit_ns : MAX(usual, pool->limit_ns);
}

static void take_failure(Pool *pool, Binary *binary, Error *error) {
  if (error->kind == ERROR_SHORTAGE ||
      (backend_traits(compiler_backend(binary->unit.compiler))->may_be_pocl && shortage_in_pocl_cache(error))) {
    meet_shortage(pool, binary, error);
  } else if (error->kind != ERROR_DIED) {
    mark_failed(pool, binary, error->kind, error->text);
  } else if (++binary->deaths == 1) {
    // An earlier unit may have been the cause, so a fresh process tries once more.
    requeue(pool, binary);
  } else {
    // A compiler that the code has crashed ends with a signal. LLVM exits for reasons of any kind.
    if (strstr(error->text, "exit status")) binary->limit_ns = 0;
    error_set(error, ERROR_INPUT, "the compiler crashed: %s", error->text);
    mark_failed(pool, binary, error->kind, error->text);
  }
}

static void take_results(Pool *pool, Compiling *slot) {
  for (int k = 0; k < slot->count; k++) {
    Binary *binary = slot->batch[k];
    CompileReply reply;
    if (!receive_reply(slot, &reply, &binary->arena) || reply.error.kind != ERROR_NONE) {
      if (slot->count > 1)
        break_up(pool, slot->batch + k, slot->count - k);
      else
        take_failure(pool, binary, &reply.error);
      return;
    }
    binary->compiled = reply.compiled;
    source_record(pool, &binary->unit)->batching = reply.batching;
    mark_ready(pool, binary);
    pool->compiled++;
  }
}

static void take_hang(Pool *pool, Compiling *slot) {
  Binary *binary = slot->batch[0];
  char why[200];
  child_stop(&slot->child);
  if (slot->count > 1) {
    break_up(pool, slot->batch, slot->count);
    return;
  }
  binary->limit_ns = time_limit(pool, binary);
  snprintf(why, sizeof why, "the compiler did not finish in %s (--compile-timeout)",
           duration_text((double)binary->limit_ns).text);
  mark_failed(pool, binary, ERROR_INPUT, why);
}

void pool_collect(Pool *pool, const struct pollfd *sockets) {
  int64_t now = clock_ns();
  for (int k = 0; k < pool->size; k++) {
    Compiling *slot = &pool->slots[k];
    if (!slot->count) continue;
    if (sockets[k].revents)
      take_results(pool, slot);
    else if (now - slot->started_at > time_limit(pool, slot->batch[0]))
      take_hang(pool, slot);
    else
      continue;
    slot->count = 0;
  }
}

bool pool_is_busy(const Pool *pool) { return count_compiling(pool) > 0; }

bool pool_wants_more(const Pool *pool) { return pool->queued < (1 + batch_largest(pool)) * pool->size; }
