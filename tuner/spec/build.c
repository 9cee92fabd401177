#include "spec/build.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"

struct SourceEntry {
  SourceEntry *next;
  Hash place, steering;
  Sources sources;
};

void source_cache_free(SourceCache *cache) {
  while (cache->entries) {
    SourceEntry *entry = cache->entries;
    cache->entries = entry->next;
    sources_free(&entry->sources);
    free(entry);
  }
}

typedef struct {
  const Spec *spec;
  SourceCache *cache;
  const Env *env;
  Error *error;
  Arena arena;
  Bytes recipe;  // what the unit's key is made from: as spelled, so without the project's place
} Planner;

static const char *render(Planner *planner, const Template *template) {
  Bytes text = {0};
  bool ok = template_render(planner->spec, template, planner->env, &text, planner->error);
  const char *kept = ok ? keep_text(&planner->arena, "%s", bytes_text(&text)) : NULL;
  bytes_free(&text);
  return kept;
}

static bool add_options(Planner *planner, Texts *options, Bytes *place) {
  const Spec *spec = planner->spec;
  for (int k = 0; k < spec->option_count; k++) {
    const char *option = render(planner, &spec->options[k]);
    if (!option) return false;
    bytes_add_field(&planner->recipe, option);
    int flag = has_prefix(option, "-I") ? 2 : has_prefix(option, "--pre-include=") ? (int)strlen("--pre-include=") : 0;
    const char *path = path_join(&planner->arena, spec->folder, option + flag);
    // A pre-included name that is not beside the spec is for the include path to find.
    if (flag == 2 || (flag && is_regular_file(path))) option = keep_text(&planner->arena, "%.*s%s", flag, option, path);
    if (flag || sources_heed(option)) bytes_add_field(place, option);
    options->of[options->count++] = option;
  }
  return true;
}

// The first file that `#include "name"` finds.
static const char *find_header(Arena *arena, const char *source, Texts options, const char *name) {
  const char *path = path_join(arena, path_folder(arena, source), name);
  for (int k = 0; k < options.count; k++)
    if (has_prefix(options.of[k], "-I") && !is_regular_file(path)) path = path_join(arena, options.of[k] + 2, name);
  return path;
}

// A path from the working folder means nothing in an #include. The name within the project is best, if it leads to
// the same file, as the hash is then the same from any folder.
static void settle_pre_includes(Planner *planner, const char *source, Texts options) {
  Arena *arena = &planner->arena;
  const char *beside_spec = keep_text(arena, "--pre-include=%s/", planner->spec->folder);
  for (int k = 0; k < options.count; k++) {
    const char *option = options.of[k];
    if (planner->spec->folder[0] == '/' || !has_prefix(option, beside_spec)) continue;
    const char *path = strchr(option, '=') + 1;
    const char *name = option + strlen(beside_spec);
    if (!is_same_file(path, find_header(arena, source, options, name))) name = path_absolute(arena, path);
    options.of[k] = keep_text(arena, "--pre-include=%s", name);
  }
}

// The values that the unit gives to the macros that may choose a header.
static Hash steering_of(Arena *arena, const Sources *sources, const Unit *unit) {
  Bytes values = {0};
  Texts options = unit_all_options(arena, unit);
  for (int k = 0; k < options.count; k++) {
    const char *at = has_prefix(options.of[k], "-D") ? options.of[k] + 2 : "";
    const char *macro = next_word(arena, &at);
    if (macro && json_has(sources->steering, macro)) bytes_add_field(&values, options.of[k]);
  }
  return hash_consume(&values);
}

static bool entry_serves(Arena *arena, const SourceEntry *entry, const Unit *unit, Hash place) {
  if (!hash_equal(&entry->place, &place)) return false;
  Hash steering = entry->sources.steering ? steering_of(arena, &entry->sources, unit) : entry->steering;
  return hash_equal(&entry->steering, &steering);
}

static const Sources *cached_sources(Planner *planner, const Code *code, const Unit *unit, Hash place) {
  for (SourceEntry *entry = planner->cache->entries; entry; entry = entry->next)
    if (entry_serves(&planner->arena, entry, unit, place)) return &entry->sources;
  Sources sources;
  if (!unit_scan(unit, &sources, planner->error)) {
    error_set(planner->error, ERROR_INPUT, "%s:%d:%d: %s (a source's path is relative to its spec)",
              planner->spec->path, code->source.line, code->source.column, planner->error->text);
    return NULL;
  }
  SourceEntry *entry = NEW(SourceEntry, 1);
  *entry = (SourceEntry){planner->cache->entries, place, steering_of(&planner->arena, &sources, unit), sources};
  planner->cache->entries = entry;
  return &entry->sources;
}

// Fills in all of a unit but its kernels and symbols.
static const Sources *start_unit(Planner *planner, const Code *code, Unit *unit) {
  const Spec *spec = planner->spec;
  Arena *arena = &planner->arena;
  const char *source = render(planner, &code->source);
  if (!source) return NULL;
  *unit = (Unit){.compiler = spec->compiler,
                 .folder = spec->folder,
                 .source = path_join(arena, spec->folder, source),
                 .options.of = KEEP(arena, const char *, spec->option_count),
                 .defines.of = KEEP(arena, const char *, code->define_count)};
  planner->recipe.size = 0;
  bytes_printf(&planner->recipe, "%d:", (int)spec->compiler);
  Bytes place = {0};
  bytes_add_field(&place, unit->source);
  bool ok = add_options(planner, &unit->options, &place);
  settle_pre_includes(planner, unit->source, unit->options);
  Hash place_hash = hash_consume(&place);
  for (int k = 0; ok && k < code->define_count; k++) {
    const char *value = render(planner, &code->defines[k].value);
    if (!(ok = value != NULL)) break;
    unit->defines.of[unit->defines.count++] = keep_text(arena, "%s=%s", code->defines[k].macro, value);
    bytes_add_field(&planner->recipe, unit->defines.of[k]);
  }
  const Sources *sources = ok ? cached_sources(planner, code, unit, place_hash) : NULL;
  if (!sources) return NULL;
  bytes_add_field(&planner->recipe, sources->hash.text);
  unit->sources = sources->hash;
  unit->key = hash_of(planner->recipe.data, planner->recipe.size);
  return sources;
}

static Texts symbols_in(Planner *planner, const Sources *sources) {
  const Recipe *recipe = &planner->spec->recipe;
  Texts symbols = {KEEP(&planner->arena, const char *, recipe->arg_count), 0};
  for (int k = 0; k < recipe->arg_count; k++) {
    const Arg *arg = &recipe->args[k];
    const char *unqualified = strrchr(arg->name, ':') ? strrchr(arg->name, ':') + 1 : arg->name;
    if (arg->is_symbol && arg->owner == k && sources_mention(sources, unqualified))
      symbols.of[symbols.count++] = arg->name;
  }
  return symbols;
}

static bool is_original(const Variants *variants, const Env *env) {
  for (VariantParam p = 0; p < VARIANT_PARAM_COUNT; p++)
    if (variant_value(variants, env, p) != variants->original[p]) return false;
  return true;
}

static Unit variant_unit(Planner *planner, const Variants *variants) {
  const Capture *capture = &planner->spec->recorded->capture;
  const Geometry *recorded = &capture->geometry;
  Unit unit = {.kernels = {KEEP(&planner->arena, const char *, 1), 1}, .compiler = COMPILER_PTXAS};
  Rewriting *rewriting = &unit.rewriting;
  int64_t values[VARIANT_PARAM_COUNT];
  for (VariantParam p = 0; p < VARIANT_PARAM_COUNT; p++)
    values[p] = p == VARIANT_CARVEOUT ? 0 : MIN(MAX(variant_value(variants, planner->env, p), 0), INT32_MAX);
  *rewriting = (Rewriting){.ptx = variants->kernel.text,
                           .recorded = *recorded,
                           .block = {(uint32_t)values[0], (uint32_t)values[1], (uint32_t)values[2]},
                           .items = (int)values[VARIANT_ITEMS],
                           .max_registers = (int)values[VARIANT_REGISTERS],
                           .widens = values[VARIANT_WIDE] != 0,
                           .folds = values[VARIANT_FOLD] != 0,
                           .patterns = variants->patterns};
  // The pool keeps its compile times by that name.
  unit.source = unit.kernels.of[0] = capture->kernel;
  Bytes key = {0};
  bytes_add_field(&key, variants->hash.text);
  bytes_add(&key, values, sizeof values);
  bytes_add(&key, recorded->block, sizeof recorded->block);
  if (rewriting->folds) bytes_add(&key, recorded->grid, sizeof recorded->grid);
  for (int k = 0; rewriting->folds && k < variants->patterns.count; k++)
    bytes_add_field(&key, variants->patterns.of[k]);
  unit.key = hash_consume(&key);
  return unit;
}

static void add_recorded_code(Planner *planner, const Code *code, int slot, Build *build) {
  const Spec *spec = planner->spec;
  const Recorded *recorded = spec->recorded;
  build->slots.unit_of[slot] = 0;
  if (build->unit_count > 0) return;
  if (code != spec->reference_code && spec_variants(spec) && !is_original(spec_variants(spec), planner->env)) {
    PUSH(build->units, build->unit_count) = variant_unit(planner, spec_variants(spec));
    return;
  }
  Unit unit = {.kernels = {KEEP(&planner->arena, const char *, 1), 1},
               .symbols.of = KEEP(&planner->arena, const char *, MAX_ARGS),
               .linkage_names.of = KEEP(&planner->arena, const char *, MAX_ARGS),
               .image = recorded->image,
               .image_bytes = recorded->image_bytes,
               .compiler = spec->compiler};
  unit.kernels.of[0] = recorded->capture.kernel;
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    if (!spec->recipe.args[k].is_symbol) continue;
    unit.symbols.of[unit.symbols.count++] = spec->recipe.args[k].name;
    unit.linkage_names.of[unit.linkage_names.count++] =
        recorded->capture.regions[spec->data[k].stretch->region].variable;
  }
  PUSH(build->units, build->unit_count) = unit;
}

static bool add_code(Planner *planner, const Code *code, int slot, Build *build) {
  if (code->is_recorded) return add_recorded_code(planner, code, slot, build), true;
  Unit unit;
  const Sources *sources = start_unit(planner, code, &unit);
  const char *kernel = sources ? render(planner, &code->kernel) : NULL;
  if (!kernel) return false;
  int u = 0;
  while (u < build->unit_count && !hash_equal(&build->units[u].key, &unit.key)) u++;
  if (u == build->unit_count) {
    unit.kernels.of = KEEP(&planner->arena, const char *, BUILD_SLOTS);
    unit.symbols = symbols_in(planner, sources);
    PUSH(build->units, build->unit_count) = unit;
  }
  Texts *kernels = &build->units[u].kernels;
  if (index_of_name(kernel, kernels->of, kernels->count) < 0) kernels->of[kernels->count++] = kernel;
  build->slots.unit_of[slot] = (int16_t)u;
  build->slots.kernel_of[slot] = (int16_t)index_of_name(kernel, kernels->of, kernels->count);
  return true;
}

// A step that the configuration never runs, at any size, need not compile for it.
static bool is_switched_off(const Stage *stage, const Env *env) {
  ExprStatus status = EXPR_OK;
  return stage->repeat.nodes && !(stage->repeat.uses & (USES_SIZES | USES_STEP_GRIDS)) &&
         expr_value(&stage->repeat, env->slot, &status) == 0 && status == EXPR_OK;
}

const Launch *spec_oracle(const Spec *spec) {
  if (!spec_needs_reference(spec)) return NULL;
  return spec->reference.step_count ? &spec->reference : &spec->recipe.launch;
}

static bool add_all(Planner *planner, BuildKind kind, Build *build) {
  const Spec *spec = planner->spec;
  const Launch *launch = kind == BUILD_LAUNCH ? &spec->recipe.launch : spec_oracle(spec);
  const Code *code = launch == &spec->reference ? spec->reference_code : spec->step_code;
  for (int g = 0; launch && g < launch->stage_count; g++) {
    const Stage *stage = &launch->stages[g];
    for (int s = stage->first; s < stage->end && !is_switched_off(stage, planner->env); s++)
      if (launch->steps[s].fill < 0 && !add_code(planner, &code[s], s, build)) return false;
  }
  for (int k = 0; kind == BUILD_PROBLEM && k < spec->recipe.arg_count; k++) {
    const ArgData *data = &spec->data[k];
    if ((data->init.kind == CONTENT_KERNEL && !add_code(planner, &data->init.generator, INIT_SLOT(k), build)) ||
        (data->expect.kind == CONTENT_KERNEL && !add_code(planner, &data->expect.generator, EXPECT_SLOT(k), build)))
      return false;
  }
  return true;
}

bool build_plan(const Spec *spec, SourceCache *cache, BuildKind kind, const Env *env, Build *build, Error *error) {
  Planner planner = {.spec = spec, .cache = cache, .env = env, .error = error};
  *build = (Build){0};
  memset(build->slots.unit_of, -1, sizeof build->slots.unit_of);
  bool ok = add_all(&planner, kind, build);
  for (int u = 0; u < build->unit_count; u++) unit_seal(&build->units[u]);
  bytes_free(&planner.recipe);
  build->arena = planner.arena;
  if (!ok) build_free(build);
  return ok;
}

const Sources *build_sources(const Spec *spec, SourceCache *cache, const Code *code, const Env *env, Error *error) {
  Planner planner = {.spec = spec, .cache = cache, .env = env, .error = error};
  const Sources *sources = start_unit(&planner, code, &(Unit){0});
  bytes_free(&planner.recipe);
  arena_free(&planner.arena);
  return sources;
}

void build_free(Build *build) {
  arena_free(&build->arena);
  free(build->units);
  build->units = NULL;
  build->unit_count = 0;
}

Hash build_hash(const Build *build) {
  const Slots *slots = &build->slots;
  Bytes text = {0};
  for (int slot = 0; slot < BUILD_SLOTS; slot++)
    if (slots->unit_of[slot] >= 0)
      bytes_printf(&text, "%d:%s:%d ", slot, build->units[slots->unit_of[slot]].key.text, slots->kernel_of[slot]);
  return hash_consume(&text);
}
