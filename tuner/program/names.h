// The words in which specs, binaries and the table speak of variants of a program's own kernel.
#ifndef PROGRAM_NAMES_H
#define PROGRAM_NAMES_H

#include "core/common.h"

// The parameters of a spec that tunes them. One that it lacks has the program's value.
#define VARIANT_PARAMS(X) \
  X(BLOCK_X, block_x)     \
  X(BLOCK_Y, block_y)     \
  X(BLOCK_Z, block_z) X(ITEMS, items) X(WIDE, wide) X(REGISTERS, registers) X(CARVEOUT, carveout) X(FOLD, fold)
#define VARIANT_PARAM(NAME, name) VARIANT_##NAME,
typedef enum { VARIANT_PARAMS(VARIANT_PARAM) VARIANT_PARAM_COUNT } VariantParam;
extern const char *const variant_param_names[VARIANT_PARAM_COUNT];

// A variant's entry is named as the kernel, then this, then what tells it from others. Where its rounding could not be
// pinned, the name ends with the second.
#define VARIANT_MARK "__tuned_"
#define LOOSE_MARK "_loose"
// In an argument's pattern, which is hexadecimal, a byte that is not folded.
#define UNFOLDED_BYTE "--"
// Has the library launch the original every other time. If it is an absolute path, that file is told of each entry that
// is for the program's code, by the entry's name, device and count of SMs.
#define ALTERNATION_VARIABLE "TUNER_ALTERNATE"
#define ADOPTION_FORMAT "\n%s on %s with %d SMs\n"
enum { VARIANT_MAX_VARIABLES = 32 };

// Reads the two hexadecimal digits of a pattern's byte. False if that is not folded.
bool pattern_byte(const char *pattern, size_t byte, uint8_t *value);

#endif
