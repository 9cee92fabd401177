// The keys that span the space: sizes, params, constraints and exact.
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/suggest.h"
#include "spec/reader.h"

enum { MAX_CONSTRAINTS = 256 };

static bool read_range(Reader *reader, const Node *node, ParamValues *list) {
  const Node *from = NULL;
  const Node *to = NULL;
  const Node *step = node_get(node, "step");
  const Node *times = node_get(node, "times");
  int64_t value = 0;
  int64_t last = 0;
  int64_t stride = 1;
  if (!read_keys(reader, node, "a range", (const char *const[]){"from", "to", "step", "times", NULL}) ||
      !read_required(reader, node, "from", &from) || !read_required(reader, node, "to", &to) ||
      !read_constant(reader, from, &value) || !read_constant(reader, to, &last) ||
      ((step || times) && !read_constant(reader, step ? step : times, &stride)))
    return false;
  if (step && times) return refuse(reader, node, "a range has step or times, not both");
  if (value > last) return refuse(reader, node, "the range is empty: from is above to");
  if (times ? stride < 2 || value < 1 : stride < 1)
    return refuse(reader, node, times ? "times must be at least 2, and from at least 1" : "step must be at least 1");
  uint64_t steps = times ? 63 : ((uint64_t)last - (uint64_t)value) / (uint64_t)stride;
  if (steps >= MAX_VALUES) return refuse(reader, node, "the range is over the limit of %d values", MAX_VALUES);
  list->values = KEEP(reader->arena, int64_t, steps + 1);
  do {
    list->values[list->count++] = value;
  } while (!(times ? __builtin_mul_overflow(value, stride, &value) : __builtin_add_overflow(value, stride, &value)) &&
           value <= last);
  return true;
}

// A value that comes twice counts once: on some device sm_count * 2 is a number that is listed too.
static bool read_values(Reader *reader, const Node *node, ParamValues *list) {
  *list = (ParamValues){.line = node->line, .column = node->column};
  if (node->kind == NODE_MAP) return read_range(reader, node, list);
  node = as_list(reader, node);
  if (node->count == 0) return refuse(reader, node, "the list of values is empty");
  if (node->count > MAX_POINTS)
    return refuse(reader, node, "the list is over the limit of %d values; use a range", MAX_POINTS);
  list->values = KEEP(reader->arena, int64_t, node->count);
  for (int k = 0; k < node->count; k++) {
    if (!read_constant(reader, node->items[k], &list->values[list->count])) return false;
    int first = 0;
    while (list->values[first] != list->values[list->count]) first++;
    list->count += first == list->count;
  }
  return true;
}

bool add_point(Spec *spec, const Sizes *point) {
  if (spec_lists_sizes(spec, point)) return true;
  if (spec->point_count == MAX_POINTS) return false;
  PUSH(spec->points, spec->point_count) = *point;
  return true;
}

static bool cross(Spec *spec, const ParamValues *lists, int size, Sizes *point) {
  if (size == spec->recipe.size_count) return add_point(spec, point);
  for (int k = 0; k < lists[size].count; k++) {
    point->of[size] = lists[size].values[k];
    if (!cross(spec, lists, size + 1, point)) return false;
  }
  return true;
}

// Over a few dozen values with no step, which the sweep picks its points from.
static bool is_open_range(Reader *reader, const Node *node, int64_t *low, int64_t *high) {
  enum { ENUMERATED = 32 };
  return node->count == 2 && node_get(node, "from") && node_get(node, "to") &&
         read_constant(reader, node_get(node, "from"), low) && read_constant(reader, node_get(node, "to"), high) &&
         *high > *low && (uint64_t)*high - (uint64_t)*low >= ENUMERATED;
}

// The first points are close enough for every size between them to have a neighbour.
static bool read_size_values(Reader *reader, const Node *node, int size, ParamValues *list) {
  enum { FIRST_RATIO = 8, MOST_POINTS = 23 };
  Spec *spec = reader->spec;
  int64_t low = 0;
  int64_t high = 0;
  if (!is_open_range(reader, node, &low, &high)) return read_values(reader, node, list);
  if (low < 1) return refuse(reader, node, "a range of sizes starts at 1 or more");
  bool is_first = !(spec->ranged_sizes & SLOT_BIT(SLOT_SIZES + size));
  spec->ranged_sizes |= SLOT_BIT(SLOT_SIZES + size);
  spec->range_low.of[size] = is_first ? low : MIN(low, spec->range_low.of[size]);
  spec->range_high.of[size] = MAX(high, spec->range_high.of[size]);
  double span = log2((double)high / (double)low);
  int gaps = (int)ceil(span / log2(FIRST_RATIO));
  *list = (ParamValues){.values = KEEP(reader->arena, int64_t, MOST_POINTS)};
  list->values[list->count++] = low;
  for (int k = 1; k < gaps; k++) list->values[list->count++] = round_size((double)low * exp2(span * k / gaps));
  list->values[list->count++] = high;
  return true;
}

static bool read_size_map(Reader *reader, const Node *map) {
  Recipe *recipe = &reader->spec->recipe;
  ParamValues lists[MAX_SIZES] = {0};
  if (map->kind != NODE_MAP)
    return refuse(reader, map, "sizes have names: write n: [4096, 1 << 20], or - {w: 1920, h: 1080}");
  if (map->count > MAX_SIZES) return refuse(reader, map, "there are over the limit of %d sizes", MAX_SIZES);
  bool first = reader->spec->point_count == 0;
  for (int k = 0; first && k < map->count; k++)
    if (!read_identifier(reader, map->keys[k], &recipe->sizes[recipe->size_count++])) return false;
  for (int k = 0; k < recipe->size_count; k++) {
    const Node *values = node_get(map, recipe->sizes[k]);
    if (!values || map->count != recipe->size_count)
      return refuse(reader, map, "every point must name the same sizes as the first");
    if (!read_size_values(reader, values, k, &lists[k])) return false;
  }
  return cross(reader->spec, lists, 0, &(Sizes){0}) ||
         refuse(reader, map, "there are over the limit of %d sizes to tune", MAX_POINTS);
}

bool read_sizes(Reader *reader, const Node *node) {
  const Node *list = as_list(reader, node);
  if (list->count > MAX_POINTS) return refuse(reader, list, "there are over the limit of %d sizes to tune", MAX_POINTS);
  for (int k = 0; k < list->count; k++)
    if (!read_size_map(reader, list->items[k])) return false;
  reader->spec->sizes_follow_device = reader->constant_uses != 0;
  return list->count > 0 || add_point(reader->spec, &(Sizes){0});
}

// A word that is no expression.
static bool is_label(Reader *reader, const Node *node) {
  const char *text = node->text;
  return node->kind == NODE_SCALAR && (isalpha((unsigned char)text[0]) || text[0] == '_') && !strpbrk(text, "(+/") &&
         !strstr(text, " * ") && !parses(reader, text, EXPR_INTEGER);
}

// A word that is much like a device's fact is taken for a mistyped one, unless another word follows it.
static bool lists_labels(Reader *reader, const Node *list) {
  if (list->count == 0 || !is_label(reader, list->items[0])) return false;
  return (list->count > 1 && is_label(reader, list->items[1])) ||
         !suggest(list->items[0]->text, fact_names, SLOT_PARAMS - SLOT_SM_COUNT).text[0];
}

static bool read_labels(Reader *reader, const Node *list, ParamName *name, ParamValues *values) {
  if (list->count > MAX_LABELS) return refuse(reader, list, "there are over the limit of %d named values", MAX_LABELS);
  name->labels = KEEP(reader->arena, const char *, list->count);
  *values = (ParamValues){KEEP(reader->arena, int64_t, list->count), list->count, list->line, list->column};
  for (int k = 0; k < list->count; k++) {
    const Node *item = list->items[k];
    if (!is_label(reader, item) || strpbrk(item->text, "\r\n"))
      return refuse(reader, item, "'%s' is no name, and a list has either names or numbers", item->text);
    if (index_of_name(item->text, name->labels, k) >= 0)
      return refuse(reader, item, "'%s' is listed twice", item->text);
    name->labels[name->label_count++] = item->text;
    values->values[k] = k;
  }
  return true;
}

bool read_params(Reader *reader, const Node *node) {
  Recipe *recipe = &reader->spec->recipe;
  if (node_is_empty(node)) return true;
  if (node->kind != NODE_MAP) return refuse(reader, node, "params is a map of name: values, as in block: [128, 256]");
  if (node->count > MAX_PARAMS) return refuse(reader, node, "there are over the limit of %d parameters", MAX_PARAMS);
  for (int p = 0; p < node->count; p++) {
    ParamName *name = &recipe->params[recipe->param_count++];
    if (!read_identifier(reader, node->keys[p], &name->name)) return false;
    if (index_of_name(name->name, recipe->sizes, recipe->size_count) >= 0)
      return refuse(reader, node->keys[p], "'%s' is both a size and a parameter", name->name);
    const Node *list = as_list(reader, node->items[p]);
    if (lists_labels(reader, list) ? !read_labels(reader, list, name, &reader->spec->params[p])
                                   : !read_values(reader, node->items[p], &reader->spec->params[p]))
      return false;
  }
  return true;
}

bool read_constraints(Reader *reader, const Node *constraints, const Node *exact) {
  Recipe *recipe = &reader->spec->recipe;
  constraints = as_list(reader, constraints);
  exact = as_list(reader, exact);
  if (constraints->count > MAX_CONSTRAINTS)
    return refuse(reader, constraints, "there are over the limit of %d constraints", MAX_CONSTRAINTS);
  recipe->constraints = KEEP(reader->arena, Expr, constraints->count);
  for (int k = 0; k < constraints->count; k++)
    if (!read_expr(reader, constraints->items[k], EXPR_INTEGER, USES_CONFIG,
                   &recipe->constraints[recipe->constraint_count++]))
      return false;
  for (int k = 0; k < exact->count; k++) {
    int size = 0;
    if (!read_choice(reader, exact->items[k], recipe->sizes, recipe->size_count, &size)) return false;
    recipe->exact_sizes |= SLOT_BIT(SLOT_SIZES + size);
  }
  return true;
}
