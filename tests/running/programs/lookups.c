// lookups LIBRARY NAME...: a program without CUDA. It calls those functions of the library, and prints all that the
// loader tells it.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  void *library = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
  if (!library) return EXIT_FAILURE;
  for (int k = 2; k < argc; k++) {
    int (*function)(void) = __extension__(int (*)(void)) dlsym(library, argv[k]);
    const char *complaint = dlerror() ? " with an error" : "";
    printf("%s gives %d%s\n", argv[k], function ? function() : -1, complaint);
  }
  if (dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD)) puts("the driver is loaded");
  return EXIT_SUCCESS;
}
