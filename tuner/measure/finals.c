// The finals. The finalists take turns, so that drift in clocks or temperature falls on all alike.
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "measure/measure.h"

typedef struct {
  Trial *trials;
  Samples *samples;
  bool running[MAX_CANDIDATES];
  int count, rounds;
  const Request *request;
} Finals;

// Waiting after each run costs little beside the flush, and lays a fault at the right finalist's door.
static bool run_once(Finals *finals, Trial *trial, RunKind kind, Error *error) {
  // Otherwise a short kernel would be faster whenever the finalist before it had left its code in the caches.
  bool rehearses =
      kind == RUN_TIMED && trial->outcome->first_run_ns < (finals->request->is_brief ? 0.5 : 5.0) * MILLISECOND;
  trial_watch(trial, finals->request->limit_ns);
  return (!rehearses || trial_run(trial, RUN_REHEARSAL, error)) && trial_run(trial, kind, error) &&
         trial_check(trial, true, error);
}

static bool is_in(const Finals *finals, int k) {
  return finals->running[k] && finals->trials[k].outcome->status == STATUS_OK;
}

static bool warm_up(Finals *finals, Error *error) {
  int64_t until = clock_ns() + (finals->request->is_brief ? 0 : 10 * MILLISECOND);
  for (int k = 0; k < finals->count; k++) {
    finals->running[k] = true;
    if (!measure_verify(&finals->trials[k], finals->request, error)) return false;
  }
  for (int k = 0; clock_ns() < until; k = (k + 1) % finals->count)
    if (is_in(finals, k) && !run_once(finals, &finals->trials[k], RUN_PLAIN, error)) return false;
  return true;
}

static bool run_block(Finals *finals, int rounds, Error *error) {
  const Harness *harness = finals->trials->workspace->harness;
  int order[FINALS_BLOCK * MAX_CANDIDATES];
  int runs = 0;
  for (int round = 0; round < rounds; round++, finals->rounds++) {
    for (int turn = 0; turn < finals->count; turn++) {
      // Every other round runs backwards, so that nobody always follows the same finalist.
      int k = ((finals->rounds % 2 ? finals->count - 1 - turn : turn) + finals->rounds / 2) % finals->count;
      if (!is_in(finals, k)) continue;
      if (!run_once(finals, &finals->trials[k], RUN_TIMED, error)) return false;
      if (finals->trials[k].outcome->status != STATUS_UNLAUNCHABLE) order[runs++] = k;
    }
  }
  Timing timings[MAX_SPANS];
  int count = 0;
  if (!harness->backend->collect(harness->device, timings, &count, error)) return false;
  for (int run = 0; run < MIN(runs, count); run++) samples_add(&finals->samples[order[run]], &timings[run]);
  for (int k = 0; k < finals->count; k++) samples_report(&finals->samples[k], finals->trials[k].outcome);
  return true;
}

// Keeps those whose standing is still open. False if that is nobody's.
static bool narrow(Finals *finals) {
  int leader = -1;
  for (int k = 0; k < finals->count; k++)
    if (finals->trials[k].outcome->status == STATUS_OK &&
        (leader < 0 || finals->trials[k].outcome->time.median_ns < finals->trials[leader].outcome->time.median_ns))
      leader = k;
  bool open = false;
  for (int k = 0; leader >= 0 && k < finals->count; k++) {
    const Outcome *outcome = finals->trials[k].outcome;
    finals->running[k] = !beats(&finals->trials[leader].outcome->time, &outcome->time);
    open |= k != leader && outcome->status == STATUS_OK &&
            needs_more_rounds(&outcome->time, &finals->trials[leader].outcome->time);
  }
  return open;
}

// Noise is small beside a long run, so that needs no second.
static bool run_briefly(Finals *finals, Error *error) {
  enum { MOST_ROUNDS = 5 };
  int64_t until = clock_ns() + (finals->trials->workspace->harness->info.is_cpu ? 100 : 4) * MILLISECOND;
  do {
    if (!run_block(finals, 1, error)) return false;
  } while (finals->rounds < MOST_ROUNDS && clock_ns() < until);
  return true;
}

bool measure_finals(Trial *trials, int count, const Request *request, Error *error) {
  // Where runs are short, rare races get this many chances to show even if the ranking is clear.
  enum { ROUNDS_FOR_RACES = 3 * FINALS_BLOCK };
  const int64_t allowance_ns = 250 * MILLISECOND;
  Finals finals = {.trials = trials, .samples = NEW(Samples, count), .count = count, .request = request};
  bool ok = warm_up(&finals, error);
  int64_t until = clock_ns() + allowance_ns;
  if (request->is_brief) ok = ok && run_briefly(&finals, error);
  for (bool more = !request->is_brief; ok && more;) {
    ok = run_block(&finals, FINALS_BLOCK, error);
    more = (narrow(&finals) || finals.rounds < ROUNDS_FOR_RACES) && finals.rounds < MAX_SAMPLES && clock_ns() < until;
  }
  free(finals.samples);
  return ok;
}
