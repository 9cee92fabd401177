#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/file.h"
#include "base/suggest.h"
#include "cli/cli.h"
#include "core/locations.h"
#include "table/table.h"

int report(const Error *error) {
  fprintf(stderr, "tuner: %s\n", error->text);
  return error->kind == ERROR_INPUT ? EXIT_BAD_INPUT : EXIT_FAILED;
}

Store *open_store(const Arguments *arguments, StoreAccess access, Error *error) {
  char found[PATH_MAX];
  const char *path = arguments->value[OPTION_DB];
  if (!path && !locations_database(found)) {
    error_set(error, ERROR_INPUT, "there is no HOME to keep the database in; give --db PATH or set TUNER_DB");
    return NULL;
  }
  if (path && access != STORE_WRITE && !is_regular_file(path))
    fprintf(stderr, "tuner: there is no database %s\n", path);
  Store *store = store_open(path ? path : found, access, error);
  if (!store || store_publish(store, error) || access == STORE_READ) return store;
  store_close(store);
  return NULL;
}

Suggestion suggest_kernel(const char *name, const char *const *names, int count) {
  for (int k = 0; k < count; k++)
    if (strcmp(basename(names[k]), name) == 0) return suggest(names[k], &names[k], 1);
  if (has_suffix(name, ".yaml") || has_suffix(name, ".yml"))
    return (Suggestion){"; give the spec's name, not its file"};
  Suggestion close = suggest(name, names, count);
  return close.text[0] ? close : (Suggestion){"; 'tuner sweep' tunes it"};
}

bool kernel_is_of_model(const Kernel *kernel, const DeviceInfo *device) {
  return kernel->backend == device->backend && strcmp(kernel->device, device->name) == 0 &&
         kernel->sm_count == device->facts.of[FACT_SM_COUNT];
}

bool kernel_is_for(const Kernel *kernel, const char *wanted, const Devices *installed) {
  const char *backend = backend_names[kernel->backend];
  if (!wanted) return true;
  for (int k = 0; installed && k < installed->count; k++)
    if (device_is(&installed->of[k], wanted) && kernel_is_of_model(kernel, &installed->of[k])) return true;
  return table_device_is(backend, kernel->device, kernel->sm_count, wanted) || strcmp(wanted, backend) == 0;
}

static void note_interrupt(int number) { executor_interrupted = number; }

void catch_interrupts(void) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
  for (int k = 0; k < COUNT_OF(signals); k++) {
    struct sigaction before;
    sigaction(signals[k], NULL, &before);
    // A second one ends it outright. Under nohup a hang-up stays ignored.
    if (signals[k] != SIGHUP || before.sa_handler != SIG_IGN)
      sigaction(signals[k],
                &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = (int)(SA_RESETHAND | SA_RESTART)}, NULL);
  }
}

// A shell stops a loop only if its command has died of Ctrl-C. The program has left its own core.
int end_like(int wait_status) {
  if (WIFEXITED(wait_status)) return WEXITSTATUS(wait_status);
  sigset_t fatal;
  sigemptyset(&fatal);
  sigaddset(&fatal, WTERMSIG(wait_status));
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  signal(WTERMSIG(wait_status), SIG_DFL);
  sigprocmask(SIG_UNBLOCK, &fatal, NULL);
  raise(WTERMSIG(wait_status));
  return 128 + WTERMSIG(wait_status);
}
