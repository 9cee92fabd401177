#include "spec/folder.h"

#include <dirent.h>
#include <string.h>

#include "base/file.h"

static int is_spec_name(const struct dirent *entry) {
  return entry->d_name[0] != '.' && (has_suffix(entry->d_name, ".yaml") || has_suffix(entry->d_name, ".yml"));
}

int spec_folder_list(Arena *arena, const char *folder, const char ***paths) {
  return folder_list(arena, folder, is_spec_name, paths);
}

bool is_exported_table(const char *path) {
  enum { HEAD_BYTES = 4096 };
  static const char mark[] = "format: tuner-export";
  Mapping file;
  Error unused;
  if (!file_map(path, &file, &unused)) return false;
  const char *found = memmem(file.data, MIN(file.size, HEAD_BYTES), mark, strlen(mark));
  bool is_key = found && (found == file.data || found[-1] != ' ');
  file_unmap(&file);
  return is_key;
}
