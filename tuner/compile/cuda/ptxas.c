// A variant of a program's own kernel: its PTX is rewritten, and assembled by ptxas.
#include <stdlib.h>

#include "backend/cuda/toolkit.h"
#include "base/file.h"
#include "base/shortage.h"
#include "compile/cuda/cuda_compiler.h"
#include "program/names.h"
#include "ptx/ptx.h"
#include "spec/cubin.h"

static bool run_ptxas(const char **words, Bytes *log, Error *error) {
  const Toolkit *toolkit = toolkit_find(error);
  if (!toolkit) return false;
  if (!(words[0] = toolkit->ptxas))
    return fail(error, ERROR_JOB,
                "the toolkit in %s has no ptxas, which variants of a program's kernels need; it comes with nvcc",
                toolkit->root);
  return cuda_run_tool(".", words, log, error);
}

static bool identify(CompileTarget target, Bytes *identity, Error *error) {
  Bytes log = {0};
  bytes_printf(identity, "ptxas ");
  bool ok = run_ptxas((const char *[]){NULL, "--version", NULL}, &log, error) &&
            cuda_version_suits(target, "ptxas", cuda_tool_version(&log, identity), error);
  bytes_free(&log);
  return ok;
}

// Code for an sm_90a has to be assembled as that.
static const char *architecture_option(Compilation *compilation, const char *text) {
  const char *target = strstr(text, ".target sm_");
  char *suffix = NULL;
  long number = target ? strtol(target + strlen(".target sm_"), &suffix, 10) : 0;
  bool is_special = target && (*suffix == 'a' || *suffix == 'f') && number / 10 == compilation->target.number / 10;
  return keep_text(&compilation->arena, "-arch=sm_%d%.*s", compilation->target.number, is_special,
                   is_special ? suffix : "");
}

static bool assemble(Compilation *compilation, const char *folder, const char *text, Bytes *cubin, Error *error) {
  const char *input = path_join(&compilation->arena, folder, "variant.ptx");
  const char *output = path_join(&compilation->arena, folder, "variant.cubin");
  compilation->log.size = 0;
  return file_write_scratch(input, text, error) &&
         run_ptxas((const char *[]){NULL, architecture_option(compilation, text), "-v", "-o", output, input, NULL},
                   &compilation->log, error) &&
         cuda_read_cubin(output, cubin, error);
}

static bool read_again(Compilation *compilation, Bytes *text, PtxKernel *kernel, Error *error) {
  bool ok = ptx_read_kernel(text->data, text->size, kernel->name, &compilation->arena, kernel, error);
  bytes_free(text);
  return ok;
}

// PTX_PINNING_COUNT if none leaves the kernel's code as it is.
static bool find_pinning(Compilation *compilation, const char *folder, const PtxKernel *kernel, PtxPinning *pinning,
                         Error *error) {
  Bytes original = {0};
  bool ok = assemble(compilation, folder, kernel->text, &original, error);
  for (*pinning = 0; ok && *pinning < PTX_PINNING_COUNT; ++*pinning) {
    Bytes text = {0};
    Bytes pinned = {0};
    ptx_write_pinned(kernel, *pinning, &text);
    ok = assemble(compilation, folder, bytes_text(&text), &pinned, error);
    bool is_same = ok && cubins_have_same_code(original.data, original.size, pinned.data, pinned.size);
    bytes_free(&text);
    bytes_free(&pinned);
    if (is_same) break;
  }
  bytes_free(&original);
  return ok;
}

// Leaves the kernel loose if it cannot be pinned. A process is asked for many variants of a kernel in a row.
static bool pin_rounding(Compilation *compilation, const char *folder, PtxKernel *kernel, Error *error) {
  static struct {
    Hash kernel;
    PtxPinning pinning;
  } last;
  if (!kernel->has_loose_rounding) return true;
  Hash hash = hash_of(kernel->text, strlen(kernel->text));
  if (!hash_equal(&hash, &last.kernel)) {
    last.kernel = (Hash){0};
    if (!find_pinning(compilation, folder, kernel, &last.pinning, error)) return false;
    last.kernel = hash;
  }
  if (last.pinning == PTX_PINNING_COUNT) return true;
  Bytes text = {0};
  ptx_write_pinned(kernel, last.pinning, &text);
  return read_again(compilation, &text, kernel, error);
}

static bool widen(Compilation *compilation, PtxKernel *kernel, Error *error) {
  Bytes text = {0};
  ptx_write_widened(kernel, &text);
  return read_again(compilation, &text, kernel, error);
}

static const PtxArgument *read_patterns(Texts patterns, Arena *arena) {
  PtxArgument *arguments = KEEP(arena, PtxArgument, patterns.count + 1);
  for (int k = 0; k < patterns.count; k++) {
    size_t bytes = strlen(patterns.of[k]) / 2;
    uint8_t *value = KEEP(arena, uint8_t, bytes);
    bool *is_folded = KEEP(arena, bool, bytes);
    for (size_t byte = 0; byte < bytes; byte++) is_folded[byte] = pattern_byte(patterns.of[k], byte, &value[byte]);
    arguments[k] = (PtxArgument){value, is_folded};
  }
  return arguments;
}

static bool make_variant(Compilation *compilation, const char *folder, Error *error) {
  Arena *arena = &compilation->arena;
  const Unit *unit = compilation->unit;
  const Rewriting *rewriting = &unit->rewriting;
  PtxKernel kernel;
  PtxVariant variant = {.items = rewriting->items,
                        .max_registers = rewriting->max_registers,
                        .folded_grid = rewriting->folds ? rewriting->recorded.grid : NULL,
                        .folded = rewriting->folds ? read_patterns(rewriting->patterns, arena) : NULL};
  memcpy(variant.logical_block, rewriting->recorded.block, sizeof variant.block);
  memcpy(variant.block, rewriting->block, sizeof variant.block);
  if (!ptx_read_kernel(rewriting->ptx, strlen(rewriting->ptx), unit->kernels.of[0], arena, &kernel, error) ||
      !pin_rounding(compilation, folder, &kernel, error) || (rewriting->widens && !widen(compilation, &kernel, error)))
    return false;
  variant.name = keep_text(arena, "%s" VARIANT_MARK "%.8s%s", kernel.name, unit->key.text,
                           kernel.has_loose_rounding ? LOOSE_MARK : "");
  Bytes text = {0};
  compilation->log.size = 0;
  bool ok = ptx_write_variant(&kernel, &variant, &text, error) &&
            assemble(compilation, folder, bytes_text(&text), &compilation->image, error);
  compilation->compiled.kernels[0] =
      (CompiledKernel){.function = variant.name, .spill_bytes = cuda_spill_bytes(compilation, variant.name)};
  bytes_free(&text);
  return ok;
}

static bool compile(Compilation *batch, int count, Error *error) {
  (void)count;
  const char *folder = cuda_make_scratch(batch, error);
  if (!folder) return false;
  bool ok = make_variant(batch, folder, error);
  if (!ok) shortage_in_folder(folder, error);
  remove_folder(folder);
  return ok;
}

const Compiler ptxas_compiler = {.identify = identify, .compile = compile};
