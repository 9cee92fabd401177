#include "support/limited.h"

#include <math.h>

#include "support/seed.h"
#include "support/test.h"

static const char *const names[] = {"w", "h", "d"};

int64_t shape_extent(const Shape *shape, int axis) {
  return axis == VOLUME ? shape->of[0] * shape->of[1] * shape->of[2] : shape->of[axis];
}

const char *shape_text(const Shape *shape, int size_count, const char *equals, const char *between) {
  const char *text = "";
  for (int k = 0; k < MIN(size_count, AXES); k++)
    text = text_of("%s%s%s%s%lld", text, k ? between : "", names[k], equals, (long long)shape->of[k]);
  return text;
}

static bool has_floor(const Limited *limited) {
  return limited->plant == PLANT_SIDE_FLOOR || limited->plant == PLANT_VOLUME_FLOOR;
}

int64_t limited_least(const Limited *limited, int path) {
  return has_floor(limited) ? limited->limits[MAX(path, PATH_PLAIN)] : 0;
}

// Whole blocks and tiles, so that no tail is dropped at a tuned size.
static void draw_tuned(Limited *limited) {
  static const int64_t most_blocks[] = {200, 4, 1};
  static const int64_t most_tiles[] = {0, 8, 2};
  Shape shape = {{16 * draw_int(1, most_blocks[limited->size_count - 1]), 1, 1}};
  for (int k = 1; k < limited->size_count; k++) shape.of[k] = 4 * draw_int(1, most_tiles[limited->size_count - 1]);
  for (int k = 0; k < TUNED_POINTS; k++) {
    limited->tuned[k] = shape;
    shape.of[draw_int(0, limited->size_count - 1)] *= limited->size_count == 1 ? draw_int(2, 4) : 2;
  }
}

static int64_t draw_multiple(int64_t of, double low, double high) {
  return (int64_t)ceil((double)of * exp(draw_real(log(low), log(high))));
}

// Each is within 8 times of a tuned size, where queries would be answered with it.
static int64_t draw_limit(const Limited *limited, int path) {
  int64_t smallest = shape_extent(&limited->tuned[0], limited->axis);
  int64_t largest = shape_extent(&limited->tuned[TUNED_POINTS - 1], limited->axis);
  double span = limited->axis == VOLUME ? pow(8, limited->size_count) : 8;
  switch (limited->plant) {
    case PLANT_SIDE_TAIL:
    case PLANT_VOLUME_TAIL: return limited->axis % VOLUME == 0 ? 16 : 2 * draw_int(1, 2);
    case PLANT_SIDE_FLOOR:
    case PLANT_VOLUME_FLOOR: return MAX(2, draw_multiple(smallest, 2 / span, 0.9));
    case PLANT_ASPECT_CAP: return draw_multiple(limited->tuned[TUNED_POINTS - 1].of[limited->axis], 1.1, 16);
    case PLANT_CAP_BY_MEMORY: return draw_multiple(largest, 2.2, 5);
    default: break;
  }
  // One cap is near, and the other shows only when all sizes grow at once.
  return path == PATH_PLAIN ? draw_multiple(largest, 1.05, 3) : draw_multiple(largest, MAX(2, span / 7), span / 1.5);
}

static const char *extent_text(const Limited *limited, int axis) {
  if (axis == VOLUME) return limited->size_count == 1 ? "w" : limited->size_count == 2 ? "w * h" : "w * h * d";
  return axis < limited->size_count ? names[axis] : "1";
}

// How much of the axis the path's grid covers.
static const char *covered(const Limited *limited, int axis, int path) {
  const char *all = extent_text(limited, axis);
  long long limit = limited->limits[path];
  if (axis != limited->axis || limit == 0 || has_floor(limited)) return all;
  if (limited->plant == PLANT_SIDE_TAIL || limited->plant == PLANT_VOLUME_TAIL)
    return text_of("%s / %lld * %lld", all, limit, limit);
  if (limited->plant != PLANT_ASPECT_CAP) return text_of("min(%s, %lld)", all, limit);
  int other = (axis + 1) % limited->size_count;
  return text_of("min(%s, ceil_div(%lld * %s, %lld))", all, limit, names[other],
                 (long long)limited->tuned[0].of[other]);
}

static const char *launch_text(const Limited *limited) {
  const char *sides[AXES] = {"", "1", "1"};
  for (int k = 0; k < (limited->axis == VOLUME ? 1 : AXES); k++) {
    int axis = limited->axis == VOLUME ? VOLUME : k;
    sides[k] = text_of("path == 0 ? %s : path == 1 ? %s : %s", covered(limited, axis, PATH_DEFAULT),
                       covered(limited, axis, PATH_PLAIN), covered(limited, axis, PATH_EAGER));
  }
  return text_of("{block: \"path ? 16 : 8\", grid: [\"ceil_div(%s, path ? 16 : 8)\", \"%s\", \"%s\"]}", sides[0],
                 sides[1], sides[2]);
}

// On a CPU the check stops at 256 MiB, so the largest tuned size can grow twice but not four times.
static const char *scratch_text(const Limited *limited) {
  if (limited->plant != PLANT_CAP_BY_MEMORY) return "value: null";
  return text_of("type: int8, role: scratch, count: %lld * %s",
                 (long long)((66 << 20) / shape_extent(&limited->tuned[TUNED_POINTS - 1], VOLUME)),
                 extent_text(limited, VOLUME));
}

static void write_spec(const Limited *limited) {
  const char *volume = extent_text(limited, VOLUME);
  bool has_reference = limited->plant == PLANT_DEFAULT_CAP && limited->size_count % 2;
  bool has_expect = limited->plant == PLANT_DEFAULT_CAP && !has_reference;
  use_data("limited.cl");
  write_text("limited.yaml",
             text_of("source: limited.cl\nsizes: [{%s}, {%s}]\nparams: {path: [0, 2, 1]}\ndefault: {path: 0}\n"
                     "launch: %s\n%sargs:\n"
                     "  - {name: out, type: int32, count: %s, role: out%s}\n"
                     "  - {name: scratch, %s}\n"
                     "  - {name: width, type: int32, value: w}\n"
                     "  - {name: height, type: int32, value: %s}\n"
                     "  - {name: depth, type: int32, value: %s}\n"
                     "  - {name: flat, type: int32, value: %d}\n"
                     "  - {name: extent, type: int32, value: %s}\n"
                     "  - {name: least, type: int32, value: \"path == 2 ? %lld : %lld\"}\n"
                     "  - {name: eager, type: int32, value: path == 2}\n"
                     "  - {name: delay, type: int32, value: 6000000}\n",
                     shape_text(&limited->tuned[1], limited->size_count, ": ", ", "),
                     shape_text(&limited->tuned[2], limited->size_count, ": ", ", "), launch_text(limited),
                     has_reference ? text_of("reference: {block: 8, grid: \"ceil_div(%s, 8)\"}\n", volume) : "", volume,
                     has_expect ? ", expect: iota" : "", scratch_text(limited), extent_text(limited, 1),
                     extent_text(limited, 2), limited->axis == VOLUME, extent_text(limited, limited->axis),
                     (long long)limited_least(limited, PATH_EAGER), (long long)limited_least(limited, PATH_PLAIN)));
}

Limited write_limited_spec(Plant plant, int size_count) {
  Limited limited = {.plant = plant, .size_count = size_count, .axis = VOLUME};
  draw_tuned(&limited);
  if (plant == PLANT_SIDE_CAP || plant == PLANT_ASPECT_CAP || plant == PLANT_SIDE_TAIL || plant == PLANT_SIDE_FLOOR)
    limited.axis = (int)draw_int(0, size_count - 1);
  for (int path = plant == PLANT_DEFAULT_CAP ? PATH_DEFAULT : PATH_PLAIN; plant && path < PATH_COUNT; path++)
    limited.limits[path] = draw_limit(&limited, path);
  write_spec(&limited);
  return limited;
}
