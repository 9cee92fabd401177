// Who is in the finals, and who wins them.
#ifndef SWEEP_FINALISTS_H
#define SWEEP_FINALISTS_H

#include "sweep/job.h"

typedef struct {
  Entry *entry;
  double neighbourly_loss;
  bool plain;  // it could stand in for the default in an unchanged launch
  Order order;
  Outcome outcome;
  json_t *row;
} Finalist;

typedef struct {
  Finalist of[MAX_CANDIDATES];
  int count;
} Finalists;

Finalist finalist_make(const Job *job, Entry *entry);
// NULL if the entry is not in the finals.
Finalist *finalist_of(Finalists *finalists, const Entry *entry);
// Fills in all but their orders, outcomes and rows.
void finalists_select(const Job *job, Finalists *finalists);
// Among all or just the plain ones. Of those that tie with the fastest it takes the default; else, of those
// that do about best at the other sizes, one that has won there; else the one that the spec lists first. NULL if there
// is none.
Finalist *finalists_winner(const Job *job, Finalists *finalists, bool plain, int *ties);

// anysize.c. Verifies the finalists at awkward sizes, and sets any_size in their rows.
bool check_any_size(Job *job, Finalist *const *finalists, int count, Error *error);

#endif
