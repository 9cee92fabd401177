#include "standin/programs/settings.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool setting_is_on(const char *name) { return access(name, F_OK) == 0; }

// Numbers that the file lacks are left as they are.
static void read_numbers(const char *name, long *numbers, int count) {
  char line[100];
  FILE *file = setting_is_on(name) ? fopen(name, "re") : NULL;
  if (!file) return;
  char *at = fgets(line, sizeof line, file);
  for (int k = 0; at && k < count && *at; k++) numbers[k] = strtol(at, &at, 0);
  fclose(file);
}

long setting_number(const char *name, long fallback) {
  read_numbers(name, &fallback, 1);
  return fallback;
}

int setting_failure(const char *function, int call) {
  enum { CODE, FIRST, LAST, COUNT };
  long numbers[COUNT] = {0, 1, LONG_MAX};
  char name[100];
  // Without the _v2 that a header may have added.
  snprintf(name, sizeof name, "%.*s", (int)strcspn(function, "_"), function);
  read_numbers(name, numbers, COUNT);
  return call >= numbers[FIRST] && call <= numbers[LAST] ? (int)numbers[CODE] : 0;
}
