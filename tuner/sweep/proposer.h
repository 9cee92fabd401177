// What a target tries next: first what an older check has passed or failed, and then what its search finds.
#ifndef SWEEP_PROPOSER_H
#define SWEEP_PROPOSER_H

#include "search/effort.h"
#include "sweep/configs.h"

typedef enum { PROPOSER_UNDECIDED, PROPOSER_SEARCHING, PROPOSER_EXHAUSTED } ProposerState;

typedef struct {
  Config config;
  double median_ns;
} OlderVerdict;

typedef struct {
  const Target *target;
  ProposerState state;
  Search search;
  Pace pace;        // where `auto` tries everything, as long as that fits
  bool walked_all;  // the search found nothing left to propose
  OlderVerdict *older;
  int older_count, older_next;
  int64_t choosing_ns;  // that the model has taken
} Proposer;

void proposer_add_older(Proposer *proposer, const Config *config, double median_ns);
// Takes up how far a stored tuning's search went.
void proposer_resume(Proposer *proposer, const Tuning *tuning);
// Starts the search, or starts it anew, if its strategy is clear already. Then its binaries are compiled while earlier
// jobs run. The model waits for their results, and `auto` for the default's time where that decides.
void proposer_start_early(Proposer *proposer, const ConfigTable *configs, bool has_budget, bool is_spent);
// Tries everything, and keeps its pace.
void proposer_start_paced(Proposer *proposer);
// Also in place of that. Hints go to `search` after this, and then the results so far to proposer_tell_model.
void proposer_start_model(Proposer *proposer);
void proposer_tell_model(Proposer *proposer, const ConfigTable *configs);

// Queues the next unmeasured configuration, if it finds one in a moment.
bool proposer_step(Proposer *proposer, ConfigTable *configs, Error *error);
// For an entry's first result. `order` may be NULL.
void proposer_observe(Proposer *proposer, const ConfigEntry *entry, const Order *order);
// Ends the first pass.
void proposer_stop(Proposer *proposer, const ConfigTable *configs);
void proposer_free(Proposer *proposer);

// How many configurations there are, if not all of them have been tried; else 0.
double proposer_shortfall_of(const Proposer *proposer, const ConfigTable *configs);

#endif
