// What the files that turn a document into a spec share.
#ifndef SPEC_READER_H
#define SPEC_READER_H

#include "base/memory.h"
#include "spec/document.h"
#include "spec/spec.h"

typedef struct {
  const char *name;
  const char *as_integer, *as_real;  // written out, in parentheses. One with a fraction in it has only the second
} Let;

typedef struct {
  Spec *spec;
  const BackendTraits *traits;  // once the source is known
  Arena *arena;
  Error *error;
  ExprScope scope;
  Let *lets;
  int let_count;
  uint64_t constant_uses;  // of all that read_constant has read
  const Node *arg_nodes[MAX_ARGS];
} Reader;

bool refuse_at(Reader *reader, const Node *node, const char *format, ...) PRINTF_LIKE(3);
#define refuse(...) (refuse_at(__VA_ARGS__), false_value())

// Puts the names read so far in scope, with the steps of `launch`.
void enter_scope(Reader *reader, const Launch *launch);
// `node` must be a map with no other keys than `known`, which ends in NULL.
bool read_keys(Reader *reader, const Node *node, const char *what, const char *const *known);
bool read_required(Reader *reader, const Node *map, const char *key, const Node **value);
// A list; anything else as a list of that one item; nothing as an empty list.
const Node *as_list(Reader *reader, const Node *node);
bool read_text(Reader *reader, const Node *node, const char **text);
bool read_identifier(Reader *reader, const Node *node, const char **name);
// These two leave `*value` alone where `node` is NULL.
bool read_flag(Reader *reader, const Node *node, bool *value);
bool read_choice(Reader *reader, const Node *node, const char *const *choices, int count, int *value);

// `allowed` has a bit for each slot that may be used there.
bool read_expr(Reader *reader, const Node *node, ExprDomain domain, uint64_t allowed, Expr *expr);
// An expression that may use the device's facts alone.
bool read_constant(Reader *reader, const Node *node, int64_t *value);
bool parses(Reader *reader, const char *text, ExprDomain domain);
Expr literal_expr(Reader *reader, const Node *place, const char *text, ExprDomain domain);
// A scalar that stands where `place` does.
const Node *scalar_at(Reader *reader, const Node *place, const char *text);

#define USES_PROBLEM (USES_SIZES | USES_DEVICE)
#define USES_CONFIG (USES_PROBLEM | USES_PARAMS)

// read_let.c
bool read_lets(Reader *reader, const Node *node);
// The first of them in `text` that is no whole number, or NULL.
const Let *fractional_let_in(const Reader *reader, const char *text);
// `text` with each name from `let` replaced by what it stands for; `text` itself if it has none.
const char *lets_written_out(Reader *reader, const char *text, ExprDomain domain);
// The reader's scope with those names first, as constants: enough to find a mistake at its place as typed.
ExprScope scope_with_lets(Reader *reader);

// read_code.c
bool read_template(Reader *reader, const Node *node, uint64_t allowed, Template *template);
// Reads `source`, `kernel` and `defines` from `map` over what `code` inherits.
bool read_code(Reader *reader, const Node *map, Code *code);
bool read_options(Reader *reader, const Node *node);

// read_space.c
bool read_sizes(Reader *reader, const Node *node);
bool read_params(Reader *reader, const Node *node);
bool read_constraints(Reader *reader, const Node *constraints, const Node *exact);
// Appends the point unless it is there. False past the limit.
bool add_point(Spec *spec, const Sizes *point);

// read_default.c
bool read_default(Reader *reader, const Node *node);

// read_args.c and read_data.c
bool read_args(Reader *reader, const Node *args, const Node *symbols);
bool read_buffer_data(Reader *reader, const Node *node, int index);
// Its tolerance and its order.
bool read_judging(Reader *reader, const Node *node, Type type, ArgData *data);
bool read_buffer_name(Reader *reader, const Node *node, int *index);
bool read_type(Reader *reader, const Node *node, Arg *arg);

// read_layout.c. Whether it is a view, a texture or a tensor map, and if so which.
bool names_a_layout(const Node *node, ArgKind *kind);
// Once all arguments are there, as the buffer may come later.
bool read_layout(Reader *reader, const Node *node, int index);
// read_texture.c
bool read_sampling(Reader *reader, const Node *node, int index);
// Once the launches are there.
bool check_textures_stay(Reader *reader);

// read_launch.c. Naming the steps also puts their grids in scope.
bool name_steps(Reader *reader, const Node *node, Launch *launch);
bool read_launch(Reader *reader, const Node *node, Launch *launch, Code *code);

// read_recording.c, in the order of their calls.
bool read_recording(Reader *reader, const Node *root);
// read_variants.c. It may give the root more keys.
bool read_variants(Reader *reader, const Node **root);
bool check_variant_values(Reader *reader, const Node *params);
// As if it were written at `place`.
const Node *recorded_launch(Reader *reader, const Node *place);
bool hold_to_recorded_size(Reader *reader, const Node *sizes);
bool read_recorded_args(Reader *reader, const Node *root);
bool read_recorded_reference(Reader *reader, const Node *place);

#endif
