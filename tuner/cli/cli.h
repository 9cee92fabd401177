// What the commands share.
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/suggest.h"
#include "sweep/sweep.h"

enum { EXIT_DONE, EXIT_FAILED, EXIT_BAD_INPUT };

typedef enum {
  OPTION_DB,
  OPTION_DEVICE,
  OPTION_SIZE,
  OPTION_BUDGET,
  OPTION_EVALS,
  OPTION_STRATEGY,
  OPTION_SEED,
  OPTION_TIMEOUT,
  OPTION_COMPILE_TIMEOUT,
  OPTION_FRESH,
  OPTION_COUNTERS,
  OPTION_TIMER,
  OPTION_JOBS,
  OPTION_ARCH,
  OPTION_STALE,
  OPTION_JSON,
  OPTION_PLAIN,
  OPTION_FORMAT,
  OPTION_OUTPUT,
  OPTION_BATCH,
  OPTION_WARM_START,
  OPTION_NOISE,
  OPTION_SHARD,
  OPTION_MEMORY,
  OPTION_GROUP,
  OPTION_ASSUME_IDLE,
  OPTION_KERNEL,
  OPTION_PIN,
  OPTION_UNPIN,
  OPTION_SUPERSEDED,
  OPTION_ALL,
  OPTION_DRY_RUN,
  OPTION_OLDER_THAN,
  OPTION_BLOCK,
  OPTION_REGISTERS,
  OPTION_SHARED,
  OPTION_INCLUDE,
  OPTION_DEFINE,
  OPTION_COMPILE_COMMANDS,
  OPTION_MAX_SIZE,
  OPTION_SWEEP,
  OPTION_COMPARE,
  OPTION_DATA,
  OPTION_EXPECT,
  OPTION_HELP,
  OPTION_VERSION,
  OPTION_COUNT,
} Option;

#define TAKES(option) (UINT64_C(1) << OPTION_##option)

typedef struct {
  const char *value[OPTION_COUNT];  // NULL: not given; a flag's is ""
  const char **sizes, **kernels;    // every --size and --kernel
  int size_count, kernel_count;
  const char **includes, **defines;  // every -I and -D
  int include_count, define_count;
  Given given;   // every --data and --expect
  char **words;  // after the command
  int word_count;
  int after_dashes;  // how many of them follow --
} Arguments;

typedef struct {
  const char *name, *usage, *summary, *help;
  uint64_t options;  // TAKES each
  int (*run)(const Arguments *arguments);
} Command;

extern const Command init_command, sweep_command, check_command, devices_command, query_command, show_command,
    export_command, daemon_command, status_command, replay_command, report_command, occupancy_command, import_command,
    diff_command, forget_command, doctor_command, record_command, run_command, kernel_command;

// arguments.c. The readers leave the value alone where the option was not given.
bool arguments_parse(int argc, char **argv, Arguments *arguments, Error *error);
void arguments_free(Arguments *arguments);
const char *option_name(Option option);
bool option_duration(const Arguments *arguments, Option option, int64_t *ns, Error *error);
bool option_bytes(const Arguments *arguments, Option option, int64_t *bytes, Error *error);
bool option_number(const Arguments *arguments, Option option, int64_t least, int64_t *number, Error *error);
bool option_choice(const Arguments *arguments, Option option, const char *const *choices, int count, int *choice,
                   Error *error);

typedef struct {
  int capability;    // 0: the installed GPU's
  char feature_set;  // as in DeviceInfo
} ArchOption;

// --arch sm_90, sm_90a or sm_100f.
bool option_architecture(const Arguments *arguments, ArchOption *architecture, Error *error);

bool arguments_have_program(const Arguments *arguments, const char *command, Error *error);

// common.c
// Prints the error, and gives the exit status for it.
int report(const Error *error);
// A store for reading also has its table published, if that is behind and can be written.
Store *open_store(const Arguments *arguments, StoreAccess access, Error *error);
// Also finds suite/saxpy for saxpy.
Suggestion suggest_kernel(const char *name, const char *const *names, int count);
// Whether the kernel was tuned on this device's model.
bool kernel_is_of_model(const Kernel *kernel, const DeviceInfo *device);
// Has signals end waits, so that children are stopped and results saved.
void catch_interrupts(void);

// `status`, unless a signal has interrupted the command: then the shell's way of saying which it was.
static inline int exit_status(int status) { return executor_interrupted ? 128 + executor_interrupted : status; }

// Gives the exit status of a program that has ended so, or dies of its signal.
int end_like(int wait_status);

// run_compare.c
int run_comparing(const Arguments *arguments);

// specs.c
typedef struct {
  const char *path, *name;
  BackendKind backend;
  bool named;  // on the command line, and not found in a folder
} SpecFile;

typedef struct {
  Arena arena;
  SpecFile *files;
  int count;
  bool bundled;
} SpecList;

// The specs that the words name: files, folders or bundled names; with no words, all bundled ones.
bool spec_list_find(const Arguments *arguments, SpecList *list, Error *error);
void spec_list_free(SpecList *list);
const char *bundled_folder(Arena *arena);
// Some bundled specs are for machines without the usual back end.
bool spec_is_stand_in(const SpecList *list, const SpecFile *file);
// Loads the spec for a device, with --size applied, and vets it. Free it even after a failure.
bool workload_load(const char *path, const DeviceFacts *facts, const Arguments *arguments, Workload *workload,
                   Error *error);
// Prints what may be a slip in its spec. With `as_events`, each is also an event of `sweep --json`.
void workload_warn(Workload *workload, bool as_events);

// devices.c
typedef struct {
  DeviceInfo of[BACKEND_COUNT * MAX_DEVICES];
  int count;
  Error problems[BACKEND_COUNT];  // why a back end has none
} Devices;

// The caller frees them.
Devices *devices_probe(void);
// Those that are wanted, in the back ends' order. NULL or "all" is every GPU, and a CPU where its back end has no GPU.
// NULL if there are none, or with ERROR_DEVICE if all are wanted and a GPU cannot be used.
Devices *devices_select(const char *wanted, Error *error);
// Whether a GPU of this back end that is out of reach stops the command. Unasked, neither the CPU nor another back end
// takes its place.
bool device_must_be_reached(BackendKind backend, bool is_wanted, bool settles_for_cpu);
// Whether a back end that has listed no device, for this reason, has a GPU all the same. If so, `error` says that
// nothing else is tuned in its place unasked.
bool device_is_out_of_reach(BackendKind backend, const Error *problem, Error *error);
// How many compile processes each of several devices gets.
int devices_share_of_cores(int device_count);
// The back end that --device names outright, as in cuda:0; or -1.
int device_backend(const char *wanted);
// Whether it names a device by its place, as cuda:0 or 0 do, and not by its model.
bool device_is_id(const char *wanted);
// Whether `wanted` is the device's id, its number, its back end or its model's name.
bool device_is(const DeviceInfo *device, const char *wanted);
// The first that is wanted; with NULL, the first GPU or else the first. -1 if there is none.
int device_choose(const DeviceInfo *devices, int count, const char *wanted);

// Whether it was tuned on the device that --device names. `installed` may be NULL unless that is an id.
bool kernel_is_for(const Kernel *kernel, const char *wanted, const Devices *installed);

// check.c. Opens an executor with the device to compile for. Where none is needed and `architecture` is given, or none
// is installed, one is made up. Close it even after a failure.
bool executor_open_to_compile(Executor *executor, BackendKind backend, ArchOption architecture, const char *wanted,
                              Error *error);

// stale.c
int check_stale(const Arguments *arguments, const SpecList *list);

#endif
