// Which launches to capture. The program runs once, so this is decided before it is known which will matter: a shape's
// first launch may be its only one, and later ones are taken ever more rarely until one is typical.
#include <string.h>

#include "inject/inject.h"

// For each kernel.
enum { FREE_ATTEMPTS = 4, RETAKE_ATTEMPTS = 12, MOST_ATTEMPTS = 32 };

// The time of what has been launched, which the records lag behind.
static double foreseen_ns;

static bool is_named(const TallyKernel *kernel) {
  for (const char *part = host.settings->named; *part; part += strlen(part) + 1)
    if (strstr(&host.tally->names[kernel->name], part)) return true;
  return false;
}

static double mean_ns(const TallyShape *shape) {
  return shape->launches ? (double)shape->time_ns / (double)shape->launches : 0;
}

static bool has_share(const TallyShape *shape) {
  return 100 * mean_ns(shape) * (double)shape->issued >= MAX(foreseen_ns, (double)host.tally->time_ns);
}

static uint64_t threads_of(const TallyShape *shape) {
  uint64_t threads = 1;
  for (int d = 0; d < 3; d++) threads *= (uint64_t)shape->sides.grid[d] * shape->sides.block[d];
  return threads;
}

// A first launch never counts as typical: it often finds its memory all zeros.
static void survey_captures(const TallyShape *shape, bool *has_any, bool *has_typical) {
  const Tally *tally = host.tally;
  double typical_ns = typical_time_ns(shape->squares, (double)shape->time_ns);
  for (const TallyCapture *capture = tally->captures; capture < tally->captures + tally->capture_count; capture++) {
    if (&tally->shapes[capture->shape] != shape || !capture->is_whole) continue;
    double off_ns = (double)capture->time_ns - typical_ns;
    *has_any = true;
    *has_typical |= capture->ordinal > 1 && MAX(off_ns, -off_ns) <= 0.15 * typical_ns;
  }
}

static bool is_worth_capturing(TallyShape *shape, const TallyKernel *kernel) {
  bool is_wanted = is_named(kernel);
  bool has_any = false;
  bool has_typical = false;
  if ((host.settings->named[0] && !is_wanted) || shape->obstacle >= OBSTACLE_MANAGED) return false;
  survey_captures(shape, &has_any, &has_typical);
  if (has_any) return !has_typical && kernel->attempts < RETAKE_ATTEMPTS && (is_wanted || has_share(shape));
  if (shape->obstacle <= OBSTACLE_OTHERS_FIRST) shape->obstacle = OBSTACLE_OTHERS_FIRST;
  if (kernel->attempts >= MOST_ATTEMPTS) return false;
  if (shape->launches > 0) return has_share(shape) || (is_wanted && kernel->attempts < RETAKE_ATTEMPTS);
  // Half of the room is kept for launches that have been seen to matter.
  if (!is_wanted && host.settings->stored_bytes > host.settings->limit_bytes / 2) {
    shape->obstacle = OBSTACLE_SIZE;
    return false;
  }
  return kernel->attempts < (shape->issued > 1 ? RETAKE_ATTEMPTS : FREE_ATTEMPTS) ||
         threads_of(shape) / 2 >= kernel->most_threads;
}

TallyCapture *policy_admit(TallyShape *shape) {
  Tally *tally = host.tally;
  TallyKernel *kernel = &tally->kernels[shape->kernel];
  if (host.settings->only_times) return NULL;
  // Even asking about a stream can spoil a capture, and this launch may only be joining a graph.
  if (host.stream_captures > 0) {
    if (shape->obstacle == OBSTACLE_NONE) shape->obstacle = OBSTACLE_STREAM_CAPTURE;
    return NULL;
  }
  foreseen_ns += mean_ns(shape);
  if (++shape->issued < shape->next_due) return NULL;
  // 1, 3, 8, 22, 58: no period of a loop divides them all.
  shape->next_due = shape->issued * 21 / 8 + 1;
  if (!is_worth_capturing(shape, kernel) || shape->context == TALLY_CONTEXTS || tally->capture_count == TALLY_CAPTURES)
    return NULL;
  kernel->attempts++;
  kernel->most_threads = MAX(kernel->most_threads, threads_of(shape));
  TallyCapture *capture = &tally->captures[tally->capture_count];
  capture->shape = (uint32_t)(shape - tally->shapes);
  capture->ordinal = shape->issued;
  tally->capture_count++;
  return capture;
}
