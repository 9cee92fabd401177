// What a sweep does about picks that people have chosen (docs/tables.md). A pinned configuration goes through the
// finals and the awkward sizes like a winner, so it gets its own time and binary, and is not served if it is wrong.
#ifndef SWEEP_PINS_H
#define SWEEP_PINS_H

#include "sweep/finalists.h"

typedef struct {
  Entry *best, *plain;  // NULL: none, or it has failed
} Pins;

// Reads the job's pin and measures what it names. Says so if it cannot be honoured.
bool pins_prepare(Job *job, Pins *pins, Error *error);
void pins_admit(const Job *job, const Pins *pins, Finalists *finalists);

// Puts the pinned finalists in the winners' places, and tells whether that changed either.
bool pins_overrule(const Job *job, const Pins *pins, Finalists *finalists, Finalist **best, Finalist **plain);

// Whether a sweep would leave the stored picks alone as far as pins and edits go.
bool pins_are_settled(const Tuning *tuning, const Pin *pin);

// Whether it has a pin, or is served as someone edited it.
bool tuning_is_by_hand(const Tuning *tuning);
// As store_pin_at, at the job's size.
bool pins_read(Job *job, Pin **pin, Error *error);

#endif
