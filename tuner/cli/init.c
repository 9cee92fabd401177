// `tuner init`.
#include "cli/init.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/cli.h"

enum { MAX_SOURCE_BYTES = 16 << 20 };

// `name` may leave out the namespaces, where that is still one kernel.
static const FoundKernel *find_kernel(Arena *arena, const Outline *outline, const char *name, Error *error) {
  const char **names = KEEP(arena, const char *, outline->kernel_count);
  const FoundKernel *found = NULL;
  int matches = 0;
  for (int k = 0; k < outline->kernel_count; k++) {
    const FoundKernel *kernel = &outline->kernels[k];
    names[k] = kernel->name;
    if (strcmp(kernel->qualified_name, name) == 0) return kernel;
    if (strcmp(kernel->name, name) != 0) continue;
    found = kernel;
    matches++;
  }
  if (matches > 1) error_set(error, ERROR_INPUT, "several kernels are named '%s'; give the namespace too", name);
  if (matches == 0)
    error_set(error, ERROR_INPUT, "there is no kernel '%s'%s", name, suggest(name, names, outline->kernel_count).text);
  return matches == 1 ? found : NULL;
}

// Relative, so that the project can move.
static const char *path_from_spec(Arena *arena, const char *spec, const char *source, Error *error) {
  char from[PATH_MAX];
  char to[PATH_MAX];
  if (!realpath(path_folder(arena, spec), from) || !realpath(source, to)) {
    error_set(error, ERROR_INPUT, "cannot write %s: %s", spec, strerror(errno));
    return NULL;
  }
  const char *folder = keep_text(arena, "%s/", from[1] ? from : "");
  size_t shared = 0;
  for (size_t k = 0; folder[k] && folder[k] == to[k]; k++)
    if (folder[k] == '/') shared = k + 1;
  const char *path = keep_text(arena, "%s", to + shared);
  for (const char *at = folder + shared; *at; at++)
    if (*at == '/') path = keep_text(arena, "../%s", path);
  return path;
}

static bool write_new_file(const char *path, const Bytes *content, Error *error) {
  int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (fd < 0 && errno == EEXIST) return fail(error, ERROR_INPUT, "%s already exists; name another file with -o", path);
  if (fd < 0) return fail(error, ERROR_INPUT, "cannot write %s: %s", path, strerror(errno));
  bool ok = write_all(fd, content->data, content->size);
  if (close(fd) == 0 && ok) return true;
  error_set(error, ERROR_JOB, "cannot write %s: %s", path, strerror(errno));
  unlink(path);
  return false;
}

static bool prints_spec(const Arguments *arguments) {
  return arguments->value[OPTION_OUTPUT] && strcmp(arguments->value[OPTION_OUTPUT], "-") == 0;
}

static bool write_starter(Arena *arena, const Arguments *arguments, const Outline *outline, Error *error) {
  const FoundKernel *kernel =
      arguments->word_count > 1 ? find_kernel(arena, outline, arguments->words[1], error) : outline->kernels;
  if (!kernel) return false;
  const char *path = arguments->value[OPTION_OUTPUT];
  bool to_output = prints_spec(arguments);
  if (!path) path = keep_text(arena, "%s.yaml", kernel->name);
  const char *source = path_from_spec(arena, path, arguments->words[0], error);
  if (!source) return false;
  Bytes spec = {0};
  starter_write(arena, outline, kernel, source, &spec);
  if (to_output) fputs(spec.data, stdout);
  bool ok = to_output || write_new_file(path, &spec, error);
  bytes_free(&spec);
  if (ok && !to_output)
    fprintf(stderr, "tuner: wrote %s; go through its TODOs, then run 'tuner check %s'\n", path, path);
  return ok;
}

static bool init(Arena *arena, const Arguments *arguments, const char *text, Error *error) {
  const char *source = arguments->words[0];
  Outline outline = outline_scan(arena, text, backend_traits(backend_for_source(source)));
  if (outline.kernel_count == 0)
    return fail(error, ERROR_INPUT, "%s defines no %s function (those from macros and headers are not seen)", source,
                keep_text(arena, "%.*s", (int)strcspn(outline.traits->kernel_markers + 1, " "),
                          outline.traits->kernel_markers + 1));
  for (const FoundKernel *kernel = outline.kernels; kernel < outline.kernels + outline.kernel_count; kernel++)
    fprintf(prints_spec(arguments) ? stderr : stdout, "%s:%d: %s%s\n", source, kernel->line, kernel->qualified_name,
            kernel->template_parameters.count ? " (a template)" : "");
  fflush(stdout);
  if (outline.kernel_count == 1 || arguments->word_count > 1) return write_starter(arena, arguments, &outline, error);
  const char *hint = keep_text(arena, "for a spec, name one of these kernels: tuner init %s KERNEL", source);
  if (arguments->value[OPTION_OUTPUT]) return fail(error, ERROR_INPUT, "%s", hint);
  fprintf(stderr, "tuner: %s\n", hint);
  return true;
}

static int run(const Arguments *arguments) {
  Error error;
  Arena arena = {0};
  Bytes text = {0};
  bool ok = (arguments->word_count == 1 || arguments->word_count == 2 ||
             fail(&error, ERROR_INPUT, "init takes a source file, and perhaps a kernel; see 'tuner init --help'")) &&
            file_read(arguments->words[0], MAX_SOURCE_BYTES, &text, &error) &&
            init(&arena, arguments, bytes_text(&text), &error);
  bytes_free(&text);
  arena_free(&arena);
  return ok ? EXIT_DONE : report(&error);
}

const Command init_command = {
    .name = "init",
    .usage = "FILE [KERNEL] [OPTION]...",
    .summary = "Lists the kernels in a .cu or .cl file, and writes a starter spec for one",
    .help =
        "  -o, --output FILE  the spec to write, KERNEL.yaml by default; it must not exist yet\n\n"
        "KERNEL may be left out if the file has only one.\n\n"
        "Example: tuner init src/blur.cu blur -o tuning/blur.yaml\n",
    .options = TAKES(OUTPUT),
    .run = run,
};
