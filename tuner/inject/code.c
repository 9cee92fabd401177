// The program's binaries. CUPTI shows the cubin that the driver chose or compiled, but not whose it is. The calls that
// load code show the fat binary or the PTX, but not what became of it.
#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

typedef struct Package Package;
struct Package {
  Package *next;
  void *handle;
  bool is_library;
  HostImage image;
  char copy[];
};

// The newest first.
static Cubin *cubins;
static Package *packages;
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

// A cubin has no PTX, and CUPTI shows it anyway.
static HostImage package_in(const char *image) {
  enum { WRAPPER_MAGIC = 0x466243b1, FAT_MAGIC = (int)0xba55ed50 };
  struct {
    int magic;
    uint16_t version, header_bytes;
    union {
      uint64_t bytes;
      const char *wrapped;
    };
  } header = {0};
  memcpy(&header.magic, image, strnlen(image, sizeof header.magic));
  if (memcmp(&header.magic, ELFMAG, SELFMAG) == 0) return (HostImage){0};
  if (header.magic != WRAPPER_MAGIC && header.magic != FAT_MAGIC) return (HostImage){image, strlen(image)};
  memcpy(&header, image, sizeof header);
  return header.magic == WRAPPER_MAGIC ? package_in(header.wrapped)
                                       : (HostImage){image, header.header_bytes + header.bytes};
}

static Package *package_from_memory(const void *given) {
  HostImage image = package_in(given);
  // What is part of the program stays until its library is unloaded, and can be hundreds of megabytes.
  bool stays = image.data && dladdr(image.data, &(Dl_info){0});
  Package *package = calloc(1, sizeof *package + (stays ? 0 : image.bytes));
  if (package && image.data)
    package->image = (HostImage){stays ? image.data : memcpy(package->copy, image.data, image.bytes), image.bytes};
  return package;
}

static Package *package_from_file(const char *path) {
  struct stat file;
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return NULL;
  Package *package = fstat(fd, &file) == 0 ? calloc(1, sizeof *package + (size_t)file.st_size + SELFMAG) : NULL;
  if (package && read(fd, package->copy, (size_t)file.st_size) == file.st_size &&
      memcmp(package->copy, ELFMAG, SELFMAG) != 0)
    package->image = (HostImage){package->copy, (size_t)file.st_size};
  close(fd);
  return package;
}

void code_claim(void *handle, bool is_library) {
  pthread_mutex_lock(&host.books);
  Cubin *cubin = this_call.has_loaded ? *cubin_link(this_call.id) : NULL;
  if (cubin && is_library) cubin->library = handle;
  if (cubin && !is_library) cubin->module = handle;
  pthread_mutex_unlock(&host.books);
}

void code_end_load(void *handle, bool is_library, const void *image, const char *path) {
  Package *package = path ? package_from_file(path) : package_from_memory(image);
  code_claim(handle, is_library);
  pthread_mutex_lock(&host.books);
  if (package) {
    package->handle = handle;
    package->is_library = is_library;
    package->next = packages;
    packages = package;
  }
  pthread_mutex_unlock(&host.books);
}

void code_drop_package(const void *handle) {
  pthread_mutex_lock(&host.books);
  Package **link = &packages;
  while (*link && (*link)->handle != handle) link = &(*link)->next;
  Package *package = *link;
  if (package) *link = package->next;
  pthread_mutex_unlock(&host.books);
  free(package);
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

static bool library_has(CUlibrary library, const char *name, CUmodule module) {
  CUkernel kernel = NULL;
  CUmodule its = NULL;
  return !host.cuLibraryGetKernel(&kernel, library, name) && !host.cuLibraryGetModule(&its, library) && its == module;
}

// Packages leave the list only inside the gate, and join it only at its head.
static const Package *package_of(const HostLaunch *launch, const HostCode *code) {
  CUlibrary library = NULL;
  if (code->function != launch->function && host.cuKernelGetLibrary)
    host.cuKernelGetLibrary(&library, (CUkernel)launch->function);
  pthread_mutex_lock(&host.books);
  const Package *first = packages;
  pthread_mutex_unlock(&host.books);
  for (const Package *package = first; package; package = package->next)
    if (package->handle == code->module || package->handle == library) return package;
  for (const Package *package = first; package && !library; package = package->next)
    if (package->is_library && library_has(package->handle, launch->name, code->module)) return package;
  return NULL;
}

Obstacle code_find(const HostLaunch *launch, HostCode *code) {
  *code = (HostCode){.function = launch->function};
  code_begin_load();
  if (!host.cuFuncGetParamInfo) return OBSTACLE_OLD_DRIVER;
  if (host.cuFuncGetModule(&code->module, code->function) &&
      (!host.cuKernelGetFunction || host.cuKernelGetFunction(&code->function, (CUkernel)launch->function) ||
       host.cuFuncGetModule(&code->module, code->function)))
    return OBSTACLE_DRIVER;
  code_claim(code->module, false);
  const Package *package = package_of(launch, code);
  if (package) code->package = package->image;
  code->cubin = cubin_of(launch, code, package && package->is_library ? package->handle : NULL);
  return code->cubin.data ? OBSTACLE_NONE : OBSTACLE_NO_BINARY;
}
