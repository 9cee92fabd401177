#include "base/suggest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "core/common.h"

enum { LONGEST = 64 };

static bool alike(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }

// Edits, where two letters that changed places count as one.
static int distance(const char *a, const char *b) {
  int rows = (int)strnlen(a, LONGEST);
  int columns = (int)strnlen(b, LONGEST);
  int cost[LONGEST + 1][LONGEST + 1] = {0};
  for (int r = 0; r <= rows; r++) {
    for (int c = 0; c <= columns; c++) {
      cost[r][c] = r + c;
      if (r == 0 || c == 0) continue;
      cost[r][c] = MIN(MIN(cost[r - 1][c], cost[r][c - 1]) + 1, cost[r - 1][c - 1] + !alike(a[r - 1], b[c - 1]));
      if (r > 1 && c > 1 && alike(a[r - 1], b[c - 2]) && alike(a[r - 2], b[c - 1]))
        cost[r][c] = MIN(cost[r][c], cost[r - 2][c - 2] + 1);
    }
  }
  return cost[rows][columns];
}

Suggestion suggest(const char *typed, const char *const *words, int count) {
  Suggestion suggestion = {""};
  int best = MAX(1, ((int)strnlen(typed, LONGEST) + 1) / 3) + 1;
  for (int k = 0; k < count; k++) {
    int edits = distance(typed, words[k]);
    if (edits >= best) continue;
    best = edits;
    snprintf(suggestion.text, sizeof suggestion.text, "; did you mean '%.*s'?", LONGEST, words[k]);
  }
  return suggestion;
}
