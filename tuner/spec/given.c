#include "spec/given.h"

#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/suggest.h"
#include "spec/datafile.h"
#include "spec/describe.h"

static bool find_arg(Spec *spec, const char *assignment, int *index, const char **value, Error *error) {
  const char *names[MAX_ARGS];
  const char *equals = strchr(assignment, '=');
  if (!equals || !equals[1])
    return fail(error, ERROR_INPUT, "write an argument's data as x=x.npy, not '%s'", assignment);
  const char *name = keep_text(&spec->arena, "%.*s", (int)(equals - assignment), assignment);
  *value = keep_text(&spec->arena, "%s", equals + 1);
  *index = recipe_find_arg(&spec->recipe, name);
  for (int k = 0; k < spec->recipe.arg_count; k++) names[k] = spec->recipe.args[k].name;
  return *index >= 0 || fail(error, ERROR_INPUT, "%s has no argument '%s'%s", spec->name, name,
                             suggest(name, names, spec->recipe.arg_count).text);
}

static Content file_content(Spec *spec, const ArgData *place, const char *path) {
  Piece *whole = KEEP(&spec->arena, Piece, 1);
  whole->literal = path_absolute(&spec->arena, path);
  return (Content){.kind = CONTENT_FILE,
                   .file = {.text = path, .pieces = whole, .count = 1, .line = place->line, .column = place->column}};
}

// No expression, as masks of -inf and seeds of 64 bits are none.
static bool read_literal(Type type, const char *text, ExprNode *literal) {
  char *end = NULL;
  errno = 0;
  if (type_is_real(type))
    *literal = (ExprNode){.op = OP_REAL, .real = strtod(text, &end)};
  else
    *literal = (ExprNode){.op = OP_INTEGER,
                          .integer = type == TYPE_UINT64 ? (int64_t)strtoull(text, &end, 10) : strtoll(text, &end, 10)};
  return end > text && !*end && (type_is_real(type) || !errno) && (type != TYPE_UINT64 || !strchr(text, '-'));
}

static bool give_value(Spec *spec, int index, const char *text, Error *error) {
  Arg *arg = &spec->recipe.args[index];
  char *rest = keep_text(&spec->arena, "%s", text);
  int lanes = 0;
  if (arg_value_uses(arg) & ~(USES_SIZES | USES_DEVICE) || (arg_value_uses(arg) && !type_is_real(arg->type)))
    return fail(error, ERROR_INPUT, "'%s' is worked out from the sizes or the parameters, so it cannot be given",
                arg->name);
  arg->values = KEEP(&spec->arena, Expr, arg->lanes);
  for (; rest && lanes < arg->lanes; lanes++) {
    ExprNode *literal = KEEP(&spec->arena, ExprNode, 1);
    const char *number = strsep(&rest, ",");
    if (!read_literal(spec->written->recipe.args[index].type, number, literal))
      return fail(error, ERROR_INPUT, "'%s' takes a number of type %s, not '%s'", arg->name, type_names[arg->type],
                  text);
    arg->values[lanes] =
        (Expr){.nodes = literal, .text = number, .line = spec->data[index].line, .column = spec->data[index].column};
  }
  // Expressions are signed, and the kernel sees only the bits.
  if (arg->type == TYPE_UINT64) arg->type = TYPE_INT64;
  return (!rest && lanes == arg->lanes) ||
         fail(error, ERROR_INPUT, "'%s' takes %d value%s, not '%s'", arg->name, arg->lanes, plural(arg->lanes), text);
}

static bool give_data(Spec *spec, const char *assignment, Error *error) {
  int index = 0;
  const char *value = NULL;
  if (!find_arg(spec, assignment, &index, &value, error)) return false;
  const Arg *arg = &spec->recipe.args[index];
  if (arg->kind == ARG_SCALAR) return give_value(spec, index, value, error);
  if (arg->kind != ARG_BUFFER || arg_is_per_config(arg))
    return fail(error, ERROR_INPUT, "'%s' takes no data: only scalars do, and buffers of a fixed count", arg->name);
  if (arg->role == ROLE_OUT)
    return fail(error, ERROR_INPUT, "'%s' has role out, so it takes no data; give its right answer as 'expect'",
                arg->name);
  spec->data[index].init = file_content(spec, &spec->data[index], value);
  return true;
}

static bool give_answer(Spec *spec, const char *assignment, Error *error) {
  int index = 0;
  const char *path = NULL;
  if (!find_arg(spec, assignment, &index, &path, error)) return false;
  if (!arg_is_compared(&spec->recipe.args[index]))
    return fail(error, ERROR_INPUT, "only outputs are compared, and '%s' has neither role out nor inout",
                spec->recipe.args[index].name);
  spec->data[index].expect = file_content(spec, &spec->data[index], path);
  return true;
}

static bool file_fits(const Spec *spec, int index, const Content *content, const Sizes *sizes, Error *error) {
  Env env = spec_env(spec, sizes, NULL);
  DataFile data = {0};
  if (content->kind != CONTENT_FILE) return true;
  if (!datafile_open(spec, index, content, &env, &data, error))
    return data.has_other_length && fail(error, ERROR_INPUT, "%s at %s; say which sizes the data is for", error->text,
                                         sizes_text(&spec->recipe, sizes).text);
  datafile_close(&data);
  return true;
}

static bool keep_fitting_points(Spec *spec, Error *error) {
  int kept = 0;
  for (int p = 0; p < spec->point_count; p++) {
    bool fits = true;
    for (int k = 0; fits && k < spec->recipe.arg_count; k++)
      fits = file_fits(spec, k, &spec->data[k].init, &spec->points[p], error) &&
             file_fits(spec, k, &spec->data[k].expect, &spec->points[p], error);
    if (fits) spec->points[kept++] = spec->points[p];
  }
  spec->point_count = kept;
  return kept > 0;
}

bool spec_give(Spec *spec, Given given, Error *error) {
  if (given.data.count + given.expect.count == 0) return true;
  if (spec->recorded) return fail(error, ERROR_INPUT, "%s takes its data from a recording", spec->path);
  Spec *written = KEEP(&spec->arena, Spec, 1);
  spec->ranged_sizes = 0;
  *written = *spec;
  spec->written = written;
  spec->recipe.args = memcpy(KEEP(&spec->arena, Arg, MAX_ARGS + 1), written->recipe.args, sizeof(Arg) * (MAX_ARGS + 1));
  for (int k = 0; k < given.data.count; k++)
    if (!give_data(spec, given.data.of[k], error)) return false;
  // The spec's answers are for its own inputs.
  for (int k = 0; given.data.count > 0 && k < spec->recipe.arg_count; k++)
    if (spec->data[k].expect.kind != CONTENT_COPY) spec->data[k].expect = (Content){0};
  for (int k = 0; k < given.expect.count; k++)
    if (!give_answer(spec, given.expect.of[k], error)) return false;
  if (!keep_fitting_points(spec, error)) return false;
  written->point_count = spec->point_count;
  return given.expect.count == 0 || spec->point_count == 1 ||
         fail(error, ERROR_INPUT, "%s: the expected answer fits %d of its sizes; say which one it is for", spec->path,
              spec->point_count);
}

bool spec_has_inputs(const Spec *spec, Error *error) {
  for (int k = 0; k < spec->recipe.arg_count; k++)
    if (spec_lacks_input(spec, k))
      return fail_at(error, spec, &spec->data[k],
                     "'%s' needs an init, such as random, or data from the sweep; or role: out, if the kernel only "
                     "writes it",
                     spec->recipe.args[k].name);
  return true;
}
