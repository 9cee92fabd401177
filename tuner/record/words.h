// Words that databases and exports hold, so none is ever changed or removed. Each list ends with NULL.
#ifndef RECORD_WORDS_H
#define RECORD_WORDS_H

typedef enum {
  STATUS_OK,
  STATUS_WRONG,
  STATUS_OUT_OF_BOUNDS,
  STATUS_UNSTABLE,
  STATUS_CRASHED,
  STATUS_TIMEOUT,
  STATUS_COMPILE_FAILED,
  STATUS_UNLAUNCHABLE,
  STATUS_COUNT,
} Status;
extern const char *const status_names[STATUS_COUNT + 1];

// Of the rule by which outputs are judged. Verdicts of release 0.1.0 have none.
enum { CHECK_VERSION = 2 };

// The first two are served as winners.
typedef enum { PICK_BEST, PICK_PLAIN, PICK_DEFAULT, PICK_OCCUPANCY, PICK_COUNT } PickRole;
// In the database; and in YAML and JSON.
extern const char *const pick_roles[PICK_COUNT + 1], *const pick_members[PICK_COUNT + 1];

// What the right answer came from.
typedef enum { ORACLE_EXPECT, ORACLE_REFERENCE, ORACLE_DEFAULT, ORACLE_FIRST, ORACLE_NOTHING, ORACLE_COUNT } Oracle;
extern const char *const oracle_names[ORACLE_COUNT + 1];

// What disturbed a measurement, or may have, as bits.
enum { CONDITION_THROTTLED = 1, CONDITION_BUSY = 2, CONDITION_UNKNOWN = 4 };
extern const char *const condition_names[];

// What a measurement's `limited_by` lists.
typedef enum { RESOURCE_WARPS, RESOURCE_REGISTERS, RESOURCE_SHARED, RESOURCE_BLOCKS, RESOURCE_COUNT } Resource;
extern const char *const resource_names[RESOURCE_COUNT + 1];

#endif
