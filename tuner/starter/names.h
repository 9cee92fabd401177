// What people mean by the names that they give to sizes, macros and a template's parameters.
#ifndef STARTER_NAMES_H
#define STARTER_NAMES_H

#include "core/common.h"

typedef enum {
  MEANING_OTHER,
  MEANING_BLOCK,    // threads of a block
  MEANING_ITEMS,    // elements of a thread
  MEANING_TILE,     // elements of a block
  MEANING_SWITCH,   // on or off
  MEANING_SIZE,     // of the problem
  MEANING_PROBLEM,  // another of its facts, which changes the answer
} Meaning;

// Of a macro or a template's parameter.
Meaning name_meaning(const char *name);
// Of a block's name: whether it is for all its threads, and so not for the side of a square.
bool name_counts_threads(const char *name);
// 0 to 2 where it names x, y or z; else -1.
int name_axis(const char *name);
// A value for a number that nothing gives one. Later rounds have others, for when that does not compile.
enum { GUESS_ROUNDS = 5 };
int64_t name_guess(const char *name, int round, bool is_square);

// Of a kernel's integer argument.
typedef enum { COUNTS_PERHAPS, COUNTS_ELEMENTS, COUNTS_PITCH, COUNTS_OFFSET, COUNTS_NOTHING } Counting;
Counting name_counting(const char *name);
// 0 for a width, 1 for a height, 2 for a depth; else -1.
int size_axis(const char *name);

#endif
