// Why a call was not done.
#include <stdarg.h>
#include <stdio.h>

#include "binding/callee.h"

static _Thread_local char message[1024];

const char *binding_message(void) { return message; }

BindingStatus binding_fail(BindingStatus status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  return status;
}
