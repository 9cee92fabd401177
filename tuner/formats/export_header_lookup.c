#include "formats/export_header_lookup.h"

#include "base/file.h"
#include "starter/declarations.h"

enum { MAX_NESTING = 64 };

// What the shared code, or the source's own, does with a name.
typedef struct {
  const char *signature;  // its first declaration's parameters; "" for what is no function, NULL if there is none
  bool is_overloaded, is_class, is_namespace, is_used, is_called;
} Usage;

typedef struct {
  const char *text;
  Usage shared, own;
  bool is_function, is_alias;
  bool is_helper;                     // a function that device code may call
  bool is_rooted;                     // written as ::name
  bool used_early, called_early;      // before one of the source's own declarations
  bool takes_global, takes_changing;  // such a type, as a parameter
} Name;

typedef struct {
  Arena *arena;
  const Inclusion *inclusion;
  json_t *places;  // in `names`
  LIST_OF(Name *) names;
  Texts opened;            // by `using namespace`
  bool is_own;             // which code is being read
  bool marks_device_code;  // so that a function without a mark is the host's
  bool has_global_classes, is_unreadable;
} Lookup;

static Name *name_of(Lookup *lookup, const char *text) {
  const json_t *place = json_object_get(lookup->places, text);
  if (place && lookup->names.of) return lookup->names.of[json_integer_value(place)];
  Name *name = KEEP(lookup->arena, Name, 1);
  name->text = text;
  json_object_set_new(lookup->places, text, json_integer(lookup->names.count));
  APPEND(lookup->arena, lookup->names, name);
  return name;
}

static Usage *usage_of(const Lookup *lookup, Name *name) { return lookup->is_own ? &name->own : &name->shared; }

static bool is_global_class(const Name *name) { return name->shared.is_class || toolkit_has_class(name->text); }

// `declared` is the word that the code declares, or NULL.
static void note_uses(Lookup *lookup, Span code, const char *declared) {
  for (const Token *at = code.at; at < code.end; at++) {
    if (token_is(at, "using") && token_is(at + 1, "namespace"))
      APPEND(lookup->arena, lookup->opened, span_find((Span){at, code.end}, " ; ")[-1].text);
    if (!token_is_name(at) || at->text == declared || token_among(at - 1, " . -> ")) continue;
    Name *name = name_of(lookup, at->text);
    bool is_qualified = token_is(at - 1, "::");
    usage_of(lookup, name)->is_used = true;
    usage_of(lookup, name)->is_called |= !is_qualified && token_among(at + 1, " ( < ");
    name->is_rooted |= is_qualified && (at[-1].follows_space || !(token_is_name(at - 2) || token_is(at - 2, ">")));
    // Every launch has a dim3, and it converts to no number.
    lookup->has_global_classes |= is_global_class(name) && !token_is(at, "dim3");
  }
}

static Name *declare(Lookup *lookup, const char *text, const char *signature) {
  Name *name = name_of(lookup, text);
  Usage *usage = usage_of(lookup, name);
  if (usage->signature && strcmp(usage->signature, signature) == 0) return name;
  usage->is_overloaded |= usage->signature != NULL;
  if (!usage->signature) usage->signature = signature;
  name->used_early |= name->own.is_used;
  name->called_early |= name->own.is_called;
  return name;
}

bool may_mark_device_code(Span code) {
  for (const Token *at = code.at; at < code.end; at++)
    if (strcasestr(at->text, "device") || token_among(at, " constexpr consteval ")) return true;
  return false;
}

// Without the parameters' names and defaults, in which a prototype may differ.
static const char *signature_of(Arena *arena, Span parameters) {
  Declarations all = declarations_of_list(arena, parameters, "");
  const char *text = "(";
  EACH (const Declaration, at, all)
    text = keep_text(arena, "%s%s %d %d %s,", text, span_text(arena, at->type), at->stars, token_is(at->type.end, "&"),
                     span_text(arena, at->extents));
  return text;
}

// All operators go by one name, and count as used.
static void read_function(Lookup *lookup, const Statement *statement) {
  bool is_operator = span_has(statement->head, " operator ");
  const Token *word = statement->function;
  // A specialisation, an instantiation or a member has been declared before.
  if (!is_operator && (!token_is_name(word) || token_is(word - 1, "::"))) return;
  Name *name =
      declare(lookup, is_operator ? "operator" : word->text, signature_of(lookup->arena, statement->parameters));
  if (!lookup->is_own) return;
  bool takes_global = false;
  bool takes_own = false;
  name->is_function = true;
  name->is_helper |= !lookup->marks_device_code || may_mark_device_code((Span){statement->head.at, word});
  for (const Token *at = statement->parameters.at; at < statement->parameters.end; at++) {
    const Name *type = name_of(lookup, at->text);
    takes_global |= is_global_class(type);
    takes_own |= type->own.is_class;
    name->takes_changing |= type->is_alias || json_has(lookup->inclusion->changing, at->text);
  }
  // Each copy has classes of its own, which tell the copies' functions apart.
  name->takes_global |= (takes_global || is_operator) && !takes_own;
  name->own.is_used |= is_operator;
}

// The word that it declares: the last, if there are several.
static const char *read_declaration(Lookup *lookup, const Statement *statement) {
  Span head = statement->head;
  if (token_is(head.at, "using")) {
    if (token_is(head.at + 1, "namespace")) return NULL;
    bool is_alias = token_is(head.at + 2, "=");
    Name *name = declare(lookup, (is_alias ? head.at + 1 : head.end - 1)->text, "");
    name->is_alias |= lookup->is_own && is_alias;
    name->is_helper |= lookup->is_own && !is_alias;
    return is_alias ? head.at[1].text : head.end[-1].text;
  }
  const char *last = NULL;
  const Token *keyword = span_find(head, " struct class union enum ");
  const Token *tag = span_find((Span){keyword, head.end}, " { : < final ") - 1;
  if (keyword < tag && token_is_name(tag) && (statement->body.at || tag == keyword + 1))
    usage_of(lookup, declare(lookup, last = tag->text, ""))->is_class = true;
  bool is_alias = span_find(head, " typedef ") < head.end;
  Declarations declared = declarations_of_statement(lookup->arena, head);
  EACH (const Declaration, at, declared) {
    if (!at->name) continue;
    Name *name = declare(lookup, last = at->name, "");
    bool names_class = keyword < head.end;
    for (const Token *type = at->type.at; !lookup->is_own && type < at->type.end; type++)
      names_class |= is_global_class(name_of(lookup, type->text));
    usage_of(lookup, name)->is_class |= is_alias && names_class;
    name->is_alias |= lookup->is_own && is_alias && !names_class;
  }
  return last;
}

static void read_scope(Lookup *lookup, Span rest, int depth) {
  lookup->is_unreadable |= depth == MAX_NESTING;
  while (depth < MAX_NESTING && !span_is_empty(rest)) {
    Statement statement = statement_read(&rest);
    const Token *scope = span_find(statement.head, " namespace ") + 1;
    if (statement.function) {
      read_function(lookup, &statement);
      note_uses(lookup, (Span){statement.head.at, statement.function}, NULL);
      note_uses(lookup, (Span){statement.function + 1, statement.whole.end}, NULL);
    } else if (!statement.has_body) {
      note_uses(lookup, statement.whole, read_declaration(lookup, &statement));
    } else {
      if (scope < statement.head.end) usage_of(lookup, declare(lookup, scope->text, ""))->is_namespace = true;
      read_scope(lookup, statement.body, depth + 1);
    }
  }
}

static void read_code(Lookup *lookup, Span code, bool is_own) {
  int braces = 0;
  for (const Token *at = code.at; at < code.end; at++) braces += token_is(at, "{") - token_is(at, "}");
  lookup->is_unreadable |= is_own && braces != 0;
  lookup->is_own = is_own;
  read_scope(lookup, code, 0);
}

// Calls into these find their functions by their arguments, so nothing is hidden. Those of std that take plain numbers
// are also the toolkit's, but for a few.
static const char *foreign_namespace(Lookup *lookup, const Name *name) {
  EACH (const char *, opened, lookup->opened) {
    const Name *scope = name_of(lookup, *opened);
    bool may_have_it = strcmp(*opened, "std") == 0
                           ? is_among(name->text, " clamp lerp midpoint gcd lcm swap exchange move forward ")
                           : !is_among(*opened, " nvcuda wmma cooperative_groups cg ");
    if (may_have_it && lookup->inclusion->has_foreign_includes && !scope->shared.is_namespace &&
        !scope->own.is_namespace)
      return *opened;
  }
  return NULL;
}

static bool hides_shared(const Name *name) {
  if (!name->shared.signature) return false;
  // A header's prototype stands for the same function.
  return name->shared.is_overloaded || name->own.is_overloaded ||
         strcmp(name->shared.signature, name->own.signature) != 0;
}

static const char *hiding_by(Lookup *lookup, const Name *name) {
  if (name->own.is_namespace && name->shared.is_namespace)
    return "would hide the header's namespace of that name. Rename it";
  if (!name->is_helper || !name->own.is_used) return NULL;
  if (toolkit_has_function(name->text)) return "would hide CUDA's function of that name. Rename it";
  if (hides_shared(name)) return "would hide a header's of that name. Rename it, or move it there";
  const char *foreign = foreign_namespace(lookup, name);
  return foreign
             ? keep_text(lookup->arena, "may hide a function of %s. Do without 'using namespace %s'", foreign, foreign)
             : NULL;
}

static const char *way_to_other_copy(const Lookup *lookup, const Name *name) {
  bool may_change = name->is_helper && name->takes_changing && lookup->has_global_classes;
  // Also in host code, where the call would be ambiguous.
  if (name->own.is_used && (name->takes_global || may_change))
    return "may be called with a type from outside the source, which finds the program's own copy too. Move it into a "
           "guarded header";
  if (name->is_function && !name->is_helper) return NULL;
  if (name->is_rooted) return "is written with a leading ::, which names the program's own copy. Leave that out";
  // Two typedefs of one name must agree.
  if (name->is_alias) return NULL;
  if (name->shared.signature ? name->shared.is_used : name->is_function && name->shared.is_called)
    return "is used by a header, which gets the program's own copy. Move that use into the source";
  if (name->shared.signature ? name->used_early : name->called_early && lookup->has_global_classes)
    return "is used before it is declared, which finds the program's own copy. Declare it earlier in the source";
  return NULL;
}

const char *lookup_obstacle(Arena *arena, const Inclusion *inclusion) {
  Lookup lookup = {.arena = arena, .inclusion = inclusion, .places = json_object()};
  const char *obstacle = NULL;
  lookup.marks_device_code = span_has(inclusion->own, " __global__ ");
  read_code(&lookup, inclusion->shared, false);
  read_code(&lookup, inclusion->own, true);
  note_uses(&lookup, inclusion->macro_values, NULL);
  if (lookup.is_unreadable)
    obstacle = "the source's braces cannot be followed. Close each in the #if branch that opens it";
  for (int k = 0; !obstacle && k < lookup.names.count; k++) {
    const Name *name = lookup.names.of[k];
    if (!name->own.signature) continue;
    const char *hazard = hiding_by(&lookup, name);
    if (!hazard) hazard = way_to_other_copy(&lookup, name);
    if (hazard) obstacle = keep_text(arena, "in a namespace the source's '%s' %s", name->text, hazard);
  }
  json_decref(lookup.places);
  return obstacle;
}
