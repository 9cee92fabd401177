// What there is to say of one tuned size, which the terminal, the report and `show --json` each lay out.
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "explain/findings.h"
#include "store/store.h"

enum { RUNNERS_UP = 5 };

typedef struct {
  const Kernel *kernel;
  const Tuning *tuning;
  const Survey *survey;
  Measurement picks[PICK_COUNT];  // blank where there is no valid one
  Measurement runners_up[RUNNERS_UP];
  int runner_up_count;
  Rate memory, arithmetic;
  Findings findings;
  Texts notes;
} Explanation;

// In the arena, which is best freed before the next size's: a survey is large. NULL on failure.
Explanation *explain(Store *store, const Kernel *kernel, const Tuning *tuning, Arena *arena, Error *error);

static inline bool explanation_has(const Explanation *explanation, PickRole role) {
  return pick_is_ok(explanation->tuning->picks[role]);
}
// Its time over the winner's.
static inline double explanation_vs_best(const Explanation *explanation, const Measurement *other) {
  return other->median_ns / explanation->picks[PICK_BEST].median_ns;
}
bool explanation_is_tie(const Explanation *explanation, const Measurement *other);

// These explain each of a kernel's sizes, and hold one explanation at a time.
// Of many sizes all but the largest make one list, unless `in_full`.
bool explain_as_text(Store *store, const Kernel *kernel, bool in_full, FILE *out, Error *error);
// One size, as in explain_as_json. NULL on failure.
json_t *explain_size_as_json(Store *store, const Kernel *kernel, const Tuning *tuning, Error *error);
bool explain_as_json(Store *store, const Kernel *kernel, FILE *out, Error *error);

#endif
