// For a winner that fails at other sizes: what its sizes must be multiples of, as a constraint for the spec.
#include <inttypes.h>
#include <stdio.h>

#include "search/awkward.h"
#include "search/box.h"
#include "sweep/finals.h"

typedef struct {
  Job *job;
  const Finalist *winner;
  int64_t until;
  Sizes alignments;
} Inquiry;

// Sizes that the constraints rule out already, and any once time is up, are not run.
static bool try_sizes(const Inquiry *inquiry, const Sizes *sizes, Verdict *verdict, Error *error) {
  Entrant entrant = {.order = &inquiry->winner->order, .time_ns = inquiry->winner->outcome.time.median_ns};
  bool runs = clock_ns() < inquiry->until && space_allows(inquiry->job->spec, sizes, &inquiry->winner->entry->config);
  bool ok = !runs || elsewhere_run(inquiry->job, sizes, false, &entrant, 1, error);
  *verdict = runs ? entrant.verdict : VERDICT_NOT_RUN;
  return ok;
}

// The tuned size is a multiple of it, so factors are taken out for as long as the winner passes.
static bool find_alignment(Inquiry *inquiry, int size, Error *error) {
  static const int64_t primes[] = {7, 5, 3, 2};
  const int64_t most = 1 << 16;
  const int64_t tuned = inquiry->job->target.sizes.of[size];
  int64_t alignment = 1;
  bool has_failed = false;
  for (int p = 0; p < COUNT_OF(primes); p++)
    while (tuned % (alignment * primes[p]) == 0 && alignment < most) alignment *= primes[p];
  for (int p = 0; p < COUNT_OF(primes); p++)
    for (Verdict verdict = VERDICT_PASSED; verdict == VERDICT_PASSED && alignment % primes[p] == 0;) {
      Sizes sizes = inquiry->job->target.sizes;
      sizes.of[size] -= alignment / primes[p];
      if (!try_sizes(inquiry, &sizes, &verdict, error)) return false;
      if (verdict == VERDICT_PASSED) alignment /= primes[p];
      has_failed |= verdict == VERDICT_FAILED || verdict == VERDICT_NO_ANSWER;
    }
  inquiry->alignments.of[size] = has_failed ? alignment : 1;
  return true;
}

// The checks that it failed, at the sizes that the constraint would leave.
static bool confirm(const Inquiry *inquiry, bool *holds, Error *error) {
  const Job *job = inquiry->job;
  Sizes awkward[MAX_AWKWARD];
  int count = awkward_sizes(job->spec, &job->target.sizes, &inquiry->winner->entry->config,
                            &inquiry->winner->outcome.geometry, awkward);
  *holds = false;
  for (Sizes *sizes = awkward; sizes < awkward + count; sizes++) {
    Verdict verdict = VERDICT_NOT_RUN;
    for (int k = 0; k < job->spec->recipe.size_count; k++)
      sizes->of[k] = roundup(sizes->of[k], inquiry->alignments.of[k]);
    if (!sizes_equal(sizes, &job->target.sizes) && !try_sizes(inquiry, sizes, &verdict, error)) return false;
    if (verdict != VERDICT_NOT_RUN && !(*holds = verdict == VERDICT_PASSED)) break;
  }
  *holds &= clock_ns() < inquiry->until;
  return true;
}

// The parameters of a grid's side that has the size, if they make the alignment; else one that equals it, if only one
// does. 0 leaves it a number.
static uint64_t params_making(const Inquiry *inquiry, int size) {
  const Recipe *recipe = &inquiry->job->spec->recipe;
  const int64_t *values = inquiry->winner->entry->config.of;
  for (int side = 0; side < 3 * recipe->launch.step_count; side++) {
    uint64_t uses = recipe->launch.steps[side / 3].grid[side % 3].uses;
    double product = 1;
    for (int p = 0; p < recipe->param_count; p++) product *= uses & SLOT_BIT(SLOT_PARAMS + p) ? (double)values[p] : 1;
    if ((uses & SLOT_BIT(SLOT_SIZES + size)) && product == (double)inquiry->alignments.of[size])
      return uses & USES_PARAMS;
  }
  uint64_t equal = 0;
  for (int p = 0; p < recipe->param_count; p++)
    if (values[p] == inquiry->alignments.of[size] && !recipe->params[p].labels) equal |= SLOT_BIT(SLOT_PARAMS + p);
  return __builtin_popcountll(equal) == 1 ? equal : 0;
}

static void write_constraint(const Inquiry *inquiry, int size, Bytes *text) {
  const Recipe *recipe = &inquiry->job->spec->recipe;
  uint64_t params = params_making(inquiry, size);
  bool is_product = __builtin_popcountll(params) > 1;
  bytes_printf(text, "%s%s %% %s", text->size ? " && " : "", recipe->sizes[size], is_product ? "(" : "");
  if (!params) bytes_printf(text, "%" PRId64, inquiry->alignments.of[size]);
  for (int p = 0; p < recipe->param_count; p++) {
    if (!(params & SLOT_BIT(SLOT_PARAMS + p))) continue;
    params &= ~SLOT_BIT(SLOT_PARAMS + p);
    bytes_printf(text, "%s%s", recipe->params[p].name, params ? " * " : "");
  }
  bytes_printf(text, "%s == 0", is_product ? ")" : "");
}

bool alignment_suggest(Job *job, const Finalist *winner, Error *error) {
  Inquiry inquiry = {.job = job, .winner = winner, .until = clock_ns() + 5 * SECOND};
  Bytes constraint = {0};
  bool ok = true;
  bool holds = false;
  if (job->target.workload->told_of_alignment || job->session->executor->options.is_guest) return true;
  job->target.workload->told_of_alignment = true;
  if (job->budget.limit_ns) inquiry.until = MIN(inquiry.until, clock_ns() + job->budget.limit_ns / 4);
  for (int size = 0; ok && size < job->spec->recipe.size_count; size++) {
    inquiry.alignments.of[size] = 1;
    ok = !size_is_free(job->spec, &job->target.sizes, size) || find_alignment(&inquiry, size, error);
    if (ok && inquiry.alignments.of[size] > 1) write_constraint(&inquiry, size, &constraint);
  }
  ok = ok && (!constraint.size || confirm(&inquiry, &holds, error));
  if (ok && holds)
    session_note(job->session,
                 "%s: the winner fails at other sizes, but passes those that were tried with %s. If the application's "
                 "sizes are such, add that to 'constraints', and it can answer for them too",
                 target_name(&job->target).text, constraint.data);
  bytes_free(&constraint);
  return ok;
}
