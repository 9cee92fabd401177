// A starter spec, guessed from a kernel's signature.
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/init.h"
#include "recipe/recipe.h"

typedef enum { KIND_UNKNOWN, KIND_COUNTING, KIND_OTHER_NUMBER } Kind;

typedef struct {
  Arena *arena;
  const Outline *outline;
  const FoundKernel *kernel;
  Bytes *out;
  const char *sizes[MAX_SIZES];
  int size_count;
  const char *elements;  // the product of the sizes
  const char *block[2];  // the parameters for its sides; the second may be NULL
} Starter;

static bool has_word(Arena *arena, const char *words, const char *word) {
  return strstr(words, keep_text(arena, " %s ", word));
}

// Integers that are wide enough are taken to count something.
static Kind kind_of(Arena *arena, const char *type) {
  static const char counting[] =
      " int unsigned uint long ulong longlong ulonglong size_t ptrdiff_t int32_t uint32_t int64_t uint64_t ";
  static const char others[] =
      " float double half __half __nv_bfloat16 nv_bfloat16 bool char uchar short ushort int8_t uint8_t int16_t "
      "uint16_t ";
  const char *last = strrchr(type, ' ') ? strrchr(type, ' ') + 1 : type;
  if (has_word(arena, counting, last)) return KIND_COUNTING;
  if (has_word(arena, others, last)) return KIND_OTHER_NUMBER;
  if (!*last || !strchr("234", last[strlen(last) - 1])) return KIND_UNKNOWN;
  const char *lane = keep_text(arena, "%.*s", (int)strlen(last) - 1, last);
  return has_word(arena, counting, lane) || has_word(arena, others, lane) ? KIND_OTHER_NUMBER : KIND_UNKNOWN;
}

static const Declaration *find_name(const Declarations *list, const char *name) {
  for (int k = 0; k < list->count; k++)
    if (strcmp(list->of[k].name, name) == 0) return &list->of[k];
  return NULL;
}

static bool is_type(const Declaration *parameter) { return strcmp(parameter->type, "typename") == 0; }

static const char *chosen_type(const Declaration *parameter) {
  if (parameter->preset) return parameter->preset;
  return strcasestr(parameter->name, "index") || strcasestr(parameter->name, "idx") ? "int" : "float";
}

// The type as a spec spells it, with the template's arguments and the file's aliases put in.
static const char *type_of(const Starter *starter, const Declaration *declaration) {
  enum { MAX_ALIASES_DEEP = 8 };
  const char *type = declaration->type;
  for (int k = 0; k < MAX_ALIASES_DEEP && kind_of(starter->arena, type) == KIND_UNKNOWN; k++) {
    const Declaration *parameter = find_name(&starter->kernel->template_parameters, type);
    const Declaration *alias = find_name(&starter->outline->aliases, type);
    type = parameter ? chosen_type(parameter) : alias ? alias->type : type;
  }
  if (has_prefix(type, "signed ")) type += strlen("signed ");
  return has_suffix(type, " int") ? keep_text(starter->arena, "%.*s", (int)(strlen(type) - strlen(" int")), type)
                                  : type;
}

static bool is_tunable(const Starter *starter, const Declaration *parameter) {
  return !is_type(parameter) && kind_of(starter->arena, type_of(starter, parameter)) != KIND_UNKNOWN;
}

static bool is_size(const Starter *starter, const Declaration *parameter) {
  for (int k = 0; k < starter->size_count; k++)
    if (starter->sizes[k] == parameter->name) return true;
  return false;
}

static const char *unused_name(const Starter *starter, const char *name) {
  while (find_name(&starter->kernel->parameters, name) || find_name(&starter->kernel->template_parameters, name))
    name = keep_text(starter->arena, "%s_", name);
  return name;
}

static void choose_sizes(Starter *starter) {
  const Declarations *parameters = &starter->kernel->parameters;
  for (const Declaration *at = parameters->of; at < parameters->of + parameters->count; at++)
    if (!at->is_pointer && kind_of(starter->arena, type_of(starter, at)) == KIND_COUNTING &&
        starter->size_count < MAX_SIZES)
      starter->sizes[starter->size_count++] = at->name;
  if (starter->size_count == 0) starter->sizes[starter->size_count++] = unused_name(starter, "n");
  starter->elements = starter->sizes[0];
  for (int k = 1; k < starter->size_count; k++)
    starter->elements = keep_text(starter->arena, "%s * %s", starter->elements, starter->sizes[k]);
}

// A template that is told its block's size must be launched with that size.
static void choose_block(Starter *starter) {
  const Declarations *list = &starter->kernel->template_parameters;
  if (starter->kernel->uses_y && starter->size_count > 1) {
    starter->block[0] = unused_name(starter, "block_x");
    starter->block[1] = unused_name(starter, "block_y");
    return;
  }
  starter->block[0] = unused_name(starter, "block");
  for (int k = list->count - 1; k >= 0; k--) {
    const char *name = list->of[k].name;
    if (is_tunable(starter, &list->of[k]) &&
        (strcasestr(name, "threads") || (strcasestr(name, "block") && !strcasestr(name, "blocks"))))
      starter->block[0] = name;
  }
}

static void write_code(const Starter *starter, const char *source) {
  const FoundKernel *kernel = starter->kernel;
  const Declarations *list = &kernel->template_parameters;
  Bytes *out = starter->out;
  bytes_printf(out, "name: %s  # what applications ask for\nsource: \"", kernel->name);
  for (const char *at = source; *at; at++) bytes_printf(out, "%s%c", strchr("\"\\", *at) ? "\\" : "", *at);
  bytes_printf(out, "\"\nkernel: %s", kernel->qualified_name);
  for (int k = 0; k < list->count; k++) {
    const Declaration *parameter = &list->of[k];
    bytes_printf(out, k == 0 ? "<" : ", ");
    if (is_type(parameter))
      bytes_printf(out, "%s", chosen_type(parameter));
    else if (is_tunable(starter, parameter))
      bytes_printf(out, "{%s}", parameter->name);
    else
      bytes_printf(out, "%s",
                   parameter->preset ? parameter->preset : keep_text(starter->arena, "(%s)0", parameter->type));
  }
  bytes_printf(out, list->count ? ">\n" : "\n");
  if (starter->outline->has_host_code && backend_offers_compilers(starter->outline->traits))
    bytes_printf(out, "compiler: nvcc  # for the file's host code or system headers; without them NVRTC is faster\n");
  bytes_printf(out, "# defines: {BLOCK_SIZE: %s}  # macros that the source needs\n# options: [-I../include]\n",
               starter->block[0]);
}

static void write_param(const Starter *starter, const char *name, const char *values, const char *first, Bytes *usual) {
  bytes_printf(starter->out, "  %s: [%s]\n", name, values);
  bytes_printf(usual, "%s%s: %s", usual->size ? ", " : "", name, first);
}

static void write_space(const Starter *starter) {
  const Declarations *list = &starter->kernel->template_parameters;
  Bytes *out = starter->out;
  Bytes usual = {0};
  bytes_printf(out, "\n# TODO: the sizes that the application runs. Each is tuned apart.\nsizes:\n");
  for (int k = 0; k < starter->size_count; k++)
    bytes_printf(out, "  %s: [%d]\n", starter->sizes[k], 1 << (20 / starter->size_count));
  bytes_printf(out, "\n# Every combination is tried. None may change the answer.\nparams:\n");
  if (starter->block[1]) {
    write_param(starter, starter->block[0], "16, 32, 64", "16", &usual);
    write_param(starter, starter->block[1], "2, 4, 8, 16", "16", &usual);
  } else {
    write_param(starter, starter->block[0], "64, 128, 256, 512, 1024", "256", &usual);
  }
  for (const Declaration *at = list->of; at < list->of + list->count; at++) {
    if (!is_tunable(starter, at) || at->name == starter->block[0]) continue;
    bool is_number = at->preset && !at->preset[strspn(at->preset, "0123456789")];
    write_param(starter, at->name, strcmp(at->type, "bool") == 0 ? "0, 1" : "1, 2, 4, 8", is_number ? at->preset : "1",
                &usual);
  }
  bytes_printf(out,
               "\n# TODO: how the application launches it today. The others must give the same output as this one,\n"
               "# unless you add a `reference` launch.\ndefault: {%s}\n",
               bytes_text(&usual));
  bytes_free(&usual);
}

static void write_launch(const Starter *starter) {
  const char *const *block = starter->block;
  Bytes *out = starter->out;
  bytes_printf(out, "\n# TODO: the grid, in blocks. This one has a thread for each element.\nlaunch:\n");
  if (block[1]) {
    bool rows_first = strchr("rhmRHM", starter->sizes[0][0]);  // rows, height, m
    bytes_printf(out, "  block: [%s, %s]\n  grid: [\"ceil_div(%s, %s)\", \"ceil_div(%s, %s)\"]\n", block[0], block[1],
                 starter->sizes[rows_first], block[0], starter->sizes[!rows_first], block[1]);
  } else {
    bytes_printf(out, "  block: %s\n  grid: ceil_div(%s, %s)\n", block[0], starter->elements, block[0]);
  }
  if (starter->kernel->uses_dynamic_shared)
    bytes_printf(out, "  shared: 8 * %s%s%s  # TODO: bytes of dynamic shared memory\n", block[0], block[1] ? " * " : "",
                 block[1] ? block[1] : "");
}

// A pointer that may be written starts from data, which is right whether or not the kernel reads it.
static void write_arg(const Starter *starter, const Declaration *parameter) {
  const char *type = type_of(starter, parameter);
  bool is_known = kind_of(starter->arena, type) != KIND_UNKNOWN;
  Bytes *out = starter->out;
  bytes_printf(out, "  - {name: %s, ", parameter->name);
  if (parameter->is_local)
    bytes_printf(out, "type: %s, count: %s%s%s, role: local}", is_known ? type : "uint8", starter->block[0],
                 starter->block[1] ? " * " : "", starter->block[1] ? starter->block[1] : "");
  else if (parameter->is_pointer)
    bytes_printf(out, "type: %s, count: %s, init: %s%s}", is_known ? type : "uint8", starter->elements,
                 strcmp(type, "bool") == 0 ? "1" : "random", parameter->is_const ? "" : ", role: inout");
  else if (is_known)
    bytes_printf(out, "type: %s, value: %s}", type, is_size(starter, parameter) ? parameter->name : "1");
  else
    bytes_printf(out, "fields: [{name: first, type: int, value: 0}]}");
  if (!is_known)
    bytes_printf(out, "  # TODO: %s %s", parameter->is_pointer ? "the size in bytes of these" : "the fields of", type);
  bytes_printf(out, "\n");
}

void starter_write(Arena *arena, const Outline *outline, const FoundKernel *kernel, const char *source, Bytes *spec) {
  Starter starter = {.arena = arena, .outline = outline, .kernel = kernel, .out = spec};
  choose_sizes(&starter);
  choose_block(&starter);
  bytes_printf(spec,
               "# Guessed from the kernel's signature. Go through each TODO; then `tuner check` and `tuner sweep`.\n");
  write_code(&starter, source);
  write_space(&starter);
  write_launch(&starter);
  bytes_printf(
      spec,
      "\n# TODO: each buffer's count and each scalar's value. For indices, use init: {random: [low, high]}.\n"
      "# Give a buffer that is only written role: out and no init, so that a skipped element shows.\nargs:%s\n",
      kernel->parameters.count ? "" : " []");
  for (int k = 0; k < kernel->parameters.count; k++) write_arg(&starter, &kernel->parameters.of[k]);
}
