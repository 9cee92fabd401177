// "Did you mean": the known word that is closest to a mistyped one.
#ifndef BASE_SUGGEST_H
#define BASE_SUGGEST_H

typedef struct {
  char text[100];
} Suggestion;

// "; did you mean 'x'?", or nothing where no word is close.
Suggestion suggest(const char *typed, const char *const *words, int count);

#endif
