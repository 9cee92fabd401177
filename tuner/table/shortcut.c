// Mirrors recipe/walk.c on folded expressions. The tests hold the two to the same answers.
#include "table/shortcut.h"

#include <string.h>

enum { MAX_FOLDED_NODES = 256, MAX_UNROLLED = 32 };

typedef struct {
  const LaunchPlan *plan;
  const Residency *residency;
  ExprNode nodes[MAX_FOLDED_NODES];
  int node_count;
  RangeCheck checks[SHORTCUT_MAX_CHECKS];
  Shortcut *shortcut;
  int node_of[SLOT_COUNT];  // what each slot of the environment stands for now
  bool has_geometry, gave_up;
} Folder;

// Equal nodes are stored once, so that a value that is checked twice is worked out once.
static int intern(Folder *folder, ExprNode node) {
  for (int k = 0; k < folder->node_count; k++) {
    const ExprNode *known = &folder->nodes[k];
    if (known->op == node.op && known->integer == node.integer &&
        memcmp(known->operand, node.operand, sizeof node.operand) == 0)
      return k;
  }
  folder->gave_up |= folder->node_count == MAX_FOLDED_NODES;
  if (folder->gave_up) return 0;
  folder->nodes[folder->node_count] = node;
  return folder->node_count++;
}

static int constant(Folder *folder, int64_t value) { return intern(folder, (ExprNode){OP_INTEGER, .integer = value}); }
static int slot(Folder *folder, int index) { return intern(folder, (ExprNode){OP_SLOT, .integer = index}); }
static bool is_constant(const Folder *folder, int node) { return folder->nodes[node].op == OP_INTEGER; }
static bool equals(const Folder *folder, int node, int64_t value) {
  return is_constant(folder, node) && folder->nodes[node].integer == value;
}

// Operands that the operation lacks repeat the first.
static COLD int apply(Folder *folder, ExprOp op, int a, int b, int c) {
  if (op == OP_CHOOSE && is_constant(folder, a)) return equals(folder, a, 0) ? c : b;
  if (op == OP_AND && equals(folder, a, 0)) return a;
  if (op == OP_OR && is_constant(folder, a) && !equals(folder, a, 0)) return constant(folder, 1);
  if (op == OP_MULTIPLY && (equals(folder, a, 1) || equals(folder, b, 1))) return equals(folder, a, 1) ? b : a;
  if (is_constant(folder, a) && is_constant(folder, b) && is_constant(folder, c)) {
    const ExprNode alone[] = {{(uint16_t)op, {1, 2, 3}, {0}}, folder->nodes[a], folder->nodes[b], folder->nodes[c]};
    ExprStatus status = EXPR_OK;
    int64_t value = expr_node_value(alone, 0, NULL, &status);
    if (status == EXPR_OK) return constant(folder, value);
  }
  int node = intern(folder, (ExprNode){(uint16_t)op, {(uint16_t)a, (uint16_t)b, (uint16_t)c}, {0}});
  for (int k = 0; k < folder->shortcut->check_count; k++)
    if (folder->checks[k].root == node) return slot(folder, MAX_SIZES + k);
  return node;
}

static int combine(Folder *folder, ExprOp op, int a, int b) { return apply(folder, op, a, b, a); }

static COLD int fold_node(Folder *folder, const ExprNode *nodes, int index) {
  const ExprNode *node = &nodes[index];
  folder->gave_up |= node->op == OP_REAL;
  if (folder->gave_up) return 0;
  if (node->op == OP_INTEGER) return constant(folder, node->integer);
  if (node->op == OP_SLOT) return folder->node_of[node->integer];
  int a = fold_node(folder, nodes, node->operand[0]);
  int b = node->op >= OP_AND ? fold_node(folder, nodes, node->operand[1]) : a;
  return apply(folder, node->op, a, b, node->op == OP_CHOOSE ? fold_node(folder, nodes, node->operand[2]) : a);
}

static int fold(Folder *folder, const Expr *expr) { return fold_node(folder, expr->nodes, expr->root); }

static COLD Tiling as_tiling(const Folder *folder, int index) {
  const ExprNode *node = &folder->nodes[index];
  if (node->op == OP_SLOT) return (Tiling){(uint32_t)node->integer, 1, INT32_MAX, UINT64_C(1) << 63, INT64_MAX};
  if (node->op != OP_MIN && node->op != OP_CEIL_DIV) return (Tiling){0};
  bool swaps = node->op == OP_MIN && is_constant(folder, node->operand[0]);
  int right = node->operand[!swaps];
  int64_t number = folder->nodes[right].integer;
  Tiling tiling = as_tiling(folder, node->operand[swaps]);
  if (!tiling.end) return tiling;
  if (node->op == OP_MIN && is_constant(folder, right)) {
    tiling.cap = MIN(tiling.cap, number);
  } else if (node->op == OP_MIN) {
    Tiling other = as_tiling(folder, right);
    if (!other.end || other.slot != tiling.slot) return (Tiling){0};
    tiling.tile = MAX(tiling.tile, other.tile);
    tiling.cap = MIN(tiling.cap, other.cap);
  } else {
    if (!is_constant(folder, right) || number < 1 || number > INT32_MAX / tiling.tile || tiling.cap != INT64_MAX)
      return (Tiling){0};
    tiling.tile *= (uint32_t)number;
  }
  tiling.reciprocal = (uint64_t)INT64_MAX / tiling.tile + 1;
  return tiling;
}

// Returns the value as a constant or a slot.
static int require(Folder *folder, int node, int64_t low, int64_t high) {
  const ExprNode *value = &folder->nodes[node];
  int *count = &folder->shortcut->check_count;
  if (value->op == OP_INTEGER && value->integer >= low && value->integer <= high) return node;
  int k = 0;
  while (k < *count && folder->checks[k].root != node) k++;
  if (value->op == OP_SLOT && value->integer >= MAX_SIZES) k = (int)value->integer - MAX_SIZES;
  folder->gave_up |= k == SHORTCUT_MAX_CHECKS;
  if (folder->gave_up) return 0;
  if (k == *count) folder->checks[(*count)++] = (RangeCheck){node, low, high, as_tiling(folder, node)};
  folder->checks[k].low = MAX(folder->checks[k].low, low);
  folder->checks[k].high = MIN(folder->checks[k].high, high);
  return slot(folder, MAX_SIZES + k);
}

static void require_fit(Folder *folder, Type type, const Expr *expr) {
  if (!type_is_real(type)) {
    bool is_signed = type < TYPE_UINT8;
    int64_t high = (int64_t)MIN(UINT64_MAX >> (64 - 8 * type_bytes(type) + is_signed), INT64_MAX);
    require(folder, fold(folder, expr), is_signed ? -high - 1 : 0, high);
    return;
  }
  Env env;
  for (int k = 0; k < SLOT_COUNT; k++) {
    env.slot[k] = folder->nodes[folder->node_of[k]].integer;
    folder->gave_up |= (expr->uses & SLOT_BIT(k)) && !is_constant(folder, folder->node_of[k]);
  }
  ExprStatus status = EXPR_OK;
  folder->gave_up |= !type_encode(type, expr, env.slot, &(uint64_t){0}, &status) || status != EXPR_OK;
}

static int require_count(Folder *folder, const Arg *arg) {
  return require(folder, fold(folder, &arg->count), 0, MAX_BUFFER_COUNT);
}

// Returns `shared` with OpenCL's local arrays added.
static int fold_args(Folder *folder, const Step *step, int shared) {
  const Recipe *recipe = folder->plan->recipe;
  for (const StepArg *passed = step->args; passed < step->args + step->arg_count; passed++) {
    if (passed->arg < 0) {
      require_fit(folder, TYPE_INT32, &passed->value);
      continue;
    }
    const Arg *arg = &recipe->args[passed->arg];
    if (arg->kind == ARG_LOCAL) {
      int element = constant(folder, (int64_t)arg->lanes * type_bytes(arg->type));
      shared = combine(folder, OP_ADD, shared, combine(folder, OP_MULTIPLY, require_count(folder, arg), element));
    }
    for (; arg < recipe->args + recipe->arg_count && arg->owner == passed->arg; arg++)
      for (int lane = 0; arg->kind == ARG_SCALAR && lane < arg->lanes; lane++)
        require_fit(folder, arg->type, &arg->values[lane]);
  }
  return shared;
}

static Side as_side(const Folder *folder, int node) {
  uint32_t number = (uint32_t)folder->nodes[node].integer;
  return is_constant(folder, node) ? (Side){number, SHORTCUT_ZERO_SLOT} : (Side){0, number};
}

// Returns the product of the sides.
static int fold_sides(Folder *folder, const Expr *sides, Fact limits, int64_t cap, Side *first) {
  int product = constant(folder, 1);
  for (int d = 0; d < 3; d++) {
    int side = require(folder, fold(folder, &sides[d]), 1, MIN(folder->plan->facts->of[(int)limits + d], cap));
    if (!folder->has_geometry) first[d] = as_side(folder, side);
    product = combine(folder, OP_MULTIPLY, product, side);
  }
  return product;
}

static void fold_kernel(Folder *folder, int index) {
  const Step *step = &folder->plan->launch->steps[index];
  const StepLimits *limits = &folder->plan->limits[index];
  const Residency *stored = &folder->residency[index];
  Shortcut *shortcut = folder->shortcut;
  folder->gave_up |= step->cluster[0].nodes != NULL;
  int threads = fold_sides(folder, step->block, FACT_MAX_BLOCK_X, UINT16_MAX, shortcut->block);
  require(folder, threads, 1, step->cooperative ? MIN(limits->max_threads, stored->threads) : limits->max_threads);
  int shared = require(folder, fold(folder, &step->shared), 0, limits->max_shared_bytes);
  if (step->cooperative) require(folder, shared, 0, stored->shared_bytes);
  int64_t resident = step_needs_residency(step) ? stored->resident_blocks : 1;
  folder->node_of[SLOT_RESIDENT_BLOCKS] = require(folder, constant(folder, resident), 1, INT32_MAX);
  int blocks = fold_sides(folder, step->grid, FACT_MAX_GRID_X, INT32_MAX, shortcut->grid);
  folder->node_of[SLOT_STEP_GRIDS + index] = require(folder, blocks, 1, step->cooperative ? resident : INT64_MAX);
  require(folder, fold_args(folder, step, shared), 0, limits->max_shared_bytes);
  if (!folder->has_geometry) shortcut->shared = as_side(folder, shared);
  folder->has_geometry = true;
}

static void fold_stage(Folder *folder, const Stage *stage) {
  const LaunchPlan *plan = folder->plan;
  int *grids = &folder->node_of[SLOT_STEP_GRIDS];
  int largest[MAX_STEPS];
  for (int s = stage->first; s < stage->end; s++) largest[s] = grids[s] = constant(folder, 0);
  int repeat = stage->repeat.nodes ? fold(folder, &stage->repeat) : constant(folder, 1);
  int64_t repeats = folder->nodes[repeat].integer;
  folder->gave_up |= !is_constant(folder, repeat) || repeats < 0 || repeats > MAX_UNROLLED;
  for (int64_t i = 0; !folder->gave_up && i < repeats; i++) {
    folder->node_of[SLOT_REPEAT] = constant(folder, i);
    for (int s = stage->first; s < stage->end; s++) {
      const Step *step = &plan->launch->steps[s];
      if (step->fill < 0)
        fold_kernel(folder, s);
      else
        require_fit(folder, plan->recipe->args[step->fill].type, &step->fill_value);
      largest[s] = i == 0 || largest[s] == grids[s] ? grids[s] : combine(folder, OP_MAX, largest[s], grids[s]);
    }
  }
  folder->node_of[SLOT_REPEAT] = constant(folder, repeats);
  for (int s = stage->first; s < stage->end; s++) grids[s] = largest[s];
}

COLD const Shortcut *shortcut_build(const LaunchPlan *plan, const Env *env, const Residency *residency, Arena *arena) {
  const Recipe *recipe = plan->recipe;
  Shortcut head = {0};
  Folder folder = {.plan = plan, .residency = residency, .shortcut = &head};
  for (int k = 0; k < SLOT_COUNT; k++)
    folder.node_of[k] = k < MAX_SIZES ? slot(&folder, k) : constant(&folder, env->slot[k]);
  for (int k = 0; k < recipe->constraint_count; k++)
    require(&folder, combine(&folder, OP_UNEQUAL, fold(&folder, &recipe->constraints[k]), constant(&folder, 0)), 1, 1);
  for (int k = 0; k < plan->launch->stage_count; k++) fold_stage(&folder, &plan->launch->stages[k]);
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++) {
    if (arg->kind == ARG_BUFFER) require_count(&folder, arg);
    folder.gave_up |= arg_has_layout(arg);
  }
  if (folder.gave_up || !folder.has_geometry) return NULL;
  size_t check_bytes = (size_t)head.check_count * sizeof(RangeCheck);
  size_t node_bytes = (size_t)folder.node_count * sizeof(ExprNode);
  Shortcut *shortcut = arena_alloc(arena, 1, sizeof head + check_bytes + node_bytes);
  if (!shortcut) return NULL;
  *shortcut = head;
  memcpy(shortcut->checks, folder.checks, check_bytes);
  shortcut->nodes = memcpy(shortcut->checks + head.check_count, folder.nodes, node_bytes);
  return shortcut;
}
