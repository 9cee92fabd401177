// The part of a spec that says how to launch at any size: names, constraints, arguments and steps.
// The sweep and the client work out launches from it with the same code. Needs libc alone.
#ifndef RECIPE_RECIPE_H
#define RECIPE_RECIPE_H

#include "core/tree.h"
#include "expr/expr.h"
#include "recipe/type.h"

enum {
  MAX_SIZES = 8,
  MAX_PARAMS = 32,
  MAX_LABELS = 1024,
  MAX_STEPS = 16,
  MAX_ARGS = 64,  // with fields and symbols
  MAX_SWAPS = 4,
  MAX_LAUNCHES = 10000,
  MAX_ARGUMENT_BYTES = 4096,
  MAX_RANK = 5,          // of a tensor map
  MAX_CLUSTER = 16,      // blocks
  PORTABLE_CLUSTER = 8,  // a larger one needs an opt-in call
};

// What an expression's environment holds, slot by slot.
enum {
  SLOT_SIZES = 0,
  SLOT_REPEAT = SLOT_SIZES + MAX_SIZES,
  SLOT_RESIDENT_BLOCKS,
  SLOT_SM_COUNT,
  SLOT_WARP_SIZE,
  SLOT_L2_BYTES,
  SLOT_MAX_SHARED_BYTES,
  SLOT_COMPUTE_CAPABILITY,
  SLOT_PARAMS,
  SLOT_STEP_GRIDS = SLOT_PARAMS + MAX_PARAMS,
  SLOT_COUNT = SLOT_STEP_GRIDS + MAX_STEPS,
};
_Static_assert((int)SLOT_COUNT <= (int)EXPR_MAX_SLOTS, "Expr.uses has a bit for each slot");

#define SLOT_BIT(slot) (UINT64_C(1) << (slot))
#define SLOT_RANGE(first, end) (SLOT_BIT(end) - SLOT_BIT(first))
#define USES_SIZES SLOT_RANGE(SLOT_SIZES, SLOT_REPEAT)
#define USES_DEVICE SLOT_RANGE(SLOT_SM_COUNT, SLOT_PARAMS)
#define USES_PARAMS SLOT_RANGE(SLOT_PARAMS, SLOT_STEP_GRIDS)
#define USES_STEP_GRIDS SLOT_RANGE(SLOT_STEP_GRIDS, SLOT_COUNT)

typedef struct {
  int64_t slot[SLOT_COUNT];
} Env;

// The first five are what expressions can read, in the order of their slots.
typedef enum {
  FACT_SM_COUNT,
  FACT_WARP_SIZE,
  FACT_L2_BYTES,
  FACT_MAX_SHARED_BYTES,
  FACT_COMPUTE_CAPABILITY,
  FACT_MAX_THREADS,
  FACT_MAX_BLOCK_X,
  FACT_MAX_BLOCK_Y,
  FACT_MAX_BLOCK_Z,
  FACT_MAX_GRID_X,
  FACT_MAX_GRID_Y,
  FACT_MAX_GRID_Z,
  FACT_COUNT,
} Fact;

typedef struct {
  int64_t of[FACT_COUNT];
} DeviceFacts;

// Those from ARG_VIEW on have no memory of their own, but are laid over a buffer: see recipe/layout.h.
typedef enum {
  ARG_SCALAR,
  ARG_BUFFER,
  ARG_STRUCT,
  ARG_NULL,
  ARG_LOCAL,
  ARG_VIEW,
  ARG_TEXTURE,
  ARG_TENSOR_MAP,
  ARG_KIND_COUNT
} ArgKind;
// What the application has set for the whole context.
typedef enum { CONTEXT_STACK, CONTEXT_HEAP, CONTEXT_LIMIT_COUNT } ContextLimit;
typedef enum { ROLE_IN, ROLE_OUT, ROLE_INOUT, ROLE_SCRATCH, ROLE_COUNT } Role;

extern const char *const fact_names[FACT_COUNT];
extern const char *const arg_kind_names[ARG_KIND_COUNT];
extern const char *const role_names[ROLE_COUNT];
extern const char *const context_limit_names[CONTEXT_LIMIT_COUNT];

typedef struct {
  const char *name;  // a field's is "struct.field"
  ArgKind kind;
  Type type;
  Role role;
  bool is_symbol;
  int lanes;               // of a vector type or an array; otherwise 1
  int owner;               // the argument whose bytes hold it: the outermost struct, or itself
  uint32_t offset, bytes;  // within its owner
  Expr *values;            // a scalar's, one a lane; or the terms of a layout
  int value_count;
  int buffer;  // that it is laid over
  Expr count;  // a buffer's, in vectors
} Arg;

typedef struct {
  int arg;     // or -1
  Expr value;  // then an int32
} StepArg;

typedef struct {
  const char *name;  // or NULL
  int fill;          // the buffer that this step sets to `fill_value`; -1 for a kernel
  Expr fill_value;
  Expr grid[3], block[3], shared;
  Expr cluster[3];  // all given, or none
  int dimensions;
  bool cooperative;
  StepArg *args;
  int arg_count;
} Step;

// Consecutive steps that repeat together.
typedef struct {
  int first, end;
  Expr repeat;  // not given: once
  int swaps[MAX_SWAPS][2];
  int swap_count;
} Stage;

typedef struct {
  Step *steps;
  Stage *stages;
  int step_count, stage_count;
} Launch;

typedef struct {
  const char *name;
  const char **labels;  // the names of the values 0, 1, ...; NULL where they are numbers
  int label_count;
} ParamName;

typedef struct {
  const char *sizes[MAX_SIZES];
  int size_count;
  uint64_t exact_sizes;     // slots that never match a neighbour
  uint64_t compiled_sizes;  // slots that reach the compiler
  ParamName params[MAX_PARAMS];
  int param_count;
  Expr *defaults;  // one a parameter; NULL unless the default depends on the sizes
  Expr *constraints;
  int constraint_count;
  Arg *args;
  int arg_count;
  Launch launch;
  int64_t limits[CONTEXT_LIMIT_COUNT];  // in bytes; 0: the driver's own
} Recipe;

// The names that the recipe's expressions may use, with the steps of `launch`. False without memory.
bool recipe_scope(const Recipe *recipe, const Launch *launch, Arena *arena, ExprScope *scope);
// Reads what spec_describe wrote, checking all of it. The recipe points into the tree.
bool recipe_read(Tree description, Arena *arena, Recipe *recipe);

int recipe_find_arg(const Recipe *recipe, const char *name);
// The position of `name` in `names`, or -1.
int index_of_name(const char *name, const char *const *names, int count);
void env_set_device(Env *env, const DeviceFacts *facts);
// Sets the parameters to the default at the environment's sizes, for a recipe that has `defaults`. Returns NULL, or the
// expression that has no valid value there.
const Expr *env_set_default(Env *env, const Recipe *recipe);
// The first constraint that does not hold or cannot be evaluated, or NULL.
const Expr *recipe_broken_constraint(const Recipe *recipe, const Env *env);

// Whether the buffer trades names with another.
bool launch_swaps(const Launch *launch, int arg);

static inline bool arg_is_compared(const Arg *arg) {
  return arg->kind == ARG_BUFFER && (arg->role == ROLE_OUT || arg->role == ROLE_INOUT);
}

static inline bool arg_has_layout(const Arg *arg) { return arg->kind >= ARG_VIEW; }

// The slots that its values read.
static inline uint64_t arg_value_uses(const Arg *arg) {
  uint64_t uses = 0;
  for (int k = 0; k < arg->value_count; k++) uses |= arg->values[k].uses;
  return uses;
}

// Whether an unchanged <<<>>> launch could run it.
static inline bool launch_is_single(const Launch *launch) {
  return launch->step_count == 1 && !launch->stages[0].repeat.nodes && launch->steps[0].fill < 0;
}

#endif
