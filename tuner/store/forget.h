// Dropping results and pins, and finding the pins that an export would drop.
#ifndef STORE_FORGET_H
#define STORE_FORGET_H

#include "store/store.h"

typedef struct {
  Kernel kernel;  // just what identifies it
  Values sizes;
  bool current, has_pin;
  bool bars;  // it has failures on given data, of the kernel's latest code
  double age_s;
  int64_t measurements;
} TuningBrief;

typedef struct {
  TuningBrief *of;
  int count;
} TuningBriefs;

// Whether to drop a tuning.
typedef bool Doomed(void *context, const TuningBrief *tuning);

typedef enum { FORGET_NOTHING, FORGET_PINS, FORGET_RESULTS } Forgetting;

// Asks about every tuning, current or not, in order of kernel and size, and gives those that were chosen.
bool store_forget(Store *store, Doomed *doomed, void *context, Forgetting what, Arena *arena, TuningBriefs *chosen,
                  Error *error);

// The kernel and the sizes of each pin that is on record but not served.
bool store_list_idle_pins(Store *store, Arena *arena, TuningBriefs *pins, Error *error);

#endif
