// The table file: a TableHeader, an index that is read whole, and the winners' binaries. Numbers are little-endian.
// The index is a tree, whose encoding store/encode.h gives. Readers skip keys that they do not know, so keys can be
// added within a version.
// It is copied into memory and checksummed, never mapped, so a file overwritten while open cannot hurt its reader.
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "core/tree.h"

#define TABLE_MAGIC "TUNERTBL"
enum { TABLE_VERSION = 1, TABLE_MAX_INDEX_BYTES = 1 << 30 };

// An entry that `needs` a higher level has something that this reader would ignore, and so launch wrongly.
// It is then a miss, as is one with an unknown type, function or kind of argument. Level 2 is for a default that
// depends on the sizes, `limits` and `cluster`; level 3 is for variants of a program's own kernel.
enum { TABLE_READER_LEVEL = 3 };

typedef struct {
  char magic[8];
  uint32_t version, reserved;            // the second is 0
  uint64_t stamp;                        // the database's, when it was published
  uint64_t index_bytes, index_checksum;  // the checksum is XXH64
  uint64_t binary_bytes;
} TableHeader;

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the header is stored as it lies in memory");

// Flags in the low bits of a point's choice; the variant's index is above them. Readers of release 0.1.0 know no reach,
// so the second is only for a choice that reaches as far as they would serve it.
enum { CHOICE_PLAIN = 1, CHOICE_ANY_SIZE = 2, CHOICE_FLAG_BITS = 2 };

// Binaries up to this many bytes are read with the index. More would slow opening, so they are read on demand.
enum { TABLE_EAGER_BINARY_BYTES = 4 << 20 };

typedef struct {
  uint64_t offset, bytes, checksum;
} TableBinary;

typedef struct TableCopy TableCopy;

typedef struct {
  TableHeader header;
  Tree kernels, binaries;
  uint8_t *index;         // owned, unless the table lies in the caller's memory
  const uint8_t *images;  // the binaries; NULL while they are in the file `fd`
  bool holds_file;
  int fd;
  uint64_t file_device, file_inode;
  TableCopy *copies;  // from table_copy_binary
} Table;

// Both return NULL, or what is wrong with the table.
const char *table_open(const char *path, Table *table);
const char *table_open_memory(const void *bytes, size_t size, Table *table);
void table_close(Table *table);

bool table_find_binary(const Table *table, int64_t number, TableBinary *binary);
// An aligned copy with a NUL after it, for the caller to free. NULL if it is damaged or has been overwritten.
void *table_read_binary(const Table *table, const TableBinary *binary);
// Gives `excerpt`, which starts zeroed, its own copy of a binary under the same number. False if it cannot be read.
bool table_copy_binary(const Table *table, int64_t number, Table *excerpt);
// False for a table that was read whole, and once the application has closed the descriptor.
bool table_still_holds_file(const Table *table);

// Whether a model is the one that `device` means, which is NAME with an optional "cuda:" or "opencl:" before
// it and an optional " (132 SMs)" after it.
bool table_device_is(const char *backend, const char *name, int64_t sm_count, const char *device);
bool table_entry_is_for(Tree entry, const char *device);
// Whether its winners are variants of a program's own kernel, which only `tuner run` can launch.
bool table_entry_has_variants(Tree entry);

#endif
