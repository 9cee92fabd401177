#include "spec/sources.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "spec/scan.h"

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

static ino_t identity_of(const char *path) {
  struct stat file = {0};
  stat(path, &file);
  return file.st_ino ^ file.st_dev << 40;
}

bool scan_has_seen(const Scan *scan, const char *path) {
  ino_t identity = identity_of(path);
  for (int k = 0; k < scan->seen_count; k++)
    if (scan->seen[k] == identity) return true;
  return false;
}

bool scan_file(Scan *scan, const char *path) {
  Sources *sources = scan->sources;
  if (scan_has_seen(scan, path)) return true;
  if (scan->seen_count == SOURCE_MAX_FILES)
    return fail(scan->error, ERROR_INPUT, "%s: the source includes over the limit of %d files", path, SOURCE_MAX_FILES);
  PUSH(scan->seen, scan->seen_count) = identity_of(path);
  Bytes content = {0};
  bool ok = file_read(path, SOURCE_MAX_BYTES, &content, scan->error);
  const char *text = bytes_text(&content);
  bool is_text = strlen(text) == content.size;
  // The second pass also meets files that are embedded, or only asked after.
  if (!is_text) bytes_add_field(&scan->trail, hash_of(content.data, content.size).text);
  if (ok && !is_text && scan->is_first_pass)
    ok = fail(scan->error, ERROR_INPUT, "%s is not UTF-8 text; save it as that", path);
  if (has_prefix(text, "\xEF\xBB\xBF")) text += 3;
  if (scan->seen_count == 1) sources->source_bytes = strlen(text);
  bytes_printf(&sources->text, "%s\n", text);
  bytes_add_field(&scan->trail, hash_of(text, strlen(text)).text);
  PUSH(sources->files, sources->file_count) =
      (SourceFile){keep_text(&sources->arena, "%s", path), lines_read(&sources->arena, is_text ? text : "")};
  const char *folder = path_folder(&scan->arena, path);
  for (const char *line = text; ok && scan->is_first_pass && line; line = strchr(line, '\n')) {
    line += *line == '\n';
    ok = scan_line(scan, folder, line);
  }
  bytes_free(&content);
  return ok;
}

static bool is_header(const char *name) {
  static const char *const suffixes[] = {".h", ".hh", ".hpp", ".hxx", ".cuh", ".inc", ".inl", ".cu", ".cl", ".opencl"};
  for (int k = 0; k < COUNT_OF(suffixes); k++)
    if (has_suffix(name, suffixes[k])) return true;
  return false;
}

// For `#include MACRO`, which could name any header nearby.
bool scan_folder(Scan *scan, const char *folder, const char *suffix, int depth) {
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, NULL, alphasort);
  bool ok = true;
  for (int k = 0; k < count; k++) {
    const char *name = entries[k]->d_name;
    const char *path = path_join(&scan->arena, folder, name);
    if (ok && name[0] != '.') {
      if ((suffix ? has_suffix(name, suffix) : is_header(name)) && is_regular_file(path))
        ok = scan_file(scan, path);
      else if (depth > 0)
        ok = scan_folder(scan, path, suffix, depth - 1);
    }
    free(entries[k]);
  }
  free(entries);
  return ok;
}

bool sources_scan(const char *path, const char *spec_folder, const char *const *options, int option_count,
                  Sources *sources, Error *error) {
  *sources = (Sources){0};
  Scan scan = {.spec_folder = spec_folder,
               .options = options,
               .option_count = option_count,
               .sources = sources,
               .is_first_pass = true,
               .error = error};
  const char *folder = scan.source_folder = path_folder(&scan.arena, path);
  bool ok = scan_file(&scan, path);
  for (int k = 0; ok && k < option_count; k++)
    if (has_prefix(options[k], "--pre-include=")) ok = scan_include(&scan, folder, strchr(options[k], '=') + 1);
  if (ok && scan.has_computed_include) ok = scan_folder(&scan, folder, NULL, SCAN_FOLDER_DEPTH);
  for (int k = 0; ok && scan.has_computed_include && k < option_count; k++)
    if (has_prefix(options[k], "-I")) ok = scan_folder(&scan, options[k] + 2, NULL, SCAN_FOLDER_DEPTH);
  scan.is_first_pass = false;
  ok = ok && scan_hidden_includes(&scan);
  sources->hash = hash_consume(&scan.trail);
  free(scan.seen);
  arena_free(&scan.arena);
  if (!ok) sources_free(sources);
  return ok;
}

bool sources_mention(const Sources *sources, const char *identifier) {
  return has_word(bytes_text(&sources->text), identifier);
}

bool macro_configures_libraries(const char *macro) {
  static const char *const prefixes[] = {"_", "NDEBUG", "CUB_", "THRUST_", "CCCL_", "LIBCUDACXX", "CUDA_NO", "CG_"};
  for (int k = 0; k < COUNT_OF(prefixes); k++)
    if (has_prefix(macro, prefixes[k])) return true;
  return false;
}

void sources_free(Sources *sources) {
  bytes_free(&sources->text);
  free(sources->files);
  json_decref(sources->steering);
  arena_free(&sources->arena);
  *sources = (Sources){0};
}
