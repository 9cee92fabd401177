// What a job is about: one spec at one size on one device. Nothing here changes once it has been identified.
#ifndef SWEEP_TARGET_H
#define SWEEP_TARGET_H

#include "sweep/fingerprint.h"
#include "sweep/sweep.h"

// What all of a sweep's targets share.
typedef struct {
  Executor *executor;
  Store *store;
  const SweepOptions *options;
  const Observer *observer;
  int lock;
} Session;

typedef struct {
  const Session *session;
  Workload *workload;
  const Spec *spec;
  Sizes sizes;
  SpaceSize space;
  bool is_sequel;      // it takes up a job of this same sweep
  bool only_rechecks;  // the size is not the spec's, so nothing new is tried

  Config standard;  // the default, or what stands in for it
  Hash data;        // the stamp of its data files, from before they were hashed
  const char *compiler;
  Fingerprint fingerprint;
  Hash code;
} Target;

void session_note(const Session *session, const char *format, ...) PRINTF_LIKE(2);
// Fails with ERROR_INTERRUPTED after a signal, or if this is a guest and another sweep wants the device.
bool session_may_go_on(const Session *session, Error *error);

// Fills in the last five members. Fails with ERROR_SKIPPED if the size is not for this device.
bool target_identify(Target *target, Error *error);
bool target_has_same_data(const Target *target);
// As "saxpy n=100".
typedef struct {
  char text[FIELD_MAX_NAME_BYTES + sizeof(Pairs) + 1];
} TargetName;

TargetName target_name(const Target *target);
// How many configurations it may try.
double target_expected(const Target *target);
bool target_allows_evals(const Target *target, int64_t evals);
bool target_order(const Target *target, const Config *config, Order *order, Error *error);
// Just what identifies it.
Kernel target_kernel(const Target *target);
Kernel kernel_on_device(const char *name, const DeviceInfo *device);
// As store_tunings_of.
bool target_read_tunings(const Target *target, bool at_all_sizes, Arena *arena, Tunings *tunings, Error *error);

#endif
