// `tuner init`.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/cli.h"
#include "starter/json_file.h"
#include "starter/starter.h"

typedef struct {
  const Arguments *arguments;
  Arena arena;
  Setup setup;
  Starter starter;
  Executor executor;
  bool has_executor;
} Init;

static bool prints_spec(const Arguments *arguments) {
  return arguments->value[OPTION_OUTPUT] && strcmp(arguments->value[OPTION_OUTPUT], "-") == 0;
}

// The user's own flags come first among the folders, and last among the macros, so that they win.
static bool read_flags(Init *init, Error *error) {
  const Arguments *arguments = init->arguments;
  Setup *setup = &init->setup;
  const char *commands = arguments->value[OPTION_COMPILE_COMMANDS];
  const char *entry = NULL;
  struct stat folder;
  for (int k = 0; k < arguments->include_count; k++) {
    if (stat(arguments->includes[k], &folder) != 0 || !S_ISDIR(folder.st_mode))
      return fail(error, ERROR_INPUT, "-I takes a folder, and %s is none", arguments->includes[k]);
    setup_add(setup, &setup->include_folders, arguments->includes[k]);
  }
  if (!commands) commands = compile_commands_find(&init->arena, setup->source);
  bool is_read = commands && compile_commands_apply(setup, commands, &entry, error);
  if (!is_read && arguments->value[OPTION_COMPILE_COMMANDS]) return false;
  if (!is_read && commands) fprintf(stderr, "tuner: going on without the build's flags: %s\n", error->text);
  if (is_read && entry) fprintf(stderr, "tuner: using the flags of %s from %s\n", basename(entry), commands);
  if (!entry && arguments->value[OPTION_COMPILE_COMMANDS])
    return fail(error, ERROR_INPUT, "%s has no entry for %s or any other %s file", commands, setup->source,
                setup->traits->suffixes[0]);
  for (int k = 0; k < arguments->define_count; k++)
    if (!setup_define_given(setup, arguments->defines[k], error)) return false;
  return true;
}

// Before the compiler is started, as that may take minutes.
static bool start_spec(Init *init, const char *name, Error *error) {
  Starter *starter = &init->starter;
  const char *output = init->arguments->value[OPTION_OUTPUT];
  starter->path = output ? output : keep_text(&init->arena, "%s.yaml", name);
  if (!prints_spec(init->arguments) && access(starter->path, F_OK) == 0)
    return fail(error, ERROR_INPUT, "%s already exists; name another file with -o", starter->path);
  starter->precheck.end = PRECHECK_NOT_MADE;
  init->has_executor = true;
  if (executor_open_to_compile(&init->executor, compiler_backend(init->setup.traits->compiler), (ArchOption){0}, NULL,
                               &starter->precheck.error))
    starter->executor = &init->executor;
  return true;
}

static bool write_new_file(const char *path, const Bytes *content, Error *error) {
  int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (fd < 0) return fail(error, ERROR_INPUT, "cannot write %s: %s", path, strerror(errno));
  bool ok = write_all(fd, content->data, content->size);
  if (close(fd) == 0 && ok) return true;
  error_set(error, ERROR_JOB, "cannot write %s: %s", path, strerror(errno));
  unlink(path);
  return false;
}

static bool finish_spec(const Init *init, Error *error) {
  const Starter *starter = &init->starter;
  const Precheck *precheck = &starter->precheck;
  if (prints_spec(init->arguments))
    fputs(starter->text.data, stdout);
  else if (write_new_file(starter->path, &starter->text, error))
    fprintf(stderr, "tuner: wrote %s; go through its TODOs, then run 'tuner check %s'\n", starter->path, starter->path);
  else
    return false;
  if (precheck->end == PRECHECK_NOT_MADE)
    fprintf(stderr, "tuner: it could not be compiled here, so it may lack macros: %s\n", precheck->error.text);
  else if (precheck->end != PRECHECK_PASSED)
    fprintf(stderr, "tuner: it does not %s yet:\n%s\n",
            precheck->end == PRECHECK_REFUSED ? "pass the check" : "compile", precheck->error.text);
  if (precheck->end == PRECHECK_NOT_COMPILED && init->setup.uses_nvcc && strstr(precheck->error.text, "#pragma unroll"))
    fprintf(stderr, "tuner: nvcc expands no macros in a #pragma; give it a constexpr int that is set to the macro\n");
  if (precheck_lacks_header(precheck))
    fprintf(stderr, "tuner: give that header's folder with -I, or the build's flags with --compile-commands\n");
  return true;
}

typedef struct {
  const char *name, *qualified_name;
  const Definition *definition;
  bool is_off;
} Listed;

typedef LIST_OF(Listed) KernelList;

static void list_kernels(Init *init, const Outline *outline, bool is_off, bool only_own, KernelList *listing) {
  EACH (const Definition, at, is_off ? outline->switched_off : outline->definitions) {
    Listed kernel = {at->name, keep_text(&init->arena, "%s%s", at->scope, at->name), at, is_off};
    bool is_new = at->kind == DEFINITION_KERNEL && (!only_own || outline_is_own(outline, at->statement.function));
    EACH (const Listed, earlier, *listing)
      is_new &=
          strcmp(is_off ? earlier->name : earlier->qualified_name, is_off ? kernel.name : kernel.qualified_name) != 0;
    if (is_new) APPEND(&init->arena, *listing, kernel);
  }
}

static void print_kernels(const Init *init, const Outline *outline, KernelList listing) {
  EACH (const Listed, kernel, listing) {
    const Statement *statement = &kernel->definition->statement;
    fprintf(prints_spec(init->arguments) ? stderr : stdout, "%s:%d: %s%s%s\n",
            outline_is_own(outline, statement->function) ? init->setup.source : statement->function->file,
            statement->function->line, kernel->qualified_name, statement->is_template ? " (a template)" : "",
            kernel->is_off ? " (under an #if that is off)" : "");
  }
  fflush(stdout);
}

// `name` may leave out the namespaces, where that is still one kernel.
static const Listed *find_kernel(Arena *arena, KernelList listing, const char *name, Error *error) {
  Texts names = {0};
  const Listed *found = NULL;
  int matches = 0;
  EACH (const Listed, kernel, listing) {
    APPEND(arena, names, kernel->name);
    if (strcmp(kernel->qualified_name, name) == 0) return kernel;
    if (strcmp(kernel->name, name) != 0) continue;
    found = kernel;
    matches++;
  }
  if (matches > 1) error_set(error, ERROR_INPUT, "several kernels are named '%s'; give the namespace too", name);
  if (matches == 0)
    error_set(error, ERROR_INPUT, "there is no kernel '%s'%s", name, suggest(name, names.of, names.count).text);
  return matches == 1 ? found : NULL;
}

// The headers' kernels are listed only where the source has none, but can always be named.
static bool init_from_outline(Init *init, const Outline *outline, Error *error) {
  const Arguments *arguments = init->arguments;
  const char *source = init->setup.source;
  const char *marker = outline->traits->kernel_markers + 1;
  KernelList listing = {0};
  list_kernels(init, outline, false, true, &listing);
  list_kernels(init, outline, true, true, &listing);
  if (listing.count == 0) list_kernels(init, outline, false, false, &listing);
  if (listing.count == 0)
    return fail(error, ERROR_INPUT, "%s defines no %.*s function", source, (int)strcspn(marker, " "), marker);
  print_kernels(init, outline, listing);
  const Listed *kernel = listing.of;
  if (arguments->word_count > 1) {
    list_kernels(init, outline, false, false, &listing);
    kernel = find_kernel(&init->arena, listing, arguments->words[1], error);
  } else if (listing.count > 1) {
    const char *hint = keep_text(&init->arena, "for a spec, name one of these kernels: tuner init %s KERNEL", source);
    if (arguments->value[OPTION_OUTPUT]) return fail(error, ERROR_INPUT, "%s", hint);
    fprintf(stderr, "tuner: %s\n", hint);
    return true;
  }
  return kernel && start_spec(init, kernel->name, error) &&
         starter_from_source(&init->starter, &init->setup, kernel->is_off ? kernel->name : kernel->qualified_name,
                             error) &&
         finish_spec(init, error);
}

static bool init_from_source(Init *init, Error *error) {
  Outline outline = {0};
  init->setup.source = init->arguments->words[0];
  init->setup.traits = backend_traits(backend_for_source(init->setup.source));
  bool ok = read_flags(init, error) && outline_read(&init->setup, &outline, error) &&
            init_from_outline(init, &outline, error);
  outline_free(&outline);
  return ok;
}

static bool init_from_t1(Init *init, Error *error) {
  const char *path = init->arguments->words[0];
  Texts notes = {0};
  if (init->arguments->word_count > 1)
    return fail(error, ERROR_INPUT, "a T1 file names its own kernel; leave out '%s'", init->arguments->words[1]);
  json_t *root = json_file_read(path, error);
  bool ok = root && t1_find_source(path, root, &init->setup, error) && read_flags(init, error) &&
            start_spec(init, t1_kernel_name(&init->arena, root), error) &&
            starter_from_t1(&init->starter, &init->setup, path, root, &notes, error);
  for (int k = 0; ok && k < notes.count; k++) fprintf(stderr, "tuner: not carried over: %s\n", notes.of[k]);
  json_decref(root);
  return ok && finish_spec(init, error);
}

static int run(const Arguments *arguments) {
  Error error;
  Init *init = NEW(Init, 1);
  init->arguments = arguments;
  init->setup.arena = &init->arena;
  bool ok = (arguments->word_count == 1 || arguments->word_count == 2 ||
             fail(&error, ERROR_INPUT, "init takes a source file, and perhaps a kernel; see 'tuner init --help'")) &&
            (has_suffix(arguments->words[0], ".json") ? init_from_t1(init, &error) : init_from_source(init, &error));
  if (init->has_executor) executor_close(&init->executor);
  bytes_free(&init->starter.text);
  arena_free(&init->arena);
  free(init);
  return ok ? EXIT_DONE : report(&error);
}

const Command init_command = {
    .name = "init",
    .usage = "FILE [KERNEL] [OPTION]...",
    .summary = "Lists the kernels in a .cu or .cl file, and writes a starter spec for one; or converts a T1 file",
    .help =
        "  -o, --output FILE        the spec to write, KERNEL.yaml by default; it must not exist yet\n"
        "  -I, --include DIR        look for headers there; may be repeated\n"
        "  -D, --define NAME=VALUE  a macro that the build defines; may be repeated\n"
        "  --compile-commands FILE  the build's flags (default: the nearest compile_commands.json)\n\n"
        "KERNEL may be left out if the file has only one. A .json file is read as T1, the format of Kernel Tuner and\n"
        "KTT, and converted.\n\n"
        "Example: tuner init src/blur.cu blur -o tuning/blur.yaml\n",
    .options = TAKES(OUTPUT) | TAKES(INCLUDE) | TAKES(DEFINE) | TAKES(COMPILE_COMMANDS),
    .run = run,
};
