// What `tuner record` prints.
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "explain/phrases.h"
#include "recorder/recorder.h"

enum { NAME_WIDTH = 44, USUAL_KERNELS = 20, SHAPES_SHOWN = MAX_CAPTURES_A_KERNEL + 2 };

static const char *const obstacle_texts[OBSTACLE_COUNT] = {
    [OBSTACLE_NONE] = "the program ended before a capture of it was whole",
    [OBSTACLE_STREAM_CAPTURE] = "it was launched only while a stream was being captured into a graph",
    [OBSTACLE_OTHERS_FIRST] = "the kernel had been captured with other grids before this one was seen to matter",
    [OBSTACLE_BUSY] = "earlier work on the GPU did not end in time (--timeout)",
    [OBSTACLE_ENDLESS] = "it failed, or did not end in time (--timeout)",
    [OBSTACLE_SIZE] = "its memory would take the recording past its size limit (--max-size)",
    [OBSTACLE_DISK] = "its memory could not be written; the disk may be full",
    [OBSTACLE_HOST_SHORTAGE] = "the program's process had no memory or thread to spare",
    [OBSTACLE_DRIVER] = "the driver refused the launch, or to copy its memory",
    [OBSTACLE_MANAGED] = "it can reach managed memory",
    [OBSTACLE_HOST_MEMORY] = "it can reach the host's memory",
    [OBSTACLE_FOREIGN_MEMORY] = "it can reach another process's memory",
    [OBSTACLE_PEER_MEMORY] = "it can reach another GPU's memory",
    [OBSTACLE_TEXTURE] = "an argument or a variable has the value of a texture or a surface",
    [OBSTACLE_REGIONS] = "it can reach over the limit of 4096 allocations and variables",
    [OBSTACLE_ARGUMENTS] = "it has over the limit of 64 arguments or 4096 bytes of them",
    [OBSTACLE_NO_BINARY] = "CUPTI did not show its binary",
    [OBSTACLE_OLD_DRIVER] = "capturing needs a driver for CUDA 12.4 or later",
};
_Static_assert(CAPTURE_MAX_REGIONS == 4096 && MAX_ARGS == 64 && MAX_ARGUMENT_BYTES == 4096, "as the texts say");

static const char *why_not_captured(const Shape *shape) {
  if (shape->graph_launches == shape->launches) return "it runs only inside graphs";
  if (!shape->sides.grid[0]) return "the program has too many kernels or grids to tell these apart";
  if (shape->is_over_limit) return "the kernel has its limit of captures, with other grids";
  return obstacle_texts[shape->take_count > 0 ? OBSTACLE_DISK : shape->obstacle];
}

static Phrase sides_text(const uint32_t *sides) {
  return sides_are_known(sides) ? phrase_sides(sides) : phrase("others");
}

static Phrase short_name(const char *name) {
  return strlen(name) <= NAME_WIDTH ? phrase("%s", name) : phrase("%.*s...", NAME_WIDTH - 3, name);
}

// Of a long name, the kernel's own word says most.
static Phrase row_name(const RankedKernel *kernel) {
  const char *name = kernel->name;
  for (const char *at = name; strlen(kernel->name) > NAME_WIDTH && *at && *at != '<'; at++)
    if (*at == ':') name = at + 1;
  return short_name(name);
}

static Phrase occupancy_text(const Shape *shape) {
  const LaunchSides *sides = &shape->sides;
  double threads = (double)sides->block[0] * sides->block[1] * sides->block[2];
  if (shape->architecture.sm_warps < 1 || threads < 1 || threads > BLOCK_MAX_THREADS ||
      shape->registers > THREAD_MAX_REGISTERS)
    return phrase("%s", "");
  Demand demand = {(int)threads, shape->registers, shape->static_shared_bytes + (int)sides->shared_bytes};
  SmResidency residency = calculator_residency(&shape->architecture, demand);
  if (residency.occupancy >= 1) return phrase("100%%");
  return phrase("%3.0f%%, limited by %s", 100 * residency.occupancy,
                phrase_resources(calculator_limits(&residency)).text);
}

#define ROW "%-*s %6s %9s %9s  %-14s %-10s %9s  %s\n"

static void write_row(const Profile *profile, int width, const char *name, const Shape *shape, FILE *out) {
  fprintf(out, ROW, width, name, phrase("%.1f%%", 100 * shape->time_ns / profile->time_ns).text,
          duration_text(shape->time_ns).text, phrase("%" PRIu64, shape->launches).text,
          sides_text(shape->sides.grid).text, sides_text(shape->sides.block).text, phrase("%d", shape->registers).text,
          occupancy_text(shape).text);
}

static void write_kernel(const Profile *profile, int kernel, int width, FILE *out) {
  Shape rest = {0};
  int shown = 0;
  for (const Shape *shape = profile->shapes; shape < profile->shapes + profile->shape_count; shape++) {
    if (shape->kernel != kernel) continue;
    if (shown < SHAPES_SHOWN || shape->kept) {
      write_row(profile, width, shown++ ? "" : row_name(&profile->kernels[kernel]).text, shape, out);
      continue;
    }
    rest.time_ns += shape->time_ns;
    rest.launches += shape->launches;
    rest.registers = shape->registers;
  }
  if (rest.launches) write_row(profile, width, "", &rest, out);
}

static int longest_first(const void *a, const void *b, void *kernels) {
  double left = ((const RankedKernel *)kernels)[*(const int *)a].time_ns;
  double right = ((const RankedKernel *)kernels)[*(const int *)b].time_ns;
  return left != right ? (left < right) * 2 - 1 : *(const int *)a - *(const int *)b;
}

static void write_table(const Profile *profile, FILE *out) {
  int *order = NEW(int, profile->kernel_count);
  bool *matters = NEW(bool, profile->kernel_count);
  int width = (int)strlen("kernel");
  int hidden = 0;
  double hidden_ns = 0;
  for (int k = 0; k < profile->shape_count; k++) matters[profile->shapes[k].kernel] |= profile->shapes[k].matters;
  for (int k = 0; k < profile->kernel_count; k++) {
    order[k] = k;
    width = MAX(width, (int)strlen(row_name(&profile->kernels[k]).text));
  }
  qsort_r(order, (size_t)profile->kernel_count, sizeof *order, longest_first, profile->kernels);
  fprintf(out, "\n" ROW, width, "kernel", "share", "time", "launches", "grid", "block", "registers", "occupancy");
  for (int k = 0; k < profile->kernel_count; k++) {
    bool is_shown = k < USUAL_KERNELS || matters[order[k]];
    if (is_shown) write_kernel(profile, order[k], width, out);
    hidden += !is_shown;
    hidden_ns += is_shown ? 0 : profile->kernels[order[k]].time_ns;
  }
  if (hidden) fprintf(out, "and %d more, with %.1f%%\n", hidden, 100 * hidden_ns / profile->time_ns);
  free(matters);
  free(order);
}

static void write_share(const Profile *profile, FILE *out) {
  double run_ns = fmax((double)(profile->run_ns - profile->capturing_ns), 1);
  double share = profile->time_ns / run_ns;
  fprintf(out, "\n%" PRIu64 " launch%s took %s", profile->launches, profile->launches == 1 ? "" : "es",
          duration_text(profile->time_ns).text);
  if (share > 1)
    fprintf(out, ", side by side in a run of %s.", duration_text(run_ns).text);
  else
    fprintf(out, ", which is %.*f%% of the run's %s.", share < 0.1, 100 * share, duration_text(run_ns).text);
  if (share < 0.5) fprintf(out, " Faster kernels can save no more than that.");
  if (profile->untimed_launches) fprintf(out, " %" PRIu64 " more have no time.", profile->untimed_launches);
  fputc('\n', out);
}

static Phrase size_text(int64_t bytes) {
  return bytes < 1 << 30 ? phrase("%.1f MiB", (double)bytes / 0x1p20) : phrase("%.2f GiB", (double)bytes / 0x1p30);
}

// A kernel with a thousand grids gets one line for each reason.
static void write_omissions(const Profile *profile, FILE *out) {
  const Shape *end = profile->shapes + profile->shape_count;
  bool *is_told = NEW(bool, profile->shape_count);
  for (const Shape *shape = profile->shapes; shape < end; shape++) {
    double time_ns = 0;
    if (!shape->matters || shape->kept || is_told[shape - profile->shapes]) continue;
    for (const Shape *other = shape; other < end; other++) {
      if (other->kernel != shape->kernel || !other->matters || other->kept ||
          why_not_captured(other) != why_not_captured(shape))
        continue;
      time_ns += other->time_ns;
      is_told[other - profile->shapes] = true;
    }
    fprintf(out, "Not captured: %s (%.1f%%), as %s.\n", row_name(&profile->kernels[shape->kernel]).text,
            100 * time_ns / profile->time_ns, why_not_captured(shape));
  }
  free(is_told);
}

static void write_captures(const RecordOptions *options, const Profile *profile, FILE *out) {
  int count = 0;
  double time_ns = 0;
  for (const Shape *shape = profile->shapes; shape < profile->shapes + profile->shape_count; shape++) {
    count += shape->spec != NULL;
    time_ns += shape->spec ? shape->time_ns : 0;
  }
  if (profile->copied_bytes)
    fprintf(out, "Capturing %s of memory held the program up for %s more, and wrote %s.\n",
            size_text(profile->copied_bytes).text, duration_text((double)profile->capturing_ns).text,
            size_text(profile->written_bytes).text);
  if (count == 0) {
    fprintf(out, "No launch was captured, so there is no recording.\n");
    return;
  }
  fprintf(out, "%s has %d spec%s for %.1f%% of the kernel time, in %s:\n", options->folder, count, plural(count),
          100 * time_ns / profile->time_ns, size_text(profile->kept_bytes).text);
  for (const Shape *shape = profile->shapes; shape < profile->shapes + profile->shape_count; shape++)
    if (shape->spec) fprintf(out, "  %5.1f%%  %s\n", 100 * shape->time_ns / profile->time_ns, shape->spec);
}

void ranking_write(const RecordOptions *options, const Profile *profile, FILE *out) {
  if (profile->problem)
    fprintf(out, "tuner: a process of %s was not recorded: %s\n", options->command[0], profile->problem);
  if (profile->time_ns == 0) {
    if (!profile->problem)
      fprintf(out, "tuner: %s %s, so there is no recording\n", options->command[0],
              !profile->processes                             ? "never used CUDA"
              : profile->launches + profile->untimed_launches ? "ran no kernel that CUPTI could time"
                                                              : "ran no kernel to its end");
    return;
  }
  write_table(profile, out);
  write_share(profile, out);
  for (int k = 0; k < options->kernels.count; k++) {
    bool is_known = false;
    for (int other = 0; other < profile->kernel_count; other++)
      is_known |= kernel_answers_to(&profile->kernels[other], options->kernels.of[k]);
    if (!is_known) fprintf(out, "No kernel named '%s' ran.\n", options->kernels.of[k]);
  }
  write_omissions(profile, out);
  write_captures(options, profile, out);
}
