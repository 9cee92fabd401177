// What a query costs, against a SQLite point query and, with a GPU, the driver's own block-size suggestion.
// It makes its tables in a temporary folder. Each time is the best of several rounds.
#include <dlfcn.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "client/catalog.h"
#include "include/tuner.h"

enum { KERNELS = 1000, SIZES = 100, QUERIES = 1 << 17, ROUNDS = 7, MAX_THREADS = 16, BINARY_BYTES = 8192 };

static const char line_spec[] =
    "name: %s\nsource: k.cu\nkernel: k<{items}>\nsizes: {n: [4096]}\n"
    "params: {block: [128, 256, 512], items: [1, 2, 4], waves: [0, 2]}\n"
    "constraints: [block * items <= 4096]\n"
    "launch: {block: block, grid: 'min(waves ? waves * resident_blocks : n, ceil_div(n, block * items))'}\n"
    "args: [{name: y, type: float, count: n, role: out}, {name: x, type: float, count: n, init: 1},\n"
    "       {name: a, type: float, value: 0.5}, {name: n, type: int32, value: n}]\n";

static const char image_spec[] =
    "name: image\nsource: k.cu\nkernel: k<{items}>\nsizes: {w: [512], h: [512]}\n"
    "params: {block: [128, 256, 512], items: [1, 2, 4], waves: [0, 2]}\n"
    "launch: {block: [32, block / 32], grid: ['ceil_div(w, 32)', 'ceil_div(h, block / 32 * items)']}\n"
    "args: [{name: y, type: float, count: w * h, role: out}, {name: x, type: float, count: w * h, init: 1},\n"
    "       {name: w, type: int32, value: w}, {name: h, type: int32, value: h}]\n";

static Arena arena;
static char device[256] = "Benchmark";
static int sm_count = 132;

static void require(bool ok, const char *what) {
  if (ok) return;
  fprintf(stderr, "client benchmark: %s failed\n", what);
  exit(1);
}

static int64_t tuned_size(int k) { return (int64_t)(1024 * exp2(k * 0.18)); }

static json_t *add_kernel(json_t *catalog, const char *spec) {
  json_t *kernel = catalog_add_kernel(catalog, device, spec);
  json_object_set_new(json_object_get(kernel, "facts"), "sm_count", json_integer(sm_count));
  return kernel;
}

static void add_winner(json_t *kernel, const char *sizes, int k) {
  char params[80];
  char code[80];
  snprintf(params, sizeof params, "{'block': %d, 'items': %d, 'waves': %d}", 128 << k % 3, 1 << k / 3 % 3, k % 2 * 2);
  snprintf(code, sizeof code, "%s<%d>", json_text_at(kernel, "name"), 1 << k / 3 % 3);
  catalog_add_pick(kernel, sizes, "best", params, code);
}

// A kernel has a size for every `stride` of the hundred.
static void write_table(const char *path, int kernels, int stride) {
  json_t *catalog = json_array();
  for (int k = 0; k < kernels; k++) {
    json_t *kernel = add_kernel(catalog, keep_text(&arena, line_spec, keep_text(&arena, "k%d", k)));
    for (int s = 0; s < SIZES; s += stride) add_winner(kernel, keep_text(&arena, "{'n': %ld}", tuned_size(s)), s);
  }
  json_t *image = add_kernel(catalog, image_spec);
  for (int s = 0; s < SIZES; s += stride)
    add_winner(image, keep_text(&arena, "{'w': %d, 'h': %d}", 32 << s % 10, 32 << s / 10), s);
  catalog_write_table(catalog, BINARY_BYTES, path);
  json_decref(catalog);
}

// The nanoseconds that one of `count` operations takes.
static double best_ns(void (*work)(void *context), void *context, int count) {
  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    int64_t start = clock_ns();
    work(context);
    best = fmin(best, (double)(clock_ns() - start) / count);
  }
  return best;
}

typedef struct {
  const tuner_kernel *kernel;
  tuner_match expected;
  size_t size_count;
  int64_t sizes[QUERIES][2];
} Queries;

static void run_queries(void *context) {
  const Queries *queries = context;
  tuner_config config = {0};
  int right = 0;
  for (int k = 0; k < QUERIES; k++)
    right += tuner_query(queries->kernel, queries->sizes[k], queries->size_count, &config) == queries->expected;
  require(right > QUERIES * 0.99, "a query");
}

// In random order, so that branch prediction cannot learn them.
static Queries *make_queries(const tuner_kernel *kernel, tuner_match expected, size_t size_count, int stride) {
  Queries *queries = KEEP(&arena, Queries, 1);
  queries->kernel = kernel;
  queries->expected = expected;
  queries->size_count = size_count;
  for (int k = 0; k < QUERIES; k++) {
    int64_t *sizes = queries->sizes[k];
    sizes[0] = expected == TUNER_EXACT ? tuned_size((int)(lrand48() % (SIZES / stride)) * stride)
                                       : (int64_t)exp2(size_count == 1 ? 12 + 14 * drand48() : 6 + 8 * drand48());
    sizes[1] = (int64_t)exp2(6 + 8 * drand48());
  }
  return queries;
}

static void run_sql(void *statement) {
  for (int k = 0; k < 5000; k++) {
    sqlite3_bind_int64(statement, 1, k % KERNELS);
    sqlite3_bind_int64(statement, 2, k % SIZES);
    require(sqlite3_step(statement) == SQLITE_ROW && sqlite3_column_int(statement, 0) == 256, "SQLite's query");
    sqlite3_reset(statement);
  }
}

static double sqlite_ns(void) {
  sqlite3 *db = NULL;
  sqlite3_stmt *statement = NULL;
  require(sqlite3_open("yardstick.db", &db) == SQLITE_OK &&
              sqlite3_exec(db,
                           "CREATE TABLE best (kernel, n, block, PRIMARY KEY (kernel, n)) WITHOUT ROWID;"
                           "WITH RECURSIVE c(k) AS (SELECT 0 UNION ALL SELECT k + 1 FROM c LIMIT 100000) "
                           "INSERT INTO best SELECT k / 100, k % 100, 256 FROM c",
                           NULL, NULL, NULL) == SQLITE_OK &&
              sqlite3_prepare_v2(db, "SELECT block FROM best WHERE kernel = ? AND n = ?", -1, &statement, NULL) ==
                  SQLITE_OK,
          "making the database");
  double ns = best_ns(run_sql, statement, 5000);
  sqlite3_finalize(statement);
  sqlite3_close(db);
  return ns;
}

static void *cuda;
#define CUDA(name, ...) (__extension__(int (*)(__VA_ARGS__)) dlsym(cuda, name))

static void run_occupancy(void *function) {
  int (*suggest)(int *, int *, void *, void *, size_t, int) =
      CUDA("cuOccupancyMaxPotentialBlockSize", int *, int *, void *, void *, size_t, int);
  int sides[2];
  for (int k = 0; k < QUERIES; k++)
    require(suggest(sides, sides + 1, function, NULL, 0, 0) == 0, "the driver's suggestion");
}

// NaN without a GPU. With one, the tables are made for it and a context stays current.
static double occupancy_ns(void) {
  static const char ptx[] = ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry k() { ret; }\n";
  void *context = NULL;
  void *module = NULL;
  void *function = NULL;
  if (!(cuda = dlopen("libcuda.so.1", RTLD_NOW)) || CUDA("cuInit", unsigned)(0) != 0) return NAN;
  require(CUDA("cuDevicePrimaryCtxRetain", void **, int)(&context, 0) == 0 &&
              CUDA("cuCtxSetCurrent", void *)(context) == 0 &&
              CUDA("cuDeviceGetName", char *, int, int)(device, sizeof device, 0) == 0 &&
              CUDA("cuDeviceGetAttribute", int *, int, int)(&sm_count, 16, 0) == 0 &&
              CUDA("cuModuleLoadData", void **, const void *)(&module, ptx) == 0 &&
              CUDA("cuModuleGetFunction", void **, void *, const char *)(&function, module, "k") == 0,
          "loading a kernel");
  return best_ns(run_occupancy, function, QUERIES);
}

enum { THREAD_PASSES = 40 };

static void *run_thread(void *queries) {
  for (int pass = 0; pass < THREAD_PASSES; pass++) run_queries(queries);
  return NULL;
}

static double queries_per_ns(Queries *queries, int count) {
  double best = 0;
  for (int round = 0; round < 3; round++) {
    pthread_t threads[MAX_THREADS];
    int64_t start = clock_ns();
    for (int k = 0; k < count; k++) require(pthread_create(&threads[k], NULL, run_thread, queries) == 0, "a thread");
    for (int k = 0; k < count; k++) pthread_join(threads[k], NULL);
    best = fmax(best, (double)count * THREAD_PASSES * QUERIES / (double)(clock_ns() - start));
  }
  return best;
}

static void report_threads(const char *kind, Queries *queries) {
  cpu_set_t cpus;
  require(sched_getaffinity(0, sizeof cpus, &cpus) == 0, "counting processors");
  double one = queries_per_ns(queries, 1);
  printf("%s throughput over one thread's, on %d processors:", kind, CPU_COUNT(&cpus));
  for (int count = 2; count <= MIN(CPU_COUNT(&cpus), MAX_THREADS); count *= 2)
    printf("  %d: %.1fx", count, queries_per_ns(queries, count) / one);
  printf("\n");
}

static void open_large(void *unused) {
  (void)unused;
  tuner_close(must(tuner_open("large", 0)));
}

// With a GPU, as an application does: for the current device.
static tuner_kernel *find(tuner *table, const char *signature) {
  return must(tuner_find_any(table, signature, cuda && strcmp(device, "Benchmark") != 0 ? NULL : device));
}

static void find_some(void *table) {
  for (int k = 0; k < 100; k++) find(table, keep_text(&arena, "k%d", k * 7));
}

static void print_ratio(const char *what, double ratio, const char *relation, double goal) {
  bool met = relation[0] == '>' ? ratio >= goal : ratio <= goal;
  printf("%-52s %8.2f  %s %-4g %s\n", what, ratio, relation, goal,
         isnan(ratio) ? "skipped: no GPU"
         : met        ? "met"
                      : "NOT MET");
}

// The two take turns, so that a change in the machine's speed affects both.
static double live_over_frozen(const char *what, Queries *frozen, const char *path, const char *signature) {
  tuner *table = must(tuner_open(path, TUNER_LIVE));
  Queries *live = memcpy(KEEP(&arena, Queries, 1), frozen, sizeof *frozen);
  live->kernel = find(table, signature);
  double frozen_ns = INFINITY;
  double live_ns = INFINITY;
  for (int turn = 0; turn < ROUNDS; turn++) {
    frozen_ns = fmin(frozen_ns, best_ns(run_queries, frozen, QUERIES));
    live_ns = fmin(live_ns, best_ns(run_queries, live, QUERIES));
  }
  printf("%s: live %.1f ns, frozen %.1f ns\n", what, live_ns, frozen_ns);
  tuner_close(table);
  return live_ns / frozen_ns;
}

int main(void) {
  char folder[] = "/tmp/tuner-bench-XXXXXX";
  require(mkdtemp(folder) && chdir(folder) == 0, "making a folder");
  // No daemon is to hear of the made-up kernels.
  setenv("TUNER_SOCKET", "no-daemon", true);
  double occupancy = occupancy_ns();
  double sql = sqlite_ns();
  write_table("small", 1, 20);
  write_table("large", KERNELS, 1);
  tuner *small = must(tuner_open("small", 0));
  tuner *large = must(tuner_open("large", 0));
  Queries *tuned = make_queries(find(small, "k0"), TUNER_EXACT, 1, 20);
  double exact = best_ns(run_queries, tuned, QUERIES);
  Queries *untuned = make_queries(find(small, "k0"), TUNER_NEAREST, 1, 1);
  Queries *large_tuned = make_queries(find(large, "k500"), TUNER_EXACT, 1, 1);
  double nearest = best_ns(run_queries, untuned, QUERIES);
  double large_exact = best_ns(run_queries, large_tuned, QUERIES);
  double large_nearest = best_ns(run_queries, make_queries(find(large, "k500"), TUNER_NEAREST, 1, 1), QUERIES);
  double image = best_ns(run_queries, make_queries(find(large, "image(w, h)"), TUNER_NEAREST, 2, 1), QUERIES);
  double opening = best_ns(open_large, NULL, 1);
  printf("ns a call              tuned size  untuned size\n");
  printf("1 kernel x 5 sizes     %10.1f  %12.1f\n", exact, nearest);
  printf("1,000 kernels x 100    %10.1f  %12.1f  (10 x 10 of two sizes: %.1f)\n", large_exact, large_nearest, image);
  printf("SQLite point query %.0f ns; cuOccupancyMaxPotentialBlockSize %.1f ns\n", sql, occupancy);
  printf("large table: open %.2f ms, find %.1f us\n", opening / 1e6, best_ns(find_some, large, 100) / 1e3);
  double live = live_over_frozen("a tuned size", tuned, "small", "k0");
  double large_live = live_over_frozen("a tuned size, large table", large_tuned, "large", "k500");
  live_over_frozen("another untuned size on each call", untuned, "small", "k0");
  printf("\n");
  print_ratio("SQLite over a tuned size", sql / exact, ">=", 100);
  print_ratio("the driver's suggestion over a tuned size", occupancy / exact, ">=", 4);
  print_ratio("the driver's suggestion over an untuned size", occupancy / nearest, ">=", 1);
  print_ratio("opening the large table over 5,000 SQLite queries", opening / (5000 * sql), "<=", 1);
  print_ratio("large table over small, tuned size", large_exact / exact, "<=", 3);
  print_ratio("large table over small, untuned size", large_nearest / nearest, "<=", 3);
  print_ratio("live over frozen, tuned size", live, "<=", 2);
  print_ratio("live over frozen, tuned size, large table", large_live, "<=", 2);
  report_threads("frozen", tuned);
  tuner *live_table = must(tuner_open("small", TUNER_LIVE));
  tuned->kernel = find(live_table, "k0");
  report_threads("live", tuned);
  tuner_close(live_table);
  tuner_close(small);
  tuner_close(large);
  remove_folder(folder);
  arena_free(&arena);
  return 0;
}
