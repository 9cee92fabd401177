// Tensor maps, clusters, textures, limits and managed variables on the CUDA back end.
#include "standin/standin.h"

TEST(maps_and_clusters_follow_the_parameters_and_travel) {
  use_standin();
  run_ok(SWEEP "boxes.yaml --counters none");
  ck_assert_str_eq(
      sql("SELECT json_extract(params, '$.cluster'), grid FROM measurements WHERE status = 'ok' ORDER BY 1"),
      "1|[64,1,1] 3|[60,1,1] 16|[64,1,1]");
  assert_has(message_of("columns", 4), "out[12] is 0, expected");
  assert_has(message_of("columns", 6), "box in bytes is 24, but must be a multiple of 16");
  run_ok(
      "tuner export -o tuned.yaml && tuner import tuned.yaml --db away.db && tuner export --db away.db | cmp - "
      "tuned.yaml");
  json_t *answer = query("boxes h=101 --plain --db away.db");
  ck_assert_str_eq(text_of("%s %s", member(answer, "grid"), member(answer, "cluster")), "[60,1,1] [3,1,1]");
  write_text("largest_cluster", "8");
  run_ok(SWEEP "boxes.yaml --counters none --fresh");
  assert_has(message_of("cluster", 16), "CUDA_ERROR_INVALID_CLUSTER_SIZE");
  edit_file("boxes.yaml", ", args: [second, map, cluster]", "");
  assert_has(run_expecting(2, "tuner check boxes.yaml").err, "list what it takes in the step's args");
}

TEST(textures_of_every_kind_read_their_buffers) {
  use_standin();
  edit_file("textures.yaml", "{w: 50, h: 20}", "{w: 10, h: 4}\nexact: [h]");
  run_ok(SWEEP "textures.yaml --counters none");
  ck_assert_str_eq(statuses_by("rows"), "ok ok");
  ck_assert_str_ne(member(query("textures w=13 h=4"), "match"), "\"miss\"");
  edit_file("textures.yaml", "address: wrap", "address: clamp");
  run_expecting(1, SWEEP "textures.yaml --counters none");
  ck_assert_str_eq(statuses_by("rows"), "wrong wrong");
  edit_file("textures.yaml", "strides: pitch", "strides: w");
  assert_has(
      run_expecting(1, SWEEP "textures.yaml").err,
      "the texture 'pitched': in linear memory its offset must be a multiple of 512 bytes, and its stride of 32");
}

TEST(limits_hold_for_their_spec_alone_and_failures_point_to_them) {
  use_standin();
  edit_file("hungry.yaml", "[32, 64]", "[32]");
  run_ok(
      "sed 's/stack: 16384, //' hungry.yaml >shallow.yaml && sed 's/64 << 20/1 << 20/' hungry.yaml >small.yaml && "
      "sed 's/64 << 20/1 << 40/' hungry.yaml >huge.yaml");
  const char *messages = run_expecting(1, SWEEP "huge.yaml small.yaml hungry.yaml shallow.yaml --counters none").err;
  assert_has(messages, "setting 'heap' of the spec's limits: out of memory");
  ck_assert_str_eq(sql("SELECT kernel, status FROM results ORDER BY kernel"),
                   "hungry|ok shallow|crashed small|crashed");
  assert_has(sql("SELECT message FROM results WHERE kernel = 'shallow'"), "give the spec 'limits: {stack: BYTES}'");
  assert_has(sql("SELECT message FROM results WHERE kernel = 'small'"), "raise 'heap' in the spec's 'limits'");
  run_ok(
      "tuner export hungry -o tuned.yaml && tuner import tuned.yaml --db away.db && tuner export --db away.db | cmp - "
      "tuned.yaml");
  assert_has(read_file("tuned.yaml", NULL), "stack: 16384");
}

TEST(a_managed_variable_gets_a_warning_and_is_refused_as_a_symbol) {
  if (!HAVE_CUDA) skip("this build has no CUDA back end");
  write_text("m.cu",
             "__device__ int other; __managed__ float\n  gain;\n__global__ void m(float *y) { *y = gain + other; }\n");
  write_text("m.yaml",
             "source: m.cu\nlaunch: {grid: 1, block: 1}\nargs: [{name: y, type: float, count: 1, role: out}]\n"
             "symbols: [{name: other, type: int, value: 1}]\n");
  assert_has(run_ok("tuner check m.yaml").err, "m.yaml:1:9: '__managed__ float gain' keeps its initial value");
  edit_file("m.yaml", "other, type: int", "gain, type: float");
  use_standin();
  assert_has(run_expecting(2, SWEEP "m.yaml").err, "m.yaml:4:11: 'gain' is a __managed__ variable");
}
