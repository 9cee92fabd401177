// Holding picks against the failures that the database has on record, so that what has failed is not served.
#ifndef STORE_FAILURES_H
#define STORE_FAILURES_H

#include "store/store.h"

// Of a measurement m.
#define MISBEHAVED "m.status IN ('wrong', 'out_of_bounds', 'unstable', 'crashed')"
#define IS_EVIDENCE                                                           \
  MISBEHAVED " AND m.limit_ns IS NOT 0 AND instr(m.message, '" COPIED_FAILURE \
             "') IS NOT 1 AND "                                               \
             "instr(m.message, 'on the spec''s own data ') IS NOT 1"
// Whether the tuning `there` ran that code on given data. Such data is gone, so what it showed counts under any
// reference, compiler or driver. Where the code is not known, the configurations' keys decide alone.
#define WAS_GIVEN_TO(code) "there.given_code = ifnull(" code ", there.given_code)"
#define STORED_CODE "(SELECT code FROM kernels WHERE id = there.kernel_id)"
// Whether its failures count against the tuning t of the same size. Those on the spec's own data can be found again, so
// they count only while nothing else differs: see the setups in sweep/fingerprint.c.
#define IS_ON_OTHER_DATA(code)                                                            \
  "there.setup != t.setup AND CASE WHEN there.given_code IS NOT NULL THEN " WAS_GIVEN_TO( \
      code) " ELSE substr(there.setup, 1, 16) = substr(t.setup, 1, 16) AND there.oracle = t.oracle END"

// A winner that has failed at another of its kernel's sizes stops answering for its neighbours. 0 is every kernel.
bool failures_confine_winners(Store *store, int64_t kernel_id, Error *error);
// Stops serving the tuning's winners, or its default, if they have since failed at its own size.
bool failures_drop_winners(Store *store, int64_t tuning_id, Error *error);
// The same for all of a kernel's sizes, where they have failed on other data. 0 is every kernel. It counts the
// sizes that lose their winners, unless `dropped` is NULL.
bool failures_heed_other_data(Store *store, int64_t kernel_id, int64_t *dropped, Error *error);

// Sets `default_has_failed` of a stored kernel.
bool failures_judge_default(Store *store, Kernel *kernel, Error *error);

// For imports. Fails if a winner that would be served is known to fail at its size. On other data, that counts only for
// the tunings whose ids are the keys of `asked`: the rest are nobody's choice, and just lose their winners.
bool failures_refuse_winners(Store *store, const json_t *asked, Error *error);
// The same for an edited pick that is yet to be stored. It has no setup of its own to tell by, so it is held against
// the size's current row too, and those of the same code on given data.
bool failures_refuse_edit(Store *store, int64_t kernel_id, const Tuning *tuning, const Pick *pick, Error *error);

#endif
