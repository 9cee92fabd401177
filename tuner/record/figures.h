// What is measured of a configuration. A figure needs a line here, a column from a new file in db/, and the code that
// measures it: the struct, SQL, the exports and the checks of imports all follow from this list.
#ifndef RECORD_FIGURES_H
#define RECORD_FIGURES_H

#include "core/common.h"

// A count that is not known. A double is then NaN, and a text "".
enum { UNKNOWN = -1 };

typedef uint32_t Sides[3];  // zeros if not known

// The type, the member and column, its kind, its key in the YAML export if it has one, and its column in the CSV export
// with its place there. Times are exported in milliseconds. Of several launches, all but the times and `launches` are
// of the main step; `limited_by` has a bit for each Resource. The order is the YAML export's.
// clang-format off
#define FIGURES(X)                                                                                  \
  X(Sides,    grid,                 SIDES,     "grid",                 "launch_grid",          18)  \
  X(Sides,    block,                SIDES,     "block",                "launch_block",         19)  \
  X(int64_t,  dynamic_shared_bytes, COUNT,     "dynamic_shared_bytes", "dynamic_shared_bytes", 17)  \
  X(int64_t,  launches,             COUNT,     "launches",             "launches",             20)  \
  X(double,   median_ns,            AMOUNT,    "time_ms",              "time_ms",               2)  \
  X(double,   low_ns,               NUMBER,    "time_low_ms",          "time_low_ms",           5)  \
  X(double,   high_ns,              NUMBER,    "time_high_ms",         "time_high_ms",          6)  \
  X(double,   occupancy,            NUMBER,    "occupancy",            "occupancy",             3)  \
  X(double,   achieved_occupancy,   NUMBER,    "achieved_occupancy",   "achieved_occupancy",   10)  \
  X(double,   sm_imbalance,         NUMBER,    "sm_imbalance",         "sm_imbalance",         11)  \
  X(double,   waves,                NUMBER,    "waves",                "grid_waves",           13)  \
  X(unsigned, limited_by,           RESOURCES, "limited_by",           "limited_by",            9)  \
  X(int64_t,  registers,            COUNT,     "registers",            "registers",            14)  \
  X(int64_t,  spill_bytes,          COUNT,     "spill_bytes",          "spill_bytes",          15)  \
  X(int64_t,  static_shared_bytes,  COUNT,     "static_shared_bytes",  "static_shared_bytes",  16)  \
  X(double,   spread_ns,            NUMBER,    NULL,                   "spread_ms",             4)  \
  X(double,   queued_ns,            NUMBER,    NULL,                   "queued_ms",             8)  \
  X(double,   profiled_ns,          NUMBER,    NULL,                   "profiled_ms",          12)
// clang-format on

#define FIGURE_MEMBER(type, name, ...) type name;  // NOLINT(bugprone-macro-parentheses)

// It holds no pointer, so it passes from the worker as it is.
typedef struct {
  FIGURES(FIGURE_MEMBER)
} Figures;

Figures figures_unknown(void);

#endif
