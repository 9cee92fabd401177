#include "base/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

static const char no_space[] = "out of disk space", no_memory[] = "out of memory";

// As libc, the shell, GCC, LLVM and NVIDIA's tools put it.
static const struct {
  const char *words, *cause;
} signs[] = {
    {"No space left on device", no_space},
    {"Disk quota exceeded", no_space},
    {"File too large", no_space},
    {"File size limit exceeded", no_space},
    {"Cannot allocate memory", no_memory},
    {"out of memory", no_memory},
    {"catastrophic error: out of memory", no_memory},  // where the source has the shorter words too
    {"NVRTC_ERROR_OUT_OF_MEMORY", no_memory},
    {"memory exhausted", no_memory},
    {"Memory allocation failure", no_memory},
    {"instance of 'std::bad_alloc'", no_memory},
    {"failed to map segment", no_memory},
    {"died due to signal 9", no_memory},
    {"Killed signal terminated", no_memory},
    {"command: Killed", no_memory},
    {"Resource temporarily unavailable", "out of memory or processes"},
    {"Cannot fork", "out of memory or processes"},
    {"Too many open files", "out of file descriptors"},
};

// A diagnostic has a line number, as in k.cl:3 or k.cu(3).
static bool is_diagnostic(const char *line, size_t length) {
  for (size_t k = 1; k < length; k++)
    if (strchr(":(", line[k - 1]) && line[k] >= '0' && line[k] <= '9') return true;
  return false;
}

bool shortage_in_output(const char *output, const char *source, Error *error) {
  for (int k = 0; k < COUNT_OF(signs); k++) {
    const char *at = strcasestr(output, signs[k].words);
    bool is_in_source = at && strcasestr(source, signs[k].words);
    for (; at; at = strcasestr(at + 1, signs[k].words)) {
      const char *line = at;
      while (line > output && line[-1] != '\n') line--;
      size_t length = strcspn(line, "\n");
      // Source that a compiler shows is indented, or as it stands.
      if (line[0] == ' ' ||
          (is_in_source && (is_diagnostic(line, length) || memmem(source, strlen(source), line, length))))
        continue;
      error_set(error, ERROR_SHORTAGE, "%s: %.*s", signs[k].cause, (int)MIN(length, 900), line);
      return true;
    }
  }
  return false;
}

// Taking the room meets quotas and limits too, which the count of free blocks does not show. It is more than a
// compiler needs for one file, as one that fails removes what it has written.
bool shortage_in_folder(const char *folder, Error *error) {
  enum { ROOM_BYTES = 16 << 20 };
  Arena arena = {0};
  char *path = keep_text(&arena, "%s/tuner-room-XXXXXX", folder);
  int fd = mkostemp(path, O_CLOEXEC);
  int failure = fd < 0 ? errno : unlink(path) == 0 ? posix_fallocate(fd, 0, ROOM_BYTES) : 0;
  if (fd >= 0) close(fd);
  arena_free(&arena);
  if (failure != ENOSPC && failure != EDQUOT && failure != EFBIG) return false;
  error_set(error, ERROR_SHORTAGE, "%s in %s: %s", no_space, folder, strerror(failure));
  return true;
}

bool shortage_in_pocl_cache(Error *error) {
  static const char *const places[][2] = {{"POCL_CACHE_DIR", ""}, {"XDG_CACHE_HOME", ""}, {"HOME", "/.cache"}};
  for (int k = 0; k < COUNT_OF(places); k++) {
    const char *folder = getenv(places[k][0]);
    if (!folder || !folder[0]) continue;
    Arena arena = {0};
    bool found = shortage_in_folder(keep_text(&arena, "%s%s", folder, places[k][1]), error);
    arena_free(&arena);
    return found;
  }
  return shortage_in_folder("/tmp", error);
}
