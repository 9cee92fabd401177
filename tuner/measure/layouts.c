// Views, textures and tensor maps on the device.
#include "measure/trial.h"

static bool make_texture(Workspace *workspace, int index, Error *error) {
  const Problem *problem = workspace->problem;
  const Harness *harness = workspace->harness;
  const Arg *arg = &problem->recipe.args[index];
  const View *view = &problem->views[arg->buffer];
  Texture *texture = &workspace->textures[index];
  Refusal refusal;
  *texture = (Texture){.type = arg->type, .lanes = arg->lanes, .sampling = problem->samplings[index]};
  if (layout_of(&problem->recipe, arg, &problem->env, &texture->layout, &refusal)) {
    texture->address = workspace->buffers[view->allocation].live.memory.view +
                       (uint64_t)(view->offset_bytes + texture->layout.start_bytes);
    if (harness->backend->make_texture(harness->device, texture, error)) return true;
  } else {
    error->kind = ERROR_REFUSED;
    refusal_describe(&refusal, error->text, sizeof error->text);
  }
  return fail(error, error->kind, "the texture '%s': %s", arg->name, error->text);
}

bool workspace_make_textures(Workspace *workspace, Error *error) {
  const Recipe *recipe = &workspace->problem->recipe;
  for (int k = 0; k < recipe->arg_count; k++)
    if (recipe->args[k].kind == ARG_TEXTURE && !make_texture(workspace, k, error)) return false;
  return true;
}

bool workspace_refresh_textures(Workspace *workspace, Error *error) {
  const Harness *harness = workspace->harness;
  for (int k = 0; k < workspace->problem->recipe.arg_count; k++)
    if (workspace->textures[k].handle &&
        !harness->backend->refresh_texture(harness->device, &workspace->textures[k], error))
      return false;
  return true;
}

void workspace_release_textures(Workspace *workspace) {
  const Harness *harness = workspace->harness;
  for (Texture *texture = workspace->textures; texture < workspace->textures + MAX_ARGS; texture++) {
    if (texture->handle || texture->array) harness->backend->release_texture(harness->device, texture);
    *texture = (Texture){0};
  }
}

// The walk has checked the layout, so only the driver can refuse it.
static bool complete(const Trial *trial, const Arg *arg, const Env *env, const Array *array, void *value,
                     Error *error) {
  const Harness *harness = trial->workspace->harness;
  const Backend *backend = harness->backend;
  Refusal refusal;
  TensorMap map = {0};
  Layout layout = {0};
  bool ok = true;
  if (arg->kind == ARG_TENSOR_MAP) {
    tensor_map_describe(trial->plan.recipe, arg, env, array->memory.view, &map, &refusal);
    ok = backend->encode_tensor_map(harness->device, &map, value, error);
  } else if (arg->kind == ARG_VIEW && backend->part) {
    layout_of(trial->plan.recipe, arg, env, &layout, &refusal);
    ok = layout.start_bytes == 0 ||
         backend->part(harness->device, &array->memory, (size_t)layout.start_bytes, value, error);
  }
  return ok || (error->kind == ERROR_REFUSED && fail(error, ERROR_REFUSED, "'%s': %s", arg->name, error->text));
}

bool trial_complete_args(const Trial *trial, const Step *step, const Env *env, const uint8_t *buffer_of, Packed *args,
                         Error *error) {
  if (trial->workspace->problem->capture) replay_put_args(trial, step, args);
  for (int k = 0; k < step->arg_count; k++) {
    const Arg *arg = step->args[k].arg < 0 ? NULL : &trial->plan.recipe->args[step->args[k].arg];
    if (arg && arg_has_layout(arg) &&
        !complete(trial, arg, env, &trial_buffer(trial, buffer_of[arg->buffer])->live, args->value[k], error))
      return false;
  }
  return true;
}
