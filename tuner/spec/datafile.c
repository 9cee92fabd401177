#include "spec/datafile.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "recipe/walk.h"

// NumPy has no bfloat16 and no FP8; such arrays are saved as raw bytes or as unsigned integers.
static bool holds(const char *code, const Arg *arg) {
  static const char *const codes[TYPE_COUNT][3] = {
      {"i1"}, {"i2"}, {"i4"},       {"i8"}, {"u1", "b1"}, {"u2"},       {"u4"},
      {"u8"}, {"f2"}, {"V2", "u2"}, {"f4"}, {"f8"},       {"V1", "u1"}, {"V1", "u1", "f1"}};
  for (int k = 0; k < COUNT_OF(*codes) && codes[arg->type][k]; k++)
    if (strcmp(code, codes[arg->type][k]) == 0) return true;
  return arg->lanes == 2 && strcmp(code, arg->type == TYPE_FLOAT ? "c8" : arg->type == TYPE_DOUBLE ? "c16" : "?") == 0;
}

static const char *header_value(const char *header, const char *key) {
  const char *at = strstr(header, key);
  return at ? at + strlen(key) + strspn(at + strlen(key), "'\": ") : "";
}

static bool skip_npy_header(Arena *arena, const char *path, const Arg *arg, DataFile *data, Error *error) {
  const Mapping *file = &data->file;
  if (file->size < 12 || memcmp(file->data, "\x93NUMPY", 6) != 0)
    return !has_suffix(path, ".npy") || fail(error, ERROR_INPUT, "%s is not a NumPy file", path);
  size_t width = file->data[6] == 1 ? 2 : 4;
  uint32_t length = 0;
  memcpy(&length, file->data + 8, width);
  if (length > MIN(file->size - 8 - width, 1U << 20)) return fail(error, ERROR_INPUT, "%s is truncated", path);
  const char *header = keep_text(arena, "%.*s", (int)length, file->data + 8 + width);
  const char *descr = header_value(header, "descr");
  descr = keep_text(arena, "%.*s", (int)MIN(strcspn(descr, "'\""), 16), descr);
  data->elements = file->data + 8 + width + length;
  if (descr[0] == '>') return fail(error, ERROR_INPUT, "%s is big-endian; save it as little-endian", path);
  if (!descr[0] || !holds(descr + 1, arg))
    return fail(
        error, ERROR_INPUT, "%s holds %s, but '%s' is %s; %s", path, descr, arg->name, type_names[arg->type],
        descr[0] && descr[1] == 'c' ? "complex64 is for float2, and complex128 for double2" : "convert it with astype");
  return header_value(header, "fortran_order")[0] != 'T' ||
         fail(error, ERROR_INPUT, "%s is in Fortran order; save numpy.ascontiguousarray of it", path);
}

static bool check_size(const char *path, const Arg *arg, const Env *env, DataFile *data, Error *error) {
  int64_t wanted = 0;
  Refusal refusal;
  int64_t found = data->file.data + data->file.size - data->elements;
  if (arg_bytes(arg, env, &wanted, &refusal) && found == wanted) return true;
  data->has_other_length = true;
  return fail(error, ERROR_INPUT, "%s holds %" PRId64 " bytes of data, but '%s' has %" PRId64 " (count: %s)", path,
              found, arg->name, wanted, arg->count.text);
}

const char *datafile_path(Arena *arena, const Spec *spec, const Content *content, const Env *env, Error *error) {
  Bytes name = {0};
  bool ok = template_render(spec, &content->file, env, &name, error);
  const char *path = ok ? path_join(arena, spec->folder, bytes_text(&name)) : NULL;
  bytes_free(&name);
  return path;
}

bool datafile_map(const char *path, const Arg *arg, const Env *env, DataFile *data, Error *error) {
  if (!file_map(path, &data->file, error)) return false;
  Arena arena = {0};
  data->elements = data->file.data;
  bool ok = skip_npy_header(&arena, path, arg, data, error) && check_size(path, arg, env, data, error);
  if (!ok) datafile_close(data);
  arena_free(&arena);
  return ok;
}

bool datafile_open(const Spec *spec, int arg, const Content *content, const Env *env, DataFile *data, Error *error) {
  Arena arena = {0};
  const char *path = datafile_path(&arena, spec, content, env, error);
  bool ok = path && (datafile_map(path, &spec->recipe.args[arg], env, data, error) ||
                     fail_at(error, spec, &content->file, "%s", error->text));
  arena_free(&arena);
  return ok;
}

void datafile_close(DataFile *data) { file_unmap(&data->file); }

// No program can set a file's ctime back. A link has its own.
static void add_stamp(const Spec *spec, const Content *content, const Env *env, Bytes *stamps) {
  Arena arena = {0};
  Error unused;
  const char *path = content->kind == CONTENT_FILE ? datafile_path(&arena, spec, content, env, &unused) : NULL;
  for (int follows = 0; path && follows < 2; follows++) {
    struct stat file = {0};
    (follows ? stat : lstat)(path, &file);
    bytes_printf(stamps, "%ju %jd %jd.%ld\n", (uintmax_t)file.st_ino, (intmax_t)file.st_size,
                 (intmax_t)file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
  }
  arena_free(&arena);
}

Hash datafile_stamp(const Spec *spec, const Env *env) {
  Bytes stamps = {0};
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    add_stamp(spec, &spec->data[k].init, env, &stamps);
    add_stamp(spec, &spec->data[k].expect, env, &stamps);
  }
  return hash_consume(&stamps);
}
