// Finds the file that a header, or a fragment of a source, is written to be included by.
#include <dirent.h>
#include <stdlib.h>

#include "base/file.h"
#include "starter/draft.h"
#include "starter/mend.h"

enum { FOLDERS_ABOVE = 2, MAX_INCLUDERS = 16, MAX_FILE_BYTES = 16 << 20 };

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

typedef struct {
  Setup *setup;
  const Setup *first;
  const char *kernel, *name;
  Texts seen;
} Search;

static bool mend_from(const Search *search, const char *path) {
  Setup *setup = search->setup;
  const char *name = search->name;
  Setup outer = setup_copy(search->first);
  Outline outline;
  int64_t value = 0;
  outer.source = path;
  bool fits = outline_read(&outer, &outline, &(Error){0}) && outline_kernel(&outline, search->kernel) &&
              texts_have(outline.text.files, path_resolved(setup->arena, setup->source)) &&
              (!name || outline_defines(&outline, name));
  const Macro *macro = fits && name ? macros_find(&outline.text.macros, name) : NULL;
  if (macro_integer(macro, &value) && !setup_find(setup, name)) {
    setup_define(setup, name, keep_text(setup->arena, "%lld", (long long)value), SETTING_GIVEN);
  } else if (fits) {
    *setup = outer;
  }
  outline_free(&outline);
  return fits;
}

// An includer may be a fragment itself, so the outermost is tried first.
static bool mend_from_includers(Search *search, const char *included) {
  Setup *setup = search->setup;
  const char *folder = included;
  bool is_mended = false;
  for (int above = 0; !is_mended && above <= FOLDERS_ABOVE; above++) {
    struct dirent **entries = NULL;
    folder = path_folder(setup->arena, folder);
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int k = 0; k < count; k++) {
      const char *path = path_resolved(setup->arena, path_join(setup->arena, folder, entries[k]->d_name));
      bool is_code = has_suffix(path, setup->traits->suffixes[0]) || has_suffix(path, ".cuh");
      if (!is_mended && is_code && search->seen.count < MAX_INCLUDERS && names_file(path, included) &&
          setup_add(setup, &search->seen, path))
        is_mended = mend_from_includers(search, path) || mend_from(search, path);
      free(entries[k]);
    }
    free(entries);
  }
  return is_mended;
}

bool mend_by_includer(Setup *setup, const Setup *first, const char *kernel, const char *name) {
  Search search = {setup, first, kernel, name, {0}};
  const char *source = path_resolved(setup->arena, setup->source);
  setup_add(setup, &search.seen, source);
  return setup->source == first->source && mend_from_includers(&search, source);
}
