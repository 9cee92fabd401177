// Loading a module that was compiled for the host, and running its kernels.
#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "host/host.h"

enum { MAX_THREADS = 1024, STACK_BYTES = 64 << 10 };

// A thread that can wait at a barrier.
typedef struct {
  ucontext_t context;
  bool ended;
  char stack[STACK_BYTES];
} Fiber;

static struct {
  HostState *state;
  const HostEntry *kernel;
  void **args;
  sigjmp_buf on_fault;
  ucontext_t scheduler;
  Fiber *fibers, *fiber;
} running;

static void fault(HostFault kind) { siglongjmp(running.on_fault, (int)kind); }

static void on_signal(int number) {
  (void)number;
  fault(HOST_ILLEGAL_ADDRESS);
}

static void barrier(void) { swapcontext(&running.fiber->context, &running.scheduler); }

bool host_load(HostModule *module, const void *image, size_t size) {
  char path[32];
  // The file stays open, as the loader tells libraries apart by their paths.
  *module = (HostModule){.file = memfd_create("module", MFD_CLOEXEC)};
  snprintf(path, sizeof path, "/proc/self/fd/%d", module->file);
  if (!write_all(module->file, image, size) || !(module->library = dlopen(path, RTLD_NOW))) {
    close(module->file);
    return false;
  }
  module->entries = dlsym(module->library, "host_entries");
  module->state = dlsym(module->library, "host_state");
  module->state->fault = fault;
  module->state->barrier = barrier;
  return true;
}

void host_unload(HostModule *module) {
  dlclose(module->library);
  close(module->file);
}

const HostEntry *host_find(const HostModule *module, const char *name) {
  for (const HostEntry *entry = module->entries; entry->name; entry++)
    if (strcmp(entry->name, name) == 0) return entry;
  return NULL;
}

// False once it has wrapped around to zero.
static bool advance(HostIndex *index, const HostIndex *size) {
  if (++index->x < size->x) return true;
  index->x = 0;
  if (++index->y < size->y) return true;
  index->y = 0;
  if (++index->z < size->z) return true;
  index->z = 0;
  return false;
}

static void run_fiber(void) {
  running.kernel->run_thread(running.args);
  running.fiber->ended = true;
}

static void start_fiber(Fiber *fiber) {
  fiber->ended = false;
  getcontext(&fiber->context);
  fiber->context.uc_stack = (stack_t){.ss_sp = fiber->stack, .ss_size = sizeof fiber->stack};
  fiber->context.uc_link = &running.scheduler;
  makecontext(&fiber->context, run_fiber, 0);
}

// Runs each thread to its next barrier. False if all have ended.
static bool run_to_barrier(bool from_start) {
  bool waiting = false;
  running.fiber = running.fibers;
  do {
    if (from_start) start_fiber(running.fiber);
    if (!running.fiber->ended) swapcontext(&running.scheduler, &running.fiber->context);
    waiting |= !running.fiber++->ended;
  } while (advance(&running.state->thread, &running.state->block_size));
  return waiting;
}

static void run_block(void) {
  if (running.state->has_barriers) {
    if (!running.fibers) running.fibers = NEW(Fiber, MAX_THREADS);
    for (bool from_start = true; run_to_barrier(from_start);) from_start = false;
    return;
  }
  do running.kernel->run_thread(running.args);
  while (advance(&running.state->thread, &running.state->block_size));
}

static HostFault run_grid(void) {
  switch (sigsetjmp(running.on_fault, false)) {
    case HOST_SOUND: break;
    case HOST_MISALIGNED: return HOST_MISALIGNED;
    case HOST_TRAP: return HOST_TRAP;
    case HOST_ILLEGAL_INSTRUCTION: return HOST_ILLEGAL_INSTRUCTION;
    case HOST_WAITING: return HOST_WAITING;
    default: return HOST_ILLEGAL_ADDRESS;
  }
  do run_block();
  while (advance(&running.state->block, &running.state->grid_size));
  return HOST_SOUND;
}

HostFault host_launch(const HostModule *module, const HostEntry *kernel, HostIndex grid, HostIndex block,
                      size_t shared_bytes, void **args) {
  static unsigned char shared[HOST_SHARED_BYTES];
  HostState *state = running.state = module->state;
  running.kernel = kernel;
  running.args = args;
  state->thread = state->block = (HostIndex){0};
  state->block_size = block;
  state->grid_size = grid;
  state->claimed_ns = 0;
  memcpy(state->shared, shared, shared_bytes);
  // Only for the kernel's time: a crash of tuner's own must not pass for a kernel's.
  static const int signals[] = {SIGSEGV, SIGBUS};
  struct sigaction before[COUNT_OF(signals)];
  for (int k = 0; k < COUNT_OF(signals); k++)
    sigaction(signals[k], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_NODEFER}, &before[k]);
  HostFault result = run_grid();
  for (int k = 0; k < COUNT_OF(signals); k++) sigaction(signals[k], &before[k], NULL);
  memcpy(shared, state->shared, shared_bytes);
  return result;
}
