#include "spec/variants.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "core/checksum.h"
#include "spec/describe.h"

_Static_assert((int)PTX_MAX_VARIABLES <= (int)VARIANT_MAX_VARIABLES, "the table has room for them");

// Also one that lies a little outside its array, as an end does.
static bool is_pointer(const Capture *capture, const CapturedArg *arg, size_t byte) {
  const uint64_t near = UINT64_C(1) << 32;
  uint64_t word = 0;
  if (byte / sizeof word * sizeof word + sizeof word > arg->bytes) return false;
  memcpy(&word, arg->value + byte / sizeof word * sizeof word, sizeof word);
  for (const CapturedRegion *region = capture->regions; region < capture->regions + capture->region_count; region++)
    if (word >= near && word - region->address + near < region->before.bytes + 2 * near) return true;
  return false;
}

static const char *pattern_of(const Capture *capture, int k, const PtxParameter *parameter, bool varies, Arena *arena) {
  const CapturedArg *arg = &capture->args[k];
  char *pattern = KEEP(arena, char, 2 * arg->bytes + 1);
  for (size_t byte = 0; byte < arg->bytes; byte++)
    sprintf(pattern + 2 * byte,
            varies || !parameter->is_loaded[byte] || is_pointer(capture, arg, byte) ? UNFOLDED_BYTE : "%02x",
            arg->value[byte]);
  return pattern;
}

static const char *match_capture(const Capture *capture, uint64_t varying, Arena *arena, Variants *variants) {
  const PtxKernel *kernel = &variants->kernel;
  size_t bytes = 3 * sizeof(uint32_t) + (size_t)kernel->variable_count * sizeof(uint64_t);
  if (kernel->parameter_count != capture->arg_count) return "its PTX takes other arguments than were recorded";
  variants->patterns = (Texts){KEEP(arena, const char *, capture->arg_count + 1), capture->arg_count};
  for (int k = 0; k < capture->arg_count; bytes += roundup(capture->args[k++].bytes, sizeof(uint64_t))) {
    if (kernel->parameters[k].bytes != capture->args[k].bytes)
      return "its PTX takes other arguments than were recorded";
    variants->patterns.of[k] = pattern_of(capture, k, &kernel->parameters[k], varying >> k & 1, arena);
  }
  if (capture->arg_count + 3 + kernel->variable_count > MAX_ARGS || bytes > MAX_ARGUMENT_BYTES)
    return "it has no room for more arguments";
  for (int v = 0; v < kernel->variable_count; v++) {
    variants->variables[v] = -1;
    for (int k = 0; k < capture->stretch_count; k++) {
      const char *name = capture->regions[capture->stretches[k].region].variable;
      if (name && strcmp(name, kernel->variables[v]) == 0) variants->variables[v] = k;
    }
    if (variants->variables[v] < 0)
      return keep_text(arena, "the driver does not show its variable %s", kernel->variables[v]);
  }
  return NULL;
}

static const char *find_kernel(const Capture *capture, const char *package, int capability, Arena *arena,
                               PtxKernel *kernel) {
  Error error;
  if (capture->is_cooperative) return "its launch is cooperative";
  if (capture->geometry.cluster[0]) return "it is launched in clusters";
  if (capture->attribute_count > 0) return "its launch has attributes, as a dependent one does";
  if (capture->package.bytes == 0) return "the program has no PTX for it";
  const char *module = ptx_from_package(package, capture->package.bytes, capability, arena, &error);
  if (!module || !ptx_read_kernel(module, strlen(module), capture->kernel, arena, kernel, &error))
    return keep_text(arena, "%s", error.text);
  return kernel->why_no_variant;
}

bool variants_assess(const Capture *capture, int capability, uint64_t varying, Arena *arena, Variants *variants,
                     Error *error) {
  enum { MOST_INTERLEAVED_REGISTERS = 80 };
  const Geometry *geometry = &capture->geometry;
  const PtxKernel *kernel = &variants->kernel;
  const char *package = capture_read_blob(capture, &capture->package, arena, error);
  if (!package) return false;
  *variants = (Variants){.code = checksum(package, capture->package.bytes),
                         .original = {geometry->block[0], geometry->block[1],
                                      geometry->block[2], [VARIANT_ITEMS] = 1, [VARIANT_CARVEOUT] = capture->carveout}};
  if ((variants->why_none = find_kernel(capture, package, capability, arena, &variants->kernel)) ||
      (variants->why_none = match_capture(capture, varying, arena, variants)))
    return true;
  variants->hash = hash_of(kernel->text, strlen(kernel->text));
  variants->uses_shared = geometry->shared_bytes > 0 || strstr(kernel->text, ".shared");
  variants->why_fixed_block = kernel->why_fixed_block;
  for (int d = 0; d < 3 && !variants->why_fixed_block; d++)
    if ((uint64_t)geometry->grid[d] * geometry->block[d] > INT32_MAX)
      variants->why_fixed_block = "a side of its grid has over 2^31 threads";
  variants->why_one_item = kernel->why_one_item                              ? kernel->why_one_item
                           : capture->registers > MOST_INTERLEAVED_REGISTERS ? "a second would not fit in the registers"
                                                                             : NULL;
  return true;
}

typedef struct {
  int64_t of[16];
  int count;
} Choices;

static void offer(Choices *choices, int64_t value) {
  for (int k = 0; k < choices->count; k++)
    if (choices->of[k] == value) return;
  choices->of[choices->count++] = value;
}

static Choices sides_to_try(const Geometry *geometry, int d) {
  Choices choices = {0};
  int64_t threads[3];
  for (int k = 0; k < 3; k++) threads[k] = (int64_t)geometry->grid[k] * geometry->block[k];
  bool is_line = threads[(d + 1) % 3] == 1 && threads[(d + 2) % 3] == 1;
  for (int64_t side = is_line ? 32 : 1; side <= (d == 2    ? 16
                                                 : is_line ? 1024
                                                           : 256) &&
                                        side < 2 * threads[d];
       side *= 2)
    offer(&choices, side);
  return choices;
}

// The counts at which one more warp fits on each of an SM's schedulers. Far below its own a kernel only spills.
static Choices registers_to_try(int registers) {
  static const int steps[] = {255, 168, 128, 96, 80, 64, 48, 40, 32};
  Choices choices = {0};
  for (int k = 0; k < COUNT_OF(steps); k++)
    if (registers > 32 && 2 * steps[k] >= registers && 2 * steps[k] <= 3 * registers + 8 && choices.count < 5)
      offer(&choices, steps[k]);
  return choices;
}

// The program's own value is always among them.
static Choices choices_of(const Capture *capture, const Variants *variants, VariantParam param) {
  Choices choices = {0};
  if (param <= VARIANT_BLOCK_Z && !variants->why_fixed_block) choices = sides_to_try(&capture->geometry, (int)param);
  if (param == VARIANT_ITEMS && !variants->why_fixed_block && !variants->why_one_item)
    choices = capture->registers <= 40 ? (Choices){{1, 2, 4}, 3} : (Choices){{1, 2}, 2};
  if (param == VARIANT_REGISTERS) choices = registers_to_try(capture->registers);
  if (param == VARIANT_CARVEOUT && variants->uses_shared) choices = (Choices){{25, 50, 100}, 3};
  if (param == VARIANT_FOLD || (param == VARIANT_WIDE && variants->kernel.can_widen)) choices = (Choices){{0, 1}, 2};
  offer(&choices, variants->original[param]);
  for (int k = choices.count - 1; k > 0; k--)
    for (int other = 0; other < k; other++) {
      int64_t larger = MAX(choices.of[other], choices.of[k]);
      choices.of[other] = MIN(choices.of[other], choices.of[k]);
      choices.of[k] = larger;
    }
  return choices;
}

typedef struct {
  char text[24];
} Term;

void variants_write_space(const Capture *capture, const Variants *variants, Bytes *text) {
  const Geometry *geometry = &capture->geometry;
  Term terms[VARIANT_PARAM_COUNT];
  Bytes defaults = {0};
  bytes_printf(text, "params:\n");
  for (VariantParam p = 0; p < VARIANT_PARAM_COUNT; p++) {
    Choices choices = choices_of(capture, variants, p);
    snprintf(terms[p].text, sizeof terms[p].text, "%" PRId64, variants->original[p]);
    if (choices.count == 1) continue;
    bytes_printf(&defaults, "  %s: %s\n", variant_param_names[p], terms[p].text);
    snprintf(terms[p].text, sizeof terms[p].text, "%s", variant_param_names[p]);
    bytes_printf(text, "  %s: [", variant_param_names[p]);
    for (int k = 0; k < choices.count; k++)
      bytes_printf(text, "%" PRId64 "%s", choices.of[k], k + 1 < choices.count ? ", " : "]\n");
  }
  bytes_printf(text, "default:\n%s", bytes_text(&defaults));
  bytes_free(&defaults);
  char threads[96];
  snprintf(threads, sizeof threads, "%s * %s * %s", terms[0].text, terms[1].text, terms[2].text);
  // Blocks of one warp fill an SM only where registers allow few warps anyway.
  bytes_printf(text, "constraints:\n  - '%s == %u && %s == %u && %s == %u || %s %% 32 == 0 && %d <= %s <= %d'\n",
               terms[0].text, geometry->block[0], terms[1].text, geometry->block[1], terms[2].text, geometry->block[2],
               threads, capture->registers > 64 ? 32 : 64, threads, capture->registers > 128 ? 512 : 1024);
  // A second item needs more registers than the kernel has alone, and spilling them can take ten times as long.
  bytes_printf(text, "  - '%s == 1 || %s == 0 || %s > %d'\n", terms[VARIANT_ITEMS].text, terms[VARIANT_REGISTERS].text,
               terms[VARIANT_REGISTERS].text, capture->registers);
  bytes_printf(text, "  - '%s * round_up(%s, 128) <= 65536'\nlaunch:\n  grid:\n", terms[VARIANT_REGISTERS].text,
               threads);
  for (int d = 0; d < 3; d++)
    bytes_printf(text, "    - 'ceil_div(%" PRIu64 ", %s * %s)'\n", (uint64_t)geometry->grid[d] * geometry->block[d],
                 terms[d].text, d == 0 ? terms[VARIANT_ITEMS].text : "1");
  bytes_printf(text, "  block: [%s, %s, %s]\n  shared: %u\n", terms[0].text, terms[1].text, terms[2].text,
               geometry->shared_bytes);
}

json_t *variants_describe(const Capture *capture, const Variants *variants) {
  const Geometry *geometry = &capture->geometry;
  const PtxKernel *kernel = &variants->kernel;
  if (variants->why_none)
    return json_pack("{ss so}", "function", capture->kernel, "why_none", json_text(variants->why_none));
  const char *why_one_item = variants->why_fixed_block ? NULL : variants->why_one_item;
  return json_pack("{ss so so so si so so so* so*}", "function", capture->kernel, "code",
                   json_sprintf("%016" PRIx64, variants->code), "grid", describe_sides(geometry->grid), "block",
                   describe_sides(geometry->block), "shared", (int)geometry->shared_bytes, "variables",
                   json_texts((Texts){(const char **)kernel->variables, kernel->variable_count}), "folded",
                   json_texts(variants->patterns), "why_fixed_block",
                   variants->why_fixed_block ? json_text(variants->why_fixed_block) : NULL, "why_one_item",
                   why_one_item ? json_text(why_one_item) : NULL);
}
