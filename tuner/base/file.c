#include "base/file.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

static struct {
  void (*note)(void *context, const char *path);
  void *context;
} listener;

void file_note_reads(void (*note)(void *context, const char *path), void *context) {
  listener.note = note;
  listener.context = context;
}

static bool open_regular(const char *path, int *fd, size_t *size, Error *error) {
  struct stat file;
  if (listener.note) listener.note(listener.context, path);
  *fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (*fd < 0) return fail(error, ERROR_INPUT, "cannot read %s: %s", path, strerror(errno));
  if (fstat(*fd, &file) != 0 || !S_ISREG(file.st_mode)) {
    close(*fd);
    return fail(error, ERROR_INPUT, "%s is not a regular file", path);
  }
  *size = (size_t)file.st_size;
  return true;
}

bool file_read(const char *path, size_t limit, Bytes *content, Error *error) {
  int fd = -1;
  size_t size = 0;
  if (!open_regular(path, &fd, &size, error)) return false;
  bool ok = size <= limit || fail(error, ERROR_INPUT, "%s is over the limit of %zu MiB", path, limit >> 20);
  char *data = bytes_extend(content, ok ? size : 0);
  for (size_t done = 0; ok && done < size;) {
    ssize_t got = TEMP_FAILURE_RETRY(read(fd, data + done, size - done));
    ok = got > 0 || fail(error, ERROR_INPUT, "cannot read %s: %s", path, got ? strerror(errno) : "it shrank");
    done += (size_t)got;
  }
  close(fd);
  return ok;
}

bool file_map(const char *path, Mapping *mapping, Error *error) {
  int fd = -1;
  *mapping = (Mapping){.data = ""};
  if (!open_regular(path, &fd, &mapping->size, error)) return false;
  if (mapping->size) mapping->data = mmap(NULL, mapping->size, PROT_READ, MAP_PRIVATE, fd, 0);
  bool ok = mapping->data != MAP_FAILED || fail(error, ERROR_INPUT, "cannot read %s: %s", path, strerror(errno));
  close(fd);
  return ok;
}

void file_unmap(Mapping *mapping) {
  if (mapping->size) munmap((void *)mapping->data, mapping->size);
  *mapping = (Mapping){0};
}

bool write_all(int fd, const void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t put = TEMP_FAILURE_RETRY(write(fd, (const char *)data + done, size - done));
    if (put < 0) return false;
    done += (size_t)put;
  }
  return true;
}

bool file_replace(const char *path, const char *temporary, const Bytes *content, mode_t mode, WriteCare care,
                  Error *error) {
  unlink(temporary);
  int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  bool ok = fd >= 0 && write_all(fd, content->data, content->size) && (care == WRITE_QUICKLY || fsync(fd) == 0);
  ok = fd >= 0 && close(fd) == 0 && ok && rename(temporary, path) == 0;
  if (ok) return true;
  error_set(error, ERROR_INPUT, "cannot write %s: %s", path, strerror(errno));
  unlink(temporary);
  return false;
}

bool file_write_scratch(const char *path, const char *text, Error *error) {
  Arena arena = {0};
  const Bytes content = {.data = (char *)text, .size = strlen(text)};
  bool ok = file_replace(path, keep_text(&arena, "%s.new", path), &content, 0600, WRITE_QUICKLY, error);
  arena_free(&arena);
  return ok;
}

bool make_parents(const char *path, mode_t mode, Error *error) {
  char *folder = must(strdup(path));
  bool ok = true;
  for (char *slash = folder; ok && slash[0] && (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    if (access(folder, F_OK) != 0 && mkdir(folder, mode) != 0 && errno != EEXIST)
      ok = fail(error, ERROR_INPUT, "cannot make the folder %s: %s", folder, strerror(errno));
    *slash = '/';
  }
  free(folder);
  return ok;
}

int folder_list(Arena *arena, const char *folder, int (*filter)(const struct dirent *), const char ***paths) {
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, filter, alphasort);
  if (count > 0) *paths = KEEP(arena, const char *, count);
  for (int k = 0; k < count; k++) {
    (*paths)[k] = keep_text(arena, "%s%s%s", folder, has_suffix(folder, "/") ? "" : "/", entries[k]->d_name);
    free(entries[k]);
  }
  free(entries);
  return count;
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place) {
  (void)file, (void)kind, (void)place;
  return remove(path);
}

void remove_folder(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

bool is_regular_file(const char *path) {
  struct stat file;
  if (listener.note) listener.note(listener.context, path);
  return stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

bool is_folder(const char *path) {
  struct stat file;
  return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

const char *temporary_folder(void) {
  const char *named = getenv("TMPDIR");
  return named && named[0] ? named : P_tmpdir;
}

bool is_same_file(const char *a, const char *b) {
  struct stat first;
  struct stat second;
  return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

const char *path_folder(Arena *arena, const char *path) { return dirname(keep_text(arena, "%s", path)); }

const char *path_join(Arena *arena, const char *folder, const char *path) {
  return path[0] == '/' ? keep_text(arena, "%s", path) : keep_text(arena, "%s/%s", folder, path);
}

const char *path_absolute(Arena *arena, const char *path) { return path_join(arena, path_resolved(arena, "."), path); }

bool has_prefix(const char *text, const char *prefix) { return strncmp(text, prefix, strlen(prefix)) == 0; }

bool has_suffix(const char *text, const char *suffix) {
  return strlen(text) >= strlen(suffix) && strcmp(text + strlen(text) - strlen(suffix), suffix) == 0;
}

const char *path_resolved(Arena *arena, const char *path) {
  char resolved[PATH_MAX];
  return keep_text(arena, "%s", realpath(path, resolved) ? resolved : path);
}

bool is_word_character(char c) { return isalnum((unsigned char)c) || c == '_'; }
