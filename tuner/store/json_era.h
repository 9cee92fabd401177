// The calls that pass rows as JSON. They go as their callers move to records.
#ifndef STORE_JSON_ERA_H
#define STORE_JSON_ERA_H

// `kernel` has name, backend, device, sm_count, and for writing facts, spec_path and recipe.
// With a name alone it is that kernel on any device.
// Gives all its tunings, current or not, each with `picks` as in the catalog.
json_t *store_tunings(Store *store, const json_t *kernel, Error *error);
// Those of one device at these sizes, in a time that does not grow with the others.
json_t *store_tunings_at(Store *store, const json_t *kernel, json_t *sizes, Error *error);
// That of its last sweep, as a string; empty or NULL if there was none.
json_t *store_spec_path(Store *store, const json_t *kernel, Error *error);
// A tuning's picks as rows: role, key, params and steps.
json_t *store_picks(Store *store, int64_t tuning_id, Error *error);
// The parameters that are pinned at these sizes, by role: `best`, and perhaps `plain`. Empty if there are none.
json_t *store_pin(Store *store, const json_t *kernel, json_t *sizes, Error *error);
// The pins that are on record but not served, each with its kernel's name, backend, device and sm_count, and `sizes`.
json_t *store_idle_pins(Store *store, Error *error);
// Calls `visit` for each of the tuning's measurements.
bool store_measurements(Store *store, int64_t tuning_id, void (*visit)(void *context, json_t *row), void *context,
                        Error *error);

typedef struct JsonEraChanges JsonEraChanges;
struct JsonEraChanges {
  const json_t *kernel;  // NULL: only `retired` counts
  // Called under the write lock, if what is served has changed since `*stamp`, to bring these changes up to date.
  bool (*reconsider)(void *context, JsonEraChanges *changes, Error *error);
  void *context;
  int64_t *stamp;        // is set to the state after the write
  json_t *retired;       // ids of tunings that are out of date
  json_t *revived;       // and of those that hold again
  json_t *tuning;        // made or updated, and current from here on
  bool forget;           // its earlier measurements
  json_t *measurements;  // made or replaced
  json_t *amendments;    // to measurements by key: listed, conditions or the counters
  json_t *picks;         // replace the tuning's. Each has role, key, result and steps
  json_t *restored;      // role, key and steps, for imported picks that have been compiled here
  json_t *binaries;      // that the picks use. Each has key, and image as an unchecked string
};

bool store_write(Store *store, JsonEraChanges *changes, Error *error);

// The current results of the kernels named, or with NULL of all: a list of kernels, each with its `tunings`
// in order of size, each with `picks` by role. A pick is its measurement and its `steps`; one that was made by
// hand has `edited` and no figures. A tuning also has `pinned`, and an `origin` of measured, imported or edited.
// What is not known is absent. Equal values may be one object, so copy what you change.
json_t *store_catalog(Store *store, const char *name, Error *error);
// The same in two steps, for a database that is too large to hold: the kernels with just their id, name, backend,
// device and sm_count; and for one of those, its item of the catalog.
json_t *store_kernels(Store *store, const char *name, Error *error);
json_t *store_kernel(Store *store, const json_t *listed, Error *error);
// The same in a quarter of the memory: a tuning has no `picks`, `pinned` or `origin` until it is unpacked.
json_t *store_kernel_packed(Store *store, const json_t *listed, Error *error);
// A new reference to the whole tuning, whether it was packed or not.
json_t *tuning_unpack(const json_t *tuning);
// The items for a list of them.
json_t *store_catalog_of(Store *store, const json_t *listed, Error *error);
// The listed measurements of a tuning, fastest first, the failures last. `limit` may be -1.
bool store_ranking(Store *store, int64_t tuning_id, int limit, void (*visit)(void *context, json_t *row), void *context,
                   Error *error);
// The median of a tuning's listed configuration that has these `params`: NaN if it failed or was not tried.
bool store_time_of(Store *store, int64_t tuning_id, json_t *params, double *median_ns, Error *error);
// A row for each status of a tuning: its `count` and the first `message` and `params`.
json_t *store_statuses(Store *store, int64_t tuning_id, Error *error);

#endif
