#include "cli/sweep_all.h"

#include <errno.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/events.h"

static bool are_alike(const DeviceInfo *a, const DeviceInfo *b) {
  return a->backend == b->backend && strcmp(a->name, b->name) == 0 &&
         a->facts.of[FACT_SM_COUNT] == b->facts.of[FACT_SM_COUNT];
}

// The list shares its paths with `all`.
static SpecList specs_for(const SpecList *all, const Devices *devices, BackendKind backend) {
  SpecList list = {.bundled = all->bundled};
  bool has_usual = devices->of[0].backend == BACKEND_USUAL;
  for (const SpecFile *file = all->files; file < all->files + all->count; file++)
    if (file->backend == backend && !(has_usual && spec_is_stand_in(all, file))) PUSH(list.files, list.count) = *file;
  return list;
}

// So that a bad spec is refused once, and before anything is stored.
static bool vet_all(const Arguments *arguments, const SpecList *list, const Devices *devices, Error *error) {
  for (const SpecFile *file = list->files; file < list->files + list->count; file++) {
    const DeviceInfo *device = devices->of;
    while (device < devices->of + devices->count && device->backend != file->backend) device++;
    if (device == devices->of + devices->count) {
      if (file->named)
        return fail(error, ERROR_JOB, "cannot run %s: %s", file->path, devices->problems[file->backend].text);
      continue;
    }
    Workload workload;
    bool ok = workload_load(file->path, &device->facts, arguments, &workload, error);
    workload_free(&workload);
    if (!ok) return false;
  }
  return true;
}

static void become_child(const Arguments *arguments, const SpecList *list, const Devices *devices,
                         const DeviceInfo *device, int busy_count, pid_t parent, SweepPortion *sweep) {
  // Its summary goes out in one piece, and not mixed with another's.
  static char summary[1 << 20];
  setvbuf(stdout, summary, _IOFBF, sizeof summary);
  // It hears of Ctrl-C from its parent alone, since a second signal would end it outright.
  setpgid(0, 0);
  signal(SIGTTOU, SIG_IGN);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(EXIT_FAILED);
  char id[32];
  snprintf(id, sizeof id, "%s:%d", backend_names[device->backend], device->index);
  Arguments own = *arguments;
  own.value[OPTION_DEVICE] = id;
  Portion portion = {.compilers = devices_share_of_cores(busy_count), .among_others = true};
  for (const DeviceInfo *other = devices->of; other < devices->of + devices->count; other++) {
    portion.shard.index += are_alike(device, other) && other < device;
    portion.shard.count += are_alike(device, other);
  }
  int status = sweep(&own, list, &portion);
  _exit(fflush(stdout) == 0 ? status : MAX(status, EXIT_FAILED));
}

static int await_children(const pid_t *children, int count) {
  enum { POLL_US = 20000 };
  int status = EXIT_DONE;
  bool passed_on = false;
  for (int k = 0; k < count;) {
    int ending = 0;
    for (int c = k; executor_interrupted && !passed_on && c < count; c++) kill(children[c], SIGTERM);
    passed_on |= executor_interrupted != 0;
    if (waitpid(children[k], &ending, WNOHANG) == 0) {
      usleep(POLL_US);
      continue;
    }
    status = MAX(status, WIFEXITED(ending) ? WEXITSTATUS(ending) : EXIT_FAILED);
    k++;
  }
  return status;
}

static int sweep_each(const Arguments *arguments, const SpecList *all, const Devices *devices, SweepPortion *sweep) {
  SpecList lists[BACKEND_COUNT];
  pid_t children[COUNT_OF(devices->of)];
  pid_t parent = getpid();
  int busy_count = 0;
  int count = 0;
  int status = EXIT_DONE;
  for (BackendKind b = 0; b < BACKEND_COUNT; b++) lists[b] = specs_for(all, devices, b);
  for (int k = 0; k < devices->count; k++) busy_count += lists[devices->of[k].backend].count > 0;
  if (busy_count == 0)
    status = report_with_event(arguments, &(Error){ERROR_JOB, "no spec can run on the installed devices"});
  for (const DeviceInfo *device = devices->of; device < devices->of + devices->count; device++) {
    if (lists[device->backend].count == 0) continue;
    // No driver is loaded here, so a fork is safe.
    pid_t child = fork();
    if (child == 0) become_child(arguments, &lists[device->backend], devices, device, busy_count, parent, sweep);
    if (child > 0) children[count++] = child;
    if (child >= 0) continue;
    Error error;
    error_set(&error, ERROR_JOB, "cannot start a process: %s", strerror(errno));
    status = report_with_event(arguments, &error);
  }
  int of_children = await_children(children, count);
  for (int b = 0; b < BACKEND_COUNT; b++) spec_list_free(&lists[b]);
  return MAX(status, of_children);
}

int sweep_all_devices(const Arguments *arguments, const SpecList *list, SweepPortion *sweep) {
  Error error;
  Devices *devices = devices_select(NULL, &error);
  int status = devices && vet_all(arguments, list, devices, &error) ? sweep_each(arguments, list, devices, sweep)
                                                                    : report_with_event(arguments, &error);
  free(devices);
  return status;
}
