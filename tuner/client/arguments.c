// Matching tuner_launch's arguments with the spec's. The table may be newer than the program, so nothing
// is taken on trust.
#include <string.h>

#include "client/launch.h"

static uint64_t slots_used(const Arg *arg) {
  uint64_t uses = 0;
  for (int lane = 0; lane < arg->lanes; lane++) uses |= arg->values[lane].uses;
  return uses;
}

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
    uint64_t uses = arg->kind == ARG_SCALAR ? slots_used(arg) : 0;
    *culprit = arg->name;
    if (!arguments->given[k] && (arg->kind == ARG_BUFFER || (arg->kind == ARG_SCALAR && !uses))) return "it is missing";
    arguments->pointers[k] = 0;
    if (arg->kind == ARG_BUFFER) memcpy(&arguments->pointers[k], arguments->given[k], sizeof(uint64_t));
    if (uses & ~(USES_SIZES | USES_DEVICE)) arguments->given[k] = NULL;
  }
  *culprit = NULL;
  return NULL;
}

COLD void arguments_overlay(const Recipe *recipe, const Arguments *arguments, int index, uint8_t *bytes) {
  for (int k = index; k < recipe->arg_count && recipe->args[k].owner == index; k++) {
    const Arg *arg = &recipe->args[k];
    if (arguments->given[k] && (arg->kind == ARG_SCALAR || arg->kind == ARG_NULL))
      memcpy(bytes + arg->offset, arguments->given[k], arg->bytes);
  }
}
