// A launch or a reference: stages of steps.
#include <string.h>

#include "base/suggest.h"
#include "spec/reader.h"

// A stage is a map with `steps`, or a single step.
static const Node *steps_of(Reader *reader, const Node *stage) {
  return as_list(reader, node_get(stage, "steps") ? node_get(stage, "steps") : stage);
}

bool name_steps(Reader *reader, const Node *node, Launch *launch) {
  const Node *stages = as_list(reader, node);
  launch->steps = KEEP(reader->arena, Step, MAX_STEPS);
  launch->stages = KEEP(reader->arena, Stage, MAX_STEPS);
  if (stages->count == 0) return refuse(reader, stages, "there must be at least one step");
  for (int k = 0; k < stages->count; k++) {
    const Node *steps = steps_of(reader, stages->items[k]);
    if (steps->count == 0) return refuse(reader, steps, "there must be at least one step");
    if (launch->step_count + steps->count > MAX_STEPS)
      return refuse(reader, steps, "there are over the limit of %d steps", MAX_STEPS);
    launch->stages[launch->stage_count++] =
        (Stage){.first = launch->step_count, .end = launch->step_count + steps->count};
    for (int s = 0; s < steps->count; s++) {
      const Node *name = node_get(steps->items[s], "name");
      Step *step = &launch->steps[launch->step_count++];
      if (name && !read_identifier(reader, name, &step->name)) return false;
      for (const Step *other = launch->steps; name && other < step; other++)
        if (other->name && strcmp(other->name, step->name) == 0)
          return refuse(reader, name, "two steps are named '%s'", step->name);
    }
  }
  enter_scope(reader, launch);
  return true;
}

static bool read_sides(Reader *reader, const Node *map, const char *key, uint64_t allowed, Expr *sides, Step *step) {
  const Node *list = NULL;
  if (!read_required(reader, map, key, &list)) return false;
  list = as_list(reader, list);
  if (list->count < 1 || list->count > 3) return refuse(reader, list, "%s takes one to three expressions", key);
  step->dimensions = MAX(step->dimensions, list->count);
  for (int d = 0; d < 3; d++)
    if (!read_expr(reader, d < list->count ? list->items[d] : scalar_at(reader, list, "1"), EXPR_INTEGER, allowed,
                   &sides[d]))
      return false;
  return true;
}

static bool is_passed(const Recipe *recipe, int index) {
  return recipe->args[index].owner == index && !recipe->args[index].is_symbol;
}

static bool read_step_arg(Reader *reader, const Node *node, uint64_t allowed, StepArg *arg) {
  const Recipe *recipe = &reader->spec->recipe;
  arg->arg = recipe_find_arg(recipe, node->text);
  if (arg->arg >= 0)
    return is_passed(recipe, arg->arg) ||
           refuse(reader, node, "'%s' is a field or a symbol, not an argument", node->text);
  if (read_expr(reader, node, EXPR_INTEGER, allowed, &arg->value)) return true;
  const char *names[MAX_ARGS];
  for (int k = 0; k < recipe->arg_count; k++) names[k] = recipe->args[k].name;
  Suggestion close = suggest(node->text, names, recipe->arg_count);
  return close.text[0] && refuse(reader, node, "unknown argument '%s'%s", node->text, close.text);
}

static bool read_step_args(Reader *reader, const Node *node, uint64_t allowed, Step *step) {
  const Recipe *recipe = &reader->spec->recipe;
  step->args = KEEP(reader->arena, StepArg, MAX_ARGS);
  for (int k = 0; !node && k < recipe->arg_count; k++)
    if (is_passed(recipe, k)) step->args[step->arg_count++].arg = k;
  node = as_list(reader, node);
  if (node->count > MAX_ARGS) return refuse(reader, node, "there are over the limit of %d arguments", MAX_ARGS);
  for (int k = 0; k < node->count; k++)
    if (!read_step_arg(reader, node->items[k], allowed, &step->args[step->arg_count++])) return false;
  return true;
}

static bool read_written_buffer(Reader *reader, const Node *node, int *index) {
  if (!read_buffer_name(reader, node, index)) return false;
  const Arg *arg = &reader->spec->recipe.args[*index];
  if (reader->spec->recorded) return refuse(reader, node, "recorded memory cannot be filled or swapped");
  if (arg->is_symbol) return refuse(reader, node, "a symbol cannot be filled or swapped");
  return arg->role != ROLE_IN ||
         refuse(reader, node, "'%s' must come back unchanged, as its role is in; make it inout or scratch", arg->name);
}

static bool read_fill(Reader *reader, const Node *node, uint64_t allowed, Step *step) {
  const Node *value = node_get(node, "value");
  return read_keys(reader, node, "a fill step", (const char *const[]){"fill", "value", "repeat", "swap", NULL}) &&
         read_written_buffer(reader, node_get(node, "fill"), &step->fill) &&
         read_expr(reader, value ? value : scalar_at(reader, node, "0"),
                   type_domain(reader->spec->recipe.args[step->fill].type), allowed, &step->fill_value);
}

static bool read_step(Reader *reader, const Node *node, uint64_t allowed, Step *step, Code *code) {
  static const char *const keys[] = {"grid", "block",  "kernel",  "shared", "args",  "repeat",  "swap", "cooperative",
                                     "name", "source", "defines", "fill",   "steps", "cluster", NULL};
  step->fill = -1;
  if (node_get(node, "fill")) return read_fill(reader, node, allowed, step);
  const Node *cluster = node_get(node, "cluster");
  const Node *shared = node_get(node, "shared");
  *code = reader->spec->code;
  if (!read_keys(reader, node, "a step", keys) || !read_code(reader, node, code) ||
      !read_flag(reader, node_get(node, "cooperative"), &step->cooperative))
    return false;
  if (shared && reader->traits->has_local_arguments)
    return refuse(reader, node, "in %s, give local memory as an argument with role: local", reader->traits->title);
  if (step->cooperative && !reader->traits->has_cooperative_launches)
    return refuse(reader, node, "%s has no cooperative launches", reader->traits->title);
  if (cluster && !reader->traits->has_clusters)
    return refuse(reader, cluster, "%s has no clusters", reader->traits->title);
  return (!cluster || read_sides(reader, node, "cluster", USES_CONFIG, step->cluster, step)) &&
         read_sides(reader, node, "block", allowed, step->block, step) &&
         read_sides(reader, node, "grid", allowed | SLOT_BIT(SLOT_RESIDENT_BLOCKS), step->grid, step) &&
         read_expr(reader, shared ? shared : scalar_at(reader, node, "0"), EXPR_INTEGER, allowed, &step->shared) &&
         read_step_args(reader, node_get(node, "args"), allowed, step);
}

// One pair, or a list of pairs.
static bool read_swaps(Reader *reader, const Node *node, Stage *stage) {
  const Arg *args = reader->spec->recipe.args;
  if (!node) return true;
  bool several = node->kind == NODE_LIST && node->count > 0 && node->items[0]->kind == NODE_LIST;
  if (several && node->count > MAX_SWAPS)
    return refuse(reader, node, "there are over the limit of %d swaps", MAX_SWAPS);
  for (int k = 0; k < (several ? node->count : 1); k++) {
    const Node *pair = several ? node->items[k] : node;
    int *swapped = stage->swaps[stage->swap_count++];
    if (pair->kind != NODE_LIST || pair->count != 2) return refuse(reader, pair, "write swap: [a, b]");
    if (!read_written_buffer(reader, pair->items[0], &swapped[0]) ||
        !read_written_buffer(reader, pair->items[1], &swapped[1]))
      return false;
    if (swapped[0] == swapped[1] || args[swapped[0]].type != args[swapped[1]].type)
      return refuse(reader, pair, "swap takes two buffers of one type");
  }
  return true;
}

static uint64_t before(int step) { return USES_CONFIG | SLOT_RANGE(SLOT_STEP_GRIDS, SLOT_STEP_GRIDS + step); }

static bool read_stage(Reader *reader, const Node *node, Launch *launch, Stage *stage, Code *code) {
  const Node *repeat = node_get(node, "repeat");
  const Node *steps = steps_of(reader, node);
  bool grouped = node_get(node, "steps");
  if (grouped && !read_keys(reader, node, "a group of steps", (const char *const[]){"steps", "repeat", "swap", NULL}))
    return false;
  for (int s = stage->first; s < stage->end; s++) {
    const Node *step = steps->items[s - stage->first];
    if (grouped && (node_get(step, "repeat") || node_get(step, "swap") || node_get(step, "steps")))
      return refuse(reader, step, "repeats do not nest: repeat and swap belong beside 'steps'");
    if (!read_step(reader, step, before(s) | (repeat ? SLOT_BIT(SLOT_REPEAT) : 0), &launch->steps[s], &code[s]))
      return false;
  }
  return (!repeat || read_expr(reader, repeat, EXPR_INTEGER, before(stage->first), &stage->repeat)) &&
         read_swaps(reader, node_get(node, "swap"), stage);
}

bool read_launch(Reader *reader, const Node *node, Launch *launch, Code *code) {
  const Node *stages = as_list(reader, node);
  for (int k = 0; k < stages->count; k++)
    if (!read_stage(reader, stages->items[k], launch, &launch->stages[k], code)) return false;
  for (int s = 0; s < launch->step_count; s++)
    if (launch->steps[s].fill < 0) return true;
  return refuse(reader, stages, "no step launches a kernel");
}
