// CUDA C++ to a cubin with nvcc, for files that have host code or system headers.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "backend/cuda/toolkit.h"
#include "base/file.h"
#include "base/shortage.h"
#include "compile/cuda/cuda_compiler.h"

// words[0] is filled in here. Both of nvcc's outputs go to `log`.
static bool run_nvcc(const char *folder, const char **words, Bytes *log, Error *error) {
  const Toolkit *toolkit = toolkit_find(error);
  if (!toolkit) return false;
  if (!(words[0] = toolkit->nvcc))
    return fail(error, ERROR_JOB, "the toolkit in %s has no nvcc; point CUDA_HOME at one that has, such as conda's",
                toolkit->root);
  return cuda_run_tool(folder, words, log, error);
}

static bool knows_architecture(int capability) {
  char line[32];
  Bytes log = {0};
  snprintf(line, sizeof line, "sm_%d\n", capability);
  // One that cannot list them is left to try.
  bool knows = !run_nvcc(".", (const char *[]){NULL, "--list-gpu-code", NULL}, &log, &(Error){0}) ||
               !strstr(bytes_text(&log), "sm_") || strstr(log.data, line);
  bytes_free(&log);
  return knows;
}

// Gives it as 1204 for 12.4, and appends it in full.
static bool read_version(int *version, Bytes *full, Error *error) {
  Bytes log = {0};
  bool ok = run_nvcc(".", (const char *[]){NULL, "--version", NULL}, &log, error);
  *version = cuda_tool_version(&log, full);
  bytes_free(&log);
  return ok;
}

static bool identify(CompileTarget target, Bytes *identity, Error *error) {
  int version = 0;
  bytes_printf(identity, "nvcc ");
  bool ok = read_version(&version, identity, error);
  if (ok && version && target.number && !knows_architecture(target.number))
    return cuda_refuse_architecture(target, "nvcc", version, error);
  return ok && cuda_version_suits(target, "nvcc", version, error);
}

#define NAME_VARIABLE "tuner_name_"
// Where the toolkit's own declarations have ended.
#define FIRST_MARKER "\"the spec's defines\""

// nvcc has no call for linkage names, but its PTX shows them where variables are set to the addresses.
static bool write_unit(Compilation *compilation, const char *path, Texts names, Error *error) {
  Bytes text = {0};
  bytes_printf(&text, "#line 1 " FIRST_MARKER "\n");
  compilation_add_defines(compilation, &text);
  compilation_add_source(compilation, &text);
  bytes_printf(&text, "#line 1 \"the spec's kernel\"\n%s", cuda_probe);
  for (int k = 0; k < names.count; k++)
    bytes_printf(&text, "__device__ const void *" NAME_VARIABLE "%d = (const void *)%s;\n", k, names.of[k]);
  bool ok = file_write_scratch(path, bytes_text(&text), error);
  bytes_free(&text);
  return ok;
}

static bool read_results(Compilation *compilation, int count, const char *folder, int name_count, Error *error) {
  Arena *arena = &compilation->arena;
  const char **linkage_names = KEEP(arena, const char *, name_count);
  Bytes ptx = {0};
  bool ok = file_read(path_join(arena, folder, "named.ptx"), SIZE_MAX, &ptx, error) &&
            cuda_read_cubin(path_join(arena, folder, "unit.cubin"), &compilation->image, error);
  for (int k = 0; ok && k < name_count; k++) {
    const char *label = keep_text(arena, " " NAME_VARIABLE "%d = ", k);
    const char *name = strstr(bytes_text(&ptx), label);
    if (!(ok = name || fail(error, ERROR_JOB, "nvcc's PTX lacks%s", label))) break;
    name += strlen(label) + (has_prefix(name + strlen(label), "generic(") ? strlen("generic(") : 0);
    linkage_names[k] = keep_text(arena, "%.*s", (int)strcspn(name, ");"), name);
  }
  if (ok) cuda_describe(compilation, count, linkage_names);
  bytes_free(&ptx);
  return ok;
}

// What the calls of nvcc for one compilation share.
typedef struct {
  Compilation *compilation;
  const char *folder;
  Texts options;
  Texts links, linked;  // a path in `folder`, and the user's that it stands for
} NvccRun;

// nvcc hands its arguments to a shell and splits them at commas, so a folder goes by a link with a plain name.
static const char *include_option(NvccRun *run, const char *included) {
  Arena *arena = &run->compilation->arena;
  const char *link = keep_text(arena, "%s/include-%d.d", run->folder, run->links.count);
  run->links.of[run->links.count++] = link;
  run->linked.of[run->linked.count++] = included;
  bool is_linked = symlink(path_absolute(arena, included), link) == 0;
  return keep_text(arena, "-I%s", is_linked ? link : run->folder);
}

static void gather_options(NvccRun *run) {
  const Unit *unit = run->compilation->unit;
  Arena *arena = &run->compilation->arena;
  Texts *options = &run->options;
  Texts *const lists[] = {options, &run->links, &run->linked};
  for (int k = 0; k < COUNT_OF(lists); k++) lists[k]->of = KEEP(arena, const char *, unit->options.count + 2);
  if ((options->of[0] = cuda_architecture_option(run->compilation))) options->count++;
  options->of[options->count++] = include_option(run, path_folder(arena, unit->source));
  for (int k = 0; k < unit->options.count; k++) {
    const char *option = unit->options.of[k];
    // -x cu would have every phase's input taken for source.
    if (!has_prefix(option, "--pre-include=") && strcmp(option, "-x=cu") != 0 && strcmp(option, "--x=cu") != 0)
      options->of[options->count++] = has_prefix(option, "-I") ? include_option(run, option + 2) : option;
  }
}

// In the spec's folder, as paths within options such as -Xcompiler are the spec's too.
static bool run_phase(NvccRun *run, const char *input, const char *output, Texts phase, Bytes *log, Error *error) {
  Arena *arena = &run->compilation->arena;
  const char **words = KEEP(arena, const char *, phase.count + run->options.count + 5);
  int count = 1;
  for (int k = 0; k < phase.count; k++) words[count++] = phase.of[k];
  words[count++] = "-o";
  words[count++] = path_join(arena, run->folder, output);
  words[count++] = path_join(arena, run->folder, input);
  memcpy(words + count, run->options.of, (size_t)run->options.count * sizeof *words);
  return run_nvcc(run->compilation->unit->folder, words, log, error);
}

// ptxas makes other code of a kernel whose address is taken, so it gets the PTX without the variables' values.
static bool write_plain_ptx(NvccRun *run, Error *error) {
  Arena *arena = &run->compilation->arena;
  Bytes ptx = {0};
  bool ok = file_read(path_join(arena, run->folder, "named.ptx"), SIZE_MAX, &ptx, error);
  for (char *at = ptx.data; ok && at && (at = strstr(at, " " NAME_VARIABLE));) {
    at += 1 + strcspn(at + 1, " \n");
    if (has_prefix(at, " = ")) memset(at, ' ', strcspn(at, ";"));
  }
  ok = ok && file_write_scratch(path_join(arena, run->folder, "unit.ptx"), bytes_text(&ptx), error);
  bytes_free(&ptx);
  return ok;
}

// Pruning leaves variables and functions unused, which must not trip a -Werror.
static bool make_cubin(NvccRun *run, bool is_pruned, Bytes *log, Error *error) {
  Texts to_ptx = {(const char *[]){"-ptx", "-w"}, 1 + is_pruned};
  Texts to_cubin = {(const char *[]){"-cubin", "-Xptxas=-v"}, 2};
  return run_phase(run, is_pruned ? "unit.cup" : "unit.cu", "named.ptx", to_ptx, log, error) &&
         write_plain_ptx(run, error) && run_phase(run, "unit.ptx", "unit.cubin", to_cubin, log, error);
}

// Compiles the source as it is, and appends to the log or, where that `replaces` it, starts it anew.
static bool make_whole(NvccRun *run, bool replaces, Error *error) {
  Bytes *log = &run->compilation->log;
  Bytes own = {0};
  bool ok = make_cubin(run, false, &own, error);
  if (ok || replaces) log->size = 0;
  bytes_printf(log, "\n%s", bytes_text(&own));
  bytes_free(&own);
  return ok;
}

// The whole source is compiled after all where pruning may be why it failed, or may have changed the code. If that
// fails, the first result stands, as the failure may be another kernel's.
static bool make_pruned(NvccRun *run, Error *error) {
  Bytes *log = &run->compilation->log;
  if (make_cubin(run, true, log, error))
    return !cuda_has_calls(log) || make_whole(run, false, error) ||
           (error->kind == ERROR_INPUT && make_cubin(run, true, log, error));
  bool needs_host_code = strstr(bytes_text(log), CUDA_PRUNED);
  return error->kind == ERROR_INPUT && (needs_host_code || !strstr(bytes_text(log), "ptxas")) &&
         make_whole(run, needs_host_code, error);
}

static bool build(NvccRun *run, Error *error) {
  Compilation *compilation = run->compilation;
  const char *path = path_join(&compilation->arena, run->folder, "unit.cup");
  Bytes whole = {0};
  Bytes pruned = {0};
  bool ok = run_phase(run, "unit.cu", "unit.cup", (Texts){(const char *[]){"-E"}, 1}, &compilation->log, error) &&
            file_read(path, SIZE_MAX, &whole, error);
  const char *marker = strstr(bytes_text(&whole), FIRST_MARKER);
  if (marker && cuda_prune(whole.data, marker + strlen(FIRST_MARKER), &pruned))
    ok = ok && file_write_scratch(path, bytes_text(&pruned), error) && make_pruned(run, error);
  else
    ok = ok && make_cubin(run, false, &compilation->log, error);
  bytes_free(&whole);
  bytes_free(&pruned);
  return ok;
}

static void restore_paths(NvccRun *run) {
  Bytes *log = &run->compilation->log;
  Bytes restored = {0};
  const char *at = bytes_text(log);
  for (const char *path; (path = strstr(at, run->folder));) {
    int k = 0;
    while (k < run->links.count && !has_prefix(path, run->links.of[k])) k++;
    bool is_link = k < run->links.count;
    bytes_printf(&restored, "%.*s%s", (int)(path - at), at, is_link ? run->linked.of[k] : "");
    at = path + strlen(is_link ? run->links.of[k] : run->folder);
    if (is_link || !has_prefix(at, "/unit")) continue;
    // nvcc's own files are named after the source, as in a build by hand.
    const char *source = basename(run->compilation->unit->source);
    bytes_printf(&restored, "%.*s", (int)strcspn(source, "."), source);
    at += strlen("/unit");
  }
  bytes_printf(&restored, "%s", at);
  bytes_free(log);
  *log = restored;
}

static bool compile(Compilation *batch, int count, Error *error) {
  Arena *arena = &batch->arena;
  const char *folder = cuda_make_scratch(batch, error);
  if (!folder) return false;
  setenv("TMPDIR", folder, 1);
  NvccRun run = {.compilation = batch, .folder = folder};
  gather_options(&run);
  Texts names = cuda_name_expressions(batch, count, NULL);
  bool ok = write_unit(batch, path_join(arena, folder, "unit.cu"), names, error) && build(&run, error) &&
            read_results(batch, count, folder, names.count, error) &&
            cuda_settle_batching(batch, count, (Batching){.most = MAX_BATCH}, error) && cuda_link(batch, error);
  if (!ok) shortage_in_folder(folder, error);
  restore_paths(&run);
  remove_folder(folder);
  if (ok || !cuda_lacks_own_architecture(batch)) return ok;
  int version = 0;
  Bytes full = {0};
  if (read_version(&version, &full, error)) cuda_refuse_architecture(cuda_own_target(batch), "nvcc", version, error);
  bytes_free(&full);
  return false;
}

const Compiler nvcc_compiler = {.identify = identify, .compile = compile};
