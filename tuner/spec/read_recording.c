// A spec with a `recording`: its arguments, symbols and reference are the capture's. The recipe has only their names
// and sizes, as an application brings its own values, and the worker takes the recorded ones from the capture.
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "spec/cubin.h"
#include "spec/reader.h"

static Expr number_expr(Reader *reader, const Node *place, int64_t value) {
  return literal_expr(reader, place, keep_text(reader->arena, "%" PRId64, value), EXPR_INTEGER);
}

static bool refuse_keys(Reader *reader, const Node *root) {
  static const char *const of_source[] = {"kernel", "defines", "options", "compiler"};
  if (node_get(root, "reference"))
    return refuse(reader, node_get(root, "reference"), "the recording has the right answer; leave 'reference' out");
  for (int k = 0; !node_get(root, "source") && k < COUNT_OF(of_source); k++)
    if (node_get(root, of_source[k]))
      return refuse(reader, node_get(root, of_source[k]), "'%s' needs a 'source'; without one the recorded binary runs",
                    of_source[k]);
  return true;
}

bool read_recording(Reader *reader, const Node *root) {
  const Node *node = node_get(root, "recording");
  const char *path = NULL;
  if (!read_text(reader, node, &path) || !refuse_keys(reader, root)) return false;
  Spec *spec = reader->spec;
  if (node_get(root, "source") && !backend_traits(backend_for_source(node_get(root, "source")->text))->has_addresses)
    return refuse(reader, node_get(root, "source"), "a recording is of a CUDA program, so its source must be CUDA too");
  Recorded *recorded = KEEP(reader->arena, Recorded, 1);
  Capture *capture = &recorded->capture;
  if (!capture_read(path_join(reader->arena, spec->folder, path), reader->arena, capture, reader->error) ||
      !capture_has_its_chunks(capture, reader->error) ||
      !(recorded->image = capture_read_blob(capture, &capture->cubin, reader->arena, reader->error)))
    return refuse(reader, node, "%s", reader->error->text);
  recorded->image_bytes = capture->cubin.bytes;
  // The driver raises the stack by itself as kernels need it, and other limits take another worker.
  CubinNeeds needs = cubin_needs(recorded->image, recorded->image_bytes);
  if (needs.calls) spec->recipe.limits[CONTEXT_STACK] = capture->limits[CONTEXT_STACK];
  if (needs.allocates) spec->recipe.limits[CONTEXT_HEAP] = capture->limits[CONTEXT_HEAP];
  // On another GPU the driver chooses from the fat binary, as it would for the program.
  if (spec->facts.of[FACT_COMPUTE_CAPABILITY] != capture->capability && capture->package.bytes) {
    recorded->image_bytes = capture->package.bytes;
    if (!(recorded->image = capture_read_blob(capture, &capture->package, reader->arena, reader->error)))
      return refuse(reader, node, "%s", reader->error->text);
  }
  spec->recorded = recorded;
  spec->code = (Code){.is_recorded = true, .source = {.line = node->line, .column = node->column}};
  return true;
}

static const Node *make_node(Reader *reader, const Node *place, NodeKind kind, int count, const Node *const *items) {
  Node *node = KEEP(reader->arena, Node, 1);
  *node = (Node){.kind = kind, .line = place->line, .column = place->column, .text = ""};
  node->keys = KEEP(reader->arena, const Node *, count);
  node->items = KEEP(reader->arena, const Node *, count);
  for (int k = 0; k < count; k++)
    if (items[k]) node->items[node->count++] = items[k];
  return node;
}

static const Node *sides_node(Reader *reader, const Node *place, const uint32_t *sides) {
  const Node *items[3];
  for (int d = 0; d < 3; d++) items[d] = scalar_at(reader, place, keep_text(reader->arena, "%" PRIu32, sides[d]));
  return make_node(reader, place, NODE_LIST, 3, items);
}

const Node *recorded_launch(Reader *reader, const Node *place) {
  static const char *const keys[] = {"grid", "block", "shared", "cooperative", "cluster"};
  const Capture *capture = &reader->spec->recorded->capture;
  const Geometry *geometry = &capture->geometry;
  const uint32_t cluster[] = {geometry->cluster[0], geometry->cluster[1], geometry->cluster[2]};
  const Node *values[] = {sides_node(reader, place, geometry->grid), sides_node(reader, place, geometry->block),
                          scalar_at(reader, place, keep_text(reader->arena, "%" PRIu32, geometry->shared_bytes)),
                          scalar_at(reader, place, capture->is_cooperative ? "true" : "false"),
                          cluster[0] ? sides_node(reader, place, cluster) : NULL};
  const Node *step = make_node(reader, place, NODE_MAP, COUNT_OF(values), values);
  for (int k = 0; k < step->count; k++) step->keys[k] = scalar_at(reader, place, keys[k]);
  return step;
}

// The data fit no other size, so a query for one must miss.
bool hold_to_recorded_size(Reader *reader, const Node *sizes) {
  Spec *spec = reader->spec;
  Recipe *recipe = &spec->recipe;
  if (spec->point_count > 1) return refuse(reader, sizes, "a recording has one size; give each name one value");
  Expr *constraints = KEEP(reader->arena, Expr, recipe->constraint_count + recipe->size_count);
  for (int k = 0; k < recipe->constraint_count; k++) constraints[k] = recipe->constraints[k];
  for (int k = 0; k < recipe->size_count; k++) {
    const char *text = keep_text(reader->arena, "%s == %" PRId64, recipe->sizes[k], spec->points->of[k]);
    if (!read_expr(reader, scalar_at(reader, sizes, text), EXPR_INTEGER, USES_SIZES,
                   &constraints[recipe->constraint_count++]))
      return false;
    recipe->exact_sizes |= SLOT_BIT(SLOT_SIZES + k);
  }
  recipe->constraints = constraints;
  return true;
}

static int total_args(const Spec *spec) { return spec->recipe.arg_count + spec->recorded->inner_count; }

// `stretch` is NULL for a value.
static void set_arg(Reader *reader, int index, const Node *place, const char *name, size_t bytes,
                    const Stretch *stretch) {
  Arg *arg = &reader->spec->recipe.args[index];
  *arg = (Arg){.name = name, .type = TYPE_UINT8, .lanes = 1, .owner = index, .bytes = (uint32_t)bytes};
  reader->spec->data[index] =
      (ArgData){.line = place->line, .column = place->column, .stretch = stretch, .is_untyped = true};
  if (stretch) {
    arg->kind = ARG_BUFFER;
    arg->role = ROLE_INOUT;
    arg->count = number_expr(reader, place, (int64_t)stretch->bytes);
    return;
  }
  if (bytes % sizeof(uint32_t) == 0) arg->type = TYPE_UINT32;
  arg->value_count = arg->lanes = (int)(bytes / type_bytes(arg->type));
  arg->values = KEEP(reader->arena, Expr, arg->lanes);
  for (int lane = 0; lane < arg->lanes; lane++)
    arg->values[lane] = lane ? arg->values[0] : number_expr(reader, place, 0);
}

static bool add_stretch(Reader *reader, const Node *place, const char *name, const Stretch *stretch, int *count) {
  int index = total_args(reader->spec);
  if (index == MAX_ARGS)
    return refuse(reader, place,
                  "there are over the limit of %d arguments and variables; list under 'symbols' the variables that the "
                  "kernel uses",
                  MAX_ARGS);
  set_arg(reader, index, place, name, sizeof(uint64_t), stretch);
  ++*count;
  return true;
}

static bool read_count(Reader *reader, const Node *node, int index) {
  Arg *arg = &reader->spec->recipe.args[index];
  const Stretch *stretch = reader->spec->data[index].stretch;
  const Node *given = node_get(node, "count");
  int64_t element_bytes = (int64_t)arg->lanes * type_bytes(arg->type);
  int64_t most = (int64_t)(reader->spec->recorded->capture.regions[stretch->region].before.bytes - stretch->offset) /
                 element_bytes;
  int64_t count = (int64_t)stretch->bytes / element_bytes;
  ExprStatus status = EXPR_OK;
  if (given && !read_expr(reader, given, EXPR_INTEGER, USES_SIZES, &arg->count)) return false;
  if (given) count = expr_value(&arg->count, spec_env(reader->spec, reader->spec->points, NULL).slot, &status);
  if (!given) arg->count = number_expr(reader, node, count);
  return (status == EXPR_OK && count >= 1 && count <= most) ||
         refuse(reader, given ? given : node,
                "the recorded memory from '%s' on has room for %" PRId64 " of these, and the count is %" PRId64,
                arg->name, most, count);
}

// With a type alone a buffer is still compared bit for bit.
static bool read_typing(Reader *reader, const Node *node, int index) {
  Arg *arg = &reader->spec->recipe.args[index];
  ArgData *data = &reader->spec->data[index];
  const Node *type = node_get(node, "type");
  bool is_judged = node_get(node, "tolerance") || node_get(node, "order");
  Arg typed = {.lanes = 1};
  data->line = node->line;
  data->column = node->column;
  if (!type) return node->count <= 1 || refuse(reader, node, "'%s' needs a 'type' for that", arg->name);
  if (!read_type(reader, type, &typed)) return false;
  if (!data->stretch) {
    if (node->count > 2)
      return refuse(reader, node, "'%s' is a value, and points to no memory that was recorded", arg->name);
    // A null pointer is such a value.
    return arg->bytes == sizeof(uint64_t) || arg->bytes == (uint32_t)typed.lanes * type_bytes(typed.type) ||
           refuse(reader, type, "'%s' was recorded with %u bytes", arg->name, arg->bytes);
  }
  arg->type = typed.type;
  arg->lanes = typed.lanes;
  data->is_untyped = false;
  data->init.kind = CONTENT_RECORDED;
  if (is_judged) data->expect.kind = CONTENT_RECORDED;
  return read_count(reader, node, index) && (!is_judged || read_judging(reader, node, arg->type, data));
}

static bool read_item_name(Reader *reader, const Node *item, const Node **name) {
  *name = item;
  return item->kind == NODE_SCALAR ||
         (read_keys(reader, item, "a recorded argument",
                    (const char *const[]){"name", "type", "count", "tolerance", "order", NULL}) &&
          read_required(reader, item, "name", name));
}

static const Stretch *stretch_named(const Capture *capture, const char *name, bool is_variable) {
  for (const Stretch *stretch = capture->stretches; stretch < capture->stretches + capture->stretch_count; stretch++)
    if ((capture->regions[stretch->region].variable != NULL) == is_variable && strcmp(stretch->name, name) == 0)
      return stretch;
  return NULL;
}

static bool is_qualified_name(const char *name) {
  for (const char *at = name; *at; at++)
    if (!is_word_character(*at) && *at != ':') return false;
  return true;
}

// A function's own static variables have no name that a source could give, and are found by their linkage names.
static bool add_variable(Reader *reader, const Node *place, const Stretch *stretch) {
  Spec *spec = reader->spec;
  const char *linkage_name = spec->recorded->capture.regions[stretch->region].variable;
  const char *name = is_qualified_name(stretch->name) ? stretch->name : linkage_name;
  if (recipe_find_arg(&spec->recipe, name) >= 0)
    return refuse(reader, place, "two arguments or variables are named '%s'", name);
  if (!add_stretch(reader, place, name, stretch, &spec->recipe.arg_count)) return false;
  spec->recipe.args[spec->recipe.arg_count - 1].is_symbol = true;
  return true;
}

static bool read_variables(Reader *reader, const Node *place, const Node *symbols) {
  const Capture *capture = &reader->spec->recorded->capture;
  for (const Stretch *stretch = capture->stretches; !symbols && stretch < capture->stretches + capture->stretch_count;
       stretch++)
    if (capture->regions[stretch->region].variable && !add_variable(reader, place, stretch)) return false;
  symbols = as_list(reader, symbols);
  for (int k = 0; k < symbols->count; k++) {
    const Node *name = NULL;
    if (!read_item_name(reader, symbols->items[k], &name)) return false;
    const Stretch *stretch = stretch_named(capture, name->text, true);
    if (!stretch) return refuse(reader, name, "the recording has no variable '%s'", name->text);
    if (!add_variable(reader, name, stretch) ||
        !read_typing(reader, symbols->items[k], reader->spec->recipe.arg_count - 1))
      return false;
  }
  return true;
}

static bool is_numbered(const char *name, const char *stem) {
  return has_prefix(name, stem) && isdigit((unsigned char)name[strlen(stem)]);
}

// The recording's own names choose what an item is about. Any other is for the argument at its position.
static bool find_subject(Reader *reader, const Node *name, int position, int *index) {
  Spec *spec = reader->spec;
  const Capture *capture = &spec->recorded->capture;
  const char *text = NULL;
  if (!read_identifier(reader, name, &text)) return false;
  if (!is_numbered(text, "arg") && !is_numbered(text, "memory")) {
    if (position >= capture->arg_count)
      return refuse(reader, name, "the recorded kernel takes only %d arguments", capture->arg_count);
    if (recipe_find_arg(&spec->recipe, text) >= 0)
      return refuse(reader, name, "two arguments or variables are named '%s'", text);
    spec->recipe.args[ *index = position].name = text;
    return true;
  }
  for (*index = 0; *index < total_args(spec); ++*index)
    if (strcmp(text, *index < capture->arg_count ? keep_text(reader->arena, "arg%d", *index)
                                                 : spec->recipe.args[*index].name) == 0)
      return true;
  const Stretch *stretch = stretch_named(capture, text, false);
  if (!stretch) return refuse(reader, name, "the recording has no '%s'; the spec's comments list what it has", text);
  return add_stretch(reader, name, text, stretch, &spec->recorded->inner_count);
}

static bool types_overlap(const Spec *spec, int a, int b) {
  const Stretch *first = spec->data[a].stretch;
  const Stretch *second = spec->data[b].stretch;
  Env env = spec_env(spec, spec->points, NULL);
  int64_t bytes = 0;
  return a != b && spec->data[a].expect.kind && spec->data[b].expect.kind && first->region == second->region &&
         first->offset <= second->offset && arg_bytes(&spec->recipe.args[a], &env, &bytes, &(Refusal){0}) &&
         first->offset + (size_t)bytes > second->offset;
}

bool read_recorded_args(Reader *reader, const Node *root) {
  Spec *spec = reader->spec;
  const Capture *capture = &spec->recorded->capture;
  const Node *place = node_get(root, "recording");
  const Node *args = as_list(reader, node_get(root, "args"));
  uint64_t described = 0;
  spec->recipe.args = KEEP(reader->arena, Arg, MAX_ARGS + 1);
  for (int k = 0; k < capture->arg_count; k = ++spec->recipe.arg_count)
    set_arg(reader, k, place, keep_text(reader->arena, "arg%d", k), capture->args[k].bytes,
            capture->args[k].bytes == sizeof(uint64_t) ? capture_pointee(capture, k, 0) : NULL);
  if (!read_variables(reader, place, node_get(root, "symbols"))) return false;
  for (int k = 0; k < args->count; k++) {
    const Node *name = NULL;
    int index = 0;
    if (!read_item_name(reader, args->items[k], &name) || !find_subject(reader, name, k, &index)) return false;
    if (described >> index & 1)
      return refuse(reader, name, "'%s' is an argument that an earlier item is about", name->text);
    described |= SLOT_BIT(index);
    if (!read_typing(reader, args->items[k], index)) return false;
  }
  for (int a = 0; a < total_args(spec); a++)
    for (int b = 0; b < total_args(spec); b++)
      if (types_overlap(spec, a, b))
        return fail_at(reader->error, spec, &spec->data[b],
                       "'%s' and '%s' share memory; give only one of them a tolerance, or the first a smaller count",
                       spec->recipe.args[a].name, spec->recipe.args[b].name);
  return true;
}

bool read_recorded_reference(Reader *reader, const Node *place) {
  Spec *spec = reader->spec;
  const Node *launch = recorded_launch(reader, place);
  if (!name_steps(reader, launch, &spec->reference) ||
      !read_launch(reader, launch, &spec->reference, spec->reference_code))
    return false;
  spec->reference_code[0] = (Code){.is_recorded = true};
  return true;
}
