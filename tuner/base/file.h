// Whole files and their paths.
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <dirent.h>
#include <sys/types.h>

#include "base/bytes.h"
#include "base/error.h"
#include "core/arena.h"

// Appends a regular file to `content`. One over `limit` bytes is refused unread.
bool file_read(const char *path, size_t limit, Bytes *content, Error *error);

// For data files, which may be larger than is worth copying.
typedef struct {
  const char *data;
  size_t size;
} Mapping;

bool file_map(const char *path, Mapping *mapping, Error *error);
void file_unmap(Mapping *mapping);

typedef enum { WRITE_QUICKLY, WRITE_DURABLY } WriteCare;

// Readers see the old file or the new one. `temporary` is a path beside it that nobody else writes.
bool file_replace(const char *path, const char *temporary, const Bytes *content, mode_t mode, WriteCare care,
                  Error *error);
// For a folder that no other process uses.
bool file_write_scratch(const char *path, const char *text, Error *error);
bool write_all(int fd, const void *data, size_t size);
// Makes the folders above `path`.
bool make_parents(const char *path, mode_t mode, Error *error);
// The paths of its entries that pass `filter`, which may be NULL, by name. -1, with errno, if it cannot be read.
int folder_list(Arena *arena, const char *folder, int (*filter)(const struct dirent *), const char ***paths);
void remove_folder(const char *path);
bool is_regular_file(const char *path);
bool is_folder(const char *path);
const char *temporary_folder(void);
bool is_same_file(const char *a, const char *b);

// Until it is called with NULL, `note` hears of every file just before that is read or looked for.
void file_note_reads(void (*note)(void *context, const char *path), void *context);

const char *path_folder(Arena *arena, const char *path);
// With links followed; or as it is, if it leads nowhere.
const char *path_resolved(Arena *arena, const char *path);
// From the root, with links left as they are.
const char *path_absolute(Arena *arena, const char *path);
// `path` as seen from `folder`, unless it is absolute.
const char *path_join(Arena *arena, const char *folder, const char *path);
bool has_prefix(const char *text, const char *prefix);
bool has_suffix(const char *text, const char *suffix);
// Whether it can be part of a C identifier.
bool is_word_character(char c);

#endif
