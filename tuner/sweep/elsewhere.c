// Running configurations at other sizes than the job's.
#include <math.h>
#include <stdio.h>

#include "search/awkward.h"
#include "sweep/finals.h"

static bool default_is_oracle(const Job *job) { return spec_launch_is_oracle(spec_as_written(job->spec)); }

// An answer that was given for the job's sizes can show that up.
static bool oracle_is_wrong(const Job *job) {
  const ConfigEntry *standard = configs_find(&job->configs, &job->target.standard);
  return default_is_oracle(job) && job->spec->written && standard && standard->measured && !entry_is_ok(standard);
}

static void judge(const Job *job, const Sizes *sizes, Entrant *entrant, Verdict verdict, const char *why) {
  entrant->verdict = verdict;
  snprintf(entrant->why, sizeof entrant->why, "at %.250s, %.1100s", sizes_text(&job->spec->recipe, sizes).text, why);
}

static bool is_the_oracle(const Job *job, const Sizes *sizes, const Entrant *entrant) {
  Config standard;
  return default_is_oracle(job) && space_standard(job->spec, sizes, &standard) &&
         memcmp(&standard, &entrant->order->config, sizeof standard) == 0;
}

static void judge_without_answer(const Job *job, const Sizes *sizes, Entrant *entrant, const char *why) {
  judge(job, sizes, entrant, is_the_oracle(job, sizes, entrant) ? VERDICT_FAILED : VERDICT_NO_ANSWER, why);
}

// A size that the spec itself makes no sense at is none that it would be asked for.
static bool is_about_the_size(const Error *error) {
  return error->kind == ERROR_REFERENCE || error->kind == ERROR_SKIPPED || error->kind == ERROR_INPUT ||
         error->kind == ERROR_DEVICE_MEMORY;
}

// Those that can be run there are left as passed.
static bool prepare(Job *job, const Sizes *sizes, Entrant *entrants, int count, Error *error) {
  Outcome reference;
  bool ok = runner_prepare(job, sizes, &reference, error);
  // Which elements are written can depend on the data, and other sizes have the spec's own.
  if (ok && job->sets_given_data_aside) job->yardsticks.unwritten = job->sweep->worker.gaps.unwritten;
  for (Entrant *entrant = entrants; entrant < entrants + count; entrant++) {
    if (!ok && error->kind == ERROR_REFERENCE && reference.status != STATUS_UNLAUNCHABLE)
      judge_without_answer(job, sizes, entrant, error->text);
    else if (!ok)
      judge(job, sizes, entrant, VERDICT_NOT_RUN, error->text);
    else if (oracle_is_wrong(job))
      judge_without_answer(job, sizes, entrant, "the configuration that would serve as the reference is not right");
    // A default that stands in for the reference can drop a tail too, and others that drop it would match.
    else if (default_is_oracle(job) && (job->sweep->worker.gaps.unwritten & ~job->yardsticks.unwritten))
      judge_without_answer(
          job, sizes, entrant,
          "the configuration that serves as the reference leaves elements unwritten, as it does not at the tuned size");
  }
  return ok || is_about_the_size(error);
}

// Even its fastest run took longer than the other's median. A CPU shares its cores, and wakes its threads late.
static bool is_slower(const Job *job, const Outcome *a, const Outcome *b) {
  bool is_cpu = job->session->executor->device->is_cpu;
  return a->fastest_ns > (is_cpu ? 1.25 : 1.02) * b->time.median_ns + (is_cpu ? 20000 : 100);
}

// Runs those that have passed so far. `slower_than` gets what this run found, and `*is_whole` is false if one took the
// worker with it.
static bool run_together(Job *job, const Sizes *sizes, bool is_timed, Entrant *entrants, int count,
                         unsigned *slower_than, bool *is_whole, Error *error) {
  const Order *orders[MAX_ENTRANTS];
  Outcome outcomes[MAX_ENTRANTS];
  int place_of[MAX_ENTRANTS];
  Request request = {.sizes = *sizes, .limit_ns = runner_limit(job), .is_brief = true};
  for (int k = 0; k < count; k++) {
    if (entrants[k].verdict != VERDICT_PASSED) continue;
    request.limit_ns = MAX(request.limit_ns, (int64_t)(100 * entrants[k].time_ns));
    place_of[request.count] = k;
    orders[request.count++] = entrants[k].order;
  }
  request.kind = is_timed && request.count > 1 ? REQUEST_FINALS : REQUEST_VERIFY;
  *is_whole = true;
  bool ok = request.count == 0 || runner_run(job, request, orders, outcomes, error);
  for (int a = 0; a < request.count; a++) {
    Entrant *entrant = &entrants[place_of[a]];
    const Outcome *outcome = &outcomes[a];
    entrant->status = ok ? outcome->status : STATUS_OK;
    entrant->limit_ns = ok ? outcome->limit_ns : UNKNOWN;
    if (!ok || outcome->status == STATUS_UNLAUNCHABLE || (outcome->status == STATUS_OK && outcome->blind))
      judge(job, sizes, entrant, VERDICT_NOT_RUN,
            !ok               ? error->text
            : outcome->status ? outcome->message
                              : outcome->doubt);
    else if (outcome->status != STATUS_OK)
      judge(job, sizes, entrant, VERDICT_FAILED, outcome->message);
    else if (isnan(outcome->first_run_ns))
      *is_whole = false;
    for (int b = 0; ok && b < request.count; b++)
      if (outcomes[b].status == STATUS_OK && is_slower(job, outcome, &outcomes[b]))
        slower_than[place_of[a]] |= 1U << place_of[b];
  }
  return ok || is_about_the_size(error);
}

static bool run_all(Job *job, const Sizes *sizes, bool is_timed, Entrant *entrants, int count, unsigned *slower_than,
                    Error *error) {
  for (bool is_whole = false; !is_whole;)
    if (!run_together(job, sizes, is_timed, entrants, count, slower_than, &is_whole, error)) return false;
  return true;
}

// Of those that are right at the job's sizes and allowed at these, the one that shares the fewest values with `config`.
static const ConfigEntry *least_alike(const Job *job, const Sizes *sizes, const Config *config) {
  const ConfigEntry *found = NULL;
  int most = 0;
  for (const ConfigEntry *entry = job->configs.entries; entry; entry = entry->hh.next) {
    int differences = 0;
    for (int p = 0; p < job->spec->recipe.param_count; p++) differences += entry->config.of[p] != config->of[p];
    if (differences <= most || !entry_competes(entry) || !space_allows(job->spec, sizes, &entry->config)) continue;
    most = differences;
    found = entry;
  }
  return found;
}

// What only stands in for the default has been compared with itself, so another configuration must agree with it.
static bool hear_witness(Job *job, const Sizes *sizes, Entrant *entrant, Error *error) {
  const Config *config = &entrant->order->config;
  if (entrant->verdict != VERDICT_PASSED || !is_the_oracle(job, sizes, entrant) ||
      spec_is_default(job->spec, sizes, config))
    return true;
  const ConfigEntry *other = least_alike(job, sizes, config);
  Order order = {0};
  Entrant witness = {.order = &order, .time_ns = other ? other->result.median_ns : 0};
  bool ok = !other || (runner_build(job, &other->config, &order, error) &&
                       run_all(job, sizes, false, &witness, 1, &(unsigned){0}, error));
  order_cancel(&order, &job->session->executor->pool);
  if (!other || witness.verdict != VERDICT_PASSED)
    judge(job, sizes, entrant, VERDICT_NO_ANSWER,
          "it serves as the reference itself, and no other configuration confirms its answer; give the spec a "
          "'reference'");
  return ok;
}

bool elsewhere_run(Job *job, const Sizes *sizes, bool is_timed, Entrant *entrants, int count, Error *error) {
  unsigned first[MAX_ENTRANTS] = {0};
  unsigned second[MAX_ENTRANTS] = {0};
  if (!prepare(job, sizes, entrants, count, error) || !run_all(job, sizes, is_timed, entrants, count, first, error))
    return false;
  for (int k = 0; k < count; k++)
    if (!hear_witness(job, sizes, &entrants[k], error)) return false;
  // The samples are few, so a loss must happen twice.
  bool has_loser = false;
  for (int k = 0; k < count; k++) has_loser |= first[k] && !entrants[k].is_yardstick;
  if (has_loser && !run_all(job, sizes, is_timed, entrants, count, second, error)) return false;
  for (int k = 0; k < count; k++) entrants[k].slower_than = first[k] & second[k];
  return true;
}

static double flops_at(const Job *job, const Sizes *sizes) {
  Env env = spec_env(job->spec, sizes, &job->target.standard);
  return job->spec->flops.nodes ? expr_real_value(&job->spec->flops, env.slot, &(ExprStatus){EXPR_OK}) : NAN;
}

bool elsewhere_is_affordable(const Job *job, const Sizes *sizes, double time_ns) {
  const Executor *executor = job->session->executor;
  double bytes = workspace_bytes(job->spec, sizes);
  double own_bytes = workspace_bytes(job->spec, &job->target.sizes);
  double growth = 1;
  for (int k = 0; k < job->spec->recipe.size_count; k++)
    if (sizes->of[k] != job->target.sizes.of[k]) growth *= (double)sizes->of[k] / (double)job->target.sizes.of[k];
  growth = fmax(fmax(growth, bytes / own_bytes), flops_at(job, sizes) / flops_at(job, &job->target.sizes));
  int64_t max_bytes = MIN(executor->device->memory_bytes / 4, INT64_C(1) << (executor->device->is_cpu ? 28 : 33));
  if (executor->options.memory_limit_bytes) max_bytes = MIN(max_bytes, executor->options.memory_limit_bytes);
  // Several sizes that grow at once multiply the work. It must stay well within the time limit, and cheap.
  bool is_much_more = growth > 17;
  if (is_much_more) max_bytes = MIN(max_bytes, INT64_C(1) << 30);
  double run_ns =
      growth * (time_ns + (default_is_oracle(job) ? job->yardsticks.default_ns : job->yardsticks.warm_reference_ns));
  return bytes <= fmax((double)max_bytes, own_bytes) && (growth <= 1 || run_ns <= (is_much_more ? 0.5 : 2.0) * SECOND);
}
