#include "recorder/comparison.h"

#include <math.h>

static bool is_of(const Profile *profile, const Shape *shape, const char *device, const char *function) {
  return strcmp(shape->device, device) == 0 && strcmp(profile->kernels[shape->kernel].linkage_name, function) == 0;
}

static double mean_ns(const Shape *shape) { return shape->time_ns / (double)shape->launches; }

static double variance_of_mean(const Shape *shape) {
  return fmax(shape->squares / (double)shape->launches - mean_ns(shape) * mean_ns(shape), 0) /
         (double)(shape->launches - 1);
}

static const Shape *original_of(const Profile *profile, const Shape *tuned, const ProgramKernel *kernel,
                                const ProgramVariant *variant) {
  for (const Shape *shape = profile->shapes; shape < profile->shapes + profile->shape_count; shape++) {
    Geometry launch = {.shared_bytes = shape->sides.shared_bytes};
    Geometry own;
    memcpy(launch.grid, shape->sides.grid, sizeof launch.grid);
    memcpy(launch.block, shape->sides.block, sizeof launch.block);
    if (is_of(profile, shape, tuned->device, kernel->function) && program_distance(kernel, &launch) > 0 &&
        variant_geometry(variant, &launch, &own) && memcmp(own.grid, tuned->sides.grid, sizeof own.grid) == 0)
      return shape;
  }
  return NULL;
}

Comparison compare_variant(const Profile *profile, const char *device, const ProgramKernel *kernel,
                           const ProgramVariant *variant) {
  enum { FEWEST_LAUNCHES = 3 };
  Comparison comparison = {0};
  double variance = 0;
  for (const Shape *tuned = profile->shapes; tuned != profile->shapes + profile->shape_count; tuned++) {
    const Shape *original =
        is_of(profile, tuned, device, variant->function) ? original_of(profile, tuned, kernel, variant) : NULL;
    if (!original || MIN(original->launches, tuned->launches) < FEWEST_LAUNCHES) continue;
    // The original has had as many turns, and also any launches that this variant is not for.
    double launches = (double)(tuned->launches + MIN(original->launches, tuned->launches + 1));
    comparison.launches += (uint64_t)launches;
    comparison.original_ns += launches * mean_ns(original);
    comparison.tuned_ns += launches * mean_ns(tuned);
    variance += launches * launches * (variance_of_mean(original) + variance_of_mean(tuned));
  }
  comparison.doubt_ns = sqrt(variance);
  return comparison;
}
