// Whether a size is worth tuning, by what the table already answers.
#ifndef DAEMON_SERVED_H
#define DAEMON_SERVED_H

#include "record/values.h"
#include "table/table.h"

enum { MAX_TUNED_SIZES = 1000 };

typedef enum {
  SERVED_POORLY,
  SERVED_EXACTLY,
  SERVED_BY_NEIGHBOUR,  // as well as tuning would
  SERVED_ENOUGH_SIZES,  // poorly, but the kernel has MAX_TUNED_SIZES
} Serving;

typedef struct Choosers Choosers;

// Zeroed, it has no table.
typedef struct {
  Table table;
  Arena arena;
  Choosers *choosers;
} Served;

// Lets go of the last table, if any. With NULL it reads no other.
void served_read(Served *served, const char *table_path);
Serving served_how(Served *served, const char *kernel, const char *model, Values sizes);

#endif
