#include "support/mutants.h"

#include <stdlib.h>

#include "support/mutant_spec.h"
#include "support/seed.h"
#include "support/test.h"

static const char *const variant_names[VARIANT_COUNT] = {
    [IN_ORDER] = "in order",
    [REVERSED] = "reversed",
    [SPLIT] = "split",
    [STRIDED] = "strided",
    [PAIRWISE] = "pairwise",
    [FUSED] = "fused",
    [WIDENED] = "widened",
    [REGROUPED] = "regrouped",
    [LAST_BIT] = "last bit",
    [DOES_NOTHING] = "does nothing",
    [WRITES_ZEROS] = "writes zeros",
    [DROPS_TAIL] = "drops the tail",
    [SKIPS_EVERY_KTH] = "skips every k-th",
    [SKIPS_A_TILE] = "skips a tile",
    [SKIPS_ONE] = "skips one",
    [SKIPS_SMALL] = "skips the small",
    [DROPS_LAST_TERM] = "drops the last term",
    [DROPS_EVERY_KTH_TERM] = "drops every k-th term",
    [HALVES_LOOP] = "halves the loop",
};

// NULL if the status is one that the grade allows.
static const char *misjudgement(Grade grade, const char *status, bool warned) {
  bool passed = strcmp(status, "ok") == 0;
  bool failed = strcmp(status, "wrong") == 0;
  switch (grade) {
    case GRADE_LEGAL: return passed ? NULL : "is legal";
    case GRADE_FAINT: return failed || (passed && warned) ? NULL : "is a mutant, with no warning";
    case GRADE_PLAIN: return failed ? NULL : "is a plain mutant";
    default: return NULL;
  }
}

void assert_mutants_lose(const OutputKind *kind, const char *extension) {
  Grade grades[VARIANT_COUNT];
  write_mutant_spec(kind, extension, grades);
  Result sweep = run(SWEEP "mutants.yaml --strategy exhaustive --counters none");
  ck_assert_msg(sweep.status == 0, "%s, TEST_SEED=%u:\n%s%s", kind->name, test_seed(), sweep.out, sweep.err);
  bool warned = strstr(sweep.out, "\n  The check is weak here:") != NULL;
  Bytes faults = {0};
  int mutants = 0;
  for (int variant = 0; variant < VARIANT_COUNT; variant++) {
    const char *status = sql("SELECT status FROM results WHERE json_extract(params, '$.variant') = %d", variant);
    const char *truth = misjudgement(grades[variant], status, warned);
    if (truth)
      bytes_printf(&faults, "  variant %d (%s) %s, but is %s %s\n", variant, variant_names[variant], truth, status,
                   message_of("variant", variant));
    mutants += grades[variant] >= GRADE_FAINT;
  }
  if (mutants < (kind->is_weak ? 1 : 4)) bytes_printf(&faults, "  the data shows only %d mutants\n", mutants);
  long winner = strtol(sql("SELECT json_extract(params, '$.variant') FROM winners"), NULL, 10);
  if (kind->is_weak && winner != IN_ORDER) bytes_printf(&faults, "  variant %ld replaces the default\n", winner);
  ck_assert_msg(faults.size == 0, "%s, TEST_SEED=%u:\n%s%s", kind->name, test_seed(), bytes_text(&faults), sweep.out);
}
