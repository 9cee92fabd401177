// The lines and tables that the terminal and the report both make of explanations.
#ifndef EXPLAIN_LAYOUT_H
#define EXPLAIN_LAYOUT_H

#include "explain/explain.h"
#include "formats/columns.h"

// These give "" where there is nothing to say.
// "n=4096"; "no sizes" for a kernel that has none.
Phrase line_sizes(const Tuning *tuning);
// "112 tried, 3 failed".
Phrase line_effort(const Explanation *explanation);
// "4096 blocks of 256 threads".
Phrase line_launch(const Measurement *configuration);
// "+-0.4%": half the width of the median's interval.
Phrase line_interval(const Measurement *configuration);
Phrase line_time(const Measurement *configuration);
Phrase line_speedup(const Explanation *explanation);
Phrase line_rates(const Explanation *explanation);
// "32: 1.31x  64: 1.00x": the fastest with each value. Of many values, the two ends of the range.
Phrase line_values(const Survey *survey, const Factor *factor);
// "3 wrong, all with tile=64, such as block=32 tile=64".
Phrase line_failure(const Cause *cause);

// Adds a size to the table of winners, which starts zeroed.
void sheet_add_winner(Columns *sheet, const Explanation *explanation);
// The winner, its baselines and the runners-up.
Columns sheet_standings(const Explanation *explanation);

#endif
