// What the sweep's summary shares with `tuner show` and the report.
#ifndef FORMATS_SUMMARY_H
#define FORMATS_SUMMARY_H

#include "formats/formats.h"

// Whether both are there, and are one configuration.
bool same_pick(const json_t *a, const json_t *b);
// "measured", "imported" or "edited".
const char *json_era_tuning_origin(const json_t *tuning);
// What sets it apart from a sweep's own result: "", "imported", "edited, pinned" and so on.
const char *tuning_marks(const json_t *tuning);
// Why it has no winner, in a word or two.
const char *tuning_lack(const json_t *tuning);
// Whether its search ended before it had tried everything.
bool json_era_tuning_was_cut_short(const json_t *tuning);
// Then, a string that says how much was tried and how to go on; else NULL.
json_t *tuning_shortfall(const json_t *tuning);
// A list of sentences: what to know before trusting it.
json_t *tuning_notes(const json_t *tuning);

#endif
