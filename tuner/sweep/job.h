// The tuning of one target: its parts, each of which has its own module, and the steps that concern several of them.
#ifndef SWEEP_JOB_H
#define SWEEP_JOB_H

#include "sweep/ledger.h"
#include "sweep/proposer.h"

typedef enum {
  JOB_PLANNED,
  JOB_OPENED,   // what the database has of it has been read
  JOB_STARTED,  // its binaries are being compiled, perhaps ahead of its turn
  JOB_EXPLORED,
  JOB_CONCLUDED,
  JOB_FAILED,  // and that waits in `failure` for its turn
  JOB_ABANDONED,
} JobPhase;

// What the runner has learned at the job's own sizes. 0: not known.
typedef struct {
  double default_ns;  // or another's, which time limits are multiples of
  double reference_ns, warm_reference_ns, compile_ns;
  double remake_ns;    // for its buffers and the right answer, with that one's rounding
  uint64_t unwritten;  // as in Gaps
} Yardsticks;

typedef struct Sweep Sweep;

typedef struct {
  Sweep *sweep;
  const Session *session;  // these two are the target's
  const Spec *spec;
  JobPhase phase;
  Error failure;
  Order problem;  // so that it is compiled early

  Target target;
  ConfigTable configs;
  Budget budget;
  Proposer proposer;
  Ledger ledger;
  Yardsticks yardsticks;
  ConfigEntry *baseline, *winner;  // the occupancy API's, from explore.c; and the pick, from conclude.c
  bool owes_counters;              // conclude.c's: its picks were made without them
  bool sets_given_data_aside;      // own_data.c's: its own sizes count as others
  int family;                      // sweep.c's: the schedule's, as it was in its turn
  unsigned unsplittable;           // plan.c's: ranged sizes along which no point can be added above this one
} Job;

// The caller frees it, once it is closed.
Job *job_make(Sweep *sweep, const Target *target);
// These two do nothing in another phase than the one before. Only the first reads the database.
void job_open(Job *job);
void job_start(Job *job);
// Queues what its search proposes while there is room. False if `until` came first.
bool job_top_up(Job *job, int64_t until);
// A job with a budget has the compilers to itself while it searches.
bool job_lets_others_compile(const Job *job);
// Drops all measurements, stored ones too, and starts the search anew.
bool job_restart(Job *job, Error *error);
// As ledger_write.
bool job_save(Job *job, const Conclusion *conclusion, Error *error);
// Saves new measurements every 0.4 s.
bool job_save_if_due(Job *job, Error *error);
// Frees what its parts hold. It is abandoned, unless it has been concluded.
void job_close(Job *job);

#endif
