// The tallies of all the program's processes, added up. A program can write over its own, so their numbers are checked.
#include <math.h>
#include <stdlib.h>

#include "base/demangle.h"
#include "base/memory.h"
#include "program/names.h"
#include "recorder/recorder.h"

// `places` has the positions of kernels and shapes by their keys. A new one gets `next`.
static int place_of(json_t *places, const char *key, int next) {
  Hash hash = hash_of(key, strlen(key));
  if (!json_has(places, hash.text)) json_object_set_new(places, hash.text, json_integer(next));
  return (int)json_int_at(places, hash.text);
}

static const char *readable_name(Arena *arena, const char *name) {
  const char *mark = strstr(name, VARIANT_MARK);
  if (!mark) return name[0] ? demangle_kernel(arena, name) : "(other kernels)";
  return keep_text(arena, "%s (tuned)", demangle_kernel(arena, keep_text(arena, "%.*s", (int)(mark - name), name)));
}

static int kernel_place(Profile *profile, json_t *places, const Tally *tally, uint32_t kernel) {
  uint32_t start = kernel < TALLY_KERNELS ? MIN(tally->kernels[kernel].name, TALLY_NAMES - 1) : 0;
  char *name = keep_text(&profile->arena, "%.*s", (int)(TALLY_NAMES - start), &tally->names[start]);
  for (char *at = name; *at; at++)
    if (*at < ' ' || *at > '~') *at = '?';
  int place = place_of(places, name, profile->kernel_count);
  if (place == profile->kernel_count)
    PUSH(profile->kernels, profile->kernel_count) =
        (RankedKernel){.linkage_name = name, .name = readable_name(&profile->arena, name)};
  return place;
}

static Shape describe(Profile *profile, const Tally *tally, const TallyShape *from) {
  Shape shape = {.sides = from->sides,
                 .device = "",
                 .registers = from->registers,
                 .static_shared_bytes = from->static_shared_bytes};
  if (from->context >= TALLY_CONTEXTS) return shape;
  const TallyContext *context = &tally->contexts[from->context];
  shape.device = keep_text(&profile->arena, "%.*s", (int)sizeof context->device, context->device);
  shape.architecture = (Architecture){.capability = context->capability,
                                      .sm_warps = context->sm_threads / WARP_THREADS,
                                      .sm_blocks = context->sm_blocks,
                                      .sm_shared_bytes = context->sm_shared_bytes,
                                      .block_registers = SM_REGISTERS,
                                      .reserved_shared_bytes = context->reserved_shared_bytes};
  return shape;
}

// Kernels of one name in several modules stay apart, and are matched between processes by their order.
static int shape_place(Profile *profile, json_t *places, json_t *twins, const Tally *tally, const TallyShape *from) {
  Arena *arena = &profile->arena;
  Shape shape = describe(profile, tally, from);
  shape.kernel = kernel_place(profile, places, tally, from->kernel);
  const char *key =
      keep_text(arena, "%d %s %s", shape.kernel, hash_of(&shape.sides, sizeof shape.sides).text, shape.device);
  Hash in_context = hash_of(from, offsetof(TallyShape, registers));
  int64_t twin = json_int_at(twins, in_context.text);
  json_object_set_new(twins, in_context.text, json_integer(twin + 1));
  int place = place_of(places, keep_text(arena, "%s %d", key, (int)twin), profile->shape_count);
  if (place == profile->shape_count) PUSH(profile->shapes, profile->shape_count) = shape;
  return place;
}

void profile_add_tally(Profile *profile, json_t *places, const Tally *tally, const char *file) {
  uint32_t count = MIN(tally->shape_count, TALLY_SHAPES);
  int *place = NEW(int, count);
  json_t *twins = json_object();
  for (uint32_t k = 0; k < count; k++) {
    const TallyShape *from = &tally->shapes[k];
    place[k] = from->launches ? shape_place(profile, places, twins, tally, from) : -1;
    if (place[k] < 0) continue;
    Shape *shape = &profile->shapes[place[k]];
    shape->launches += from->launches;
    shape->graph_launches += from->graph_launches;
    shape->time_ns += (double)from->time_ns;
    shape->squares += from->squares;
    if (from->obstacle > shape->obstacle && from->obstacle < OBSTACLE_COUNT) shape->obstacle = from->obstacle;
  }
  for (uint32_t k = 0; k < MIN(tally->capture_count, TALLY_CAPTURES); k++) {
    const TallyCapture *capture = &tally->captures[k];
    if (!capture->is_whole || capture->shape >= count || place[capture->shape] < 0) continue;
    Shape *shape = &profile->shapes[place[capture->shape]];
    PUSH(shape->takes, shape->take_count) =
        (Take){keep_text(&profile->arena, "%s-%u", file, k), capture->ordinal, capture->time_ns};
  }
  profile->untimed_launches += tally->untimed_launches;
  profile->copied_bytes += tally->copied_bytes;
  // Processes that run side by side are held up side by side.
  profile->capturing_ns = MAX(profile->capturing_ns, tally->capturing_ns);
  json_decref(twins);
  free(place);
}

// As a factor from the typical time. A first launch often finds its memory all zeros, so it must be clearly nearer.
static double strangeness(const Take *take, double typical_ns) {
  return fabs(log(((double)take->time_ns + 1) / (typical_ns + 1))) + (take->ordinal == 1 ? 0.2 : 0);
}

static int typical_first(const void *a, const void *b, void *typical_ns) {
  double left = strangeness(a, *(double *)typical_ns);
  double right = strangeness(b, *(double *)typical_ns);
  return left != right ? (left > right) - (left < right)
                       : (((const Take *)a)->ordinal < ((const Take *)b)->ordinal) * 2 - 1;
}

static int longest_first(const void *a, const void *b) {
  const Shape *left = a;
  const Shape *right = b;
  return left->time_ns != right->time_ns ? (left->time_ns < right->time_ns) * 2 - 1 : left->kernel - right->kernel;
}

void profile_rank(Profile *profile) {
  if (profile->shape_count == 0) return;
  qsort(profile->shapes, (size_t)profile->shape_count, sizeof *profile->shapes, longest_first);
  for (Shape *shape = profile->shapes; shape < profile->shapes + profile->shape_count; shape++) {
    double typical_ns = typical_time_ns(shape->squares, shape->time_ns);
    if (shape->takes)
      qsort_r(shape->takes, (size_t)shape->take_count, sizeof *shape->takes, typical_first, &typical_ns);
    profile->kernels[shape->kernel].time_ns += shape->time_ns;
    profile->kernels[shape->kernel].launches += shape->launches;
    profile->time_ns += shape->time_ns;
    profile->launches += shape->launches;
  }
}

void profile_free(Profile *profile) {
  for (int k = 0; k < profile->shape_count; k++) free(profile->shapes[k].takes);
  free(profile->shapes);
  free(profile->kernels);
  arena_free(&profile->arena);
}
