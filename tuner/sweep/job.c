// A job's entries: those that the database has, and those that the search proposes.
#include "sweep/job.h"

#include <math.h>
#include <utlist.h>

#include "base/file.h"
#include "base/memory.h"
#include "search/awkward.h"

json_t *kernel_identity(const Spec *spec, const DeviceInfo *device) {
  return json_pack("{so ss so sI}", "name", json_text(spec->name), "backend", backend_names[device->backend], "device",
                   json_text(device->name), "sm_count", (json_int_t)device->facts.of[FACT_SM_COUNT]);
}

bool job_order(Job *job, const Config *config, Order *order, Error *error) {
  return order_place(order, &job->sweep->crew->pool, job->spec, &job->subject->sources, BUILD_LAUNCH, &job->sizes,
                     config, error);
}

static bool is_default(const Job *job, const Config *config) {
  return job->spec->has_default && memcmp(config, &job->spec->untuned, sizeof *config) == 0;
}

Entry *job_entry(Job *job, const Config *config, Error *error) {
  Entry *entry = NULL;
  HASH_FIND(hh, job->entries, config, sizeof *config, entry);
  if (entry) return entry;
  Env env = spec_env(job->spec, &job->sizes, config);
  Build build;
  if (!build_plan(job->spec, &job->subject->sources, BUILD_LAUNCH, &env, &build, error)) return NULL;
  entry = NEW(Entry, 1);
  *entry = (Entry){.config = *config,
                   .key = measurement_key(job->spec, config, &build),
                   .build = build_hash(&build),
                   .listed = (is_default(job, config) || space_lists(job->spec, config)) &&
                             space_allows(job->spec, &job->sizes, config),
                   .median_ns = NAN};
  build_free(&build);
  HASH_ADD(hh, job->entries, config, sizeof *config, entry);
  if (entry->listed && is_default(job, config)) job->untuned = entry;
  return entry;
}

static void challenge_best(Job *job, Entry *entry) {
  if (entry->measured && entry->listed && entry->status == STATUS_OK &&
      (!job->best || entry->median_ns < job->best->median_ns))
    job->best = entry;
}

void job_rank(Job *job, Entry *entry) {
  if (job->best != entry) {
    challenge_best(job, entry);
    return;
  }
  job->best = NULL;
  for (Entry *other = job->entries; other; other = other->hh.next) challenge_best(job, other);
}

bool job_enqueue(Job *job, Entry *entry, Error *error) {
  if (entry->order) return true;
  Order order;
  if (!job_order(job, &entry->config, &order, error)) return false;
  *(entry->order = NEW(Order, 1)) = order;
  DL_APPEND(job->waiting, entry);
  job->waiting_count++;
  return crew_wake(job->sweep->crew, error);
}

void job_dequeue(Job *job, Entry *entry) {
  if (!entry->order) return;
  order_cancel(entry->order, &job->sweep->crew->pool);
  free(entry->order);
  entry->order = NULL;
  DL_DELETE(job->waiting, entry);
  job->waiting_count--;
}

bool job_propose(Job *job, Error *error) {
  enum { KNOWN_A_CALL = 10000 };
  int64_t evals = job->sweep->options->evals;
  Next next = NEXT_FOUND;
  for (int known = 0; next == NEXT_FOUND && known < KNOWN_A_CALL; known++) {
    Config config;
    next = evals && job->listed_count + job->waiting_count >= evals ? NEXT_NONE_LEFT
                                                                    : search_next(&job->search, &config, error);
    if (next != NEXT_FOUND) break;
    Entry *entry = job_entry(job, &config, error);
    if (!entry) return false;
    if (!entry->measured && !entry->order) return job_enqueue(job, entry, error);
  }
  job->exhausted = next == NEXT_NONE_LEFT;
  return next != NEXT_FAILED;
}

static void take_up_row(void *context, json_t *row) {
  Job *job = context;
  Config config;
  Error unused;
  Entry *entry = config_from_json(&job->spec->recipe, json_object_get(row, "params"), &config)
                     ? job_entry(job, &config, &unused)
                     : NULL;
  bool holds = entry && strcmp(entry->key.text, json_text_at(row, "key")) == 0;
  bool listed = holds && entry->listed;
  if (listed != (json_int_at(row, "listed") != 0))
    json_array_append_new(job->amendments, json_pack("{sO sb}", "key", json_object_get(row, "key"), "listed", listed));
  // What was measured under another process's load is taken again.
  if (!holds || strstr(json_text_at(row, "conditions"), "busy")) return;
  entry->measured = true;
  entry->status = (Status)index_of_name(json_text_at(row, "status"), status_names, STATUS_COUNT);
  entry->median_ns = json_figure_at(row, "median_ns");
  entry->counted = json_has(row, "achieved_occupancy");
  entry->blocks = 1;
  for (size_t d = 0; d < 3; d++) entry->blocks *= json_integer_value(json_array_get(json_object_get(row, "grid"), d));
  job->listed_count += listed;
  job->may_write |= entry->status != STATUS_COMPILE_FAILED;
  if (entry == job->untuned) job->default_row = json_incref(row);
  if (entry->status == STATUS_OK && (entry == job->untuned || job->yardstick_ns == 0))
    job->yardstick_ns = entry->median_ns;
  job_rank(job, entry);
}

// `settled` is the space's hash, and after it how many counters were asked for.
static bool take_up_tuning(Job *job, const json_t *tuning, Error *error) {
  const Sweep *sweep = job->sweep;
  const char *settled = json_text_at(tuning, "settled");
  Fingerprint unused;
  job->stale_picks = tuning_staleness(job->spec, &job->subject->sources, tuning, job->compiler,
                                      sweep->crew->device->driver, &unused) != NULL;
  job->forget = sweep->options->fresh;
  if (job->forget) return true;
  bool same_space = has_prefix(settled, job->fingerprint.space.text);
  job->doubts_oracle = strcmp(job->fingerprint.oracle.text, json_text_at(tuning, "oracle")) != 0;
  job->spent_ns = same_space || !settled[0] ? json_int_at(tuning, "search_ns") : 0;
  job->settled = same_space && !job->stale_picks &&
                 settled[strlen(settled) - 1] - '0' >= (int)sweep->options->counters &&
                 !strstr(json_text_at(tuning, "conditions"), "busy");
  return store_measurements(sweep->store, json_int_at(tuning, "id"), take_up_row, job, error);
}

static bool load_stored(Job *job, Error *error) {
  json_t *identity = kernel_identity(job->spec, job->sweep->crew->device);
  json_t *tunings = store_tunings(job->sweep->store, identity, error);
  json_t *sizes = describe_sizes(&job->spec->recipe, &job->sizes);
  bool ok = tunings != NULL;
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (tunings, k, tuning)
    if (json_equal(json_object_get(tuning, "sizes"), sizes) &&
        strcmp(json_text_at(tuning, "setup"), job->fingerprint.setup.text) == 0)
      ok = take_up_tuning(job, tuning, error);
  json_decref(sizes);
  json_decref(tunings);
  json_decref(identity);
  return ok;
}

static bool start_search(Job *job, Error *error) {
  const SweepOptions *options = job->sweep->options;
  Strategy strategy = options->strategy;
  if (strategy == STRATEGY_AUTO) strategy = job->budget_ns || options->evals ? STRATEGY_RANDOM : STRATEGY_EXHAUSTIVE;
  search_start(&job->search, job->spec, &job->sizes, strategy, options->seed);
  job->exhausted = job->budget_ns && job->spent_ns >= job->budget_ns;
  Entry *standard = job_entry(job, &job->standard, error);
  return standard && (standard->measured || job_enqueue(job, standard, error));
}

bool job_open(Job *job, Error *error) {
  Crew *crew = job->sweep->crew;
  job->opened = true;
  job->measurements = json_array();
  job->amendments = json_array();
  if (!space_standard(job->spec, &job->sizes, &job->standard))
    return fail(error, ERROR_SKIPPED, "no configuration passes the constraints");
  double bytes = workspace_bytes(job->spec, &job->sizes);
  if (bytes > (double)crew->device->memory_bytes)
    return fail(error, ERROR_SKIPPED,
                "out of device memory: the buffers and the copies that check them need %.1f GiB, and it has %.1f",
                bytes / 0x1p30, (double)crew->device->memory_bytes / 0x1p30);
  job->compiler = pool_identity(&crew->pool, job->spec->compiler, error);
  if (!job->compiler ||
      !fingerprint_take(job->spec, &job->subject->sources, &job->sizes, &job->standard, job->compiler,
                        crew->device->driver, &job->fingerprint, error) ||
      !load_stored(job, error))
    return false;
  return (job->settled || order_place(&job->problem, &crew->pool, job->spec, &job->subject->sources, BUILD_PROBLEM,
                                      &job->sizes, &job->standard, error)) &&
         start_search(job, error);
}

static void drop_entries(Job *job) {
  Entry *entry = job->entries;
  HASH_CLEAR(hh, job->entries);
  while (job->waiting) job_dequeue(job, job->waiting);
  for (Entry *next = NULL; entry; entry = next) {
    next = entry->hh.next;
    free(entry);
  }
  json_decref(job->default_row);
  job->default_row = NULL;
  job->untuned = job->best = NULL;
  job->listed_count = 0;
}

bool job_restart(Job *job, Error *error) {
  drop_entries(job);
  json_array_clear(job->amendments);
  job->forget = true;
  job->spent_ns = 0;
  return start_search(job, error);
}

void job_close(Job *job) {
  drop_entries(job);
  order_cancel(&job->problem, &job->sweep->crew->pool);
  json_decref(job->measurements);
  json_decref(job->amendments);
  job->measurements = job->amendments = NULL;
}
