// One launch of the program's.
#include <stdatomic.h>
#include <string.h>

#include "core/checksum.h"
#include "preload/preload.h"

static CUstream stream_of(const Asked *asked) {
  return asked->stream || !asked->is_per_thread ? asked->stream : CU_STREAM_PER_THREAD;
}

static Match *nearest_match(const Matches *matches, const Geometry *geometry) {
  Match *nearest = NULL;
  double least = 0;
  for (Match *match = matches->of; match < matches->of + matches->count; match++) {
    double distance = program_distance(&match->entry->kernel, geometry);
    if (distance > 0 && (!nearest || distance < least)) nearest = match, least = distance;
  }
  return nearest;
}

static bool gather_args(const Asked *asked, const Matches *matches, int count, void **args) {
  size_t bytes = 0;
  char *packed = packed_arguments(asked->extra, &bytes);
  // The driver refuses a launch that has both.
  if (packed && asked->args) return false;
  if (count > 0 && !asked->args && (!packed || bytes < matches->packed_bytes)) return false;
  for (int k = 0; k < count; k++)
    if (!(args[k] = packed ? packed + matches->offsets[k] : asked->args[k])) return false;
  return true;
}

// A line whenever a kernel's launch or its answer changes, up to a few.
static void log_launch(Matches *matches, const Match *match, const Geometry *asked, const ProgramVariant *variant,
                       const char *why_not) {
  enum { MOST_LINES = 16 };
  uint64_t line = checksum(asked, offsetof(Geometry, cluster)) ^ (uintptr_t)variant ^ (uintptr_t)why_not;
  if (atomic_exchange(&matches->last_logged, line) == line || matches->lines_logged >= MOST_LINES) return;
  matches->lines_logged++;
  const char *name = (match ? match : matches->of)->entry->kernel.name;
  const uint32_t *grid = asked->grid;
  if (why_not)
    preload_log("%s: the grid %ux%ux%u stays as it is, as %s", name, grid[0], grid[1], grid[2], why_not);
  else
    preload_log("%s: the grid %ux%ux%u runs a variant with blocks of %ux%ux%u and %d to a thread%s", name, grid[0],
                grid[1], grid[2], variant->block[0], variant->block[1], variant->block[2], variant->items,
                variant->is_folded ? ", and folded values" : "");
}

// In an order that no period of a loop follows.
static bool is_originals_turn(Loaded *loaded) { return preload.alternates && __builtin_parity(loaded->launches++); }

// NULL if it is launched, and else the reason.
static const char *try_variant(const Asked *asked, Match *match, const ProgramVariant *variant, void **args,
                               __typeof__(cuLaunchKernel) *launch) {
  const ProgramKernel *kernel = &match->entry->kernel;
  Loaded *loaded = variant == &kernel->best ? &match->entry->best : &match->entry->unfolded;
  Geometry own;
  if (variant->lacks_binary) return "its variant has no binary until a recording of it is swept here";
  if (variant->is_original) return "no variant that fits it is faster";
  if (!variant_geometry(variant, &asked->geometry, &own)) return "it is too large for the variant";
  // A program may later set a graph's node to its own kernel's arguments.
  if (stream_is_captured(stream_of(asked))) return "it is being captured into a graph";
  CUfunction function = variant_load(kernel, variant, loaded);
  if (!function) return "the variant will not load or launch";
  if (is_originals_turn(loaded)) return "it is the original's turn";
  for (int d = 0; d < 3; d++) args[kernel->arg_count + d] = (void *)&asked->geometry.grid[d];
  for (int k = 0; k < kernel->variable_count; k++) args[kernel->arg_count + 3 + k] = &match->variables[k];
  CUresult result = launch(function, own.grid[0], own.grid[1], own.grid[2], own.block[0], own.block[1], own.block[2],
                           own.shared_bytes, asked->stream, args, NULL);
  if (result != CUDA_SUCCESS) loaded->has_failed = true;
  return result == CUDA_SUCCESS ? NULL : "the variant will not load or launch";
}

bool launch_variant(const Asked *asked, __typeof__(cuLaunchKernel) *launch) {
  if (!preload.is_on || !launch) return false;
  Matches *matches = matches_for(asked->function, stream_of(asked));
  if (!matches) return false;
  void *args[MAX_ARGS];
  Match *match = nearest_match(matches, &asked->geometry);
  bool fits = match && gather_args(asked, matches, match->entry->kernel.arg_count, args);
  const ProgramVariant *variant = fits ? program_choose(&match->entry->kernel, &asked->geometry, args) : NULL;
  const char *why_not = fits ? try_variant(asked, match, variant, args, launch) : "no launch near it was tuned";
  if (preload.logs) log_launch(matches, match, &asked->geometry, variant, why_not);
  return !why_not;
}
