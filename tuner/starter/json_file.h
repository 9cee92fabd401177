// A JSON file that somebody else wrote.
#ifndef STARTER_JSON_FILE_H
#define STARTER_JSON_FILE_H

#include "base/error.h"
#include "base/json.h"

// NULL after a failure, whose message has the line and column.
json_t *json_file_read(const char *path, Error *error);

#endif
