// A buffer's content from a NumPy .npy file or a raw one.
#ifndef SPEC_DATAFILE_H
#define SPEC_DATAFILE_H

#include "base/file.h"
#include "base/hash.h"
#include "spec/spec.h"

typedef struct {
  Mapping file;
  const char *elements;
  bool has_other_length;  // after a failure: the file is sound, but for other sizes
} DataFile;

// NULL on failure.
const char *datafile_path(Arena *arena, const Spec *spec, const Content *content, const Env *env, Error *error);
// Fails unless the file holds exactly the elements that the buffer has in `env`.
bool datafile_map(const char *path, const Arg *arg, const Env *env, DataFile *data, Error *error);
// The same, with a failure at its place in the spec.
bool datafile_open(const Spec *spec, int arg, const Content *content, const Env *env, DataFile *data, Error *error);
void datafile_close(DataFile *data);
// Differs after any change to the data files that the spec has in `env`, even one that was undone. It reads none.
Hash datafile_stamp(const Spec *spec, const Env *env);

#endif
