// Exits 0 if queries allocate nothing and make no system call. Usage: quiet TABLE
#include <linux/seccomp.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <tuner.h>
#include <unistd.h>

enum { ALLOCATED = 3, WRONG = 4, NO_SECCOMP = 77 };

static volatile int allocations;

#ifndef __SANITIZE_ADDRESS__
// NOLINTBEGIN(clang-diagnostic-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__libc_malloc(size_t bytes);
void *__libc_calloc(size_t count, size_t bytes);
void *__libc_realloc(void *old, size_t bytes);
// NOLINTEND(clang-diagnostic-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

void *malloc(size_t size) { return allocations++, __libc_malloc(size); }
void *calloc(size_t nmemb, size_t size) { return allocations++, __libc_calloc(nmemb, size); }
void *realloc(void *ptr, size_t size) { return allocations++, __libc_realloc(ptr, size); }
#endif

int main(int argc, char **argv) {
  tuner *table = tuner_open(argv[argc - 1], 0);
  tuner_kernel *named = tuner_find_any(table, "saxpy", "A");
  tuner_kernel *driverless = tuner_find(table, "saxpy", NULL);
  if (!named || !driverless || !allocations) return WRONG;
  allocations = 0;
  // From here any system call but read, write and exit kills the process.
  if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_STRICT) != 0) return NO_SECCOMP;
  const int64_t sizes[] = {-1, 7, 5000, 4096};
  tuner_config config = {0};
  int right = 1;
  for (unsigned k = 0; k < 4; k++)
    right &= tuner_query(named, &sizes[k], 1, &config) == k && !tuner_query(driverless, &sizes[k], 1, &config);
  right &= tuner_param(named, &config, "items", 0) == 2 && tuner_steps(named, &config, NULL, 0) == 1;
  return (int)syscall(SYS_exit, allocations ? ALLOCATED : right ? 0 : WRONG);
}
