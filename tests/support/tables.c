#include "support/tables.h"

#include <stdlib.h>
#include <string.h>

#include "core/checksum.h"
#include "table/chooser.h"
#include "table/table.h"

void table_reseal(void *bytes, size_t size) {
  TableHeader header;
  if (size < sizeof header) return;
  memcpy(&header, bytes, sizeof header);
  header.index_bytes = MIN(header.index_bytes, size - sizeof header);
  header.index_checksum = checksum((char *)bytes + sizeof header, header.index_bytes);
  memcpy(bytes, &header, sizeof header);
}

static int ask(const Chooser *chooser, const int64_t *sizes) {
  char reason[300];
  Choice choice = chooser_choose(chooser, sizes);
  chooser_explain(chooser, sizes, &choice, reason, sizeof reason);
  if (choice.match == TUNER_MISS) return 0;
  if (choice.variant < 0 || choice.variant >= chooser->variant_count) abort();
  for (int d = 0; d < 3; d++)
    if (choice.geometry.grid[d] == 0 || choice.geometry.block[d] == 0) abort();
  return 1;
}

static int ask_all(const Chooser *chooser) {
  static const int64_t values[] = {0, -1, 1, 1000, 1 << 20, INT64_MAX, INT64_MIN};
  int answers = 0;
  for (int k = 0; k < COUNT_OF(values); k++) {
    int64_t sizes[MAX_SIZES];
    for (int s = 0; s < MAX_SIZES; s++) sizes[s] = values[k];
    answers += ask(chooser, sizes);
  }
  for (int k = 0; k < MIN(chooser->point_count, 8); k++) answers += ask(chooser, chooser->points[k].sizes);
  return answers;
}

int table_exercise(const void *bytes, size_t size) {
  Table table;
  int answers = 0;
  if (table_open_memory(bytes, size, &table)) return -1;
  TREE_FOREACH (entry, table.kernels) {
    table_entry_is_for(entry, "opencl:a device");
    for (int plain = 0; plain < 2; plain++) {
      Arena arena = {0};
      Chooser chooser;
      if (chooser_build(entry, plain, &arena, &chooser)) answers += ask_all(&chooser);
      arena_free(&arena);
    }
  }
  table_close(&table);
  return answers;
}
