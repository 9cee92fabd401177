// The arguments, fields and macros that are the problem's sizes.
#include "starter/draft.h"

// All sizes together give about this many elements; fewer, where a buffer would then be over that many bytes.
enum { ELEMENTS_LOG2 = 20, BUFFER_BYTES_LOG2 = 26 };

static int elements_log2(const Draft *draft) {
  int log2 = ELEMENTS_LOG2;
  EACH (const Member, argument, draft->arguments)
    while (argument->shape->kind == SHAPE_POINTER && log2 > 0 &&
           argument->shape->element->bytes << log2 > 1 << BUFFER_BYTES_LOG2)
      log2--;
  return log2;
}

// As in `if (i < name)` or `if (i >= name) return`, which a loop's count is not.
static bool bounds_threads(const Draft *draft, const char *name) {
  Span body = draft->kernel->statement.body;
  for (const Token *at = body.at; at < body.end; at++) {
    Span condition = token_is(at, "if") ? span_inside(at + 1, body.end) : (Span){0};
    for (const Token *in = condition.at; in < condition.end; in++)
      if (token_is(in, name) && token_among(in - 1, " < >= ") && token_is_name(in - 2)) return true;
  }
  return false;
}

static bool has_size(const Draft *draft, const char *name) {
  EACH (const DraftSize, size, draft->sizes)
    if (strcmp(size->name, name) == 0) return true;
  return false;
}

static void add_members(Draft *draft, const Member *members, int count, Counting wanted) {
  for (const Member *member = members; count-- > 0; member++) {
    const Shape *shape = member->shape;
    add_members(draft, shape->members.of, shape->members.count, wanted);
    if (!shape_is_integer(shape) || shape->bytes < 4 || name_counting(member->name) != wanted ||
        (wanted == COUNTS_PERHAPS && !bounds_threads(draft, member->name)) || strchr(member->name, ':') ||
        has_size(draft, member->name) || draft_param(draft, member->name) || draft->sizes.count == MAX_SIZES)
      continue;
    APPEND(draft->arena, draft->sizes, ((DraftSize){.name = member->name, .member = member}));
  }
}

// Buffers cannot be counted in parameters, so a kernel that is told its size by macros has those as its sizes.
static void take_macros(Draft *draft) {
  int kept = 0;
  EACH (const DraftParam, param, draft->params) {
    if (param->is_macro && param->meaning == MEANING_SIZE && param->usual > 0 && draft->sizes.count < 3)
      APPEND(draft->arena, draft->sizes, ((DraftSize){.name = param->name, .value = param->usual, .is_macro = true}));
    else
      draft->params.of[kept++] = *param;
  }
  draft->params.count = kept;
}

static void invent(Draft *draft, const char *name) {
  APPEND(draft->arena, draft->sizes, (DraftSize){.name = draft_unused_name(draft, name)});
}

bool draft_is_matrix_product(const Draft *draft) {
  bool is_product = draft->sizes.count == 3;
  EACH (const DraftSize, size, draft->sizes) is_product &= is_among(size->name, " m n k M N K ");
  return is_product;
}

void draft_choose_sizes(Draft *draft) {
  add_members(draft, draft->arguments.of, draft->arguments.count, COUNTS_ELEMENTS);
  if (draft->sizes.count < 2) add_members(draft, draft->arguments.of, draft->arguments.count, COUNTS_PERHAPS);
  if (draft->sizes.count == 0) add_members(draft, draft->symbols.of, draft->symbols.count, COUNTS_ELEMENTS);
  if (draft->sizes.count == 0) take_macros(draft);
  if (draft->sizes.count == 0 && draft->outline->block_axes > 1) {
    invent(draft, "width");
    invent(draft, "height");
  }
  if (draft->sizes.count == 0) invent(draft, "n");
  bool is_product = draft_is_matrix_product(draft);
  EACH (DraftSize, size, draft->sizes) {
    if (!size->is_macro) size->value = 1 << (elements_log2(draft) / (is_product ? 2 : draft->sizes.count));
    if (is_product && is_among(size->name, " k K ")) continue;
    draft->elements = draft->elements ? keep_text(draft->arena, "%s * %s", draft->elements, size->name) : size->name;
  }
}

const char *draft_size_along(const Draft *draft, int axis) {
  const DraftSize *along[3] = {0};
  EACH (const DraftSize, size, draft->sizes) {
    int named = size_axis(size->name);
    if (named >= 0 && named < draft->sizes.count && !along[named]) along[named] = size;
  }
  EACH (const DraftSize, size, draft->sizes) {
    int free_axis = 0;
    while (free_axis < 3 && along[free_axis]) free_axis++;
    if (free_axis < 3 && size != along[0] && size != along[1] && size != along[2]) along[free_axis] = size;
  }
  return along[axis] ? along[axis]->name : NULL;
}
