// The columns of a measurement, for the statements that name them all.
#ifndef STORE_COLUMNS_H
#define STORE_COLUMNS_H

// clang-format off
#define MEASUREMENT_COLUMNS(X)                                                                                    \
  X(key) X(params) X(listed) X(status) X(message) X(limit_ns) X(median_ns) X(spread_ns) X(low_ns) X(high_ns) X(samples)       \
  X(queued_ns) X(timer) X(conditions) X(finalist) X(any_size) X(any_size_message) X(launches) X(grid) X(block)    \
  X(dynamic_shared_bytes) X(static_shared_bytes) X(registers) X(spill_bytes) X(occupancy) X(limited_by) X(waves)  \
  X(achieved_occupancy) X(sm_imbalance) X(profiled_ns) X(measured_at) X(check_version) X(blind) X(check_message)
// clang-format on
#define AS_COLUMN(name) ", " #name
#define AS_PARAMETER(name) ", :" #name
#define AS_UPDATE(name) ", " #name " = excluded." #name

// clang-format off
#define WRITE_MEASUREMENT                                                   \
  "INSERT INTO measurements (tuning_id" MEASUREMENT_COLUMNS(AS_COLUMN) ") " \
  "VALUES (:tuning_id" MEASUREMENT_COLUMNS(AS_PARAMETER) ") "               \
  "ON CONFLICT (tuning_id, key) DO UPDATE SET tuning_id = tuning_id" MEASUREMENT_COLUMNS(AS_UPDATE)
// clang-format on

#endif
