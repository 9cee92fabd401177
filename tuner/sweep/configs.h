// A target's configurations that have been measured or are waiting to be, and which of their results are unsaved.
#ifndef SWEEP_CONFIGS_H
#define SWEEP_CONFIGS_H

#include "sweep/target.h"

typedef struct ConfigEntry ConfigEntry;
struct ConfigEntry {
  Config config;
  Hash key, build;
  Measurement result;  // but for its key and params. It stands only if `measured`
  bool measured, listed, counted, unsaved;
  Status bar;  // its failure on other data, which takes the place of a pass; or STATUS_OK
  const char *bar_message;
  bool has_met_own_data;  // see own_data_sift
  bool vouched;           // it has passed a check that was not blind at another size
  int64_t measured_at;    // 0 unless in this sweep
  Order *order;           // while it waits
  ConfigEntry *prev, *next;
  UT_hash_handle hh;
};

typedef struct {
  const Target *target;
  Arena arena;
  ConfigEntry *entries;
  ConfigEntry *untuned, *best;           // the default's, and the fastest so far
  int64_t listed_count, measured_count;  // of the measured ones that are listed; and of those from this sweep
  bool has_compiled;                     // any at all
  bool has_passed;                       // any in this sweep, barred ones too
  char timer[16];                        // of its times; "" while it has none
  bool mixes_timers;

  ConfigEntry *waiting;  // to be measured, with their binaries on order
  int waiting_count;

  ConfigEntry **unsaved;
  const char **unlisted;  // the keys of stored measurements that no entry has
  int unsaved_count, unlisted_count;
  bool has_news;  // among the unsaved: a verdict, and not just a flag or a counter
} ConfigTable;

static inline bool entry_is_ok(const ConfigEntry *entry) {
  return entry && entry->measured && entry->result.status == STATUS_OK;
}
static inline bool entry_is_barred(const ConfigEntry *entry) { return entry && entry->bar != STATUS_OK; }
static inline bool entry_competes(const ConfigEntry *entry) { return entry_is_ok(entry) && entry->listed; }

// The configuration's entry, made if need be.
ConfigEntry *configs_entry(ConfigTable *configs, const Config *config, Error *error);
ConfigEntry *configs_find(const ConfigTable *configs, const Config *config);
// Those that compete, fastest first. The caller frees the list.
ConfigEntry **configs_ranking(const ConfigTable *configs, int *count);
// With no reach and no steps.
Pick *configs_pick(const ConfigTable *configs, const ConfigEntry *entry, Arena *arena);

// Takes in a stored measurement, and gives its entry, or NULL if it is of other code or parameters than today's.
ConfigEntry *configs_take_up(ConfigTable *configs, const Measurement *stored);
// Notes a failure on other data, before any measurement on this data. That configuration will not be ok here.
void configs_bar(ConfigTable *configs, const Measurement *stored);
void configs_record(ConfigTable *configs, ConfigEntry *entry, const Outcome *outcome, const char *timer,
                    unsigned conditions);
void configs_record_counters(ConfigTable *configs, ConfigEntry *entry, const Figures *figures);
void configs_record_any_size(ConfigTable *configs, ConfigEntry *entry, Tristate any_size, const char *why);
// Flags what was measured since then.
void configs_flag(ConfigTable *configs, int64_t since, unsigned conditions);

// These two do nothing where that is so already.
bool configs_enqueue(ConfigTable *configs, ConfigEntry *entry, Error *error);
void configs_dequeue(ConfigTable *configs, ConfigEntry *entry);
// Leaves the first `count` waiting.
void configs_shorten_queue(ConfigTable *configs, int count);
// The first whose binaries are ready or have failed, or NULL.
ConfigEntry *configs_first_ready(const ConfigTable *configs);
// Whether too few wait to keep every compiler busy. A model learns from each result, so it gets no further ahead
// than that.
bool configs_queue_has_room(const ConfigTable *configs, Strategy strategy);

// Fails, and drops what has not been saved, if a data file or the timer has changed since the target was identified.
// The worker reads the files whenever it prepares, and only it knows which timer works.
bool configs_are_comparable(ConfigTable *configs, Error *error);
void configs_drop_unsaved(ConfigTable *configs);
// Frees the entries. The counts of what has been done stay.
void configs_clear(ConfigTable *configs);

#endif
