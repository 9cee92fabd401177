#include "starter/shapes.h"

#include "starter/integers.h"

// Types can name each other in a ring, and a few lines can nest billions of fields.
enum { MAX_DEPTH = 12, MAX_MEMBERS = 256, MAX_BYTES = 1 << 30, MAX_ARENA_BYTES = 1 << 29 };

static const char alignments[] = " alignas __align__ aligned ";

const char *place_binding(const Place *place, const char *name) {
  EACH (const Binding, binding, place->bindings)
    if (strcmp(binding->name, name) == 0) return binding->text;
  return NULL;
}

static const char *text_as_bound(const Place *place, Span text) {
  Arena *arena = &place->outline->arena;
  Tokens bound = {0};
  for (const Token *at = text.at; at < text.end; at++) {
    Token token = *at;
    if (place_binding(place, at->text)) token.text = place_binding(place, at->text);
    APPEND(arena, bound, token);
  }
  return span_text(arena, tokens_span(arena, bound));
}

static Shape *new_shape(const Place *place, ShapeKind kind, const char *name) {
  Shape *shape = KEEP(&place->outline->arena, Shape, 1);
  *shape = (Shape){.kind = kind, .name = name, .alignment = 1};
  return shape;
}

static Place inner_place(const Place *place, const char *scope) {
  return (Place){.outline = place->outline, .scope = scope, .depth = place->depth + 1};
}

static bool is_too_deep(const Place *place) {
  return place->depth > MAX_DEPTH || place->outline->arena.bytes > MAX_ARENA_BYTES;
}

static bool name_value(const void *context, const Token **at, const Token *end, int64_t *value) {
  const Place *place = context;
  while (token_is(*at + 1, "::") && *at + 2 < end) *at += 2;
  if (token_is(*at, "sizeof") && token_is(*at + 1, "(")) {
    Span type = span_inside(*at + 1, end);
    Declaration declaration = declaration_read(type);
    Place deeper = *place;
    deeper.depth++;
    *at = type.end;
    return (*value = shape_of_declaration(&deeper, &declaration)->bytes) > 0;
  }
  const char *bound = place_binding(place, (*at)->text);
  const Definition *constant = outline_find(place->outline, DEFINITION_VARIABLE, place->scope, (*at)->text);
  Place inner = inner_place(place, constant ? constant->scope : place->scope);
  if (bound) return place_evaluate(&inner, tokenize(&place->outline->arena, bound, NULL), value);
  return constant && constant->declaration.is_const && place_evaluate(&inner, constant->declaration.preset, value);
}

bool place_evaluate(const Place *place, Span expression, int64_t *value) {
  return !is_too_deep(place) && evaluate_span(expression, name_value, place, value);
}

// False for what a spec's fields cannot lay out.
static bool add_members(const Place *place, Span head, Shape *shape) {
  Arena *arena = &place->outline->arena;
  Declarations fields = declarations_of_statement(arena, head);
  if (span_has(head, alignments)) return false;
  EACH (const Declaration, field, fields) {
    const Shape *inner = shape_of_declaration(place, field);
    if (!field->name || field->is_bit_field || inner->bytes == 0 || inner->padding > 0 ||
        inner->kind == SHAPE_TENSOR_MAP || shape->members.count == MAX_MEMBERS)
      return false;
    APPEND(arena, shape->members, ((Member){field->name, inner}));
    shape->bytes = roundup(shape->bytes, inner->alignment) + inner->bytes;
    shape->alignment = MAX(shape->alignment, inner->alignment);
  }
  return true;
}

// A struct's own typedef or constant, which its fields may use.
static void bind_member(Place *place, Span head) {
  Arena *arena = &place->outline->arena;
  bool is_using = token_is(head.at, "using");
  Declaration member = declaration_read((Span){head.at + is_using, head.end});
  Span meaning = token_is(head.at, "typedef") && !member.stars ? member.type : member.preset;
  const char *name = is_using ? head.at[1].text : member.name;
  if (name && !span_is_empty(meaning)) APPEND(arena, place->bindings, ((Binding){name, text_as_bound(place, meaning)}));
}

static const Shape *shape_of_struct(const Place *place, const char *name, Span head, Span body) {
  Shape *shape = new_shape(place, SHAPE_STRUCT, name);
  Place inner = inner_place(place, place->scope);
  bool is_plain = !span_has(head, " : union packed ") && !span_has(body, " virtual ");
  EACH (const Binding, binding, place->bindings) APPEND(&place->outline->arena, inner.bindings, *binding);
  while (is_plain && !span_is_empty(body)) {
    if (token_among(body.at, " public private protected ") && token_is(body.at + 1, ":")) {
      body.at += 2;
      continue;
    }
    Statement statement = statement_read(&body);
    bool is_type = statement.body.at && statement.body.end + 1 == statement.head.end &&
                   token_among(statement.body.at - 3, " struct class enum union ");
    if (statement.function || is_type) continue;
    if (span_find(statement.head, " static typedef using friend ") == statement.head.end)
      is_plain = add_members(&inner, statement.head, shape);
    else
      bind_member(&inner, statement.head);
  }
  int64_t asked = 1;
  for (const Token *at = head.at; is_plain && at < head.end; at++)
    if (token_among(at, alignments)) is_plain = place_evaluate(place, span_inside(at + 1, head.end), &asked);
  if (!is_plain || shape->members.count == 0 || shape->bytes > MAX_BYTES || asked < 1 || asked > MAX_ARGUMENT_BYTES)
    return new_shape(place, SHAPE_UNKNOWN, name);
  shape->bytes = roundup(shape->bytes, shape->alignment);
  shape->padding = roundup(shape->bytes, asked) - shape->bytes;
  shape->bytes += shape->padding;
  return shape;
}

static const Shape *shape_of_enum(const Place *place, Span head) {
  const Token *colon = span_find(head, " : ");
  Shape *shape = new_shape(place, SHAPE_NUMBER, NULL);
  Place inner = inner_place(place, place->scope);
  *shape =
      *shape_of_text(&inner, colon < head.end ? span_text(&place->outline->arena, (Span){colon + 1, head.end}) : "int");
  shape->is_enum = true;
  return shape;
}

// Where the definition of a template is read, with its parameters bound.
static Place place_of_instance(const Place *place, const Definition *definition, Span arguments) {
  Arena *arena = &place->outline->arena;
  Place inner = inner_place(place, definition->scope);
  Declarations parameters = declarations_of_list(arena, definition->statement.template_list, "param");
  EACH (const Declaration, parameter, parameters) {
    Span argument = parameter->preset;
    const Place *seen_from = span_next_item(&arguments, span_find_in_types, &argument) ? place : &inner;
    APPEND(arena, inner.bindings, ((Binding){parameter->name, text_as_bound(seen_from, argument)}));
  }
  return inner;
}

static const Shape *shape_of_type(const Place *place, Span type, const char *known_as) {
  Arena *arena = &place->outline->arena;
  Span head = {type.at, span_find(type, " { ")};
  Span arguments;
  Texts words = type_words(arena, head, &arguments);
  const char *name = words.count ? words.of[words.count - 1] : known_as;
  if (is_too_deep(place)) return new_shape(place, SHAPE_UNKNOWN, name);
  if (head.end < type.end)
    return span_has(head, " enum ") ? shape_of_enum(place, head)
                                    : shape_of_struct(place, name, head, span_inside(head.end, type.end));
  Place inner = inner_place(place, place->scope);
  if (place_binding(place, name)) return shape_of_text(&inner, place_binding(place, name));
  // Many traits have a member of the same name, as in Traits<T>::type.
  bool is_member = span_has(head, " typename ");
  // Sources for NVRTC, which has no cuda.h, define the toolkit's handles themselves.
  const Shape *handle = shape_of_builtin(arena, place->outline->traits, name);
  if (handle && handle->kind >= SHAPE_TEXTURE) return handle;
  const Definition *definition = is_member ? NULL : outline_find(place->outline, DEFINITION_TYPE, place->scope, name);
  if (definition) {
    inner = place_of_instance(place, definition, arguments);
    return shape_of_declaration(&inner, &definition->declaration);
  }
  const char *spelled = "";
  EACH (const char *, word, words)
    if (strcmp(*word, "signed") != 0 && strcmp(*word, "int") != 0)
      spelled = keep_text(arena, "%s%s%s", spelled, *spelled ? " " : "", *word);
  const Shape *builtin = shape_of_builtin(arena, place->outline->traits, *spelled || !words.count ? spelled : "int");
  return builtin ? builtin : new_shape(place, SHAPE_UNKNOWN, name);
}

static const Shape *pointer_to(const Place *place, const Shape *element, const Declaration *declaration) {
  Shape *pointer = new_shape(place, SHAPE_POINTER, "pointer");
  pointer->element = element;
  pointer->bytes = pointer->alignment = sizeof(uint64_t);
  pointer->is_const = declaration->is_const;
  pointer->is_local = declaration->is_local;
  return pointer;
}

// With all of an array's dimensions as one.
static const Shape *with_extents(const Place *place, const Shape *shape, Span extents) {
  while (!span_is_empty(extents) && token_is(extents.at, "[")) {
    Span inside = span_inside(extents.at, extents.end);
    int64_t count = 0;
    if (shape->bytes == 0 || !place_evaluate(place, inside, &count) || count < 1 || count > MAX_BYTES / shape->bytes)
      return new_shape(place, SHAPE_UNKNOWN, shape->name);
    shape = shape_array(&place->outline->arena, shape, count);
    extents.at = inside.end + 1;
  }
  return shape;
}

const Shape *shape_of_declaration(const Place *place, const Declaration *declaration) {
  // A list's node points to its own kind, so what a field points to is followed only a little way.
  Place target = *place;
  if (declaration->stars && place->depth > 1) target.depth = MAX(place->depth, MAX_DEPTH - 3);
  const Shape *shape = shape_of_type(&target, declaration->type, declaration->name ? declaration->name : "struct");
  for (int k = 0; k < declaration->stars; k++) shape = pointer_to(place, shape, declaration);
  return with_extents(place, shape, declaration->extents);
}

const Shape *shape_of_parameter(const Place *place, const Declaration *declaration) {
  Declaration element = *declaration;
  element.extents = (Span){0};
  const Shape *shape = shape_of_declaration(place, &element);
  if (!span_is_empty(declaration->extents)) return pointer_to(place, shape, declaration);
  return shape->kind == SHAPE_ARRAY && !shape->is_vector ? pointer_to(place, shape->element, declaration) : shape;
}

const Shape *shape_of_text(const Place *place, const char *type) {
  Declaration declaration = declaration_read(tokenize(&place->outline->arena, type, NULL));
  return shape_of_declaration(place, &declaration);
}

bool shape_is_integer(const Shape *shape) {
  return shape->kind == SHAPE_NUMBER && !shape->is_real && !shape->is_vector && !shape->is_enum;
}
