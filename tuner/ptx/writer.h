// What the files that write a variant share.
#ifndef PTX_WRITER_H
#define PTX_WRITER_H

#include "ptx/body.h"

// The registers that a variant adds. They take a dimension's letter and an item's number.
#define GLOBAL "%%" OWN "global_%c%d"
#define TID "%%" OWN "tid_%c%d"
#define CTAID "%%" OWN "ctaid_%c%d"
// These take a dimension's letter; an item's number; a variable's number.
#define NCTAID "%%" OWN "nctaid_%c"
#define EXISTS "%%" OWN "exists%d"
#define VARIABLE "%%" OWN "variable%d"

typedef struct PtxWriter PtxWriter;
struct PtxWriter {
  const PtxKernel *kernel;
  const PtxVariant *variant;  // NULL: only `edit` changes anything
  Bytes *text;
  // True if it has written what takes the statement's place.
  bool (*edit)(const PtxWriter *writer, const PtxPart *part, const PtxStatement *statement);
  bool is_reshaped;
  bool in_entry, is_interleaved;  // of the function being written
};

#define PUT(writer, ...) bytes_printf((writer)->text, __VA_ARGS__)

// Whether the hardware's indices differ from the logical ones.
static inline bool ptx_is_moved(const PtxVariant *variant, int d) {
  return variant->block[d] != variant->logical_block[d] || (d == 0 && variant->items > 1);
}

// write.c. For a writer without a variant.
void ptx_put_module(const PtxWriter *writer);

// statement.c
void ptx_put_tokens(const PtxWriter *writer, PtxTokens tokens, int item);
// `guard`, such as "@%p ", replaces the statement's own unless it is NULL.
void ptx_put_statement(const PtxWriter *writer, const PtxStatement *statement, int item, const char *guard);
void ptx_put_register(const PtxWriter *writer, const PtxSymbol *symbol, int item);
bool ptx_is_folded(const PtxWriter *writer, const PtxStatement *statement);

// indices.c. Sets the registers above, and ends a thread that has no item.
void ptx_put_prologue(const PtxWriter *writer);
// The dimension in which it computes blockIdx * blockDim + threadIdx, or -1.
int ptx_global_dimension(const PtxStatement *statement);

// interleave.c
void ptx_put_interleaved(const PtxWriter *writer);

#endif
