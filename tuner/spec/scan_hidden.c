// Headers that do not show on a plain #include line: other spellings, __has_include, macros and options.
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "spec/scan.h"

typedef struct {
  Scan *scan;
  const char **places;  // the first is for the including file's folder
  int place_count;
} Search;

static bool take_file(Scan *scan, const char *path, int place) {
  scan->sources->has_includes = true;
  if (scan_has_seen(scan, path)) return true;
  bytes_printf(&scan->trail, "+%d:%s\n", place, basename(path));
  return scan_file(scan, path);
}

static bool take_header(const Search *search, const char *name, bool *found) {
  Scan *scan = search->scan;
  scan->sources->has_includes = true;
  *found = false;
  for (int k = 0; k < search->place_count; k++) {
    const char *path = path_join(&scan->arena, search->places[k], name);
    if (!is_regular_file(path)) continue;
    *found = true;
    if (!take_file(scan, path, k)) return false;
  }
  return true;
}

// A macro may put a name together, as from tables/KIND.def. Then all such files under that folder count.
static bool take_pieced_name(const Search *search, const char *name) {
  Scan *scan = search->scan;
  bool found = false;
  const char *suffix = strrchr(basename(name), '.');
  if (!suffix || !suffix[1]) return true;
  if (!take_header(search, name, &found)) return false;
  for (int k = 0; !found && k < search->place_count; k++) {
    const char *folder = path_folder(&scan->arena, name + strspn(name, "/"));
    while (strcmp(folder, ".") != 0 && !is_folder(path_join(&scan->arena, search->places[k], folder)))
      folder = path_folder(&scan->arena, folder);
    if (!scan_folder(scan, path_join(&scan->arena, search->places[k], folder), suffix, SCAN_FOLDER_DEPTH)) return false;
  }
  return true;
}

static bool take_names_in(const Search *search, const char *text) {
  static const char separators[] = " \"<>(),#=";
  Arena *arena = &search->scan->arena;
  bool ok = true;
  bool found = false;
  for (const char *at = text; ok && *at;) {
    bool is_quoted = *at == '"';
    const char *name = is_quoted ? header_name(arena, at) : keep_text(arena, "%.*s", (int)strcspn(at, separators), at);
    ok = is_quoted ? take_header(search, name, &found) : take_pieced_name(search, name);
    at += strnlen(at, is_quoted ? strlen(name) + 2 : MAX(strlen(name), 1));
  }
  return ok;
}

static void add_if_it_defines(const char *definition, const char *macro, Texts *texts) {
  if (has_prefix(definition, macro) && !is_word_character(definition[strlen(macro)]))
    PUSH(texts->of, texts->count) = definition + strlen(macro);
}

static void add_definitions(const Scan *scan, const char *macro, Texts *texts) {
  const Sources *sources = scan->sources;
  for (int k = 0; k < scan->option_count; k++)
    if (has_prefix(scan->options[k], "-D")) add_if_it_defines(scan->options[k] + 2, macro, texts);
  for (const SourceFile *file = sources->files; file < sources->files + sources->file_count; file++)
    for (const Line *line = file->lines.of; line < file->lines.of + file->lines.count; line++)
      if (line_is(line, "define")) add_if_it_defines(line->text, macro, texts);
}

// Whatever is named in any definition of a macro that the operand may expand to.
static bool take_computed(const Search *search, const char *operand) {
  Scan *scan = search->scan;
  Texts texts = {0};
  json_t *macros = json_object();
  bool ok = true;
  PUSH(texts.of, texts.count) = operand;
  for (int k = 0; ok && k < texts.count; k++) {
    const char *at = texts.of[k];
    ok = take_names_in(search, at);
    for (const char *word = NULL; (word = next_word(&scan->arena, &at));) {
      if (!json_has(macros, word)) add_definitions(scan, word, &texts);
      json_object_set_new(macros, word, json_true());
    }
  }
  if (!scan->sources->steering) scan->sources->steering = json_object();
  json_object_update_new(scan->sources->steering, macros);
  scan->sources->has_includes = true;
  free(texts.of);
  return ok;
}

static bool take_operand(const Search *search, const char *operand) {
  const char *name = header_name(&search->scan->arena, operand);
  bool found = true;
  bool ok = name ? take_header(search, name, &found) : take_computed(search, operand);
  search->scan->sources->has_foreign_includes |= !found;
  return ok;
}

// For a macro that wraps __has_include, the names are where it is used.
static bool take_uses(const Search *search, const char *macro) {
  Scan *scan = search->scan;
  const char *own_folder = search->places[0];
  bool ok = true;
  for (int f = 0; ok && f < scan->sources->file_count; f++) {
    const SourceFile file = scan->sources->files[f];
    search->places[0] = path_folder(&scan->arena, file.path);
    for (const Line *line = file.lines.of; ok && line < file.lines.of + file.lines.count; line++)
      ok = !line->directive[0] || !has_word(line->text, macro) || take_computed(search, line->text);
  }
  search->places[0] = own_folder;
  return ok;
}

// That a header exists can change the code as much as what is in it.
static bool take_line(const Search *search, const Line *line) {
  if (line_includes(line)) return take_operand(search, line->text);
  if (line_is(line, "define") && strstr(line->text, "__has_include")) {
    const char *at = line->text;
    const char *macro = next_word(&search->scan->arena, &at);
    if (*at == '(' && !take_uses(search, macro)) return false;
  }
  for (const char *at = line->text; line->directive[0] && (at = strstr(at, "__has_include"));) {
    at += strcspn(at, " ()");
    at += strspn(at, " ");
    if (*at == '(' && !take_operand(search, at + strspn(at, "( "))) return false;
  }
  return true;
}

static const char *without_flag(const char *word) {
  static const char *const flags[] = {"-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros"};
  for (int k = 0; k < COUNT_OF(flags); k++)
    if (has_prefix(word, flags[k])) return word + strlen(flags[k]);
  return word;
}

// Any word of such options may be a folder of headers, or a file that is read.
static bool take_passed_on(Search *search, const char *words) {
  static const char separators[] = " ,=\"\n";
  Scan *scan = search->scan;
  for (const char *at = words; *(at += strspn(at, separators)); at += strcspn(at, separators)) {
    const char *word = without_flag(keep_text(&scan->arena, "%.*s", (int)strcspn(at, separators), at));
    const char *path = path_join(&scan->arena, scan->spec_folder, word);
    bool found = false;
    if (!word[0] || word[0] == '-') continue;
    if (is_folder(path))
      PUSH(search->places, search->place_count) = path;
    else if (is_regular_file(path) ? !take_file(scan, path, -1) : !take_header(search, word, &found))
      return false;
  }
  return true;
}

static bool is_options_file(const char *option) {
  return has_prefix(option, "--options-file=") || has_prefix(option, "-optf=");
}

bool sources_heed(const char *option) {
  return has_prefix(option, "--system-include=") || has_prefix(option, "-Xcompiler=") ||
         has_prefix(option, "--compiler-options=") || is_options_file(option);
}

static bool take_option(Search *search, const char *option) {
  Scan *scan = search->scan;
  size_t start = scan->sources->text.size;
  if (sources_heed(option) && !take_passed_on(search, option)) return false;
  return !is_options_file(option) ||
         take_passed_on(search, keep_text(&scan->arena, "%s", bytes_text(&scan->sources->text) + start));
}

bool scan_hidden_includes(Scan *scan) {
  const Sources *sources = scan->sources;
  Search search = {.scan = scan};
  bool ok = true;
  for (int k = 0; k < 2; k++) PUSH(search.places, search.place_count) = scan->source_folder;
  for (int k = 0; k < scan->option_count; k++)
    if (has_prefix(scan->options[k], "-I")) PUSH(search.places, search.place_count) = scan->options[k] + 2;
  for (int k = 0; ok && k < scan->option_count; k++) ok = take_option(&search, scan->options[k]);
  // A file that is found late may define a macro that an earlier one includes.
  for (int known = 0; ok && known < sources->file_count && (known == 0 || sources->steering);) {
    known = sources->file_count;
    for (int f = 0; ok && f < sources->file_count; f++) {
      const SourceFile file = sources->files[f];
      search.places[0] = path_folder(&scan->arena, file.path);
      for (int k = 0; ok && k < file.lines.count; k++) ok = take_line(&search, &file.lines.of[k]);
    }
  }
  free(search.places);
  return ok;
}
