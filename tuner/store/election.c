#include "store/election.h"

#include <inttypes.h>
#include <string.h>

// Without what differs between copies of one result: ids, binaries and how it got here.
static void describe_results(const Claim *claim, Bytes *text) {
  const Tuning *tuning = &claim->tuning;
  values_append_sorted(text, tuning->sizes);
  bytes_printf(text, ",%s,%s,%s %d %d,%s,%" PRId64 ",", tuning->setup, tuning->oracle, tuning->settled.space,
               tuning->settled.is_overruled, tuning->settled.counters, tuning->tuned_at, tuning->ties);
  if (tuning->pin) values_append_sorted(text, tuning->pin->best);
  if (tuning->pin && tuning->pin->plain.of) values_append_sorted(text, tuning->pin->plain);
  bytes_printf(text, ",%s,%d", claim->recipe ? claim->recipe : "", tuning->default_is_right == YES);
  for (int role = 0; role < PICK_COUNT; role++) {
    const Pick *pick = tuning->picks[role];
    bytes_printf(text, ",");
    if (!pick) continue;
    bytes_printf(text, "%s %a %a %a %d", pick->result.key, pick->result.median_ns, pick->result.low_ns,
                 pick->result.high_ns, pick->result.any_size == YES);
    EACH (const NamedRange, range, pick->reach)
      bytes_printf(text, " %s %" PRId64 " %" PRId64, range->name, range->low, range->high);
  }
}

static int compare_results(const Claim *a, const Claim *b) {
  Bytes left = {0};
  Bytes right = {0};
  describe_results(a, &left);
  describe_results(b, &right);
  int order = strcmp(left.data, right.data);
  bytes_free(&left);
  bytes_free(&right);
  return order;
}

bool election_same_results(const Claim *a, const Claim *b) { return compare_results(a, b) == 0; }

static int compare(const Claim *a, const Claim *b, bool pins_count) {
  const Tuning *left = &a->tuning;
  const Tuning *right = &b->tuning;
  const int marks[] = {!b->recipe - !a->recipe, a->is_asked - b->is_asked,
                       tuning_has_picks(left) - tuning_has_picks(right), pins_count ? !right->pin - !left->pin : 0,
                       // A sweep that did not finish has no time. An edit has the time of what was edited.
                       strcmp(left->tuned_at, right->tuned_at),
                       (tuning_origin(left) == ORIGIN_EDITED) - (tuning_origin(right) == ORIGIN_EDITED),
                       // What came through an export has no search time, and fewer figures than its original.
                       (left->search_ns > right->search_ns) - (left->search_ns < right->search_ns)};
  for (int k = 0; k < COUNT_OF(marks); k++)
    if (marks[k]) return marks[k];
  return compare_results(a, b);
}

int election_compare(const Claim *a, const Claim *b) { return compare(a, b, true); }

// A pin does not choose the recipe, or it would bring back the source that it was made for.
const char *election_hold(Claim *const *claims, int count) {
  if (count == 0) return NULL;
  const Claim *leader = claims[0];
  for (int k = 1; k < count; k++)
    if (compare(claims[k], leader, false) > 0) leader = claims[k];
  if (!leader->recipe) return NULL;
  json_t *by_size = json_object();
  for (int k = 0; k < count; k++) {
    if (!claims[k]->recipe || strcmp(claims[k]->recipe, leader->recipe) != 0) continue;
    Bytes sizes = {0};
    values_append_sorted(&sizes, claims[k]->tuning.sizes);
    Claim *rival = json_has(by_size, sizes.data) ? claims[json_int_at(by_size, sizes.data)] : NULL;
    claims[k]->is_elected = !rival || election_compare(claims[k], rival) > 0;
    if (rival) rival->is_elected = !claims[k]->is_elected;
    if (claims[k]->is_elected) json_object_set_new(by_size, sizes.data, json_integer(k));
    bytes_free(&sizes);
  }
  json_decref(by_size);
  return leader->recipe;
}
