#include "executor/spec_problem.h"

#include "core/checksum.h"
#include "spec/build.h"
#include "spec/datafile.h"

static bool work_out_range(const Spec *spec, const Arg *arg, const Content *content, const Env *env, Filling *filling,
                           Error *error) {
  ExprStatus status = EXPR_OK;
  if (!spec_encode(spec, arg, &content->low, env, &filling->bits, error) ||
      !spec_encode(spec, arg, &content->high, env, &filling->bits, error))
    return false;
  filling->bits = checksum(arg->name, strlen(arg->name));
  filling->low = expr_real_value(&content->low, env->slot, &status);
  filling->high = expr_real_value(&content->high, env->slot, &status);
  filling->first = expr_value(&content->low, env->slot, &status);
  filling->last = expr_value(&content->high, env->slot, &status);
  return true;
}

static bool hash_file(const Spec *spec, const Content *content, const Env *env, Arena *arena, Filling *filling,
                      Error *error) {
  Mapping file;
  filling->line = content->file.line;
  filling->column = content->file.column;
  if (!(filling->path = datafile_path(arena, spec, content, env, error))) return false;
  if (!file_map(filling->path, &file, error)) return fail_at(error, spec, filling, "%s", error->text);
  filling->hash = hash_of(file.data, file.size);
  file_unmap(&file);
  return true;
}

static bool work_out(const Spec *spec, const Problem *problem, const Arg *arg, const Content *content, Arena *arena,
                     Filling *filling, Error *error) {
  *filling = (Filling){.kind = content->kind,
                       .copy = problem->views[content->copy].allocation,
                       .line = content->low.line,
                       .column = content->low.column};
  switch (content->kind) {
    case CONTENT_VALUE: return spec_encode(spec, arg, &content->low, &problem->env, &filling->bits, error);
    case CONTENT_NORMAL:
    case CONTENT_RANDOM: return work_out_range(spec, arg, content, &problem->env, filling, error);
    case CONTENT_FILE: return hash_file(spec, content, &problem->env, arena, filling, error);
    default: return true;
  }
}

static Oracle oracle_of(const Spec *spec) {
  if (!spec_oracle(spec)) return ORACLE_EXPECT;
  if (spec_oracle(spec) == &spec->reference) return ORACLE_REFERENCE;
  return spec->has_default ? ORACLE_DEFAULT : ORACLE_FIRST;
}

static void describe_variants(const Variants *variants, ProblemVariants *described) {
  *described = (ProblemVariants){.exist = true,
                                 .variable_count = variants->kernel.variable_count,
                                 .carveout_param = variants->param_of[VARIANT_CARVEOUT],
                                 .keep_residency = variants->why_fixed_block != NULL};
  memcpy(described->variables, variants->variables, sizeof described->variables);
}

bool problem_from_spec(const Spec *spec, const Sizes *sizes, Arena *arena, Problem *problem, Error *error) {
  const Recipe *recipe = &spec->recipe;
  *problem = (Problem){.path = spec->path,
                       .line = spec->data[0].line,
                       .column = spec->data[0].column,
                       .env = spec_env(spec, sizes, NULL),
                       .recipe = {.size_count = recipe->size_count,
                                  .args = recipe->args,
                                  .arg_count = spec_data_count(spec),
                                  .launch = recipe->launch},
                       .reference = spec->reference,
                       .oracle = oracle_of(spec),
                       .capture = spec->recorded ? &spec->recorded->capture : NULL,
                       .warm = spec->warm,
                       .deterministic = spec->deterministic};
  if (spec_variants(spec)) describe_variants(spec_variants(spec), &problem->variants);
  problem->block_param = spec_block_param(spec, &problem->block_step);
  for (int k = 0; k < spec_data_count(spec); k++) {
    const Arg *arg = &recipe->args[k];
    const ArgData *data = &spec->data[k];
    bool is_allocated = arg->kind == ARG_BUFFER && !data->is_untyped;
    problem->views[k].allocation = is_allocated ? problem->allocation_count : -1;
    problem->views[k].stretch = data->stretch ? (int)(data->stretch - problem->capture->stretches) : -1;
    problem->samplings[k] = data->sampling;
    if (!is_allocated) continue;
    Allocation *allocation = &problem->allocations[problem->allocation_count++];
    *allocation = (Allocation){.arg = k,
                               .type = arg->type,
                               .role = data->stretch && data->expect.kind == CONTENT_NONE ? ROLE_IN : arg->role,
                               .rel = data->rel,
                               .abs = data->abs,
                               .is_padded = data->is_padded,
                               .is_unordered = data->is_unordered,
                               .is_swapped = launch_swaps(&recipe->launch, k) || launch_swaps(&spec->reference, k),
                               .line = data->line,
                               .column = data->column};
    if (!work_out(spec, problem, arg, &data->init, arena, &allocation->init, error) ||
        !work_out(spec, problem, arg, &data->expect, arena, &allocation->expect, error))
      return false;
  }
  return true;
}
