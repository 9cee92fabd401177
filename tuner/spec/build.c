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

// The unit's options, and its defines as -D.
static const char **all_options(Arena *arena, const json_t *unit, int *count) {
  const json_t *options = json_object_get(unit, "options");
  const json_t *defines = json_object_get(unit, "defines");
  const char **all = KEEP(arena, const char *, json_array_size(options) + json_array_size(defines) + 1);
  size_t k = 0;
  const json_t *item = NULL;
  *count = 0;
  json_array_foreach (options, k, item) all[(*count)++] = json_string_value(item);
  json_array_foreach (defines, k, item) all[(*count)++] = keep_text(arena, "-D%s", json_string_value(item));
  return all;
}

bool unit_scan(const json_t *unit, Sources *sources, Error *error) {
  Arena arena = {0};
  int count = 0;
  const char **options = all_options(&arena, unit, &count);
  bool ok = sources_scan(json_text_at(unit, "source"), json_text_at(unit, "folder"), options, count, sources, error);
  arena_free(&arena);
  return ok;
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

static bool add_options(Planner *planner, json_t *options, Bytes *place) {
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
    json_array_append_new(options, json_string(option));
  }
  return true;
}

// The first file that `#include "name"` finds.
static const char *find_header(Arena *arena, const char *source, const json_t *options, const char *name) {
  const char *path = path_join(arena, path_folder(arena, source), name);
  size_t k = 0;
  const json_t *option = NULL;
  json_array_foreach (options, k, option)
    if (has_prefix(json_string_value(option), "-I") && !is_regular_file(path))
      path = path_join(arena, json_string_value(option) + 2, name);
  return path;
}

// A path from the working folder means nothing in an #include. The name within the project is best, if it leads to
// the same file, as the hash is then the same from any folder.
static void settle_pre_includes(Planner *planner, const char *source, json_t *options) {
  Arena *arena = &planner->arena;
  const char *beside_spec = keep_text(arena, "--pre-include=%s/", planner->spec->folder);
  size_t k = 0;
  const json_t *item = NULL;
  json_array_foreach (options, k, item) {
    const char *option = json_string_value(item);
    if (planner->spec->folder[0] == '/' || !has_prefix(option, beside_spec)) continue;
    const char *path = strchr(option, '=') + 1;
    const char *name = option + strlen(beside_spec);
    if (!is_same_file(path, find_header(arena, source, options, name))) name = path_absolute(arena, path);
    json_array_set_new(options, k, json_string_nocheck(keep_text(arena, "--pre-include=%s", name)));
  }
}

// The values that the unit gives to the macros that may choose a header.
static Hash steering_of(Arena *arena, const Sources *sources, const json_t *unit) {
  Bytes values = {0};
  int count = 0;
  const char **options = all_options(arena, unit, &count);
  for (int k = 0; k < count; k++) {
    const char *at = has_prefix(options[k], "-D") ? options[k] + 2 : "";
    const char *macro = next_word(arena, &at);
    if (macro && json_has(sources->steering, macro)) bytes_add_field(&values, options[k]);
  }
  return hash_consume(&values);
}

static bool entry_serves(Arena *arena, const SourceEntry *entry, const json_t *unit, Hash place) {
  if (!hash_equal(&entry->place, &place)) return false;
  Hash steering = entry->sources.steering ? steering_of(arena, &entry->sources, unit) : entry->steering;
  return hash_equal(&entry->steering, &steering);
}

static const Sources *cached_sources(Planner *planner, const Code *code, const json_t *unit, Hash place) {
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

// Fills in all of a unit but its kernels, symbols and key.
static const Sources *start_unit(Planner *planner, const Code *code, json_t *unit) {
  const char *source = render(planner, &code->source);
  if (!source) return NULL;
  source = path_join(&planner->arena, planner->spec->folder, source);
  json_t *options = json_array();
  json_t *defines = json_array();
  json_object_update_new(unit, json_pack("{si so so so so s[] s[]}", "compiler", (int)planner->spec->compiler, "folder",
                                         json_string(planner->spec->folder), "source", json_string(source), "options",
                                         options, "defines", defines, "kernels", "symbols"));
  planner->recipe.size = 0;
  bytes_printf(&planner->recipe, "%d:", (int)planner->spec->compiler);
  Bytes place = {0};
  bytes_add_field(&place, source);
  bool ok = add_options(planner, options, &place);
  settle_pre_includes(planner, source, options);
  Hash place_hash = hash_consume(&place);
  for (int k = 0; ok && k < code->define_count; k++) {
    const char *value = render(planner, &code->defines[k].value);
    if (!(ok = value != NULL)) break;
    const char *define = keep_text(&planner->arena, "%s=%s", code->defines[k].macro, value);
    bytes_add_field(&planner->recipe, define);
    json_array_append_new(defines, json_string(define));
  }
  const Sources *sources = ok ? cached_sources(planner, code, unit, place_hash) : NULL;
  if (!sources) return NULL;
  bytes_add_field(&planner->recipe, sources->hash.text);
  json_object_set_new(unit, "sources", json_string(sources->hash.text));
  json_object_set_new(unit, "key", json_string(hash_of(planner->recipe.data, planner->recipe.size).text));
  return sources;
}

static void add_symbols(const Spec *spec, const Sources *sources, json_t *unit) {
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    const Arg *arg = &spec->recipe.args[k];
    const char *unqualified = strrchr(arg->name, ':') ? strrchr(arg->name, ':') + 1 : arg->name;
    if (arg->is_symbol && arg->owner == k && sources_mention(sources, unqualified))
      json_array_append_new(json_object_get(unit, "symbols"), json_string(arg->name));
  }
}

static int16_t position_in(json_t *list, json_t *item, const char *key) {
  size_t k = 0;
  json_t *other = NULL;
  json_array_foreach (list, k, other)
    if (key ? json_equal(json_object_get(other, key), json_object_get(item, key)) : json_equal(other, item)) break;
  if (k == json_array_size(list)) json_array_append(list, item);
  json_decref(item);
  return (int16_t)k;
}

static bool add_code(Planner *planner, const Code *code, int slot, Build *build) {
  json_t *unit = json_object();
  const Sources *sources = start_unit(planner, code, unit);
  const char *kernel = sources ? render(planner, &code->kernel) : NULL;
  if (!kernel) {
    json_decref(unit);
    return false;
  }
  add_symbols(planner->spec, sources, unit);
  build->unit_of[slot] = position_in(build->units, unit, "key");
  unit = json_array_get(build->units, (size_t)build->unit_of[slot]);
  build->kernel_of[slot] = position_in(json_object_get(unit, "kernels"), json_string(kernel), NULL);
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

static void finish_planning(Planner *planner) {
  bytes_free(&planner->recipe);
  arena_free(&planner->arena);
}

bool build_plan(const Spec *spec, SourceCache *cache, BuildKind kind, const Env *env, Build *build, Error *error) {
  Planner planner = {.spec = spec, .cache = cache, .env = env, .error = error};
  *build = (Build){.units = json_array()};
  memset(build->unit_of, -1, sizeof build->unit_of);
  bool ok = add_all(&planner, kind, build);
  size_t k = 0;
  json_t *unit = NULL;
  json_array_foreach (build->units, k, unit) {
    Bytes names = {0};
    bytes_add_field(&names, json_text_at(unit, "key"));
    json_append_text(&names, json_object_get(unit, "kernels"), 0);
    json_append_text(&names, json_object_get(unit, "symbols"), 0);
    json_object_set_new(unit, "key", json_string(hash_consume(&names).text));
  }
  finish_planning(&planner);
  if (!ok) build_free(build);
  return ok;
}

const Sources *build_sources(const Spec *spec, SourceCache *cache, const Code *code, const Env *env, Error *error) {
  Planner planner = {.spec = spec, .cache = cache, .env = env, .error = error};
  json_t *unit = json_object();
  const Sources *sources = start_unit(&planner, code, unit);
  json_decref(unit);
  finish_planning(&planner);
  return sources;
}

void build_free(Build *build) {
  json_decref(build->units);
  build->units = NULL;
}

Hash build_hash(const Build *build) {
  Bytes text = {0};
  for (int slot = 0; slot < BUILD_SLOTS; slot++)
    if (build->unit_of[slot] >= 0)
      bytes_printf(&text, "%d:%s:%d ", slot,
                   json_text_at(json_array_get(build->units, (size_t)build->unit_of[slot]), "key"),
                   build->kernel_of[slot]);
  return hash_consume(&text);
}
