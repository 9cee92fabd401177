#include "failing/programs/failing.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

static struct {
  FailureKind kind;
  long countdown;
  bool onwards, has_file, has_failed, by_place;
} order;

void failing_arm(FailureKind kind, long nth, bool onwards) {
  order.kind = kind;
  order.countdown = nth;
  order.onwards = onwards;
  order.has_failed = false;
}

bool failing_disarm(void) {
  order.kind = FAIL_NOTHING;
  return order.has_failed;
}

__attribute__((constructor)) static void read_order(int argc, char **argv) {
  const char *text = getenv("FAILING");
  if (!text || argc < 2) return;
  char *role = NULL;
  long nth = strtol(strchr(text, ' '), &role, 10);
  if (strncmp(role + 1, argv[1], strlen(argv[1])) != 0) return;
  order.has_file = true;
  order.by_place = text[0] == 'p';
  failing_arm(strchr("ap", text[0]) ? FAIL_ALLOCATION
              : text[0] == 'w'      ? FAIL_WRITE
                                    : FAIL_START,
              nth, strstr(role, "onwards"));
}

// Handlers at exit are the libraries' and the sanitizers'.
__attribute__((destructor)) static void stop_failing(void) { failing_disarm(); }

static bool is_first_to_fail(void) { return close(open("failed", O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)) == 0; }

static bool fails(FailureKind kind, int cause) {
  if (kind != order.kind || --order.countdown > 0 || (order.countdown < 0 && !order.onwards)) return false;
  if (order.has_file && !is_first_to_fail() && !order.onwards) return false;
  order.has_failed = true;
  errno = cause;
  return true;
}

// Looking the allocator up would allocate.
#ifdef __SANITIZE_ADDRESS__
#define ALLOCATOR(name) __asm__("__interceptor_" #name)
#else
#define ALLOCATOR(name) __asm__("__libc_" #name)
#endif
// The sanitizer allocates before its own memory is there.
#define EARLY __attribute__((no_sanitize("address", "undefined")))

void *real_malloc(size_t size) ALLOCATOR(malloc);
void *real_calloc(size_t count, size_t size) ALLOCATOR(calloc);
void *real_realloc(void *block, size_t size) ALLOCATOR(realloc);

static bool is_new_place(const void *caller, const void *frame) {
  static struct { const void *caller, *frames[2]; } places[4096];
  int k = 0;
  while (places[k].caller && places[k].caller != caller) k++;
  places[k].caller = caller;
  if (places[k].frames[1] || places[k].frames[0] == frame) return false;
  places[k].frames[places[k].frames[0] != NULL] = frame;
  return true;
}

EARLY static bool allocation_fails(const void *caller) {
  return order.kind == FAIL_ALLOCATION &&
         (!order.by_place || order.has_failed || is_new_place(caller, __builtin_frame_address(0))) &&
         fails(FAIL_ALLOCATION, ENOMEM);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses)
EARLY void *malloc(size_t size) { return allocation_fails(__builtin_return_address(0)) ? NULL : real_malloc(size); }

EARLY void *calloc(size_t count, size_t size) {
  return allocation_fails(__builtin_return_address(0)) ? NULL : real_calloc(count, size);
}

EARLY void *realloc(void *block, size_t size) {
  return allocation_fails(__builtin_return_address(0)) ? NULL : real_realloc(block, size);
}

#define NEXT(name) (__extension__(__typeof__(name) *) dlsym(RTLD_NEXT, #name))
#define MAY_FAIL(kind, cause, type, name, parameters, arguments) \
  type name parameters { return fails(kind, cause) ? -1 : NEXT(name) arguments; }

// clang-format off
MAY_FAIL(FAIL_WRITE, ENOSPC, ssize_t, write, (int fd, const void *data, size_t size), (fd, data, size))
MAY_FAIL(FAIL_WRITE, ENOSPC, ssize_t, pwrite, (int fd, const void *data, size_t size, off_t at), (fd, data, size, at))
MAY_FAIL(FAIL_WRITE, ENOSPC, ssize_t, pwrite64, (int fd, const void *data, size_t size, off64_t at), (fd, data, size, at))
MAY_FAIL(FAIL_WRITE, ENOSPC, int, ftruncate, (int fd, off_t size), (fd, size))
MAY_FAIL(FAIL_WRITE, ENOSPC, int, rename, (const char *from, const char *to), (from, to))
MAY_FAIL(FAIL_START, EMFILE, int, socketpair, (int domain, int type, int protocol, int ends[2]), (domain, type, protocol, ends))
MAY_FAIL(FAIL_START, EMFILE, int, memfd_create, (const char *name, unsigned flags), (name, flags))
// clang-format on

// The tests outlive no power cut, and waiting for the disk would be most of their time.
int fsync(int fd) {
  (void)fd;
  return fails(FAIL_WRITE, ENOSPC) ? -1 : 0;
}

int fdatasync(int fd) { return fsync(fd); }

// A stream's own writes cannot be reached from here, so its last one stands for them.
int fclose(FILE *file) {
  bool loses_data = __fwriting(file) && fails(FAIL_WRITE, ENOSPC);
  if (loses_data) __fpurge(file);
  return NEXT(fclose)(file) | (loses_data ? EOF : 0);
}

int posix_spawn(pid_t *pid, const char *path, const posix_spawn_file_actions_t *actions,
                const posix_spawnattr_t *attributes, char *const *words, char *const *variables) {
  return fails(FAIL_START, EAGAIN) ? EAGAIN : NEXT(posix_spawn)(pid, path, actions, attributes, words, variables);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses)
