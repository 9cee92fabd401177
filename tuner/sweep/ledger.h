// A target's row in the database: what it held at first, and the writes to it.
#ifndef SWEEP_LEDGER_H
#define SWEEP_LEDGER_H

#include "sweep/budget.h"

typedef enum {
  STANDING_UNSETTLED,
  STANDING_SETTLED,  // the stored picks are those that this sweep would make
  STANDING_DOUBTED,  // the stored verdicts were made against another reference or default, so nothing is written
} Standing;

typedef struct {
  const Target *target;
  Arena arena;
  Tuning stored;        // with the id 0 if there was none, and only its id where all is measured afresh
  bool has_other_rows;  // of the same size
  Standing standing;
  bool drops_picks, drops_measurements;  // with the next write
  Pin *pin;                              // as last read, or NULL
  bool pin_has_changed;                  // since, so that the last picks were not written
  int64_t written_at, written_id;        // of the last write
  Settled settled;                       // as the last picks were written
} Ledger;

// A size's picks, and what goes with them.
typedef struct {
  Arena arena;
  PickChange change;
  Tuning tuning;
  Image images[PICK_COUNT * MAX_STEPS];
  int image_count;
} Conclusion;

static inline bool ledger_is_settled(const Ledger *ledger) { return ledger->standing == STANDING_SETTLED; }

bool ledger_read(Ledger *ledger, Error *error);
// Bars the configurations that have failed on other data at this size.
bool ledger_bar_failures(const Ledger *ledger, ConfigTable *configs, Error *error);
bool ledger_read_pin(Ledger *ledger, Error *error);
// Given data on which nothing has passed may be a slip, such as a wrong answer. Nothing is written, so that it
// displaces no result.
bool ledger_doubts_data(const Ledger *ledger, const ConfigTable *configs);
// For when there is something to do after all.
void ledger_unsettle(Ledger *ledger);
// The stored measurements are right after all, or are to go.
void ledger_rule(Ledger *ledger, bool measurements_stand);
// Saves what is unsaved, and the conclusion unless that is NULL.
bool ledger_write(Ledger *ledger, ConfigTable *configs, const Budget *budget, const Conclusion *conclusion,
                  Error *error);
// For counters that were read after the picks were written, and are all that is unsaved.
bool ledger_write_counters(Ledger *ledger, ConfigTable *configs, Error *error);
void ledger_free(Ledger *ledger);

#endif
