// Matching tuner_launch's arguments with the spec's. The table may be newer than the program, so nothing
// is taken on trust.
#include <string.h>

#include "client/launch.h"

static bool is_inside(const Arg *field, const Arg *whole) {
  size_t length = strlen(whole->name);
  return field->owner == whole->owner && strncmp(field->name, whole->name, length) == 0 && field->name[length] == '.' &&
         field->offset >= whole->offset && field->offset + field->bytes <= whole->offset + whole->bytes;
}

static const char *take(const Recipe *recipe, const tuner_arg *given, Arguments *arguments) {
  int index = recipe_find_arg(recipe, given->name);
  if (index < 0) return "the spec has no such argument";
  const Arg *arg = &recipe->args[index];
  if (!given->value || given->bytes != arg->bytes) return "its size is not the spec's";
  for (int k = index; k < recipe->arg_count && (k == index || is_inside(&recipe->args[k], arg)); k++) {
    if (arguments->given[k]) return "it is given twice";
    arguments->given[k] = (uint8_t *)given->value + (recipe->args[k].offset - arg->offset);
  }
  return NULL;
}

// The program's texture has memory of its own.
static bool is_only_for_textures(const Recipe *recipe, int index) {
  bool has_texture = false;
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++) {
    if (!arg_has_layout(arg) || arg->buffer != index) continue;
    if (arg->kind != ARG_TEXTURE) return false;
    has_texture = true;
  }
  for (const Step *step = recipe->launch.steps; step < recipe->launch.steps + recipe->launch.step_count; step++) {
    if (step->fill == index) return false;
    for (int k = 0; k < step->arg_count; k++)
      if (step->args[k].arg == recipe->args[index].owner) return false;
  }
  return has_texture && !recipe->args[index].is_symbol && !launch_swaps(&recipe->launch, index);
}

COLD bool arg_must_be_given(const Recipe *recipe, int index) {
  const Arg *arg = &recipe->args[index];
  if (arg->kind == ARG_BUFFER) return !is_only_for_textures(recipe, index);
  return arg->kind == ARG_TEXTURE || (arg->kind == ARG_SCALAR && !arg_value_uses(arg));
}

COLD bool arg_is_made(const Recipe *recipe, const Arg *arg) {
  return (arg_value_uses(arg) & ~(USES_SIZES | USES_DEVICE)) ||
         (arg_has_layout(arg) && launch_swaps(&recipe->launch, arg->buffer));
}

COLD const char *arguments_bind(const Recipe *recipe, const tuner_arg *args, size_t count, Arguments *arguments,
                                const char **culprit) {
  memset(arguments->given, 0, (size_t)recipe->arg_count * sizeof *arguments->given);
  for (size_t k = 0; args && k < count; k++) {
    const char *problem = take(recipe, &args[k], arguments);
    *culprit = args[k].name;
    if (problem) return problem;
  }
  for (int k = 0; k < recipe->arg_count; k++) {
    const Arg *arg = &recipe->args[k];
    *culprit = arg->name;
    if (!arguments->given[k] && arg_must_be_given(recipe, k)) return "it is missing";
    arguments->pointers[k] = 0;
    if (arg->kind == ARG_BUFFER && arguments->given[k])
      memcpy(&arguments->pointers[k], arguments->given[k], sizeof(uint64_t));
    if (arg_is_made(recipe, arg)) arguments->given[k] = NULL;
  }
  *culprit = NULL;
  return NULL;
}

COLD void arguments_overlay(const Recipe *recipe, const Arguments *arguments, int index, uint8_t *bytes) {
  for (int k = index; k < recipe->arg_count && recipe->args[k].owner == index; k++) {
    const Arg *arg = &recipe->args[k];
    if (arguments->given[k] && (arg->kind == ARG_SCALAR || arg->kind == ARG_NULL || arg_has_layout(arg)))
      memcpy(bytes + arg->offset, arguments->given[k], arg->bytes);
  }
}
