// A T1 file's parameters, their defaults and its conditions.
#include <ctype.h>
#include <inttypes.h>

#include "base/file.h"
#include "spec/lines.h"
#include "starter/t1.h"
#include "starter/write.h"

enum { MAX_DECIMALS = 9 };

typedef struct {
  const char *name;
  const char *key;  // in the spec
  Operands values;
  Operand usual;
  bool has_usual, is_real;
  int decimals;   // a spec's parameters are integers, so one of reals counts in units of its last decimal
  int64_t scale;  // 10 to that power
  Texts labels;
} Parameter;

static bool is_name(const char *text) {
  bool ok = (isalpha((unsigned char)text[0]) || text[0] == '_') && strlen(text) < 60;
  for (const char *at = text; *at; at++) ok &= is_word_character(*at);
  return ok;
}

// What a spec's list of named values takes: words, such as `unsigned int`.
static bool is_label(Arena *arena, const char *text) {
  char *word = keep_text(arena, "%s", text);
  for (char *at = word + (*word != '\0'); *at; at++)
    if (*at == ' ' || *at == ':') *at = '_';
  return is_name(word) && !is_among(text, " true false ");
}

static bool read_values(T1 *t1, const json_t *entry, Parameter *parameter) {
  Translator constants = {.arena = t1->arena, .error = t1->error};
  const char *name = parameter->name = parameter->key = json_text_at(entry, "Name");
  const char *values = t1_text(t1, json_object_get(entry, "Values"));
  const json_t *usual = json_object_get(entry, "Default");
  if (!is_name(name)) return t1_refuse(t1, "a tuning parameter's Name must be an identifier, not '%.80s'", name);
  EACH (const Variable, earlier, t1->by_name.variables)
    if (strcmp(earlier->name, name) == 0) return t1_refuse(t1, "two tuning parameters are named %s", name);
  if (!values) return t1_refuse(t1, "the parameter %s has no Values", name);
  if (!translate_list(&constants, values, &parameter->values))
    return t1_refuse(t1, "the Values of %s, '%.200s': %s", name, values, t1->error->text);
  if (parameter->values.count == 0) return t1_refuse(t1, "the Values of %s are an empty list", name);
  EACH (const Operand, value, parameter->values)
    if (!value->string != !parameter->values.of->string)
      return t1_refuse(t1, "the Values of %s mix text and numbers", name);
  parameter->is_real = strcmp(json_text_at(entry, "Type"), "float") == 0;
  parameter->usual = parameter->values.of[0];
  parameter->has_usual = parameter->values.count == 1;
  if (json_is_array(usual)) usual = json_array_get(usual, 0);
  if (parameter->has_usual || !t1_text(t1, usual)) return true;
  parameter->has_usual = true;
  if (parameter->usual.string) parameter->usual.string = t1_text(t1, usual);
  return parameter->usual.string ||
         (translate_operand(&constants, t1_text(t1, usual), &parameter->usual) && !parameter->usual.string) ||
         t1_refuse(t1, "the Default of %s is not a number", name);
}

static Term scaled(const T1 *t1, const Parameter *parameter, Operand value, const char *sign) {
  return term_join(t1->arena, term_join(t1->arena, value.top, "*", term_number(t1->arena, parameter->scale)), sign,
                   value.bottom);
}

static bool is_whole_at_scale(const T1 *t1, const Parameter *parameter) {
  bool is_whole = term_is(scaled(t1, parameter, parameter->usual, "%"), 0);
  EACH (const Operand, value, parameter->values) is_whole &= term_is(scaled(t1, parameter, *value, "%"), 0);
  return is_whole;
}

// False where a spec cannot list its values.
static bool choose_spelling(T1 *t1, Parameter *parameter) {
  parameter->scale = 1;
  EACH (const Operand, value, parameter->values) {
    if (value->string && !is_label(t1->arena, value->string)) return false;
    if (value->string && !texts_have(parameter->labels, value->string))
      APPEND(t1->arena, parameter->labels, value->string);
  }
  if (parameter->usual.string)
    return texts_have(parameter->labels, parameter->usual.string) && parameter->labels.count > 1;
  for (; parameter->decimals < MAX_DECIMALS && !is_whole_at_scale(t1, parameter); parameter->decimals++)
    parameter->scale *= 10;
  if (parameter->decimals) parameter->key = keep_text(t1->arena, "%s_e%d", parameter->name, parameter->decimals);
  return is_whole_at_scale(t1, parameter);
}

static const char *spelled(const T1 *t1, const Parameter *parameter, Operand value) {
  return value.string ? value.string : scaled(t1, parameter, value, "/").text;
}

// For the compiler.
static const char *usual_text(const T1 *t1, const Parameter *parameter) {
  Operand usual = parameter->usual;
  if (usual.string || term_is(usual.bottom, 1)) return usual.string ? usual.string : usual.top.text;
  return keep_text(t1->arena, "(%s.0 / %s)", usual.top.text, usual.bottom.text);
}

static bool launch_mentions(const T1 *t1, const char *name) {
  bool has_problem_size = json_has(t1->kernel, "ProblemSize");
  const char *key = NULL;
  const json_t *value = NULL;
  json_object_foreach ((json_t *)t1->kernel, key, value) {
    bool counts = is_among(key, " LocalSize SharedMemory KernelName ") ||
                  is_among(key, has_problem_size ? " ProblemSize GridDivX GridDivY GridDivZ " : " GlobalSize ");
    if (counts && t1_text(t1, value) && has_word(t1_text(t1, value), name)) return true;
  }
  return false;
}

static void add_varied(T1 *t1, const Parameter *parameter) {
  Arena *arena = t1->arena;
  Operand named = {.top = term_name(parameter->key, 0, parameter->labels.count - 1),
                   .bottom = term_number(arena, parameter->scale),
                   .labels = parameter->labels};
  for (int k = 0; !parameter->labels.count && k < parameter->values.count; k++) {
    double value = scaled(t1, parameter, parameter->values.of[k], "/").low;
    named.top.low = k ? MIN(named.top.low, value) : value;
    named.top.high = k ? MAX(named.top.high, value) : value;
  }
  t1->by_name.variables.of[t1->by_name.variables.count - 1].operand = named;
  if (parameter->values.count > 1) t1->for_counts.variables.of[t1->for_counts.variables.count - 1].operand = named;
  if (!has_word(t1->source_text, parameter->name)) return;
  APPEND(arena, t1->varied, parameter->name);
  APPEND(arena, t1->varied,
         parameter->decimals || parameter->is_real
             ? keep_text(arena, "{text: \"{%s}e-%d\"}", parameter->key, parameter->decimals)
             : yaml_scalar(arena, parameter->key));
}

// False where it stays at one value, and so is no parameter of the spec.
static bool add_parameter(T1 *t1, Parameter *parameter) {
  const char *name = parameter->name;
  bool is_in_source = has_word(t1->source_text, name);
  bool is_used = is_in_source || launch_mentions(t1, name);
  bool can_vary = choose_spelling(t1, parameter);
  t1_add_variable(t1, (Variable){name, parameter->usual, parameter->values});
  if (is_in_source) setup_define(t1->setup, name, usual_text(t1, parameter), SETTING_FIXED);
  if (is_used && can_vary) add_varied(t1, parameter);
  if (parameter->values.count > 1 && !(is_used && can_vary))
    t1_note(t1, "the values of %s but %s, as %s", name, usual_text(t1, parameter),
            is_used ? "a spec's are names, or numbers of a few decimals" : "neither the source nor the launch uses it");
  return is_used && can_vary;
}

// `default_holds` is cleared where the default breaks a condition.
static bool write_conditions(T1 *t1, const json_t *conditions, bool *default_holds, Bytes *out) {
  const json_t *entry = NULL;
  size_t index = 0;
  int written = 0;
  if (conditions && !json_is_array(conditions)) return t1_refuse(t1, "%s must be a list", "Conditions");
  json_array_foreach (conditions, index, entry) {
    const char *text = json_text_at(entry, "Expression");
    Term term;
    if (!text[0]) return t1_refuse(t1, "condition %zu has no Expression", index + 1);
    if (!translate_condition(&t1->by_name, text, &term)) {
      t1_note(t1, "the condition '%.200s': %s", text, t1->error->text);
      continue;
    }
    if (!term.is_constant || !term.value)
      bytes_printf(out, "%s  - %s\n", written++ ? "" : "constraints:\n", yaml_line(t1->arena, term.text));
    if (*default_holds && (!translate_condition(&t1->by_default, text, &term) || term_is(term, 0))) {
      t1_note(t1, "the defaults, as they do not pass '%.200s'", text);
      *default_holds = false;
    }
  }
  return true;
}

bool t1_write_space(T1 *t1, Bytes *out) {
  Arena *arena = t1->arena;
  const json_t *space = json_object_get(t1->root, "ConfigurationSpace");
  const json_t *entries = json_object_get(space, "TuningParameters");
  const json_t *entry = NULL;
  const char *usual = NULL;
  size_t index = 0;
  bool has_default = true;
  bool any_has_default = false;
  if (!json_is_array(entries))
    return t1_refuse(t1, "%s is missing, or is no list", "ConfigurationSpace.TuningParameters");
  json_array_foreach (entries, index, entry) {
    Parameter parameter = {0};
    Texts values = {0};
    if (!read_values(t1, entry, &parameter)) return false;
    if (!add_parameter(t1, &parameter)) continue;
    const char *key = yaml_scalar(arena, parameter.key);
    EACH (const Operand, value, parameter.values) APPEND(arena, values, spelled(t1, &parameter, *value));
    bytes_printf(out, "%s  %s: %s\n", usual ? "" : "params:\n", key,
                 yaml_list(arena, parameter.labels.count ? parameter.labels : values));
    usual = keep_text(arena, "%s%s%s: %s", usual ? usual : "", usual ? ", " : "", key,
                      yaml_scalar(arena, spelled(t1, &parameter, parameter.usual)));
    has_default &= parameter.has_usual;
    any_has_default |= parameter.has_usual && values.count > 1;
  }
  if (any_has_default && !has_default) t1_note(t1, "the defaults, as some parameters have none");
  if (!write_conditions(t1, json_object_get(space, "Conditions"), &has_default, out)) return false;
  if (usual && has_default) bytes_printf(out, "default: {%s}\n", usual);
  if (usual && !has_default)
    bytes_printf(out,
                 "# TODO: add a `default` that is known to be right. Without one, the first configuration gives the "
                 "right answer.\n");
  return true;
}
