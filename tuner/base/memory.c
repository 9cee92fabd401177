#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void *must(void *allocated) {
  if (allocated) return allocated;
  fputs("tuner: out of memory\n", stderr);
  abort();
}

void *allocate(size_t count, size_t item_bytes) { return must(calloc(MAX(count, 1), item_bytes)); }

void *grow(void *items, size_t count, size_t item_bytes) {
  bool full = (count & (count - 1)) == 0;
  return full ? must(reallocarray(items, MAX(2 * count, 1), item_bytes)) : items;
}

char *keep_text(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
  va_end(arguments);
  char *text = KEEP(arena, char, size);
  va_start(arguments, format);
  vsnprintf(text, size, format, arguments);
  va_end(arguments);
  return text;
}
