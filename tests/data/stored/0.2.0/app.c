// A program written against this release. It makes every call, and prints what it is answered from the table in its
// argument. The driver is tests/client/programs/mock_cuda.c.
#include <stdio.h>

#include "tuned.inc"

#define DEVICE "NVIDIA H200"

extern const char *mock_devices[], *mock_arg_kinds;
void mock_enter(int device, int context);
const char *mock_calls(void);

static void ask(const char *label, const tuner_kernel *kernel, int64_t first, int64_t second) {
  static const char *const matches[] = {
      [TUNER_MISS] = "miss", [TUNER_DEFAULT] = "default", [TUNER_NEAREST] = "nearest", [TUNER_EXACT] = "exact"};
  tuner_config c = {.grid = {1, 1, 1}, .block = {1, 1, 1}};
  tuner_match match = tuner_query(kernel, (int64_t[]){first, second}, 2, &c);
  printf("%s %lld %lld: %s <<<%u,%u,%u>>> items=%d %s variant=%d out=%zu\n", label, (long long)first, (long long)second,
         matches[match], c.grid.x, c.block.x, c.shared_bytes, (int)tuner_param(kernel, &c, "items", -1),
         tuner_param_text(kernel, &c, "path", "none"), tuner_variant(kernel, &c, -1),
         tuner_buffer_bytes(kernel, &c, "out", 0));
}

static void ask_scale(const char *label, tuner *table) {
  static const int64_t sizes[][2] = {{4096, 1}, {5000, 1}, {1 << 22, 1}, {3000000, 1}, {1 << 22, 2}, {9, 3}, {-1, 1}};
  printf("%s\n", label);
  for (size_t k = 0; k < sizeof sizes / sizeof *sizes; k++) {
    ask("plain", tuner_find(table, "stored/scale(mode, n)", NULL), sizes[k][1], sizes[k][0]);
    ask("any", tuner_find_any(table, "stored/scale(n, mode)", DEVICE), sizes[k][0], sizes[k][1]);
    ask("default", tuner_find_default(table, "stored/scale(n, mode)", DEVICE), sizes[k][0], sizes[k][1]);
    ask("header", tuned_stored_scale_find(table, DEVICE), sizes[k][0], sizes[k][1]);
  }
  tuner_close(table);
}

static void print_first_step(const tuner_kernel *kernel, const char *label, const int64_t *sizes, size_t count) {
  tuner_config config = {0};
  tuner_step step = {0};
  tuner_match match = tuner_query(kernel, sizes, count, &config);
  tuner_steps(kernel, &config, &step, 1);
  printf("%s %lld: match %d <<<(%u,%u),(%u,%u)>>> cluster %u\n", label, (long long)sizes[0], (int)match, step.grid.x,
         step.grid.y, step.block.x, step.block.y, step.cluster.x);
}

static void ask_the_rest(tuner *table) {
  static const char *const names[] = {"halves", "filled", "launches/fill"};
  static const int64_t sizes[] = {8, 512, 2048, 40000, 65536, 1 << 24};
  for (size_t k = 0; k < sizeof names / sizeof *names; k++)
    for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++)
      print_first_step(tuner_find_any(table, names[k], NULL), names[k], &sizes[s], 1);
  print_first_step(tuner_find_any(table, "tiles(w, h)", NULL), "tiles", (int64_t[]){1000, 300}, 2);
  print_first_step(tuner_find_default(table, "tiles(w, h)", NULL), "default tiles", (int64_t[]){1200, 300}, 2);
  print_first_step(tuner_find(table, "textures(w, h)", NULL), "textures", (int64_t[]){50, 20}, 2);
}

static void launch_features(tuner *table) {
  const tuner_kernel *kernel = tuner_find_any(table, "features", NULL);
  tuner_config config = {0};
  tuner_step steps[8];
  tuner_query(kernel, &(int64_t){4096}, 1, &config);
  size_t count = tuner_steps(kernel, &config, steps, 8);
  for (const tuner_step *step = steps; step < steps + count; step++)
    printf("step %u, repeat %u: <<<%u,%u,%u>>>\n", step->step, step->repeat, step->grid.x, step->block.x,
           step->shared_bytes);
  uint64_t now = 0xa0;
  uint64_t next = 0xb0;
  uint64_t sums = 0xd0;
  uint64_t taps = 0xe0;
  int offset = 7;
  const tuner_arg args[] = {TUNER_ARG(now), TUNER_ARG(next), TUNER_ARG(sums), TUNER_ARG(taps), TUNER_ARG(offset)};
  mock_arg_kinds = "ppii";
  int launched = tuner_launch(kernel, &config, args, 5, NULL);
  printf("launch %d: %s\n", launched, mock_calls());
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  mock_devices[0] = DEVICE;
  mock_enter(0, 1);
  ask_scale("frozen", tuner_open(argv[1], 0));
  ask_scale("live", tuner_open(argv[1], TUNER_LIVE));
  ask_scale("embedded", tuned_stored_scale_open());
  tuner *table = tuner_open(argv[1], 0);
  tuner_config config = {0};
  tuner_query(tuner_find_any(table, "twice", "opencl:" DEVICE), &(int64_t){1000}, 1, &config);
  printf("twice: <<<%u,%u>>>\n", config.grid.x, config.block.x);
  ask_the_rest(table);
  launch_features(table);
  tuner_close(table);
  return 0;
}
