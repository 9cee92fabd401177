#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, ErrorKind kind, const char *format, ...) {
  Error fresh = {.kind = kind};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
  va_end(arguments);
  *error = fresh;
}
