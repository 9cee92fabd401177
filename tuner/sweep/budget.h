// A target's time: how much it gets, and what it has had.
#ifndef SWEEP_BUDGET_H
#define SWEEP_BUDGET_H

#include "search/effort.h"
#include "sweep/configs.h"

typedef struct {
  const Target *target;
  int64_t limit_ns;                  // 0: none
  bool is_implied;                   // nobody gave it
  int64_t spent_ns;                  // by earlier sweeps and stages
  int64_t earlier_ns;                // of that, before this sweep
  int64_t granted_ns;                // the longest budget that has cut its search short
  int64_t borrowing_ns;              // spent on other sizes' winners
  int64_t overhead_ns;               // of the stages after its search
  int64_t extra_ns;                  // a sequel's time to search
  bool wants_more;                   // it was cut short, by a budget that is new to it
  int64_t started_at, search_until;  // of the stage that is running; else 0
} Budget;

Budget budget_make(const Target *target);
// For a sequel.
void budget_carry_over(Budget *budget, const Budget *earlier, int64_t extra_ns);
// Takes up what a stored tuning has had, or with NULL starts from nothing.
void budget_resume(Budget *budget, const Tuning *tuning);
// Lifts a budget that is only implied, or brings it back.
void budget_imply(Budget *budget, bool applies);

void budget_start_stage(Budget *budget);
void budget_end_stage(Budget *budget, bool is_charged);
// Lets the search run from `from` on, for what is left of a share of the sweep's time.
void budget_start_search(Budget *budget, int64_t from, int64_t share_ns);
// False if the time for other sizes' winners is used up.
bool budget_start_borrowing(Budget *budget);
void budget_end_borrowing(Budget *budget);
// For a stretch that is dropped.
void budget_refund(Budget *budget, int64_t most_ns);

// What is kept back for the stages after the search.
int64_t budget_reserve_ns(const Budget *budget);
// With the stage that is running.
int64_t budget_spent_ns(const Budget *budget);
bool budget_is_overdue(const Budget *budget);
// Whether its time or its evaluations were used up before it began.
bool budget_is_spent(const Budget *budget, const ConfigTable *configs, bool is_settled);
// For a search that has not tried everything: whether that was for lack of time.
bool budget_was_short(const Budget *budget, const ConfigTable *configs);
// In the last stage.
void budget_close(Budget *budget, const ConfigTable *configs, bool is_cut_short, bool is_settled);

#endif
