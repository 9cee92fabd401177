// The keys that reach the compiler: source, kernel, defines and options.
#include <string.h>

#include "base/file.h"
#include "spec/reader.h"
#include "spec/unit.h"

enum { MAX_DEFINES = 256, MAX_OPTIONS = 256, MAX_TEMPLATE = 4096 };

// Fingerprints hash this text, so it must change with what a name from `let` stands for.
static const char *as_written_out(Reader *reader, const Template *template) {
  const char *text = "";
  for (const Piece *piece = template->pieces; piece < template->pieces + template->count; piece++)
    text = piece->expr.nodes ? keep_text(reader->arena, "%s%s{%s}", text, piece->literal, piece->expr.text)
                             : keep_text(reader->arena, "%s%s", text, piece->literal);
  return text;
}

bool read_template(Reader *reader, const Node *node, uint64_t allowed, Template *template) {
  const char *at = NULL;
  if (!read_text(reader, node, &at)) return false;
  if (strlen(at) > MAX_TEMPLATE)
    return refuse(reader, node, "the text is over the limit of %d characters", MAX_TEMPLATE);
  if (strpbrk(at, "\r\n")) return refuse(reader, node, "the text must be one line");
  *template = (Template){.text = at, .line = node->line, .column = node->column};
  template->pieces = KEEP(reader->arena, Piece, strlen(at) / 2 + 1);
  for (;;) {
    Piece *piece = &template->pieces[template->count++];
    size_t length = strcspn(at, "{");
    piece->literal = keep_text(reader->arena, "%.*s", (int)length, at);
    at += length;
    if (!*at) break;
    length = strcspn(++at, "}");
    if (!at[length]) return refuse(reader, node, "a { has no } after it");
    Node inner = {.text = keep_text(reader->arena, "%.*s", (int)length, at),
                  .line = node->line,
                  .column = node->column + node->quoted + (int)(at - node->text)};
    if (!read_expr(reader, &inner, EXPR_INTEGER, allowed, &piece->expr)) return false;
    template->uses |= piece->expr.uses;
    at += length + 1;
  }
  if (reader->let_count > 0) template->text = as_written_out(reader, template);
  return true;
}

// Not a typing error, although it is no integer expression.
static bool is_plain_text(Reader *reader, const char *text) {
  static const char *const types[] = {"char",  "short",  "int",  "long",   "unsigned",      "bool",
                                      "float", "double", "half", "__half", "__nv_bfloat16", "size_t"};
  if (strchr(text, '{')) return true;
  if (parses(reader, text, EXPR_INTEGER)) return text[strspn(text, "-+.0123456789e")] == '\0' && strchr(text, '.');
  const char *first_word = keep_text(reader->arena, "%.*s", (int)strcspn(text, " 234"), text);
  return index_of_name(first_word, types, COUNT_OF(types)) >= 0 || has_suffix(text, "_t") ||
         has_prefix(text, "__nv_fp8") || (!text[strspn(text, "-+.0123456789eEfF")] && parses(reader, text, EXPR_REAL));
}

static bool read_define(Reader *reader, const Node *node, Template *value) {
  if (node->kind == NODE_MAP) {
    const Node *text = NULL;
    if (node->count == 1 && node_is_empty(node->items[0]))
      return refuse(reader, node, "write the expression without braces, or quote text that starts with {");
    return read_keys(reader, node, "a define", (const char *const[]){"text", NULL}) &&
           read_required(reader, node, "text", &text) && read_template(reader, text, USES_CONFIG, value);
  }
  if (node_is_empty(node)) node = scalar_at(reader, node, "1");
  if (is_plain_text(reader, node->text)) return read_template(reader, node, USES_CONFIG, value);
  Piece *pieces = KEEP(reader->arena, Piece, 2);
  pieces[0].literal = pieces[1].literal = "";
  if (!read_expr(reader, node, EXPR_INTEGER, USES_CONFIG, &pieces[0].expr)) {
    if (strstr(reader->error->text, "unknown name") && !strstr(reader->error->text, "did you mean"))
      error_set(reader->error, ERROR_INPUT, "%s; to pass it on as it is, write {text: ...}", reader->error->text);
    return false;
  }
  *value = (Template){pieces[0].expr.text, pieces, 2, pieces[0].expr.uses, node->line, node->column};
  return true;
}

static bool read_defines(Reader *reader, const Node *map, Code *code) {
  if (node_is_empty(map)) return true;
  if (map->kind != NODE_MAP) return refuse(reader, map, "defines is a map of MACRO: expression");
  if (code->define_count + map->count > MAX_DEFINES)
    return refuse(reader, map, "there are over the limit of %d defines", MAX_DEFINES);
  Define *defines = KEEP(reader->arena, Define, code->define_count + map->count);
  int count = 0;
  for (int k = 0; k < code->define_count; k++)
    if (!node_get(map, code->defines[k].macro)) defines[count++] = code->defines[k];
  for (int k = 0; k < map->count; k++, count++)
    if (!read_identifier(reader, map->keys[k], &defines[count].macro) ||
        !read_define(reader, map->items[k], &defines[count].value))
      return false;
  code->defines = defines;
  code->define_count = count;
  return true;
}

bool read_code(Reader *reader, const Node *map, Code *code) {
  const Node *source = node_get(map, "source");
  const Node *kernel = node_get(map, "kernel");
  if (code->is_recorded && (source || kernel || node_get(map, "defines")))
    return refuse(reader, map, "the spec has no 'source', so every step runs the recorded binary");
  if (source && !read_template(reader, source, USES_CONFIG, &code->source)) return false;
  if (source && backend_for_source(source->text) != reader->spec->backend)
    return refuse(reader, source, "a spec's sources are all CUDA or all OpenCL (.cl)");
  return (!kernel || read_template(reader, kernel, USES_CONFIG, &code->kernel)) &&
         read_defines(reader, node_get(map, "defines"), code);
}

// One spelling for the options whose value is a path or a macro, however they were split.
static const char *normal_option(Reader *reader, const char *option) {
  static const char *const spellings[][2] = {{"--include-path", "-I"},
                                             {"-isystem", "-I"},
                                             {"--pre-include", "--pre-include="},
                                             {"-include", "--pre-include="},
                                             {"--define-macro", "-D"},
                                             {"-I", "-I"},
                                             {"-D", "-D"},
                                             {"-U", "-U"}};
  for (int k = 0; k < COUNT_OF(spellings); k++) {
    if (!has_prefix(option, spellings[k][0])) continue;
    const char *value = option + strlen(spellings[k][0]);
    return keep_text(reader->arena, "%s%s", spellings[k][1], value + strspn(value, " ="));
  }
  size_t flag = strcspn(option, " ={");
  return option[flag] == ' ' ? keep_text(reader->arena, "%.*s=%s", (int)flag, option, option + flag + 1) : option;
}

// The length of the first option in a line of several.
static size_t option_length(const char *text) {
  int braces = 0;
  size_t length = 0;
  for (; text[length] && (braces > 0 || !has_prefix(text + length, " -")); length++)
    braces += (text[length] == '{') - (text[length] == '}');
  return length;
}

bool read_options(Reader *reader, const Node *node) {
  Spec *spec = reader->spec;
  const Node *list = as_list(reader, node);
  spec->options = KEEP(reader->arena, Template, list->count ? MAX_OPTIONS : 0);
  for (int k = 0; k < list->count; k++) {
    const Node *item = list->items[k];
    const char *text = NULL;
    if (!read_text(reader, item, &text)) return false;
    if (text[0] != '-') return refuse(reader, item, "an option starts with -, as in -I../include");
    const char *next = k + 1 < list->count ? list->items[k + 1]->text : "";
    if (next[0] && next[0] != '-') text = keep_text(reader->arena, "%s %s", text, list->items[++k]->text);
    for (size_t length = 0; *text; text += length + strspn(text + length, " ")) {
      length = option_length(text);
      while (text[length - 1] == ' ') length--;
      const char *option = normal_option(reader, keep_text(reader->arena, "%.*s", (int)length, text));
      if (spec->option_count == MAX_OPTIONS)
        return refuse(reader, item, "there are over the limit of %d options", MAX_OPTIONS);
      if (!read_template(reader, scalar_at(reader, item, option), USES_CONFIG, &spec->options[spec->option_count++]))
        return false;
    }
  }
  return true;
}
