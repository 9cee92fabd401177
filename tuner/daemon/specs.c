// Noticing new, edited and removed specs. Files are polled, which also works on network file systems and for headers
// that are not there yet.
#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "daemon/parts.h"
#include "spec/folder.h"

FileStamp file_stamp(const char *path) {
  struct stat file = {0};
  stat(path, &file);
  return (FileStamp){(int64_t)file.st_ino, file.st_size, file.st_ctim.tv_sec * SECOND + file.st_ctim.tv_nsec};
}

void specs_add_file(WatchedSpec *spec, const char *path, FileStamp stamp) {
  for (int k = 0; k < spec->file_count; k++)
    if (strcmp(spec->files[k].path, path) == 0) return;
  PUSH(spec->files, spec->file_count) = (WatchedFile){keep_text(&spec->arena, "%s", path), stamp};
}

static WatchedSpec unread_spec(const char *path) { return (WatchedSpec){.status = {path, "", .problem = ""}}; }

WatchedSpec *specs_at(const Daemon *daemon, const char *path) {
  for (int k = 0; k < daemon->spec_count; k++)
    if (strcmp(daemon->specs[k].status.path, path) == 0) return &daemon->specs[k];
  return NULL;
}

WatchedSpec *specs_named(const Daemon *daemon, const char *name, BackendKind backend) {
  for (int k = 0; k < daemon->spec_count; k++) {
    WatchedSpec *spec = &daemon->specs[k];
    if (spec->backend == backend && !spec->status.problem[0] && strcmp(spec->status.name, name) == 0) return spec;
  }
  return NULL;
}

void specs_skip(Daemon *daemon, WatchedSpec *spec, const char *problem) {
  if (!spec->status.problem[0]) daemon_log("skipping %s until it changes: %s", spec->status.path, problem);
  spec->status.problem = keep_text(&spec->arena, "%s", problem);
  spec->due = spec->failed = 0;
  daemon->unsaved = true;
}

void specs_retry_later(WatchedSpec *spec, int shard) {
  if (!spec->failed) spec->retry_pause_ns = MIN(MAX(4 * spec->retry_pause_ns, 5 * SECOND), SECOND * 24 * 3600);
  spec->retry_at = clock_ns() + spec->retry_pause_ns;
  spec->failed |= UINT64_C(1) << shard;
}

static void count_tuned_points(Daemon *daemon, WatchedSpec *spec) {
  for (int p = 0; p < daemon->slot_count && !spec->status.problem[0]; p++) {
    int tuned = 0;
    for (int k = 0; k < spec->point_count; k++)
      tuned += served_how(&daemon->served, spec->status.name, daemon->slots[p].status.model, spec->points[k]) ==
               SERVED_EXACTLY;
    if (tuned < spec->tuned_points[p] && daemon->slots[p].device->backend == spec->backend)
      spec->due |= UINT64_C(1) << p;
    spec->tuned_points[p] = tuned;
  }
}

void specs_review(Daemon *daemon) {
  for (int k = 0; k < daemon->spec_count; k++) count_tuned_points(daemon, &daemon->specs[k]);
}

static void let_go(Daemon *daemon, WatchedSpec *spec) {
  for (DeviceSlot *slot = daemon->slots; slot < daemon->slots + daemon->slot_count; slot++)
    if (slot->status.job && strcmp(slot->status.job->path, spec->status.path) == 0) slot_recall(slot);
  free(spec->files);
  free(spec->steps_taken);
  arena_free(&spec->arena);
  *spec = unread_spec(spec->status.path);
  daemon->unsaved = true;
}

static void keep_names_and_points(const Spec *spec, WatchedSpec *watched) {
  Arena *arena = &watched->arena;
  Recipe names = {.size_count = spec->recipe.size_count};
  watched->status.name = keep_text(arena, "%s", spec->name);
  watched->status.sizes = (Texts){KEEP(arena, const char *, MAX_SIZES), names.size_count};
  for (int k = 0; k < names.size_count; k++)
    names.sizes[k] = watched->status.sizes.of[k] = keep_text(arena, "%s", spec->recipe.sizes[k]);
  watched->point_count = spec->point_count;
  watched->points = KEEP(arena, Values, spec->point_count);
  for (int k = 0; k < spec->point_count; k++) watched->points[k] = values_of_sizes(arena, &names, &spec->points[k]);
}

// Only far enough to know its name and its back end. A sweep reads it in full, and tells of its other files.
static void take_up(Daemon *daemon, WatchedSpec *watched) {
  Spec spec;
  Error error;
  DeviceFacts facts = nominal_facts(90);
  specs_add_file(watched, watched->status.path, file_stamp(watched->status.path));
  bool ok = spec_load(watched->status.path, &facts, &spec, &error);
  const WatchedSpec *twin = ok ? specs_named(daemon, spec.name, spec.backend) : NULL;
  if (twin) {
    ok = fail(&error, ERROR_INPUT, "%s is also named '%s'; give one another 'name'", twin->status.path, spec.name);
    specs_add_file(watched, twin->status.path, file_stamp(twin->status.path));
  }
  watched->backend = spec.backend;
  for (int k = 0; ok && k < daemon->slot_count; k++)
    if (daemon->slots[k].device->backend == spec.backend) watched->due |= UINT64_C(1) << k;
  if (ok) {
    keep_names_and_points(&spec, watched);
    queue_forgive(daemon, spec.name);
    ok = watched->due || fail(&error, ERROR_JOB, "the daemon has no %s device", backend_names[spec.backend]);
  }
  if (!ok) specs_skip(daemon, watched, error.text);
  count_tuned_points(daemon, watched);
  daemon->unsaved = true;
  spec_free(&spec);
}

static bool has_changed(const WatchedSpec *spec) {
  for (int k = 0; k < spec->file_count; k++)
    if (!stamps_equal(file_stamp(spec->files[k].path), spec->files[k].stamp)) return true;
  return false;
}

static void see_place(Daemon *daemon, const char *place) {
  Arena arena = {0};
  const char **paths = &place;
  int count = is_regular_file(place) ? 1 : spec_folder_list(&arena, place, &paths);
  for (int k = 0; k < count; k++) {
    WatchedSpec *spec = specs_at(daemon, paths[k]);
    if (!spec) *(spec = &PUSH(daemon->specs, daemon->spec_count)) = unread_spec(must(strdup(paths[k])));
    spec->seen = true;
  }
  arena_free(&arena);
}

static void drop_unseen(Daemon *daemon) {
  int kept = 0;
  for (int k = 0; k < daemon->spec_count; k++) {
    WatchedSpec spec = daemon->specs[k];
    if (spec.seen) {
      spec.seen = false;
      daemon->specs[kept++] = spec;
    } else {
      let_go(daemon, &spec);
      free((char *)spec.status.path);
    }
  }
  daemon->spec_count = kept;
}

void specs_scan(Daemon *daemon) {
  for (int k = 0; k < daemon->options->place_count; k++) see_place(daemon, daemon->options->places[k]);
  // First, so that a spec that was renamed is not its own twin.
  drop_unseen(daemon);
  for (int k = 0; k < daemon->spec_count; k++) {
    WatchedSpec *spec = &daemon->specs[k];
    if (spec->failed && clock_ns() >= spec->retry_at) {
      spec->due |= spec->failed;
      spec->failed = 0;
    }
    if (!has_changed(spec)) continue;
    daemon_log("%s, or a file that it uses, has changed", spec->status.path);
    let_go(daemon, spec);
  }
  for (int k = 0; k < daemon->spec_count; k++)
    if (!daemon->specs[k].file_count) take_up(daemon, &daemon->specs[k]);
}

void specs_free(Daemon *daemon) {
  drop_unseen(daemon);
  free(daemon->specs);
}
