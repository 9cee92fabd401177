// What the two parts of `tuner doctor` share.
#ifndef CLI_DOCTOR_H
#define CLI_DOCTOR_H

#include "cli/cli.h"

// Prints a line of the report.
void doctor_say(const char *subject, const char *format, ...) PRINTF_LIKE(2);
// Tunes a tiny kernel on the chosen device, with a database of its own, and says how that went.
bool doctor_try_sweep(Executor *executor);

#endif
