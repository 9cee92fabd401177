// Who is in the finals, and who wins them.
#ifndef SWEEP_FINALISTS_H
#define SWEEP_FINALISTS_H

#include "sweep/job.h"

typedef struct {
  Entry *entry;
  bool plain;  // it could stand in for the default in an unchanged launch
  Order order;
  Outcome outcome;
  json_t *row;
} Finalist;

typedef struct {
  Finalist of[MAX_CANDIDATES];
  int count;
} Finalists;

// Fills in `entry` and `plain`.
void finalists_select(const Job *job, Entry *baseline, Finalists *finalists);
// Among all or just the plain ones. Of those that tie with the fastest it takes the default, else the one
// that the spec lists first. NULL if there is none.
Finalist *finalists_winner(const Job *job, Finalists *finalists, bool plain, int *ties);

// anysize.c. Verifies the finalists at awkward sizes, and sets any_size in their rows.
bool check_any_size(Job *job, Finalist *const *finalists, int count, Error *error);

#endif
