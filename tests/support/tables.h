// Putting any bytes to the table's reader, for the tests and the fuzzer alike.
#ifndef SUPPORT_TABLES_H
#define SUPPORT_TABLES_H

#include "core/common.h"

// Makes the header's checksum right for the index that follows it, so that damage gets past it.
void table_reseal(void *bytes, size_t size);
// Queries every kernel at ordinary and extreme sizes. Returns how many answers there were, or -1 if the table
// is refused. It aborts on an answer that cannot be launched.
int table_exercise(const void *bytes, size_t size);

#endif
