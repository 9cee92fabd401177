// What a kernel's textures and tensor maps are likely to look at.
#include "starter/draft.h"

enum { MAX_BOX_SIDE = 256 };

// For a view that has more sides than the kernel has sizes.
static const char usual_side[] = "128";

static Texts shape_of_rank(const Draft *draft, int rank) {
  Texts shape = {0};
  for (int axis = 0; axis < rank; axis++)
    APPEND(draft->arena, shape, rank > 1 && rank <= draft->sizes.count ? draft_size_along(draft, axis) : usual_side);
  return shape;
}

// By a fetch such as tex2D<float4>(name, x, y); or, where the kernel passes it on, by any that it reaches.
DraftView draft_texture(const Draft *draft, const char *name) {
  static const char fetches[] = " tex1D tex1Dfetch tex2D tex2DLod tex3D ";
  const Token *fetch = outline_reached_token(draft->outline, fetches);
  const Place *place = &draft->instance.place;
  Span body = draft->kernel->statement.body;
  for (const Token *at = body.at; at < body.end; at++)
    if (token_among(at, fetches) && token_is(at + 1, "<") && token_is(span_inside(at + 1, body.end).end + 2, name))
      fetch = at;
  DraftView view = {.shape = shape_of_rank(draft, fetch ? fetch->text[strlen("tex")] - '0' : 2),
                    .needs_array = fetch && token_is(fetch, "tex1D")};
  if (view.shape.count == 1 && !view.needs_array) view.shape.of[0] = draft->elements;
  if (fetch && token_is(fetch + 1, "<"))
    view.element = shape_of_text(place, span_text(draft->arena, span_inside(fetch + 1, draft->outline->text.code.end)));
  if (!view.element || view.element->kind != SHAPE_NUMBER) view.element = shape_of_text(place, "float");
  return view;
}

// A store goes through the map of C, D or an output.
static bool names_output(const char *name) { return strchr("CD", name[strlen(name) - 1]) || strcasestr(name, "out"); }

static bool has_other_output(const Draft *draft, const char *name) {
  bool is_last_map = false;
  EACH (const Member, argument, draft->arguments) {
    const Shape *shape = argument->shape;
    if (shape->kind == SHAPE_TENSOR_MAP) is_last_map = strcmp(argument->name, name) == 0;
    if (shape->kind == SHAPE_TENSOR_MAP ? names_output(argument->name)
                                        : shape->kind == SHAPE_POINTER && !shape->is_const)
      return true;
  }
  return !is_last_map;
}

static const char *box_side(const Draft *draft, const char *tile) {
  const DraftParam *param = draft_param(draft, tile);
  return param && param->usual > 0 && param->usual % 16 == 0 && param->usual <= MAX_BOX_SIDE ? tile : "16";
}

// The tensor cores read both factors of a product along k.
DraftView draft_tensor_map(const Draft *draft, const char *name) {
  const Token *narrow = outline_reached_token(draft->outline, " __nv_bfloat16 nv_bfloat16 __half half ");
  char last = name[strlen(name) - 1];
  bool is_factor = draft_is_matrix_product(draft) && strchr("AaBb", last);
  bool has_rows = !is_factor || strchr("Aa", last);
  DraftView view = {.element = shape_of_text(&draft->instance.place, narrow ? narrow->text : "float"),
                    .shape = shape_of_rank(draft, 2),
                    .is_written = names_output(name) || !has_other_output(draft, name)};
  if (is_factor && view.shape.count == 2) {
    view.shape.of[0] = draft_size_along(draft, 2);
    view.shape.of[1] = draft_size_along(draft, has_rows);
  }
  APPEND(draft->arena, view.box, box_side(draft, is_factor ? "BK" : "BN"));
  APPEND(draft->arena, view.box, box_side(draft, has_rows ? "BM" : "BN"));
  return view;
}
