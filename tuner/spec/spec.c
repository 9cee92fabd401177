// What follows from a loaded spec.
#include "spec/spec.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "recipe/layout.h"
#include "spec/reader.h"

DeviceFacts nominal_facts(int compute_capability) {
  static const struct {
    int capability, sm_count, l2_mib, shared_kib;
  } models[] = {{0, 80, 6, 96},    {75, 40, 4, 64},    {80, 108, 40, 163},   {86, 84, 6, 99},
                {89, 142, 96, 99}, {90, 132, 50, 227}, {100, 148, 126, 227}, {120, 170, 96, 99}};
  int m = COUNT_OF(models) - 1;
  while (m > 0 && models[m].capability > compute_capability) m--;
  return (DeviceFacts){{models[m].sm_count, 32, (int64_t)models[m].l2_mib << 20, (int64_t)models[m].shared_kib << 10,
                        compute_capability, 1024, 1024, 1024, 64, INT32_MAX, 65535, 65535}};
}

int64_t round_size(double size) {
  double unit = fmax(exp2(floor(log2(size)) - 3), 1);
  return (int64_t)(round(size / unit) * unit);
}

Env spec_env(const Spec *spec, const Sizes *sizes, const Config *config) {
  Env env = {0};
  env_set_device(&env, &spec->facts);
  if (sizes) memcpy(&env.slot[SLOT_SIZES], sizes->of, sizeof sizes->of);
  if (config) memcpy(&env.slot[SLOT_PARAMS], config->of, sizeof config->of);
  return env;
}

bool spec_default(const Spec *spec, const Sizes *sizes, Config *config) {
  *config = spec->untuned;
  if (!spec->recipe.defaults) return spec->has_default;
  Env env = spec_env(spec, sizes, NULL);
  if (env_set_default(&env, &spec->recipe)) return false;
  memcpy(config->of, &env.slot[SLOT_PARAMS], sizeof config->of);
  return true;
}

bool spec_is_default(const Spec *spec, const Sizes *sizes, const Config *config) {
  Config untuned;
  return spec_default(spec, sizes, &untuned) && memcmp(config, &untuned, sizeof untuned) == 0;
}

bool step_reaches(const Recipe *recipe, const Step *step, int arg) {
  for (int a = 0; a < step->arg_count; a++)
    for (int k = 0; k < recipe->arg_count; k++)
      if (recipe->args[k].owner == step->args[a].arg &&
          (k == arg || (arg_has_layout(&recipe->args[k]) && recipe->args[k].buffer == arg)))
        return true;
  return false;
}

bool spec_layout_holds(const Spec *spec, const Arg *arg, const Env *env, Refusal *refusal) {
  if (!arg_has_layout(arg)) return true;
  const Arg *buffer = &spec->recipe.args[arg->buffer];
  uint64_t placing = buffer->count.uses;
  for (int k = 0; k < TERM_BOX; k++) placing |= arg->values[k].uses;
  Layout layout;
  TensorMap map;
  if ((placing & ~USES_PROBLEM) ||
      (arg->kind == ARG_TENSOR_MAP ? tensor_map_describe(&spec->recipe, arg, env, 0, &map, refusal)
                                   : layout_of(&spec->recipe, arg, env, &layout, refusal)))
    return true;
  // A count that is too large only skips its size.
  return refusal->expr == &buffer->count ||
         (refusal->expr >= &arg->values[TERM_BOX] && (arg_value_uses(arg) & ~USES_PROBLEM));
}

bool spec_lists_sizes(const Spec *spec, const Sizes *sizes) {
  for (int k = 0; k < spec->point_count; k++)
    if (memcmp(&spec->points[k], sizes, sizeof *sizes) == 0) return true;
  return false;
}

bool spec_needs_reference(const Spec *spec) {
  for (int k = 0; k < spec->recipe.arg_count; k++)
    if (arg_is_compared(&spec->recipe.args[k]) && spec->data[k].expect.kind == CONTENT_NONE) return true;
  return spec->recorded != NULL;
}

uint64_t code_uses(const Code *code) {
  uint64_t uses = code->source.uses | code->kernel.uses;
  for (int k = 0; k < code->define_count; k++) uses |= code->defines[k].value.uses;
  return uses;
}

uint64_t spec_compiled_slots(const Spec *spec) {
  uint64_t uses = 0;
  for (int s = 0; s < spec->recipe.launch.step_count; s++) uses |= code_uses(&spec->step_code[s]);
  for (int k = 0; k < spec->option_count; k++) uses |= spec->options[k].uses;
  return uses;
}

int spec_block_param(const Spec *spec, int *step) {
  int found = -1;
  for (int s = spec->recipe.launch.step_count - 1; s >= 0; s--) {
    const Step *at = &spec->recipe.launch.steps[s];
    if (at->fill >= 0 || !((at->block[0].uses | at->block[1].uses | at->block[2].uses) & USES_PARAMS)) continue;
    int param = expr_bare_slot(&at->block[0]) - SLOT_PARAMS;
    bool flat = strcmp(at->block[1].text, "1") == 0 && strcmp(at->block[2].text, "1") == 0;
    if (!flat || param < 0 || param >= MAX_PARAMS || (found >= 0 && param != found)) return -1;
    found = param;
    *step = s;
  }
  return found;
}

bool template_render(const Spec *spec, const Template *template, const Env *env, Bytes *text, Error *error) {
  for (const Piece *piece = template->pieces; piece < template->pieces + template->count; piece++) {
    bytes_printf(text, "%s", piece->literal);
    if (!piece->expr.nodes) continue;
    ExprStatus status = EXPR_OK;
    int64_t value = expr_value(&piece->expr, env->slot, &status);
    if (status != EXPR_OK)
      return fail_at(error, spec, &piece->expr, "'%s' %s", piece->expr.text, expr_status_text(status));
    int param = expr_bare_slot(&piece->expr) - SLOT_PARAMS;
    if (param >= 0 && spec->recipe.params[param].labels)
      bytes_printf(text, "%s", spec->recipe.params[param].labels[value]);
    else
      bytes_printf(text, "%" PRId64, value);
  }
  return true;
}

bool size_assignment_parse(const char *assignment, char name[64], int64_t *value, Error *error) {
  const char *equals = strchr(assignment, '=');
  if (!equals || equals == assignment || equals - assignment > 63)
    return fail(error, ERROR_INPUT, "'%s' is no size; write it as n=4096", assignment);
  snprintf(name, 64, "%.*s", (int)(equals - assignment), assignment);
  Arena arena = {0};
  Expr expr;
  ExprProblem problem;
  ExprStatus status = EXPR_OK;
  bool parsed = expr_parse(&arena, equals + 1, (ExprScope){0}, EXPR_INTEGER, &expr, &problem);
  if (parsed) *value = expr_value(&expr, (Env){0}.slot, &status);
  arena_free(&arena);
  if (!parsed) return fail(error, ERROR_INPUT, "in '%s': %s", assignment, problem.message);
  return status == EXPR_OK || fail(error, ERROR_INPUT, "'%s' %s", assignment, expr_status_text(status));
}

static bool override_size(Spec *spec, int size, const char *const *assignments, int count, Error *error) {
  Sizes *old = spec->points;
  int old_count = spec->point_count;
  bool ok = true;
  spec->points = NULL;
  spec->point_count = 0;
  for (int k = 0; ok && k < count; k++) {
    char name[64];
    int64_t value = 0;
    ok = size_assignment_parse(assignments[k], name, &value, error);
    if (!ok || strcmp(name, spec->recipe.sizes[size]) != 0) continue;
    for (int p = 0; ok && p < old_count; p++) {
      Sizes point = old[p];
      point.of[size] = value;
      ok = add_point(spec, &point) ||
           fail(error, ERROR_INPUT, "there are over the limit of %d sizes to tune", MAX_POINTS);
    }
  }
  if (spec->point_count > 0) {
    free(old);
    spec->ranged_sizes &= ~SLOT_BIT(SLOT_SIZES + size);
  } else {
    spec->points = old;
    spec->point_count = old_count;
  }
  return ok;
}

bool spec_override_sizes(Spec *spec, const char *const *assignments, int count, Error *error) {
  for (int size = 0; size < spec->recipe.size_count; size++)
    if (!override_size(spec, size, assignments, count, error)) return false;
  return true;
}

bool refusal_in_file(const char *path, const Refusal *refusal, Error *error) {
  char text[512];
  refusal_describe(refusal, text, sizeof text);
  return fail(error, ERROR_INPUT, "%s:%d:%d: %s", path, refusal->expr->line, refusal->expr->column, text);
}

bool spec_encode(const Spec *spec, const Arg *arg, const Expr *expr, const Env *env, uint64_t *bits, Error *error) {
  ExprStatus status = EXPR_OK;
  return (type_encode(arg->type, expr, env->slot, bits, &status) && status == EXPR_OK) ||
         spec_refuses(spec, &(Refusal){.what = arg->name, .expr = expr, .status = status, .misfit = arg}, error);
}
