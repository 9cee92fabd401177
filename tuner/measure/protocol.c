#include "measure/protocol.h"

#include <math.h>
#include <stdio.h>

Outcome outcome_blank(Status status, const char *message) {
  Outcome outcome = {.status = status,
                     .limit_ns = -1,
                     .time = summarize(NULL, 0),
                     .fastest_ns = NAN,
                     .first_run_ns = NAN,
                     .figures = figures_unknown()};
  snprintf(outcome.message, sizeof outcome.message, "%s", message);
  return outcome;
}
