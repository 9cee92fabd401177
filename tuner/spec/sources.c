#include "spec/sources.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"

typedef struct {
  Arena arena;
  const char *source_folder;
  const char *const *options;
  int option_count;
  Sources *sources;
  Bytes trail;  // what is hashed
  ino_t *seen;
  int seen_count;
  bool has_computed_include;
  Error *error;
} Scan;

static bool scan_file(Scan *scan, const char *path);

// Which place has the header, and that earlier ones do not, is part of what the result depends on. The places are the
// source's folder, the including file's, and those of the options.
static bool scan_include(Scan *scan, const char *folder, const char *name) {
  scan->sources->has_includes = true;
  for (int k = strcmp(folder, scan->source_folder) == 0 ? -1 : -2; k < scan->option_count; k++) {
    if (k >= 0 && !has_prefix(scan->options[k], "-I")) continue;
    const char *path = path_join(&scan->arena,
                                 k == -2   ? scan->source_folder
                                 : k == -1 ? folder
                                           : scan->options[k] + 2,
                                 name);
    if (!is_regular_file(path)) continue;
    bytes_printf(&scan->trail, "%d:%s\n", k, basename(name));
    if (!scan_file(scan, path)) return false;
  }
  return true;
}

static bool scan_line(Scan *scan, const char *folder, const char *line) {
  line += strspn(line, " \t");
  if (*line++ != '#') return true;
  line += strspn(line, " \t");
  if (!has_prefix(line, "include")) return true;
  line += strlen(has_prefix(line, "include_next") ? "include_next" : "include");
  line += strspn(line, " \t");
  if (*line != '"' && *line != '<') {
    scan->has_computed_include = scan->sources->has_includes = true;
    return true;
  }
  size_t before = scan->trail.size;
  bool ok = scan_include(scan, folder, keep_text(&scan->arena, "%.*s", (int)strcspn(line + 1, "\">\n"), line + 1));
  scan->sources->has_foreign_includes |= scan->trail.size == before;
  return ok;
}

static bool scan_file(Scan *scan, const char *path) {
  struct stat file = {0};
  stat(path, &file);
  for (int k = 0; k < scan->seen_count; k++)
    if (scan->seen[k] == (file.st_ino ^ file.st_dev << 40)) return true;
  if (scan->seen_count == SOURCE_MAX_FILES)
    return fail(scan->error, ERROR_INPUT, "%s: the source includes over the limit of %d files", path, SOURCE_MAX_FILES);
  PUSH(scan->seen, scan->seen_count) = file.st_ino ^ file.st_dev << 40;
  Bytes content = {0};
  bool ok = file_read(path, SOURCE_MAX_BYTES, &content, scan->error);
  const char *text = bytes_text(&content);
  if (ok && strlen(text) != content.size)
    ok = fail(scan->error, ERROR_INPUT, "%s is not UTF-8 text; save it as that", path);
  if (has_prefix(text, "\xEF\xBB\xBF")) text += 3;
  if (scan->seen_count == 1) scan->sources->source_bytes = strlen(text);
  bytes_printf(&scan->sources->text, "%s\n", text);
  bytes_add_field(&scan->trail, hash_of(text, strlen(text)).text);
  const char *folder = path_folder(&scan->arena, path);
  for (const char *line = text; ok && line; line = strchr(line, '\n')) {
    line += *line == '\n';
    ok = scan_line(scan, folder, line);
  }
  bytes_free(&content);
  return ok;
}

static bool is_header(const char *name) {
  static const char *const suffixes[] = {".h", ".hh", ".hpp", ".hxx", ".cuh", ".inc", ".inl", ".cu", ".cl"};
  for (int k = 0; k < COUNT_OF(suffixes); k++)
    if (has_suffix(name, suffixes[k])) return true;
  return false;
}

// For `#include MACRO`, which could name any header nearby.
static bool scan_folder(Scan *scan, const char *folder, int depth) {
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, NULL, alphasort);
  bool ok = true;
  for (int k = 0; k < count; k++) {
    const char *name = entries[k]->d_name;
    const char *path = path_join(&scan->arena, folder, name);
    if (ok && name[0] != '.') {
      if (is_header(name) && is_regular_file(path))
        ok = scan_file(scan, path);
      else if (depth > 0)
        ok = scan_folder(scan, path, depth - 1);
    }
    free(entries[k]);
  }
  free(entries);
  return ok;
}

bool sources_scan(const char *path, const char *const *options, int option_count, Sources *sources, Error *error) {
  enum { FOLDER_DEPTH = 2 };
  *sources = (Sources){0};
  Scan scan = {.options = options, .option_count = option_count, .sources = sources, .error = error};
  const char *folder = scan.source_folder = path_folder(&scan.arena, path);
  bool ok = scan_file(&scan, path);
  for (int k = 0; ok && k < option_count; k++)
    if (has_prefix(options[k], "--pre-include=")) ok = scan_include(&scan, folder, strchr(options[k], '=') + 1);
  if (ok && scan.has_computed_include) ok = scan_folder(&scan, folder, FOLDER_DEPTH);
  for (int k = 0; ok && scan.has_computed_include && k < option_count; k++)
    if (has_prefix(options[k], "-I")) ok = scan_folder(&scan, options[k] + 2, FOLDER_DEPTH);
  sources->hash = hash_consume(&scan.trail);
  free(scan.seen);
  arena_free(&scan.arena);
  if (!ok) sources_free(sources);
  return ok;
}

bool sources_mention(const Sources *sources, const char *identifier) {
  const char *text = bytes_text(&sources->text);
  for (const char *at = text; (at = strstr(at, identifier)); at++)
    if ((at == text || !is_word_character(at[-1])) && !is_word_character(at[strlen(identifier)])) return true;
  return false;
}

void sources_free(Sources *sources) { bytes_free(&sources->text); }
