#include "base/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int64_t clock_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * SECOND + now.tv_nsec;
}

int64_t wall_clock_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return now.tv_sec * 1000 + now.tv_nsec / MILLISECOND;
}

DurationText duration_text(double ns) {
  static const char *const units[] = {"us", "ms", "s"};
  double value = ns / 1e3;
  int unit = 0;
  for (; unit < 2 && value >= 999.5; unit++) value /= 1e3;
  DurationText result;
  snprintf(result.text, sizeof result.text, "%.*f %s", decimals_for(value), value, units[unit]);
  return result;
}

bool duration_parse(const char *text, int64_t *ns) {
  static const struct {
    const char *name;
    double ns;
  } units[] = {{"", 1e9}, {"ms", 1e6}, {"s", 1e9}, {"m", 60e9}, {"min", 60e9}, {"h", 3600e9}};
  char *unit = NULL;
  double number = strtod(text, &unit);
  unit += strspn(unit, " ");
  for (int k = 0; k < COUNT_OF(units); k++) {
    double total = number * units[k].ns;
    if (strcmp(unit, units[k].name) != 0 || !(total >= 1 && total < 1e17)) continue;
    *ns = (int64_t)total;
    return true;
  }
  return false;
}
