// A spec (docs/spec.md): a recipe, the space to search, how to build the kernels and how to check them.
#ifndef SPEC_SPEC_H
#define SPEC_SPEC_H

#include "base/bytes.h"
#include "base/error.h"
#include "capture/capture.h"
#include "recipe/recipe.h"
#include "recipe/walk.h"
#include "spec/backends.h"
#include "spec/variants.h"

enum { SPEC_VERSION = 1, MAX_POINTS = 4096, MAX_VALUES = 65536 };

// Text with {expression} in it: each piece is a literal and then, but for the last, an expression.
typedef struct {
  const char *literal;
  Expr expr;
} Piece;

typedef struct {
  const char *text;
  Piece *pieces;
  int count;
  uint64_t uses;
  int line, column;
} Template;

typedef struct {
  const char *macro;
  Template value;
} Define;

// What a step or a generator runs.
typedef struct {
  Template source, kernel;
  Define *defines;
  int define_count;
  bool is_recorded;  // it is the recording's binary or a variant of it, and has none of those
} Code;

// Fingerprints hash these numbers, so new ones go last.
typedef enum {
  CONTENT_NONE,
  CONTENT_VALUE,
  CONTENT_IOTA,
  CONTENT_RANDOM,
  CONTENT_FILE,
  CONTENT_KERNEL,
  CONTENT_COPY,
  CONTENT_NORMAL,
  CONTENT_RECORDED,
} ContentKind;

typedef struct {
  ContentKind kind;
  Expr low, high;  // a value or a mean is `low`, and a deviation `high`
  Template file;
  Code generator;
  int copy;
} Content;

// In CUDA's order.
typedef enum { ADDRESS_WRAP, ADDRESS_CLAMP, ADDRESS_MIRROR, ADDRESS_BORDER } AddressMode;

// How a texture is read. An application brings its own texture object, so this is no part of the recipe.
typedef struct {
  bool in_array;  // it reads a copy of its buffer, in the layout that the hardware likes best
  bool interpolates, has_normalized_coordinates;
  bool reads_normalized;  // integers come as floats up to 1
  AddressMode address[3];
} Sampling;

// What a buffer starts with and what it must end with.
typedef struct {
  Content init, expect;
  double rel, abs;
  bool is_padded;     // its elements are 3-vectors that take the room of four lanes
  bool is_unordered;  // its elements may come in any order
  Sampling sampling;
  const Stretch *stretch;  // of a recording, that it points to
  bool is_untyped;         // only its size is known
  int line, column;
} ArgData;

typedef struct {
  int64_t *values;
  int count;
  int line, column;
} ParamValues;

typedef struct {
  int64_t of[MAX_SIZES];
} Sizes;

typedef struct {
  int64_t of[MAX_PARAMS];
} Config;

typedef struct {
  Capture capture;
  const char *image;  // for the spec's device
  size_t image_bytes;
  Variants *variants;  // NULL where the spec has a source or a launch of its own
  int inner_count;     // buffers that have a type and are no argument. They follow the recipe's arguments
} Recorded;

typedef struct Spec Spec;
struct Spec {
  Arena arena;
  const char *path, *folder;  // paths in the spec start at the second
  const char *name;
  BackendKind backend;
  CompilerKind compiler;
  DeviceFacts facts;
  Recipe recipe;
  Sizes *points;
  int point_count;
  bool sizes_follow_device;
  uint64_t ranged_sizes;  // slots along which the sweep may add points
  Sizes range_low, range_high;
  ParamValues params[MAX_PARAMS];
  bool has_default;
  Config untuned;  // the default, if it is the same at all sizes: see spec_default
  Code code;       // what steps inherit
  Template *options;
  int option_count;
  Code step_code[MAX_STEPS];
  Launch reference;  // no steps: there is none
  Code reference_code[MAX_STEPS];
  ArgData data[MAX_ARGS];
  Recorded *recorded;  // or NULL
  bool warm, deterministic;
  int64_t budget_ns;    // 0: none
  Expr bytes, flops;    // of one run, where given
  const Spec *written;  // NULL unless it has been given data: see spec/given.h
};

// Values in a spec may depend on the device, so a spec is loaded for one. Free it even after a failure.
bool spec_load(const char *path, const DeviceFacts *facts, Spec *spec, Error *error);
bool spec_parse(const char *path, const char *text, size_t size, const DeviceFacts *facts, Spec *spec, Error *error);
void spec_free(Spec *spec);

// Replaces the values of the sizes that `assignments` ("n=4096") name. A name may come more than once.
// Names that the spec lacks are passed over.
bool spec_override_sizes(Spec *spec, const char *const *assignments, int count, Error *error);
// Reads "n=1<<20".
bool size_assignment_parse(const char *assignment, char name[64], int64_t *value, Error *error);

bool spec_lists_sizes(const Spec *spec, const Sizes *sizes);

// To four significant bits, so that a point the sweep picks is divisible by what kernels tend to require.
int64_t round_size(double size);

// A typical device of a compute capability, for work without one.
DeviceFacts nominal_facts(int compute_capability);
Env spec_env(const Spec *spec, const Sizes *sizes, const Config *config);

// The default at these sizes. False if there is none, or it has no value there.
bool spec_default(const Spec *spec, const Sizes *sizes, Config *config);
bool spec_is_default(const Spec *spec, const Sizes *sizes, const Config *config);

// NULL unless it tunes the program's own PTX.
static inline const Variants *spec_variants(const Spec *spec) {
  return spec->recorded && spec->recorded->variants && !spec->recorded->variants->why_none ? spec->recorded->variants
                                                                                           : NULL;
}

static inline int spec_data_count(const Spec *spec) {
  return spec->recipe.arg_count + (spec->recorded ? spec->recorded->inner_count : 0);
}

// Whether it is a buffer that the kernel reads, and nothing says what is in it.
static inline bool spec_lacks_input(const Spec *spec, int index) {
  const Arg *arg = &spec->recipe.args[index];
  return arg->kind == ARG_BUFFER && (arg->role == ROLE_IN || arg->role == ROLE_INOUT) && !spec->recorded &&
         spec->data[index].init.kind == CONTENT_NONE;
}

static inline bool arg_is_per_config(const Arg *arg) {
  return arg->kind == ARG_BUFFER && (arg->count.uses & (USES_PARAMS | USES_STEP_GRIDS));
}

// Whether the step passes the argument, or something that is laid over it.
bool step_reaches(const Recipe *recipe, const Step *step, int arg);
// False if the argument's layout is at fault at the environment's sizes whatever the configuration, and `refusal` then
// has an expression.
bool spec_layout_holds(const Spec *spec, const Arg *arg, const Env *env, Refusal *refusal);
// Whether some output has no `expect`, so that a reference or the default must be run for it.
bool spec_needs_reference(const Spec *spec);
// The parameters and sizes that decide a configuration's binaries.
uint64_t spec_compiled_slots(const Spec *spec);
uint64_t code_uses(const Code *code);
// The parameter that is the one-dimensional block size, and the first step that has it; -1 unless there
// is just one.
int spec_block_param(const Spec *spec, int *step);

// A parameter that is substituted alone gives its value's name, if it has one.
bool template_render(const Spec *spec, const Template *template, const Env *env, Bytes *text, Error *error);

// Fails, with the refusal at its place in the file.
bool refusal_in_file(const char *path, const Refusal *refusal, Error *error);
static inline bool spec_refuses(const Spec *spec, const Refusal *refusal, Error *error) {
  return refusal_in_file(spec->path, refusal, error);
}
// The expression's value as an element of the argument.
bool spec_encode(const Spec *spec, const Arg *arg, const Expr *expr, const Env *env, uint64_t *bits, Error *error);

#define fail_at(error, spec, place, format, ...) \
  fail(error, ERROR_INPUT, "%s:%d:%d: " format, (spec)->path, (place)->line, (place)->column, __VA_ARGS__)

#endif
