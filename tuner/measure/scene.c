#include "measure/scene.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "measure/workspace.h"

enum { PATTERN = 0xa5, VARIABLE_ALIGNMENT = 256 };

Memory scene_live(const Scene *scene, int stretch) {
  return array_at(&scene->areas[scene->parts[stretch].area].live, scene->parts[stretch].offset);
}

Memory scene_expected(const Scene *scene, int stretch) {
  return array_at(&scene->areas[scene->parts[stretch].area].expected, scene->parts[stretch].offset);
}

Memory scene_marks(const Scene *scene, int stretch) {
  return array_at(&scene->areas[scene->parts[stretch].area].marks, scene->parts[stretch].offset);
}

static bool copy(const Scene *scene, Memory to, Memory from, size_t bytes, Error *error) {
  return scene->harness->backend->copy(scene->harness->device, &to, &from, bytes, error);
}

static bool map_areas(Scene *scene, AddressRange *ranges, Error *error) {
  Harness *harness = scene->harness;
  const Capture *capture = scene->problem->capture;
  // What the worker has kept free since its start.
  harness->backend->unmap_all(harness->device);
  for (int k = 0, count = capture_reservations(capture, ranges); k < count; k++)
    if (!harness->backend->reserve(harness->device, ranges[k], error)) return false;
  for (int k = 0, count = capture_mappings(capture, ranges); k < count; k++) {
    if (!harness->backend->map(harness->device, ranges[k], error)) return false;
    harness->held_bytes += (int64_t)ranges[k].bytes;
    scene->mapped_bytes += (int64_t)ranges[k].bytes;
    scene->areas[scene->area_count++].live = (Array){.memory = {ranges[k].start - GUARD_BYTES, ranges[k].start},
                                                     .count = (int64_t)ranges[k].bytes,
                                                     .type = TYPE_UINT8,
                                                     .is_unguarded = true};
  }
  return true;
}

// Gives the size of the variables' area, which comes last.
static size_t place_parts(Scene *scene) {
  const Capture *capture = scene->problem->capture;
  size_t variable_bytes = 0;
  for (int k = 0, area = 0; k < capture->stretch_count; k++) {
    const Stretch *stretch = &capture->stretches[k];
    const CapturedRegion *region = &capture->regions[stretch->region];
    if (region->variable) {
      scene->parts[k] = (Part){.area = scene->area_count, .offset = variable_bytes};
      variable_bytes += roundup(stretch->bytes, (size_t)VARIABLE_ALIGNMENT);
      continue;
    }
    while (region->address - scene->areas[area].live.memory.view >= array_bytes(&scene->areas[area].live)) area++;
    scene->parts[k] =
        (Part){.area = area, .offset = region->address + stretch->offset - scene->areas[area].live.memory.view};
  }
  return variable_bytes;
}

static bool make_areas(Scene *scene, Error *error) {
  AddressRange *ranges = NEW(AddressRange, scene->problem->capture->region_count);
  bool ok = map_areas(scene, ranges, error);
  free(ranges);
  size_t variable_bytes = ok ? place_parts(scene) : 0;
  if (variable_bytes) {
    Array *live = &scene->areas[scene->area_count++].live;
    *live = (Array){.count = (int64_t)variable_bytes, .type = TYPE_UINT8, .poison = PATTERN};
    ok = array_allocate(scene->harness, live, error);
  }
  for (Area *area = scene->areas; ok && area < scene->areas + scene->area_count; area++) {
    area->expected = (Array){.count = area->live.count, .type = TYPE_UINT8};
    ok = array_allocate(scene->harness, &area->expected, error) &&
         harness_fill(scene->harness, &area->live, PATTERN, error);
  }
  return ok;
}

// Those chunks that `unless` does not have too.
static bool upload(const Scene *scene, Memory to, const Blob *blob, const Blob *unless, Error *error) {
  for (size_t k = 0; k < blob_chunk_count(blob); k++, to.view += CHUNK_BYTES) {
    Mapping chunk;
    if (unless && hash_equal(&blob->chunks[k], &unless->chunks[k])) continue;
    if (!capture_map_chunk(scene->problem->capture, blob, k, &chunk, error)) return false;
    bool ok = scene->harness->backend->upload(scene->harness->device, &to, chunk.data, chunk.size, error);
    file_unmap(&chunk);
    if (!ok) return false;
  }
  return true;
}

static bool upload_regions(const Scene *scene, bool is_after, Error *error) {
  const Capture *capture = scene->problem->capture;
  for (int k = 0; k < capture->stretch_count; k++) {
    const CapturedRegion *region = &capture->regions[capture->stretches[k].region];
    if (capture->stretches[k].offset == 0 &&
        !(is_after ? upload(scene, scene_expected(scene, k), &region->after, &region->before, error)
                   : upload(scene, scene_live(scene, k), &region->before, NULL, error)))
      return false;
  }
  return true;
}

bool scene_keep_start(Scene *scene, int stretch, Error *error) {
  Array *start = &scene->parts[stretch].start;
  if (start->memory.whole) return true;
  *start = (Array){.count = (int64_t)scene->problem->capture->stretches[stretch].bytes, .type = TYPE_UINT8};
  return array_allocate(scene->harness, start, error) &&
         copy(scene, start->memory, scene_live(scene, stretch), array_bytes(start), error);
}

bool scene_open(Scene *scene, Harness *harness, const Problem *problem, Error *error) {
  const Capture *capture = problem->capture;
  *scene = (Scene){.harness = harness,
                   .problem = problem,
                   .areas = NEW(Area, capture->region_count + 1),
                   .parts = NEW(Part, capture->stretch_count + 1)};
  scene->part_count = capture->stretch_count;
  if (!make_areas(scene, error) || !upload_regions(scene, false, error)) return false;
  for (const Area *area = scene->areas; area < scene->areas + scene->area_count; area++)
    if (!copy(scene, area->expected.memory, area->live.memory, array_bytes(&area->live), error)) return false;
  if (!upload_regions(scene, true, error)) return false;
  for (int k = 0; k < capture->stretch_count; k++) {
    bool differs = false;
    if (stretch_may_have_changed(capture, &capture->stretches[k]) &&
        !harness_differ(harness, scene_live(scene, k), scene_expected(scene, k), capture->stretches[k].bytes, &differs,
                        error))
      return false;
    if (differs && !scene_keep_start(scene, k, error)) return false;
  }
  return true;
}

// Its problem may be gone already.
void scene_close(Scene *scene) {
  Harness *harness = scene->harness;
  if (!harness) return;
  for (int k = 0; k < scene->part_count; k++) array_release(harness, &scene->parts[k].start);
  for (Area *area = scene->areas; area < scene->areas + scene->area_count; area++) {
    if (!area->live.is_unguarded) array_release(harness, &area->live);
    array_release(harness, &area->expected);
    array_release(harness, &area->marks);
  }
  harness->backend->unmap_all(harness->device);
  harness->held_bytes -= scene->mapped_bytes;
  free(scene->areas);
  free(scene->parts);
  *scene = (Scene){0};
}

bool scene_restore(Scene *scene, Error *error) {
  for (int k = 0; k < scene->part_count; k++) {
    const Array *start = &scene->parts[k].start;
    if (start->memory.whole && !copy(scene, scene_live(scene, k), start->memory, array_bytes(start), error))
      return false;
  }
  return true;
}

bool scene_repair(Scene *scene, Error *error) {
  for (const Area *area = scene->areas; area != scene->areas + scene->area_count; area++)
    if (!copy(scene, area->live.memory, area->expected.memory, array_bytes(&area->live), error)) return false;
  return true;
}

// The spec's, if it has one for the stretch.
static const char *name_of(const Problem *problem, int stretch) {
  for (int k = 0; k < problem->recipe.arg_count; k++)
    if (problem->views[k].stretch == stretch) return problem->recipe.args[k].name;
  return problem->capture->stretches[stretch].name;
}

bool scene_exchange_variables(Scene *scene, const Module *module, bool before_run, Error *error) {
  const Harness *harness = scene->harness;
  const Capture *capture = scene->problem->capture;
  for (int k = 0; k < capture->stretch_count; k++) {
    const Stretch *stretch = &capture->stretches[k];
    const char *recorded = capture->regions[stretch->region].variable;
    const char *compiled = recorded ? compiled_symbol(&module->compiled, name_of(scene->problem, k)) : NULL;
    Memory symbol;
    size_t bytes = 0;
    if (!recorded) continue;
    if (!harness->backend->symbol(harness->device, module->handle, compiled ? compiled : recorded, &symbol, &bytes,
                                  error)) {
      if (error->kind != ERROR_JOB) return false;
      continue;
    }
    if (bytes != stretch->bytes)
      return fail(error, ERROR_REFUSED, "the variable %s has %zu bytes, but had %zu in the recorded program",
                  stretch->name, bytes, stretch->bytes);
    if (!copy(scene, before_run ? symbol : scene_live(scene, k), before_run ? scene_live(scene, k) : symbol, bytes,
              error))
      return false;
  }
  return true;
}

bool scene_check(Scene *scene, Error *error) {
  for (int k = 0; k < scene->area_count; k++)
    if (!harness_check(scene->harness, &scene->areas[k].live, &(Standard){.expected = &scene->areas[k].expected},
                       SCENE_TAG + k, error))
      return false;
  return true;
}

void scene_describe(const Scene *scene, const Finding *finding, Outcome *outcome) {
  const Capture *capture = scene->problem->capture;
  int nearest = -1;
  for (int k = 0; k < capture->stretch_count; k++)
    if (scene->parts[k].area == finding->tag - SCENE_TAG &&
        (nearest < 0 || (int64_t)scene->parts[k].offset <= finding->index))
      nearest = k;
  int64_t byte = finding->index - (int64_t)scene->parts[nearest].offset;
  size_t bytes = capture->stretches[nearest].bytes;
  const char *name = name_of(scene->problem, nearest);
  outcome->status = (uint64_t)byte < bytes ? STATUS_WRONG : STATUS_OUT_OF_BOUNDS;
  if (outcome->status == STATUS_WRONG)
    snprintf(outcome->message, sizeof outcome->message,
             "byte %" PRId64 " of %.200s is 0x%02x, and in the program 0x%02x", byte, name, (unsigned)finding->value,
             (unsigned)finding->expected);
  else
    snprintf(outcome->message, sizeof outcome->message,
             "byte %" PRId64 " of %.200s was written, but that has %zu bytes", byte, name, bytes);
}
