#include "formats/compare.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "formats/columns.h"

typedef enum { CHANGE_ONLY_A, CHANGE_ONLY_B, CHANGE_BEST, CHANGE_PLAIN, CHANGE_PIN, CHANGE_NONE } Change;

// One side at one size. With no winner there, it is zeroed.
typedef struct {
  const Kernel *kernel;
  const Tuning *tuning;
  const Pick *best, *plain;
  double time_ms;
  double others_winner;  // how many times longer the other side's winner takes here, or NaN
} Half;

typedef struct {
  const char *kernel;
  Values sizes;
  Change change;
  Half a, b;
} Difference;

typedef struct {
  const Side *a, *b;
  Difference *of;
  int count, same;
} Comparison;

static Half half_of(const Kernel *kernel, const Tuning *tuning) {
  const Pick *best = tuning ? tuning_valid_pick(tuning, PICK_BEST) : NULL;
  return best ? (Half){kernel, tuning, best, tuning_valid_pick(tuning, PICK_PLAIN), best->result.median_ns / 1e6, NAN}
              : (Half){0};
}

// Both times are from this side's table of measurements, as a pick's may be from another machine.
static bool time_others_winner(Store *store, Half *half, const Half *other, Error *error) {
  double own_ns = NAN;
  double others_ns = NAN;
  bool ok = !store || (store_median_of(store, half->tuning->id, half->best->result.params, &own_ns, error) &&
                       store_median_of(store, half->tuning->id, other->best->result.params, &others_ns, error));
  half->others_winner = others_ns / own_ns;
  return ok;
}

static Change change_between(const Half *a, const Half *b) {
  if (!a->best || !b->best) return a->best ? CHANGE_ONLY_A : CHANGE_ONLY_B;
  if (!picks_are_one_config(a->best, b->best)) return CHANGE_BEST;
  if ((a->plain || b->plain) && !picks_are_one_config(a->plain, b->plain)) return CHANGE_PLAIN;
  return tuning_is_pinned(a->tuning) != tuning_is_pinned(b->tuning) ? CHANGE_PIN : CHANGE_NONE;
}

static bool add_difference(Comparison *comparison, Difference row, Error *error) {
  if (!row.a.best && !row.b.best) return true;
  row.change = change_between(&row.a, &row.b);
  if (row.change == CHANGE_BEST && !(time_others_winner(comparison->a->store, &row.a, &row.b, error) &&
                                     time_others_winner(comparison->b->store, &row.b, &row.a, error)))
    return false;
  if (row.change == CHANGE_NONE)
    comparison->same++;
  else
    PUSH(comparison->of, comparison->count) = row;
  return true;
}

// Notes under their sizes where the kernel's current tunings are. It may be NULL.
static void pair_up(const Kernel *kernel, const char *side, json_t *pairs) {
  for (int t = 0; kernel && t < kernel->tunings.count; t++) {
    if (!kernel->tunings.of[t].current) continue;
    Bytes key = {0};
    values_append_sorted(&key, kernel->tunings.of[t].sizes);
    if (!json_has(pairs, bytes_text(&key))) json_object_set_new(pairs, bytes_text(&key), json_object());
    json_object_set_new(json_object_get(pairs, bytes_text(&key)), side, json_integer(t));
    bytes_free(&key);
  }
}

// In a's order and then b's. One may be NULL.
static bool compare_kernels(Comparison *comparison, const Kernel *a, const Kernel *b, Error *error) {
  json_t *pairs = json_object();
  bool ok = true;
  const char *key = NULL;
  const json_t *pair = NULL;
  pair_up(a, "a", pairs);
  pair_up(b, "b", pairs);
  json_object_foreach (pairs, key, pair) {
    const Tuning *of_a = a && json_has(pair, "a") ? &a->tunings.of[json_int_at(pair, "a")] : NULL;
    const Tuning *of_b = b && json_has(pair, "b") ? &b->tunings.of[json_int_at(pair, "b")] : NULL;
    if (!of_a && !of_b) continue;
    Difference row = {(of_a ? a : b)->name, (of_a ? of_a : of_b)->sizes, CHANGE_NONE, half_of(a, of_a),
                      half_of(b, of_b)};
    ok = ok && add_difference(comparison, row, error);
  }
  json_decref(pairs);
  return ok;
}

static int count_named(Kernels kernels, const char *name) {
  int count = 0;
  EACH (const Kernel, kernel, kernels) count += strcmp(kernel->name, name) == 0;
  return count;
}

static const Kernel *counterpart(const Kernel *kernel, Kernels own, Kernels others) {
  bool by_name = count_named(own, kernel->name) == 1 && count_named(others, kernel->name) == 1;
  EACH (const Kernel, other, others)
    if (strcmp(other->name, kernel->name) == 0 &&
        (by_name || (other->backend == kernel->backend && strcmp(other->device, kernel->device) == 0 &&
                     other->sm_count == kernel->sm_count)))
      return other;
  return NULL;
}

static bool compare_named(Comparison *comparison, const char *name, Error *error) {
  Kernels a = comparison->a->kernels;
  Kernels b = comparison->b->kernels;
  bool ok = true;
  EACH (const Kernel, kernel, a)
    if (strcmp(kernel->name, name) == 0)
      ok = ok && compare_kernels(comparison, kernel, counterpart(kernel, a, b), error);
  EACH (const Kernel, kernel, b)
    if (strcmp(kernel->name, name) == 0 && !counterpart(kernel, b, a))
      ok = ok && compare_kernels(comparison, NULL, kernel, error);
  return ok;
}

static json_t *half_to_json(const Half *half) {
  if (!half->best) return json_null();
  return json_pack("{ss so so? so sb sb so}", "device", half->kernel->device, "params",
                   values_to_json(half->best->result.params), "plain",
                   half->plain ? values_to_json(half->plain->result.params) : NULL, "time_ms",
                   json_figure(half->time_ms), "pinned", tuning_is_pinned(half->tuning), "edited",
                   tuning_origin(half->tuning) == ORIGIN_EDITED, "others_winner", json_figure(half->others_winner));
}

static void print_json(const Comparison *comparison, FILE *out) {
  static const char *const changes[] = {"only_a", "only_b", "best", "plain", "pin"};
  json_t *rows = json_array();
  EACH (const Difference, row, *comparison)
    json_array_append_new(
        rows, json_pack("{ss so ss so so}", "kernel", row->kernel, "sizes", values_to_json(row->sizes), "change",
                        changes[row->change], "a", half_to_json(&row->a), "b", half_to_json(&row->b)));
  json_t *object = json_pack("{so so si so}", "a", json_text(comparison->a->label), "b",
                             json_text(comparison->b->label), "same", comparison->same, "differences", rows);
  json_dumpf(object, out, JSON_REAL_PRECISION(7));
  fputc('\n', out);
  json_decref(object);
}

static void add_half(Columns *columns, const Difference *row, bool is_b) {
  const Half *half = is_b ? &row->b : &row->a;
  bool shows_plain = row->change == CHANGE_PLAIN;
  const Pick *shown = shows_plain ? half->plain : half->best;
  Bytes remarks = {0};
  if (shows_plain) bytes_printf(&remarks, "for an unchanged launch; ");
  if (half->best && tuning_is_pinned(half->tuning)) bytes_printf(&remarks, "pinned; ");
  if (half->best && tuning_origin(half->tuning) == ORIGIN_EDITED) bytes_printf(&remarks, "edited; ");
  if (half->best && isfinite(half->others_winner))
    bytes_printf(&remarks, "%s's takes %.2fx here; ", is_b ? "A" : "B", half->others_winner);
  columns_start_row(columns);
  columns_add(columns, "%s", is_b ? "" : row->kernel);
  columns_add(columns, "%s", is_b ? "" : values_text(row->sizes).text);
  columns_add(columns, "%s", is_b ? "B" : "A");
  columns_add(columns, "%s", half->best ? half->kernel->device : "");
  columns_add(columns, "%s", shown ? values_text(shown->result.params).text : "(none)");
  columns_add(columns, "%s",
              shows_plain || !shown || isnan(half->time_ms) ? "" : duration_text(half->time_ms * 1e6).text);
  columns_add(columns, "%.*s", MAX((int)remarks.size - 2, 0), bytes_text(&remarks));
  bytes_free(&remarks);
}

static void print_text(const Comparison *comparison, FILE *out) {
  Columns columns = {.alignment = "lllllrl"};
  int unshared = 0;
  EACH (const Difference, row, *comparison) {
    add_half(&columns, row, false);
    add_half(&columns, row, true);
    unshared += !row->a.best || !row->b.best;
  }
  int differing = comparison->count - unshared;
  fprintf(out, "A: %s\nB: %s\n\n", comparison->a->label, comparison->b->label);
  columns_print(&columns, "", out);
  fprintf(out, "%sThe winners differ at %d of %d sizes that both have", comparison->count ? "\n" : "", differing,
          differing + comparison->same);
  if (unshared) fprintf(out, "; %d more %s tuned on one side only", unshared, unshared == 1 ? "is" : "are");
  fputs(".\n", out);
}

bool compare_sides(const Side *a, const Side *b, bool as_json, FILE *out, Error *error) {
  Comparison comparison = {.a = a, .b = b};
  Texts done = {0};
  bool ok = true;
  for (int k = 0; ok && k < a->kernels.count + b->kernels.count; k++) {
    const char *name = (k < a->kernels.count ? a->kernels.of[k] : b->kernels.of[k - a->kernels.count]).name;
    if (texts_have(done, name)) continue;
    PUSH(done.of, done.count) = name;
    ok = compare_named(&comparison, name, error);
  }
  if (ok) (as_json ? print_json : print_text)(&comparison, out);
  free(done.of);
  free(comparison.of);
  return ok;
}
