#include "sweep/typos.h"

#include <stdlib.h>
#include "spec/datafile.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/suggest.h"
#include "spec/managed.h"

enum { MAX_CODES = 1 + 2 * MAX_STEPS + 2 * MAX_ARGS, MAX_TYPOS = 16 };

typedef struct {
  const Spec *spec;
  Arena *arena;
  const Code *codes[MAX_CODES];
  const Sources *sources[MAX_CODES];
  int code_count;
  Texts found;
} Proofreader;

static void add_code(Proofreader *reader, SourceCache *cache, const Code *code, const Env *env) {
  const Sources *sources = code->source.text ? build_sources(reader->spec, cache, code, env, &(Error){0}) : NULL;
  if (!sources) return;
  reader->codes[reader->code_count] = code;
  reader->sources[reader->code_count++] = sources;
}

static void note(Proofreader *reader, const Error *message) {
  if (reader->found.count < MAX_TYPOS && index_of_name(message->text, reader->found.of, reader->found.count) < 0)
    reader->found.of[reader->found.count++] = keep_text(reader->arena, "%s", message->text);
}

// The toolkit's and the system's headers are not read, so macros of their kind get the benefit of the doubt.
static bool is_mentioned(const Proofreader *reader, const char *macro) {
  for (int c = 0; c < reader->code_count; c++) {
    const Code *code = reader->codes[c];
    if (code->source.uses || sources_mention(reader->sources[c], macro) ||
        (code->kernel.text && has_word(code->kernel.text, macro)) ||
        (reader->sources[c]->has_foreign_includes && macro_configures_libraries(macro)))
      return true;
    for (int d = 0; d < code->define_count; d++)
      if (has_word(code->defines[d].value.text, macro) && strcmp(code->defines[d].macro, macro) != 0) return true;
  }
  return false;
}

static Suggestion nearest_word(const Proofreader *reader, const Sources *sources, const char *macro) {
  Texts words = {0};
  const Lines *lines = &sources->files[0].lines;
  for (const Line *line = lines->of; line < lines->of + lines->count; line++)
    for (const char *at = line->text, *word; (word = next_word(reader->arena, &at));)
      PUSH(words.of, words.count) = word;
  Suggestion suggestion = suggest(macro, words.of, words.count);
  free(words.of);
  return suggestion;
}

static void check_macro(Proofreader *reader, const Sources *sources, const char *macro, const Template *place) {
  Error message;
  if (is_mentioned(reader, macro)) return;
  (void)fail_at(&message, reader->spec, place, "no source mentions the macro %s%s", macro,
                nearest_word(reader, sources, macro).text);
  note(reader, &message);
}

// The names of a struct argument's own fields, without those of the structs in it.
static Texts field_names(const Proofreader *reader, int index) {
  const Recipe *recipe = &reader->spec->recipe;
  const char *prefix = keep_text(reader->arena, "%s.", recipe->args[index].name);
  Texts names = {KEEP(reader->arena, const char *, recipe->arg_count), 0};
  for (const Arg *arg = recipe->args; arg < recipe->args + recipe->arg_count; arg++)
    if (has_prefix(arg->name, prefix) && !strchr(arg->name + strlen(prefix), '.'))
      names.of[names.count++] = arg->name + strlen(prefix);
  return names;
}

// The fields in the order in which the definition that starts on this line declares them. A member's name is followed
// by one of ,;[= and lies in no other brackets.
static Texts declared_order(Arena *arena, const Line *line, const Line *end, Texts fields) {
  Texts order = {KEEP(arena, const char *, fields.count), 0};
  int depth = 0;
  for (const char *at = strstr(line->text, "struct"); line < end; at = ++line < end ? line->text : "")
    while (*at && !line->directive[0]) {
      const char *word = is_word_character(*at) ? next_word(arena, &at) : NULL;
      char next = at[strspn(at, " ")];
      if (word && depth == 1 && next && strchr(",;[=", next) && index_of_name(word, fields.of, fields.count) >= 0 &&
          index_of_name(word, order.of, order.count) < 0)
        order.of[order.count++] = word;
      if (word) continue;
      depth += (*at == '{' || *at == '(') - (*at == '}' || *at == ')');
      if (depth <= 0 && strchr(";})", *at)) return order;
      at++;
    }
  return order;
}

// Only sizes are checked against the kernel, so a swap of two ints would tune on the wrong values.
static void check_struct(Proofreader *reader, int index) {
  Texts fields = field_names(reader, index);
  Texts other = {0};
  for (int c = 0; fields.count > 1 && c < reader->code_count; c++)
    for (int f = 0; (c == 0 || reader->sources[c] != reader->sources[c - 1]) && f < reader->sources[c]->file_count;
         f++) {
      const Lines *lines = &reader->sources[c]->files[f].lines;
      for (const Line *line = lines->of; line < lines->of + lines->count; line++) {
        if (line->directive[0] || !has_word(line->text, "struct")) continue;
        Texts order = declared_order(reader->arena, line, lines->of + lines->count, fields);
        if (text_lists_equal(order, fields)) return;
        if (order.count == fields.count) other = order;
      }
    }
  if (!other.count) return;
  const Arg *arg = &reader->spec->recipe.args[index];
  Error message;
  (void)fail_at(&message, reader->spec, &reader->spec->data[arg->owner],
                "the fields of '%s' are passed in the spec's order, but the source declares them as", arg->name);
  for (int k = 0; k < other.count; k++)
    error_set(&message, ERROR_INPUT, "%s%s %s", message.text, k ? "," : "", other.of[k]);
  note(reader, &message);
}

static void check_levels(Proofreader *reader) {
  const Spec *spec = reader->spec;
  if (!backend_traits(compiler_backend(spec->compiler))->compiles_for_architecture) return;
  for (const Template *option = spec->options; option < spec->options + spec->option_count; option++) {
    Error message;
    if (!has_prefix(option->text, "-O") || !(option->uses & USES_PARAMS) ||
        (option > spec->options && option_passes_next_on(option[-1].text)))
      continue;
    (void)fail_at(&message, spec, option, "%s is for host code, and changes no kernel; write -Xptxas %s", option->text,
                  option->text);
    note(reader, &message);
  }
}

// The application's host code may well set one, and then the sweep tunes for other values.
static void check_managed(Proofreader *reader, const Sources *sources) {
  Texts declarations = sources_managed(reader->arena, sources);
  for (int k = 0; k < declarations.count; k++) {
    Error message;
    (void)fail_at(&message, reader->spec, &reader->spec->code.source,
                  "'%.80s' keeps its initial value, as a spec cannot set a managed variable; if a kernel uses it, make "
                  "it __device__",
                  declarations.of[k]);
    note(reader, &message);
  }
}

// Where the spec has data of its own, the finalists are checked on that too.
static void check_given_data(Proofreader *reader, int index, const Env *env) {
  const Spec *spec = reader->spec;
  const Arg *arg = &spec->recipe.args[index];
  DataFile data;
  Error message;
  if (!spec->written || !spec_lacks_input(spec->written, index) || arg->role != ROLE_IN ||
      spec->data[index].init.kind != CONTENT_FILE ||
      !datafile_open(spec, index, &spec->data[index].init, env, &data, &message))
    return;
  size_t width = type_bytes(arg->type);
  size_t bytes = (size_t)(data.file.data + data.file.size - data.elements);
  error_set(&message, ERROR_INPUT,
            "all elements of '%s' are equal, so a configuration that reads the wrong ones will pass", arg->name);
  if (bytes > width && memcmp(data.elements, data.elements + width, bytes - width) == 0) note(reader, &message);
  datafile_close(&data);
}

Texts workload_likely_typos(Workload *workload, Arena *arena) {
  const Spec *spec = &workload->spec;
  Proofreader reader = {.spec = spec, .arena = arena, .found.of = KEEP(arena, const char *, MAX_TYPOS)};
  Config standard;
  const Sizes *sizes = space_first_standard(spec, &standard);
  if (!sizes) return reader.found;
  Env env = spec_env(spec, sizes, &standard);
  for (int s = 0; s < spec->recipe.launch.step_count; s++)
    add_code(&reader, &workload->sources, &spec->step_code[s], &env);
  for (int s = 0; s < spec->reference.step_count; s++)
    add_code(&reader, &workload->sources, &spec->reference_code[s], &env);
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    add_code(&reader, &workload->sources, &spec->data[k].init.generator, &env);
    add_code(&reader, &workload->sources, &spec->data[k].expect.generator, &env);
    check_given_data(&reader, k, &env);
  }
  for (int c = 0; c < reader.code_count; c++)
    for (const Define *define = reader.codes[c]->defines;
         define < reader.codes[c]->defines + reader.codes[c]->define_count; define++)
      check_macro(&reader, reader.sources[c], define->macro, &define->value);
  for (int k = 0; k < spec->recipe.arg_count; k++)
    if (spec->recipe.args[k].kind == ARG_STRUCT) check_struct(&reader, k);
  for (int c = 0; c < reader.code_count; c++)
    if (c == 0 || reader.sources[c] != reader.sources[c - 1]) check_managed(&reader, reader.sources[c]);
  check_levels(&reader);
  return reader.found;
}
