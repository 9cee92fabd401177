// Whatever a query answers is right when it is run at that size, for kernels with limits that their specs do not
// declare. The same must hold after an export, and after a merge with results for a smaller size.
#include <math.h>

#include "support/limited_run.h"
#include "support/seed.h"
#include "support/test.h"

enum { CLOSE_QUERIES = 30, QUERIES = 150, MAX_LISTED = 8 };

static const struct {
  Plant plant;
  int size_count;
} cases[] = {
    {PLANT_NOTHING, 1},      {PLANT_NOTHING, 2},       {PLANT_NOTHING, 3},     {PLANT_SIDE_CAP, 1},
    {PLANT_SIDE_CAP, 3},     {PLANT_VOLUME_CAP, 2},    {PLANT_VOLUME_CAP, 3},  {PLANT_ASPECT_CAP, 2},
    {PLANT_VOLUME_TAIL, 1},  {PLANT_SIDE_TAIL, 3},     {PLANT_SIDE_FLOOR, 1},  {PLANT_SIDE_FLOOR, 2},
    {PLANT_VOLUME_FLOOR, 3}, {PLANT_CAP_BY_MEMORY, 1}, {PLANT_DEFAULT_CAP, 1}, {PLANT_DEFAULT_CAP, 2},
};

static const char *const databases[] = {"tuning.db", "imported.db", "merged.db"};

typedef struct {
  const char *name;
  tuner *table;
  tuner_kernel *kernel;
  bool is_plain;
  int answers, tuned_answers, fast_neighbours;
} Handle;

static void make_databases(const Limited *limited) {
  const char *const sweep = SWEEP "limited.yaml --device opencl:0 --counters none";
  run_ok("%s", sweep);
  run_ok("tuner export -o tuned.yaml && tuner import tuned.yaml --db imported.db");
  run_ok("%s --size %s --db smaller.db", sweep, shape_text(&limited->tuned[0], limited->size_count, "=", " --size "));
  run_ok("tuner import %s --db merged.db", draw_int(0, 1) ? "tuning.db smaller.db" : "smaller.db tuning.db");
}

static Handle open_handle(const Limited *limited, const char *database, bool is_plain) {
  const char *signature = text_of("limited(%.*s)", 2 * limited->size_count - 1, "w,h,d");
  const char *device = sql("SELECT 'opencl:' || name FROM devices");
  Handle handle = {.name = text_of("%s, %s", database, is_plain ? "tuner_find" : "tuner_find_any"),
                   .table = tuner_open(text_of("%s.table", database), 0),
                   .is_plain = is_plain};
  handle.kernel = (is_plain ? tuner_find : tuner_find_any)(handle.table, signature, device);
  ck_assert_msg(handle.kernel, "%s: no kernel", handle.name);
  return handle;
}

// So near a size of the spec that checking as far is affordable, however slow the machine.
static Shape draw_close_query(const Limited *limited) {
  Shape shape = limited->tuned[draw_int(1, TUNED_POINTS - 1)];
  for (int k = 0; k < limited->size_count; k++) shape.of[k] = draw_int(shape.of[k] * 3 / 4, shape.of[k] * 3 / 2);
  return shape;
}

// Anywhere around a tuned size, but often at the edges of what it might answer for, or just over a limit.
static Shape draw_query(const Limited *limited) {
  Shape shape = limited->tuned[draw_int(0, TUNED_POINTS - 1)];
  int64_t style = draw_int(0, 5);
  double common = draw_real(-3.4, 3.4);
  for (int k = 0; k < limited->size_count; k++) {
    double octaves = style == 0 ? 3 * (double)draw_int(-1, 1) : style == 1 ? common : draw_real(-3.4, 3.4);
    shape.of[k] = (int64_t)ceil((double)shape.of[k] * exp2(octaves));
  }
  int64_t limit = limited->limits[draw_int(0, PATH_COUNT - 1)];
  if (style == 2 && limit > 0) {
    int axis = limited->axis % VOLUME;
    int64_t others = shape_extent(&shape, limited->axis) / shape.of[axis];
    int64_t beside = limit / others + draw_int(-1, 1);
    shape.of[axis] = MAX(1, beside);
  }
  return shape;
}

// Asks every handle, and runs each answer that differs from those before it.
static void try_shape(const Limited *limited, const Shape *shape, Handle *handles, int count, Bytes *faults) {
  static const char *const matches[] = {"miss", "default", "nearest", "exact"};
  static int listed;
  struct {
    tuner_dim3 launch[2];
    int64_t wrong;
  } runs[PATH_COUNT] = {0};
  for (Handle *handle = handles; handle < handles + count; handle++) {
    tuner_config config = {0};
    tuner_match match = tuner_query(handle->kernel, shape->of, (size_t)limited->size_count, &config);
    if (match == TUNER_MISS) continue;
    int path = (int)tuner_param(handle->kernel, &config, "path", -1);
    ck_assert(path >= 0 && path < (handle->is_plain ? PATH_EAGER : PATH_COUNT));
    const tuner_dim3 launch[2] = {config.grid, config.block};
    if (memcmp(launch, runs[path].launch, sizeof launch) != 0)
      runs[path].wrong = count_wrong_cells(limited, shape, &config, path);
    memcpy(runs[path].launch, launch, sizeof launch);
    if (runs[path].wrong > 0 && listed++ < MAX_LISTED)
      bytes_printf(faults, "  %s: at %s the %s answer, path=%d, gets %lld cells wrong\n", handle->name,
                   shape_text(shape, limited->size_count, "=", " "), matches[match], path, (long long)runs[path].wrong);
    handle->answers++;
    handle->tuned_answers += path != PATH_DEFAULT;
    handle->fast_neighbours += match == TUNER_NEAREST && path != PATH_DEFAULT;
  }
}

// A table that answers nothing, or only with the default, is never wrong.
static void check_usefulness(const Limited *limited, const Handle *handle, Bytes *faults) {
  int least_answers = limited->plant == PLANT_DEFAULT_CAP ? TUNED_POINTS - 1 : QUERIES;
  int least_neighbours = limited->plant == PLANT_NOTHING ? CLOSE_QUERIES : 0;
  if (handle->answers < least_answers || handle->tuned_answers == 0 || handle->fast_neighbours < least_neighbours)
    bytes_printf(faults, "  %s: only %d answers, %d of them fast, and %d of those a neighbour's\n", handle->name,
                 handle->answers, handle->tuned_answers, handle->fast_neighbours);
}

TEST_EACH(every_answer_is_right_at_the_size_asked, COUNT_OF(cases)) {
  seed_draws(text_of("%d in %d", cases[_i].plant, cases[_i].size_count));
  Limited limited = write_limited_spec(cases[_i].plant, cases[_i].size_count);
  make_databases(&limited);
  Handle handles[2 * COUNT_OF(databases)];
  for (int k = 0; k < COUNT_OF(handles); k++) handles[k] = open_handle(&limited, databases[k / 2], k % 2);
  Bytes faults = {0};
  for (int k = 0; k < TUNED_POINTS + QUERIES; k++) {
    Shape shape = k < TUNED_POINTS                   ? limited.tuned[k]
                  : k < TUNED_POINTS + CLOSE_QUERIES ? draw_close_query(&limited)
                                                     : draw_query(&limited);
    try_shape(&limited, &shape, handles, COUNT_OF(handles), &faults);
  }
  for (int k = 0; k < COUNT_OF(handles); k++) {
    check_usefulness(&limited, &handles[k], &faults);
    tuner_close(handles[k].table);
  }
  ck_assert_msg(faults.size == 0, "TEST_SEED=%u:\n%s%s", test_seed(), bytes_text(&faults),
                read_file("limited.yaml", NULL));
}
END_TEST
