#include "sweep/configs.h"

#include <math.h>
#include <stdio.h>
#include <time.h>
#include <utlist.h>

#include "base/file.h"

ConfigEntry *configs_find(const ConfigTable *configs, const Config *config) {
  ConfigEntry *entry = NULL;
  HASH_FIND(hh, configs->entries, config, sizeof *config, entry);
  return entry;
}

ConfigEntry *configs_entry(ConfigTable *configs, const Config *config, Error *error) {
  const Target *target = configs->target;
  const Spec *spec = target->spec;
  ConfigEntry *entry = configs_find(configs, config);
  if (entry) return entry;
  Env env = spec_env(spec, &target->sizes, config);
  Build build;
  if (!build_plan(spec, &target->workload->sources, BUILD_LAUNCH, &env, &build, error)) return NULL;
  bool is_default = spec_is_default(spec, &target->sizes, config);
  entry = KEEP(&configs->arena, ConfigEntry, 1);
  *entry =
      (ConfigEntry){.config = *config,
                    .key = measurement_key(spec, config, &build),
                    .build = build_hash(&build),
                    .listed = (is_default || space_lists(spec, config)) && space_allows(spec, &target->sizes, config),
                    .result = measurement_blank()};
  build_free(&build);
  HASH_ADD(hh, configs->entries, config, sizeof *config, entry);
  if (entry->listed && is_default) configs->untuned = entry;
  return entry;
}

static int by_time(const void *a, const void *b) {
  double left = (*(ConfigEntry *const *)a)->result.median_ns;
  double right = (*(ConfigEntry *const *)b)->result.median_ns;
  return (left > right) - (left < right);
}

ConfigEntry **configs_ranking(const ConfigTable *configs, int *count) {
  ConfigEntry **ranked = NEW(ConfigEntry *, HASH_COUNT(configs->entries));
  *count = 0;
  for (ConfigEntry *entry = configs->entries; entry; entry = entry->hh.next)
    if (entry_competes(entry)) ranked[(*count)++] = entry;
  qsort(ranked, (size_t)*count, sizeof(ConfigEntry *), by_time);
  return ranked;
}

Pick *configs_pick(const ConfigTable *configs, const ConfigEntry *entry, Arena *arena) {
  Pick *pick = KEEP(arena, Pick, 1);
  *pick = (Pick){.result = entry->result};
  pick->result.key = entry->key.text;
  pick->result.params = values_of_config(arena, &configs->target->spec->recipe, &entry->config);
  return pick;
}

static void challenge_best(ConfigTable *configs, ConfigEntry *entry) {
  if (entry_competes(entry) && (!configs->best || entry->result.median_ns < configs->best->result.median_ns))
    configs->best = entry;
}

static void mark_unsaved(ConfigTable *configs, ConfigEntry *entry) {
  if (!entry->unsaved) PUSH(configs->unsaved, configs->unsaved_count) = entry;
  entry->unsaved = true;
}

static void accept_result(ConfigTable *configs, ConfigEntry *entry) {
  const char *timer = entry->result.timer;
  configs->listed_count += entry->listed && !entry->measured;
  entry->measured = true;
  entry->counted = !isnan(entry->result.achieved_occupancy);
  configs->has_compiled |= entry->result.status != STATUS_COMPILE_FAILED;
  if (!configs->timer[0]) snprintf(configs->timer, sizeof configs->timer, "%s", timer);
  configs->mixes_timers |= timer[0] && strcmp(configs->timer, timer) != 0;
  if (configs->best != entry) {
    challenge_best(configs, entry);
    return;
  }
  configs->best = NULL;
  for (ConfigEntry *other = configs->entries; other; other = other->hh.next) challenge_best(configs, other);
}

// What was measured under another process's load, failed for what may have been the machine's fault, or ran into
// a time limit that has since been raised.
static bool deserves_another_try(const Session *session, const Measurement *row) {
  int64_t allowed_ns = row->status == STATUS_TIMEOUT ? session->options->timeout_ns : session->executor->pool.limit_ns;
  return (row->conditions & CONDITION_BUSY) || (row->limit_ns != UNKNOWN && row->limit_ns < MAX(allowed_ns, 1));
}

// Without its key and params. There can be millions, which is too many for measurement_copy.
static Measurement keep_result(Arena *arena, const Measurement *row) {
  Measurement result = *row;
  const char **texts[] = {&result.message, &result.timer, &result.check_message, &result.any_size_message,
                          &result.measured_at};
  for (int k = 0; k < COUNT_OF(texts); k++) *texts[k] = **texts[k] ? keep_text(arena, "%s", *texts[k]) : "";
  result.key = "";
  result.params = (Values){0};
  return result;
}

// NULL if it is of other code or parameters than today's.
static ConfigEntry *entry_of(ConfigTable *configs, const Measurement *stored) {
  Config config;
  Error unused;
  ConfigEntry *entry = values_to_config(stored->params, &configs->target->spec->recipe, &config)
                           ? configs_entry(configs, &config, &unused)
                           : NULL;
  return entry && strcmp(entry->key.text, stored->key) == 0 ? entry : NULL;
}

static const char *keep_now(Arena *arena) {
  char text[32];
  struct tm now;
  strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&(time_t){time(NULL)}, &now));
  return keep_text(arena, "%s", text);
}

static Measurement measurement_of(const Outcome *outcome, const char *timer, unsigned conditions, Arena *arena) {
  Measurement result = measurement_blank();
  result.status = outcome->status;
  result.limit_ns = outcome->limit_ns;
  result.check_version = CHECK_VERSION;
  result.conditions = outcome->status == STATUS_COMPILE_FAILED ? 0 : conditions;
  result.measured_at = keep_now(arena);
  result.samples = 0;
  if (outcome->status == STATUS_OK || outcome->figures.grid[0]) result.figures = outcome->figures;
  if (outcome->status != STATUS_OK) {
    result.message = keep_text(arena, "%s", outcome->message);
    result.median_ns = result.spread_ns = result.low_ns = result.high_ns = result.queued_ns = NAN;
    return result;
  }
  result.samples = outcome->time.samples;
  result.timer = keep_text(arena, "%s", timer);
  result.blind = outcome->blind;
  if (outcome->doubt[0]) result.check_message = keep_text(arena, "%s", outcome->doubt);
  return result;
}

void configs_bar(ConfigTable *configs, const Measurement *stored) {
  ConfigEntry *entry = entry_of(configs, stored);
  if (!entry) return;
  entry->bar = stored->status;
  entry->bar_message = keep_text(&configs->arena, COPIED_FAILURE "%s", stored->message);
}

static void apply_bar(ConfigTable *configs, ConfigEntry *entry) {
  if (!entry_is_barred(entry) || entry->result.status != STATUS_OK) return;
  Outcome outcome = outcome_blank(entry->bar, entry->bar_message);
  entry->result = measurement_of(&outcome, "", 0, &configs->arena);
  entry->result.listed = entry->listed;
  mark_unsaved(configs, entry);
}

ConfigEntry *configs_take_up(ConfigTable *configs, const Measurement *stored) {
  ConfigEntry *entry = entry_of(configs, stored);
  if (!entry) {
    if (stored->listed)
      PUSH(configs->unlisted, configs->unlisted_count) = keep_text(&configs->arena, "%s", stored->key);
    return NULL;
  }
  entry->result = keep_result(&configs->arena, stored);
  entry->result.listed = entry->listed && !verdict_is_older(stored);
  if (entry->result.listed != stored->listed) mark_unsaved(configs, entry);
  bool has_lapsed = has_prefix(stored->message, COPIED_FAILURE) && !entry_is_barred(entry);
  if (verdict_is_older(stored) || has_lapsed || deserves_another_try(configs->target->session, stored)) return entry;
  apply_bar(configs, entry);
  accept_result(configs, entry);
  return entry;
}

void configs_record(ConfigTable *configs, ConfigEntry *entry, const Outcome *outcome, const char *timer,
                    unsigned conditions) {
  entry->result = measurement_of(outcome, timer, conditions, &configs->arena);
  entry->result.listed = entry->listed;
  entry->measured_at = clock_ns();
  configs->measured_count += !entry->measured;
  configs->has_news = true;
  configs->has_passed |= outcome->status == STATUS_OK;
  apply_bar(configs, entry);
  accept_result(configs, entry);
  mark_unsaved(configs, entry);
}

void configs_record_counters(ConfigTable *configs, ConfigEntry *entry, const Figures *figures) {
  entry->result.profiled_ns = figures->profiled_ns;
  entry->result.achieved_occupancy = figures->achieved_occupancy;
  entry->result.sm_imbalance = figures->sm_imbalance;
  entry->counted = true;
  mark_unsaved(configs, entry);
}

void configs_record_any_size(ConfigTable *configs, ConfigEntry *entry, Tristate any_size, const char *why) {
  entry->result.any_size = any_size;
  entry->result.any_size_message = keep_text(&configs->arena, "%s", why);
  mark_unsaved(configs, entry);
}

void configs_flag(ConfigTable *configs, int64_t since, unsigned conditions) {
  for (ConfigEntry *entry = configs->entries; entry; entry = entry->hh.next) {
    if (!entry->measured_at || entry->measured_at < since || entry->result.status == STATUS_COMPILE_FAILED ||
        !(conditions & ~entry->result.conditions))
      continue;
    entry->result.conditions |= conditions;
    mark_unsaved(configs, entry);
  }
}

bool configs_enqueue(ConfigTable *configs, ConfigEntry *entry, Error *error) {
  if (entry->order) return true;
  Order order;
  if (!target_order(configs->target, &entry->config, &order, error)) return false;
  *(entry->order = NEW(Order, 1)) = order;
  DL_APPEND(configs->waiting, entry);
  configs->waiting_count++;
  return executor_wake(configs->target->session->executor, error);
}

void configs_dequeue(ConfigTable *configs, ConfigEntry *entry) {
  if (!entry->order) return;
  order_cancel(entry->order, &configs->target->session->executor->pool);
  free(entry->order);
  entry->order = NULL;
  DL_DELETE(configs->waiting, entry);
  configs->waiting_count--;
}

void configs_shorten_queue(ConfigTable *configs, int count) {
  while (configs->waiting && configs->waiting_count > count) configs_dequeue(configs, configs->waiting->prev);
}

ConfigEntry *configs_first_ready(const ConfigTable *configs) {
  ConfigEntry *entry = configs->waiting;
  while (entry && !order_is_done(entry->order)) entry = entry->next;
  return entry;
}

bool configs_queue_has_room(const ConfigTable *configs, Strategy strategy) {
  enum { MAX_WAITING = 2000, MODEL_BATCH = 8 };
  const Pool *pool = &configs->target->session->executor->pool;
  if (strategy != STRATEGY_MODEL)
    return configs->waiting_count < MAX_WAITING && (pool_wants_more(pool) || !configs->waiting);
  int ready = 0;
  for (const ConfigEntry *entry = configs->waiting; entry; entry = entry->next) ready += order_is_done(entry->order);
  return ready < MODEL_BATCH && configs->waiting_count < pool->size + MODEL_BATCH;
}

bool configs_are_comparable(ConfigTable *configs, Error *error) {
  bool same_data = target_has_same_data(configs->target);
  if (same_data && !(configs->mixes_timers && configs->measured_count > 0)) return true;
  configs_drop_unsaved(configs);
  return fail(error, ERROR_JOB, "%s changed during the sweep; sweep again", same_data ? "the timer" : "a data file");
}

void configs_drop_unsaved(ConfigTable *configs) {
  while (configs->unsaved_count > 0) configs->unsaved[--configs->unsaved_count]->unsaved = false;
  free(configs->unsaved);
  free(configs->unlisted);
  configs->unsaved = NULL;
  configs->unlisted = NULL;
  configs->unlisted_count = 0;
  configs->has_news = false;
}

void configs_clear(ConfigTable *configs) {
  configs_shorten_queue(configs, 0);
  configs_drop_unsaved(configs);
  HASH_CLEAR(hh, configs->entries);
  arena_free(&configs->arena);
  *configs = (ConfigTable){
      .target = configs->target, .measured_count = configs->measured_count, .has_compiled = configs->has_compiled};
}
