#include "sweep/ledger.h"

#include <math.h>

#include "sweep/retire.h"

static bool read_pin(Ledger *ledger, Pin **pin, Error *error) {
  const Target *target = ledger->target;
  Kernel kernel = target_kernel(target);
  Values sizes = values_of_sizes(&ledger->arena, &target->spec->recipe, &target->sizes);
  return store_pin_at(target->session->store, &kernel, sizes, &ledger->arena, pin, error);
}

bool ledger_read_pin(Ledger *ledger, Error *error) {
  ledger->pin_has_changed = false;
  return read_pin(ledger, &ledger->pin, error);
}

// Whether a sweep would leave the stored picks alone as far as pins and edits go.
static bool pins_are_settled(const Tuning *tuning, const Pin *pin) {
  for (int role = 0; role < PICK_COUNT; role++)
    if (tuning->picks[role] && tuning->picks[role]->edited) return false;
  return pin ? tuning_is_pinned(tuning) : !tuning->settled.is_overruled;
}

static void take_up(Ledger *ledger, const Tuning *tuning) {
  const Target *target = ledger->target;
  const SweepOptions *options = target->session->options;
  SourceCache *sources = &target->workload->sources;
  ledger->drops_picks = !tuning_holds(target->spec, sources, tuning, target->compiler,
                                      target->session->executor->device->driver, &target->sizes, &target->fingerprint);
  ledger->drops_measurements = options->fresh && !target->is_sequel;
  ledger->stored.id = tuning->id;
  if (ledger->drops_measurements) return;
  ledger->stored = *tuning;
  if (!oracle_holds(target->spec, sources, tuning, &target->sizes, &target->fingerprint))
    ledger->standing = STANDING_DOUBTED;
  else if (strcmp(tuning->settled.space, target->fingerprint.space.text) == 0 && !ledger->drops_picks &&
           pins_are_settled(tuning, ledger->pin) && !tuning_has_older_check(tuning) &&
           tuning->settled.counters >= (int)options->counters && !(tuning->conditions & CONDITION_BUSY))
    ledger->standing = STANDING_SETTLED;
}

bool ledger_read(Ledger *ledger, Error *error) {
  Tunings tunings;
  if (!target_read_tunings(ledger->target, false, &ledger->arena, &tunings, error) || !ledger_read_pin(ledger, error))
    return false;
  EACH (const Tuning, tuning, tunings)
    if (strcmp(tuning->setup, ledger->target->fingerprint.setup.text) == 0) take_up(ledger, tuning);
  ledger->has_other_rows = tunings.count > (ledger->stored.id != 0);
  return true;
}

void ledger_unsettle(Ledger *ledger) {
  if (ledger_is_settled(ledger)) ledger->standing = STANDING_UNSETTLED;
}

void ledger_rule(Ledger *ledger, bool measurements_stand) {
  ledger->standing = STANDING_UNSETTLED;
  ledger->drops_measurements |= !measurements_stand;
}

static Oracle checked_against(const Target *target, bool has_default) {
  if (!spec_needs_reference(target->spec)) return ORACLE_EXPECT;
  if (target->spec->reference.step_count) return ORACLE_REFERENCE;
  return has_default ? ORACLE_DEFAULT : ORACLE_FIRST;
}

static double if_positive(double value) { return isfinite(value) && value > 0 ? value : NAN; }

static double work_of(const Target *target, const Expr *work) {
  Env env = spec_env(target->spec, &target->sizes, &target->standard);
  ExprStatus status = EXPR_OK;
  double value = work->nodes ? expr_real_value(work, env.slot, &status) : NAN;
  return status == EXPR_OK ? if_positive(value) : NAN;
}

static void describe_tuning(const Target *target, Arena *arena, Tuning *tuning) {
  tuning->sizes = values_of_sizes(arena, &target->spec->recipe, &target->sizes);
  tuning->setup = target->fingerprint.setup.text;
  tuning->oracle = target->fingerprint.oracle.text;
  tuning->given_code = target->spec->written ? target->code.text : "";
  tuning->compiler = target->compiler;
  tuning->driver = target->session->executor->device->driver;
  tuning->bytes = work_of(target, &target->spec->bytes);
  tuning->flops = work_of(target, &target->spec->flops);
}

static void bar(void *configs, const Measurement *failure) { configs_bar(configs, failure); }

bool ledger_bar_failures(const Ledger *ledger, ConfigTable *configs, Error *error) {
  if (!ledger->has_other_rows) return true;
  Arena arena = {0};
  Kernel kernel = target_kernel(ledger->target);
  Tuning tuning = tuning_blank();
  kernel.code = ledger->target->code.text;
  describe_tuning(ledger->target, &arena, &tuning);
  bool ok = store_each_failed_on_other_data(ledger->target->session->store, &kernel, &tuning, bar, configs, error);
  arena_free(&arena);
  return ok;
}

static Kernel describe_kernel(const Target *target, Arena *arena) {
  const Spec *spec = target->spec;
  const DeviceInfo *device = target->session->executor->device;
  char *path = realpath(spec->path, NULL);
  Kernel kernel = target_kernel(target);
  kernel.facts = spec->facts;
  kernel.peak_bytes_per_s = if_positive(device->peak_bytes_per_s);
  kernel.peak_flops = if_positive(device->peak_flops);
  kernel.spec_path = keep_text(arena, "%s", path ? path : spec->path);
  kernel.recipe = fingerprinted_recipe(spec, &target->workload->sources, &target->sizes, &target->standard, arena);
  kernel.code = target->code.text;
  free(path);
  return kernel;
}

static const Measurement **unsaved_measurements(const ConfigTable *configs, Arena *arena) {
  const Measurement **measurements = KEEP(arena, const Measurement *, configs->unsaved_count);
  for (int k = 0; k < configs->unsaved_count; k++)
    measurements[k] = &configs_pick(configs, configs->unsaved[k], arena)->result;
  return measurements;
}

static bool apply(Ledger *ledger, const ConfigTable *configs, const Budget *budget, const Conclusion *conclusion,
                  Error *error) {
  Arena arena = {0};
  Kernel kernel = describe_kernel(ledger->target, &arena);
  Tuning tuning = conclusion ? conclusion->tuning : tuning_blank();
  PickChange without_conclusion = ledger->drops_picks ? PICKS_REPLACE : PICKS_KEEP;
  Changes changes = {.kernel = &kernel,
                     .tuning = &tuning,
                     .still_settled = ledger_is_settled(ledger),
                     .forget = ledger->drops_measurements,
                     .unlisted = configs->unlisted,
                     .unlisted_count = configs->unlisted_count,
                     .measurements = unsaved_measurements(configs, &arena),
                     .measurement_count = configs->unsaved_count,
                     .picks = conclusion ? conclusion->change : without_conclusion,
                     .images = conclusion ? conclusion->images : NULL,
                     .image_count = conclusion ? conclusion->image_count : 0};
  describe_tuning(ledger->target, &arena, &tuning);
  tuning.checked_against = checked_against(ledger->target, configs->untuned);
  tuning.search_ns = budget_spent_ns(budget);
  if (changes.picks != PICKS_REPLACE) tuning.budget_ns = budget->granted_ns;
  ledger->settled = tuning.settled;
  bool ok = store_apply(ledger->target->session->store, &changes, &ledger->written_id, error);
  arena_free(&arena);
  return ok;
}

// Its picks would undo a pin that was imported while they were being made.
static bool check_pin(Ledger *ledger, const Conclusion *conclusion, Error *error) {
  Pin *pin = NULL;
  if (!conclusion || !tuning_is_settled(&conclusion->tuning) || !tuning_has_picks(&conclusion->tuning)) return true;
  if (!read_pin(ledger, &pin, error)) return false;
  ledger->pin_has_changed =
      pin && ledger->pin ? !records_equal(pin_fields, IN_ROW, pin, ledger->pin) : pin != ledger->pin;
  return true;
}

bool ledger_doubts_data(const Ledger *ledger, const ConfigTable *configs) {
  return ledger->target->spec->written && !configs->has_passed && !ledger->stored.id && !ledger->written_id;
}

bool ledger_write(Ledger *ledger, ConfigTable *configs, const Budget *budget, const Conclusion *conclusion,
                  Error *error) {
  Store *store = ledger->target->session->store;
  Workload *workload = ledger->target->workload;
  ledger->written_at = clock_ns();
  if (!configs_are_comparable(configs, error)) return false;
  if (!configs->has_compiled || ledger->standing == STANDING_DOUBTED || ledger_doubts_data(ledger, configs))
    return true;
  int64_t published = workload->stamp;
  int64_t stamp = 0;
  if (!store_begin(store, &stamp, error)) return fail(error, ERROR_STORE, "%s", error->text);
  bool ok =
      (stamp == published || (check_pin(ledger, conclusion, error) && retire_and_revive(ledger->target, error))) &&
      apply(ledger, configs, budget, ledger->pin_has_changed ? NULL : conclusion, error);
  if (!store_end(store, ok, &workload->stamp, error)) return fail(error, ERROR_STORE, "%s", error->text);
  configs_drop_unsaved(configs);
  ledger->drops_measurements = ledger->drops_picks = false;
  // Looking at the table reads all of it.
  return workload->stamp == published || store_publish(store, error) || fail(error, ERROR_STORE, "%s", error->text);
}

// Whole rows would undo what later sizes have found out about these configurations.
bool ledger_write_counters(Ledger *ledger, ConfigTable *configs, Error *error) {
  const Session *session = ledger->target->session;
  Arena arena = {0};
  int64_t stamp = 0;
  if (!configs_are_comparable(configs, error)) return false;
  if (!store_begin(session->store, &stamp, error)) return fail(error, ERROR_STORE, "%s", error->text);
  bool ok = store_add_counters(session->store, ledger->written_id, unsaved_measurements(configs, &arena),
                               configs->unsaved_count, ledger->settled, (int)session->options->counters, error);
  arena_free(&arena);
  configs_drop_unsaved(configs);
  return store_end(session->store, ok, &stamp, error) || fail(error, ERROR_STORE, "%s", error->text);
}

void ledger_free(Ledger *ledger) {
  arena_free(&ledger->arena);
  *ledger = (Ledger){.target = ledger->target, .standing = ledger->standing};
}
