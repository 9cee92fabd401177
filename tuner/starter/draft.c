#include "starter/draft.h"

#include "compile/binary.h"

static bool has_member(Members members, const char *name) {
  EACH (const Member, member, members)
    if (strcmp(member->name, name) == 0) return true;
  return false;
}

const char *draft_unused_name(const Draft *draft, const char *name) {
  bool is_used =
      has_member(draft->arguments, name) || place_binding(&draft->instance.place, name) || draft_param(draft, name);
  EACH (const DraftSize, size, draft->sizes) is_used |= strcmp(size->name, name) == 0;
  return is_used ? draft_unused_name(draft, keep_text(draft->arena, "%s_", name)) : name;
}

static bool is_output(const Shape *shape) {
  bool found =
      (shape->kind == SHAPE_POINTER && !shape->is_const && !shape->is_local) || shape->kind == SHAPE_TENSOR_MAP;
  EACH (const Member, member, shape->members) found |= is_output(member->shape);
  return found;
}

static bool has_output(const Draft *draft) {
  bool found = false;
  EACH (const Member, argument, draft->arguments) found |= is_output(argument->shape);
  return found;
}

// A spec with no output is never compiled, and only the compiler can tell whether an unknown type is a pointer.
static void assume_an_output(Draft *draft) {
  EACH (Member, argument, draft->arguments)
    if (argument->shape->kind == SHAPE_UNKNOWN && !has_output(draft))
      argument->shape = shape_as_compiled(draft->arena, draft->setup->traits, argument->shape, PARAMETER_POINTER);
}

// Constants that the host must set. The device's own variables count only where the kernel has nothing else to write.
static void choose_symbols(Draft *draft) {
  EACH (const Definition, at, draft->outline->definitions) {
    Span type = at->declaration.type;
    bool is_constant = span_has(type, " __constant__ ");
    if (at->kind != DEFINITION_VARIABLE || !at->is_reached || at->statement.is_template ||
        !span_is_empty(at->declaration.preset) || span_has(type, " extern __managed__ ") ||
        !(is_constant || (!has_output(draft) && span_has(type, " __device__ "))))
      continue;
    Shape *shape = KEEP(draft->arena, Shape, 1);
    *shape = *shape_of_declaration(&(Place){.outline = draft->outline, .scope = at->scope}, &at->declaration);
    shape->is_const = is_constant;
    const char *name = keep_text(draft->arena, "%s%s", at->scope, at->name);
    bool has_layout = shape->kind == SHAPE_NUMBER || shape->kind == SHAPE_ARRAY || shape->kind == SHAPE_STRUCT;
    if (has_layout && !has_member(draft->arguments, name) && !has_member(draft->symbols, name))
      APPEND(draft->arena, draft->symbols, ((Member){name, shape}));
  }
}

static int entry_count(const Shape *shape) {
  int64_t count = shape->kind == SHAPE_TEXTURE || shape->kind == SHAPE_TENSOR_MAP ? 2 : 1 + (shape->padding > 0);
  EACH (const Member, member, shape->members) count += entry_count(member->shape);
  if (shape->kind == SHAPE_ARRAY && (shape->element->kind != SHAPE_NUMBER || shape->element->is_vector))
    count += shape->count * entry_count(shape->element);
  return (int)MIN(count, 4 * MAX_ARGS);
}

// A spec has room for only so many fields, so symbols go, and then the largest structs become plain bytes.
static void fit_entries(Draft *draft) {
  for (;;) {
    int total = 0;
    Member *largest = NULL;
    EACH (const Member, symbol, draft->symbols)
      total += symbol->shape->kind == SHAPE_ARRAY ? 1 : entry_count(symbol->shape);
    EACH (Member, argument, draft->arguments) {
      total += entry_count(argument->shape);
      if (entry_count(argument->shape) > (largest ? entry_count(largest->shape) : 2)) largest = argument;
    }
    if (total <= MAX_ARGS || (!largest && draft->symbols.count == 0)) return;
    if (draft->symbols.count > 0) {
      draft->symbols.count--;
      continue;
    }
    Shape *bytes = KEEP(draft->arena, Shape, 1);
    *bytes = (Shape){.name = largest->shape->name, .bytes = largest->shape->bytes};
    largest->shape = bytes;
  }
}

Draft draft_make(const Setup *setup, Outline *outline, const Definition *kernel, const int *codes, int code_count) {
  Arena *arena = &outline->arena;
  Draft draft = {.arena = arena, .setup = setup, .outline = outline, .kernel = kernel};
  draft.instance = instance_choose(outline, kernel, setup->guess_round);
  Declarations parameters = declarations_of_list(arena, kernel->statement.parameters, "arg");
  if (parameters.count > 0 && span_has(parameters.of[parameters.count - 1].type, " ... ")) parameters.count--;
  for (int k = 0; k < parameters.count; k++) {
    const Shape *shape = shape_of_parameter(&draft.instance.place, &parameters.of[k]);
    if (code_count == parameters.count && shape->kind < SHAPE_TEXTURE)
      shape = shape_as_compiled(arena, setup->traits, shape, codes[k]);
    APPEND(arena, draft.arguments, ((Member){parameters.of[k].name, shape}));
  }
  if (code_count == 0) assume_an_output(&draft);
  if (setup->traits->has_symbols) choose_symbols(&draft);
  fit_entries(&draft);
  draft_choose_params(&draft);
  draft_choose_sizes(&draft);
  draft_choose_launch(&draft);
  return draft;
}

bool draft_has_guesses(const Draft *draft) {
  bool found = false;
  EACH (const Setting, setting, draft->setup->settings) found |= setting->kind == SETTING_GUESSED;
  EACH (const TemplateArgument, argument, draft->instance.arguments) found |= argument->is_guess;
  return found;
}
