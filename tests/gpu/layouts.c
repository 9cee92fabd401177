// Tensor maps, clusters, textures and the context's limits on a real driver.
#include "gpu/gpu.h"

TEST(a_tensor_map_and_a_cluster_follow_the_parameters) {
  take_gpu();
  json_t *devices = json_loads(run_ok("tuner devices --json").out, 0, NULL);
  bool has_clusters = json_int_at(json_array_get(devices, 0), "compute_capability") / 10 == 9;
  json_decref(devices);
  if (!has_clusters) skip("clusters of 16 need a Hopper");
  run_ok("tuner sweep tiles.yaml");
  ck_assert_str_eq(
      sql("SELECT json_extract(params, '$.cluster') AS c, status, count(*) FROM results GROUP BY c, status"),
      "1|ok|4 2|ok|4 16|ok|4 32|unlaunchable|4");
  ck_assert_str_ne(member(query("tiles w=1004 h=301"), "match"), "\"miss\"");
  ck_assert_str_eq(member(query("tiles w=1001 h=300"), "match"), "\"miss\"");
}
END_TEST

TEST(textures_of_every_kind_read_their_buffers) {
  take_gpu();
  run_ok("tuner sweep textures.yaml --counters none");
  ck_assert_str_eq(statuses_by("rows"), "ok ok");
  ck_assert_str_ne(member(query("textures w=53 h=21"), "match"), "\"miss\"");
}
END_TEST

TEST(limits_hold_for_their_spec_alone_and_failures_point_to_them) {
  take_gpu();
  run_ok("sed 's/stack: 16384, //' hungry.yaml >shallow.yaml && sed 's/, heap: 64 << 20//' hungry.yaml >heapless.yaml");
  run_expecting(1, "tuner sweep hungry.yaml shallow.yaml heapless.yaml --counters none");
  ck_assert_str_eq(sql("SELECT DISTINCT kernel, status = 'ok' FROM results ORDER BY kernel"),
                   "heapless|0 hungry|1 shallow|0");
  assert_has(sql("SELECT message FROM results WHERE kernel = 'shallow'"), "limits: {stack: BYTES}");
  assert_has(sql("SELECT message FROM results WHERE kernel = 'heapless'"), "limits: {heap: BYTES}");
}
END_TEST
