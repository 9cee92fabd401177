// Which of the queued binaries one run of a compiler takes.
#ifndef EXECUTOR_BATCH_H
#define EXECUTOR_BATCH_H

#include "executor/pool.h"

// It is made if there is none, and lasts until the next call.
SourceRecord *source_record(Pool *pool, const Unit *unit);
// The head of the queue, and variants that can go with it if the other compilers have enough to do. Gives their number.
int batch_choose(Pool *pool, Binary *batch[MAX_BATCH]);
// The most that any source's batches may hold.
int batch_largest(const Pool *pool);

#endif
