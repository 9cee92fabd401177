// Getting in: the driver calls InitializeInjection from cuInit, in every process that has CUDA_INJECTION64_PATH.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "inject/inject.h"

Host host = {.books = PTHREAD_MUTEX_INITIALIZER};

#define complain(...) (snprintf(host.settings->problem, sizeof host.settings->problem, __VA_ARGS__), false)

int64_t host_clock_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static bool start_thread(pthread_t *thread, void *(*work)(void *), void *context) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  int failure = pthread_create(thread, NULL, work, context);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return !failure;
}

bool host_run_apart(void *(*work)(void *context), void *context, int threads) {
  pthread_t started[16];
  int count = 0;
  while (count < MIN(threads, COUNT_OF(started)) && start_thread(&started[count], work, context)) count++;
  for (int k = 0; k < count; k++) pthread_join(started[k], NULL);
  return count > 0;
}

static void *map_and_close(int fd, size_t bytes) {
  void *mapped = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  close(fd);
  return mapped == MAP_FAILED ? NULL : mapped;
}

static bool open_settings(void) {
  char path[PATH_MAX];
  const char *folder = getenv(RECORDING_VARIABLE);
  if (!folder || strlen(folder) >= sizeof host.folder) return false;
  snprintf(host.folder, sizeof host.folder, "%s", folder);
  snprintf(path, sizeof path, "%s/" SETTINGS_FILE, host.folder);
  int fd = open(path, O_RDWR | O_CLOEXEC);
  if (fd < 0 || !(host.settings = map_and_close(fd, sizeof *host.settings))) return false;
  return host.settings->tally_bytes == sizeof(Tally);
}

static void *open_tally(void *failure) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/" RUNNING_FOLDER "/" TALLY_PREFIX "XXXXXX", host.folder);
  int fd = mkostemp(path, O_CLOEXEC);
  *(int *)failure = fd < 0 ? errno : posix_fallocate(fd, 0, sizeof(Tally));
  if (fd < 0) return NULL;
  snprintf(host.tally_name, sizeof host.tally_name, "%s", basename(path));
  host.tally = map_and_close(fd, sizeof(Tally));
  if (!host.tally && !*(int *)failure) *(int *)failure = ENOMEM;
  if (*(int *)failure) unlink(path);
  return NULL;
}

static bool bind_all(void *library, const LibrarySymbol *symbols, int count, bool are_needed) {
  for (int k = 0; k < count; k++) {
    void *function = library ? dlsym(library, symbols[k].name) : NULL;
    if (!function && are_needed) return complain("%.400s", dlerror());
    memcpy(symbols[k].pointer, &function, sizeof function);
  }
  return true;
}

// Two of them cannot share a process, so the program's own comes first.
static void *open_cupti(void) {
  static const char *const names[] = {"libcupti.so.13", "libcupti.so.12"};
  void *library = NULL;
  for (int k = 0; !library && k < COUNT_OF(names); k++) library = dlopen(names[k], RTLD_LAZY | RTLD_NOLOAD);
  return library ? library : dlopen(host.settings->cupti, RTLD_LAZY);
}

static void *driver;

static void *driver_symbol(const char *name) { return driver ? dlsym(driver, name) : NULL; }

static bool bind_functions(void) {
#define SYMBOL(name) LIBRARY_SYMBOL(host, name)
  static const LibrarySymbol needed[] = {HOST_DRIVER_FUNCTIONS(SYMBOL)};
  static const LibrarySymbol optional[] = {SYMBOL(cuFuncGetParamInfo)};
  static const LibrarySymbol cupti[] = {HOST_CUPTI_FUNCTIONS(SYMBOL)};
  driver = dlopen("libcuda.so.1", RTLD_LAZY);
  packages_bind(driver_symbol);
  return bind_all(driver, needed, COUNT_OF(needed), true) && bind_all(driver, optional, COUNT_OF(optional), false) &&
         bind_all(open_cupti(), cupti, COUNT_OF(cupti), true);
}

static struct {
  pthread_mutex_t lock;
  pid_t process;  // 0 once it is exiting
} flushing = {.lock = PTHREAD_MUTEX_INITIALIZER};

// So that a crash, a signal or _exit loses only the last moment's times.
static void *flush_now_and_then(void *unused) {
  for (bool goes_on = true; goes_on;) {
    usleep(100000);
    pthread_mutex_lock(&flushing.lock);
    goes_on = flushing.process != 0;
    if (goes_on && host.stream_captures == 0) host.cuptiActivityFlushAll(0);
    pthread_mutex_unlock(&flushing.lock);
  }
  return unused;
}

static void flush_at_exit(void) {
  // A forked child has the handler, but neither CUDA nor the thread that may hold the lock.
  if (flushing.process != getpid()) return;
  pthread_mutex_lock(&flushing.lock);
  flushing.process = 0;
  host.cuptiActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
  pthread_mutex_unlock(&flushing.lock);
}

static bool start(void) {
  int failure = EAGAIN;
  host.settings->processes++;
  host_run_apart(open_tally, &failure, 1);
  if (failure) return complain("cannot write in the recording's folder: %s", strerror(failure));
  if (!bind_functions()) return false;
  CUptiResult result = hooks_install();
  if (result == CUPTI_SUCCESS) result = tally_start_timing();
  const char *name = "an unknown error";
  host.cuptiGetResultString(result, &name);
  if (result != CUPTI_SUCCESS) return complain("CUPTI will not trace the program (%s)", name);
  pthread_t flusher;
  flushing.process = getpid();
  if (start_thread(&flusher, flush_now_and_then, NULL)) pthread_detach(flusher);
  return atexit(flush_at_exit) == 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): the driver looks for this name.
int InitializeInjection(void);
int InitializeInjection(void) {
  int before = errno;
  if (!host.settings && open_settings()) start();
  errno = before;
  return 1;
}
