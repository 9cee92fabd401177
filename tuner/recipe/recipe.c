#include "recipe/recipe.h"

#include <stdio.h>
#include <string.h>

const char *const fact_names[FACT_COUNT] = {"sm_count",           "warp_size",   "l2_bytes",    "max_shared_bytes",
                                            "compute_capability", "max_threads", "max_block_x", "max_block_y",
                                            "max_block_z",        "max_grid_x",  "max_grid_y",  "max_grid_z"};
const char *const arg_kind_names[ARG_KIND_COUNT] = {"scalar", "buffer", "struct",  "null",
                                                    "local",  "view",   "texture", "tensor_map"};
const char *const context_limit_names[CONTEXT_LIMIT_COUNT] = {"stack", "heap"};
const char *const role_names[ROLE_COUNT] = {"in", "out", "inout", "scratch"};

int index_of_name(const char *name, const char *const *names, int count) {
  for (int k = 0; name && k < count; k++)
    if (strcmp(name, names[k]) == 0) return k;
  return -1;
}

int recipe_find_arg(const Recipe *recipe, const char *name) {
  for (int k = 0; name && k < recipe->arg_count; k++)
    if (strcmp(name, recipe->args[k].name) == 0) return k;
  return -1;
}

COLD bool launch_swaps(const Launch *launch, int arg) {
  for (int g = 0; g < launch->stage_count; g++)
    for (int k = 0; k < launch->stages[g].swap_count; k++)
      if (launch->stages[g].swaps[k][0] == arg || launch->stages[g].swaps[k][1] == arg) return true;
  return false;
}

void env_set_device(Env *env, const DeviceFacts *facts) {
  memcpy(&env->slot[SLOT_SM_COUNT], facts->of, (SLOT_PARAMS - SLOT_SM_COUNT) * sizeof(int64_t));
}

COLD const Expr *env_set_default(Env *env, const Recipe *recipe) {
  for (int p = 0; p < recipe->param_count; p++) {
    ExprStatus status = EXPR_OK;
    int64_t value = env->slot[SLOT_PARAMS + p] = expr_value(&recipe->defaults[p], env->slot, &status);
    if (status != EXPR_OK || (recipe->params[p].labels && (value < 0 || value >= recipe->params[p].label_count)))
      return &recipe->defaults[p];
  }
  return NULL;
}

const Expr *recipe_broken_constraint(const Recipe *recipe, const Env *env) {
  for (int k = 0; k < recipe->constraint_count; k++) {
    ExprStatus status = EXPR_OK;
    if (!expr_value(&recipe->constraints[k], env->slot, &status) || status != EXPR_OK) return &recipe->constraints[k];
  }
  return NULL;
}

// A label that two parameters number differently would compare wrongly with one of them.
static bool label_is_ambiguous(const Recipe *recipe, const char *label, int value) {
  for (int p = 0; p < recipe->param_count; p++) {
    int there = index_of_name(label, recipe->params[p].labels, recipe->params[p].label_count);
    if (there >= 0 && there != value) return true;
  }
  return false;
}

COLD bool recipe_scope(const Recipe *recipe, const Launch *launch, Arena *arena, ExprScope *scope) {
  size_t room = SLOT_COUNT;
  for (int p = 0; p < recipe->param_count; p++) room += (size_t)recipe->params[p].label_count;
  ExprName *names = arena_alloc(arena, room, sizeof *names);
  if (!names) return false;
  int count = 0;
  for (int k = 0; k < recipe->size_count; k++) names[count++] = (ExprName){recipe->sizes[k], SLOT_SIZES + k, 0};
  for (int p = 0; p < recipe->param_count; p++) names[count++] = (ExprName){recipe->params[p].name, SLOT_PARAMS + p, 0};
  for (int p = 0; p < recipe->param_count; p++)
    for (int v = 0; v < recipe->params[p].label_count; v++)
      if (!label_is_ambiguous(recipe, recipe->params[p].labels[v], v))
        names[count++] = (ExprName){recipe->params[p].labels[v], -1, v};
  for (int s = 0; s < launch->step_count; s++) {
    if (!launch->steps[s].name) continue;
    size_t bytes = strlen(launch->steps[s].name) + sizeof ".grid";
    char *name = arena_alloc(arena, bytes, 1);
    if (!name) return false;
    snprintf(name, bytes, "%s.grid", launch->steps[s].name);
    names[count++] = (ExprName){name, SLOT_STEP_GRIDS + s, 0};
  }
  for (int slot = SLOT_SM_COUNT; slot < SLOT_PARAMS; slot++)
    names[count++] = (ExprName){fact_names[slot - SLOT_SM_COUNT], slot, 0};
  names[count++] = (ExprName){"i", SLOT_REPEAT, 0};
  names[count++] = (ExprName){"resident_blocks", SLOT_RESIDENT_BLOCKS, 0};
  *scope = (ExprScope){names, count};
  return true;
}
