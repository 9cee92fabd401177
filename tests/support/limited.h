// Seeded specs for tests/data/limited.cl, whose fast configurations are right at the tuned sizes but not at all others.
#ifndef SUPPORT_LIMITED_H
#define SUPPORT_LIMITED_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  PLANT_NOTHING,
  PLANT_SIDE_CAP,       // the grid stops growing with one size
  PLANT_VOLUME_CAP,     // or with their product
  PLANT_ASPECT_CAP,     // or with one size at a multiple of another
  PLANT_SIDE_TAIL,      // the grid is rounded down along one size
  PLANT_VOLUME_TAIL,    // or as a whole
  PLANT_SIDE_FLOOR,     // one size has a minimum
  PLANT_VOLUME_FLOOR,   // or their product has
  PLANT_CAP_BY_MEMORY,  // a cap beyond the sizes whose scratch the check can afford
  PLANT_DEFAULT_CAP,    // the default has a cap too, which `expect` or a `reference` can show
} Plant;

// The values of the spec's parameter `path`, from the slowest. An unchanged launch cannot take the last.
enum { PATH_DEFAULT, PATH_PLAIN, PATH_EAGER, PATH_COUNT };
enum { AXES = 3, VOLUME = AXES, TUNED_POINTS = 3 };

typedef struct {
  int64_t of[AXES];  // w, h and d; 1 where the spec has fewer sizes
} Shape;

typedef struct {
  Plant plant;
  int size_count;
  Shape tuned[TUNED_POINTS];  // growing; the spec lists all but the first
  int axis;                   // that the limits are on, or VOLUME
  int64_t limits[PATH_COUNT];
} Limited;

// Draws a kernel, and writes limited.yaml and its source.
Limited write_limited_spec(Plant plant, int size_count);

int64_t shape_extent(const Shape *shape, int axis);
// Such as "w=16 h=4", with "=" and " ".
const char *shape_text(const Shape *shape, int size_count, const char *equals, const char *between);
// The kernel's argument `least`.
int64_t limited_least(const Limited *limited, int path);

#endif
