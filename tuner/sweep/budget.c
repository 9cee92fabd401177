#include "sweep/budget.h"

Budget budget_make(const Target *target) {
  const SweepOptions *options = target->session->options;
  const Spec *spec = target->spec;
  int64_t limit_ns = options->budget_ns ? options->budget_ns : spec->budget_ns / sweep_planned_sizes(spec);
  bool is_small = target->space.configurations <= 5000 && target->space.binaries <= 1000;
  bool is_implied = !limit_ns && !options->evals && options->strategy == STRATEGY_AUTO && !is_small;
  return (Budget){.target = target, .limit_ns = is_implied ? IMPLIED_BUDGET_NS : limit_ns, .is_implied = is_implied};
}

void budget_carry_over(Budget *budget, const Budget *earlier, int64_t extra_ns) {
  budget->granted_ns = earlier->granted_ns;
  budget->earlier_ns = earlier->earlier_ns;
  budget->overhead_ns = earlier->overhead_ns;
  budget->wants_more = earlier->wants_more;
  budget->extra_ns = extra_ns;
}

void budget_resume(Budget *budget, const Tuning *tuning) {
  budget->spent_ns = tuning ? tuning->search_ns : 0;
  budget->granted_ns = tuning ? MAX(tuning->budget_ns, 0) : 0;
  if (!tuning || !budget->target->is_sequel) budget->earlier_ns = budget->spent_ns;
}

void budget_imply(Budget *budget, bool applies) {
  if (!budget->is_implied) return;
  budget->limit_ns = applies ? IMPLIED_BUDGET_NS : 0;
  budget->search_until = 0;
}

void budget_start_stage(Budget *budget) { budget->started_at = clock_ns(); }

void budget_end_stage(Budget *budget, bool is_charged) {
  if (is_charged) budget->spent_ns = budget_spent_ns(budget);
  budget->started_at = budget->search_until = 0;
}

void budget_start_search(Budget *budget, int64_t from, int64_t share_ns) {
  int64_t left_ns = MAX(share_ns - budget->spent_ns - budget_reserve_ns(budget), 0);
  if (budget->limit_ns) budget->search_until = from + (budget->target->is_sequel ? budget->extra_ns : left_ns);
}

bool budget_start_borrowing(Budget *budget) {
  int64_t left_ns = budget_reserve_ns(budget) / 3 - budget->borrowing_ns;
  if (budget->limit_ns) budget->search_until = budget->started_at + left_ns;
  return !budget->limit_ns || left_ns > 0;
}

void budget_end_borrowing(Budget *budget) { budget->borrowing_ns += clock_ns() - budget->started_at; }

void budget_refund(Budget *budget, int64_t most_ns) {
  budget->spent_ns -= MIN(clock_ns() - budget->started_at, most_ns);
}

int64_t budget_reserve_ns(const Budget *budget) { return MIN(budget->limit_ns / 5, 2 * SECOND); }

int64_t budget_spent_ns(const Budget *budget) {
  return budget->spent_ns + (budget->started_at ? clock_ns() - budget->started_at : 0);
}

bool budget_is_overdue(const Budget *budget) { return budget->search_until && clock_ns() > budget->search_until; }

// A job that is not settled may turn out cheap, and then no budget is implied.
bool budget_is_spent(const Budget *budget, const ConfigTable *configs, bool is_settled) {
  if (budget->target->is_sequel) return budget->extra_ns == 0;
  return !target_allows_evals(budget->target, configs->listed_count + 1) ||
         (budget->limit_ns && MAX(budget->spent_ns, budget->granted_ns) >= budget->limit_ns &&
          (is_settled || !budget->is_implied));
}

bool budget_was_short(const Budget *budget, const ConfigTable *configs) {
  return budget->limit_ns && target_allows_evals(budget->target, configs->listed_count + 1) &&
         !budget->target->only_rechecks;
}

void budget_close(Budget *budget, const ConfigTable *configs, bool is_cut_short, bool is_settled) {
  // A sequel that got nowhere waits for a compile or a run that is longer than the time there is.
  bool is_owed = budget->target->is_sequel ? budget->wants_more && (!budget->extra_ns || configs->measured_count > 0)
                                           : budget->limit_ns > budget->granted_ns;
  budget->wants_more = is_owed && is_cut_short && budget_was_short(budget, configs) && !budget->is_implied;
  if (!is_settled)
    budget->overhead_ns = budget->borrowing_ns + clock_ns() - budget->started_at;
  else if (!budget->overhead_ns)
    budget->overhead_ns = budget_reserve_ns(budget);
}
