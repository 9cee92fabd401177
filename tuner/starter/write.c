#include "starter/write.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "base/file.h"

static const char *quoted(Arena *arena, const char *text) {
  Bytes json = {0};
  json_t *string = json_text(text);
  json_append_text(&json, string, JSON_ENCODE_ANY);
  const char *kept = "";
  // YAML takes no DEL, and reads some other characters as line breaks that JSON leaves as they are.
  for (const char *at = bytes_text(&json); *at;) {
    size_t plain = strcspn(at, "\x7F\xC2\xE2");
    const unsigned char *next = (const unsigned char *)at + plain;
    int length = !*next ? 0 : *next == 0x7F ? 1 : *next == 0xC2 ? 2 : 3;
    unsigned code = length == 3 ? 0x2000U | (next[1] & 0x3FU) << 6 | (next[2] & 0x3FU) : length ? next[length - 1] : 0;
    kept = keep_text(arena, length ? "%s%.*s\\u%04X" : "%s%.*s", kept, (int)plain, at, code);
    at += plain + (size_t)length;
  }
  json_decref(string);
  bytes_free(&json);
  return kept;
}

static const char *plain_or_quoted(Arena *arena, const char *text, const char *signs) {
  bool is_plain =
      (is_word_character(text[0]) || text[0] == '(' || (text[0] == '-' && isdigit((unsigned char)text[1]))) &&
      !has_suffix(text, " ") && !has_suffix(text, ":") && !strstr(text, ": ") && !is_among(text, " null Null NULL ");
  for (const char *at = text; *at; at++) is_plain &= is_word_character(*at) || strchr(signs, *at);
  return is_plain ? text : quoted(arena, text);
}

const char *yaml_scalar(Arena *arena, const char *text) { return plain_or_quoted(arena, text, " +-*/%()<>=."); }

const char *yaml_line(Arena *arena, const char *text) { return plain_or_quoted(arena, text, " +-*/%()<>=.,:{}|&!"); }

const char *yaml_list(Arena *arena, Texts items) {
  Bytes list = {0};
  EACH (const char *, item, items) bytes_printf(&list, "%s%s", list.size ? ", " : "", yaml_scalar(arena, *item));
  const char *kept = keep_text(arena, "[%s]", bytes_text(&list));
  bytes_free(&list);
  return kept;
}

const char *yaml_one_or_list(Arena *arena, Texts items) {
  return items.count == 1 ? yaml_line(arena, items.of[0]) : yaml_list(arena, items);
}

const char *yaml_comment(Arena *arena, const char *text) {
  char *kept = keep_text(arena, "%s", text);
  for (char *at = kept; *at; at++)
    if (!isprint((unsigned char)*at)) *at = isspace((unsigned char)*at) ? ' ' : '?';
  return kept;
}

const char *write_path(Arena *arena, const char *spec_path, const char *flag, const char *path, Error *error) {
  char from[PATH_MAX];
  if (!realpath(path_folder(arena, spec_path), from)) {
    error_set(error, ERROR_INPUT, "cannot write %s: %s", spec_path, strerror(errno));
    return NULL;
  }
  const char *to = keep_text(arena, "%s/", path_resolved(arena, path));
  const char *folder = keep_text(arena, "%s/", from[1] ? from : "");
  size_t shared = 0;
  for (size_t k = 0; folder[k] && folder[k] == to[k]; k++)
    if (folder[k] == '/') shared = k + 1;
  char *relative = keep_text(arena, "%s", to + shared);
  for (const char *at = folder + shared; *at; at++)
    if (*at == '/') relative = keep_text(arena, "../%s", relative);
  // A folder of the system's does not move with the project.
  if (*flag && shared <= 1) relative = keep_text(arena, "%s", to);
  if (*relative) relative[strlen(relative) - 1] = '\0';
  if (!strpbrk(relative, "{\r\n") && !(*flag && strstr(relative, " -")))
    return quoted(arena, keep_text(arena, "%s%s", flag, *relative ? relative : "."));
  error_set(error, ERROR_INPUT, "a spec cannot hold the path %s, as it has %s in it; rename it", path,
            strpbrk(relative, "{\r\n") ? "a { or a line break" : "a - after a space");
  return NULL;
}

static void write_defines(const Setup *setup, Outline *outline, Texts varied, Texts *options, Bytes *out) {
  Arena *arena = &outline->arena;
  Bytes lines = {0};
  Texts macros = {0};
  for (int k = 0; k < varied.count; k += 2) {
    bytes_printf(&lines, "  %s: %s\n", yaml_scalar(arena, varied.of[k]), varied.of[k + 1]);
    APPEND(arena, macros, varied.of[k]);
  }
  EACH (const Setting, setting, setup->settings) {
    const char *text = setting->text;
    bool is_decimal = *text && strlen(text) < 19 && !text[strspn(text, "0123456789")] && (text[0] != '0' || !text[1]);
    bool is_guess = setting->kind == SETTING_GUESSED || setting->kind == SETTING_CHOSEN;
    if (texts_have(macros, setting->macro)) continue;
    // The build's macros for other files, or for the system's headers, would look like typing errors as defines.
    if (!*text || (is_decimal && !outline_mentions(outline, setting->macro)))
      APPEND(arena, *options, yaml_scalar(arena, keep_text(arena, "-D%s=%s", setting->macro, text)));
    else if (strchr(text, '{'))
      bytes_printf(&lines, "  # TODO: a spec cannot hold the { in %s=%s\n", setting->macro, yaml_comment(arena, text));
    else if (setting->kind != SETTING_GIVEN || outline_mentions(outline, setting->macro))
      bytes_printf(&lines, is_decimal ? "  %s: %s%s\n" : "  %s: {text: %s}%s\n", yaml_scalar(arena, setting->macro),
                   yaml_scalar(arena, text), is_guess ? "  # TODO: a guess, as the source needs one" : "");
  }
  if (lines.size) bytes_printf(out, "defines:\n%s", lines.data);
  bytes_free(&lines);
}

static bool add_paths(Arena *arena, const char *spec_path, const char *flag, Texts paths, Texts *options,
                      Error *error) {
  EACH (const char *, path, paths) {
    bool is_header_name = strcmp(flag, "-I") != 0 && !strchr(*path, '/');
    const char *option = is_header_name ? quoted(arena, keep_text(arena, "%s%s", flag, *path))
                                        : write_path(arena, spec_path, flag, *path, error);
    if (!option) return false;
    if (!texts_have(*options, option)) APPEND(arena, *options, option);
  }
  return true;
}

bool write_code(const Setup *setup, Outline *outline, const char *spec_path, const char *name, const char *kernel,
                Texts varied, Bytes *out, Error *error) {
  Arena *arena = &outline->arena;
  Texts options = {0};
  const char *source = write_path(arena, spec_path, "", setup->source, error);
  if (!source || !add_paths(arena, spec_path, "-I", setup->include_folders, &options, error) ||
      !add_paths(arena, spec_path, "-include ", setup->pre_includes, &options, error))
    return false;
  bytes_printf(out, "name: %s  # what applications ask for\nsource: %s\nkernel: %s\n", yaml_scalar(arena, name), source,
               yaml_line(arena, kernel));
  if (setup->uses_nvcc)
    bytes_printf(out, "compiler: nvcc  # for the file's host code or system headers; without them NVRTC is faster\n");
  write_defines(setup, outline, varied, &options, out);
  EACH (const char *, option, setup->options) APPEND(arena, options, yaml_scalar(arena, *option));
  EACH (const char *, option, setup->nvcc_options)
    if (setup->uses_nvcc) APPEND(arena, options, yaml_scalar(arena, *option));
  if (options.count > 0) bytes_printf(out, "options:\n");
  EACH (const char *, option, options) bytes_printf(out, "  - %s\n", *option);
  return true;
}
