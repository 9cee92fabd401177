// What a tuning's check could and could not tell, and how far its winner was checked.
#ifndef FORMATS_NOTES_CHECK_H
#define FORMATS_NOTES_CHECK_H

#include "base/json.h"

// Appends sentences to the list.
void tuning_note_check(const json_t *tuning, json_t *notes);

#endif
