// Time passes only while the sweep waits and every child that it waits for is asleep, and then it jumps. Work on the
// host takes none, so the order of events does not depend on how the processes are scheduled.
#include "scripted/programs/world.h"

#include <fcntl.h>
#include <poll.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"

enum { WORLD_FILE = 200, MAX_SLEEPERS = 256, MAX_LAUNCHES = 1 << 16 };

typedef struct {
  _Atomic pid_t pid;
  _Atomic int64_t until_ns;  // 0 until it is asleep
  sem_t woken;
} Sleeper;

typedef struct {
  _Atomic int64_t now_ns;
  Sleeper sleepers[MAX_SLEEPERS];
  uint64_t last_launch;
  History histories[MAX_LAUNCHES];
} World;

static World *world;
static bool is_child;
static int64_t own_ns;  // a child runs ahead of the world until it has something to say

// The system calls are made directly, so that no failure to order falls on them.
__attribute__((constructor)) static void enter_world(int argc, char **argv) {
  is_child = argc > 1 && argv[1][0] == '_';
  if (!is_child && (dup2((int)syscall(SYS_memfd_create, "world", MFD_CLOEXEC), WORLD_FILE) < 0 ||
                    syscall(SYS_ftruncate, WORLD_FILE, sizeof *world) != 0))
    abort();
  world = mmap(NULL, sizeof *world, PROT_READ | PROT_WRITE, MAP_SHARED, WORLD_FILE, 0);
  if (world == MAP_FAILED) abort();
  if (!is_child) world->now_ns = 1000 * SECOND;
}

static void sleep_until(int64_t until_ns) {
  Sleeper *sleeper = world->sleepers;
  while (!atomic_compare_exchange_strong(&sleeper->pid, &(pid_t){0}, getpid()))
    if (++sleeper == world->sleepers + MAX_SLEEPERS) abort();
  sem_init(&sleeper->woken, true, 0);
  sleeper->until_ns = until_ns;
  while (sem_wait(&sleeper->woken) != 0) continue;
  sleeper->pid = 0;
}

static void let_world_catch_up(int64_t from_lead_ns) {
  if (own_ns - world->now_ns >= from_lead_ns) sleep_until(own_ns);
}

void world_spend(int64_t ns) {
  own_ns = MAX(own_ns, world->now_ns) + ns;
  // The sweep must be able to see a long run go over its limit.
  if (ns >= 100 * MILLISECOND) let_world_catch_up(1);
}

void world_hang(void) {
  for (;;) sleep_until(INT64_MAX);
}

History world_note_run(uint64_t launch) {
  History *history = &world->histories[launch % MAX_LAUNCHES];
  while (history->run && history->launch != launch)
    history = &world->histories[(history - world->histories + 1) % MAX_LAUNCHES];
  history->visit += history->run && world->last_launch != launch;
  history->streak = world->last_launch == launch ? history->streak + 1 : 0;
  history->launch = world->last_launch = launch;
  return (History){launch, history->run++, history->visit, history->streak};
}

int real_clock(clockid_t clock, struct timespec *time) ORIGINAL(clock_gettime);
int world_clock(clockid_t clock, struct timespec *time) REPLACES(clock_gettime);
int world_clock(clockid_t clock, struct timespec *time) {
  if (clock != CLOCK_MONOTONIC) return real_clock(clock, time);
  // Otherwise a worker that only watches the clock would never get on.
  if (is_child) world_spend(100);
  int64_t now_ns = MAX(own_ns, world->now_ns);
  *time = (struct timespec){now_ns / SECOND, now_ns % SECOND};
  return 0;
}

ssize_t real_send(int socket, const void *data, size_t size, int flags) ORIGINAL(send);
ssize_t world_send(int socket, const void *data, size_t size, int flags) REPLACES(send);
ssize_t world_send(int socket, const void *data, size_t size, int flags) {
  // Less is only its looks at the clock, and for some answers the sweep blocks without polling.
  if (is_child) let_world_catch_up(MILLISECOND / 10);
  return real_send(socket, data, size, flags);
}

// It also brings `*until_ns` forward to when the first wakes.
static int count_sleepers(int64_t *until_ns) {
  int count = 0;
  for (Sleeper *sleeper = world->sleepers; sleeper < world->sleepers + MAX_SLEEPERS; sleeper++) {
    if (!sleeper->until_ns) continue;
    if (kill(sleeper->pid, 0) == 0) {
      *until_ns = MIN(*until_ns, sleeper->until_ns);
      count++;
    } else {
      sleeper->until_ns = 0;
      sleeper->pid = 0;
    }
  }
  return count;
}

static void pass_time(int64_t until_ns) {
  world->now_ns = until_ns;
  for (Sleeper *sleeper = world->sleepers; sleeper < world->sleepers + MAX_SLEEPERS; sleeper++) {
    if (!sleeper->until_ns || sleeper->until_ns > until_ns) continue;
    sleeper->until_ns = 0;
    sem_post(&sleeper->woken);
  }
}

int real_poll(struct pollfd *files, nfds_t count, int timeout_ms) ORIGINAL(poll);
int world_poll(struct pollfd *files, nfds_t count, int timeout_ms) REPLACES(poll);
int world_poll(struct pollfd *files, nfds_t count, int timeout_ms) {
  int children = 0;
  for (nfds_t k = 0; k < count; k++) children += files[k].fd >= 0;
  if (is_child || children == 0) return real_poll(files, count, timeout_ms);
  for (const int64_t deadline_ns = timeout_ms < 0 ? INT64_MAX : world->now_ns + timeout_ms * MILLISECOND;;) {
    int64_t until_ns = deadline_ns;
    int asleep = count_sleepers(&until_ns);
    int ready = real_poll(files, count, 0);
    if (ready >= 0 && ready + asleep < children)
      usleep(50);
    else if (ready || world->now_ns == deadline_ns)
      return ready;
    else
      pass_time(until_ns);
  }
}

// What _FORTIFY_SOURCE makes of poll.
int world_checked_poll(struct pollfd *files, nfds_t count, int timeout_ms) REPLACES(__poll_chk);
int world_checked_poll(struct pollfd *files, nfds_t count, int timeout_ms) {
  return world_poll(files, count, timeout_ms);
}
