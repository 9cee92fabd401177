// A draft as a spec, with a TODO at each guess.
#include <inttypes.h>

#include "starter/draft.h"
#include "starter/write.h"

static const char *kernel_text(const Draft *draft) {
  const char *text = keep_text(draft->arena, "%s%s", draft->kernel->scope, draft->kernel->name);
  EACH (const TemplateArgument, argument, draft->instance.arguments) {
    const DraftParam *param = draft_param(draft, argument->name);
    bool varies = param && !param->is_macro;
    text = keep_text(draft->arena, varies ? "%s%s{%s}" : "%s%s%s", text,
                     argument == draft->instance.arguments.of ? "<" : ", ", varies ? argument->name : argument->text);
  }
  if (draft->instance.arguments.count > 0) return keep_text(draft->arena, "%s>", text);
  return draft->kernel->statement.is_template ? keep_text(draft->arena, "%s<>", text) : text;
}

// A launcher may have the kernel's name, and then only the parameters tell them apart.
static const char *unambiguous_kernel(const Draft *draft) {
  const Definition *kernel = draft->kernel;
  bool is_overloaded = false;
  EACH (const Definition, at, draft->outline->definitions)
    is_overloaded |= at != kernel && at->statement.function && strcmp(at->name, kernel->name) == 0 &&
                     strcmp(at->scope, kernel->scope) == 0;
  if (!is_overloaded || kernel->statement.is_template) return kernel_text(draft);
  return keep_text(draft->arena, "(void (*)(%s))%s", span_text(draft->arena, kernel->statement.parameters),
                   kernel_text(draft));
}

static void add_varied(const Draft *draft, Texts *varied, const char *name) {
  APPEND(draft->arena, *varied, name);
  APPEND(draft->arena, *varied, yaml_scalar(draft->arena, name));
}

static const char *remark_on(const Draft *draft, const DraftParam *param) {
  const Setting *setting = param->is_macro ? setup_find(draft->setup, param->name) : NULL;
  if (param->values.count > 1) return "";
  return setting && setting->kind == SETTING_GUESSED ? "  # TODO: a guess; its name says that it changes the answer"
                                                     : "  # its name says that it changes the answer";
}

static void write_space(const Draft *draft, Bytes *out) {
  Arena *arena = draft->arena;
  Bytes usual = {0};
  bytes_printf(out, "\n# TODO: the sizes that the application runs. Each is tuned apart.\nsizes:\n");
  EACH (const DraftSize, size, draft->sizes)
    bytes_printf(out, "  %s: [%" PRId64 "]\n", yaml_scalar(arena, size->name), size->value);
  if (draft->params.count == 0) return;
  bytes_printf(out, "\n# Every combination is tried. None may change the answer.\nparams:\n");
  EACH (const DraftParam, param, draft->params) {
    Texts values = {0};
    EACH (const int64_t, value, param->values) APPEND(arena, values, keep_text(arena, "%" PRId64, *value));
    bytes_printf(out, "  %s: %s%s\n", yaml_scalar(arena, param->name), yaml_list(arena, values),
                 texts_have(draft->block, param->name) ? "" : remark_on(draft, param));
    bytes_printf(&usual, "%s%s: %" PRId64, usual.size ? ", " : "", yaml_scalar(arena, param->name), param->usual);
  }
  if (draft->constraint) bytes_printf(out, "constraints:\n  - %s\n", yaml_line(arena, draft->constraint));
  bytes_printf(out,
               "\n# TODO: how the application launches it today. The others must give the same output as this one,\n"
               "# unless you add a `reference` launch.\ndefault: {%s}\n",
               bytes_text(&usual));
  bytes_free(&usual);
}

static void write_launch(const Draft *draft, Texts passed, Bytes *out) {
  Arena *arena = draft->arena;
  bytes_printf(out, "\n# TODO: the grid, in blocks. This one covers each element once.\nlaunch:\n  block: %s",
               yaml_one_or_list(arena, draft->block));
  if (draft->fixed_block)
    bytes_printf(out, "  # the source sets %s; to tune it, make that a macro under #ifndef", draft->fixed_block);
  bytes_printf(out, "\n  grid: %s\n", yaml_one_or_list(arena, draft->grid));
  if (draft->outline->has_dynamic_shared)
    bytes_printf(out, "  shared: 8 * %s  # TODO: bytes of dynamic shared memory\n", draft->threads);
  if (passed.count > 0) bytes_printf(out, "  args: %s\n", yaml_list(arena, passed));
}

bool draft_write(const Draft *draft, const char *spec_path, Bytes *out, Error *error) {
  Texts varied = {0};
  Texts passed = {0};
  Bytes args = {0};
  EACH (const DraftParam, param, draft->params)
    if (param->is_macro) add_varied(draft, &varied, param->name);
  EACH (const DraftSize, size, draft->sizes)
    if (size->is_macro) add_varied(draft, &varied, size->name);
  bytes_printf(out,
               "# Guessed from the kernel's source. Go through each TODO; then `tuner check` and `tuner sweep`.\n");
  if (!write_code(draft->setup, draft->outline, spec_path, draft->kernel->name, unambiguous_kernel(draft), varied, out,
                  error))
    return false;
  draft_write_args(draft, &args, &passed);
  write_space(draft, out);
  write_launch(draft, passed, out);
  bytes_add(out, args.data, args.size);
  bytes_free(&args);
  return true;
}
