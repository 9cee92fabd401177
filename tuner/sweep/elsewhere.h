// Running configurations at other sizes than the job's: is each right there, and is one clearly slower than another?
#ifndef SWEEP_ELSEWHERE_H
#define SWEEP_ELSEWHERE_H

#include "sweep/job.h"

typedef enum {
  VERDICT_PASSED,
  VERDICT_FAILED,
  VERDICT_NO_ANSWER,  // what gives the right answer has failed there
  VERDICT_NOT_RUN,    // the sizes do not fit, make no sense or allow no launch, or the check is blind
} Verdict;

enum { MAX_ENTRANTS = 3 };

typedef struct {
  const Order *order;
  double time_ns;     // at its own size
  bool is_yardstick;  // it only runs to be timed against
  Verdict verdict;
  char why[1400];        // unless it passed; it names the sizes
  unsigned slower_than;  // a bit for each other entrant
} Entrant;

// The caller sets the first three members, and zeroes the rest. With `is_timed`, and more than one that passes, they
// also take turns against the clock.
bool elsewhere_run(Job *job, const Sizes *sizes, bool is_timed, Entrant *entrants, int count, Error *error);

// Whether the buffers fit and a run is short enough, for one that takes `time_ns` at the job's own sizes.
bool elsewhere_is_affordable(const Job *job, const Sizes *sizes, double time_ns);

#endif
