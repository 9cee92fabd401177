// Seeded random kernels in PTX, whose threads do not depend on each other.
#ifndef GPU_PTX_RANDOM_H
#define GPU_PTX_RANDOM_H

#include <stdint.h>

enum { INPUT_WORDS = 1024, WORDS_A_THREAD = 12, SCALARS_BYTES = 32 };

// Any number below `end`.
uint32_t draw(uint64_t *state, uint32_t end);

// A module with `random(u32 *out, const u32 *in, Scalars, u32 count, f32 scale)`, and the variables `offsets` and
// `weights` of four words each.
const char *random_kernel(uint64_t *state);

#endif
