// A job's entries: those that the database has, and those that the search proposes.
#include "sweep/job.h"

#include <math.h>
#include <utlist.h>

#include "base/clock.h"
#include "base/memory.h"
#include "search/awkward.h"

json_t *kernel_identity(const Spec *spec, const DeviceInfo *device) {
  return json_pack("{so ss so sI}", "name", json_text(spec->name), "backend", backend_names[device->backend], "device",
                   json_text(device->name), "sm_count", (json_int_t)device->facts.of[FACT_SM_COUNT]);
}

Kernel job_kernel(const Job *job) {
  const DeviceInfo *device = job->sweep->executor->device;
  Kernel kernel = kernel_blank();
  kernel.name = job->spec->name;
  kernel.backend = device->backend;
  kernel.device = device->name;
  kernel.sm_count = device->facts.of[FACT_SM_COUNT];
  return kernel;
}

bool job_order(Job *job, const Config *config, Order *order, Error *error) {
  return order_place(order, &job->sweep->executor->pool, job->spec, &job->workload->sources, BUILD_LAUNCH, &job->sizes,
                     config, error);
}

static bool is_default(const Job *job, const Config *config) {
  return job->spec->has_default && memcmp(config, &job->spec->untuned, sizeof *config) == 0;
}

Entry *job_find(const Job *job, const Config *config) {
  Entry *entry = NULL;
  HASH_FIND(hh, job->entries, config, sizeof *config, entry);
  return entry;
}

Entry *job_entry(Job *job, const Config *config, Error *error) {
  Entry *entry = job_find(job, config);
  if (entry) return entry;
  Env env = spec_env(job->spec, &job->sizes, config);
  Build build;
  if (!build_plan(job->spec, &job->workload->sources, BUILD_LAUNCH, &env, &build, error)) return NULL;
  entry = NEW(Entry, 1);
  *entry = (Entry){.config = *config,
                   .key = measurement_key(job->spec, config, &build),
                   .build = build_hash(&build),
                   .listed = (is_default(job, config) || space_lists(job->spec, config)) &&
                             space_allows(job->spec, &job->sizes, config),
                   .result = measurement_blank()};
  build_free(&build);
  HASH_ADD(hh, job->entries, config, sizeof *config, entry);
  if (entry->listed && is_default(job, config)) job->untuned = entry;
  return entry;
}

static void challenge_best(Job *job, Entry *entry) {
  if (entry_competes(entry) && (!job->best || entry->result.median_ns < job->best->result.median_ns)) job->best = entry;
}

void job_rank(Job *job, Entry *entry) {
  if (job->best != entry) {
    challenge_best(job, entry);
    return;
  }
  job->best = NULL;
  for (Entry *other = job->entries; other; other = other->hh.next) challenge_best(job, other);
}

static int by_time(const void *a, const void *b) {
  double left = (*(Entry *const *)a)->result.median_ns;
  double right = (*(Entry *const *)b)->result.median_ns;
  return (left > right) - (left < right);
}

Entry **job_ranking(const Job *job, int *count) {
  Entry **ranked = NEW(Entry *, HASH_COUNT(job->entries));
  *count = 0;
  for (Entry *entry = job->entries; entry; entry = entry->hh.next)
    if (entry_competes(entry)) ranked[(*count)++] = entry;
  qsort(ranked, (size_t)*count, sizeof(Entry *), by_time);
  return ranked;
}

bool job_enqueue(Job *job, Entry *entry, Error *error) {
  if (entry->order) return true;
  Order order;
  if (!job_order(job, &entry->config, &order, error)) return false;
  *(entry->order = NEW(Order, 1)) = order;
  DL_APPEND(job->waiting, entry);
  job->waiting_count++;
  return executor_wake(job->sweep->executor, error);
}

void job_dequeue(Job *job, Entry *entry) {
  if (!entry->order) return;
  order_cancel(entry->order, &job->sweep->executor->pool);
  free(entry->order);
  entry->order = NULL;
  DL_DELETE(job->waiting, entry);
  job->waiting_count--;
}

static Next next_to_try(Job *job, Config *config, Error *error) {
  int64_t evals = job->sweep->options->evals;
  if (evals && job->listed_count + job->waiting_count >= evals) return NEXT_NONE_LEFT;
  if (recheck_next(&job->recheck, config)) return NEXT_FOUND;
  if (job->recheck.is_all) return NEXT_NONE_LEFT;
  Next next = search_next(&job->search, config, error);
  job->account.walked_all = next == NEXT_NONE_LEFT;
  return next;
}

bool job_propose(Job *job, Error *error) {
  enum { KNOWN_A_CALL = 10000 };
  Next next = NEXT_FOUND;
  for (int known = 0; next == NEXT_FOUND && known < KNOWN_A_CALL; known++) {
    Config config;
    int64_t before = clock_ns();
    next = next_to_try(job, &config, error);
    if (job->search.strategy == STRATEGY_MODEL) job->sweep->choosing_ns += clock_ns() - before;
    if (next != NEXT_FOUND) break;
    Entry *entry = job_entry(job, &config, error);
    if (!entry) return false;
    if (!entry->measured && !entry->order) return job_enqueue(job, entry, error);
  }
  job->exhausted = next == NEXT_NONE_LEFT;
  return next != NEXT_FAILED;
}

static bool start_search(Job *job, Error *error) {
  strategy_start_early(job);
  Entry *standard = job_entry(job, &job->standard, error);
  return standard && (standard->measured || job_enqueue(job, standard, error));
}

bool job_open(Job *job, Error *error) {
  Executor *executor = job->sweep->executor;
  job->opened = true;
  if (!space_standard(job->spec, &job->sizes, &job->standard))
    return fail(error, ERROR_SKIPPED, "no configuration passes the constraints");
  double bytes = workspace_bytes(job->spec, &job->sizes);
  if (bytes > (double)executor->device->memory_bytes)
    return fail(error, ERROR_SKIPPED,
                "out of device memory: the buffers and the copies that check them need %.1f GiB, and it has %.1f",
                bytes / 0x1p30, (double)executor->device->memory_bytes / 0x1p30);
  if (executor->options.memory_limit_bytes && bytes > (double)executor->options.memory_limit_bytes)
    return fail(error, ERROR_SKIPPED,
                "the buffers and the copies that check them need %.0f MiB, and %.0f may be taken (--memory)",
                bytes / 0x1p20, (double)executor->options.memory_limit_bytes / 0x1p20);
  inputs_stamp_data(job);
  job->compiler = pool_identity(&executor->pool, job->spec->compiler, error);
  if (!job->compiler ||
      !fingerprint_take(job->spec, &job->workload->sources, &job->sizes, &job->standard, job->compiler,
                        executor->device->driver, &job->fingerprint, error) ||
      !job_resume(job, error))
    return false;
  return (job->settled || order_place(&job->problem, &executor->pool, job->spec, &job->workload->sources, BUILD_PROBLEM,
                                      &job->sizes, &job->standard, error)) &&
         start_search(job, error);
}

static void drop_entries(Job *job) {
  Entry *entry = job->entries;
  record_drop_unsaved(job);
  HASH_CLEAR(hh, job->entries);
  while (job->waiting) job_dequeue(job, job->waiting);
  for (Entry *next = NULL; entry; entry = next) {
    next = entry->hh.next;
    free(entry);
  }
  job->untuned = job->best = job->baseline = job->winner = NULL;
  job->listed_count = 0;
  if (job->searching) search_end(&job->search);
  job->searching = false;
}

bool job_restart(Job *job, Error *error) {
  drop_entries(job);
  job->forget = true;
  job->settled = job->doubts_oracle = false;
  job->spent_ns = job->account.granted_ns = job->account.earlier_ns = 0;
  job->account.walked_all = false;
  job->inputs = (Inputs){.data = job->inputs.data};
  job->recheck.next = 0;
  return start_search(job, error);
}

void job_close(Job *job) {
  job->closed = true;
  drop_entries(job);
  order_cancel(&job->problem, &job->sweep->executor->pool);
  arena_free(&job->arena);
  free(job->recheck.verdicts);
  job->recheck = (Recheck){.is_all = job->recheck.is_all};
}
