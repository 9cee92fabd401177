// Where a tuning comes from, and what to know before trusting it.
#ifndef FORMATS_NOTES_H
#define FORMATS_NOTES_H

#include "record/tuning.h"

// What sets it apart from a sweep's own result: "", "imported", "edited, pinned" and so on.
const char *notes_marks(const Tuning *tuning);
// Why it has no winner, in a word or two.
const char *notes_lack(const Tuning *tuning);
// Whole sentences.
Texts notes_of(Arena *arena, const Kernel *kernel, const Tuning *tuning);
// program_notes.c. Those of a recorded launch alone.
Texts program_notes(Arena *arena, const StoredRecipe *recipe, const Tuning *tuning);

#endif
