#include "table/table.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/checksum.h"

struct TableCopy {
  TableCopy *next;
  int64_t number;
  TableBinary binary;
  void *image;
};

static const char *check_header(const TableHeader *header, uint64_t file_bytes) {
  if (memcmp(header->magic, TABLE_MAGIC, sizeof header->magic) != 0) return "is not a tuner table";
  if (header->version > TABLE_VERSION) return "is from a newer release of tuner";
  uint64_t room = file_bytes - sizeof *header;
  if (header->index_bytes > room || header->binary_bytes > room - header->index_bytes) return "is truncated";
  return header->index_bytes > TABLE_MAX_INDEX_BYTES ? "is over the limit of 1 GiB" : NULL;
}

static const char *adopt_index(const uint8_t *index, Table *table) {
  if (checksum(index, table->header.index_bytes) != table->header.index_checksum) return "is corrupt";
  Tree root = tree_root(index, table->header.index_bytes);
  table->kernels = tree_get(root, "kernels");
  table->binaries = tree_get(root, "binaries");
  return table->kernels.kind == TREE_LIST ? NULL : "is corrupt";
}

static bool read_at(int fd, void *bytes, size_t size, uint64_t offset) {
  for (size_t done = 0; done < size;) {
    ssize_t got = TEMP_FAILURE_RETRY(pread(fd, (char *)bytes + done, size - done, (off_t)(offset + done)));
    if (got <= 0) return false;
    done += (size_t)got;
  }
  return true;
}

static const char *read_table(int fd, Table *table) {
  struct stat file;
  if (fstat(fd, &file) != 0 || !S_ISREG(file.st_mode)) return "is not a file";
  if (file.st_size < (off_t)sizeof table->header || !read_at(fd, &table->header, sizeof table->header, 0))
    return "is truncated";
  const char *problem = check_header(&table->header, (uint64_t)file.st_size);
  if (problem) return problem;
  bool eager = table->header.binary_bytes <= TABLE_EAGER_BINARY_BYTES;
  size_t bytes = table->header.index_bytes + (eager ? table->header.binary_bytes : 0);
  table->index = malloc(bytes + 1);
  if (!table->index) return "does not fit in memory";
  if (!read_at(fd, table->index, bytes, sizeof table->header)) return "is truncated";
  table->images = eager ? table->index + table->header.index_bytes : NULL;
  table->holds_file = !eager;
  table->fd = fd;
  table->file_device = file.st_dev;
  table->file_inode = file.st_ino;
  return adopt_index(table->index, table);
}

COLD const char *table_open(const char *path, Table *table) {
  *table = (Table){0};
  // Without O_NONBLOCK a pipe in the table's place would hang the application.
  int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
  if (fd < 0) return errno == ENOENT ? "does not exist" : "cannot be opened";
  const char *problem = read_table(fd, table);
  if (!table->holds_file) close(fd);
  if (problem) table_close(table);
  return problem;
}

COLD const char *table_open_memory(const void *bytes, size_t size, Table *table) {
  *table = (Table){0};
  if (!bytes || size < sizeof table->header) return "is truncated";
  memcpy(&table->header, bytes, sizeof table->header);
  const char *problem = check_header(&table->header, size);
  if (problem) return problem;
  const uint8_t *index = (const uint8_t *)bytes + sizeof table->header;
  table->images = index + table->header.index_bytes;
  return adopt_index(index, table);
}

// A program that closes all its descriptors may since have given the number to another file.
bool table_still_holds_file(const Table *table) {
  struct stat file;
  return table->holds_file && fstat(table->fd, &file) == 0 && file.st_dev == table->file_device &&
         file.st_ino == table->file_inode;
}

COLD void table_close(Table *table) {
  for (TableCopy *copy = table->copies, *next = NULL; copy; copy = next) {
    next = copy->next;
    free(copy->image);
    free(copy);
  }
  if (table_still_holds_file(table)) close(table->fd);
  free(table->index);
  *table = (Table){0};
}

COLD bool table_find_binary(const Table *table, int64_t number, TableBinary *binary) {
  for (const TableCopy *copy = table->copies; copy; copy = copy->next) {
    *binary = copy->binary;
    if (copy->number == number) return true;
  }
  TREE_FOREACH (place, table->binaries) {
    if (number-- != 0) continue;
    uint64_t fields[3];
    Tree field;
    for (int k = 0; k < 3; k++) fields[k] = tree_next(&place, &field) ? (uint64_t)tree_int(field, -1) : UINT64_MAX;
    *binary = (TableBinary){fields[0], fields[1], fields[2]};
    return binary->offset <= table->header.binary_bytes && binary->bytes <= table->header.binary_bytes - binary->offset;
  }
  return false;
}

COLD void *table_read_binary(const Table *table, const TableBinary *binary) {
  uint8_t *image = calloc(binary->bytes + 1, 1);
  if (!image) return NULL;
  for (const TableCopy *copy = table->copies; copy; copy = copy->next)
    if (copy->binary.offset == binary->offset && copy->binary.bytes == binary->bytes)
      return memcpy(image, copy->image, binary->bytes);
  if (table->images) memcpy(image, table->images + binary->offset, binary->bytes);
  uint64_t start = sizeof table->header + table->header.index_bytes + binary->offset;
  if ((table->images || (table_still_holds_file(table) && read_at(table->fd, image, binary->bytes, start))) &&
      checksum(image, binary->bytes) == binary->checksum)
    return image;
  free(image);
  return NULL;
}

COLD bool table_copy_binary(const Table *table, int64_t number, Table *excerpt) {
  TableBinary binary;
  if (table_find_binary(excerpt, number, &binary)) return true;
  void *image = table_find_binary(table, number, &binary) ? table_read_binary(table, &binary) : NULL;
  TableCopy *copy = image ? malloc(sizeof *copy) : NULL;
  if (!copy) {
    free(image);
    return false;
  }
  *copy = (TableCopy){excerpt->copies, number, binary, image};
  excerpt->copies = copy;
  excerpt->header.binary_bytes += binary.bytes;
  return true;
}

COLD bool table_device_is(const char *backend, const char *name, int64_t sm_count, const char *device) {
  if (!backend || !name) return false;
  size_t prefix = strlen(backend);
  if (strncmp(device, backend, prefix) == 0 && device[prefix] == ':') device += prefix + 1;
  if (strncmp(device, name, strlen(name)) != 0) return false;
  char suffix[40];
  snprintf(suffix, sizeof suffix, " (%" PRId64 " SMs)", sm_count);
  device += strlen(name);
  return !device[0] || strcmp(device, suffix) == 0;
}

COLD bool table_entry_is_for(Tree entry, const char *device) {
  return table_device_is(tree_text(tree_get(entry, "backend")), tree_text(tree_get(entry, "device")),
                         tree_int(tree_get(tree_get(entry, "facts"), "sm_count"), 0), device);
}

COLD bool table_entry_has_variants(Tree entry) {
  return tree_text(tree_get(tree_get(tree_get(entry, "recipe"), "program"), "code")) != NULL;
}
