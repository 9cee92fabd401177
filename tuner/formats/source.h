// A file of results that is not this database.
#ifndef FORMATS_SOURCE_H
#define FORMATS_SOURCE_H

#include "store/import.h"

// Reads and checks an export or another database.
bool source_open(const char *path, Arena *arena, Source *source, Error *error);

#endif
