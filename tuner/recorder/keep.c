// From what the program's processes wrote to a recording: specs, their captures, and the chunks that those name.
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <unistd.h>

#include "base/demangle.h"
#include "base/memory.h"
#include "recorder/recorder.h"

typedef struct {
  Profile *profile;
  Arena *arena;
  const char *folder, *data;
  json_t *needed;  // the files in `data` that stay
  json_t *stems;
} Keeper;

// Another process may have taken back a chunk that this capture shares.
static bool is_whole(void *context, const Take *take) {
  const Keeper *keeper = context;
  Arena arena = {0};
  Capture capture;
  Error error;
  bool ok = capture_read(path_join(&arena, keeper->data, take->file), &arena, &capture, &error) &&
            capture_has_its_chunks(&capture, &error);
  arena_free(&arena);
  return ok;
}

static bool need_chunk(void *context, const Hash *chunk, size_t bytes) {
  Keeper *keeper = context;
  if (!json_has(keeper->needed, chunk->text)) keeper->profile->kept_bytes += (int64_t)bytes;
  return json_object_set_new(keeper->needed, chunk->text, json_true()) == 0;
}

// Safe in a file's name, in YAML and in a shell.
static const char *plain(Arena *arena, const char *text) {
  char *word = keep_text(arena, "%.60s", text[0] ? text : "_");
  for (char *at = word; *at; at++)
    if (!is_word_character(*at) && (at == word || !strchr("-.", *at))) *at = '_';
  return word;
}

static const char *take_stem(Keeper *keeper, const Shape *shape) {
  const char *base =
      plain(keeper->arena, name_unqualified(keeper->arena, keeper->profile->kernels[shape->kernel].name));
  const char *stem = base;
  for (int k = 2; json_has(keeper->stems, stem); k++) stem = keep_text(keeper->arena, "%s-%d", base, k);
  json_object_set_new(keeper->stems, stem, json_true());
  return stem;
}

static const char *recording_name(const Keeper *keeper) {
  char *name = keep_text(keeper->arena, "%s", basename(path_resolved(keeper->arena, keeper->folder)));
  if (has_suffix(name, RECORDING_SUFFIX)) name[strlen(name) - strlen(RECORDING_SUFFIX)] = '\0';
  return plain(keeper->arena, name);
}

static bool keep_shape(Keeper *keeper, Shape *shape, Error *error) {
  Arena *arena = keeper->arena;
  const char *stem = take_stem(keeper, shape);
  const char *file = keep_text(arena, "%s" CAPTURE_SUFFIX, stem);
  const char *path = path_join(arena, keeper->data, file);
  const char *spec = keep_text(arena, "%s/%s.yaml", keeper->folder, stem);
  Capture capture;
  Bytes text = {0};
  if (rename(path_join(arena, keeper->data, shape->kept->file), path) != 0)
    return fail(error, ERROR_JOB, "cannot write %s: %s", path, strerror(errno));
  if (!capture_read(path, arena, &capture, error)) return false;
  recorded_spec_write(keeper->profile, shape, &capture, keep_text(arena, "%s/%s", recording_name(keeper), stem),
                      keep_text(arena, CAPTURE_FOLDER "/%s", file), &text);
  bool ok = file_replace(spec, keep_text(arena, "%s.new", spec), &text, 0600, WRITE_QUICKLY, error);
  bytes_free(&text);
  if (ok) shape->spec = basename(spec);
  return ok;
}

// Folding one of those would fit few launches.
static uint64_t varying_args(const Keeper *keeper, const Shape *shape, const Capture *kept) {
  uint64_t varying = 0;
  for (const Take *take = shape->takes; take < shape->takes + shape->take_count; take++) {
    Arena arena = {0};
    Capture other;
    bool is_read = capture_read(path_join(&arena, keeper->data, take->file), &arena, &other, &(Error){0});
    for (int k = 0; is_read && k < MIN(kept->arg_count, other.arg_count); k++) {
      const CapturedArg *arg = &kept->args[k];
      if (arg->bytes <= sizeof(uint64_t) && !capture_pointee(kept, k, 0) &&
          (arg->bytes != other.args[k].bytes || memcmp(arg->value, other.args[k].value, arg->bytes) != 0))
        varying |= SLOT_BIT(k);
    }
    arena_free(&arena);
  }
  return varying;
}

static void remove_unneeded(Keeper *keeper) {
  const Profile *profile = keeper->profile;
  const char **paths = NULL;
  for (Shape *shape = profile->shapes; shape != profile->shapes + profile->shape_count; shape++) {
    Arena arena = {0};
    Capture capture;
    if (shape->kept &&
        capture_read(path_join(&arena, keeper->data, shape->kept->file), &arena, &capture, &(Error){0})) {
      json_object_set_new(keeper->needed, shape->kept->file, json_true());
      shape->varying = varying_args(keeper, shape, &capture);
      capture_each_chunk(&capture, need_chunk, keeper);
    }
    arena_free(&arena);
  }
  for (int k = folder_list(keeper->arena, keeper->data, NULL, &paths); k-- > 0;)
    if (!json_has(keeper->needed, basename(paths[k]))) unlink(paths[k]);
}

bool recorder_keep(const RecordOptions *options, Profile *profile, Error *error) {
  Arena *arena = &profile->arena;
  Keeper keeper = {profile,       arena,        options->folder, path_join(arena, options->folder, CAPTURE_FOLDER),
                   json_object(), json_object()};
  bool ok = true;
  choose_captures(profile, options->kernels, is_whole, &keeper);
  remove_unneeded(&keeper);
  for (Shape *shape = profile->shapes; shape != profile->shapes + profile->shape_count; shape++)
    if (shape->kept && !keep_shape(&keeper, shape, error)) ok = false;
  // Both fail unless they are empty.
  if (rmdir(keeper.data) == 0) rmdir(keeper.folder);
  json_decref(keeper.needed);
  json_decref(keeper.stems);
  return ok;
}
