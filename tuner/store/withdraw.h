// Taking back a winner that has lost inside the program.
#ifndef STORE_WITHDRAW_H
#define STORE_WITHDRAW_H

#include "store/store.h"

// Serves the tuning's pick `successor` in the place of `role`, and pins that, so that the next sweep does not bring the
// loser back.
bool store_withdraw(Store *store, Arena *arena, Tuning *tuning, PickRole role, PickRole successor, Error *error);

#endif
