#include "record/words.h"

#include <stddef.h>

const char *const status_names[STATUS_COUNT + 1] = {"ok",      "wrong",   "out_of_bounds",  "unstable",
                                                    "crashed", "timeout", "compile_failed", "unlaunchable"};
const char *const pick_roles[PICK_COUNT + 1] = {"best", "plain", "default", "occupancy"};
const char *const pick_members[PICK_COUNT + 1] = {"best", "plain", "default", "occupancy_api"};
const char *const resource_names[RESOURCE_COUNT + 1] = {"warps", "registers", "shared_memory", "blocks"};
const char *const oracle_names[ORACLE_COUNT + 1] = {"expect", "reference", "default", "first", "nothing"};
const char *const condition_names[] = {"throttled", "busy", "load_unknown", NULL};
