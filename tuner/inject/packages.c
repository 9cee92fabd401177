#include "inject/packages.h"

#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Package Package;
struct Package {
  Package *next;
  void *handle;
  bool is_library;
  HostImage image;
  char copy[];
};

// New ones join at the head, so a search needs the lock only to start.
static Package *packages;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static PackageCalls calls;

void packages_bind(void *(*find)(const char *name)) {
#define SYMBOL(name) LIBRARY_SYMBOL(calls, name)
  static const LibrarySymbol symbols[] = {PACKAGE_FUNCTIONS(SYMBOL) SYMBOL(cuKernelGetLibrary)};
  for (int k = 0; k < COUNT_OF(symbols); k++)
    memcpy(symbols[k].pointer, &(void *){find(symbols[k].name)}, sizeof(void *));
}

// A cubin has no PTX.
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

void packages_note(void *handle, bool is_library, const void *image, const char *path) {
  Package *package = path ? package_from_file(path) : package_from_memory(image);
  if (!package) return;
  package->handle = handle;
  package->is_library = is_library;
  pthread_mutex_lock(&lock);
  package->next = packages;
  packages = package;
  pthread_mutex_unlock(&lock);
}

void packages_drop(const void *handle) {
  pthread_mutex_lock(&lock);
  Package **link = &packages;
  while (*link && (*link)->handle != handle) link = &(*link)->next;
  Package *package = *link;
  if (package) *link = package->next;
  pthread_mutex_unlock(&lock);
  free(package);
}

bool origin_resolve(CUfunction launched, Origin *origin) {
  *origin = (Origin){.function = launched};
  return !calls.cuFuncGetModule(&origin->module, launched) ||
         (calls.cuKernelGetFunction && !calls.cuKernelGetFunction(&origin->function, (CUkernel)launched) &&
          !calls.cuFuncGetModule(&origin->module, origin->function));
}

static bool library_has(CUlibrary library, const char *name, CUmodule module) {
  CUkernel kernel = NULL;
  CUmodule its = NULL;
  return !calls.cuLibraryGetKernel(&kernel, library, name) && !calls.cuLibraryGetModule(&its, library) && its == module;
}

void origin_find_package(CUfunction launched, const char *name, Origin *origin) {
  CUlibrary library = NULL;
  const Package *found = NULL;
  if (origin->function != launched && calls.cuKernelGetLibrary) calls.cuKernelGetLibrary(&library, (CUkernel)launched);
  pthread_mutex_lock(&lock);
  const Package *first = packages;
  pthread_mutex_unlock(&lock);
  for (const Package *package = first; package && !found; package = package->next)
    if (library ? package->handle == library : package->handle == origin->module) found = package;
  for (const Package *package = first; package && !found && !library; package = package->next)
    if (package->is_library && library_has(package->handle, name, origin->module)) found = package;
  if (!found) return;
  origin->package = found->image;
  origin->library = found->is_library ? found->handle : NULL;
}

char *packed_arguments(void *const *extra, size_t *bytes) {
  char *packed = NULL;
  for (; extra && (uintptr_t)extra[0] != CU_LAUNCH_PARAM_END_AS_INT; extra += 2) {
    if ((uintptr_t)extra[0] == CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT) packed = extra[1];
    if ((uintptr_t)extra[0] == CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT) *bytes = *(const size_t *)extra[1];
  }
  return packed;
}
