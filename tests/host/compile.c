// From CUDA C++ to a shared object, with the host's C++ compiler.
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/embed.h"
#include "base/file.h"
#include "base/memory.h"
#include "host/host.h"

EMBED_TEXT(abi_text, "tests/host/abi.h");
EMBED_TEXT(cuda_text, "tests/host/cuda.cuh");

// What no macro can do. A digit after a backslash stands for a group.
static const char *const rewritings[][2] = {
    {"extern([a-z ]+)__shared__([^;[]*[ *])([A-Za-z0-9_]+)\\[\\]", "\\1\\2 *const \\3 = HostShared()"},
    {"asm +volatile", "asm"},
    {"(: *)+\"memory\"", ""},
    {"[:,][: \n]*\"[=+]?[hrlfd]\" *\\(", ", ("},
};

static const char *rewritten(Arena *arena, const char *text, const char *pattern, const char *replacement) {
  regex_t regex;
  regmatch_t groups[4];
  Bytes result = {0};
  if (regcomp(&regex, pattern, REG_EXTENDED) != 0) abort();
  for (; regexec(&regex, text, COUNT_OF(groups), groups, 0) == 0; text += groups[0].rm_eo) {
    bytes_add(&result, text, (size_t)groups[0].rm_so);
    for (const char *at = replacement; *at; at++) {
      const regmatch_t *group = *at == '\\' ? &groups[*++at - '0'] : NULL;
      bytes_add(&result, group ? text + group->rm_so : at, group ? (size_t)(group->rm_eo - group->rm_so) : 1);
    }
  }
  text = keep_text(arena, "%s%s", bytes_text(&result), text);
  bytes_free(&result);
  regfree(&regex);
  return text;
}

static bool write_module(const char *path, const char *source, const HostName *names, int name_count) {
  FILE *file = fopen(path, "we");
  if (!file) return false;
  fprintf(file, "%s%s%s\nextern HOST_EXPORT const HostEntry host_entries[] = {\n", abi_text, cuda_text, source);
  for (int k = 0; k < name_count; k++)
    fprintf(file, "host_entry<(%s)>(\"%s\", %s),\n", names[k].expression, names[k].name, names[k].expression);
  fprintf(file, "{}};\nstatic const int host_noted = host_state.has_barriers = %d;\n",
          strstr(source, "__syncthreads") != NULL);
  return fclose(file) == 0;
}

bool host_compile(const char *source, const char *const *options, int option_count, const HostName *names,
                  int name_count, Bytes *image) {
  Arena arena = {0};
  Error error;
  // In the test's own folder, so that a compile that is killed leaves nothing behind.
  char folder[] = "host-XXXXXX";
  if (!mkdtemp(folder)) return false;
  for (int k = 0; k < COUNT_OF(rewritings); k++) source = rewritten(&arena, source, rewritings[k][0], rewritings[k][1]);
  const char *module = keep_text(&arena, "%s/module", folder);
  // Unique symbols would keep the module from being unloaded.
  const char *command = keep_text(&arena,
                                  "TMPDIR=%s g++ -std=c++17 -O1 -w -shared -fPIC -fvisibility=hidden -fno-gnu-unique "
                                  "-fno-exceptions -fno-strict-aliasing -fwrapv -fsanitize=alignment -nodefaultlibs "
                                  "%s.cc -lm -lc -o %s.so",
                                  folder, module, module);
  for (int k = 0; k < option_count; k++)
    if (has_prefix(options[k], "-I") || has_prefix(options[k], "-D"))
      command = keep_text(&arena, "%s '%s'", command, options[k]);
  bool ok = write_module(keep_text(&arena, "%s.cc", module), source, names, name_count) && system(command) == 0 &&
            file_read(keep_text(&arena, "%s.so", module), SIZE_MAX, image, &error);
  remove_folder(folder);
  arena_free(&arena);
  return ok;
}
