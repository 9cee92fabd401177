// The database: the record of every measurement, and the only user of SQLite.
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "base/error.h"
#include "record/tuning.h"

typedef struct Store Store;

typedef enum {
  STORE_READ,     // one that does not exist reads as empty, and an older one from a migrated copy
  STORE_AMEND,    // the same, but an older one is migrated in place
  STORE_WRITE,    // which makes and migrates it
  STORE_FOREIGN,  // someone else's, for store/foreign.h alone: it is neither written nor trusted
} StoreAccess;

enum { FOREIGN_MAX_ROW_BYTES = 4 << 20 };

// A file that is not tuner's, or is from a newer release, is refused untouched.
Store *store_open(const char *path, StoreAccess access, Error *error);
void store_close(Store *store);
// SQLite's.
const char *store_engine_version(void);

// What these read lies in `arena`.
// The kernels with this name, or with NULL all, in order of name and device: just what identifies each, and its id.
// Only those that have current results, unless `also_outdated`.
bool store_list(Store *store, const char *name, bool also_outdated, Arena *arena, Kernels *kernels, Error *error);
// Fills in the rest of a listed kernel, with its current tunings in order of size.
bool store_load(Store *store, Arena *arena, Kernel *kernel, Error *error);
// Both, for those that have current results.
bool store_load_all(Store *store, const char *name, Arena *arena, Kernels *kernels, Error *error);

// These go by what identifies the kernel, which need not be stored.
// As store_load. One that has no current results is left as it is.
bool store_load_like(Store *store, Arena *arena, Kernel *kernel, Error *error);
// Whether the configuration with that key has failed on given data at any size, under the kernel's `code`.
bool store_has_failed_on_given_data(Store *store, const Kernel *kernel, const char *key, bool *has_failed,
                                    Error *error);
// Its tunings at these sizes, or with NULL at all: current or not, the oldest first.
bool store_tunings_of(Store *store, const Kernel *kernel, const Values *sizes, Arena *arena, Tunings *tunings,
                      Error *error);
// That of its last sweep; "" if there was none.
bool store_spec_path_of(Store *store, const Kernel *kernel, Arena *arena, const char **path, Error *error);
// NULL if nothing is pinned there.
bool store_pin_at(Store *store, const Kernel *kernel, Values sizes, Arena *arena, Pin **pin, Error *error);

// The measurement lasts for the visit.
typedef void MeasurementVisit(void *context, const Measurement *measurement);
bool store_each_measurement(Store *store, int64_t tuning_id, MeasurementVisit *visit, void *context, Error *error);
// The listed ones, fastest first and the failures last. `limit` may be -1.
bool store_each_ranked(Store *store, int64_t tuning_id, int limit, MeasurementVisit *visit, void *context,
                       Error *error);
// One for each configuration that has passed a check that was not blind at other sizes, and has misbehaved at none.
bool store_each_passed_elsewhere(Store *store, const Kernel *kernel, Values sizes, MeasurementVisit *visit,
                                 void *context, Error *error);
// The failures on other data that count against a tuning of the kernel, which has its `code`. Neither need be stored.
bool store_each_failed_on_other_data(Store *store, const Kernel *kernel, const Tuning *tuning, MeasurementVisit *visit,
                                     void *context, Error *error);
// Of a tuning's listed configuration: NaN if it failed or was not tried.
bool store_median_of(Store *store, int64_t tuning_id, Values params, double *median_ns, Error *error);
bool store_count_statuses(Store *store, int64_t tuning_id, Arena *arena, StatusCounts *counts, Error *error);

// A sweep writes between these two, under the write lock. The stamp changes whenever what is served does, so one that
// is as the last write left it spares reading again. store_end commits if `ok`, and else rolls back.
bool store_begin(Store *store, int64_t *stamp, Error *error);
bool store_end(Store *store, bool ok, int64_t *stamp, Error *error);

// Stops or starts serving a tuning.
bool store_set_current(Store *store, int64_t tuning_id, bool current, Error *error);
// Puts the pick's any_size and reach in place of those in `old`, unless that has been replaced since it was read.
bool store_narrow_reach(Store *store, int64_t tuning_id, PickRole role, const Pick *old, const Pick *pick,
                        Error *error);
// Adds these measurements' hardware counters to the stored ones and to the picks, and changes nothing else of them. If
// the tuning is still settled as `before`, it is then settled for these counters.
bool store_add_counters(Store *store, int64_t tuning_id, const Measurement *const *measurements, int count,
                        Settled before, int counters, Error *error);

typedef enum {
  PICKS_KEEP,
  PICKS_REPLACE,  // by the tuning's, with its verdict: settled, ties, default_is_right, conditions and what was tried
  PICKS_RESTORE,  // the steps of the tuning's picks, which were imported and have now been compiled
} PickChange;

typedef struct {
  const Kernel *kernel;
  const Tuning *tuning;         // made or updated, by its sizes and setup, and current from here on
  bool still_settled;           // else it is unsettled until its picks are replaced
  bool forget;                  // its earlier measurements
  const char *const *unlisted;  // the keys of measurements that have left the spec's space
  int unlisted_count;
  const Measurement *const *measurements;  // made or replaced
  int measurement_count;
  PickChange picks;
  const Image *images;  // that the picks use
  int image_count;
} Changes;

// Gives the tuning's id. Winners that the measurements speak against stop being served.
bool store_apply(Store *store, const Changes *changes, int64_t *tuning_id, Error *error);

// Writes the table file if it is behind or damaged.
bool store_publish(Store *store, Error *error);
const char *store_table_path(const Store *store);
// Whether `path` is the database or its table.
bool store_owns(const Store *store, const char *path);

#endif
