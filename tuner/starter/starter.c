#include "starter/starter.h"

#include "starter/draft.h"
#include "starter/mend.h"

typedef struct {
  Starter *starter;
  Setup *setup;
  Setup first;
  const char *kernel;
  Outline outline;
  Draft draft;
  // From before the first change that no message had asked for. It is what the user gets if nothing helps.
  Bytes plain_text;
  Precheck plain_precheck;
  bool is_searching;
} Attempt;

static const Definition *find_kernel(Attempt *attempt) {
  const Definition *kernel = outline_kernel(&attempt->outline, attempt->kernel);
  if (!kernel) kernel = outline_find(&attempt->outline, DEFINITION_KERNEL, "", attempt->kernel);
  if (kernel) attempt->kernel = keep_text(attempt->setup->arena, "%s%s", kernel->scope, kernel->name);
  return kernel;
}

// Giving a macro a value can switch on lines that test others.
static const Definition *read_source(Attempt *attempt, Error *error) {
  Setup *setup = attempt->setup;
  for (int passes = 0;; passes++) {
    outline_free(&attempt->outline);
    if (!outline_read(setup, &attempt->outline, error)) return NULL;
    const Definition *kernel = find_kernel(attempt);
    if (kernel) outline_reach(&attempt->outline, kernel);
    if (kernel && !mend_tested_macros(setup, &attempt->outline)) return kernel;
    if (!kernel && (passes > MAX_PRECHECKS || !mend_by_branch(setup, &attempt->outline, attempt->kernel))) {
      error_set(error, ERROR_INPUT, "%s is under an #if that is off; give the macros that switch it on with -D",
                attempt->kernel);
      return NULL;
    }
  }
}

static bool write_draft(Attempt *attempt, const Definition *kernel, int code_count, Error *error) {
  Starter *starter = attempt->starter;
  attempt->draft = draft_make(attempt->setup, &attempt->outline, kernel, starter->precheck.codes, code_count);
  starter->text.size = 0;
  if (!draft_write(&attempt->draft, starter->path, &starter->text, error)) return false;
  if (starter->executor) precheck_run(starter->executor, starter->path, &starter->text, &starter->precheck);
  return true;
}

// Once it has compiled, the kernel's true signature corrects the types that the outline had wrong.
static bool try_draft(Attempt *attempt, Error *error) {
  const Precheck *precheck = &attempt->starter->precheck;
  const Definition *kernel = read_source(attempt, error);
  if (kernel && attempt->outline.has_host_code) mend_with_nvcc(attempt->setup);
  return kernel && write_draft(attempt, kernel, 0, error) &&
         (precheck->code_count == 0 || write_draft(attempt, kernel, precheck->code_count, error));
}

static bool mend_as_told(Attempt *attempt) {
  Setup *setup = attempt->setup;
  Outline *outline = &attempt->outline;
  const char *message = attempt->starter->precheck.error.text;
  const char *name = undefined_name(outline, message);
  if (mend_build(setup, outline, message) || mend_by_branch(setup, outline, NULL)) return true;
  return name &&
         (mend_by_branch(setup, outline, name) || mend_by_includer(setup, &attempt->first, attempt->kernel, name) ||
          mend_by_guess(setup, outline, name));
}

static bool mend_by_search(Attempt *attempt) {
  Setup *setup = attempt->setup;
  const Starter *starter = attempt->starter;
  if (precheck_lacks_header(&starter->precheck)) return false;
  if (!attempt->is_searching) {
    bytes_add(&attempt->plain_text, starter->text.data, starter->text.size);
    attempt->plain_precheck = starter->precheck;
    attempt->is_searching = true;
  }
  if (mend_by_includer(setup, &attempt->first, attempt->kernel, NULL)) return true;
  bool values_may_help =
      draft_has_guesses(&attempt->draft) && !undefined_name(&attempt->outline, starter->precheck.error.text);
  if (values_may_help && mend_by_next_round(setup, &attempt->outline)) return true;
  setup->guess_round = -1;
  return mend_with_nvcc(setup) && mend_by_next_round(setup, &attempt->outline);
}

bool starter_from_source(Starter *starter, Setup *setup, const char *kernel, Error *error) {
  Attempt attempt = {.starter = starter, .setup = setup, .first = setup_copy(setup), .kernel = kernel};
  bool ok = try_draft(&attempt, error);
  for (int prechecks = 1; ok && starter->precheck.end == PRECHECK_NOT_COMPILED && prechecks < MAX_PRECHECKS;
       prechecks++) {
    if (!mend_as_told(&attempt) && !mend_by_search(&attempt)) break;
    ok = try_draft(&attempt, error);
  }
  if (attempt.is_searching && (!ok || starter->precheck.end == PRECHECK_NOT_COMPILED)) {
    starter->text.size = 0;
    bytes_add(&starter->text, attempt.plain_text.data, attempt.plain_text.size);
    starter->precheck = attempt.plain_precheck;
    ok = true;
  }
  bytes_free(&attempt.plain_text);
  outline_free(&attempt.outline);
  return ok;
}
