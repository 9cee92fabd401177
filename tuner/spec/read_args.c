// Arguments and symbols: their kinds, types and layout.
#include <string.h>

#include "base/file.h"
#include "base/suggest.h"
#include "recipe/layout.h"
#include "spec/reader.h"

static const struct {
  const char *name;
  Type type;
} c_spellings[] = {
    {"char", TYPE_INT8},
    {"signed char", TYPE_INT8},
    {"short", TYPE_INT16},
    {"int", TYPE_INT32},
    {"long", TYPE_INT64},
    {"long long", TYPE_INT64},
    {"longlong", TYPE_INT64},
    {"ptrdiff_t", TYPE_INT64},
    {"bool", TYPE_UINT8},
    {"unsigned char", TYPE_UINT8},
    {"uchar", TYPE_UINT8},
    {"unsigned short", TYPE_UINT16},
    {"ushort", TYPE_UINT16},
    {"unsigned", TYPE_UINT32},
    {"unsigned int", TYPE_UINT32},
    {"uint", TYPE_UINT32},
    {"unsigned long", TYPE_UINT64},
    {"unsigned long long", TYPE_UINT64},
    {"ulong", TYPE_UINT64},
    {"ulonglong", TYPE_UINT64},
    {"size_t", TYPE_UINT64},
    {"__half", TYPE_HALF},
    {"float16", TYPE_HALF},
    {"__nv_bfloat16", TYPE_BFLOAT16},
    {"nv_bfloat16", TYPE_BFLOAT16},
    {"float32", TYPE_FLOAT},
    {"float64", TYPE_DOUBLE},
    {"__nv_fp8_e4m3", TYPE_E4M3},
    {"fp8_e4m3", TYPE_E4M3},
    {"float8_e4m3", TYPE_E4M3},
    {"float8_e4m3fn", TYPE_E4M3},
    {"__nv_fp8_e5m2", TYPE_E5M2},
    {"fp8_e5m2", TYPE_E5M2},
    {"float8_e5m2", TYPE_E5M2},
};

static int type_spelled(Reader *reader, const char *name) {
  for (int k = 0; k < COUNT_OF(c_spellings); k++)
    if (strcmp(name, c_spellings[k].name) == 0) return (int)c_spellings[k].type;
  if (has_suffix(name, "_t")) name = keep_text(reader->arena, "%.*s", (int)strlen(name) - 2, name);
  return index_of_name(name, type_names, TYPE_COUNT);
}

bool read_type(Reader *reader, const Node *node, Arg *arg) {
  const char *name = NULL;
  if (!read_text(reader, node, &name)) return false;
  if (has_prefix(name, "const ")) name += strlen("const ");
  if (strcasestr(name, "texture") || has_prefix(name, "CUtexObject"))
    return refuse(reader, node, "%s is not supported as a type; write texture: BUFFER, and its shape", name);
  if (has_prefix(name, "CUtensorMap"))
    return refuse(reader, node, "%s is not supported as a type; write tensor_map: BUFFER, and its shape and box", name);
  if (strcasestr(name, "surface") || has_prefix(name, "image") || has_prefix(name, "sampler"))
    return refuse(reader, node, "%s is not supported: surfaces and OpenCL's images cannot be tuned", name);
  if (strchr(name, '*')) return refuse(reader, node, "give the element's type without *; a count makes it a buffer");
  int type = type_spelled(reader, name);
  size_t length = strlen(name);
  if (type < 0 && length > 1 && strchr("234", name[length - 1])) {
    type = type_spelled(reader, keep_text(reader->arena, "%.*s", (int)length - 1, name));
    arg->lanes = name[length - 1] - '0';
  }
  if (type < 0)
    return refuse(reader, node, "unknown type '%s'%s", name,
                  suggest(name, type_names, TYPE_COUNT).text[0]
                      ? keep_text(reader->arena, "%s", suggest(name, type_names, TYPE_COUNT).text)
                      : "; use int8 to int64, uint8 to uint64, e4m3, e5m2, half, bfloat16, float or double");
  arg->type = (Type)type;
  return true;
}

// OpenCL pads a vector of three to four.
static uint32_t vector_alignment(const Reader *reader, const Arg *arg) {
  uint32_t element = type_bytes(arg->type);
  if (reader->traits->pads_three_vectors) return element * (arg->lanes == 3 ? 4 : (uint32_t)arg->lanes);
  return type_alignment(arg->type, arg->lanes);
}

// A list of values for a type that is no vector is an array.
static bool read_scalar(Reader *reader, const Node *node, Arg *arg, uint32_t *alignment) {
  if (!read_keys(reader, node, "a scalar", (const char *const[]){"name", "type", "value", NULL})) return false;
  const Node *values = as_list(reader, node_get(node, "value"));
  *alignment = vector_alignment(reader, arg);
  if (arg->lanes == 1) arg->lanes = values->count;
  if (values->count == 0 || (values->count != arg->lanes && values->count != 1))
    return refuse(reader, values, "'%s' needs one value, or one for each lane", arg->name);
  arg->bytes = roundup((uint32_t)arg->lanes * type_bytes(arg->type), *alignment);
  if (arg->bytes > MAX_ARGUMENT_BYTES)
    return refuse(reader, node, "'%s' is over the limit of %d bytes", arg->name, MAX_ARGUMENT_BYTES);
  arg->values = KEEP(reader->arena, Expr, arg->value_count = arg->lanes);
  uint64_t allowed = USES_CONFIG | (arg->is_symbol ? 0 : SLOT_BIT(SLOT_REPEAT));
  for (int lane = 0; lane < arg->lanes; lane++)
    if (!read_expr(reader, values->items[lane % values->count], type_domain(arg->type), allowed, &arg->values[lane]))
      return false;
  return true;
}

static bool read_buffer(Reader *reader, const Node *node, int index) {
  static const char *const roles[] = {"in", "out", "inout", "scratch", "local"};
  Arg *arg = &reader->spec->recipe.args[index];
  int role = ROLE_IN;
  if (!read_keys(
          reader, node, "a buffer",
          (const char *const[]){"name", "type", "count", "init", "role", "tolerance", "expect", "order", NULL}) ||
      !read_choice(reader, node_get(node, "role"), roles, COUNT_OF(roles), &role))
    return false;
  arg->kind = role == ROLE_COUNT ? ARG_LOCAL : ARG_BUFFER;
  arg->role = role == ROLE_COUNT ? ROLE_SCRATCH : (Role)role;
  if (arg->kind == ARG_LOCAL && !reader->traits->has_local_arguments)
    return refuse(reader, node, "role local is OpenCL's; in %s give the step 'shared: bytes'", reader->traits->title);
  reader->spec->data[index].is_padded = arg->lanes == 3 && reader->traits->pads_three_vectors;
  if (reader->spec->data[index].is_padded) arg->lanes = 4;
  uint64_t allowed = USES_PROBLEM;
  if (arg->role == ROLE_SCRATCH) allowed = USES_CONFIG | (arg->kind == ARG_BUFFER ? USES_STEP_GRIDS : 0);
  return read_expr(reader, node_get(node, "count"), EXPR_INTEGER, allowed, &arg->count) &&
         read_buffer_data(reader, node, index);
}

static bool read_arg(Reader *reader, const Node *node, const Arg *parent, bool is_symbol, uint32_t *alignment);

static bool read_struct(Reader *reader, const Node *node, Arg *arg, uint32_t *alignment) {
  Recipe *recipe = &reader->spec->recipe;
  const Node *fields = as_list(reader, node_get(node, "fields"));
  if (!read_keys(reader, node, "a struct", (const char *const[]){"name", "fields", NULL})) return false;
  if (fields->count == 0) return refuse(reader, fields, "a struct needs fields");
  *alignment = 1;
  arg->kind = ARG_STRUCT;
  arg->bytes = 0;
  for (int k = 0; k < fields->count; k++) {
    Arg *field = &recipe->args[recipe->arg_count];
    uint32_t needs = 1;
    if (!read_arg(reader, fields->items[k], arg, arg->is_symbol, &needs)) return false;
    if (!reader->traits->has_addresses && (field->count.nodes || arg_has_layout(field)))
      return refuse(reader, fields->items[k], "%s cannot pass a buffer inside a struct", reader->traits->title);
    uint32_t offset = roundup(arg->bytes, needs);
    for (Arg *inner = field; inner < recipe->args + recipe->arg_count; inner++) inner->offset += offset;
    arg->bytes = offset + field->bytes;
    *alignment = MAX(*alignment, needs);
  }
  arg->bytes = roundup(arg->bytes, *alignment);
  return arg->bytes <= MAX_ARGUMENT_BYTES ||
         refuse(reader, node, "'%s' is over the limit of %d bytes", arg->name, MAX_ARGUMENT_BYTES);
}

static bool read_name(Reader *reader, const Node *node, const Arg *parent, bool is_symbol, const char **name) {
  const Node *given = NULL;
  if (!read_required(reader, node, "name", &given)) return false;
  // A symbol may lie in a namespace.
  if (is_symbol && !parent ? !read_text(reader, given, name) : !read_identifier(reader, given, name)) return false;
  if (parent) *name = keep_text(reader->arena, "%s.%s", parent->name, *name);
  return recipe_find_arg(&reader->spec->recipe, *name) < 0 ||
         refuse(reader, given, "two arguments are named '%s'", *name);
}

static bool is_null_pointer(const Node *value) {
  return value && (strcasecmp(value->text, "null") == 0 || strcmp(value->text, "nullptr") == 0);
}

static bool read_arg(Reader *reader, const Node *node, const Arg *parent, bool is_symbol, uint32_t *alignment) {
  static const char *const keys[] = {"name",   "type",   "value", "count", "init",    "role",       "tolerance",
                                     "expect", "fields", "order", "view",  "texture", "tensor_map", NULL};
  Recipe *recipe = &reader->spec->recipe;
  const char *name = NULL;
  const Node *type = NULL;
  ArgKind kind = ARG_SCALAR;
  bool has_layout = names_a_layout(node, &kind);
  if ((!has_layout && !read_keys(reader, node, "an argument", keys)) ||
      !read_name(reader, node, parent, is_symbol, &name))
    return false;
  if (recipe->arg_count == MAX_ARGS)
    return refuse(reader, node, "there are over the limit of %d arguments, fields and symbols", MAX_ARGS);
  int index = recipe->arg_count++;
  Arg *arg = &recipe->args[index];
  *arg = (Arg){.name = name,
               .is_symbol = is_symbol,
               .lanes = 1,
               .owner = parent ? parent->owner : index,
               .bytes = sizeof(uint64_t)};
  reader->spec->data[index] = (ArgData){.line = node->line, .column = node->column};
  *alignment = sizeof(uint64_t);
  reader->arg_nodes[index] = node;
  if (has_layout) {
    arg->kind = kind;
    if (kind == ARG_TENSOR_MAP) arg->bytes = TENSOR_MAP_BYTES;
    return true;
  }
  if (node_get(node, "fields")) return read_struct(reader, node, arg, alignment);
  if (is_null_pointer(node_get(node, "value"))) {
    arg->kind = ARG_NULL;
    return read_keys(reader, node, "a null pointer", (const char *const[]){"name", "type", "value", NULL});
  }
  if (!read_required(reader, node, "type", &type) || !read_type(reader, type, arg)) return false;
  if (node_get(node, "count")) return read_buffer(reader, node, index);
  if (node_get(node, "value")) return read_scalar(reader, node, arg, alignment);
  return refuse(reader, node, "'%s' needs a value, if it is a scalar, or a count, if it is a buffer", name);
}

bool read_args(Reader *reader, const Node *args, const Node *symbols) {
  uint32_t alignment = 0;
  args = as_list(reader, args);
  symbols = as_list(reader, symbols);
  if (symbols->count > 0 && !reader->traits->has_symbols)
    return refuse(reader, symbols, "symbols are CUDA's; in %s pass a __constant buffer as an argument",
                  reader->traits->title);
  reader->spec->recipe.args = KEEP(reader->arena, Arg, MAX_ARGS + 1);
  for (int k = 0; k < args->count + symbols->count; k++) {
    bool is_symbol = k >= args->count;
    if (!read_arg(reader, is_symbol ? symbols->items[k - args->count] : args->items[k], NULL, is_symbol, &alignment))
      return false;
  }
  for (int k = 0; k < reader->spec->recipe.arg_count; k++)
    if (arg_has_layout(&reader->spec->recipe.args[k]) && !read_layout(reader, reader->arg_nodes[k], k)) return false;
  return true;
}

bool read_buffer_name(Reader *reader, const Node *node, int *index) {
  const Recipe *recipe = &reader->spec->recipe;
  const char *buffers[MAX_ARGS];
  int count = 0;
  for (int k = 0; k < recipe->arg_count; k++)
    if (recipe->args[k].kind == ARG_BUFFER) buffers[count++] = recipe->args[k].name;
  int named = recipe_find_arg(recipe, node->text);
  if (named >= 0 && recipe->args[named].kind != ARG_BUFFER)
    return refuse(reader, node, "'%s' is no buffer with a count of its own", node->text);
  if (!read_choice(reader, node, buffers, count, index)) return false;
  *index = recipe_find_arg(recipe, node->text);
  return true;
}
