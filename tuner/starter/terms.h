// Pieces of a spec's expressions, put together with no more brackets than they need. Each knows its bounds, and one
// without names is worked out at once.
#ifndef STARTER_TERMS_H
#define STARTER_TERMS_H

#include "starter/list.h"

typedef struct {
  const char *text;
  int level;         // of its outermost operator
  double low, high;  // of its values
  bool is_constant;
  int64_t value;
  const char *flaw;  // why it has no value, as for a division by zero; else NULL
} Term;

Term term_number(Arena *arena, int64_t value);
Term term_name(const char *name, double low, double high);
// `sign` is one of the spec's binary operators, or min, max or ceil_div.
Term term_join(Arena *arena, Term a, const char *sign, Term b);
// `sign` is -, ~ or !.
Term term_prefix(Arena *arena, const char *sign, Term a);
Term term_choose(Arena *arena, Term condition, Term yes, Term no);
static inline bool term_is(Term term, int64_t value) { return term.is_constant && term.value == value; }
static inline bool term_is_truth(Term term) { return term.low >= 0 && term.high <= 1; }

// Python's // and %, which round down where C rounds to zero.
Term term_floor_divide(Arena *arena, Term a, Term b);
Term term_modulo(Arena *arena, Term a, Term b);

#endif
