// Noticing new, edited and removed specs. Files are polled, which also works on network file systems and for headers
// that are not there yet.
#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "daemon/parts.h"
#include "spec/describe.h"
#include "spec/folder.h"

json_t *file_stamp(const char *path) {
  struct stat file = {0};
  stat(path, &file);
  return json_pack("[III]", (json_int_t)file.st_ino, (json_int_t)file.st_size,
                   (json_int_t)file.st_ctim.tv_sec * SECOND + file.st_ctim.tv_nsec);
}

Watched *specs_at(const Daemon *daemon, const char *path) {
  for (int k = 0; k < daemon->spec_count; k++)
    if (strcmp(daemon->specs[k].path, path) == 0) return &daemon->specs[k];
  return NULL;
}

Watched *specs_named(const Daemon *daemon, const char *name, BackendKind backend) {
  for (int k = 0; k < daemon->spec_count; k++) {
    Watched *spec = &daemon->specs[k];
    if (spec->about && spec->backend == backend && strcmp(json_text_at(spec->about, "name"), name) == 0 &&
        !json_has(spec->about, "problem"))
      return spec;
  }
  return NULL;
}

void specs_skip(Daemon *daemon, Watched *spec, const char *problem) {
  if (!json_has(spec->about, "problem")) daemon_log("skipping %s until it changes: %s", spec->path, problem);
  json_object_set_new(spec->about, "problem", json_text(problem));
  spec->due = spec->failed = 0;
  daemon->unsaved = true;
}

void specs_retry_later(Watched *spec, int shard) {
  if (!spec->failed) spec->retry_pause_ns = MIN(MAX(4 * spec->retry_pause_ns, 5 * SECOND), SECOND * 24 * 3600);
  spec->retry_at = clock_ns() + spec->retry_pause_ns;
  spec->failed |= UINT64_C(1) << shard;
}

static void count_tuned_points(Daemon *daemon, Watched *spec) {
  for (int p = 0; p < daemon->post_count && !json_has(spec->about, "problem"); p++) {
    int tuned = 0;
    for (size_t k = 0; k < json_array_size(spec->points); k++)
      tuned += served_how(&daemon->served, json_text_at(spec->about, "name"), daemon->posts[p].model,
                          json_array_get(spec->points, k)) == SERVED_EXACTLY;
    if (tuned < spec->tuned_points[p] && daemon->posts[p].device->backend == spec->backend)
      spec->due |= UINT64_C(1) << p;
    spec->tuned_points[p] = tuned;
  }
}

void specs_review(Daemon *daemon) {
  for (int k = 0; k < daemon->spec_count; k++) count_tuned_points(daemon, &daemon->specs[k]);
}

static void let_go(Daemon *daemon, Watched *spec) {
  for (Post *post = daemon->posts; post < daemon->posts + daemon->post_count; post++)
    if (strcmp(json_text_at(post->job, "path"), spec->path) == 0) post_recall(post);
  json_decref(spec->files);
  json_decref(spec->about);
  json_decref(spec->points);
  json_decref(spec->steps_taken);
  *spec = (Watched){.path = spec->path};
  daemon->unsaved = true;
}

// Only far enough to know its name and its back end. An errand reads it in full, and tells of its other files.
static void take_up(Daemon *daemon, Watched *watched) {
  Spec spec;
  Error error;
  DeviceFacts facts = nominal_facts(90);
  json_t *files = json_object();
  json_object_set_new_nocheck(files, watched->path, file_stamp(watched->path));
  bool ok = spec_load(watched->path, &facts, &spec, &error);
  const Watched *twin = ok ? specs_named(daemon, spec.name, spec.backend) : NULL;
  if (twin) {
    ok = fail(&error, ERROR_INPUT, "%s is also named '%s'; give one another 'name'", twin->path, spec.name);
    json_object_set_new(files, twin->path, file_stamp(twin->path));
  }
  watched->files = files;
  watched->backend = spec.backend;
  watched->about = json_pack("{so}", "path", json_text(watched->path));
  for (int k = 0; ok && k < daemon->post_count; k++)
    if (daemon->posts[k].device->backend == spec.backend) watched->due |= UINT64_C(1) << k;
  if (ok) {
    json_t *recipe = describe_recipe(&spec.recipe);
    json_object_update_new(
        watched->about, json_pack("{so sO}", "name", json_text(spec.name), "sizes", json_object_get(recipe, "sizes")));
    json_decref(recipe);
    watched->points = json_array();
    for (int k = 0; k < spec.point_count; k++)
      json_array_append_new(watched->points, describe_sizes(&spec.recipe, &spec.points[k]));
    queue_forgive(daemon, spec.name);
    ok = watched->due || fail(&error, ERROR_JOB, "the daemon has no %s device", backend_names[spec.backend]);
  }
  if (!ok) specs_skip(daemon, watched, error.text);
  count_tuned_points(daemon, watched);
  daemon->unsaved = true;
  spec_free(&spec);
}

static bool has_changed(const Watched *spec) {
  const char *path = NULL;
  json_t *known = NULL;
  json_object_foreach (spec->files, path, known) {
    json_t *stamp = file_stamp(path);
    bool same = json_equal(stamp, known);
    json_decref(stamp);
    if (!same) return true;
  }
  return false;
}

static void see(Daemon *daemon, const char *path) {
  Watched *spec = specs_at(daemon, path);
  if (!spec) *(spec = &PUSH(daemon->specs, daemon->spec_count)) = (Watched){.path = must(strdup(path))};
  spec->seen = true;
}

static void see_place(Daemon *daemon, const char *place) {
  Arena arena = {0};
  const char **paths = &place;
  int count = is_regular_file(place) ? 1 : spec_folder_list(&arena, place, &paths);
  for (int k = 0; k < count; k++) see(daemon, paths[k]);
  arena_free(&arena);
}

static void drop_unseen(Daemon *daemon) {
  int kept = 0;
  for (int k = 0; k < daemon->spec_count; k++) {
    Watched spec = daemon->specs[k];
    if (spec.seen) {
      spec.seen = false;
      daemon->specs[kept++] = spec;
    } else {
      let_go(daemon, &spec);
      free(spec.path);
    }
  }
  daemon->spec_count = kept;
}

void specs_scan(Daemon *daemon) {
  for (int k = 0; k < daemon->options->place_count; k++) see_place(daemon, daemon->options->places[k]);
  // First, so that a spec that was renamed is not its own twin.
  drop_unseen(daemon);
  for (int k = 0; k < daemon->spec_count; k++) {
    Watched *spec = &daemon->specs[k];
    if (spec->failed && clock_ns() >= spec->retry_at) {
      spec->due |= spec->failed;
      spec->failed = 0;
    }
    if (!spec->files || !has_changed(spec)) continue;
    daemon_log("%s, or a file that it uses, has changed", spec->path);
    let_go(daemon, spec);
  }
  for (int k = 0; k < daemon->spec_count; k++)
    if (!daemon->specs[k].files) take_up(daemon, &daemon->specs[k]);
}

void specs_free(Daemon *daemon) {
  drop_unseen(daemon);
  free(daemon->specs);
}
