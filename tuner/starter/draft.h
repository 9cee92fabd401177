// What is guessed about a kernel, before it is written as a spec.
#ifndef STARTER_DRAFT_H
#define STARTER_DRAFT_H

#include "starter/instance.h"
#include "starter/names.h"

typedef struct {
  const char *name;
  int64_t usual;
  LIST_OF(int64_t) values;
  Meaning meaning;
  bool is_macro;
} DraftParam;

typedef struct {
  const char *name;
  int64_t value;
  const Member *member;  // the argument or field that passes it, or NULL
  bool is_macro;
} DraftSize;

typedef LIST_OF(Member) Members;

// It lives in the outline's arena.
typedef struct {
  Arena *arena;
  const Setup *setup;
  Outline *outline;
  const Definition *kernel;
  Instance instance;
  Members arguments, symbols;
  LIST_OF(DraftParam) params;
  LIST_OF(DraftSize) sizes;
  const char *elements;     // the product of the sizes
  Texts block, grid;        // an expression for each axis
  const char *threads;      // the product of the block's
  const char *constraint;   // or NULL
  const char *fixed_block;  // the macro that sets the block, where a spec cannot change it; or NULL
} Draft;

// draft.c. The kernel must have been reached. `codes` are the compiler's for its parameters, where those are known.
Draft draft_make(const Setup *setup, Outline *outline, const Definition *kernel, const int *codes, int code_count);
// Whether some other value might be tried for one that was guessed.
bool draft_has_guesses(const Draft *draft);
// `name`, with underscores until nothing else in the draft has it.
const char *draft_unused_name(const Draft *draft, const char *name);

// draft_params.c
void draft_choose_params(Draft *draft);
// NULL if there is none.
DraftParam *draft_param(const Draft *draft, const char *name);
// The value of a macro that stands for a plain integer.
bool macro_integer(const Macro *macro, int64_t *value);
// In order, and once.
void param_add_value(Arena *arena, DraftParam *param, int64_t value);

// draft_sizes.c
void draft_choose_sizes(Draft *draft);
// The size that lies along the axis; NULL if there are too few.
const char *draft_size_along(const Draft *draft, int axis);
// Whether they are a matrix product's m, n and k.
bool draft_is_matrix_product(const Draft *draft);

// draft_launch.c
void draft_choose_launch(Draft *draft);

// draft_views.c, for the argument of that name.
typedef struct {
  const Shape *element;
  Texts shape, box;
  bool is_written, needs_array;
} DraftView;

DraftView draft_texture(const Draft *draft, const char *name);
DraftView draft_tensor_map(const Draft *draft, const char *name);

// write_draft.c. Fails on a path that a spec cannot hold.
bool draft_write(const Draft *draft, const char *spec_path, Bytes *out, Error *error);
// write_args.c. `passed` gets the names that the launch passes, unless those are all the arguments in their order.
void draft_write_args(const Draft *draft, Bytes *out, Texts *passed);

#endif
