// Who is in the finals, and who wins them.
#ifndef SWEEP_FINALISTS_H
#define SWEEP_FINALISTS_H

#include "search/box.h"
#include "sweep/job.h"

typedef struct {
  Entry *entry;
  double neighbourly_loss;
  bool plain;  // it could stand in for the default in an unchanged launch
  Order order;
  Outcome outcome;
  Box reach;  // where it is right, and no slower than the default
} Finalist;

typedef struct {
  Finalist of[MAX_CANDIDATES];
  int count;
} Finalists;

Finalist finalist_make(const Job *job, Entry *entry);
// NULL if the entry is not in the finals.
Finalist *finalist_of(Finalists *finalists, const Entry *entry);
// Fills in all but their orders and outcomes.
void finalists_select(const Job *job, Finalists *finalists);
// Among all or just the plain ones. Of those that tie with the fastest it takes the default; else, of those
// that do about best at the other sizes, one that has won there; else the one that the spec lists first. NULL if there
// is none.
Finalist *finalists_winner(const Job *job, Finalists *finalists, bool plain, int *ties);

#endif
