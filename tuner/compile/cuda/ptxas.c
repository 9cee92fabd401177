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

// A branch that is folded away can let a multiply and an add fuse. Pinning keeps them apart, which is the original's
// rounding only if ptxas has fused none there. A process is asked for many variants of a kernel in a row.
static bool can_pin(Compilation *compilation, const char *folder, const PtxKernel *kernel, bool *can, Error *error) {
  static struct {
    Hash kernel;
    bool can;
  } last;
  Hash hash = hash_of(kernel->text, strlen(kernel->text));
  Bytes pinned = {0};
  Bytes cubins[2] = {0};
  bool ok = true;
  if (kernel->has_loose_rounding && !hash_equal(&hash, &last.kernel)) {
    ptx_write_pinned(kernel, &pinned);
    ok = assemble(compilation, folder, kernel->text, &cubins[0], error) &&
         assemble(compilation, folder, bytes_text(&pinned), &cubins[1], error);
    last.can = ok && cubins_have_same_code(cubins[0].data, cubins[0].size, cubins[1].data, cubins[1].size);
    last.kernel = ok ? hash : (Hash){0};
  }
  *can = !kernel->has_loose_rounding || last.can;
  bytes_free(&pinned);
  bytes_free(&cubins[0]);
  bytes_free(&cubins[1]);
  return ok;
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
      !can_pin(compilation, folder, &kernel, &variant.pins_rounding, error))
    return false;
  variant.name = keep_text(arena, "%s" VARIANT_MARK "%.8s%s", kernel.name, unit->key.text,
                           variant.pins_rounding ? "" : LOOSE_MARK);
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
