#include <stdio.h>

#include "base/memory.h"
#include "base/suggest.h"
#include "cli/cli.h"
#include "core/locations.h"
#include "table/table.h"

int report(const Error *error) {
  fprintf(stderr, "tuner: %s\n", error->text);
  return error->kind == ERROR_INPUT ? EXIT_BAD_INPUT : EXIT_FAILED;
}

Store *open_store(const Arguments *arguments, StoreAccess access, Error *error) {
  char found[PATH_MAX];
  const char *path = arguments->value[OPTION_DB];
  if (!path && !locations_database(found)) {
    error_set(error, ERROR_INPUT, "there is no HOME to keep the database in; give --db PATH or set TUNER_DB");
    return NULL;
  }
  Store *store = store_open(path ? path : found, access, error);
  if (!store || store_publish(store, error) || access == STORE_READ) return store;
  store_close(store);
  return NULL;
}

Suggestion suggest_kernel(const char *name, const char *const *names, int count) {
  for (int k = 0; k < count; k++)
    if (strcmp(basename(names[k]), name) == 0) return suggest(names[k], &names[k], 1);
  Suggestion close = suggest(name, names, count);
  return close.text[0] ? close : (Suggestion){"; 'tuner sweep' tunes it"};
}

static void refuse_name(const json_t *catalog, const char *name, Error *error) {
  int count = (int)json_array_size(catalog);
  const char **names = NEW(const char *, count);
  for (int k = 0; k < count; k++) names[k] = json_text_at(json_array_get(catalog, (size_t)k), "name");
  error_set(error, ERROR_JOB, "there are no results for '%s'%s", name, suggest_kernel(name, names, count).text);
  free(names);
}

bool kernel_is_on(const json_t *kernel, const char *wanted, const Devices *installed) {
  if (!wanted) return true;
  for (int k = 0; installed && k < installed->count; k++)
    if (device_is(&installed->of[k], wanted) && device_has(&installed->of[k], kernel)) return true;
  return table_device_is(json_text_at(kernel, "backend"), json_text_at(kernel, "device"),
                         json_int_at(kernel, "sm_count"), wanted) ||
         strcmp(wanted, json_text_at(kernel, "backend")) == 0;
}

json_t *select_kernels(Store *store, const Arguments *arguments, Error *error) {
  const char *wanted = arguments->value[OPTION_DEVICE];
  const char *const *names = (const char *const *)arguments->words;
  int name_count = arguments->word_count;
  json_t *catalog = store_catalog(store, NULL, error);
  if (!catalog) return NULL;
  Devices *installed = wanted && device_is_id(wanted) ? devices_probe() : NULL;
  json_t *selected = json_array();
  json_t *known = json_object();
  size_t k = 0;
  json_t *kernel = NULL;
  json_array_foreach (catalog, k, kernel) {
    json_object_set_new(known, json_text_at(kernel, "name"), json_true());
    if ((name_count == 0 || index_of_name(json_text_at(kernel, "name"), names, name_count) >= 0) &&
        kernel_is_on(kernel, wanted, installed))
      json_array_append(selected, kernel);
  }
  bool ok = !wanted || json_array_size(selected) > 0 ||
            fail(error, ERROR_JOB, "there are no such results for the device '%s'", wanted);
  for (int n = 0; n < name_count; n++) {
    if (json_has(known, names[n])) continue;
    refuse_name(catalog, names[n], error);
    ok = false;
  }
  free(installed);
  json_decref(known);
  json_decref(catalog);
  if (!ok) json_decref(selected);
  return ok ? selected : NULL;
}

static void note_interrupt(int number) { crew_interrupted = number; }

void catch_interrupts(void) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
  for (int k = 0; k < COUNT_OF(signals); k++) {
    struct sigaction before;
    sigaction(signals[k], NULL, &before);
    // A second one ends it outright. Under nohup a hang-up stays ignored.
    if (signals[k] != SIGHUP || before.sa_handler != SIG_IGN)
      sigaction(signals[k],
                &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = (int)(SA_RESETHAND | SA_RESTART)}, NULL);
  }
}
