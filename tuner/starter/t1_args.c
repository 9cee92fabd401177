// A T1 file's arguments, their contents and the answers that it expects.
#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "base/file.h"
#include "spec/lines.h"
#include "starter/shapes.h"
#include "starter/t1.h"
#include "starter/write.h"

typedef struct {
  T1 *t1;
  const Outline *outline;
  const char *spec_path;
  Declarations parameters;  // the kernel's, where it was found
  int passed;
  Texts names;
  Bytes args, symbols;
  Term shared;
  bool inputs_are_the_files;  // so that its answers are ours too
} ArgWriter;

typedef struct {
  const json_t *entry;
  const char *name;
  const Shape *element;
  int64_t per_item;  // elements in each of the file's items
} Argument;

static const char *number_text(Arena *arena, const json_t *value) {
  double real = json_number_value(value);
  if (json_is_boolean(value)) return json_is_true(value) ? "1" : "0";
  if (json_is_integer(value)) return keep_json(arena, value);
  if (real == floor(real) && fabs(real) < 1e18) return keep_text(arena, "%.0f", real);
  const char *brief = keep_text(arena, "%.15g", real);
  return strtod(brief, NULL) == real ? brief : keep_text(arena, "%.17g", real);
}

static bool is_number(const json_t *value) { return json_is_number(value) || json_is_boolean(value); }

// The content as a spec says it. NULL where the file's own cannot be had, with `*why` set.
static const char *exact_content(const ArgWriter *writer, const json_t *entry, const char **why) {
  T1 *t1 = writer->t1;
  const char *fill = json_text_at(entry, "FillType");
  const char *source = json_text_at(entry, "DataSource");
  const json_t *value = json_object_get(entry, "FillValue");
  Translator constants = {.arena = t1->arena, .error = t1->error};
  Operand constant;
  if (!fill[0] || strcmp(fill, "Constant") == 0) return is_number(value) ? number_text(t1->arena, value) : "0";
  if (strcmp(fill, "Generator") == 0 && strcmp(source, "i") == 0) return "iota";
  if (strcmp(fill, "Generator") == 0 && translate_operand(&constants, source, &constant) && !constant.string)
    return term_join(t1->arena, term_name(constant.top.text, 0, 0), "/", constant.bottom).text;
  *why = keep_text(t1->arena, "a spec has nothing like the FillType %.40s with '%.100s'", fill, source);
  if (strcmp(fill, "BinaryRaw") != 0) return NULL;
  const char *path = t1_find_file(t1, source);
  if (path) path = write_path(t1->arena, writer->spec_path, "", path, t1->error);
  *why = keep_text(t1->arena, "there is no file '%.200s' that a spec can name", source);
  return path ? keep_text(t1->arena, "{file: %s}", path) : NULL;
}

static const char *content_of(ArgWriter *writer, const Argument *argument) {
  T1 *t1 = writer->t1;
  const json_t *most = json_object_get(argument->entry, "FillValue");
  const char *why = NULL;
  const char *content = exact_content(writer, argument->entry, &why);
  if (content) return content;
  if (strcmp(json_text_at(argument->entry, "FillType"), "Random") != 0)
    t1_note(t1, "the content of %s, which is random instead: %s", argument->name, why);
  else if (json_number_value(most) > 0 &&
           (argument->element->is_real || json_number_value(most) == floor(json_number_value(most))))
    return keep_text(t1->arena, "{random: [0, %s]}", number_text(t1->arena, most));
  return "random";
}

// The keys for the answer that the file expects of an output, each after a comma.
static const char *expectation(const ArgWriter *writer, const Argument *argument) {
  T1 *t1 = writer->t1;
  const json_t *entry = NULL;
  size_t index = 0;
  json_array_foreach (json_object_get(t1->kernel, "ReferenceArguments"), index, entry) {
    if (strcmp(json_text_at(entry, "TargetName"), json_text_at(argument->entry, "Name")) != 0) continue;
    const char *method = json_text_at(entry, "ValidationMethod");
    const json_t *threshold = json_object_get(entry, "ValidationThreshold");
    const char *why = "it is for inputs that are not carried over";
    const char *content = writer->inputs_are_the_files ? exact_content(writer, entry, &why) : NULL;
    const char *keys = content ? keep_text(t1->arena, ", expect: %s", content) : "";
    if (!content)
      t1_note(t1, "the reference for %s, which is compared between configurations instead: %s", argument->name, why);
    if (json_is_number(threshold) && strcmp(method, "AbsoluteDifference") == 0)
      t1_note(t1, "the threshold for %s, which is for the sum of all differences", argument->name);
    else if (json_is_number(threshold))
      keys = keep_text(t1->arena, "%s, tolerance: {%s: %s}", keys, strstr(method, "Relative") ? "rel" : "abs",
                       number_text(t1->arena, threshold));
    return keys;
  }
  return "";
}

static const char *unused_name(ArgWriter *writer, const char *name) {
  while (texts_have(writer->names, name)) name = keep_text(writer->t1->arena, "%s_", name);
  APPEND(writer->t1->arena, writer->names, name);
  return name;
}

static bool read_argument(ArgWriter *writer, const json_t *entry, size_t index, Argument *argument) {
  T1 *t1 = writer->t1;
  const char *type = json_text_at(entry, "Type");
  char *name = keep_text(t1->arena, "%.50s", json_text_at(entry, "Name"));
  for (char *at = name; *at; at++)
    if (!is_word_character(*at)) *at = '_';
  *argument = (Argument){.entry = entry, .name = name, .per_item = 1};
  if (!name[0] || isdigit((unsigned char)name[0]))
    argument->name = writer->passed < writer->parameters.count ? writer->parameters.of[writer->passed].name
                                                               : keep_text(t1->arena, "arg%zu", index + 1);
  if (strcmp(type, "custom") == 0) {
    type = "uint8";
    argument->per_item = json_int_at(entry, "TypeSize");
    if (argument->per_item < 1)
      return t1_refuse(t1, "the argument %s has a custom Type, and so needs a TypeSize", argument->name);
  }
  // T1's int8 is a byte and OpenCL's is a vector, but the wide vectors of reals are OpenCL's.
  const Shape *shape =
      shape_of_builtin(t1->arena, backend_traits(strstr(type, "int") ? BACKEND_CUDA : BACKEND_OPENCL), type);
  if (!shape || (shape->kind != SHAPE_NUMBER && shape->kind != SHAPE_ARRAY))
    return t1_refuse(t1, "the argument %s has the unknown Type '%.40s'", argument->name, type);
  argument->element = shape->kind == SHAPE_ARRAY ? shape->element : shape;
  argument->per_item *= MAX(shape->count, 1);
  return true;
}

static bool write_scalar(T1 *t1, const Argument *argument, Bytes *out) {
  const json_t *given = json_object_get(argument->entry, "FillValue");
  Texts lanes = {0};
  if (!is_number(given)) return t1_refuse(t1, "the scalar %s needs a number as its FillValue", argument->name);
  while (lanes.count < MIN(argument->per_item, MAX_ARGUMENT_BYTES))
    APPEND(t1->arena, lanes, number_text(t1->arena, given));
  bytes_printf(out, "  - {name: %s, type: %s, value: %s}\n", yaml_scalar(t1->arena, argument->name),
               argument->element->name, yaml_one_or_list(t1->arena, lanes));
  return true;
}

// A buffer's is the same for all configurations, and so the largest that one of them needs.
static bool read_count(T1 *t1, const Argument *argument, bool may_vary, Term *count) {
  const char *what = keep_text(t1->arena, "the Size of %s", argument->name);
  if (!json_has(argument->entry, "Size")) return t1_refuse(t1, "%s is missing", what);
  if (!t1_integer(t1, &t1->for_counts, json_object_get(argument->entry, "Size"), what, count)) return false;
  bool varies = false;
  EACH (const Variable, variable, t1->for_counts.variables)
    varies |= strcmp(variable->name, "ProblemSize") != 0 && has_word(count->text, variable->operand.top.text) &&
              !variable->operand.top.is_constant;
  if (count->high < 1 || count->high > 0x1p53) return t1_refuse(t1, "%s must be from 1 to 2^53", what);
  if (varies && !may_vary) *count = term_number(t1->arena, (int64_t)count->high);
  *count = term_join(t1->arena, *count, "*", term_number(t1->arena, argument->per_item));
  return true;
}

static bool is_output(const ArgWriter *writer, const json_t *entry) {
  if (json_int_at(entry, "Output") || json_is_true(json_object_get(entry, "Output"))) return true;
  if (json_has(entry, "AccessType")) return strcmp(json_text_at(entry, "AccessType"), "ReadOnly") != 0;
  return writer->passed >= writer->parameters.count || !writer->parameters.of[writer->passed].is_const;
}

// An output starts from its content, as some kernels add to what the file calls WriteOnly.
static bool write_buffer(ArgWriter *writer, const Argument *argument, const char *content, bool is_written,
                         Bytes *out) {
  T1 *t1 = writer->t1;
  Term count;
  if (!read_count(t1, argument, !content, &count)) return false;
  bytes_printf(out, "  - {name: %s, type: %s, count: %s, ", yaml_scalar(t1->arena, argument->name),
               argument->element->name, yaml_scalar(t1->arena, count.text));
  if (content)
    bytes_printf(out, "init: %s%s%s}\n", content, is_written ? ", role: inout" : "",
                 is_written ? expectation(writer, argument) : "");
  else
    bytes_printf(out, "role: local}\n");
  return true;
}

// Kernel Tuner copies such a buffer to the __constant__ variable of its name, and passes it too.
static bool write_vector(ArgWriter *writer, Argument *argument) {
  T1 *t1 = writer->t1;
  const char *content = content_of(writer, argument);
  const Definition *variable = outline_find(writer->outline, DEFINITION_VARIABLE, "", argument->name);
  Argument symbol = *argument;
  bool is_symbol =
      strcmp(json_text_at(argument->entry, "MemType"), "Constant") == 0 && variable && t1->setup->traits->has_symbols;
  if (is_symbol) symbol.name = unused_name(writer, argument->name);
  if (is_symbol && writer->parameters.count > 0 && writer->passed >= writer->parameters.count)
    return write_buffer(writer, &symbol, content, false, &writer->symbols);
  argument->name = unused_name(writer, argument->name);
  bool is_written = is_output(writer, argument->entry);
  writer->passed++;
  return write_buffer(writer, argument, content, is_written, &writer->args) &&
         (!is_symbol ||
          write_buffer(writer, &symbol, keep_text(t1->arena, "{copy: %s}", argument->name), false, &writer->symbols));
}

static bool write_argument(ArgWriter *writer, Argument *argument) {
  T1 *t1 = writer->t1;
  const char *memory = json_text_at(argument->entry, "MemoryType");
  Term count;
  if (strcmp(memory, "Vector") == 0) return write_vector(writer, argument);
  if (!is_among(memory, " Scalar Local Symbol "))
    return t1_refuse(t1, "the MemoryType of %s must be Scalar, Vector, Local or Symbol, not '%.40s'", argument->name,
                     memory);
  argument->name = unused_name(writer, argument->name);
  if (strcmp(memory, "Symbol") == 0)
    return json_has(argument->entry, "Size")
               ? write_buffer(writer, argument, content_of(writer, argument), false, &writer->symbols)
               : write_scalar(t1, argument, &writer->symbols);
  if (strcmp(memory, "Scalar") == 0 || t1->setup->traits->has_local_arguments) {
    writer->passed++;
    return strcmp(memory, "Scalar") == 0 ? write_scalar(t1, argument, &writer->args)
                                         : write_buffer(writer, argument, NULL, false, &writer->args);
  }
  if (!read_count(t1, argument, true, &count)) return false;
  count = term_join(t1->arena, count, "*", term_number(t1->arena, argument->element->bytes));
  writer->shared = term_is(writer->shared, 0) ? count : term_join(t1->arena, writer->shared, "+", count);
  return true;
}

bool t1_write_args(T1 *t1, const Outline *outline, const char *spec_path, Term *shared, Bytes *out) {
  const json_t *entries = json_object_get(t1->kernel, "Arguments");
  const char *name = json_text_at(t1->kernel, "KernelName");
  const Definition *kernel = outline_kernel(outline, keep_text(t1->arena, "%.*s", (int)strcspn(name, "<"), name));
  ArgWriter writer = {t1, outline, spec_path, .shared = term_number(t1->arena, 0), .inputs_are_the_files = true};
  const json_t *entry = NULL;
  size_t index = 0;
  bool ok = !entries || json_is_array(entries) || t1_refuse(t1, "%s must be a list", "Arguments");
  if (kernel) writer.parameters = declarations_of_list(t1->arena, kernel->statement.parameters, "arg");
  json_array_foreach (entries, index, entry)
    writer.inputs_are_the_files &=
        is_among(json_text_at(entry, "MemoryType"), " Scalar Local ") || exact_content(&writer, entry, &name);
  json_array_foreach (entries, index, entry) {
    Argument argument;
    ok = ok && read_argument(&writer, entry, index, &argument) && write_argument(&writer, &argument);
  }
  bytes_printf(out, "args:%s\n%s%s%s", writer.args.size ? "" : " []", bytes_text(&writer.args),
               writer.symbols.size ? "symbols:\n" : "", bytes_text(&writer.symbols));
  *shared = writer.shared;
  bytes_free(&writer.args);
  bytes_free(&writer.symbols);
  return ok;
}
