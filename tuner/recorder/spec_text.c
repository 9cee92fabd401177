// A capture's spec. Its comments are all that a user learns of what was recorded.
#include <inttypes.h>
#include <math.h>

#include "base/clock.h"
#include "base/memory.h"
#include "recorder/recorder.h"

// The specs share the budget by their time. The program's own run and each capture's proof come on top.
enum { MAX_LISTED = 24, RECORDING_BUDGET_S = 45 };

static int rank_of(const Geometry *geometry) {
  int rank = 3;
  while (rank > 1 && geometry->grid[rank - 1] == 1 && geometry->block[rank - 1] == 1) rank--;
  return rank;
}

// `format` has a %1$s for the suffix of a side's names, and may have a %2$s for its number.
static void put_sides(const char *format, int rank, const int64_t *numbers, Bytes *text) {
  for (int d = 0; d < rank; d++) {
    char number[24];
    snprintf(number, sizeof number, "%" PRId64, numbers[d]);
    bytes_printf(text, "%s", d ? ", " : "");
    bytes_printf(text, format, rank == 1 ? "" : (const char *[]){"_x", "_y", "_z"}[d], number);
  }
}

static void put_stretch(const Capture *capture, const Stretch *stretch, Bytes *text) {
  bytes_printf(text, "%zu bytes%s\n", stretch->bytes,
               stretch_may_have_changed(capture, stretch) ? ", which may have changed" : "");
}

// Nothing says whether it is an integer, but few integers look like reals of a usual size.
static void put_value(const CapturedArg *arg, Bytes *text) {
  union {
    int32_t narrow;
    int64_t wide;
    float single;
    double real;
  } value = {.wide = 0};
  memcpy(&value, arg->value, MIN(arg->bytes, sizeof value));
  double real = arg->bytes == sizeof(float) ? value.single : value.real;
  bytes_printf(text, "a value of %zu byte%s", arg->bytes, plural((int64_t)arg->bytes));
  if (arg->bytes <= sizeof value)
    bytes_printf(text, ": %" PRId64, arg->bytes == sizeof(int32_t) ? value.narrow : value.wide);
  if (arg->bytes <= sizeof value && fabs(real) > 1e-20 && fabs(real) < 1e20) bytes_printf(text, ", or %g", real);
  bytes_printf(text, "\n");
}

static bool is_argument(const Capture *capture, const Stretch *stretch) {
  return !capture->regions[stretch->region].variable && has_prefix(stretch->name, "arg") && !strchr(stretch->name, '_');
}

static void put_contents(const Capture *capture, Bytes *text) {
  int listed = 0;
  bytes_printf(text, "\n# What was recorded:\n");
  for (int k = 0; k < capture->arg_count; k++) {
    const Stretch *stretch = capture->args[k].bytes == sizeof(uint64_t) ? capture_pointee(capture, k, 0) : NULL;
    bytes_printf(text, "#   arg%-7d %s", k, stretch ? "points to " : "");
    if (stretch)
      put_stretch(capture, stretch, text);
    else
      put_value(&capture->args[k], text);
  }
  for (const Stretch *stretch = capture->stretches; stretch < capture->stretches + capture->stretch_count; stretch++) {
    if (is_argument(capture, stretch) || ++listed > MAX_LISTED) continue;
    bytes_printf(text, "#   %-10.200s %s ", stretch->name,
                 capture->regions[stretch->region].variable ? "a variable of"
                 : has_prefix(stretch->name, "arg")         ? "points to"
                                                            : "an allocation, with");
    put_stretch(capture, stretch, text);
  }
  if (listed > MAX_LISTED) bytes_printf(text, "#   and %d more\n", listed - MAX_LISTED);
}

static void put_suggestion(const RankedKernel *kernel, const Geometry *geometry, Bytes *text) {
  const int rank = rank_of(geometry);
  const int64_t block[] = {geometry->block[0], geometry->block[1], geometry->block[2]};
  json_t *name = json_text(strlen(kernel->name) < 100 ? kernel->name : "NAME");
  bytes_printf(text,
               "\n# As it is, this tunes the program's own PTX for 'tuner run'. To tune your source on this data, fill "
               "in these lines:\n# source: FILE.cu\n# kernel: ");
  json_append_text(text, name, 0);
  json_decref(name);
  bytes_printf(text, "\n# params: {");
  put_sides(rank == 1 ? "block%s: [64, 128, 256, 512, 1024]" : "block%s: [1, 2, 4, 8, 16, 32, 64]", rank, block, text);
  bytes_printf(text, "}\n# default: {");
  put_sides("block%s: %s", rank, block, text);
  bytes_printf(text, "}\n# launch: {grid: [");
  put_sides("\"ceil_div(threads%1$s, block%1$s)\"", rank, block, text);
  bytes_printf(text, "], block: [");
  put_sides("block%s", rank, block, text);
  bytes_printf(text, "]");
  if (geometry->shared_bytes) bytes_printf(text, ", shared: %" PRIu32, geometry->shared_bytes);
  bytes_printf(text,
               "}\n# Results must have the program's bits, unless a buffer is given a tolerance:\n"
               "# args: [{name: arg0, type: float, tolerance: {rel: 1e-5}}]\n");
}

void recorded_spec_write(const Profile *profile, const Shape *shape, const Capture *capture, const char *name,
                         const char *capture_file, Bytes *text) {
  const RankedKernel *kernel = &profile->kernels[shape->kernel];
  const Geometry *geometry = &capture->geometry;
  int64_t threads[3];
  int variables = 0;
  for (int d = 0; d < 3; d++) threads[d] = (int64_t)geometry->grid[d] * geometry->block[d];
  for (int k = 0; k < capture->region_count; k++) variables += capture->regions[k].variable != NULL;
  bytes_printf(text,
               "# %.1000s\n# %" PRIu64 " launch%s with this grid and block took %.1f%% of the kernel time on %s.\n",
               kernel->name, shape->launches, shape->launches == 1 ? "" : "es", 100 * shape->time_ns / profile->time_ns,
               capture->device);
  bytes_printf(text, "# This is launch %" PRIu64 ", which took %s.\nname: %s\nrecording: %s\n", shape->kept->ordinal,
               duration_text((double)shape->kept->time_ns).text, name, capture_file);
  bytes_printf(
      text,
      "# The grid times the block. Queries name this size, so you may put the program's own in its place.\nsizes: {");
  put_sides("threads%s: %s", rank_of(geometry), threads, text);
  bytes_printf(text, "}\n");
  bytes_printf(text, "budget: %.0fs\n", fmax(RECORDING_BUDGET_S * shape->time_ns / profile->time_ns, 2));
  for (uint64_t left = shape->varying; left; left &= left - 1)
    bytes_printf(text, "%sarg%d%s", left == shape->varying ? "varying: [" : "", __builtin_ctzll(left),
                 left & (left - 1) ? ", " : "]  # from launch to launch, so they are not made constants\n");
  if (capture->arg_count + variables > MAX_ARGS)
    bytes_printf(text,
                 "# All variables are replayed, but there are too many for tuner_launch. List those that it must "
                 "set.\nsymbols: []\n");
  put_contents(capture, text);
  put_suggestion(kernel, geometry, text);
}
