#include "sweep/launchable.h"

#include "search/space.h"
#include "store/encode.h"
#include "sweep/target.h"

// A pick whose binaries are on their way.
typedef struct {
  Pick *pick;
  Order order;
} Pending;

typedef struct {
  Executor *executor;
  Store *store;
  const Spec *spec;
  SourceCache sources;
  Arena arena;
  Kernel kernel;
  Images images;
  Pending *pending;
  int pending_count;
} Maker;

// Another driver or compiler may change what is fastest, but not what the source means. Nothing has verified an edit.
static void keep_what_holds(Maker *maker) {
  Tunings *tunings = &maker->kernel.tunings;
  int kept = 0;
  EACH (const Tuning, tuning, *tunings)
    if (!tuning_staleness(maker->spec, &maker->sources, tuning, tuning->compiler, tuning->driver, &(Fingerprint){0}))
      tunings->of[kept++] = *tuning;
  tunings->count = kept;
  EACH (Tuning, tuning, *tunings)
    for (int role = 0; role < PICK_COUNT; role++)
      if (tuning->picks[role] && tuning->picks[role]->edited) tuning->picks[role] = NULL;
}

static bool has_winner(const Kernel *kernel) {
  EACH (const Tuning, tuning, kernel->tunings)
    if (tuning_valid_pick(tuning, PICK_BEST)) return true;
  return false;
}

static bool order_pick(Maker *maker, Pick *pick, const Sizes *sizes, const Config *config, Error *error) {
  Pending *pending = &PUSH(maker->pending, maker->pending_count);
  pending->pick = pick;
  return order_place(&pending->order, &maker->executor->pool, maker->spec, &maker->sources, BUILD_LAUNCH, sizes, config,
                     error);
}

static bool order_imported(Maker *maker, Error *error) {
  const Recipe *recipe = &maker->spec->recipe;
  EACH (const Tuning, tuning, maker->kernel.tunings)
    for (PickRole role = PICK_BEST; role <= PICK_DEFAULT; role++) {
      Pick *pick = tuning->picks[role];
      Sizes sizes;
      Config config;
      if (pick_is_ok(pick) && !pick_has_binaries(pick) && values_to_sizes(tuning->sizes, recipe, &sizes) &&
          values_to_config(pick->result.params, recipe, &config) && !order_pick(maker, pick, &sizes, &config, error))
        return false;
    }
  return true;
}

static bool refuse_default(const Maker *maker, const Sizes *sizes, const char *why, Error *error) {
  Pairs asked = sizes_text(&maker->spec->recipe, sizes);
  return fail(error, ERROR_JOB, "%s%s%s has no tuned launch, and %s", maker->spec->name, asked.text[0] ? " " : "",
              asked.text, why);
}

static bool choose_default(Maker *maker, const Sizes *sizes, Config *config, Error *error) {
  const Spec *spec = maker->spec;
  if (!spec_default(spec, sizes, config))
    return refuse_default(maker, sizes, "the spec has no default for it; tune it first", error);
  EACH (const Tuning, tuning, maker->kernel.tunings)
    if (tuning->picks[PICK_DEFAULT] && tuning->default_is_right != YES)
      return refuse_default(
          maker, sizes,
          keep_text(
              &maker->arena,
              "the sweep of %s found the default wrong. 'tuner show' says how, and 'tuner forget' drops that size",
              values_text(tuning->sizes).text),
          error);
  Env env = spec_env(spec, sizes, config);
  const Expr *broken = recipe_broken_constraint(&spec->recipe, &env);
  return !broken ||
         refuse_default(maker, sizes, keep_text(&maker->arena, "the default does not pass '%s'", broken->text), error);
}

// It takes the place of all results.
static bool order_default(Maker *maker, const Sizes *sizes, Error *error) {
  const Recipe *recipe = &maker->spec->recipe;
  Config config;
  Outcome outcome;
  Pick *pick = KEEP(&maker->arena, Pick, 1);
  if (!choose_default(maker, sizes, &config, error) || !order_pick(maker, pick, sizes, &config, error)) return false;
  const Order *order = &maker->pending->order;
  Hash key = measurement_key(maker->spec, &config, &order->build);
  if (!store_has_failed_on_given_data(maker->store, &maker->kernel, key.text, &maker->kernel.default_has_failed, error))
    return false;
  if (maker->kernel.default_has_failed)
    return refuse_default(maker, sizes, "the default has failed on data that a sweep was given", error);
  if (!executor_await(maker->executor, order, error) || !order_is_sound(order, "the default", error) ||
      !executor_survey(maker->executor, order, sizes, &outcome, error))
    return false;
  if (outcome.status != STATUS_OK)
    return refuse_default(maker, sizes, keep_text(&maker->arena, "with the default, %s", outcome.message), error);
  *pick = pick_blank();
  pick->result.status = STATUS_OK;
  pick->result.params = values_of_config(&maker->arena, recipe, &config);
  pick->steps = (PickSteps){KEEP(&maker->arena, PickStep, recipe->launch.step_count), recipe->launch.step_count};
  for (int s = 0; s < pick->steps.count; s++) pick->steps.of[s] = step_from_facts(&outcome.steps[s]);
  Tuning *tuning = KEEP(&maker->arena, Tuning, 1);
  *tuning = tuning_blank();
  tuning->sizes = values_of_sizes(&maker->arena, recipe, sizes);
  tuning->picks[PICK_DEFAULT] = pick;
  tuning->default_is_right = YES;
  maker->kernel.tunings = (Tunings){tuning, 1};
  return true;
}

static bool attach_binaries(Maker *maker, const Pending *pending, Error *error) {
  const Order *order = &pending->order;
  Image images[MAX_STEPS];
  if (!executor_await(maker->executor, order, error) || !order_is_sound(order, "a tuned configuration", error))
    return false;
  int count = order_describe_steps(order, pending->pick->steps, &maker->arena, images);
  for (int k = 0; k < count; k++) PUSH(maker->images.of, maker->images.count) = images[k];
  return true;
}

static bool read_results(Maker *maker, const Sizes *sizes, Error *error) {
  const Spec *spec = maker->spec;
  Kernel *kernel = &maker->kernel;
  Images stored = {0};
  Config standard;
  if (!space_standard(spec, sizes, &standard))
    return refuse_default(maker, sizes, "no configuration passes the constraints", error);
  *kernel = kernel_on_device(spec->name, maker->executor->device);
  if (!store_load_like(maker->store, &maker->arena, kernel, error) ||
      (kernel->tunings.count > 0 && !store_images_of(maker->store, kernel, &maker->arena, &stored, error)))
    return false;
  EACH (const Image, image, stored) PUSH(maker->images.of, maker->images.count) = *image;
  keep_what_holds(maker);
  kernel->facts = spec->facts;
  kernel->recipe = fingerprinted_recipe(spec, &maker->sources, sizes, &standard, &maker->arena);
  kernel->code = keep_text(&maker->arena, "%s", fingerprint_code(spec, &maker->sources, sizes, &standard).text);
  kernel_sort_tunings(&maker->arena, kernel);
  return true;
}

bool launchable_table(Executor *executor, Store *store, const Spec *spec, const Sizes *sizes, bool only_default,
                      Bytes *table, Error *error) {
  Maker maker = {.executor = executor, .store = store, .spec = spec};
  bool ok = read_results(&maker, sizes, error) &&
            (only_default || !has_winner(&maker.kernel) ? order_default(&maker, sizes, error)
                                                        : order_imported(&maker, error));
  for (int k = 0; ok && k < maker.pending_count; k++) ok = attach_binaries(&maker, &maker.pending[k], error);
  if (ok) {
    TableEncoder encoder = {0};
    table_encoder_add(&encoder, &maker.kernel, maker.images);
    table_encoder_finish(&encoder, 0, table);
  }
  for (int k = 0; k < maker.pending_count; k++) order_cancel(&maker.pending[k].order, &executor->pool);
  free(maker.pending);
  free(maker.images.of);
  source_cache_free(&maker.sources);
  arena_free(&maker.arena);
  return ok;
}
