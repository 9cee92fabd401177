#include "base/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

char *bytes_extend(Bytes *bytes, size_t size) {
  if (!bytes->data || bytes->size + size >= bytes->capacity) {
    bytes->capacity = MAX(2 * bytes->capacity, bytes->size + size + 64);
    bytes->data = must(realloc(bytes->data, bytes->capacity));
  }
  bytes->size += size;
  bytes->data[bytes->size] = '\0';
  return bytes->data + bytes->size - size;
}

void bytes_add(Bytes *bytes, const void *data, size_t size) {
  if (size) memcpy(bytes_extend(bytes, size), data, size);
}

void bytes_printf(Bytes *bytes, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  va_start(arguments, format);
  vsnprintf(bytes_extend(bytes, size), size + 1, format, arguments);
  va_end(arguments);
}

void bytes_add_field(Bytes *bytes, const char *text) { bytes_add(bytes, text, strlen(text) + 1); }

void bytes_free(Bytes *bytes) {
  free(bytes->data);
  *bytes = (Bytes){0};
}
