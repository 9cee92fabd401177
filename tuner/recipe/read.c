// A recipe from its stored description. The description is untrusted: every index and length is checked.
#include <string.h>

#include "recipe/layout.h"

typedef struct {
  Arena *arena;
  Recipe *recipe;
  ExprScope scope;
} Reader;

static bool read_expr(Reader *reader, Tree tree, ExprDomain domain, Expr *expr) {
  ExprProblem problem;
  return tree_text(tree) && expr_parse(reader->arena, tree_text(tree), reader->scope, domain, expr, &problem);
}

static bool read_exprs(Reader *reader, Tree list, ExprDomain domain, Expr *exprs, int count) {
  if (tree_count(list) != count) return false;
  TREE_FOREACH (item, list)
    if (!read_expr(reader, item, domain, exprs++)) return false;
  return true;
}

static bool read_texts(Tree list, const char **texts, int *count, int limit) {
  TREE_FOREACH (item, list)
    if (*count == limit || !(texts[(*count)++] = tree_text(item))) return false;
  return true;
}

static uint64_t read_size_set(const Recipe *recipe, Tree list) {
  uint64_t slots = 0;
  TREE_FOREACH (item, list) {
    int size = index_of_name(tree_text(item), recipe->sizes, recipe->size_count);
    if (size >= 0) slots |= SLOT_BIT(SLOT_SIZES + size);
  }
  return slots;
}

static bool read_names(Reader *reader, Tree description) {
  Recipe *recipe = reader->recipe;
  const char *params[MAX_PARAMS] = {0};
  if (!read_texts(tree_get(description, "sizes"), recipe->sizes, &recipe->size_count, MAX_SIZES) ||
      !read_texts(tree_get(description, "params"), params, &recipe->param_count, MAX_PARAMS))
    return false;
  recipe->exact_sizes = read_size_set(recipe, tree_get(description, "exact"));
  recipe->compiled_sizes = read_size_set(recipe, tree_get(description, "compiled_sizes"));
  for (int p = 0; p < recipe->param_count; p++) {
    ParamName *param = &recipe->params[p];
    param->name = params[p];
    Tree labels = tree_get(tree_get(description, "named_values"), params[p]);
    if (labels.kind == TREE_NONE) continue;
    param->labels = arena_alloc(reader->arena, (size_t)tree_count(labels), sizeof *param->labels);
    if (!param->labels || !read_texts(labels, param->labels, &param->label_count, MAX_LABELS)) return false;
  }
  return true;
}

// Steps come before everything that holds an expression, as their names are in scope.
static bool read_step_names(Reader *reader, Tree stages) {
  Launch *launch = &reader->recipe->launch;
  size_t count = 0;
  TREE_FOREACH (stage, stages) count += (size_t)tree_count(tree_get(stage, "steps"));
  if (count == 0 || count > MAX_STEPS) return false;
  launch->steps = arena_alloc(reader->arena, count, sizeof *launch->steps);
  launch->stages = arena_alloc(reader->arena, (size_t)tree_count(stages), sizeof *launch->stages);
  if (!launch->steps || !launch->stages) return false;
  TREE_FOREACH (stage, stages)
    TREE_FOREACH (step, tree_get(stage, "steps"))
      launch->steps[launch->step_count++].name = tree_text(tree_get(step, "name"));
  return true;
}

static bool read_placement(Reader *reader, Tree tree, Arg *arg) {
  Recipe *recipe = reader->recipe;
  Tree owner = tree_get(tree, "within");
  arg->owner = owner.kind == TREE_NONE ? recipe->arg_count : recipe_find_arg(recipe, tree_text(owner));
  int64_t offset = tree_int(tree_get(tree, "offset"), 0);
  int64_t bytes = tree_int(tree_get(tree, "bytes"), 0);
  int64_t lanes = tree_int(tree_get(tree, "lanes"), 1);
  if (arg->owner < 0 || recipe->args[arg->owner].owner != arg->owner) return false;
  if (offset < 0 || offset > MAX_ARGUMENT_BYTES || bytes < 1 || bytes > MAX_ARGUMENT_BYTES) return false;
  if (lanes < 1 || lanes > MAX_ARGUMENT_BYTES) return false;
  arg->offset = (uint32_t)offset;
  arg->bytes = (uint32_t)bytes;
  arg->lanes = (int)lanes;
  int64_t needed = arg->kind == ARG_SCALAR ? lanes * type_bytes(arg->type) : (int64_t)sizeof(uint64_t);
  if (arg->kind == ARG_TENSOR_MAP) needed = TENSOR_MAP_BYTES;
  return offset + bytes <= recipe->args[arg->owner].bytes && (arg->kind == ARG_STRUCT || needed <= bytes);
}

static bool read_buffer_name(const Recipe *recipe, Tree name, int *arg) {
  *arg = recipe_find_arg(recipe, tree_text(name));
  return *arg >= 0 && recipe->args[*arg].kind == ARG_BUFFER;
}

static bool read_terms(Reader *reader, Tree tree, Arg *arg) {
  if (!(arg->values = arena_alloc(reader->arena, TERM_COUNT, sizeof *arg->values))) return false;
  arg->value_count = TERM_COUNT;
  for (const TermKey *key = term_keys; key < term_keys + TERM_KEY_COUNT; key++) {
    Tree list = tree_get(tree, key->name);
    if (!read_exprs(reader, list, EXPR_INTEGER, &arg->values[key->first], MIN(tree_count(list), key->most)))
      return false;
  }
  // Only a step's own arguments are encoded.
  return arg->kind != ARG_TENSOR_MAP || (arg == &reader->recipe->args[arg->owner] && !arg->is_symbol);
}

static bool read_arg(Reader *reader, Tree tree, Arg *arg) {
  int kind = index_of_name(tree_text(tree_get(tree, "kind")), arg_kind_names, ARG_KIND_COUNT);
  int type = index_of_name(tree_text(tree_get(tree, "type")), type_names, TYPE_COUNT);
  int role = index_of_name(tree_text(tree_get(tree, "role")), role_names, ROLE_COUNT);
  arg->name = tree_text(tree_get(tree, "name"));
  if (!arg->name || kind < 0 || (type < 0 && kind != ARG_STRUCT && kind != ARG_NULL)) return false;
  if (role < 0 && tree_get(tree, "role").kind != TREE_NONE) return false;
  arg->kind = (ArgKind)kind;
  arg->type = (Type)MAX(type, 0);
  arg->role = (Role)MAX(role, 0);
  arg->is_symbol = tree_int(tree_get(tree, "symbol"), 0) != 0;
  if (!read_placement(reader, tree, arg)) return false;
  if (kind == ARG_BUFFER || kind == ARG_LOCAL)
    return read_expr(reader, tree_get(tree, "count"), EXPR_INTEGER, &arg->count);
  if (arg_has_layout(arg)) return read_terms(reader, tree, arg);
  if (kind != ARG_SCALAR) return true;
  arg->value_count = arg->lanes;
  arg->values = arena_alloc(reader->arena, (size_t)arg->lanes, sizeof *arg->values);
  return arg->values && read_exprs(reader, tree_get(tree, "value"), type_domain(arg->type), arg->values, arg->lanes);
}

static bool read_args(Reader *reader, Tree list) {
  Recipe *recipe = reader->recipe;
  int count = tree_count(list);
  if (count > MAX_ARGS || !(recipe->args = arena_alloc(reader->arena, (size_t)count, sizeof(Arg)))) return false;
  TREE_FOREACH (item, list) {
    if (!read_arg(reader, item, &recipe->args[recipe->arg_count])) return false;
    recipe->arg_count++;
  }
  // A buffer may come after what is laid over it.
  Arg *arg = recipe->args;
  TREE_FOREACH (item, list) {
    if (arg_has_layout(arg) && !read_buffer_name(recipe, tree_get(item, "of"), &arg->buffer)) return false;
    arg++;
  }
  return true;
}

static bool read_step(Reader *reader, Tree tree, Step *step) {
  const Recipe *recipe = reader->recipe;
  step->fill = -1;
  if (tree_get(tree, "fill").kind != TREE_NONE)
    return read_buffer_name(recipe, tree_get(tree, "fill"), &step->fill) &&
           read_expr(reader, tree_get(tree, "value"), type_domain(recipe->args[step->fill].type), &step->fill_value);
  step->cooperative = tree_int(tree_get(tree, "cooperative"), 0) != 0;
  Tree args = tree_get(tree, "args");
  int count = tree_count(args);
  if (count > MAX_ARGS || !(step->args = arena_alloc(reader->arena, (size_t)count, sizeof(StepArg)))) return false;
  TREE_FOREACH (item, args) {
    StepArg *arg = &step->args[step->arg_count++];
    arg->arg = recipe_find_arg(recipe, tree_text(item));
    if (arg->arg >= 0 && recipe->args[arg->arg].owner != arg->arg) return false;
    if (arg->arg < 0 && !read_expr(reader, item, EXPR_INTEGER, &arg->value)) return false;
  }
  Tree cluster = tree_get(tree, "cluster");
  return (cluster.kind == TREE_NONE || read_exprs(reader, cluster, EXPR_INTEGER, step->cluster, 3)) &&
         read_exprs(reader, tree_get(tree, "grid"), EXPR_INTEGER, step->grid, 3) &&
         read_exprs(reader, tree_get(tree, "block"), EXPR_INTEGER, step->block, 3) &&
         read_expr(reader, tree_get(tree, "shared"), EXPR_INTEGER, &step->shared);
}

static bool read_stage(Reader *reader, Tree tree, Stage *stage) {
  Tree repeat = tree_get(tree, "repeat");
  if (repeat.kind != TREE_NONE && !read_expr(reader, repeat, EXPR_INTEGER, &stage->repeat)) return false;
  TREE_FOREACH (pair, tree_get(tree, "swap")) {
    if (stage->swap_count == MAX_SWAPS || tree_count(pair) != 2) return false;
    int *swapped = stage->swaps[stage->swap_count++];
    TREE_FOREACH (name, pair)
      if (!read_buffer_name(reader->recipe, name, swapped++)) return false;
  }
  stage->end = stage->first;
  TREE_FOREACH (step, tree_get(tree, "steps"))
    if (!read_step(reader, step, &reader->recipe->launch.steps[stage->end++])) return false;
  return stage->end > stage->first;
}

static bool read_defaults(Reader *reader, Tree list) {
  Recipe *recipe = reader->recipe;
  if (list.kind == TREE_NONE) return true;
  recipe->defaults = arena_alloc(reader->arena, (size_t)recipe->param_count, sizeof(Expr));
  return recipe->defaults && read_exprs(reader, list, EXPR_INTEGER, recipe->defaults, recipe->param_count);
}

COLD bool recipe_read(Tree description, Arena *arena, Recipe *recipe) {
  *recipe = (Recipe){0};
  Reader reader = {.arena = arena, .recipe = recipe};
  Launch *launch = &recipe->launch;
  Tree stages = tree_get(description, "launch");
  Tree constraints = tree_get(description, "constraints");
  for (int k = 0; k < CONTEXT_LIMIT_COUNT; k++)
    if ((recipe->limits[k] = tree_int(tree_get(tree_get(description, "limits"), context_limit_names[k]), 0)) < 0)
      return false;
  recipe->constraint_count = tree_count(constraints);
  recipe->constraints = arena_alloc(arena, (size_t)recipe->constraint_count, sizeof(Expr));
  if (!recipe->constraints || !read_names(&reader, description) || !read_step_names(&reader, stages) ||
      !recipe_scope(recipe, launch, arena, &reader.scope) || !read_args(&reader, tree_get(description, "args")) ||
      !read_defaults(&reader, tree_get(description, "default_by_size")) ||
      !read_exprs(&reader, constraints, EXPR_INTEGER, recipe->constraints, recipe->constraint_count))
    return false;
  TREE_FOREACH (tree, stages) {
    Stage *stage = &launch->stages[launch->stage_count++];
    stage->first = stage == launch->stages ? 0 : stage[-1].end;
    if (!read_stage(&reader, tree, stage)) return false;
  }
  return true;
}
