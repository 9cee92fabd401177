// In a program's steady state the answer is in memory before the launch, so a kernel that does nothing would pass. The
// bytes that the launch writes without reading are therefore found, and start as something else. Nothing tells what a
// binary reads but how its results change with its memory.
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "measure/measure.h"

// Bits of a byte's mark.
enum { ANY_BYTE = 0, SEEN_WRITTEN = 1, TO_POISON = 2 };

typedef struct {
  Trial *trial;
  Scene *scene;
  Harness *harness;
  uint64_t capture_id;
  int64_t allowance_ns;
  bool has_marks;
} Prober;

static size_t bytes_of(const Prober *prober, int stretch) {
  return prober->scene->problem->capture->stretches[stretch].bytes;
}

// A kernel can fault or hang on changed memory. The next worker then leaves that probe out, and after a few all others.
static bool begin_probe(const Prober *prober, uint64_t number) {
  enum { MOST_FAULTS = 6 };
  Heartbeat *heartbeat = prober->trial->workspace->heartbeat;
  uint64_t id = prober->capture_id << 32 | (number + 1);
  int faults = 0;
  for (int k = 0; k < COUNT_OF(heartbeat->fatal_probes); k++) {
    if (heartbeat->fatal_probes[k] == id) return false;
    faults += heartbeat->fatal_probes[k] >> 32 == id >> 32;
  }
  prober->scene->is_partly_probed |= faults >= MOST_FAULTS;
  if (faults < MOST_FAULTS) heartbeat->probe = id;
  return faults < MOST_FAULTS;
}

static void end_probe(const Prober *prober) { prober->trial->workspace->heartbeat->probe = 0; }

static bool run_unchecked(const Prober *prober, Error *error) {
  prober->trial->outcome->status = STATUS_OK;
  prober->scene->is_probing = true;
  trial_watch(prober->trial, prober->allowance_ns);
  bool ok =
      trial_run(prober->trial, RUN_REHEARSAL, error) && prober->harness->backend->wait(prober->harness->device, error);
  prober->scene->is_probing = false;
  return ok;
}

// Pools lie far below other allocations, and many pairs of small numbers would pass for addresses between the two.
static void find_pointer_ranges(const Scene *scene, AddressRange ranges[2]) {
  for (const Area *area = scene->areas; area < scene->areas + scene->area_count && area->live.is_unguarded; area++) {
    AddressRange *range = &ranges[area->live.memory.view >> 40 != 0];
    if (!range->bytes) range->start = area->live.memory.view;
    range->bytes = area->live.memory.view + array_bytes(&area->live) - range->start;
  }
}

// The lowest bit of each word is flipped, which few kernels mind. What is different after a run has been written.
static bool mark_written(Prober *prober, Error *error) {
  Scene *scene = prober->scene;
  Harness *harness = prober->harness;
  const Area *end = scene->areas + scene->area_count;
  AddressRange pointers[2] = {0};
  find_pointer_ranges(scene, pointers);
  for (Area *area = scene->areas; area < end; area++) {
    area->marks = (Array){.count = area->live.count, .type = TYPE_UINT8};
    if (!array_allocate(harness, &area->marks, error) || !harness_fill(harness, &area->marks, 0, error)) return false;
  }
  if (!(prober->has_marks = begin_probe(prober, 0))) return true;
  if (!scene_restore(scene, error)) return false;
  for (const Area *area = scene->areas; area < end; area++)
    if (!harness_tickle(harness, area->live.memory, area->marks.memory, array_bytes(&area->live), pointers, error))
      return false;
  scene->is_tickled = true;
  bool ok = run_unchecked(prober, error);
  scene->is_tickled = false;
  for (const Area *area = scene->areas; ok && area < end; area++)
    ok = harness_mark_changes(harness, area->marks.memory, area->live.memory, array_bytes(&area->live), error);
  if (ok) end_probe(prober);
  return ok && scene_repair(scene, error);
}

static bool put_poison(const Prober *prober, int stretch, const Array *original, int mark, int pattern, Error *error) {
  const Scene *scene = prober->scene;
  return harness_poison(prober->harness, scene->parts[stretch].start.memory, original->memory,
                        scene_expected(scene, stretch), scene_marks(scene, stretch), bytes_of(prober, stretch), mark,
                        pattern, error);
}

// Poisons the marked bytes, keeps those that a run overwrites, and sees whether the results stay right. A sum, a
// minimum and a maximum each pass over one of the patterns, but none over all: a NaN, a huge number and its negative.
static bool try_poison(const Prober *prober, int stretch, const Array *original, int mark, bool *holds, Error *error) {
  static const int patterns[] = {0xff, 0x7b, 0xfb};
  Scene *scene = prober->scene;
  Trial *trial = prober->trial;
  *holds = begin_probe(prober, 1 + 2 * (uint64_t)stretch + (uint64_t)mark);
  if (!*holds) return true;
  if (!put_poison(prober, stretch, original, mark, patterns[0], error) || !run_unchecked(prober, error) ||
      !harness_mark_overwritten(prober->harness, scene_marks(scene, stretch), scene_live(scene, stretch),
                                scene->parts[stretch].start.memory, bytes_of(prober, stretch), mark, error) ||
      !scene_repair(scene, error))
    return false;
  for (int k = 0; *holds && k < COUNT_OF(patterns); k++) {
    trial_watch(trial, prober->allowance_ns);
    if (!put_poison(prober, stretch, original, TO_POISON, patterns[k], error) ||
        !trial_run(trial, RUN_REHEARSAL, error) || !trial_check(trial, true, error))
      return false;
    *holds = trial->outcome->status == STATUS_OK;
  }
  end_probe(prober);
  return !*holds || put_poison(prober, stretch, original, TO_POISON, patterns[0], error);
}

// All of it first, as marks miss single bytes. A stretch that is partly read then still gets the marked ones.
static bool poison_stretch(const Prober *prober, int stretch, Error *error) {
  Harness *harness = prober->harness;
  Scene *scene = prober->scene;
  Array *start = &scene->parts[stretch].start;
  Array original = {.count = (int64_t)bytes_of(prober, stretch), .type = TYPE_UINT8};
  bool holds = false;
  bool ok =
      scene_keep_start(scene, stretch, error) && array_allocate(harness, &original, error) &&
      harness->backend->copy(harness->device, &original.memory, &start->memory, array_bytes(start), error) &&
      try_poison(prober, stretch, &original, ANY_BYTE, &holds, error) &&
      (holds || !prober->has_marks || try_poison(prober, stretch, &original, SEEN_WRITTEN, &holds, error)) &&
      (holds || harness->backend->copy(harness->device, &start->memory, &original.memory, array_bytes(start), error));
  if (ok || error->kind == ERROR_DEVICE_MEMORY) array_release(harness, &original);
  return ok && scene_repair(scene, error);
}

static bool has_tolerance(const Problem *problem, int stretch) {
  for (int k = 0; k < problem->allocation_count; k++)
    if (allocation_is_compared(&problem->allocations[k]) &&
        problem->views[problem->allocations[k].arg].stretch == stretch)
      return true;
  return false;
}

static bool settle(const Prober *prober, Error *error) {
  Scene *scene = prober->scene;
  for (int k = 0; k < scene->area_count; k++) array_release(prober->harness, &scene->areas[k].marks);
  for (int k = 0; k < scene->part_count; k++) {
    Array *start = &scene->parts[k].start;
    bool differs = false;
    if (start->memory.whole &&
        !harness_differ(prober->harness, start->memory, scene_expected(scene, k), array_bytes(start), &differs, error))
      return false;
    if (!differs) array_release(prober->harness, start);
    scene->has_exact_work |= differs && !has_tolerance(scene->problem, k);
  }
  prober->trial->outcome->status = STATUS_OK;
  return true;
}

bool poison_results(Trial *trial, int64_t run_ns, Error *error) {
  enum { TIMES_A_RUN = 20 };
  Scene *scene = &trial->workspace->scene;
  Prober prober = {trial,
                   scene,
                   scene->harness,
                   strtoull(scene->problem->capture->hash.text + 24, NULL, 16) | 1,
                   2 * SECOND + TIMES_A_RUN * run_ns,
                   false};
  int64_t until = clock_ns() + 20 * SECOND + TIMES_A_RUN * run_ns;
  bool changes_nothing = true;
  for (int k = 0; k < scene->part_count; k++) changes_nothing &= !scene->parts[k].start.memory.whole;
  if (!mark_written(&prober, error)) return false;
  scene->is_partly_probed |= !prober.has_marks && !changes_nothing;
  for (int k = 0; k < scene->part_count; k++) {
    bool is_written = scene->parts[k].start.memory.whole || (!prober.has_marks && changes_nothing);
    if (!is_written &&
        !harness_differ(prober.harness, scene_marks(scene, k), (Memory){0}, bytes_of(&prober, k), &is_written, error))
      return false;
    if (!is_written) continue;
    if (clock_ns() > until)
      scene->is_partly_probed = true;
    else if (!poison_stretch(&prober, k, error))
      return false;
  }
  return settle(&prober, error);
}
