#include "executor/batch.h"

SourceRecord *source_record(Pool *pool, const Unit *unit) {
  for (SourceRecord *record = pool->sources; record < pool->sources + pool->source_count; record++)
    if (record->compiler == unit->compiler && strcmp(record->path, unit->source) == 0) return record;
  PUSH(pool->sources, pool->source_count) =
      (SourceRecord){.path = must(strdup(unit->source)), .compiler = unit->compiler};
  return &pool->sources[pool->source_count - 1];
}

// A batch that fails is wasted, so each halves the next ones.
static int batch_limit(const SourceRecord *record) {
  return MAX(MIN(record->batching.most, MAX_BATCH) >> MIN(record->failed_batches, MAX_BATCH), 1);
}

static bool may_share(const Binary *binary) {
  return !binary->goes_alone && !binary->shortages && !binary->unit.rewriting.ptx && !binary->unit.text;
}

static bool are_variants(const Unit *a, const Unit *b, bool macros_may_differ) {
  return a->compiler == b->compiler && hash_equal(&a->sources, &b->sources) && strcmp(a->source, b->source) == 0 &&
         strcmp(a->folder, b->folder) == 0 && text_lists_equal(a->options, b->options) &&
         text_lists_equal(a->symbols, b->symbols) && (macros_may_differ || text_lists_equal(a->defines, b->defines));
}

int batch_choose(Pool *pool, Binary *batch[MAX_BATCH]) {
  enum { MAX_KERNELS = 16 };
  Binary *head = batch[0] = pool->queue;
  const SourceRecord *record = source_record(pool, &head->unit);
  int most = may_share(head) ? MIN(batch_limit(record), howmany(pool->queued, pool->at_once)) : 1;
  int kernels = head->unit.kernels.count;
  int count = 1;
  for (Binary *other = head->next; other && count < most; other = other->next) {
    if (!may_share(other) || !are_variants(&head->unit, &other->unit, record->batching.macros_may_differ)) continue;
    if ((kernels += other->unit.kernels.count) > MAX_KERNELS) break;
    batch[count++] = other;
  }
  return count;
}

int batch_largest(const Pool *pool) {
  int largest = 1;
  for (int k = 0; k < pool->source_count; k++) largest = MAX(largest, batch_limit(&pool->sources[k]));
  return largest;
}
