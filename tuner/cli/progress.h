// A sweep's progress on standard error: a bar on a terminal, and a line every few seconds elsewhere.
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "sweep/sweep.h"

typedef struct {
  bool is_terminal, showing;
  int64_t started_at, printed_at;
} ProgressBar;

ProgressBar progress_start(void);
// What is shown after the bar.
void progress_describe(const ProgressBar *bar, const Progress *progress, Bytes *line);
void progress_show(ProgressBar *bar, const Progress *progress);
// Before anything else is printed.
void progress_clear(ProgressBar *bar);

#endif
