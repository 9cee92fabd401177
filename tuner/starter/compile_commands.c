// The compilation database that CMake, Meson, Bear and others write.
#include "base/file.h"
#include "starter/json_file.h"
#include "starter/setup.h"

const char *compile_commands_find(Arena *arena, const char *source) {
  static const char *const names[] = {"compile_commands.json", "build/compile_commands.json"};
  for (const char *at = path_resolved(arena, source); strcmp(at, "/") != 0 && strcmp(at, ".") != 0;) {
    at = path_folder(arena, at);
    for (int k = 0; k < COUNT_OF(names); k++)
      if (is_regular_file(path_join(arena, at, names[k]))) return path_join(arena, at, names[k]);
  }
  return NULL;
}

// Higher for a better stand-in: the file itself, then the one with the longest start of its path. 0 for none.
static size_t nearness(const Setup *setup, const char *source, const char *file) {
  size_t shared = 0;
  if (strcmp(source, file) == 0) return SIZE_MAX;
  if (!has_suffix(file, setup->traits->suffixes[0])) return 0;
  while (source[shared] && source[shared] == file[shared]) shared++;
  return shared;
}

static bool read_words(Arena *arena, const json_t *entry, Texts *words) {
  const json_t *arguments = json_object_get(entry, "arguments");
  const char *command = json_string_value(json_object_get(entry, "command"));
  size_t index = 0;
  const json_t *word = NULL;
  if (!arguments && command) *words = split_command(arena, command);
  json_array_foreach (arguments, index, word) {
    if (!json_is_string(word)) return false;
    APPEND(arena, *words, json_string_value(word));
  }
  return words->count > 0;
}

static bool apply(Setup *setup, const char *path, const json_t *entries, const char **taken, Error *error) {
  Arena *arena = setup->arena;
  const char *source = path_resolved(arena, setup->source);
  const char *best_folder = NULL;
  const json_t *best = NULL;
  const json_t *entry = NULL;
  size_t most = 0;
  size_t index = 0;
  if (!json_is_array(entries)) return fail(error, ERROR_INPUT, "%s is not a list of compile commands", path);
  json_array_foreach (entries, index, entry) {
    if (!json_text_at(entry, "file")[0])
      return fail(error, ERROR_INPUT, "%s: entry %zu has no 'file'", path, index + 1);
    const char *folder = path_join(arena, path_folder(arena, path), json_text_at(entry, "directory"));
    const char *file = path_resolved(arena, path_join(arena, folder, json_text_at(entry, "file")));
    if (nearness(setup, source, file) <= most) continue;
    most = nearness(setup, source, file);
    best = entry;
    best_folder = folder;
    *taken = file;
  }
  Texts words = {0};
  if (best && !read_words(arena, best, &words))
    return fail(error, ERROR_INPUT, "%s: the entry of %s needs a 'command', or 'arguments' as a list of strings", path,
                *taken);
  setup_take_flags(setup, words, best_folder);
  return true;
}

bool compile_commands_apply(Setup *setup, const char *path, const char **entry, Error *error) {
  *entry = NULL;
  json_t *entries = json_file_read(path, error);
  bool ok = entries && apply(setup, path, entries, entry, error);
  json_decref(entries);
  return ok;
}
