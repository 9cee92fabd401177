// The specs in a folder.
#ifndef SPEC_FOLDER_H
#define SPEC_FOLDER_H

#include "core/arena.h"
#include "core/common.h"

// Their paths, in order of name. Returns how many; or -1, with errno set.
int spec_folder_list(Arena *arena, const char *folder, const char ***paths);

// Whether it is a table that `tuner export` wrote. Those often lie beside specs.
bool is_exported_table(const char *path);

#endif
