// Finds the file that a header, or a fragment of a source, is written to be included by.
#include <dirent.h>
#include <stdlib.h>

#include "base/file.h"
#include "starter/draft.h"
#include "starter/mend.h"

enum { FOLDERS_ABOVE = 2, MAX_FILE_BYTES = 16 << 20 };

static bool names_file(const char *path, const char *included) {
  Arena arena = {0};
  Bytes text = {0};
  bool found = file_read(path, MAX_FILE_BYTES, &text, &(Error){0}) &&
               (strstr(bytes_text(&text), keep_text(&arena, "%s\"", basename(included))) ||
                strstr(bytes_text(&text), keep_text(&arena, "%s>", basename(included))));
  bytes_free(&text);
  arena_free(&arena);
  return found;
}

static bool mend_from(Setup *setup, const Setup *first, const char *path, const char *kernel, const char *name) {
  Setup outer = setup_copy(first);
  Outline outline;
  int64_t value = 0;
  outer.source = path;
  bool fits = outline_read(&outer, &outline, &(Error){0}) && outline_kernel(&outline, kernel) &&
              texts_have(outline.text.files, path_resolved(setup->arena, setup->source));
  const Macro *macro = fits && name ? macros_find(&outline.text.macros, name) : NULL;
  if (macro_integer(macro, &value) && !setup_find(setup, name)) {
    setup_define(setup, name, keep_text(setup->arena, "%lld", (long long)value), SETTING_GIVEN);
  } else if (fits) {
    *setup = outer;
  }
  outline_free(&outline);
  return fits;
}

bool mend_by_includer(Setup *setup, const Setup *first, const char *kernel, const char *name) {
  const char *folder = path_resolved(setup->arena, setup->source);
  bool is_mended = false;
  for (int above = 0; setup->source == first->source && !is_mended && above <= FOLDERS_ABOVE; above++) {
    struct dirent **entries = NULL;
    folder = path_folder(setup->arena, folder);
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int k = 0; k < count; k++) {
      const char *path = path_join(setup->arena, folder, entries[k]->d_name);
      is_mended = is_mended || (has_suffix(path, setup->traits->suffixes[0]) && !is_same_file(path, setup->source) &&
                                names_file(path, setup->source) && mend_from(setup, first, path, kernel, name));
      free(entries[k]);
    }
    free(entries);
  }
  return is_mended;
}
