// Growing bytes or text. A zeroed Bytes is empty; there is always a NUL after the content.
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include "core/common.h"

typedef struct {
  char *data;
  size_t size, capacity;
} Bytes;

// Returns the `size` new bytes at the end, unset.
char *bytes_extend(Bytes *bytes, size_t size) __attribute__((returns_nonnull));
void bytes_add(Bytes *bytes, const void *data, size_t size);
void bytes_printf(Bytes *bytes, const char *format, ...) PRINTF_LIKE(2);
// With its NUL, so that a list of texts reads back one way only.
void bytes_add_field(Bytes *bytes, const char *text);
void bytes_free(Bytes *bytes);

static inline const char *bytes_text(const Bytes *bytes) { return bytes->data ? bytes->data : ""; }

// The end of a noun that follows this number.
static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

#endif
