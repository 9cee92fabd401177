// Any table, even with a right checksum, is refused or gives launches and misses.
#include "table/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/fuzzer.h"
#include "support/tables.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  table_exercise(data, size);
  if (size < sizeof(TableHeader)) return 0;
  char *sealed = memcpy(NEW(char, size), data, size);
  // The seeds' binaries are cut off, as the index is all that a query reads.
  memset(sealed + offsetof(TableHeader, binary_bytes), 0, sizeof(uint64_t));
  table_reseal(sealed, size);
  table_exercise(sealed, size);
  free(sealed);
  return 0;
}
