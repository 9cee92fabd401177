#include "measure/problem.h"

// An operand comes before what uses it, so the root is the last node that matters.
static void expr_follow(Wire *wire, void *record) {
  Expr *expr = record;
  WIRE_ITEMS(wire, expr->nodes, expr->root + 1, NULL);
  wire_text(wire, (void *)&expr->text);
}

static void arg_follow(Wire *wire, void *record) {
  Arg *arg = record;
  wire_text(wire, (void *)&arg->name);
  WIRE_ITEMS(wire, arg->values, arg->value_count, expr_follow);
  expr_follow(wire, &arg->count);
}

static void step_follow(Wire *wire, void *record) {
  Step *step = record;
  Expr *exprs[] = {&step->fill_value, &step->shared,     &step->grid[0],   &step->grid[1],
                   &step->grid[2],    &step->block[0],   &step->block[1],  &step->block[2],
                   &step->cluster[0], &step->cluster[1], &step->cluster[2]};
  wire_text(wire, (void *)&step->name);
  for (int k = 0; k < COUNT_OF(exprs); k++) expr_follow(wire, exprs[k]);
  WIRE_ITEMS(wire, step->args, step->arg_count, NULL);
  for (int k = 0; k < step->arg_count; k++) expr_follow(wire, &step->args[k].value);
}

static void launch_follow(Wire *wire, Launch *launch) {
  WIRE_ITEMS(wire, launch->steps, launch->step_count, step_follow);
  WIRE_ITEMS(wire, launch->stages, launch->stage_count, NULL);
  for (int g = 0; g < launch->stage_count; g++) expr_follow(wire, &launch->stages[g].repeat);
}

void problem_follow(Wire *wire, void *record) {
  Problem *problem = record;
  wire_text(wire, (void *)&problem->path);
  WIRE_ITEMS(wire, problem->recipe.args, problem->recipe.arg_count, arg_follow);
  launch_follow(wire, &problem->recipe.launch);
  launch_follow(wire, &problem->reference);
  WIRE_ITEMS(wire, problem->capture, 1, capture_follow);
  for (int k = 0; k < problem->allocation_count; k++) {
    wire_text(wire, (void *)&problem->allocations[k].init.path);
    wire_text(wire, (void *)&problem->allocations[k].expect.path);
  }
}

const Launch *problem_oracle(const Problem *problem) {
  if (problem->oracle == ORACLE_EXPECT) return NULL;
  return problem->oracle == ORACLE_REFERENCE ? &problem->reference : &problem->recipe.launch;
}
