#include "store/election.h"

#include <string.h>

#include "record/words.h"

// Without what differs between copies of one result: ids, binaries and how it got here.
static void describe_results(const json_t *tuning, Bytes *text) {
  static const char *const columns[] = {"sizes", "setup", "oracle", "settled", "tuned_at", "ties", "pin", "recipe"};
  for (int k = 0; k < COUNT_OF(columns); k++) {
    if (json_has(tuning, columns[k])) json_append_text(text, json_object_get(tuning, columns[k]), JSON_SORT_KEYS);
    bytes_printf(text, ",");
  }
  bytes_printf(text, "%d", (int)json_int_at(tuning, "default_is_right"));
  for (int k = 0; k < PICK_COUNT; k++) {
    const json_t *pick = json_object_get(json_object_get(tuning, "picks"), pick_roles[k]);
    bytes_printf(text, ",%s %a %a %a %d", json_text_at(pick, "key"), json_figure_at(pick, "median_ns"),
                 json_figure_at(pick, "low_ns"), json_figure_at(pick, "high_ns"), (int)json_int_at(pick, "any_size"));
    if (json_has(pick, "reach")) json_append_text(text, json_object_get(pick, "reach"), JSON_SORT_KEYS);
  }
}

static int compare_results(const json_t *a, const json_t *b) {
  Bytes left = {0};
  Bytes right = {0};
  describe_results(a, &left);
  describe_results(b, &right);
  int order = strcmp(left.data, right.data);
  bytes_free(&left);
  bytes_free(&right);
  return order;
}

bool election_same_results(const json_t *a, const json_t *b) { return compare_results(a, b) == 0; }

static int is_edited(const json_t *tuning) { return strcmp(json_text_at(tuning, "origin"), "edited") == 0; }

bool election_has_picks(const json_t *tuning) { return json_object_size(json_object_get(tuning, "picks")) > 0; }

static int compare(const json_t *a, const json_t *b, bool pins_count) {
  const int marks[] = {json_has(a, "recipe") - json_has(b, "recipe"), json_has(a, "asked") - json_has(b, "asked"),
                       election_has_picks(a) - election_has_picks(b),
                       pins_count ? json_has(a, "pin") - json_has(b, "pin") : 0};
  for (int k = 0; k < COUNT_OF(marks); k++)
    if (marks[k]) return marks[k];
  // A sweep that did not finish has no time. An edit has the time of what was edited.
  int order = strcmp(json_text_at(a, "tuned_at"), json_text_at(b, "tuned_at"));
  if (order == 0) order = is_edited(a) - is_edited(b);
  // What came through an export has no search time, and fewer figures than its original.
  int64_t longer = json_int_at(a, "search_ns") - json_int_at(b, "search_ns");
  if (order == 0) order = (longer > 0) - (longer < 0);
  return order ? order : compare_results(a, b);
}

int election_compare(const json_t *a, const json_t *b) { return compare(a, b, true); }

// A pin does not choose the recipe, or it would bring back the source that it was made for.
json_t *election_hold(json_t *tunings) {
  const json_t *leader = NULL;
  const char *key = NULL;
  json_t *tuning = NULL;
  json_object_foreach (tunings, key, tuning) {
    json_object_set_new(tuning, "elected", json_false());
    if (!leader || compare(tuning, leader, false) > 0) leader = tuning;
  }
  json_t *recipe = json_object_get(leader, "recipe");
  json_t *by_size = json_object();
  json_object_foreach (tunings, key, tuning) {
    if (!json_equal(json_object_get(tuning, "recipe"), recipe)) continue;
    Bytes sizes = {0};
    json_append_text(&sizes, json_object_get(tuning, "sizes"), JSON_SORT_KEYS);
    const json_t *rival = json_object_get(by_size, sizes.data);
    if (!rival || election_compare(tuning, rival) > 0) json_object_set(by_size, sizes.data, tuning);
    bytes_free(&sizes);
  }
  json_object_foreach (by_size, key, tuning) json_object_set_new(tuning, "elected", json_true());
  json_decref(by_size);
  return recipe;
}
