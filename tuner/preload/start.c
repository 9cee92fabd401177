// Opening the table and the driver, once the program shows that it uses CUDA.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/places.h"
#include "preload/preload.h"

Preload preload;

void preload_log(const char *format, ...) {
  char text[1024];
  va_list arguments;
  if (!preload.logs) return;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  fprintf(stderr, "tuner: %s\n", text);
}

void preload_note_adoption(const ProgramKernel *kernel) {
  int file = preload.adoptions[0] ? open(preload.adoptions, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600) : -1;
  if (file < 0) return;
  dprintf(file, ADOPTION_FORMAT, kernel->name, kernel->device, kernel->sm_count);
  close(file);
}

static bool bind_driver(void) {
#define SYMBOL(name) LIBRARY_SYMBOL(preload, name)
  static const LibrarySymbol symbols[] = {PRELOAD_FUNCTIONS(SYMBOL) SYMBOL(cuFuncGetName) SYMBOL(cuKernelGetName)
                                              SYMBOL(cuFuncGetParamInfo)};
  for (int k = 0; k < COUNT_OF(symbols); k++) {
    void *function = driver_symbol(symbols[k].name);
    if (!function) return preload_log("the driver has no %s, so every launch stays as it is", symbols[k].name), false;
    memcpy(symbols[k].pointer, &function, sizeof function);
  }
  packages_bind(driver_symbol);
  return true;
}

static bool open_table(void) {
  Places places;
  if (switch_is_on("TUNER_DISABLE")) return preload_log("TUNER_DISABLE is set, so every launch stays as it is"), false;
  places_of_table(NULL, &places);
  const char *path = places_choose(&places);
  const char *problem = table_open(path, &preload.table);
  TREE_FOREACH (entry, preload.table.kernels)
    if (program_function(entry)) return true;
  preload_log("the table %s %s, so every launch stays as it is", path, problem ? problem : "has no program's kernels");
  return false;
}

static void start(void) {
  int before = errno;
  preload.logs = switch_is_on("TUNER_LOG");
  preload.alternates = switch_is_on(ALTERNATION_VARIABLE);
  const char *adoptions = secure_getenv(ALTERNATION_VARIABLE);
  if (adoptions && adoptions[0] == '/') snprintf(preload.adoptions, sizeof preload.adoptions, "%s", adoptions);
  preload.is_on = open_table() && bind_driver();
  // The program may ask for the error of its own dlsym.
  dlerror();
  errno = before;
}

bool preload_start(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start);
  return preload.is_on;
}
