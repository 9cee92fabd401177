// Macros that every folder uses.
#ifndef CORE_COMMON_H
#define CORE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/param.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
// Off the path of a query, so compiled for size, as are the static functions that only it calls: libtuner is to stay
// under 100 KB.
#define COLD __attribute__((cold))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, (format_index), (format_index) + 1)))

#endif
