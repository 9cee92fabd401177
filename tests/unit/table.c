// The table's reader, on a real table that is damaged in seeded ways.
#include "table/table.h"

#include <stdlib.h>

#include "base/hash.h"
#include "support/tables.h"
#include "support/test.h"

// Without its binaries, so that a read past the index is past the allocation too.
static char *swept_table(size_t *size) {
  use_data("scale.cl scale.yaml steps.cl passes.yaml");
  run_ok(SWEEP "scale.yaml passes.yaml");
  const char *file = read_file("tuning.db.table", size);
  TableHeader header;
  memcpy(&header, file, sizeof header);
  ck_assert_int_eq(table_exercise(file, *size - 1), -1);
  header.binary_bytes = 0;
  *size = sizeof header + header.index_bytes;
  char *table = memcpy(NEW(char, *size), file, *size);
  memcpy(table, &header, sizeof header);
  ck_assert_int_ge(table_exercise(table, *size), 8);
  return table;
}

TEST(any_cut_or_flipped_bit_is_refused) {
  size_t size = 0;
  char *table = swept_table(&size);
  for (size_t k = 0; k < size; k++) ck_assert_int_eq(table_exercise(table, k), -1);
  for (size_t k = offsetof(TableHeader, index_bytes); k < size; k++) {
    ((uint8_t *)table)[k] ^= (uint8_t)(1 << k % 7);
    ck_assert_int_eq(table_exercise(table, size), -1);
    ((uint8_t *)table)[k] ^= (uint8_t)(1 << k % 7);
  }
  Table opened;
  table[offsetof(TableHeader, version)]++;
  ck_assert_str_eq(table_open_memory(table, size, &opened), "is from a newer release of tuner");
  free(table);
}

TEST(damage_under_a_right_checksum_gives_a_launch_or_a_miss) {
  enum { ROUNDS = 10000 };
  size_t size = 0;
  char *table = swept_table(&size);
  char *copy = NEW(char, size);
  uint64_t random = 1;
  int sound = table_exercise(table, size);
  int changed = 0;
  for (int round = 0; round < ROUNDS; round++) {
    memcpy(copy, table, size);
    for (int k = 0; k <= round % 3; k++) {
      size_t at = sizeof(TableHeader) + random_next(&random) % (size - sizeof(TableHeader));
      uint64_t bits = random_next(&random);
      copy[at] = (char)(round % 2 ? bits : (uint64_t)copy[at] + bits % 5 - 2);
    }
    table_reseal(copy, size);
    int answers = table_exercise(copy, size);
    changed += answers >= 0 && answers != sound;
  }
  // The damage did get past the checksum.
  ck_assert_int_gt(changed, ROUNDS / 10);
  free(copy);
  free(table);
}
