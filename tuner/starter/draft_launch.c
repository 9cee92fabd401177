// The block and the grid. A kernel that is told its block's size must be launched with that size.
#include <inttypes.h>

#include "starter/draft.h"

enum { MAX_THREADS = 1024, MAX_SIDE = 32 };

static const char *number(const Draft *draft, int64_t value) { return keep_text(draft->arena, "%" PRId64, value); }

static Span attribute_arguments(const Draft *draft, const char *name) {
  Span head = draft->kernel->statement.head;
  for (const Token *at = head.at; at < head.end; at++)
    if (token_is(at, name) && token_is(at + 1, "(")) return span_inside(at + 1, head.end);
  return (Span){0};
}

// In the spec's terms: its value, or its text where that has parameters. NULL where it is neither.
static const char *spec_expression(const Draft *draft, Span text, int64_t *value) {
  Tokens spelled = {0};
  bool has_params = false;
  bool has_others = false;
  if (!place_evaluate(&draft->instance.place, text, value) || *value < 1) return NULL;
  for (const Token *at = text.at; at < text.end; at++) {
    Token token = *at;
    if (at->macro && draft_param(draft, at->macro)) token.text = at->macro;
    has_params |= draft_param(draft, token.text) != NULL;
    has_others |= token_is_name(&token) && !draft_param(draft, token.text);
    APPEND(draft->arena, spelled, token);
  }
  const char *expression = span_text(draft->arena, tokens_span(draft->arena, spelled));
  if (!has_params || has_others) return number(draft, *value);
  return spelled.count > 1 ? keep_text(draft->arena, "(%s)", expression) : expression;
}

// What a name says of the block.
typedef struct {
  const char *name;
  int64_t value;
} Side;

static void consider(const Draft *draft, Side sides[3], const char *name, int64_t value) {
  int axis = MAX(name_axis(name), 0);
  int64_t launched = draft->instance.block[axis];
  if (name_meaning(name) != MEANING_BLOCK || value < 1 || value > MAX_THREADS || (launched && launched != value))
    return;
  bool is_better = !sides[axis].name || (name_counts_threads(name) && !name_counts_threads(sides[axis].name));
  if (is_better) sides[axis] = (Side){name, value};
}

static void find_named_sides(const Draft *draft, Side sides[3]) {
  Macros *macros = &draft->outline->text.macros;
  Texts names = {0};
  EACH (const DraftParam, param, draft->params) consider(draft, sides, param->name, param->usual);
  EACH (const Mention, mention, macros->mentions)
    if (mention->kind == MENTION_USED && name_meaning(mention->name) == MEANING_BLOCK &&
        !texts_have(names, mention->name) && outline_reaches(draft->outline, mention))
      APPEND(draft->arena, names, mention->name);
  EACH (const Definition, at, draft->outline->definitions)
    if (at->kind == DEFINITION_VARIABLE && at->is_reached) APPEND(draft->arena, names, at->name);
  EACH (const char *, name, names) {
    Tokens expanded = {0};
    int64_t value = 0;
    macros_expand(macros, tokenize(draft->arena, *name, NULL), MENTION_GUARDED, &expanded);
    if (place_evaluate(&draft->instance.place, tokens_span(draft->arena, expanded), &value))
      consider(draft, sides, *name, value);
  }
}

static void set_values(Draft *draft, DraftParam *param, int64_t least, int64_t most) {
  param->values.count = 0;
  param_add_value(draft->arena, param, param->usual);
  for (int64_t value = least; value <= most; value *= 2) param_add_value(draft->arena, param, value);
}

static void add_side(Draft *draft, int axis, int axes, Side side, int64_t bound) {
  static const char *const names[] = {"block_x", "block_y", "block_z"};
  static const int64_t least[] = {16, 2, 1};
  static const int64_t most[] = {64, 16, 4};
  DraftParam *param = side.name ? draft_param(draft, side.name) : NULL;
  if (!side.name) {
    APPEND(draft->arena, draft->params,
           ((DraftParam){.name = draft_unused_name(draft, axes == 1 ? "block" : names[axis]), .usual = side.value}));
    param = &draft->params.of[draft->params.count - 1];
  }
  if (!param && !draft->fixed_block) draft->fixed_block = side.name;
  if (param && texts_have(draft->block, param->name))
    set_values(draft, param, MAX_SIDE / 4, MAX_SIDE);
  else if (param)
    set_values(draft, param, axes == 1 ? 64 : least[axis], axes == 1 ? bound : most[axis]);
  APPEND(draft->arena, draft->block, param ? param->name : number(draft, side.value));
}

static void choose_sides(Draft *draft, Side sides[3], int64_t bound) {
  const int64_t *launched = draft->instance.block;
  int axes = draft->sizes.count > 1 || sides[0].name ? MAX(draft->outline->thread_axes, 1) : 1;
  for (int axis = 1; axis < 3; axis++)
    if (sides[axis].name || launched[axis] > 1) axes = MAX(axes, axis + 1);
  if (axes > 1 && sides[0].name && !sides[1].name && name_axis(sides[0].name) < 0) {
    bool is_square = sides[0].value <= MAX_SIDE && !name_counts_threads(sides[0].name) &&
                     (!launched[1] || launched[1] == sides[0].value);
    if (is_square) sides[1] = sides[0];
    if (!is_square && !launched[0]) axes = 1;
  }
  int64_t room = MIN(bound, 256);
  for (int axis = 0; axis < axes; axis++) {
    int64_t usual = launched[axis] ? launched[axis] : axes == 1 ? room : axis == 2 ? 1 : MAX(MIN(room, 16), 1);
    if (!sides[axis].name) sides[axis].value = usual;
    room /= sides[axis].value;
    add_side(draft, axis, axes, sides[axis], bound);
  }
}

static void choose_block(Draft *draft) {
  Span required = attribute_arguments(draft, "reqd_work_group_size");
  Span bounds = attribute_arguments(draft, "__launch_bounds__");
  Side sides[3] = {0};
  Span item;
  int64_t value = 0;
  int64_t bound = MAX_THREADS;
  for (const char *side; span_next_item(&required, span_find, &item) && (side = spec_expression(draft, item, &value));)
    APPEND(draft->arena, draft->block, side);
  while (draft->block.count > 1 && strcmp(draft->block.of[draft->block.count - 1], "1") == 0) draft->block.count--;
  const char *limit = span_next_item(&bounds, span_find, &item) ? spec_expression(draft, item, &value) : NULL;
  bool is_constant = limit && strcmp(limit, number(draft, value)) == 0;
  if (is_constant) bound = MIN(value, MAX_THREADS);
  find_named_sides(draft, sides);
  if (limit && draft_param(draft, limit) && !sides[1].name) sides[0] = (Side){limit, value};
  if (draft->block.count == 0 && limit && !is_constant && !sides[0].name) APPEND(draft->arena, draft->block, limit);
  if (draft->block.count == 0) choose_sides(draft, sides, bound);
  bool varies = false;
  EACH (const char *, side, draft->block) {
    draft->threads = draft->threads ? keep_text(draft->arena, "%s * %s", draft->threads, *side) : *side;
    varies |= draft_param(draft, *side) != NULL;
  }
  if (varies && draft->block.count > 1)
    draft->constraint = keep_text(draft->arena, "%s <= %" PRId64, draft->threads, bound);
}

// The first parameter of that meaning for the axis, or NULL. One that names no axis is for x.
static const char *param_for(const Draft *draft, Meaning meaning, int axis, bool must_name_axis) {
  EACH (const DraftParam, param, draft->params) {
    int named = name_axis(param->name);
    if (param->meaning == meaning && param->values.of[0] > 0 && (must_name_axis ? named : MAX(named, 0)) == axis)
      return param->name;
  }
  return NULL;
}

static void add_grid_axis(Draft *draft, const char *size, const char *threads, int axis) {
  const char *tile = param_for(draft, MEANING_TILE, axis, true);
  const char *rows = param_for(draft, MEANING_TILE, 1, true);
  if (size == draft->elements && draft->sizes.count > 1)
    tile = tile && rows ? keep_text(draft->arena, "%s * %s", rows, tile) : NULL;
  const char *items = param_for(draft, MEANING_ITEMS, axis, false);
  const char *covered = tile      ? tile
                        : !items  ? threads
                        : threads ? keep_text(draft->arena, "%s * %s", threads, items)
                                  : items;
  APPEND(draft->arena, draft->grid, covered ? keep_text(draft->arena, "ceil_div(%s, %s)", size, covered) : size);
}

void draft_choose_launch(Draft *draft) {
  choose_block(draft);
  int axes = MIN(MAX(draft->outline->block_axes, draft->block.count), draft->sizes.count);
  if (axes == 1) add_grid_axis(draft, draft->elements, draft->threads, 0);
  for (int axis = 0; axes > 1 && axis < axes; axis++)
    add_grid_axis(draft, draft_size_along(draft, axis), axis < draft->block.count ? draft->block.of[axis] : NULL, axis);
}
