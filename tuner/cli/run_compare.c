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
  ProgramKernels used;
  Columns columns;
  int rows;
  double measured_ns;             // of the launches that were compared
  double original_ns, served_ns;  // of the same, if all were one or the other
} Review;

static bool withdraw(Review *review, const ProgramKernel *kernel, bool best, bool unfolded, Error *error) {
  Kernel identity = kernel_blank();
  identity.name = kernel->name;
  identity.backend = BACKEND_CUDA;
  identity.device = kernel->device;
  identity.sm_count = kernel->sm_count;
  Arena *arena = &review->profile->arena;
  Store *store = open_store(review->arguments, STORE_AMEND, error);
  Tunings tunings = {0};
  bool is_found = false;
  bool ok = store && store_tunings_of(store, &identity, NULL, arena, &tunings, error);
  EACH (Tuning, tuning, tunings) {
    if (!ok || !tuning->current || !tuning_valid_pick(tuning, PICK_DEFAULT) || !tuning->picks[PICK_PLAIN]) continue;
    is_found = true;
    ok = (!unfolded || store_withdraw(store, arena, tuning, PICK_PLAIN, PICK_DEFAULT, error)) &&
         (!best || store_withdraw(store, arena, tuning, PICK_BEST, PICK_PLAIN, error));
  }
  ok = ok && (is_found || fail(error, ERROR_JOB, "the table has no database beside it that holds %s", kernel->name)) &&
       store_publish(store, error);
  store_close(store);
  return ok;
}

static Comparison review_variant(Review *review, const ProgramKernel *kernel, const ProgramVariant *variant) {
  Comparison comparison =
      variant->is_original ? (Comparison){0} : compare_variant(review->profile, review->used, kernel, variant);
  if (comparison.launches == 0) return comparison;
  Columns *columns = &review->columns;
  columns_start_row(columns);
  columns_put(columns, "kernel", 'l', phrase("%s%s", kernel->name, variant->is_folded ? ", folded" : "").text);
  columns_put(columns, "launches", 'r', phrase("%" PRIu64, comparison.launches).text);
  columns_put(columns, "original", 'r', phrase_time(comparison.original_ns / (double)comparison.launches).text);
  columns_put(columns, "tuned", 'r', phrase_time(comparison.tuned_ns / (double)comparison.launches).text);
  columns_put(columns, "gain", 'r', phrase_ratio(comparison.original_ns / comparison.tuned_ns).text);
  columns_put(columns, "", 'l', comparison_is_lost(&comparison) ? "loses" : "");
  review->rows++;
  return comparison;
}

static void add_times(Review *review, const Comparison *comparison, bool is_withdrawn) {
  review->measured_ns += comparison->measured_ns;
  review->original_ns += comparison->original_ns;
  review->served_ns += is_withdrawn ? comparison->original_ns : comparison->tuned_ns;
}

static void review_kernel(Review *review, const ProgramKernel *kernel, Bytes *remarks) {
  Error error;
  Comparison best = review_variant(review, kernel, &kernel->best);
  Comparison unfolded = kernel->best.is_folded ? review_variant(review, kernel, &kernel->unfolded) : (Comparison){0};
  bool best_goes = comparison_is_lost(&best);
  // It was no faster than the best in the sweep, so it takes a loser's place only if it has held its own here.
  bool unfolded_goes = unfolded.launches > 0 ? comparison_is_lost(&unfolded) : best_goes;
  bool is_withdrawn = (best_goes || unfolded_goes) && withdraw(review, kernel, best_goes, unfolded_goes, &error);
  if (is_withdrawn)
    bytes_printf(remarks,
                 "What loses of %s is withdrawn; 'tuner forget --unpin %s' lets the next sweep bring it back.\n",
                 kernel->name, kernel->name);
  else if (best_goes || unfolded_goes)
    bytes_printf(remarks, "What loses of %s could not be withdrawn: %s\n", kernel->name, error.text);
  add_times(review, &best, is_withdrawn && best_goes);
  add_times(review, &unfolded, is_withdrawn && unfolded_goes);
}

// Another program's entry can have the very same variant, and is not to be judged by this run.
static ProgramKernels used_kernels(const Table *table, const char *adoptions, Arena *arena) {
  ProgramKernels used = {KEEP(arena, ProgramKernel, tree_count(table->kernels) + 1), 0};
  TREE_FOREACH (entry, table->kernels) {
    ProgramKernel *kernel = &used.of[used.count];
    used.count += program_read(entry, arena, kernel) &&
                  strstr(adoptions, keep_text(arena, ADOPTION_FORMAT, kernel->name, kernel->device, kernel->sm_count));
  }
  return used;
}

static void print_gain(const Review *review) {
  const Profile *profile = review->profile;
  double others_ns = fmax(profile->time_ns - review->measured_ns, 0);
  double before_ns = others_ns + review->original_ns;
  double after_ns = others_ns + review->served_ns;
  double run_ns = fmax((double)profile->run_ns + before_ns - profile->time_ns, before_ns);
  fprintf(stderr, "Kernel time goes from %s to %s, a gain of %s. That is at most %.1f%% of the run's %s.\n",
          phrase_time(before_ns).text, phrase_time(after_ns).text, phrase_ratio(before_ns / after_ns).text,
          100 * fabs(before_ns - after_ns) / run_ns, phrase_time(run_ns).text);
}

static void review_run(const Arguments *arguments, Profile *profile, const char *adoptions) {
  Review review = {.arguments = arguments, .profile = profile};
  Bytes remarks = {0};
  Places places;
  Table table;
  places_of_table(NULL, &places);
  table_open(places_choose(&places), &table);
  review.used = used_kernels(&table, adoptions, &profile->arena);
  for (int k = 0; k < review.used.count; k++) review_kernel(&review, &review.used.of[k], &remarks);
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
  Bytes adoptions = {0};
  char *folder = keep_text(&profile.arena, "%s/tuner-XXXXXX", path_absolute(&profile.arena, temporary_folder()));
  if (!mkdtemp(folder)) {
    error_set(&error, ERROR_JOB, "cannot make the folder %s: %s", folder, strerror(errno));
    profile_free(&profile);
    return report(&error);
  }
  RecordOptions options = {.command = arguments->words, .folder = folder, .only_times = true};
  const char *adoptions_path = path_join(&profile.arena, folder, "adoptions");
  setenv(ALTERNATION_VARIABLE, adoptions_path, true);
  bool has_run = recorder_run(&options, &profile, &wait_status, &error);
  file_read(adoptions_path, SIZE_MAX, &adoptions, &(Error){0});
  remove_folder(folder);
  if (has_run) review_run(arguments, &profile, bytes_text(&adoptions));
  bytes_free(&adoptions);
  profile_free(&profile);
  return has_run ? end_like(wait_status) : report(&error);
}
