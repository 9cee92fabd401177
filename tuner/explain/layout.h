// The lines and tables that the terminal and the report both make of explanations.
#ifndef EXPLAIN_LAYOUT_H
#define EXPLAIN_LAYOUT_H

#include "explain/phrases.h"
#include "recipe/recipe.h"

// These give "" where there is nothing to say.
// "n=4096"; "no sizes" for a kernel that has none.
Phrase line_sizes(const json_t *explanation);
// "112 tried, 3 failed".
Phrase line_effort(const json_t *explanation);
// "4096 blocks of 256 threads".
Phrase line_launch(const json_t *configuration);
// "+-0.4%": half the width of the median's interval.
Phrase line_interval(const json_t *configuration);
Phrase line_time(const json_t *configuration);
Phrase line_speedup(const json_t *explanation);
Phrase line_rates(const json_t *explanation);
// "32: 1.31x  64: 1.00x": the fastest with each value. Of many values, the two ends of the range.
Phrase line_values(const json_t *parameter);
// "3 wrong, all with tile=64, such as block=32 tile=64".
Phrase line_failure(const json_t *failure);

// `rows` are lists of strings, and the first has the headings. A column with nothing under its heading is all "".
typedef struct {
  json_t *rows;
  char alignment[MAX_PARAMS + 16];  // an l or an r for each column
} Sheet;

// Adds a size to the table of winners, which starts zeroed. `kernel` is explain_heading's.
void sheet_add_winner(Sheet *sheet, const json_t *kernel, const json_t *explanation);
Sheet sheet_without_empty_columns(Sheet sheet);
// The winner, its baselines and the runners-up.
Sheet sheet_standings(const json_t *kernel, const json_t *explanation);

#endif
