#include "sweep/proposer.h"

#include <math.h>

void proposer_add_older(Proposer *proposer, const Config *config, double median_ns) {
  PUSH(proposer->older, proposer->older_count) = (OlderVerdict){*config, isnan(median_ns) ? INFINITY : median_ns};
}

void proposer_resume(Proposer *proposer, const Tuning *tuning) {
  proposer->walked_all = tuning && tuning_is_settled(tuning) && !tuning_was_cut_short(tuning);
}

static void start(Proposer *proposer, Strategy strategy) {
  const Target *target = proposer->target;
  search_end(&proposer->search);
  search_start(&proposer->search, target->spec, &target->sizes, strategy, target->session->options->seed);
  proposer->state = PROPOSER_SEARCHING;
  proposer->older_next = 0;
}

void proposer_start_early(Proposer *proposer, const ConfigTable *configs, bool has_budget, bool is_spent) {
  const Target *target = proposer->target;
  Strategy strategy = target->session->options->strategy;
  bool covers_all = !has_budget && target_expected(target) >= target->space.configurations;
  proposer->state = PROPOSER_UNDECIDED;
  if (is_spent)
    proposer->state = PROPOSER_EXHAUSTED;
  else if (strategy == STRATEGY_EXHAUSTIVE || strategy == STRATEGY_RANDOM)
    start(proposer, strategy);
  else if ((strategy == STRATEGY_AUTO && covers_all) || target->only_rechecks ||
           (!target->space.estimated && (double)configs->listed_count >= target->space.configurations))
    start(proposer, STRATEGY_EXHAUSTIVE);
}

void proposer_start_paced(Proposer *proposer) {
  start(proposer, STRATEGY_EXHAUSTIVE);
  proposer->pace.started_at = clock_ns();
}

void proposer_start_model(Proposer *proposer) {
  proposer->walked_all &= !proposer->pace.started_at;
  proposer->pace = (Pace){0};
  start(proposer, STRATEGY_MODEL);
}

void proposer_tell_model(Proposer *proposer, const ConfigTable *configs) {
  for (const ConfigEntry *entry = configs->entries; entry; entry = entry->hh.next)
    if (entry->measured) search_observe(&proposer->search, &entry->config, entry->result.median_ns);
}

static int fastest_first(const void *a, const void *b) {
  double left = ((const OlderVerdict *)a)->median_ns;
  double right = ((const OlderVerdict *)b)->median_ns;
  return (left > right) - (left < right);
}

static Next next_to_try(Proposer *proposer, Config *config, Error *error) {
  if (proposer->older_next < proposer->older_count) {
    if (proposer->older_next == 0)
      qsort(proposer->older, (size_t)proposer->older_count, sizeof(OlderVerdict), fastest_first);
    *config = proposer->older[proposer->older_next++].config;
    return NEXT_FOUND;
  }
  if (proposer->target->only_rechecks) return NEXT_NONE_LEFT;
  int64_t before = clock_ns();
  Next next = search_next(&proposer->search, config, error);
  if (proposer->search.strategy == STRATEGY_MODEL) proposer->choosing_ns += clock_ns() - before;
  proposer->walked_all = next == NEXT_NONE_LEFT;
  return next;
}

bool proposer_step(Proposer *proposer, ConfigTable *configs, Error *error) {
  enum { KNOWN_A_CALL = 10000 };
  Next next = target_allows_evals(proposer->target, configs->listed_count + configs->waiting_count + 1)
                  ? NEXT_FOUND
                  : NEXT_NONE_LEFT;
  for (int known = 0; next == NEXT_FOUND && known < KNOWN_A_CALL; known++) {
    Config config;
    next = next_to_try(proposer, &config, error);
    if (next != NEXT_FOUND) break;
    ConfigEntry *entry = configs_entry(configs, &config, error);
    if (!entry) return false;
    if (!entry->measured && !entry->order) return configs_enqueue(configs, entry, error);
  }
  if (next == NEXT_NONE_LEFT) proposer->state = PROPOSER_EXHAUSTED;
  return next != NEXT_FAILED;
}

void proposer_observe(Proposer *proposer, const ConfigEntry *entry, const Order *order) {
  Pace *pace = &proposer->pace;
  if (proposer->state == PROPOSER_SEARCHING && proposer->search.strategy == STRATEGY_MODEL) {
    search_observe(&proposer->search, &entry->config, entry->result.median_ns);
    proposer->choosing_ns += clock_ns() - entry->measured_at;
  }
  if (!pace->started_at) return;
  pace->measured++;
  // Configurations that share a binary come together.
  if (!order || order_compile_ns(order) == 0 || hash_equal(&pace->last_build, &entry->build)) return;
  pace->last_build = entry->build;
  pace->compiles++;
  pace->compile_ns += order_compile_ns(order);
}

void proposer_stop(Proposer *proposer, const ConfigTable *configs) {
  proposer->walked_all &= configs->waiting_count == 0;
  proposer->pace = (Pace){0};
  proposer->state = PROPOSER_EXHAUSTED;
}

void proposer_free(Proposer *proposer) {
  search_end(&proposer->search);
  free(proposer->older);
  *proposer = (Proposer){.state = PROPOSER_EXHAUSTED, .choosing_ns = proposer->choosing_ns};
}

// The default counts even where the spec does not list its values.
double proposer_shortfall_of(const Proposer *proposer, const ConfigTable *configs) {
  const Target *target = proposer->target;
  double tried = (double)configs->listed_count;
  double count =
      target->space.configurations + (configs->untuned && !space_lists(target->spec, &configs->untuned->config));
  if (target->space.estimated) return proposer->walked_all ? 0 : fmax(round(count), tried + 1);
  return tried < count ? count : 0;
}
