#include "starter/t1.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/file.h"
#include "spec/sources.h"
#include "starter/mend.h"
#include "starter/starter.h"
#include "starter/write.h"

void t1_note(T1 *t1, const char *format, ...) {
  char text[sizeof t1->error->text];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  APPEND(t1->arena, *t1->notes, yaml_comment(t1->arena, text));
}

const char *t1_text(const T1 *t1, const json_t *value) {
  return !value || json_is_null(value) ? NULL
         : json_is_string(value)       ? json_string_value(value)
                                       : keep_json(t1->arena, value);
}

// KTT looks beside the file; Kernel Tuner also in the working folder, and in the folder above the file.
const char *t1_find_file(const T1 *t1, const char *name) {
  const char *folder = path_folder(t1->arena, t1->path);
  const char *folders[] = {folder, ".", path_join(t1->arena, folder, "..")};
  for (int k = 0; k < COUNT_OF(folders); k++)
    if (is_regular_file(path_join(t1->arena, folders[k], name))) return path_join(t1->arena, folders[k], name);
  return NULL;
}

bool t1_integer(T1 *t1, Translator *translator, const json_t *value, const char *what, Term *term) {
  const char *text = t1_text(t1, value);
  return !text || translate_integer(translator, text, term) ||
         t1_refuse(t1, "%s, '%.200s': %s", what, text, t1->error->text);
}

void t1_add_variable(T1 *t1, Variable variable) {
  Translator *translators[] = {&t1->by_name, &t1->by_default, &t1->for_counts};
  for (int k = 0; k < COUNT_OF(translators); k++) APPEND(t1->arena, translators[k]->variables, variable);
}

static bool read_source(T1 *t1) {
  static const char *const required[] = {"Language", "KernelName", "KernelFile"};
  Setup *setup = t1->setup;
  if (!json_is_object(t1->kernel)) return t1_refuse(t1, "this is no T1 file, as it has no %s", "KernelSpecification");
  for (int k = 0; k < COUNT_OF(required); k++)
    if (!json_text_at(t1->kernel, required[k])[0])
      return t1_refuse(t1, "KernelSpecification.%s is missing, or is no text", required[k]);
  const char *language = json_text_at(t1->kernel, "Language");
  const char *file = json_text_at(t1->kernel, "KernelFile");
  if (!is_among(language, " CUDA OpenCL "))
    return t1_refuse(t1, "the Language is %.40s, and only CUDA and OpenCL can be tuned", language);
  if (!(setup->source = t1_find_file(t1, file))) return t1_refuse(t1, "its KernelFile, %.200s, is not beside it", file);
  setup->traits = backend_traits(backend_for_source(file));
  return strcmp(setup->traits->title, language) == 0 ||
         t1_refuse(t1, "the Language is %s, but a spec takes %.200s for %s by its suffix; rename it", language, file,
                   setup->traits->title);
}

static bool read_options(T1 *t1) {
  Setup *setup = t1->setup;
  const json_t *options = json_object_get(t1->kernel, "CompilerOptions");
  const json_t *option = NULL;
  const char *line = "";
  size_t index = 0;
  json_array_foreach (options, index, option) {
    if (!json_is_string(option)) break;
    line = keep_text(t1->arena, "%s %s", line, json_string_value(option));
  }
  if (t1_text(t1, options) && (!json_is_array(options) || index < json_array_size(options)))
    return t1_refuse(t1, "%s must be a list of strings", "CompilerOptions");
  Texts left = setup_take_flags(setup, split_command(t1->arena, line), path_folder(t1->arena, t1->path));
  EACH (const char *, word, left) t1_note(t1, "the compiler option %.200s", *word);
  Texts folders = {0};
  Sources sources;
  EACH (const char *, folder, setup->include_folders) APPEND(t1->arena, folders, keep_text(t1->arena, "-I%s", *folder));
  if (!sources_scan(setup->source, ".", folders.of, folders.count, &sources, t1->error)) return false;
  t1->source_text = keep_text(t1->arena, "%s", bytes_text(&sources.text));
  if (json_has(t1->kernel, "ProblemSize") && sources_mention(&sources, "kernel_tuner"))
    setup_define(setup, "kernel_tuner", "1", SETTING_FIXED);
  sources_free(&sources);
  return true;
}

static void write_budget(T1 *t1, const json_t *entry, Bytes *out) {
  const char *type = json_text_at(entry, "Type");
  double value = json_figure_at(entry, "BudgetValue");
  if (strcmp(type, "TuningDuration") == 0 && value >= 0.001 && value < 1e6 && !strstr(bytes_text(out), "\nbudget:"))
    bytes_printf(out, "budget: %gs\n", value);
  else if (strcmp(type, "ConfigurationCount") == 0)
    t1_note(t1, "the budget of %g configurations; sweep with --evals %g", value, value);
  else
    t1_note(t1, "the budget %.200s", keep_json(t1->arena, entry));
}

static void note_others(T1 *t1, const json_t *object, const char *carried) {
  const char *key = NULL;
  const json_t *value = NULL;
  json_object_foreach ((json_t *)object, key, value) {
    const char *advice = strcmp(key, "Search") == 0   ? "; sweep has --strategy"
                         : strcmp(key, "Device") == 0 ? "; sweep has --device"
                                                      : "";
    if (!is_among(key, carried) && !json_is_null(value) && !json_is_false(value)) t1_note(t1, "%.60s%s", key, advice);
  }
}

// All keys but those of write_code, which change as the spec is mended.
static bool write_body(T1 *t1, const char *spec_path, Outline *outline, Bytes *out) {
  const json_t *budgets = json_object_get(t1->root, "Budget");
  const json_t *budget = NULL;
  size_t index = 0;
  Bytes args = {0};
  Term shared;
  bool ok = t1_write_space(t1, out) && t1_write_sizes(t1, out) && outline_read(t1->setup, outline, t1->error) &&
            t1_write_args(t1, outline, spec_path, &shared, &args) && t1_write_launch(t1, shared, out);
  bytes_printf(out, "%s", bytes_text(&args));
  bytes_free(&args);
  if (json_is_object(budgets)) write_budget(t1, budgets, out);
  json_array_foreach (budgets, index, budget) write_budget(t1, budget, out);
  note_others(t1, t1->root, " ConfigurationSpace KernelSpecification Budget General $schema ");
  if (json_has(t1->root, "General"))
    t1_note(t1, "General: results go to the database, and `tuner export` writes them as T4");
  note_others(
      t1, t1->kernel,
      " Language KernelName KernelFile CompilerOptions GlobalSizeType GlobalSize LocalSize ProblemSize GridDivX "
      "GridDivY GridDivZ SharedMemory Arguments ReferenceArguments BenchmarkName ");
  return ok;
}

// A template's arguments may be parameters.
static const char *kernel_text(T1 *t1) {
  Span name = tokenize(t1->arena, json_text_at(t1->kernel, "KernelName"), NULL);
  Tokens spelled = {0};
  for (const Token *at = name.at; at < name.end; at++) {
    Token token = *at;
    const Variable *variable = at > name.at && token_is_name(at) ? translator_find(&t1->by_name, at->text) : NULL;
    if (variable && variable->operand.top.text)
      token.text = variable->operand.string ? variable->operand.string
                                            : keep_text(t1->arena, "{%s}", variable->operand.top.text);
    APPEND(t1->arena, spelled, token);
  }
  return span_text(t1->arena, tokens_span(t1->arena, spelled));
}

static bool write_and_mend(T1 *t1, Starter *starter, Outline *outline, const Bytes *body) {
  const char *name = t1_kernel_name(t1->arena, t1->root);
  Precheck *precheck = &starter->precheck;
  int prechecks = 0;
  do {
    starter->text.size = 0;
    bytes_printf(&starter->text, "# Converted from %s.\n", yaml_comment(t1->arena, basename(t1->path)));
    EACH (const char *, note, *t1->notes) bytes_printf(&starter->text, "# Not carried over: %s\n", *note);
    if (!write_code(t1->setup, outline, starter->path, name, kernel_text(t1), t1->varied, &starter->text, t1->error))
      return false;
    bytes_add(&starter->text, body->data, body->size);
    if (starter->executor) precheck_run(starter->executor, starter->path, &starter->text, precheck);
  } while (precheck->end == PRECHECK_NOT_COMPILED && ++prechecks < MAX_PRECHECKS &&
           mend_build(t1->setup, outline, precheck->error.text));
  return true;
}

static T1 t1_of(const char *path, const json_t *root, Setup *setup, Texts *notes, Error *error) {
  Translator translator = {.arena = setup->arena, .error = error};
  return (T1){.path = path,
              .arena = setup->arena,
              .root = root,
              .kernel = json_object_get(root, "KernelSpecification"),
              .setup = setup,
              .by_name = translator,
              .by_default = translator,
              .for_counts = translator,
              .notes = notes,
              .error = error};
}

const char *t1_kernel_name(Arena *arena, const json_t *root) {
  const char *name = json_text_at(json_object_get(root, "KernelSpecification"), "KernelName");
  const char *end = name + strcspn(name, "<");
  const char *start = end;
  while (start > name && is_word_character(start[-1])) start--;
  return start < end ? keep_text(arena, "%.*s", (int)(end - start), start) : "kernel";
}

bool t1_find_source(const char *path, const json_t *root, Setup *setup, Error *error) {
  T1 t1 = t1_of(path, root, setup, NULL, error);
  return read_source(&t1);
}

bool starter_from_t1(Starter *starter, Setup *setup, const char *path, const json_t *root, Texts *notes, Error *error) {
  T1 t1 = t1_of(path, root, setup, notes, error);
  Outline outline = {0};
  Bytes body = {0};
  bool ok = read_options(&t1) && write_body(&t1, starter->path, &outline, &body) &&
            write_and_mend(&t1, starter, &outline, &body);
  bytes_free(&body);
  outline_free(&outline);
  return ok;
}
