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
  int64_t allowance_ns, until;  // for a run, and for all
} Prober;

static size_t bytes_of(const Prober *prober, int stretch) {
  return prober->scene->problem->capture->stretches[stretch].bytes;
}

typedef enum { PROBE_ALL = 1, PROBE_ONE, PROBE_WHOLE, PROBE_MARKED } ProbeKind;

// A kernel can fault or hang on changed memory. The next worker then leaves that probe out, and after a few all others.
static bool begin_probe(const Prober *prober, ProbeKind kind, int stretch) {
  enum { MOST_FAULTS = 8 };
  Heartbeat *heartbeat = prober->trial->workspace->heartbeat;
  uint64_t id = prober->capture_id << 32 | (uint64_t)stretch << 8 | kind;
  int faults = 0;
  for (int k = 0; k < COUNT_OF(heartbeat->fatal_probes); k++) {
    if (heartbeat->fatal_probes[k] == id) return false;
    faults += heartbeat->fatal_probes[k] >> 32 == id >> 32;
  }
  bool gives_up = faults >= MOST_FAULTS || clock_ns() > prober->until;
  prober->scene->is_partly_probed |= gives_up;
  if (!gives_up) heartbeat->probe = id;
  return !gives_up;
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

// Whole words of an area.
typedef struct {
  const Area *area;
  size_t offset, bytes;
} Words;

static Words words_of(const Prober *prober, int stretch) {
  const Part *part = &prober->scene->parts[stretch];
  size_t first = part->offset / sizeof(uint64_t) * sizeof(uint64_t);
  return (Words){&prober->scene->areas[part->area], first,
                 roundup(part->offset + bytes_of(prober, stretch), sizeof(uint64_t)) - first};
}

// The lowest bit of each word is flipped, which few kernels mind. What is different after a run has been written.
static bool mark_written(const Prober *prober, int first, int end, Error *error) {
  Scene *scene = prober->scene;
  AddressRange pointers[2] = {0};
  find_pointer_ranges(scene, pointers);
  Words *runs = NEW(Words, end - first);
  int count = 0;
  for (int k = first; k < end; k++) {
    Words words = words_of(prober, k);
    if (count == 0 || runs[count - 1].area != words.area) runs[count++] = words;
    runs[count - 1].bytes = words.offset + words.bytes - runs[count - 1].offset;
  }
  bool ok = scene_restore(scene, error);
  for (const Words *run = runs; ok && run < runs + count; run++)
    ok = harness_tickle(prober->harness, array_at(&run->area->live, run->offset),
                        array_at(&run->area->marks, run->offset), run->bytes, pointers, error);
  scene->is_tickled = true;
  ok = ok && run_unchecked(prober, error);
  scene->is_tickled = false;
  for (const Words *run = runs; ok && run < runs + count; run++)
    ok = harness_mark_changes(prober->harness, array_at(&run->area->marks, run->offset),
                              array_at(&run->area->live, run->offset), run->bytes, error);
  free(runs);
  if (ok) end_probe(prober);
  return ok && scene_repair(scene, error);
}

// All at once, unless that has proved fatal. Then one by one: those that are fatal alone are read, and get no marks.
static bool mark_all_written(const Prober *prober, Error *error) {
  Scene *scene = prober->scene;
  for (Area *area = scene->areas; area < scene->areas + scene->area_count; area++) {
    area->marks = (Array){.count = area->live.count, .type = TYPE_UINT8};
    if (!array_allocate(prober->harness, &area->marks, error) || !harness_fill(prober->harness, &area->marks, 0, error))
      return false;
  }
  if (begin_probe(prober, PROBE_ALL, 0)) return mark_written(prober, 0, scene->part_count, error);
  for (int k = 0; k < scene->part_count; k++)
    if (begin_probe(prober, PROBE_ONE, k) && !mark_written(prober, k, k + 1, error)) return false;
  return true;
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
  *holds = begin_probe(prober, mark == ANY_BYTE ? PROBE_WHOLE : PROBE_MARKED, stretch);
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
      (holds || try_poison(prober, stretch, &original, SEEN_WRITTEN, &holds, error)) &&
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
  scene->is_poisoned = true;
  return true;
}

bool poison_results(Trial *trial, int64_t run_ns, Error *error) {
  Scene *scene = &trial->workspace->scene;
  Prober prober = {.trial = trial,
                   .scene = scene,
                   .harness = scene->harness,
                   .capture_id = strtoull(scene->problem->capture->hash.text + 24, NULL, 16) | 1,
                   .allowance_ns = 2 * SECOND + 20 * run_ns,
                   .until = clock_ns() + 20 * SECOND + 50 * run_ns};
  if (!mark_all_written(&prober, error)) return false;
  for (int k = 0; k < scene->part_count; k++) {
    bool is_written = scene->parts[k].start.memory.whole;
    if (!is_written &&
        !harness_differ(prober.harness, scene_marks(scene, k), (Memory){0}, bytes_of(&prober, k), &is_written, error))
      return false;
    if (is_written && !poison_stretch(&prober, k, error)) return false;
  }
  return settle(&prober, error);
}
