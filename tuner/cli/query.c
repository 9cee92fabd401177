// `tuner query`: the table, read by the client's own code.
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/suggest.h"
#include "cli/cli.h"
#include "core/locations.h"
#include "spec/describe.h"
#include "table/chooser.h"
#include "table/table.h"

typedef struct {
  const Arguments *arguments;
  Table table;
  Arena arena;
  Chooser chooser;
  Sizes sizes;
  Choice choice;
  char reason[2048];
} Query;

static bool is_named(Tree entry, const char *name) {
  const char *own = tree_text(tree_get(entry, "name"));
  return own && strcmp(own, name) == 0;
}

static int count_entries(const Query *query, const char *device, Tree *last) {
  int count = 0;
  TREE_FOREACH (entry, query->table.kernels) {
    if (!is_named(entry, query->arguments->words[0]) || (device && !table_entry_is_for(entry, device))) continue;
    *last = entry;
    count++;
  }
  return count;
}

// The installed device that is meant, spelled as the table knows it. NULL if none is installed.
static const char *installed_model(Query *query, const char *wanted) {
  Devices *devices = devices_probe();
  const char *model = NULL;
  Tree entry;
  for (int b = 0; b < BACKEND_COUNT && !(model && count_entries(query, model, &entry)); b++) {
    const DeviceInfo *first = devices->of;
    int count = 0;
    for (int k = 0; k < devices->count; k++) {
      first += (int)devices->of[k].backend < b;
      count += (int)devices->of[k].backend == b;
    }
    int chosen = device_choose(first, count, wanted);
    if (chosen < 0) continue;
    const char *name = keep_text(&query->arena, "%s:%s (%d SMs)", backend_names[b], first[chosen].name,
                                 (int)first[chosen].facts.of[FACT_SM_COUNT]);
    if (!model || count_entries(query, name, &entry)) model = name;
  }
  free(devices);
  return model;
}

// For a back end that has no device here: the one model that has the kernel, if there is just one.
static const char *only_model_of(Query *query, const char *backend) {
  const char *model = NULL;
  int count = 0;
  TREE_FOREACH (entry, query->table.kernels) {
    if (!is_named(entry, query->arguments->words[0]) ||
        index_of_name(tree_text(tree_get(entry, "backend")), &backend, 1) < 0)
      continue;
    model = keep_text(&query->arena, "%s:%s", backend, tree_text(tree_get(entry, "device")));
    count++;
  }
  return count == 1 ? model : NULL;
}

static bool refuse_name(Query *query, Error *error) {
  const char *name = query->arguments->words[0];
  const char **names = KEEP(&query->arena, const char *, tree_count(query->table.kernels));
  int count = 0;
  TREE_FOREACH (entry, query->table.kernels)
    if (tree_text(tree_get(entry, "name"))) names[count++] = tree_text(tree_get(entry, "name"));
  return fail(error, ERROR_JOB, "miss: the table has no kernel '%s'%s", name, suggest_kernel(name, names, count).text);
}

static bool refuse_namesakes(Query *query, const char *model, Error *error) {
  const char *forms = "";
  for (int b = 0; b < BACKEND_COUNT; b++)
    forms = keep_text(&query->arena, "%s%s%s:NAME", forms, b ? ", " : "", backend_names[b]);
  return fail(error, ERROR_JOB, "miss: several devices are named '%s'; say %s or 'NAME (N SMs)'", model, forms);
}

// A miss fails with ERROR_JOB.
static bool find_entry(Query *query, Tree *entry, Error *error) {
  const char *wanted = query->arguments->value[OPTION_DEVICE];
  if (count_entries(query, NULL, entry) == 0) return refuse_name(query, error);
  bool is_local = !wanted || device_is_id(wanted) || index_of_name(wanted, backend_names, BACKEND_COUNT) >= 0;
  const char *model = is_local ? installed_model(query, wanted) : wanted;
  if (wanted && !model) model = only_model_of(query, wanted);
  if (wanted && !model) return fail(error, ERROR_INPUT, "there is no device '%s'; 'tuner devices' lists them", wanted);
  int count = count_entries(query, model, entry);
  if (count == 1 && model) return true;
  if (count > 1 && model) return refuse_namesakes(query, model, error);
  count_entries(query, NULL, entry);
  TREE_FOREACH (other, query->table.kernels)
    if (wanted && is_named(other, query->arguments->words[0]) &&
        strcasestr(tree_text(tree_get(other, "device")), wanted))
      *entry = other;
  return fail(error, ERROR_JOB, "miss: '%s' was not tuned on %s; for another model's results, ask with --device '%s'",
              query->arguments->words[0], model ? model : "any installed device",
              tree_text(tree_get(*entry, "device")));
}

static bool read_sizes(Query *query, Error *error) {
  const Recipe *recipe = &query->chooser.recipe;
  unsigned given = 0;
  for (int k = 1; k < query->arguments->word_count; k++) {
    char name[64];
    int64_t value = 0;
    if (!size_assignment_parse(query->arguments->words[k], name, &value, error)) return false;
    int size = index_of_name(name, recipe->sizes, recipe->size_count);
    if (size < 0)
      return fail(error, ERROR_INPUT, "%s has no size '%s'%s", query->chooser.name, name,
                  suggest(name, recipe->sizes, recipe->size_count).text);
    if (given >> size & 1) return fail(error, ERROR_INPUT, "the size '%s' is given twice", name);
    given |= 1U << size;
    query->sizes.of[size] = value;
  }
  for (int size = 0; size < recipe->size_count; size++)
    if (!(given >> size & 1))
      return fail(error, ERROR_INPUT, "the size '%s' is missing; give it as %s=4096", recipe->sizes[size],
                  recipe->sizes[size]);
  return true;
}

static bool answer(Query *query, const char *path, Error *error) {
  const char *problem = table_open(path, &query->table);
  Tree entry = {0};
  if (problem) return fail(error, ERROR_JOB, "miss: the table %s %s", path, problem);
  if (!find_entry(query, &entry, error)) return false;
  if (table_entry_has_variants(entry))
    return fail(error, ERROR_JOB,
                "miss: '%s' has variants of a program's own kernel, which only 'tuner run' can launch",
                query->arguments->words[0]);
  if (!chooser_build(entry, query->arguments->value[OPTION_PLAIN], &query->arena, &query->chooser))
    return fail(error, ERROR_JOB, "miss: the kernel's entry in %s cannot be read", path);
  if (!read_sizes(query, error)) return false;
  query->choice = chooser_choose(&query->chooser, query->sizes.of);
  chooser_explain(&query->chooser, query->sizes.of, &query->choice, query->reason, sizeof query->reason);
  return true;
}

static void print_answer(const Query *query) {
  static const char *const matches[] = {"miss", "default", "nearest", "exact"};
  const Choice *choice = &query->choice;
  const uint32_t *grid = choice->geometry.grid;
  const uint32_t *block = choice->geometry.block;
  const uint8_t *cluster = choice->geometry.cluster;
  Config config = {0};
  Env env;
  if (choice->match && variant_env(&query->chooser.variants[choice->variant], query->sizes.of, &env))
    memcpy(config.of, &env.slot[SLOT_PARAMS], sizeof config.of);
  json_t *params = choice->match ? describe_config(&query->chooser.recipe, &config) : json_object();
  if (query->arguments->value[OPTION_JSON]) {
    json_t *object =
        json_pack("{ss s[III] s[III] sI sO so}", "match", matches[choice->match], "grid", (json_int_t)grid[0],
                  (json_int_t)grid[1], (json_int_t)grid[2], "block", (json_int_t)block[0], (json_int_t)block[1],
                  (json_int_t)block[2], "shared_bytes", (json_int_t)choice->geometry.shared_bytes, "params", params,
                  "reason", json_text(query->reason));
    Tree stored = choice->match ? query->chooser.variants[choice->variant].stored : (Tree){0};
    json_object_set_new(object, "pinned", json_boolean(tree_int(tree_get(stored, "pinned"), 0)));
    json_object_set_new(object, "edited", json_boolean(tree_int(tree_get(stored, "edited"), 0)));
    if (cluster[0]) json_object_set_new(object, "cluster", json_pack("[iii]", cluster[0], cluster[1], cluster[2]));
    json_dumpf(object, stdout, 0);
    putchar('\n');
    json_decref(object);
  } else {
    printf("%s\n", query->reason);
    if (choice->match)
      printf("  params  %s\n  grid    %u x %u x %u\n  block   %u x %u x %u\n  shared  %u bytes\n",
             pairs_text(params).text, grid[0], grid[1], grid[2], block[0], block[1], block[2],
             choice->geometry.shared_bytes);
    if (cluster[0]) printf("  cluster %d x %d x %d\n", cluster[0], cluster[1], cluster[2]);
  }
  json_decref(params);
}

// As tuner_open chooses it.
static const char *table_path(const Arguments *arguments, const Store *store) {
  const char *own = store_table_path(store);
  const char *fallback = arguments->value[OPTION_DB] ? NULL : locations_fallback_table();
  return fallback && !is_regular_file(own) && is_regular_file(fallback) ? fallback : own;
}

static int run(const Arguments *arguments) {
  Error error;
  if (arguments->word_count == 0)
    return report(&(Error){ERROR_INPUT, "query needs a kernel's name and its sizes, as in: tuner query saxpy n=4096"});
  Store *store = open_store(arguments, STORE_READ, &error);
  if (!store) return report(&error);
  Query *query = NEW(Query, 1);
  query->arguments = arguments;
  bool answered = answer(query, table_path(arguments, store), &error);
  if (!answered) snprintf(query->reason, sizeof query->reason, "%s", error.text);
  int status = query->choice.match ? EXIT_DONE : EXIT_FAILED;
  if (answered || error.kind == ERROR_JOB)
    print_answer(query);
  else
    status = report(&error);
  table_close(&query->table);
  arena_free(&query->arena);
  free(query);
  store_close(store);
  return status;
}

const Command query_command = {
    .name = "query",
    .usage = "NAME [SIZE=VALUE]... [OPTION]...",
    .summary = "Says what an application would be answered, and why. A miss exits with 1",
    .help =
        "  --plain            as tuner_find, for an unchanged launch (default: as tuner_find_any)\n"
        "  --device DEVICE    cuda:0, or any model's name in the table (default: the first GPU)\n"
        "  --json             match, grid, block, shared_bytes, params, reason, pinned and edited\n"
        "  --db PATH          the database\n\n"
        "Example: tuner query suite/saxpy n=150000\n",
    .options = TAKES(PLAIN) | TAKES(DEVICE) | TAKES(JSON),
    .run = run,
};
