#include "explain/factor.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

bool value_is_among(const Value *value, Values params) {
  return values_equal((Values){(Value *)value, 1}, (Values){(Value *)values_find(params, value->name), 1});
}

int64_t factor_value(const Factor *factor, Values params) {
  const Value *value = values_find(params, factor->name);
  if (!value) return 0;
  return value->label ? MAX(0, index_of_name(value->label, factor->labels.of, factor->labels.count)) : value->number;
}

static bool holds(const Factor *factor, int level, int64_t value) {
  return level < factor->level_count && factor->levels[level].low >> factor->shift == value >> factor->shift;
}

// Where the value's level is, or belongs.
static int place_of(const Factor *factor, int64_t value) {
  int place = 0;
  while (place < factor->level_count && factor->levels[place].low >> factor->shift < value >> factor->shift) place++;
  return place;
}

int factor_level(const Factor *factor, int64_t value) {
  int place = place_of(factor, value);
  return holds(factor, place, value) ? place : -1;
}

static void merge(Level *into, const Level *other) {
  into->low = MIN(into->low, other->low);
  into->high = MAX(into->high, other->high);
  into->timed += other->timed;
  into->fastest_ns = fmin(into->fastest_ns, other->fastest_ns);
  into->log_sum += other->log_sum;
  into->log_square_sum += other->log_square_sum;
}

static void coarsen(Factor *factor) {
  int last = 0;
  factor->shift++;
  for (int k = 1; k < factor->level_count; k++) {
    if (holds(factor, last, factor->levels[k].low))
      merge(&factor->levels[last], &factor->levels[k]);
    else
      factor->levels[++last] = factor->levels[k];
  }
  factor->level_count = last + 1;
}

void factor_add(Factor *factor, int64_t value, double time_ns) {
  double log_time = isnan(time_ns) ? 0 : log(time_ns);
  const Level one = {value, value, !isnan(time_ns), time_ns, log_time, log_time * log_time};
  int place = place_of(factor, value);
  Level *level = &factor->levels[place];
  if (holds(factor, place, value)) {
    merge(level, &one);
    return;
  }
  memmove(level + 1, level, (size_t)(factor->level_count++ - place) * sizeof(Level));
  *level = one;
  while (factor->level_count > MAX_LEVELS) coarsen(factor);
}

static Phrase value_text(const Factor *factor, int64_t value) {
  if (!factor->labels.of) return phrase("%" PRId64, value);
  return phrase("%s", value >= 0 && value < factor->labels.count ? factor->labels.of[value] : "");
}

Phrase factor_label(const Factor *factor, int level) {
  const Level *of = &factor->levels[level];
  if (of->low == of->high) return value_text(factor, of->low);
  return phrase("%s..%s", value_text(factor, of->low).text, value_text(factor, of->high).text);
}

// Epsilon squared, of a one-way analysis of variance. The plain share would favour parameters with many values.
double factor_share(const Factor *factor) {
  Level all = {0};
  double groups = 0;
  double group_squares = 0;
  for (const Level *level = factor->levels; level < factor->levels + factor->level_count; level++) {
    if (level->timed == 0) continue;
    merge(&all, level);
    groups++;
    group_squares += level->log_sum * level->log_sum / (double)level->timed;
  }
  double count = (double)all.timed;
  if (groups < 2 || count == groups) return NAN;
  double variance = (all.log_square_sum - all.log_sum * all.log_sum / count) / (count - 1);
  double variance_within = (all.log_square_sum - group_squares) / (count - groups);
  const double rounding = 1e-8;
  return variance < rounding ? 0 : fmin(1, fmax(0, 1 - variance_within / variance));
}
