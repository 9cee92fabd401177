// The program's cubins. CUPTI shows the one that the driver chose or compiled, but not whose it is.
#include <stdlib.h>
#include <string.h>

#include "inject/inject.h"
#include "spec/cubin.h"

typedef struct Cubin Cubin;
struct Cubin {
  Cubin *next;
  uint32_t id;
  CUcontext context;
  CUmodule module;  // once that is known, like the next
  const void *library;
  size_t bytes;
  char data[];
};

// The newest first.
static Cubin *cubins;
static _Thread_local struct {
  bool has_loaded;
  uint32_t id;
} this_call;

void code_note_cubin(CUcontext context, const CUpti_ModuleResourceData *module) {
  Cubin *cubin = module->pCubin ? malloc(sizeof *cubin + module->cubinSize) : NULL;
  if (!cubin) return;
  memcpy(cubin->data, module->pCubin, module->cubinSize);
  cubin->id = this_call.id = module->moduleId;
  cubin->context = context;
  cubin->library = cubin->module = NULL;
  cubin->bytes = module->cubinSize;
  this_call.has_loaded = true;
  pthread_mutex_lock(&host.books);
  cubin->next = cubins;
  cubins = cubin;
  pthread_mutex_unlock(&host.books);
}

static Cubin **cubin_link(uint32_t id) {
  Cubin **link = &cubins;
  while (*link && (*link)->id != id) link = &(*link)->next;
  return link;
}

void code_drop_cubin(uint32_t id) {
  pthread_mutex_lock(&host.books);
  Cubin **link = cubin_link(id);
  Cubin *cubin = *link;
  if (cubin) *link = cubin->next;
  pthread_mutex_unlock(&host.books);
  free(cubin);
}

void code_begin_load(void) { this_call.has_loaded = false; }

void code_claim(void *handle, bool is_library) {
  pthread_mutex_lock(&host.books);
  Cubin *cubin = this_call.has_loaded ? *cubin_link(this_call.id) : NULL;
  if (cubin && is_library) cubin->library = handle;
  if (cubin && !is_library) cubin->module = handle;
  pthread_mutex_unlock(&host.books);
}

void code_end_load(void *handle, bool is_library, const void *image, const char *path) {
  code_claim(handle, is_library);
  packages_note(handle, is_library, image, path);
}

// Several modules can have a kernel of one name. Where no call has shown whose a cubin is, one that lies in the package
// is best, and then the newest: a library's module is loaded at its first use.
static HostImage cubin_of(const HostLaunch *launch, const HostCode *code, const void *library) {
  Cubin *found = NULL;
  int best = 0;
  pthread_mutex_lock(&host.books);
  for (Cubin *cubin = cubins; cubin; cubin = cubin->next) {
    bool is_own =
        cubin->module == code->module || (library && cubin->library == library && cubin->context == launch->context);
    bool is_free = !cubin->module && (!cubin->library || !library) && cubin->context == launch->context;
    int likelihood = is_own ? 3 : 0;
    if (!is_own && is_free && best < 2 && cubin_has_kernel(cubin->data, cubin->bytes, launch->name))
      likelihood =
          code->package.data && memmem(code->package.data, code->package.bytes, cubin->data, cubin->bytes) ? 2 : 1;
    if (likelihood > best) best = likelihood, found = cubin;
  }
  if (found) found->module = code->module;
  pthread_mutex_unlock(&host.books);
  return found ? (HostImage){found->data, found->bytes} : (HostImage){0};
}

Obstacle code_find(const HostLaunch *launch, HostCode *code) {
  Origin origin;
  code_begin_load();
  if (!host.cuFuncGetParamInfo) return OBSTACLE_OLD_DRIVER;
  if (!origin_resolve(launch->function, &origin)) return OBSTACLE_DRIVER;
  code_claim(origin.module, false);
  origin_find_package(launch->function, launch->name, &origin);
  *code = (HostCode){.function = origin.function, .module = origin.module, .package = origin.package};
  code->cubin = cubin_of(launch, code, origin.library);
  return code->cubin.data ? OBSTACLE_NONE : OBSTACLE_NO_BINARY;
}
