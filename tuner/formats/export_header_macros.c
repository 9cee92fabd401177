#include "formats/export_header_macros.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "formats/export_header_lookup.h"
#include "starter/macros.h"

typedef struct {
  bool is_read_once;  // behind a guard, so only the program's first inclusion counts
  const char *cause;  // a changed macro that decides whether it is read at all, or NULL
} Region;

typedef struct {
  const Line *line;
  bool is_read_once;
} Passage;

typedef struct {
  Arena *arena;
  const Sources *sources;
  json_t *affected;  // the changed macros and all that follow from them, each with the changed one
  json_t *given, *resets;
  json_t *fixed;              // macros that a second inclusion does not define again
  uint8_t *visits;            // for each file, a bit for each kind of region that has included it
  LIST_OF(Passage) passages;  // code and definitions, in the order of reading
  const char *obstacle;
} Reading;

static const char *first_word(Arena *arena, const char *text) {
  const char *word = next_word(arena, &text);
  return word ? word : "";
}

static const char *cause_in(const Reading *reading, const char *text) {
  const char *macro = NULL;
  const json_t *cause = NULL;
  json_object_foreach (reading->affected, macro, cause)
    if (has_word(text, macro)) return json_string_value(cause);
  return NULL;
}

static bool is_condition(const Line *line) { return has_prefix(line->directive, "if"); }

static bool asks_if_defined(const Line *line) {
  return has_suffix(line->directive, "def") || has_word(line->text, "defined");
}

static bool defines(const Line *line, const char *macro) {
  return line_is(line, "define") && has_prefix(line->text, macro) && !is_word_character(line->text[strlen(macro)]);
}

// M in `#ifndef M` or `#if !defined(M)`, if the next line gives it a value or refuses to go on. Else "".
static const char *fallback_at(Arena *arena, const Line *line, const Line *end) {
  bool is_long_form = line_is(line, "if") && has_prefix(line->text, "!defined") && !strpbrk(line->text, "&|");
  if (line + 1 == end || !(is_long_form || line_is(line, "ifndef"))) return "";
  const char *macro = first_word(arena, line->text + (is_long_form ? strlen("!defined") : 0));
  return defines(line + 1, macro) || line_is(line + 1, "error") ? macro : "";
}

// It asks after a macro that its file goes on to define.
static bool is_guard(const Reading *reading, const Line *line, const Line *end) {
  const char *at = line->text;
  for (const char *word = NULL; (word = next_word(reading->arena, &at));) {
    if (json_has(reading->affected, word) || json_has(reading->given, word)) continue;
    for (const Line *later = line + 1; later < end; later++)
      if (defines(later, word)) return true;
  }
  return false;
}

static void meet_obstacle(Reading *reading, const SourceFile *file, const char *cause) {
  if (reading->obstacle) return;
  reading->obstacle = keep_text(reading->arena,
                                "%s is read only once, and depends on %s. Move what depends on it into the kernel's "
                                "source, outside any include guard, or make it a template argument",
                                basename(file->path), cause);
}

static void read_definition(Reading *reading, const SourceFile *file, const Line *line, Region region) {
  const char *macro = first_word(reading->arena, line->text);
  const char *cause = region.cause ? region.cause : cause_in(reading, line->text + strlen(macro));
  if (region.is_read_once && region.cause) meet_obstacle(reading, file, region.cause);
  if (json_has(reading->given, macro)) return;
  if (region.is_read_once) json_object_set_new(reading->fixed, macro, json_text(file->path));
  if (region.cause) json_object_set_new(reading->resets, macro, json_text(region.cause));
  if (cause && !json_has(reading->affected, macro)) json_object_set_new(reading->affected, macro, json_text(cause));
}

static void read_file(Reading *reading, int index, Region region);

static void read_include(Reading *reading, const SourceFile *file, const Line *line, Region region) {
  const char *name = header_name(reading->arena, line->text);
  const char *cause = region.cause ? region.cause : name ? NULL : cause_in(reading, line->text);
  if (region.is_read_once && cause) meet_obstacle(reading, file, cause);
  region = (Region){region.is_read_once || line_is(line, "import"), cause};
  for (int k = 1; k < reading->sources->file_count; k++)
    if (name ? strcmp(basename(name), basename(reading->sources->files[k].path)) == 0 : cause != NULL)
      read_file(reading, k, region);
}

static void read_statement(Reading *reading, const SourceFile *file, const Line *line, Region region) {
  if (!line->directive[0] || line_is(line, "define"))
    APPEND(reading->arena, reading->passages, ((Passage){line, region.is_read_once}));
  if (line_is(line, "define") || line_is(line, "undef")) {
    read_definition(reading, file, line, region);
  } else if (line_includes(line)) {
    read_include(reading, file, line, region);
  } else if (region.is_read_once && !line_is(line, "error") && !has_prefix(line->text, "static_assert")) {
    const char *cause = region.cause ? region.cause : cause_in(reading, line->text);
    if (cause) meet_obstacle(reading, file, cause);
  }
}

static bool has_pragma_once(const Lines *lines) {
  for (const Line *line = lines->of; line < lines->of + lines->count; line++)
    if ((line_is(line, "pragma") || has_word(line->text, "_Pragma")) && has_word(line->text, "once")) return true;
  return false;
}

static void read_file(Reading *reading, int index, Region region) {
  const SourceFile *file = &reading->sources->files[index];
  const Line *end = file->lines.of + file->lines.count;
  region.is_read_once |= has_pragma_once(&file->lines);
  uint8_t kind = (uint8_t)(1 << (2 * region.is_read_once + (region.cause != NULL)));
  if (reading->visits[index] & kind) return;
  reading->visits[index] |= kind;
  Region *outer = NEW(Region, file->lines.count);
  int depth = 0;
  for (const Line *line = file->lines.of; line < end; line++) {
    if (is_condition(line)) outer[depth++] = region;
    if (is_condition(line) || has_prefix(line->directive, "el")) {
      // The spec's value is there in every inclusion, so its fallback never counts.
      if (json_has(reading->given, fallback_at(reading->arena, line, end))) continue;
      region.is_read_once |= is_guard(reading, line, end);
      if (!region.cause) region.cause = cause_in(reading, line->text);
    } else if (line_is(line, "endif")) {
      if (depth > 0) region = outer[--depth];
    } else {
      read_statement(reading, file, line, region);
    }
  }
  free(outer);
}

// Until no more macros turn out to be affected, as one may be used above its definition.
static void read_all(Reading *reading) {
  const Sources *sources = reading->sources;
  reading->visits = NEW(uint8_t, sources->file_count);
  for (size_t known = SIZE_MAX; known != json_object_size(reading->affected);) {
    reading->passages.count = 0;
    known = json_object_size(reading->affected);
    memset(reading->visits, 0, (size_t)sources->file_count);
    // A file that no plain #include leads to, such as a pre-included one, is not known to be read again.
    for (int k = 0; k < sources->file_count; k++)
      if (!reading->visits[k]) read_file(reading, k, (Region){.is_read_once = k > 0});
  }
  free(reading->visits);
}

static const char *obstacle_outside(const Reading *reading, const char *kernel, json_t *changed) {
  const char *macro = NULL;
  const json_t *item = NULL;
  if (cause_in(reading, kernel))
    return keep_text(reading->arena, "the kernel's name depends on %s. Write the parameter there, in braces",
                     cause_in(reading, kernel));
  json_object_foreach (reading->resets, macro, item)
    if (json_has(reading->fixed, macro))
      return keep_text(reading->arena, "%s depends on %s, and %s defines it too. Define it in one place", macro,
                       json_string_value(item), basename(json_text_at(reading->fixed, macro)));
  json_object_foreach (changed, macro, item)
    if (reading->sources->has_foreign_includes && json_has(reading->given, macro) &&
        !sources_mention(reading->sources, macro))
      return keep_text(reading->arena, "%s is for a library's header, which is read only once", macro);
  return NULL;
}

// Where the branches of an #if define a macro twice, the later one counts, unless the earlier marks device code.
static void define(const Reading *reading, Macros *macros, const char *text) {
  Span line = tokenize(reading->arena, text, NULL);
  bool takes_arguments = token_is(line.at + 1, "(") && !line.at[1].follows_space;
  const Macro *earlier = macros_find(macros, line.at->text);
  if (earlier && may_mark_device_code(earlier->body) && !may_mark_device_code((Span){line.at + 1, line.end})) return;
  if (takes_arguments || !json_has(reading->affected, line.at->text)) macros_define(macros, line, false);
}

static Inclusion split_code(const Reading *reading) {
  Arena *arena = reading->arena;
  Macros macros = macros_start(arena);
  Tokens code[2] = {0};
  Bytes text = {0};
  const char *macro = NULL;
  const json_t *value = NULL;
  json_object_foreach (reading->given, macro, value) {
    if (!json_is_string(value)) continue;
    define(reading, &macros, keep_text(arena, "%s %s", macro, json_string_value(value)));
    bytes_printf(&text, "%s\n", json_string_value(value));
  }
  Span values = tokenize(arena, bytes_text(&text), NULL);
  bytes_free(&text);
  const Passage *end = reading->passages.of + reading->passages.count;
  EACH (const Passage, at, reading->passages) {
    if (at->line->directive[0]) {
      if (!json_has(reading->given, first_word(arena, at->line->text))) define(reading, &macros, at->line->text);
      continue;
    }
    // A macro's arguments may take several lines.
    bytes_printf(&text, "%s\n", at->line->text);
    if (at + 1 < end && !at[1].line->directive[0] && at[1].is_read_once == at->is_read_once) continue;
    macros_expand(&macros, tokenize(arena, text.data, NULL), MENTION_USED, &code[at->is_read_once]);
    bytes_free(&text);
  }
  macros_free(&macros);
  return (Inclusion){.shared = tokens_span(arena, code[true]),
                     .own = tokens_span(arena, code[false]),
                     .changing = reading->affected,
                     .macro_values = values,
                     .has_foreign_includes = reading->sources->has_foreign_includes};
}

const char *macros_obstacle(Arena *arena, const Sources *sources, const char *kernel, json_t *changed, json_t *given,
                            json_t *resets) {
  Arena scratch = {0};
  Reading reading = {.arena = &scratch,
                     .sources = sources,
                     .affected = json_object(),
                     .given = given,
                     .resets = resets,
                     .fixed = json_object()};
  const char *macro = NULL;
  const json_t *item = NULL;
  json_object_foreach (changed, macro, item) json_object_set_new(reading.affected, macro, json_text(macro));
  read_all(&reading);
  const char *obstacle = reading.obstacle ? reading.obstacle : obstacle_outside(&reading, kernel, changed);
  if (!obstacle) {
    Inclusion inclusion = split_code(&reading);
    obstacle = lookup_obstacle(&scratch, &inclusion);
  }
  if (obstacle) obstacle = keep_text(arena, "%s", obstacle);
  arena_free(&scratch);
  json_decref(reading.affected);
  json_decref(reading.fixed);
  return obstacle;
}

bool macros_absence_shows(Arena *arena, const Sources *sources, const char *macro, const char *value) {
  bool is_tested = false;
  for (const SourceFile *file = sources->files; file < sources->files + sources->file_count; file++) {
    const Line *end = file->lines.of + file->lines.count;
    for (const Line *line = file->lines.of; line < end; line++) {
      if (strcmp(fallback_at(arena, line, end), macro) == 0)
        return defines(line + 1, macro) && strcmp(line[1].text, keep_text(arena, "%s %s", macro, value)) != 0;
      // In a condition, a macro that is not defined counts as 0.
      is_tested |= (is_condition(line) || has_prefix(line->directive, "el")) && has_word(line->text, macro) &&
                   (asks_if_defined(line) || strcmp(value, "0") != 0);
    }
  }
  return is_tested;
}
