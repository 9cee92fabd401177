// What a test dictates to the stand-ins: files in the working folder, which may change while they run.
#ifndef STANDIN_PROGRAMS_SETTINGS_H
#define STANDIN_PROGRAMS_SETTINGS_H

#include <stdbool.h>

bool setting_is_on(const char *name);
// The file's number, or `fallback` without the file.
long setting_number(const char *name, long fallback);
// The error code that this call of the function is to give, or 0.
int setting_failure(const char *function, int call);

#define FAIL_IF_TOLD()                           \
  static _Atomic int calls;                      \
  int told = setting_failure(__func__, ++calls); \
  if (told) return (unsigned short)told

#endif
