// What the daemon does when nothing else is wanted: it goes on with searches that were cut short, and verifies again
// what an older check has passed.
#include <string.h>

#include "daemon/parts.h"
#include "search/effort.h"
#include "store/queue.h"

static int64_t next_budget_ns(const json_t *row) {
  if (json_int_at(row, "has_older_check")) return effort_next_budget_ns(0, 0, 1);
  return effort_next_budget_ns(MAX(json_int_at(row, "search_ns"), json_int_at(row, "budget_ns")),
                               json_int_at(row, "tried"), json_figure_at(row, "configurations"));
}

// It changes when the size gets new picks, so a step that fails is not taken over and over.
static Hash step_of(const json_t *row) {
  Bytes text = {0};
  bytes_printf(&text, "%s %s %lld ", json_text_at(row, "device"), json_text_at(row, "tuned_at"),
               (long long)json_int_at(row, "budget_ns"));
  json_append_text(&text, json_object_get(row, "sizes"), 0);
  return hash_consume(&text);
}

static json_t *read_items(Store *store) {
  Error unused;
  json_t *rows = store_backlog(store, &unused);
  json_t *items = rows ? json_array() : NULL;
  size_t k = 0;
  json_t *row = NULL;
  json_array_foreach (rows, k, row) {
    json_object_set_new(row, "next_budget_ns", json_integer(next_budget_ns(row)));
    json_object_set_new(row, "step", json_string(step_of(row).text));
    if (json_int_at(row, "next_budget_ns") > 0) json_array_append(items, row);
  }
  json_decref(rows);
  return items;
}

void backlog_forget(Daemon *daemon) {
  json_decref(daemon->backlog);
  daemon->backlog = NULL;
}

json_t *backlog_next(Daemon *daemon, const Post *post) {
  if (!daemon->backlog) daemon->backlog = read_items(daemon->store);
  size_t k = 0;
  json_t *item = NULL;
  json_array_foreach (daemon->backlog, k, item) {
    if (strcmp(json_text_at(item, "device"), post->model) != 0) continue;
    const Watched *spec = specs_named(daemon, json_text_at(item, "kernel"), post->device->backend);
    if (spec && !json_has(spec->steps_taken, json_text_at(item, "step"))) return item;
  }
  return NULL;
}

void backlog_mark(Watched *spec, const json_t *item, bool taken) {
  if (!spec->steps_taken) spec->steps_taken = json_object();
  json_object_set_new(spec->steps_taken, json_text_at(item, "step"), taken ? json_true() : json_null());
}
