// A kernel on a device model, and its results at each size.
#ifndef RECORD_TUNING_H
#define RECORD_TUNING_H

#include "record/measurement.h"

// The parameters that a sweep must serve, whatever wins. `plain` may be unknown.
typedef struct {
  Values best, plain;
} Pin;

// db/*.sql says what the members mean.
typedef struct {
  int64_t id;
  Values sizes;
  const char *setup, *oracle, *compiler, *driver, *given_code;
  bool current, imported;
  Oracle checked_against;
  Settled settled;
  Tristate default_is_right;
  int64_t ties, search_ns, budget_ns;
  int64_t tried;  // known only of a search that was cut short, like the next
  double configurations;
  double bytes, flops;
  unsigned conditions;
  const char *tuned_at;
  Pin *pin;                 // or NULL
  const char *displaced;    // a recipe's document
  Pick *picks[PICK_COUNT];  // NULL where it has none
} Tuning;

typedef struct {
  Tuning *of;
  int count;
} Tunings;

// The document is what recipe_read reads, as JSON text. The rest is from it, for those who need only the names.
typedef struct {
  const char *document;
  Texts sizes, exact, compiled_sizes, params;
  Texts compiled_params;             // all of `params`, where that was not recorded
  Values untuned;                    // the default, if that is known
  bool is_of_program, has_variants;  // it is a recorded launch alone; and has variants of its PTX
} StoredRecipe;

// The first four identify it.
typedef struct {
  const char *name;
  BackendKind backend;
  const char *device;
  int64_t sm_count;

  int64_t id;
  DeviceFacts facts;
  double peak_bytes_per_s, peak_flops;
  const char *spec_path;
  StoredRecipe recipe;
  const char *code;
  Tunings tunings;
  bool default_has_failed;  // on given data, at a size that need not be among the tunings
  Texts notes;              // of an export that was read: a line for each pick that was edited by hand
} Kernel;

typedef struct {
  Kernel *of;
  int count;
} Kernels;

#define EACH(type, item, list) \
  for (type *item = (list).of; item && item < (list).of + (list).count; item++)  // NOLINT(bugprone-macro-parentheses)

extern const Field tuning_fields[], pin_fields[], kernel_fields[];

// With nothing known.
Tuning tuning_blank(void);
Kernel kernel_blank(void);
StoredRecipe stored_recipe_from_json(Arena *arena, const json_t *document);
// Moves items that PUSH has grown into the arena.
void *keep_pushed(Arena *arena, void *items, int count, size_t item_bytes);
// Puts each tuning's sizes into the recipe's order, and the tunings into the order of their sizes.
void kernel_sort_tunings(Arena *arena, Kernel *kernel);

typedef enum { ORIGIN_MEASURED, ORIGIN_IMPORTED, ORIGIN_EDITED, ORIGIN_COUNT } Origin;
extern const char *const origin_names[ORIGIN_COUNT];

Origin tuning_origin(const Tuning *tuning);
// A pin that a sweep could not honour stays on record, but is not what is served.
bool tuning_is_pinned(const Tuning *tuning);
// Pins what it serves now, if it serves anything.
void tuning_pin(Arena *arena, Tuning *tuning);
bool tuning_has_picks(const Tuning *tuning);
bool tuning_has_older_check(const Tuning *tuning);
static inline bool tuning_is_settled(const Tuning *tuning) { return tuning->settled.space[0]; }
static inline bool tuning_was_cut_short(const Tuning *tuning) { return tuning->tried != UNKNOWN; }
// NULL unless it is there, and ok.
static inline const Pick *tuning_valid_pick(const Tuning *tuning, PickRole role) {
  return pick_is_ok(tuning->picks[role]) ? tuning->picks[role] : NULL;
}
// How many times faster the winner is than that pick; NaN without both.
double tuning_speedup(const Tuning *tuning, PickRole role);
// Of a search that was cut short, a sentence that says how much was tried and how to go on; else "".
Pairs tuning_shortfall_text(const Tuning *tuning);

// How many of a tuning's listed configurations have a status, and the first of them.
typedef struct {
  int64_t count;
  Values params;
  const char *message;
} StatusCount;

typedef struct {
  StatusCount of[STATUS_COUNT];
} StatusCounts;

#endif
