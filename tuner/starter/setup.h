// How a source is to be compiled: what the user and the build say, and what `tuner init` has had to add.
#ifndef STARTER_SETUP_H
#define STARTER_SETUP_H

#include "base/error.h"
#include "base/json.h"
#include "spec/backends.h"
#include "starter/list.h"

typedef enum {
  SETTING_GIVEN,     // by the user or the build, or read from the source
  SETTING_FIXED,     // never a parameter
  SETTING_CONSTANT,  // one of the C library's, which NVRTC lacks
  SETTING_CHOSEN,    // a type, or one of the source's #if branches
  SETTING_GUESSED,   // a number that the source lacks; another may be tried
} SettingKind;

typedef struct {
  const char *macro, *text;
  SettingKind kind;
} Setting;

// Paths are as seen from the working folder.
typedef struct {
  Arena *arena;
  const char *source;
  const BackendTraits *traits;
  Texts include_folders, pre_includes;
  Texts options, nvcc_options;  // the second are left out where NVRTC compiles
  LIST_OF(Setting) settings;
  bool uses_nvcc;
  int guess_round;  // which of the usual values stands for a number that is not known
} Setup;

// One that can be changed while this stays as it is.
Setup setup_copy(const Setup *setup);
// NULL if the macro has none.
const Setting *setup_find(const Setup *setup, const char *macro);
// Both texts are copied, and replace an earlier setting of the macro.
void setup_define(Setup *setup, const char *macro, const char *text, SettingKind kind);
// `definition` is what follows -D.
bool setup_define_given(Setup *setup, const char *definition, Error *error);
// Copies it into one of the lists. False if it is there already.
bool setup_add(Setup *setup, Texts *list, const char *text);

// flags.c. Takes from a compiler's command line what bears on device code. Its paths are as seen from `folder`. Returns
// the options that it has left.
Texts setup_take_flags(Setup *setup, Texts words, const char *folder);
// Words as a shell splits them, with nothing expanded.
Texts split_command(Arena *arena, const char *command);

// compile_commands.c. The nearest compile_commands.json to the source, or NULL.
const char *compile_commands_find(Arena *arena, const char *source);
// Takes the flags of the source's entry. A file without one, such as a header, gets those of the nearest of its
// language. `*entry` is the file whose flags were taken, or NULL.
bool compile_commands_apply(Setup *setup, const char *path, const char **entry, Error *error);

#endif
