#include "sweep/binaries.h"

bool binaries_attach(const Order *order, int s, PickStep *step, Conclusion *conclusion) {
  bool has_kernel =
      order_describe_step(order, s, &conclusion->arena, step, &conclusion->images[conclusion->image_count]);
  conclusion->image_count += has_kernel;
  return has_kernel;
}

static bool restore_pick(Job *job, PickRole role, Order *order, Conclusion *conclusion, Error *error) {
  Pick *pick = job->stored.picks[role];
  Config config;
  if (!pick || pick_has_binaries(pick) || !values_to_config(pick->result.params, &job->spec->recipe, &config))
    return true;
  job->sweep->phase = "compiling";
  if (!job_order(job, &config, order, error) || !executor_await(job->sweep->executor, order, error) ||
      !order_compiled(order, error))
    return false;
  pick = conclusion->tuning.picks[role] = pick_copy(&conclusion->arena, pick);
  conclusion->change = PICKS_RESTORE;
  for (int s = 0; s < MIN(job->spec->recipe.launch.step_count, pick->steps.count); s++)
    if (step_has_run(&pick->steps.of[s])) binaries_attach(order, s, &pick->steps.of[s], conclusion);
  return true;
}

bool binaries_restore(Job *job, Error *error) {
  Order orders[PICK_COUNT] = {0};
  Conclusion conclusion = {.change = PICKS_KEEP, .tuning = tuning_blank()};
  bool ok = true;
  for (PickRole role = 0; ok && job->may_write && role < PICK_COUNT; role++)
    ok = restore_pick(job, role, &orders[role], &conclusion, error);
  ok = ok && record_flush(job, &conclusion, error);
  for (int role = 0; role < PICK_COUNT; role++) order_cancel(&orders[role], &job->sweep->executor->pool);
  arena_free(&conclusion.arena);
  return ok;
}
