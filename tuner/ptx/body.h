// A kernel's module as statements whose names are resolved: what the files of this folder share.
#ifndef PTX_BODY_H
#define PTX_BODY_H

#include <string.h>

#include "base/memory.h"
#include "ptx/ptx.h"
#include "ptx/scan.h"

// Every name that a variant adds has this after its first character.
#define OWN "tuner_"
// And those that widening adds, this.
#define WIDE "widened_"

typedef struct PtxStatement PtxStatement;
typedef struct PtxSymbol PtxSymbol;

typedef enum {
  SYMBOL_OTHER,
  SYMBOL_REGISTER,
  SYMBOL_LABEL,
  SYMBOL_PARAMETER,  // the kernel's
  SYMBOL_ARGUMENT,   // any other .param
  SYMBOL_LOCAL,
  SYMBOL_SHARED,
  SYMBOL_GLOBAL,
  SYMBOL_CONSTANT,
  SYMBOL_TEXTURE,
  SYMBOL_FUNCTION,
  SYMBOL_ENTRY,
} PtxSymbolKind;

struct PtxSymbol {
  PtxSymbolKind kind;
  const char *name, *type;
  int id;
  int bits;      // of its type; 0 for a predicate or a vector
  int index;     // among the kernel's parameters, `variables` or registers; or of a label's block
  size_t bytes;  // 0 if unknown
  bool is_defined, is_managed;
  bool is_private;  // the compiler's own read-only data, of which a variant may have a copy
  int writes, reads;
  int reads_by_sums;                // those that may fuse with a multiply
  const PtxStatement *writer;       // the last one
  const PtxStatement *declaration;  // NULL outside a function's body
  PtxSymbol *next;                  // in its function
  bool is_stray;                    // it may hold something other than a __constant__ variable's address
  bool is_common;                   // the same for all of a thread's items, so that one register does
  int skewed_bits;                  // how many of its low four bits may well be set, from the highest down
};

typedef enum { INDEX_NONE, INDEX_TID, INDEX_CTAID, INDEX_NTID, INDEX_NCTAID } PtxIndex;

typedef struct {
  const char *text;
  char before;
  char dimension;  // of the index
  PtxIndex index;  // only where a 32-bit register or a number can stand in for it
  PtxSymbol *symbol;
} PtxToken;

typedef struct {
  PtxToken *at;
  int count;
} PtxTokens;

typedef enum { STATEMENT_INSTRUCTION, STATEMENT_DIRECTIVE, STATEMENT_LABEL, STATEMENT_OPEN, STATEMENT_CLOSE } PtxKind;

struct PtxStatement {
  PtxKind kind;
  const char *opcode;  // with its modifiers; or a directive's first word
  PtxToken *guard;
  bool is_negated;
  PtxTokens tokens;  // an instruction's operands, or all of anything else; without the semicolon
  int written;       // how many of the first tokens are the destination
  // An ld.param that could be folded.
  const PtxSymbol *parameter;
  size_t offset, element_bytes, bytes;
  // For interleaving.
  bool is_unwatched;  // no item that is elsewhere needs what it overwrites
  bool is_harmless;   // an item may run it even where it would not have come
  bool is_common;     // once does for all items
  int call_length;    // of the scope that it opens, if that passes arguments
};

typedef struct {
  PtxPartKind kind;
  PtxSymbol *symbol;
  PtxTokens head;          // all of it, if it has no body
  int name_at, bounds_at;  // within the head
  bool has_body, has_twin_labels;
  PtxStatement *statements;
  int count;
  PtxSymbol *symbols;
} PtxPart;

// Statements that run together. The targets are blocks' numbers, or -1.
typedef struct {
  int first, end;
  const PtxStatement *jump;  // the bra, ret or exit after them
  int target, next;
  bool in_loop;
  int same_as;  // an earlier block that exactly the same items run; or -1
  int skip_to;  // if no item is here, none is before that block; or -1 if that is not worth a branch
} PtxBlock;

enum { PTX_WIDEST_BYTES = 16, PTX_MOST_LANES = 4, PTX_MOST_BASES = 8 };

// A plain load or store of one register in global memory. For any other statement it is all zeros.
typedef struct PtxAccess PtxAccess;
struct PtxAccess {
  const PtxSymbol *base;
  const char *address, *value;  // the registers' names
  int64_t offset;
  int bytes, widest;  // the second: of a vector that is likely to be aligned
  bool is_store, is_read_only;
  const PtxAccess *leader;                 // the first statement of its vector, if it is in one
  const PtxAccess *lanes[PTX_MOST_LANES];  // of a leader, by address
  int lane_count;
  bool is_put_off;                 // a store that is made with later ones
  const PtxAccess *first_put_off;  // of the last of those
};

struct PtxBody {
  PtxPart *parts, *entry;
  int count;
  bool moves_constants;  // to global memory, where the program's own can be reached
  PtxBlock *blocks;
  int block_count;
  PtxAccess *accesses;  // one for each statement of the entry
};

static inline bool ptx_is(const char *a, const char *b) { return *a == *b && !strcmp(a, b); }
static inline bool ptx_starts(const char *text, const char *start) { return !strncmp(text, start, strlen(start)); }
static inline bool ptx_is_a(const PtxToken *token, PtxSymbolKind kind) {
  return token->symbol && token->symbol->kind == kind;
}

// operands.c

// Whether the word, up to its first dot, is in the list, which has spaces between its words.
bool ptx_among(const char *word, const char *list);
// The rest of the opcode from the first modifier that is in the list, or NULL.
const char *ptx_modifier(const char *opcode, const char *list);
// 0 for what is no type, or has no size. Without the dot.
int ptx_type_bits(const char *type);
// Only if it is below 2^31.
bool ptx_number(const char *text, int64_t *number);
// Empty past the last.
PtxTokens ptx_operand(const PtxStatement *statement, int place);
// For `name`, `name+4` and either in brackets; otherwise NULL.
PtxSymbol *ptx_address(PtxTokens operand, int64_t *offset);
// The instruction that alone gives this register its value, or NULL.
const PtxStatement *ptx_source(const PtxSymbol *symbol);
// A floating-point add, sub or mul that has no rounding modifier.
bool ptx_is_loose(const PtxStatement *statement);
bool ptx_writes(const PtxStatement *statement, const PtxSymbol *symbol);

// parse.c and names.c
bool ptx_parse(const char *text, Arena *arena, PtxBody *body, Error *error);
bool ptx_resolve(PtxBody *body, const char *kernel, Arena *arena, Error *error);

// What each step of reading has. A reason that is already given stays.
typedef struct {
  PtxKernel *kernel;
  PtxBody *body;
  Arena *arena;
} PtxReading;

#define REFUSE(reading, why, ...) \
  ((void)((reading)->kernel->why || ((reading)->kernel->why = keep_text((reading)->arena, __VA_ARGS__))))

// safety.c
void ptx_judge(const PtxReading *reading);
// It only computes its destination from its operands.
bool ptx_is_pure(const PtxStatement *statement);
// A load or store that is not volatile or ordered, nor in shared memory.
bool ptx_is_plain_access(const char *opcode);
// accesses.c
void ptx_plan_vectors(const PtxReading *reading);
// variables.c
void ptx_find_variables(const PtxReading *reading);
// flow.c
void ptx_plan_items(const PtxReading *reading);
// liveness.c
void ptx_find_harmless(const PtxReading *reading);

#endif
