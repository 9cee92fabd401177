// Which of the captures are kept. It reads and writes no file.
#include <stdlib.h>

#include "base/demangle.h"
#include "base/memory.h"
#include "recorder/recorder.h"

static const char *without_spaces(Arena *arena, const char *text) {
  char *kept = KEEP(arena, char, strlen(text) + 1);
  for (char *to = kept; *text; text++)
    if (*text != ' ') *to++ = *text;
  return kept;
}

// Namespaces and template arguments may be left out.
bool kernel_answers_to(const RankedKernel *kernel, const char *name) {
  Arena arena = {0};
  const char *own = strchr(name, '<') ? kernel->name : name_without_template(&arena, kernel->name);
  bool answers =
      strcmp(name, kernel->linkage_name) == 0 || has_suffix(keep_text(&arena, "::%s", without_spaces(&arena, own)),
                                                            keep_text(&arena, "::%s", without_spaces(&arena, name)));
  arena_free(&arena);
  return answers;
}

typedef struct {
  double seen_ns, kept_ns;
  int kept;
} Progress;

// Where some cannot be captured, smaller ones make up for them, but not the least.
static bool is_needed(const Progress *progress, const Shape *shape, double whole_ns) {
  return progress->kept_ns < WANTED_SHARE * whole_ns &&
         (progress->seen_ns < WANTED_SHARE * whole_ns || shape->time_ns >= whole_ns / 100);
}

void choose_captures(Profile *profile, Texts named, bool (*is_usable)(void *context, const Take *take), void *context) {
  Progress all = {0};
  Progress *of_kernel = NEW(Progress, profile->kernel_count);
  for (RankedKernel *kernel = profile->kernels; kernel != profile->kernels + profile->kernel_count; kernel++)
    for (int k = 0; k < named.count; k++) kernel->is_named |= kernel_answers_to(kernel, named.of[k]);
  for (Shape *shape = profile->shapes; shape != profile->shapes + profile->shape_count; shape++) {
    const RankedKernel *kernel = &profile->kernels[shape->kernel];
    Progress *own = &of_kernel[shape->kernel];
    shape->matters = named.count ? kernel->is_named && is_needed(own, shape, kernel->time_ns)
                                 : is_needed(&all, shape, profile->time_ns);
    shape->is_over_limit = own->kept == MAX_CAPTURES_A_KERNEL;
    for (int k = 0; shape->matters && !shape->is_over_limit && !shape->kept && k < shape->take_count; k++)
      if (is_usable(context, &shape->takes[k])) shape->kept = &shape->takes[k];
    for (Progress *const *progress = (Progress *const[]){&all, own, NULL}; *progress; progress++) {
      (*progress)->seen_ns += shape->time_ns;
      (*progress)->kept_ns += shape->kept ? shape->time_ns : 0;
      (*progress)->kept += shape->kept != NULL;
    }
  }
  free(of_kernel);
}
