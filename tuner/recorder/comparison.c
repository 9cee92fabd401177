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

// Entries for two grids can have the same variant, and the library takes the first of the nearest.
static bool answers_for(ProgramKernels used, const ProgramKernel *kernel, const Geometry *launch) {
  double distance = program_distance(kernel, launch);
  for (const ProgramKernel *other = used.of; other < used.of + used.count; other++) {
    bool is_rival = other->code == kernel->code && strcmp(other->function, kernel->function) == 0 &&
                    strcmp(other->device, kernel->device) == 0;
    double its = is_rival ? program_distance(other, launch) : 0;
    if (its > 0 && (its < distance || (its == distance && other < kernel))) return false;
  }
  return distance > 0;
}

static const Shape *original_of(const Profile *profile, const Shape *tuned, ProgramKernels used,
                                const ProgramKernel *kernel, const ProgramVariant *variant) {
  for (const Shape *shape = profile->shapes; shape < profile->shapes + profile->shape_count; shape++) {
    Geometry launch = {.shared_bytes = shape->sides.shared_bytes};
    Geometry own;
    memcpy(launch.grid, shape->sides.grid, sizeof launch.grid);
    memcpy(launch.block, shape->sides.block, sizeof launch.block);
    if (is_of(profile, shape, tuned->device, kernel->function) && answers_for(used, kernel, &launch) &&
        variant_geometry(variant, &launch, &own) && memcmp(own.grid, tuned->sides.grid, sizeof own.grid) == 0)
      return shape;
  }
  return NULL;
}

Comparison compare_variant(const Profile *profile, ProgramKernels used, const ProgramKernel *kernel,
                           const ProgramVariant *variant) {
  enum { FEWEST_LAUNCHES = 3 };
  Comparison comparison = {0};
  double variance = 0;
  for (const Shape *tuned = profile->shapes; tuned != profile->shapes + profile->shape_count; tuned++) {
    const Shape *original = is_of(profile, tuned, kernel->device, variant->function)
                                ? original_of(profile, tuned, used, kernel, variant)
                                : NULL;
    if (!original || MIN(original->launches, tuned->launches) < FEWEST_LAUNCHES) continue;
    // The original has had as many turns, to within one. Any more of its launches are not in this variant's place.
    uint64_t turns = original->launches <= tuned->launches + 1 ? original->launches : tuned->launches;
    double launches = (double)(tuned->launches + turns);
    comparison.measured_ns += tuned->time_ns + (double)turns * mean_ns(original);
    comparison.launches += (uint64_t)launches;
    comparison.original_ns += launches * mean_ns(original);
    comparison.tuned_ns += launches * mean_ns(tuned);
    variance += launches * launches * (variance_of_mean(original) + variance_of_mean(tuned));
  }
  comparison.doubt_ns = sqrt(variance);
  return comparison;
}
