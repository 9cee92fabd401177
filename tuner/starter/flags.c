// What a compiler's command line says about device code.
#include <ctype.h>

#include "base/file.h"
#include "starter/setup.h"
#include "starter/tokens.h"

enum { MAX_OPTION_FILE_BYTES = 1 << 20, MAX_OPTION_FILES_DEEP = 4 };

typedef enum {
  FLAG_FOLDER,
  FLAG_HEADER,
  FLAG_DEFINE,
  FLAG_UNDEFINE,
  FLAG_FILE,
  FLAG_STANDARD,
  FLAG_KEPT,
  FLAG_FOR_NVCC,
  FLAG_LEFT,
} FlagKind;

// Those with a value. It may follow after a space or =, and after a single letter at once.
static const struct {
  const char *spellings;
  FlagKind kind;
} valued_flags[] = {
    {" -I --include-path -isystem --system-include -iquote -idirafter ", FLAG_FOLDER},
    {" -include --pre-include ", FLAG_HEADER},
    {" -D --define-macro ", FLAG_DEFINE},
    {" -U --undefine-macro ", FLAG_UNDEFINE},
    {" -optf --options-file ", FLAG_FILE},
    {" -std --std ", FLAG_STANDARD},
    {" -maxrregcount --maxrregcount -ftz --ftz -prec-div --prec-div -prec-sqrt --prec-sqrt -fmad --fmad -Xptxas "
     "--ptxas-options ",
     FLAG_KEPT},
    {" -ccbin --compiler-bindir ", FLAG_FOR_NVCC},
    {" -o -x -MF -MT -Xcompiler --compiler-options -Xlinker -Xcudafe -Xfatbin -gencode --generate-code -arch ",
     FLAG_LEFT},
};

static const char kept_flags[] =
    " -use_fast_math --use_fast_math -restrict --restrict -extra-device-vectorization --extra-device-vectorization ";
static const char nvcc_flags[] =
    " -extended-lambda --extended-lambda -expt-extended-lambda --expt-extended-lambda -expt-relaxed-constexpr "
    "--expt-relaxed-constexpr -allow-unsupported-compiler --allow-unsupported-compiler ";

Texts split_command(Arena *arena, const char *command) {
  Texts words = {0};
  char *out = KEEP(arena, char, strlen(command) + 1);
  for (const char *at = command; *(at += strspn(at, " \t\r\n")); out++) {
    APPEND(arena, words, out);
    for (char quote = 0; *at && (quote || !isspace((unsigned char)*at)); at++) {
      if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
        *out++ = *++at;
      else if (quote ? *at == quote : *at == '"' || *at == '\'')
        quote = (char)(quote ? 0 : *at);
      else
        *out++ = *at;
    }
  }
  return words;
}

typedef struct {
  Setup *setup;
  const char *folder;
  Texts left;
  int depth;
} FlagReader;

static void take_words(FlagReader *reader, Texts words);

static bool take_file(FlagReader *reader, const char *name) {
  Arena *arena = reader->setup->arena;
  Bytes text = {0};
  Error error;
  bool ok = reader->depth++ < MAX_OPTION_FILES_DEEP &&
            file_read(path_join(arena, reader->folder, name), MAX_OPTION_FILE_BYTES, &text, &error);
  if (ok) take_words(reader, split_command(arena, bytes_text(&text)));
  reader->depth--;
  bytes_free(&text);
  return ok;
}

static void undefine(Setup *setup, const char *macro) {
  const Setting *setting = setup_find(setup, macro);
  if (setting)
    setup->settings.of[setting - setup->settings.of] = setup->settings.of[--setup->settings.count];
  else
    setup_add(setup, &setup->options, keep_text(setup->arena, "-U%s", macro));
}

static bool take_value(FlagReader *reader, FlagKind kind, const char *flag, const char *value) {
  Setup *setup = reader->setup;
  const char *path = path_join(setup->arena, reader->folder, value);
  const char *joined = keep_text(setup->arena, "%s=%s", flag, value);
  bool is_cuda = backend_offers_compilers(setup->traits);
  switch (kind) {
    case FLAG_FOLDER: setup_add(setup, &setup->include_folders, path); return true;
    case FLAG_HEADER: setup_add(setup, &setup->pre_includes, is_regular_file(path) ? path : value); return true;
    case FLAG_DEFINE: return setup_define_given(setup, value, &(Error){0});
    case FLAG_UNDEFINE: undefine(setup, value); return true;
    case FLAG_FILE: return take_file(reader, value);
    case FLAG_STANDARD:
      // NVIDIA's compilers do not know GNU's names for the dialects, and what tuner adds to a source needs C++14.
      if (!is_cuda || !strstr(value, "++") || is_among(strstr(value, "++"), " ++98 ++03 ++0x ++11 ")) return false;
      setup_add(setup, &setup->options, keep_text(setup->arena, "-std=c%s", strstr(value, "++")));
      return true;
    case FLAG_KEPT:
    case FLAG_FOR_NVCC:
      if (is_cuda) setup_add(setup, kind == FLAG_KEPT ? &setup->options : &setup->nvcc_options, joined);
      return is_cuda;
    default: return false;
  }
}

static bool take_plain(FlagReader *reader, const char *word) {
  Setup *setup = reader->setup;
  bool is_cuda = backend_offers_compilers(setup->traits);
  if (word[0] == '@') return take_file(reader, word + 1);
  if (is_cuda ? is_among(word, kept_flags) : has_prefix(word, "-cl-"))
    setup_add(setup, &setup->options, word);
  else if (is_cuda && is_among(word, nvcc_flags))
    setup_add(setup, &setup->nvcc_options, word);
  else
    return word[0] != '-';
  return true;
}

// The row of the flag that `word` starts with, or -1. `*value` is NULL where it is the next word.
static int find_valued(Arena *arena, const char *word, const char **flag, const char **value) {
  size_t lengths[] = {strcspn(word, "="), has_prefix(word, "-isystem") ? strlen("-isystem") : 2};
  for (int k = 0; word[0] == '-' && word[1] && k < COUNT_OF(lengths); k++) {
    *flag = keep_text(arena, "%.*s", (int)lengths[k], word);
    *value = word[lengths[k]] ? word + lengths[k] + (word[lengths[k]] == '=') : NULL;
    for (int row = 0; row < COUNT_OF(valued_flags); row++)
      if (is_among(*flag, valued_flags[row].spellings)) return row;
  }
  return -1;
}

static void take_words(FlagReader *reader, Texts words) {
  Arena *arena = reader->setup->arena;
  for (int k = 0; k < words.count; k++) {
    const char *word = words.of[k];
    const char *flag = NULL;
    const char *value = NULL;
    int row = find_valued(arena, word, &flag, &value);
    if (row >= 0 && !value && k + 1 < words.count) {
      value = words.of[++k];
      word = keep_text(arena, "%s %s", word, value);
    }
    if (row < 0 ? !take_plain(reader, word) : !value || !take_value(reader, valued_flags[row].kind, flag, value))
      APPEND(arena, reader->left, word);
  }
}

Texts setup_take_flags(Setup *setup, Texts words, const char *folder) {
  FlagReader reader = {.setup = setup, .folder = folder};
  take_words(&reader, words);
  return reader.left;
}
