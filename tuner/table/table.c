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
  table->index = malloc(table->header.index_bytes + 1);
  if (!table->index) return "does not fit in memory";
  if (!read_at(fd, table->index, table->header.index_bytes, sizeof table->header)) return "is truncated";
  return adopt_index(table->index, table);
}

const char *table_open(const char *path, Table *table) {
  *table = (Table){0};
  // Without O_NONBLOCK a pipe in the table's place would hang the application.
  int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
  if (fd < 0) return errno == ENOENT ? "does not exist" : "cannot be opened";
  const char *problem = read_table(fd, table);
  close(fd);
  if (problem) table_close(table);
  return problem;
}

const char *table_open_memory(const void *bytes, size_t size, Table *table) {
  *table = (Table){0};
  if (!bytes || size < sizeof table->header) return "is truncated";
  memcpy(&table->header, bytes, sizeof table->header);
  const char *problem = check_header(&table->header, size);
  return problem ? problem : adopt_index((const uint8_t *)bytes + sizeof table->header, table);
}

void table_close(Table *table) {
  free(table->index);
  *table = (Table){0};
}

bool table_device_is(const char *backend, const char *name, int64_t sm_count, const char *device) {
  if (!backend || !name) return false;
  size_t prefix = strlen(backend);
  if (strncmp(device, backend, prefix) == 0 && device[prefix] == ':') device += prefix + 1;
  if (strncmp(device, name, strlen(name)) != 0) return false;
  char suffix[40];
  snprintf(suffix, sizeof suffix, " (%" PRId64 " SMs)", sm_count);
  device += strlen(name);
  return !device[0] || strcmp(device, suffix) == 0;
}

bool table_entry_is_for(Tree entry, const char *device) {
  return table_device_is(tree_text(tree_get(entry, "backend")), tree_text(tree_get(entry, "device")),
                         tree_int(tree_get(tree_get(entry, "facts"), "sm_count"), 0), device);
}
