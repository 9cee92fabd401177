#include "sweep/fingerprint.h"

#include <inttypes.h>
#include <stdio.h>

#include "search/space.h"
#include "spec/datafile.h"
#include "spec/describe.h"
#include "spec/given.h"

// The setup of results on given data is the start of the spec's own hash, this mark, and a hash of the data. So they
// have a row of their own, and whether they are stale can be told without the data. store/failures.h relies on this.
enum { GIVEN_MARK = '+', GIVEN_MARK_AT = 16 };

typedef struct {
  const Spec *spec;
  SourceCache *cache;
  Env env;
  Bytes text;
  Error *error;
  bool for_all_sizes;       // so files that a size or a parameter may choose are left out
  bool excuses_data_files;  // that are missing or do not fit, as given data may take their place
  bool omits_data;          // the buffers' contents, and whether they start in the cache
} Taker;

static void add_json(Taker *taker, json_t *value) {
  json_append_text(&taker->text, value, JSON_SORT_KEYS);
  json_decref(value);
}

static bool add_code(Taker *taker, const Code *code) {
  if (!code->source.text) return true;
  bool reads = !taker->for_all_sizes || !code->source.uses;
  const Sources *sources = reads ? build_sources(taker->spec, taker->cache, code, &taker->env, taker->error) : NULL;
  if (reads && !sources) return false;
  json_t *defines = json_object();
  for (int k = 0; k < code->define_count; k++)
    json_object_set_new(defines, code->defines[k].macro, json_text(code->defines[k].value.text));
  add_json(taker, json_pack("[sso]", sources ? sources->hash.text : "", code->kernel.text, defines));
  return true;
}

static bool add_content(Taker *taker, int arg, const Content *content) {
  add_json(taker, json_pack("[is?s?i]", (int)content->kind, content->low.text, content->high.text, content->copy));
  if (content->kind != CONTENT_FILE) return add_code(taker, &content->generator);
  if (taker->for_all_sizes) return true;
  DataFile data;
  if (!datafile_open(taker->spec, arg, content, &taker->env, &data, taker->error)) return taker->excuses_data_files;
  bytes_add_field(&taker->text, hash_of(data.file.data, data.file.size).text);
  datafile_close(&data);
  return true;
}

static void add_sampling(Taker *taker, const Sampling *sampling) {
  bytes_printf(&taker->text, " %d %d %d %d", sampling->in_array, sampling->interpolates,
               sampling->has_normalized_coordinates, sampling->reads_normalized);
  for (int d = 0; d < 3; d++) bytes_printf(&taker->text, " %d", (int)sampling->address[d]);
}

static void add_inner_buffer(Taker *taker, const Arg *arg) {
  bytes_printf(&taker->text, " %s %s %d %s", arg->name, type_names[arg->type], arg->lanes, arg->count.text);
}

static bool add_setup(Taker *taker) {
  const Spec *spec = taker->spec;
  json_t *recipe = describe_recipe(&spec->recipe);
  add_json(taker, json_pack("[OObbi]", json_object_get(recipe, "args"), json_object_get(recipe, "launch"),
                            spec->warm && !taker->omits_data, spec->deterministic, (int)spec->compiler));
  if (json_has(recipe, "limits")) add_json(taker, json_incref(json_object_get(recipe, "limits")));
  json_decref(recipe);
  for (int k = 0; k < spec->option_count; k++) bytes_add_field(&taker->text, spec->options[k].text);
  for (int s = 0; s < spec->recipe.launch.step_count; s++)
    if (!add_code(taker, &spec->step_code[s])) return false;
  for (int k = 0; k < spec_data_count(spec); k++) {
    const ArgData *data = &spec->data[k];
    bytes_printf(&taker->text, "%a %a", data->rel, data->abs);
    if (data->is_unordered) bytes_add_field(&taker->text, "in any order");
    if (spec->recipe.args[k].kind == ARG_TEXTURE) add_sampling(taker, &data->sampling);
    if (!taker->omits_data && (!add_content(taker, k, &data->init) || !add_content(taker, k, &data->expect)))
      return false;
    if (k >= spec->recipe.arg_count) add_inner_buffer(taker, &spec->recipe.args[k]);
  }
  // Variants are right for any data, so results that were imported hold for a recording that is made here.
  if (spec_variants(spec))
    add_json(taker, variants_describe(&spec->recorded->capture, spec_variants(spec)));
  else if (spec->recorded)
    bytes_add_field(&taker->text, spec->recorded->capture.hash.text);
  return true;
}

static int count_constraints(const Recipe *recipe, uint64_t using) {
  int count = 0;
  for (int k = 0; k < recipe->constraint_count; k++) count += (recipe->constraints[k].uses & using) != 0;
  return count;
}

// Of those that use any of these slots, a bit of `left_out` drops one, from the last backwards.
static void add_constraints(Taker *taker, uint64_t using, uint64_t left_out) {
  const Recipe *recipe = &taker->spec->recipe;
  int later = count_constraints(recipe, using);
  for (int k = 0; k < recipe->constraint_count; k++)
    if ((recipe->constraints[k].uses & using) && (--later >= 64 || !(left_out >> later & 1)))
      bytes_add_field(&taker->text, recipe->constraints[k].text);
}

static bool add_reference(Taker *taker) {
  const Spec *spec = taker->spec;
  add_json(taker, describe_launch(&spec->recipe, &spec->reference));
  for (int s = 0; s < spec->reference.step_count; s++)
    if (!add_code(taker, &spec->reference_code[s])) return false;
  return true;
}

static bool add_oracle(Taker *taker, const Config *standard, uint64_t left_out) {
  const Spec *spec = taker->spec;
  bytes_printf(&taker->text, "%d %" PRIx64, spec->has_default, spec->recipe.exact_sizes);
  add_constraints(taker, USES_SIZES, left_out);
  for (int p = 0; spec->recipe.defaults && p < spec->recipe.param_count; p++)
    bytes_add_field(&taker->text, spec->recipe.defaults[p].text);
  if (spec->has_default && !spec->recipe.defaults) add_json(taker, describe_config(&spec->recipe, &spec->untuned));
  if (spec_needs_reference(spec)) add_json(taker, describe_config(&spec->recipe, standard));
  return add_reference(taker);
}

static void add_space(Taker *taker) {
  const Spec *spec = taker->spec;
  add_constraints(taker, UINT64_MAX, 0);
  for (int p = 0; p < spec->recipe.param_count; p++) {
    const ParamName *name = &spec->recipe.params[p];
    int64_t standard = taker->env.slot[SLOT_PARAMS + p];
    bytes_add_field(&taker->text, name->name);
    bytes_add(&taker->text, spec->params[p].values, (size_t)spec->params[p].count * sizeof(int64_t));
    for (int v = 0; v < name->label_count; v++) bytes_add_field(&taker->text, name->labels[v]);
    // Where a parameter chooses the file, every file belongs to the space. One that is missing adds nothing.
    for (int s = 0; s < spec->recipe.launch.step_count; s++) {
      for (int v = 0; (spec->step_code[s].source.uses & SLOT_BIT(SLOT_PARAMS + p)) && v < spec->params[p].count; v++) {
        taker->env.slot[SLOT_PARAMS + p] = spec->params[p].values[v];
        add_code(taker, &spec->step_code[s]);
      }
    }
    taker->env.slot[SLOT_PARAMS + p] = standard;
  }
}

// `given` is the end of the setup, from the mark on; or NULL.
static bool take(const Spec *spec, SourceCache *cache, const Sizes *sizes, const Config *standard, const char *compiler,
                 const char *driver, const char *given, Fingerprint *fingerprint, Error *error) {
  Taker taker = {spec_as_written(spec), cache, spec_env(spec, sizes, standard), .error = error,
                 .excuses_data_files = given != NULL};
  bytes_add_field(&taker.text, compiler);
  bytes_add_field(&taker.text, driver);
  bool ok = add_setup(&taker);
  fingerprint->setup = hash_consume(&taker.text);
  if (given) snprintf(fingerprint->setup.text + GIVEN_MARK_AT, sizeof(Hash) - GIVEN_MARK_AT, "%.16s", given);
  ok = ok && add_oracle(&taker, standard, 0);
  fingerprint->oracle = hash_consume(&taker.text);
  if (ok) add_space(&taker);
  fingerprint->space = hash_consume(&taker.text);
  return ok;
}

bool fingerprint_take(const Spec *spec, SourceCache *cache, const Sizes *sizes, const Config *standard,
                      const char *compiler, const char *driver, Fingerprint *fingerprint, Error *error) {
  Taker taker = {spec, cache, spec_env(spec, sizes, standard), .error = error};
  bool ok = !spec->written || add_setup(&taker);
  Hash given = hash_consume(&taker.text);
  given.text[0] = GIVEN_MARK;
  return ok &&
         take(spec, cache, sizes, standard, compiler, driver, spec->written ? given.text : NULL, fingerprint, error);
}

Hash fingerprint_code(const Spec *spec, SourceCache *cache, const Sizes *sizes, const Config *standard) {
  Error unused;
  spec = spec_as_written(spec);
  Taker taker = {
      spec, cache, spec_env(spec, sizes, standard), .error = &unused, .for_all_sizes = true, .omits_data = true};
  add_setup(&taker);
  return hash_consume(&taker.text);
}

StoredRecipe fingerprinted_recipe(const Spec *spec, SourceCache *cache, const Sizes *sizes, const Config *standard,
                                  Arena *arena) {
  Error unused;
  spec = spec_as_written(spec);
  Taker taker = {spec, cache, spec_env(spec, sizes, standard), .error = &unused, .for_all_sizes = true};
  if (add_setup(&taker)) add_reference(&taker);
  json_t *document = describe_recipe(&spec->recipe);
  json_t *compiled = json_array();
  for (int p = 0; p < spec->recipe.param_count; p++)
    if (spec_compiled_slots(spec) & SLOT_BIT(SLOT_PARAMS + p))
      json_array_append_new(compiled, json_text(spec->recipe.params[p].name));
  json_object_set_new(document, "compiled_params", compiled);
  if (spec->has_default && !spec->recipe.defaults)
    json_object_set_new(document, "default", describe_config(&spec->recipe, &spec->untuned));
  if (spec->recorded && spec->recorded->variants)
    json_object_set_new(document, "program", variants_describe(&spec->recorded->capture, spec->recorded->variants));
  json_object_set_new(document, "fingerprint", json_string(hash_consume(&taker.text).text));
  StoredRecipe recipe = stored_recipe_from_json(arena, document);
  json_decref(document);
  return recipe;
}

Hash measurement_key(const Spec *spec, const Config *config, const Build *build) {
  Taker taker = {.spec = spec};
  json_t *values = json_object();
  for (int p = 0; p < spec->recipe.param_count; p++)
    json_object_set_new(values, spec->recipe.params[p].name, json_integer(config->of[p]));
  add_json(&taker, values);
  add_json(&taker, describe_config(&spec->recipe, config));
  bytes_add_field(&taker.text, build_hash(build).text);
  return hash_consume(&taker.text);
}

static bool pick_holds(const Spec *spec, SourceCache *cache, const Sizes *sizes, const Pick *pick) {
  Config config;
  Build build;
  Error error;
  if (!values_to_config(pick->result.params, &spec->recipe, &config)) return false;
  // It was never built, so it has no key to be judged by.
  if (pick->edited) return true;
  Env env = spec_env(spec, sizes, &config);
  if (!build_plan(spec, cache, BUILD_LAUNCH, &env, &build, &error)) return false;
  bool holds = strcmp(measurement_key(spec, &config, &build).text, pick->result.key) == 0;
  build_free(&build);
  return holds;
}

// What somebody chose need not be.
static bool winners_are_listed(const Spec *spec, const Tuning *tuning, const Sizes *sizes) {
  if (tuning->pin || tuning->settled.is_overruled) return true;
  for (PickRole role = PICK_BEST; role <= PICK_PLAIN; role++) {
    const Pick *pick = tuning->picks[role];
    Config config;
    if (pick && !pick->edited && values_to_config(pick->result.params, &spec->recipe, &config) &&
        !space_lists(spec, &config) && !spec_is_default(spec, sizes, &config))
      return false;
  }
  return true;
}

// Only its hash is stored, so the constraints that have been added since are found by leaving some out.
bool oracle_holds(const Spec *spec, SourceCache *cache, const Tuning *tuning, const Sizes *sizes,
                  const Fingerprint *fingerprint) {
  enum { MOST_CONSTRAINTS = 12, MOST_ADDED = 4 };
  const char *stored = tuning->oracle;
  Config standard;
  Error unused;
  if (strcmp(fingerprint->oracle.text, stored) == 0) return true;
  if (!space_standard(spec, sizes, &standard)) return false;
  Taker taker = {spec_as_written(spec), cache, spec_env(spec, sizes, &standard), .error = &unused};
  int count = MIN(count_constraints(&spec->recipe, USES_SIZES), MOST_CONSTRAINTS);
  for (unsigned added = 1; added < 1U << count; added++) {
    if (__builtin_popcount(added) > MOST_ADDED) continue;
    add_oracle(&taker, &standard, added);
    if (strcmp(hash_consume(&taker.text).text, stored) == 0) return true;
  }
  return false;
}

static const char edited[] = "the source, a header, an input or the spec has changed";

static const char *change_of_tools(const Tuning *tuning, const char *compiler, const char *driver) {
  if (strcmp(driver, tuning->driver) != 0) return "the driver has changed";
  return strcmp(compiler, tuning->compiler) != 0 ? "the compiler has changed" : NULL;
}

static const char *change_of_spec(const Spec *spec, SourceCache *cache, const Tuning *tuning, const Sizes *sizes,
                                  const Fingerprint *fingerprint) {
  if (strcmp(fingerprint->setup.text, tuning->setup) != 0) return edited;
  if (!oracle_holds(spec, cache, tuning, sizes, fingerprint))
    return "the reference, the default or the allowed sizes have changed";
  for (int role = 0; role < PICK_COUNT; role++)
    if (tuning->picks[role] && !pick_holds(spec, cache, sizes, tuning->picks[role])) return edited;
  return winners_are_listed(spec, tuning, sizes) ? NULL : "the configurations to try have changed";
}

const char *tuning_staleness(const Spec *spec, SourceCache *cache, const Tuning *tuning, const char *compiler,
                             const char *driver, Fingerprint *fingerprint) {
  const char *change = change_of_tools(tuning, compiler, driver);
  Sizes sizes;
  Config standard;
  Error error;
  if (change) return change;
  if (!values_to_sizes(tuning->sizes, &spec->recipe, &sizes) || !space_standard(spec, &sizes, &standard) ||
      !take(spec, cache, &sizes, &standard, compiler, driver, strchr(tuning->setup, GIVEN_MARK), fingerprint, &error))
    return edited;
  return change_of_spec(spec, cache, tuning, &sizes, fingerprint);
}

bool tuning_holds(const Spec *spec, SourceCache *cache, const Tuning *tuning, const char *compiler, const char *driver,
                  const Sizes *sizes, const Fingerprint *fingerprint) {
  return !change_of_tools(tuning, compiler, driver) && !change_of_spec(spec, cache, tuning, sizes, fingerprint);
}
