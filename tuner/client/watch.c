#include "client/watch.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// The failure may have been the process's: a lack of descriptors or memory.
enum { RETRY_NS = 1000000000 };

static FileMark mark_of(const char *path) {
  struct stat file;
  if (stat(path, &file) != 0) return (FileMark){.bytes = -1};
  return (FileMark){(int64_t)file.st_dev, (int64_t)file.st_ino, file.st_size, file.st_ctim.tv_sec,
                    file.st_ctim.tv_nsec};
}

COLD void watch_look(Watch *watch, int64_t now_ns, bool logs, Listing *listing) {
  const char *path = places_choose(&watch->places);
  // Taken before the reading, so that a change in between is noticed next time.
  FileMark mark = mark_of(path);
  bool changed = memcmp(&mark, &watch->seen, sizeof mark) != 0;
  // A lost descriptor's number may be given to the same file again, and must not then be closed with the old table.
  bool lost = listing->table.holds_file && !table_still_holds_file(&listing->table);
  if (lost) listing->table.holds_file = false;
  if (!changed && !lost && !(watch->retry_ns && now_ns >= watch->retry_ns)) return;
  Listing fresh;
  const char *problem = listing_open(path, NULL, 0, &fresh);
  if (logs && changed) fprintf(stderr, "tuner: %s %s\n", path, problem ? problem : "is now in use");
  if (!problem) {
    Listing old = *listing;
    *listing = fresh;
    watch->generation++;
    listing_close(&old);
  }
  watch->seen = mark;
  watch->retry_ns = problem ? now_ns + RETRY_NS : 0;
}
