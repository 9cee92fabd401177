// `tuner run` as a user sees it, on the stand-in driver. standin/standin.h says what that can show of a variant, and
// programs/app_ptx.h describes the program.
#ifndef RUNNING_RUNNING_H
#define RUNNING_RUNNING_H

#include "recording/recording.h"

#define TABLE "tuning.db.table"
// The usual launch of `scale` as the driver gets it: the program's own, the best variant, and the best without folding.
#define ORIGINAL "scale<<<8,128>>>"
#define UNFOLDED "scale<<<2,256>>> for=8 items=2"
#define FOLDED UNFOLDED " folded=arg2,arg3"
// A line for a spec, which keeps those winners and makes its sweep short.
#define FEW_PARAMS "params: {block_x: [256], items: [2]}"

// As use_standin, and puts `app` here.
void use_ptx_app(void);
// The same, with FOLDER and the database as `tuner record --sweep -- ./app steady` leaves them.
void use_tuned_app(void);
void sweep_recording(void);

typedef struct {
  const char *launches;  // that the driver got, as "2 of scale<<<8,128>>>; 1 of ..."
  const char *err;
} Watched;

// Runs `PREFIX ./app SCENARIOS`. It fails the test unless the output and the exit status are as without the prefix.
Watched watch(const char *prefix, const char *scenarios);
// Under `tuner run`, with TUNER_LOG.
Watched run_tuned(const char *scenarios);
// How many variants the driver has loaded during the last of those.
int variant_loads(void);
const char *preload_path(void);

#endif
