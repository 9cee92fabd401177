// Finding and loading the specs that a command line names.

#include <errno.h>
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/events.h"
#include "spec/folder.h"
#include "sweep/typos.h"

static bool has_stand_ins(Arena *arena, const char *folder) {
  for (BackendKind b = 0; b < BACKEND_COUNT; b++)
    if (backend_traits(b)->stand_ins && is_folder(path_join(arena, folder, backend_traits(b)->stand_ins))) return true;
  return false;
}

// The bundled specs lie beside the program's folder: in share/ once installed, or in the source tree, where
// a build such as build/sanitized is one folder deeper.
const char *bundled_folder(Arena *arena) {
  const char *prefix = path_folder(arena, path_folder(arena, path_resolved(arena, "/proc/self/exe")));
  const char *const places[] = {path_join(arena, prefix, "share/tuner/configs"), path_join(arena, prefix, "configs"),
                                path_join(arena, path_folder(arena, prefix), "configs")};

  for (int k = 0; k < COUNT_OF(places); k++)
    if (has_stand_ins(arena, places[k])) return places[k];
  return places[0];
}

typedef struct {
  SpecList *list;
  const char *only_name;  // of bundled specs
  json_t *path_of;        // by back end and name
  json_t *size_names;
  Error *error;
} Finder;

// Which back end a spec is for decides which device it is loaded for, so it is first read for none.
static bool add_file(Finder *finder, const char *path, bool named) {
  SpecList *list = finder->list;
  Spec spec;
  DeviceFacts facts = nominal_facts(90);
  bool ok = spec_load(path, &facts, &spec, finder->error);
  const char *key = ok ? keep_text(&list->arena, "%d %s", (int)spec.backend, spec.name) : "";
  const char *twin = json_text_at(finder->path_of, key);
  if (twin[0] && !is_same_file(twin, path))
    ok = fail(finder->error, ERROR_INPUT, "%s and %s are both named '%s'; give one another 'name'", twin, path,
              spec.name);
  if (ok && !twin[0] && (!finder->only_name || strcmp(finder->only_name, spec.name) == 0)) {
    json_object_set_new(finder->path_of, key, json_text(path));
    for (int k = 0; k < spec.recipe.size_count; k++)
      json_object_set_new(finder->size_names, spec.recipe.sizes[k], json_true());
    PUSH(list->files, list->count) = (SpecFile){path, keep_text(&list->arena, "%s", spec.name), spec.backend, named};
  }
  spec_free(&spec);
  return ok;
}

static bool add_folder(Finder *finder, const char *folder) {
  const char **paths = NULL;
  int count = spec_folder_list(&finder->list->arena, folder, &paths);
  if (count < 0) return fail(finder->error, ERROR_INPUT, "cannot read %s: %s", folder, strerror(errno));
  int specs = 0;
  for (int k = 0; k < count; k++) {
    if (is_exported_table(paths[k])) continue;
    if (!add_file(finder, paths[k], false)) return false;
    specs++;
  }
  return specs > 0 || fail(finder->error, ERROR_INPUT, "%s has no spec (*.yaml)", folder);
}

static bool add_bundled(Finder *finder, const char *name) {
  SpecList *list = finder->list;
  const char *folder = bundled_folder(&list->arena);
  int before = list->count;
  finder->only_name = name;
  bool ok = add_folder(finder, folder);
  for (BackendKind b = 0; ok && b < BACKEND_COUNT; b++)
    if (backend_traits(b)->stand_ins)
      ok = add_folder(finder, path_join(&list->arena, folder, backend_traits(b)->stand_ins));
  finder->only_name = NULL;
  list->bundled = true;
  return ok &&
         (list->count > before || fail(finder->error, ERROR_INPUT, "%s is neither a file nor a bundled spec", name));
}

bool spec_list_find(const Arguments *arguments, SpecList *list, Error *error) {
  *list = (SpecList){0};
  Finder finder = {list, NULL, json_object(), json_object(), error};
  bool ok = arguments->word_count > 0 || add_bundled(&finder, NULL);
  for (int k = 0; ok && k < arguments->word_count; k++) {
    const char *word = arguments->words[k];
    if (is_folder(word))
      ok = add_folder(&finder, word);
    else
      ok =
          has_prefix(word, "suite/") && !strchr(word, '.') ? add_bundled(&finder, word) : add_file(&finder, word, true);
  }
  for (int k = 0; ok && k < arguments->size_count; k++) {
    char name[64];
    int64_t value = 0;
    ok = size_assignment_parse(arguments->sizes[k], name, &value, error) &&
         (json_has(finder.size_names, name) ||
          fail(error, ERROR_INPUT, "--size %s: no spec has a size named '%s'", arguments->sizes[k], name));
  }
  json_decref(finder.size_names);
  json_decref(finder.path_of);
  return ok;
}

bool spec_is_stand_in(const SpecList *list, const SpecFile *file) {
  return list->bundled && !file->named && backend_traits(file->backend)->stand_ins;
}

void spec_list_free(SpecList *list) {
  free(list->files);
  arena_free(&list->arena);
}

bool workload_load(const char *path, const DeviceFacts *facts, const Arguments *arguments, Workload *workload,
                   Error *error) {
  return workload_open(path, facts, arguments->sizes, arguments->size_count, arguments->given, workload, error);
}

void workload_warn(Workload *workload, bool as_events) {
  Arena arena = {0};
  Texts typos = workload_likely_typos(workload, &arena);
  for (int k = 0; k < typos.count; k++) fprintf(stderr, "tuner: warning: %s\n", typos.of[k]);
  for (int k = 0; as_events && k < typos.count; k++) event_message("warning", typos.of[k]);
  arena_free(&arena);
}
