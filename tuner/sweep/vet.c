#include "sweep/vet.h"

#include "recipe/walk.h"
#include "spec/datafile.h"
#include "spec/describe.h"
#include "spec/managed.h"
#include "spec/rehearsal.h"

static uint64_t step_uses(const Recipe *recipe, const Step *step) {
  uint64_t uses = step->shared.uses | step->fill_value.uses;
  for (int d = 0; d < 3; d++) uses |= step->grid[d].uses | step->block[d].uses | step->cluster[d].uses;
  for (int k = 0; k < step->arg_count; k++) uses |= step->args[k].value.uses;
  for (int k = 0; k < recipe->arg_count; k++) {
    const Arg *arg = &recipe->args[k];
    if (arg->is_symbol || step_reaches(recipe, step, k)) uses |= arg_value_uses(arg) | arg->count.uses;
  }
  return uses;
}

// A define counts only if the source has its macro. `unheard` gets one that it lacks, for each parameter.
static bool add_code_uses(const Spec *spec, SourceCache *cache, const Code *code, const Env *env, uint64_t *uses,
                          const Define **unheard, Error *error) {
  if (code->is_recorded) return true;
  const Sources *sources = build_sources(spec, cache, code, env, error);
  if (!sources) return false;
  *uses |= code->source.uses | code->kernel.uses;
  for (const Define *define = code->defines; define < code->defines + code->define_count; define++) {
    if (sources->has_foreign_includes || code->source.uses || sources_mention(sources, define->macro) ||
        strstr(code->kernel.text, define->macro) || strstr(bytes_text(&sources->text), "##"))
      *uses |= define->value.uses;
    for (int p = 0; p < spec->recipe.param_count; p++)
      if (define->value.uses & SLOT_BIT(SLOT_PARAMS + p)) unheard[p] = define;
  }
  return true;
}

static bool check_params_are_used(const Spec *spec, SourceCache *cache, const Env *env, Error *error) {
  const Recipe *recipe = &spec->recipe;
  const Define *unheard[MAX_PARAMS] = {0};
  uint64_t uses = 0;
  uint64_t constant_uses = 0;
  for (int k = 0; k < spec->option_count; k++) uses |= spec->options[k].uses;
  for (int g = 0; g < recipe->launch.stage_count; g++) uses |= recipe->launch.stages[g].repeat.uses;
  for (int s = 0; s < recipe->launch.step_count; s++) {
    uses |= step_uses(recipe, &recipe->launch.steps[s]);
    if (recipe->launch.steps[s].fill < 0 &&
        !add_code_uses(spec, cache, &spec->step_code[s], env, &uses, unheard, error))
      return false;
  }
  for (int k = 0; k < recipe->constraint_count; k++) constant_uses |= recipe->constraints[k].uses;
  for (int s = 0; s < spec->reference.step_count; s++)
    constant_uses |= step_uses(recipe, &spec->reference.steps[s]) | code_uses(&spec->reference_code[s]);
  for (int p = 0; p < recipe->param_count; p++) {
    const char *name = recipe->params[p].name;
    if ((uses | (spec->params[p].count == 1 ? constant_uses : 0)) & SLOT_BIT(SLOT_PARAMS + p)) continue;
    if (unheard[p])
      return fail_at(error, spec, &unheard[p]->value,
                     "nothing uses the parameter '%s': the macro %s is nowhere in the source", name, unheard[p]->macro);
    return fail_at(error, spec, &spec->params[p],
                   "nothing uses the parameter '%s'; put it in defines, in the kernel's name as {%s}, or in the launch",
                   name, name);
  }
  return true;
}

// A compiler cannot even give such a symbol's address.
static bool check_symbols(const Spec *spec, SourceCache *cache, const Env *env, Error *error) {
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    const Arg *arg = &spec->recipe.args[k];
    const char *unqualified = strrchr(arg->name, ':') ? strrchr(arg->name, ':') + 1 : arg->name;
    for (int s = 0; arg->is_symbol && s < spec->recipe.launch.step_count; s++) {
      if (spec->recipe.launch.steps[s].fill >= 0 || spec->step_code[s].is_recorded) continue;
      const Sources *sources = build_sources(spec, cache, &spec->step_code[s], env, error);
      if (!sources) return false;
      if (sources_declare_managed(sources, unqualified))
        return fail_at(error, spec, &spec->data[k],
                       "'%s' is a __managed__ variable, which a spec cannot set or check; make it __device__",
                       arg->name);
    }
  }
  return true;
}

static bool check_element(const Spec *spec, const Arg *arg, const Expr *expr, const Env *env, Error *error) {
  uint64_t bits = 0;
  return !expr->nodes || spec_encode(spec, arg, expr, env, &bits, error);
}

static bool range_is_empty(Type type, const Content *content, const Env *env) {
  ExprStatus status = EXPR_OK;
  if (type_is_real(type))
    return expr_real_value(&content->low, env->slot, &status) > expr_real_value(&content->high, env->slot, &status);
  return expr_value(&content->low, env->slot, &status) > expr_value(&content->high, env->slot, &status);
}

// 0 where it is not known before a launch, or is out of range.
static int64_t known_bytes(const Arg *arg, const Env *env) {
  int64_t bytes = 0;
  Refusal refusal;
  return !(arg->count.uses & USES_STEP_GRIDS) && arg_bytes(arg, env, &bytes, &refusal) ? bytes : 0;
}

static bool check_content(const Spec *spec, int index, const Content *content, const Env *env, Error *error) {
  const Arg *arg = &spec->recipe.args[index];
  const Arg *original = &spec->recipe.args[content->copy];
  DataFile data;
  if (!check_element(spec, arg, &content->low, env, error) || !check_element(spec, arg, &content->high, env, error))
    return false;
  if (content->kind == CONTENT_RANDOM && known_bytes(arg, env) && range_is_empty(arg->type, content, env))
    return fail_at(error, spec, &content->low, "the random range of '%s' is empty", arg->name);
  if (content->kind == CONTENT_NORMAL && expr_real_value(&content->high, env->slot, &(ExprStatus){EXPR_OK}) < 0)
    return fail_at(error, spec, &content->high, "the deviation of '%s' is negative", arg->name);
  if (content->kind == CONTENT_COPY && known_bytes(arg, env) && known_bytes(arg, env) != known_bytes(original, env))
    return fail_at(error, spec, &spec->data[index], "'%s' and '%s' differ in count", arg->name, original->name);
  if (content->kind != CONTENT_FILE) return true;
  if (!datafile_open(spec, index, content, env, &data, error)) return false;
  datafile_close(&data);
  return true;
}

// A count that is merely too large skips its size, and one that depends on the configuration rules out just that.
static bool check_count(const Spec *spec, const Arg *arg, const Env *env, Error *error) {
  int64_t bytes = 0;
  Refusal refusal = {0};
  if (!arg->count.nodes || (arg->count.uses & (USES_PARAMS | USES_STEP_GRIDS)) || arg_bytes(arg, env, &bytes, &refusal))
    return true;
  return (refusal.status == EXPR_OK && refusal.value >= 0) || spec_refuses(spec, &refusal, error);
}

static bool check_layout(const Spec *spec, const Sizes *sizes, const Arg *arg, const Env *env, Error *error) {
  Refusal refusal;
  if (spec_layout_holds(spec, arg, env, &refusal)) return true;
  spec_refuses(spec, &refusal, error);
  return fail(error, ERROR_INPUT, "%s, for '%s' with %s", error->text, arg->name,
              sizes_text(&spec->recipe, sizes).text);
}

static bool check_data(const Spec *spec, const Sizes *sizes, const Env *env, Error *error) {
  for (int k = 0; k < spec->recipe.arg_count; k++)
    if (!check_count(spec, &spec->recipe.args[k], env, error) ||
        !check_layout(spec, sizes, &spec->recipe.args[k], env, error) ||
        !check_content(spec, k, &spec->data[k].init, env, error) ||
        !check_content(spec, k, &spec->data[k].expect, env, error))
      return false;
  return true;
}

static bool count_launch(void *launches, int step, const Geometry *geometry, const Env *env, const uint8_t *buffer_of) {
  (void)step, (void)geometry, (void)env, (void)buffer_of;
  return ++*(int64_t *)launches > 0;
}

// A launch that is over a limit is one unlaunchable configuration; an expression with no value is a mistake.
static bool check_expressions(const Spec *spec, SourceCache *cache, Env *env, bool new_binary, int64_t *work,
                              Error *error) {
  const Recipe *recipe = &spec->recipe;
  Refusal refusal = {0};
  int64_t bytes = 0;
  bool launches = rehearse(spec, env, count_launch, work, &refusal);
  bool sized = true;
  for (const Arg *arg = recipe->args; launches && sized && arg < recipe->args + recipe->arg_count; arg++)
    sized = (!arg->count.nodes || arg_bytes(arg, env, &bytes, &refusal)) &&
            (!arg->is_symbol || arg->kind != ARG_SCALAR || arg_pack(recipe, arg->owner, env, NULL, NULL, &refusal));
  if (refusal.what && (refusal.status != EXPR_OK || (refusal.misfit && !(refusal.expr->uses & USES_PARAMS))))
    return spec_refuses(spec, &refusal, error);
  Build build = {0};
  *work += new_binary ? 50 : 1;
  bool ok = !new_binary || build_plan(spec, cache, BUILD_LAUNCH, env, &build, error);
  build_free(&build);
  return ok;
}

static bool check_configurations(const Spec *spec, SourceCache *cache, const Sizes *sizes, int64_t effort,
                                 Error *error) {
  SpaceWalk walk;
  Config config;
  int64_t last_binary = -1;
  int64_t work = 0;
  space_start(&walk, spec, sizes);
  for (Next next = NEXT_NOT_YET;
       work + walk.visits < effort && (next = space_next(&walk, &config, error)) != NEXT_NONE_LEFT;) {
    if (next == NEXT_FAILED) return false;
    if (next != NEXT_FOUND) continue;
    Env env = spec_env(spec, sizes, &config);
    if (!check_expressions(spec, cache, &env, walk.binary != last_binary, &work, error))
      return fail(error, error->kind, "%s, with %s %s", error->text, sizes_text(&spec->recipe, sizes).text,
                  config_text(&spec->recipe, &config).text);
    last_binary = walk.binary;
  }
  return true;
}

static bool check_point(const Spec *spec, SourceCache *cache, const Sizes *sizes, SpaceSize *size, bool *usable,
                        Error *error) {
  // Enough to walk a space of a million, and to answer at once for a larger one.
  const int64_t effort = 2000000 / spec->point_count + 20000;
  Config standard;
  Build build = {0};
  if (!space_measure(spec, sizes, effort, size, error)) return false;
  if (!space_standard(spec, sizes, &standard)) return true;
  Env env = spec_env(spec, sizes, &standard);
  bool ok = (*usable || spec_variants(spec) ||
             (check_params_are_used(spec, cache, &env, error) && check_symbols(spec, cache, &env, error))) &&
            check_data(spec, sizes, &env, error) && build_plan(spec, cache, BUILD_PROBLEM, &env, &build, error) &&
            check_configurations(spec, cache, sizes, effort / 20, error);
  build_free(&build);
  *usable |= size->configurations > 0 || size->estimated;
  return ok;
}

static bool check_default(const Spec *spec, Error *error) {
  for (int k = 0; spec->has_default && k < spec->point_count; k++) {
    Env env = spec_env(spec, &spec->points[k], &spec->untuned);
    const Expr *invalid = spec->recipe.defaults ? env_set_default(&env, &spec->recipe) : NULL;
    Pairs sizes = sizes_text(&spec->recipe, &spec->points[k]);
    if (invalid)
      return fail_at(error, spec, invalid, "the default's '%s' has no valid value at %s", invalid->text, sizes.text);
    const Expr *broken = recipe_broken_constraint(&spec->recipe, &env);
    if (broken && !(broken->uses & USES_SIZES) && spec->recipe.defaults)
      return fail_at(error, spec, broken, "the default at %s does not pass '%s'", sizes.text, broken->text);
    if (broken && !(broken->uses & USES_SIZES))
      return fail_at(error, spec, broken, "the default does not pass '%s'", broken->text);
    if (!spec->recipe.defaults) break;
  }
  return true;
}

bool vet_spec(const Spec *spec, SourceCache *cache, SpaceSize *sizes, Error *error) {
  bool usable = false;
  for (int k = 0; k < spec->point_count; k++)
    if (!check_point(spec, cache, &spec->points[k], &sizes[k], &usable, error)) return false;
  if (!usable && sizes->rejecter)
    return fail_at(error, spec, sizes->rejecter,
                   "no configuration passes the constraints; none that gets as far passes '%s'", sizes->rejecter->text);
  return check_default(spec, error);
}
