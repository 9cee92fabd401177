// Loading a variant's binaries into a context. The lists only grow, so no lock is needed.
#include <stdlib.h>
#include <string.h>

#include "client/launch.h"

// Modules belong to the process, not to a table: a kernel may still be running, or be part of a graph, when
// its table is closed. Opening tables again and again loads each binary once.
typedef struct Module Module;
struct Module {
  Module *next;
  unsigned long long context;
  uint64_t checksum, bytes;
  void *handle;
};

static _Atomic(Module *) modules;

static const ClientDriver *get_driver(void) {
  static _Atomic(ClientDriver *) known;
  if (known) return known;
  ClientDriver found;
#define FIND(name, ...) \
  if (!(found.name = __extension__(int (*)(__VA_ARGS__)) driver_function(#name))) return NULL;
  CLIENT_DRIVER_FUNCTIONS(FIND)
#undef FIND
#define FIND(name, ...) found.name = __extension__(int (*)(__VA_ARGS__)) driver_function(#name);
  CLIENT_OPTIONAL_FUNCTIONS(FIND)
#undef FIND
  ClientDriver *kept = malloc(sizeof found);
  ClientDriver *none = NULL;
  if (kept) *kept = found;
  if (!atomic_compare_exchange_strong(&known, &none, kept)) free(kept);
  return known;
}

static void *find_module(const Module *list, unsigned long long context, const TableBinary *binary) {
  for (; list; list = list->next)
    if (list->context == context && list->checksum == binary->checksum && list->bytes == binary->bytes)
      return list->handle;
  return NULL;
}

// Of two threads that load a binary at once, both use the first one's module.
static void *publish_module(const ClientDriver *driver, Module *module, const TableBinary *binary) {
  module->next = modules;
  void *earlier = NULL;
  while (!(earlier = find_module(module->next, module->context, binary)))
    if (atomic_compare_exchange_weak(&modules, &module->next, module)) return module->handle;
  driver->cuModuleUnload(module->handle);
  free(module);
  return earlier;
}

static const char *get_module(const Table *table, const Program *program, const TableBinary *binary, void **handle) {
  if ((*handle = find_module(modules, program->context, binary))) return NULL;
  void *image = table_read_binary(table, binary);
  if (!image) return "its binary is damaged, or the table has been overwritten";
  Module *module = malloc(sizeof *module);
  bool loaded = module && program->driver->cuModuleLoadData(handle, image) == 0;
  free(image);
  if (!loaded) {
    free(module);
    return "the driver cannot load its binary on this device";
  }
  *module = (Module){NULL, program->context, binary->checksum, binary->bytes, *handle};
  *handle = publish_module(program->driver, module, binary);
  return NULL;
}

static const char *find_symbols(const Recipe *recipe, Tree names, void *module, Program *program) {
  for (int k = 0; k < recipe->arg_count; k++) {
    const char *name = tree_text(tree_get(names, recipe->args[k].name));
    if (!name || !recipe->args[k].is_symbol || recipe->args[k].owner != k) continue;
    Symbol symbol = {.arg = k};
    if (program->driver->cuModuleGetGlobal_v2(&symbol.address, &symbol.bytes, module, name) != 0)
      return "its binary lacks a symbol";
    // A binary that several steps share takes the place of its last one, as outputs are read in this order.
    int kept = 0;
    for (int n = 0; n < program->symbol_count; n++)
      if (program->symbols[n].address != symbol.address) program->symbols[kept++] = program->symbols[n];
    program->symbols[kept] = symbol;
    program->symbol_count = kept + 1;
  }
  return NULL;
}

static COLD const char *load_steps(const Table *table, const Variant *variant, Program *program) {
  const ClientDriver *driver = program->driver;
  int s = -1;
  TREE_FOREACH (step, tree_get(variant->stored, "steps")) {
    s++;
    TableBinary binary;
    const char *name = tree_text(tree_get(step, "function"));
    if (!name || !table_find_binary(table, tree_int(tree_get(step, "binary"), -1), &binary)) continue;
    void *module = NULL;
    const char *problem = get_module(table, program, &binary, &module);
    if (!problem) problem = find_symbols(variant->plan.recipe, tree_get(step, "symbols"), module, program);
    if (problem) return problem;
    int allowed = 0;
    if (driver->cuModuleGetFunction(&program->functions[s], module, name) != 0 ||
        driver->cuFuncGetAttribute(&allowed, DRIVER_MAX_DYNAMIC_SHARED, program->functions[s]) != 0)
      return "its binary lacks the kernel";
    program->shared_allowed[s] = allowed;
  }
  return NULL;
}

static Program *program_new(const Recipe *recipe) {
  size_t symbols = 0;
  for (int k = 0; k < recipe->arg_count; k++) symbols += recipe->args[k].is_symbol;
  return calloc(1, sizeof(Program) + symbols * (size_t)recipe->launch.step_count * sizeof(Symbol));
}

COLD const char *program_get(const Table *table, Answer answer, Program **program) {
  const ClientDriver *driver = get_driver();
  if (!driver) return "the program has not loaded a driver for CUDA 12 or later";
  // A context's address may be reused after it is destroyed; its id is not.
  void *current = NULL;
  unsigned long long context = 0;
  if (driver->cuCtxGetCurrent(&current) != 0 || !current || driver->cuCtxGetId(current, &context) != 0)
    return "this thread has no CUDA context";
  // Before any binary is loaded, which could fix the heap's size.
  const char *shortfall = limits_check(driver, answer.variant->plan.recipe);
  if (shortfall) return shortfall;
  _Atomic(Program *) *list = &answer.binding->programs[answer.variant - answer.binding->chooser.variants];
  for (*program = *list; *program; *program = (*program)->next)
    if ((*program)->context == context) return NULL;
  Program *loaded = program_new(answer.variant->plan.recipe);
  if (!loaded) return "out of memory";
  loaded->context = context;
  loaded->driver = driver;
  // Loading queues nothing, so it must not invalidate a graph that is being captured.
  int mode = DRIVER_CAPTURE_RELAXED;
  driver->cuThreadExchangeStreamCaptureMode(&mode);
  const char *problem = load_steps(table, answer.variant, loaded);
  driver->cuThreadExchangeStreamCaptureMode(&mode);
  if (problem) {
    free(loaded);
    return problem;
  }
  loaded->next = *list;
  while (!atomic_compare_exchange_weak(list, &loaded->next, loaded)) continue;
  *program = loaded;
  return NULL;
}
