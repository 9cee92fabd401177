#include "formats/compare.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "spec/describe.h"

typedef struct {
  const Side *side;
  const json_t *kernel, *tuning;  // either may be NULL
} Half;

static json_t *params_of(const Half *half, const char *role) {
  return json_object_get(pick_of(half->tuning, role), "params");
}

static bool differ(const json_t *a, const json_t *b) { return (a || b) && !json_equal(a, b); }

// `others_winner` is how many times longer the other side's winner takes here. Both times are from this side's table of
// measurements, as a pick's may be from another machine.
static bool describe_half(const Half *half, const Half *other, json_t *row, const char *key, Error *error) {
  const json_t *best = pick_of(half->tuning, "best");
  int64_t id = json_int_at(half->tuning, "id");
  double own_ns = NAN;
  double others_ns = NAN;
  if (best && half->side->store && params_of(other, "best") &&
      differ(params_of(half, "best"), params_of(other, "best")) &&
      (!store_time_of(half->side->store, id, params_of(half, "best"), &own_ns, error) ||
       !store_time_of(half->side->store, id, params_of(other, "best"), &others_ns, error)))
    return false;
  json_object_set_new(row, key,
                      !best ? json_null()
                            : json_pack("{ss sO sO? so sb sb so}", "device", json_text_at(half->kernel, "device"),
                                        "params", params_of(half, "best"), "plain", params_of(half, "plain"), "time_ms",
                                        json_figure(json_figure_at(best, "median_ns") / 1e6), "pinned",
                                        (int)json_int_at(half->tuning, "pinned"), "edited",
                                        strcmp(json_text_at(half->tuning, "origin"), "edited") == 0, "others_winner",
                                        json_figure(others_ns / own_ns)));
  return true;
}

static const char *change_between(const Half *a, const Half *b) {
  if (!params_of(a, "best") || !params_of(b, "best")) return params_of(a, "best") ? "only_a" : "only_b";
  if (differ(params_of(a, "best"), params_of(b, "best"))) return "best";
  if (differ(params_of(a, "plain"), params_of(b, "plain"))) return "plain";
  return json_int_at(a->tuning, "pinned") != json_int_at(b->tuning, "pinned") ? "pin" : NULL;
}

static bool compare_tunings(const Half *a, const Half *b, json_t *comparison, Error *error) {
  if (!params_of(a, "best") && !params_of(b, "best")) return true;
  const char *change = change_between(a, b);
  if (!change) return json_object_set_new(comparison, "same", json_integer(json_int_at(comparison, "same") + 1)) == 0;
  const Half *either = a->tuning ? a : b;
  json_t *row = json_pack("{ss sO ss}", "kernel", json_text_at(either->kernel, "name"), "sizes",
                          json_object_get(either->tuning, "sizes"), "change", change);
  json_array_append_new(json_object_get(comparison, "differences"), row);
  return describe_half(a, b, row, "a", error) && describe_half(b, a, row, "b", error);
}

// An object of [a's, b's] by sizes, in a's order and then b's.
static void pair_up(const json_t *kernel, size_t side, json_t *pairs) {
  size_t k = 0;
  json_t *tuning = NULL;
  json_array_foreach (json_object_get(kernel, "tunings"), k, tuning) {
    if (!json_int_at(tuning, "current")) continue;
    Bytes sizes = {0};
    json_append_text(&sizes, json_object_get(tuning, "sizes"), JSON_SORT_KEYS);
    if (!json_has(pairs, sizes.data)) json_object_set_new(pairs, sizes.data, json_object());
    json_object_set(json_object_get(pairs, sizes.data), side ? "b" : "a", tuning);
    bytes_free(&sizes);
  }
}

static bool compare_kernels(Half a, Half b, json_t *comparison, Error *error) {
  json_t *pairs = json_object();
  bool ok = true;
  const char *sizes = NULL;
  const json_t *pair = NULL;
  pair_up(a.kernel, 0, pairs);
  pair_up(b.kernel, 1, pairs);
  json_object_foreach (pairs, sizes, pair) {
    a.tuning = json_object_get(pair, "a");
    b.tuning = json_object_get(pair, "b");
    ok = ok && compare_tunings(&a, &b, comparison, error);
  }
  json_decref(pairs);
  return ok;
}

static const json_t *counterpart(const json_t *kernel, const json_t *own, const json_t *others) {
  static const char *const identity[] = {"backend", "device", "sm_count"};
  if (json_array_size(own) == 1 && json_array_size(others) == 1) return json_array_get(others, 0);
  size_t k = 0;
  const json_t *other = NULL;
  json_array_foreach (others, k, other) {
    bool same = true;
    for (int i = 0; i < COUNT_OF(identity); i++)
      same &= json_equal(json_object_get(kernel, identity[i]), json_object_get(other, identity[i]));
    if (same) return other;
  }
  return NULL;
}

static void group_by_name(const json_t *catalog, const char *side, json_t *groups) {
  size_t k = 0;
  json_t *kernel = NULL;
  json_array_foreach (catalog, k, kernel) {
    const char *name = json_text_at(kernel, "name");
    if (!json_has(groups, name)) json_object_set_new(groups, name, json_pack("{s[] s[]}", "a", "b"));
    json_array_append(json_object_get(json_object_get(groups, name), side), kernel);
  }
}

json_t *compare_sides(const Side *a, const Side *b, Error *error) {
  json_t *comparison =
      json_pack("{so so si s[]}", "a", json_text(a->label), "b", json_text(b->label), "same", 0, "differences");
  json_t *groups = json_object();
  bool ok = true;
  const char *name = NULL;
  const json_t *group = NULL;
  group_by_name(a->catalog, "a", groups);
  group_by_name(b->catalog, "b", groups);
  json_object_foreach (groups, name, group) {
    const json_t *of_a = json_object_get(group, "a");
    const json_t *of_b = json_object_get(group, "b");
    size_t k = 0;
    const json_t *kernel = NULL;
    json_array_foreach (of_a, k, kernel)
      ok = ok && compare_kernels((Half){a, kernel, NULL}, (Half){b, counterpart(kernel, of_a, of_b), NULL}, comparison,
                                 error);
    json_array_foreach (of_b, k, kernel)
      if (!counterpart(kernel, of_b, of_a))
        ok = ok && compare_kernels((Half){a, NULL, NULL}, (Half){b, kernel, NULL}, comparison, error);
  }
  json_decref(groups);
  if (!ok) json_decref(comparison);
  return ok ? comparison : NULL;
}

static void add_half(Columns *columns, const json_t *row, const char *key, const char *others_letter) {
  const json_t *half = json_object_get(row, key);
  bool shows_plain = strcmp(json_text_at(row, "change"), "plain") == 0;
  const char *shown = shows_plain ? "plain" : "params";
  double time_ms = shows_plain ? NAN : json_figure_at(half, "time_ms");
  Bytes remarks = {0};
  if (shows_plain) bytes_printf(&remarks, "for an unchanged launch; ");
  if (json_int_at(half, "pinned")) bytes_printf(&remarks, "pinned; ");
  if (json_int_at(half, "edited")) bytes_printf(&remarks, "edited; ");
  if (json_has(half, "others_winner"))
    bytes_printf(&remarks, "%s's takes %.2fx here; ", others_letter, json_figure_at(half, "others_winner"));
  columns_add(columns, "%s", json_text_at(half, "device"));
  columns_add(columns, "%s", json_has(half, shown) ? pairs_text(json_object_get(half, shown)).text : "(none)");
  columns_add(columns, "%s", isnan(time_ms) ? "" : duration_text(time_ms * 1e6).text);
  columns_add(columns, "%.*s", MAX((int)remarks.size - 2, 0), bytes_text(&remarks));
  bytes_free(&remarks);
}

void comparison_print(const json_t *comparison, FILE *out) {
  const json_t *differences = json_object_get(comparison, "differences");
  Columns columns = {.alignment = "lllllrl"};
  size_t k = 0;
  const json_t *row = NULL;
  json_array_foreach (differences, k, row) {
    for (int is_b = 0; is_b <= 1; is_b++) {
      columns_start_row(&columns);
      columns_add(&columns, "%s", is_b ? "" : json_text_at(row, "kernel"));
      columns_add(&columns, "%s", is_b ? "" : pairs_text(json_object_get(row, "sizes")).text);
      columns_add(&columns, "%s", is_b ? "B" : "A");
      add_half(&columns, row, is_b ? "b" : "a", is_b ? "A" : "B");
    }
  }
  fprintf(out, "A: %s\nB: %s\n\n", json_text_at(comparison, "a"), json_text_at(comparison, "b"));
  columns_print(&columns, "", out);
  size_t count = json_array_size(differences);
  size_t unshared = 0;
  json_array_foreach (differences, k, row) unshared += !json_has(row, "a") || !json_has(row, "b");
  fprintf(out, "%sThe winners differ at %zu of %" PRId64 " sizes that both have", count ? "\n" : "", count - unshared,
          (int64_t)(count - unshared) + json_int_at(comparison, "same"));
  if (unshared) fprintf(out, "; %zu more %s tuned on one side only", unshared, unshared == 1 ? "is" : "are");
  fputs(".\n", out);
}
