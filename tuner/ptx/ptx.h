// Variants of a kernel from its own PTX. Every logical thread gets the indices that it would have had, so a variant is
// right for any grid. Pure functions; any text is safe to read.
#ifndef PTX_PTX_H
#define PTX_PTX_H

#include "base/bytes.h"
#include "base/error.h"
#include "core/arena.h"

enum { PTX_MAX_VARIABLES = 32, PTX_MAX_ITEMS = 8, PTX_MAX_THREADS = 1024, PTX_MAX_REGISTERS = 255 };

typedef struct {
  size_t bytes;
  const bool *is_loaded;  // for each byte: whether a load that could be folded reads it
} PtxParameter;

typedef struct PtxBody PtxBody;

// The reasons are NULL where there is none, and otherwise read as "it has a barrier (bar.sync)".
typedef struct {
  const char *name;
  const char *text;  // a module with just the kernel and what it needs, which reads back the same
  PtxParameter *parameters;
  int parameter_count;
  const char *variables[PTX_MAX_VARIABLES];  // the program's own that it uses, by their linkage names
  int variable_count;
  const char *why_no_variant;   // then it keeps its code
  const char *why_fixed_block;  // then it keeps its grid and block, and one logical thread a thread
  const char *why_one_item;     // then it keeps the last of those
  bool has_loose_rounding;      // a multiply and an add that ptxas may fuse or not
  bool can_widen;               // a thread loads or stores neighbouring words one by one
  int instruction_count;
  const PtxBody *body;
} PtxKernel;

// Fails, with ERROR_INPUT, if the module lacks the kernel or cannot be read. All lies in the arena.
bool ptx_read_kernel(const char *module, size_t bytes, const char *name, Arena *arena, PtxKernel *kernel, Error *error);

typedef struct {
  const uint8_t *value;
  const bool *is_folded;  // for each byte; NULL: none
} PtxArgument;

// The variant takes the kernel's parameters, then the logical grid's three sides as u32, and then the address of each
// of `variables` as u64, as cuModuleGetGlobal gives it for the program's module.
//
// With the logical block and one item it is launched as the kernel is. Otherwise its grid's side d is the logical
// grid's times the logical block's, over block[d] (times `items`, for x), rounded up; and each such product must be
// below 2^31.
typedef struct {
  const char *name;           // of its entry
  uint32_t logical_block[3];  // the program's; it is right for no other
  uint32_t block[3];
  int items;          // logical threads that one thread runs, interleaved
  int max_registers;  // 0: as ptxas likes for this block, within the kernel's own bounds if the block is the same
  const uint32_t *folded_grid;  // the logical grid, if it is right for that alone; or NULL
  const PtxArgument *folded;    // one for each parameter; or NULL. A load is folded if all its bytes are
} PtxVariant;

// Appends a whole module. Fails, with the kernel's reason, for a variant that it does not allow.
bool ptx_write_variant(const PtxKernel *kernel, const PtxVariant *variant, Bytes *text, Error *error);

// These two append the kernel's module with one change, and variants can be made from that in turn.
//
// A pinning is the original's rounding if ptxas makes the same code of both.
typedef enum { PTX_FUSE, PTX_KEEP_APART, PTX_PINNING_COUNT } PtxPinning;
void ptx_write_pinned(const PtxKernel *kernel, PtxPinning pinning, Bytes *text);
void ptx_write_widened(const PtxKernel *kernel, Bytes *text);

// package.c. The PTX that the code for this compute capability was compiled from, out of a fat binary or as it is.
// NULL, with a reason like those above, if there is none.
const char *ptx_from_package(const char *package, size_t bytes, int capability, Arena *arena, Error *error);

#endif
