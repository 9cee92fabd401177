// `tuner run --compare`: the recorder times the program while its launches alternate.
#include <errno.h>
#include <inttypes.h>
#include <math.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "client/places.h"
#include "explain/phrases.h"
#include "formats/columns.h"
#include "recorder/comparison.h"
#include "store/withdraw.h"

typedef struct {
  const Arguments *arguments;
  Profile *profile;
  Columns columns;
  int rows;
  double measured_ns;             // of the launches that were compared
  double original_ns, served_ns;  // of the same, if all were one or the other
} Review;

static bool withdraw(Review *review, const Kernel *identity, bool best, bool unfolded, Error *error) {
  Arena *arena = &review->profile->arena;
  Store *store = open_store(review->arguments, STORE_AMEND, error);
  Tunings tunings = {0};
  bool is_found = false;
  bool ok = store && store_tunings_of(store, identity, NULL, arena, &tunings, error);
  EACH (Tuning, tuning, tunings) {
    if (!ok || !tuning->current || !tuning_valid_pick(tuning, PICK_DEFAULT) || !tuning->picks[PICK_PLAIN]) continue;
    is_found = true;
    ok = (!unfolded || store_withdraw(store, arena, tuning, PICK_PLAIN, PICK_DEFAULT, error)) &&
         (!best || store_withdraw(store, arena, tuning, PICK_BEST, PICK_PLAIN, error));
  }
  ok = ok &&
       (is_found || fail(error, ERROR_JOB, "the table has no database beside it that holds %s", identity->name)) &&
       store_publish(store, error);
  store_close(store);
  return ok;
}

// True if the variant has lost.
static bool review_variant(Review *review, const char *device, const ProgramKernel *kernel,
                           const ProgramVariant *variant) {
  Comparison comparison =
      variant->is_original ? (Comparison){0} : compare_variant(review->profile, device, kernel, variant);
  if (comparison.launches == 0) return false;
  bool has_lost = comparison_is_lost(&comparison);
  Columns *columns = &review->columns;
  columns_start_row(columns);
  columns_put(columns, "kernel", 'l', phrase("%s%s", kernel->name, variant->is_folded ? ", folded" : "").text);
  columns_put(columns, "launches", 'r', phrase("%" PRIu64, comparison.launches).text);
  columns_put(columns, "original", 'r', phrase_time(comparison.original_ns / (double)comparison.launches).text);
  columns_put(columns, "tuned", 'r', phrase_time(comparison.tuned_ns / (double)comparison.launches).text);
  columns_put(columns, "gain", 'r', phrase_ratio(comparison.original_ns / comparison.tuned_ns).text);
  columns_put(columns, "", 'l', has_lost ? "loses" : "");
  review->rows++;
  review->measured_ns += (comparison.original_ns + comparison.tuned_ns) / 2;
  review->original_ns += comparison.original_ns;
  review->served_ns += has_lost ? comparison.original_ns : comparison.tuned_ns;
  return has_lost;
}

static void review_entry(Review *review, Tree entry, Bytes *remarks) {
  ProgramKernel kernel;
  Error error;
  if (!program_read(entry, &review->profile->arena, &kernel)) return;
  Kernel identity = kernel_blank();
  identity.name = kernel.name;
  identity.backend = BACKEND_CUDA;
  identity.device = tree_text(tree_get(entry, "device"));
  identity.sm_count = tree_int(tree_get(tree_get(entry, "facts"), "sm_count"), 0);
  bool best = review_variant(review, identity.device, &kernel, &kernel.best);
  bool unfolded = kernel.best.is_folded ? review_variant(review, identity.device, &kernel, &kernel.unfolded) : best;
  if (!best && !unfolded) return;
  if (withdraw(review, &identity, best, unfolded, &error))
    bytes_printf(remarks,
                 "What loses of %s is withdrawn; 'tuner forget --unpin %s' lets the next sweep bring it back.\n",
                 kernel.name, kernel.name);
  else
    bytes_printf(remarks, "What loses of %s could not be withdrawn: %s\n", kernel.name, error.text);
}

static void print_gain(const Review *review) {
  const Profile *profile = review->profile;
  double others_ns = fmax(profile->time_ns - review->measured_ns, 0);
  double before_ns = others_ns + review->original_ns;
  double after_ns = others_ns + review->served_ns;
  double run_ns = fmax((double)profile->run_ns + before_ns - profile->time_ns, before_ns);
  fprintf(stderr, "Kernel time goes from %s to %s, a gain of %s. That is at most %.1f%% of the run's %s.\n",
          phrase_time(before_ns).text, phrase_time(after_ns).text, phrase_ratio(before_ns / after_ns).text,
          100 * (before_ns - after_ns) / run_ns, phrase_time(run_ns).text);
}

static void review_run(const Arguments *arguments, Profile *profile) {
  Review review = {.arguments = arguments, .profile = profile};
  Bytes remarks = {0};
  Places places;
  Table table;
  places_of_table(NULL, &places);
  table_open(places_choose(&places), &table);
  TREE_FOREACH (entry, table.kernels) review_entry(&review, entry, &remarks);
  table_close(&table);
  if (profile->problem)
    fprintf(stderr, "tuner: a process of %s was not timed: %s\n", arguments->words[0], profile->problem);
  if (review.rows == 0) {
    fprintf(stderr, "tuner: no variant ran often enough to be compared; TUNER_LOG=1 says why a launch has none\n");
    return;
  }
  fputc('\n', stderr);
  columns_print(&review.columns, "", stderr);
  fputs(bytes_text(&remarks), stderr);
  print_gain(&review);
  bytes_free(&remarks);
}

int run_comparing(const Arguments *arguments) {
  Profile profile = {0};
  Error error;
  int wait_status = 0;
  char *folder = keep_text(&profile.arena, "%s/tuner-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : P_tmpdir);
  RecordOptions options = {.command = arguments->words, .folder = folder, .only_times = true};
  setenv(ALTERNATION_VARIABLE, "1", true);
  bool has_folder =
      mkdtemp(folder) || fail(&error, ERROR_JOB, "cannot make the folder %s: %s", folder, strerror(errno));
  bool has_run = has_folder && recorder_run(&options, &profile, &wait_status, &error);
  if (has_folder) remove_folder(folder);
  if (has_run) review_run(arguments, &profile);
  profile_free(&profile);
  return has_run ? end_like(wait_status) : report(&error);
}
