// The current CUDA device, asked of the driver that the application has loaded. The library neither
// loads nor initialises it, and needs none of its headers.
#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <string.h>

#include "client/client.h"

enum { ATTRIBUTE_SM_COUNT = 16 };

const Binding no_binding;

typedef struct {
  char name[256];
  int sm_count;
} Model;

typedef int GetInteger(int *value);
typedef int GetName(char *name, int size, int device);
typedef int GetAttribute(int *value, int attribute, int device);

// A child that was forked while a thread was looking through the loader's list inherits that list locked.
static atomic_int lookers;
static atomic_bool list_is_locked;

static void after_fork(void) { list_is_locked = lookers > 0; }

void driver_watch_forks(void) {
  static atomic_flag watching = ATOMIC_FLAG_INIT;
  if (!atomic_flag_test_and_set(&watching)) pthread_atfork(NULL, NULL, after_fork);
}

static int is_driver(struct dl_phdr_info *library, size_t size, void *context) {
  (void)size, (void)context;
  return strstr(library->dlpi_name, "libcuda.so") != NULL;
}

// dlopen would search the disk for a library that is not loaded, on every query.
static bool may_be_loaded(void) {
  if (list_is_locked) return true;
  lookers++;
  bool loaded = dl_iterate_phdr(is_driver, NULL);
  lookers--;
  return loaded;
}

// The handle is kept for good, so the function that is remembered stays loaded.
void *driver_function(const char *name) {
  static _Atomic(void *) driver;
  void *known = driver;
  if (!known && may_be_loaded() && (known = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD))) driver = known;
  return known ? dlsym(known, name) : NULL;
}

static bool current_ordinal(int *ordinal) {
  static _Atomic(GetInteger *) get_device;
  GetInteger *known = get_device;
  if (!known && (known = __extension__(GetInteger *) driver_function("cuCtxGetDevice"))) get_device = known;
  return known && known(ordinal) == 0 && *ordinal >= 0 && *ordinal < MAX_ORDINALS;
}

static bool read_model(int ordinal, Model *model) {
  GetName *get_name = __extension__(GetName *) driver_function("cuDeviceGetName");
  GetAttribute *get_attribute = __extension__(GetAttribute *) driver_function("cuDeviceGetAttribute");
  *model = (Model){0};
  return get_name && get_attribute && get_name(model->name, sizeof model->name - 1, ordinal) == 0 &&
         get_attribute(&model->sm_count, ATTRIBUTE_SM_COUNT, ordinal) == 0;
}

static const Binding *binding_of(const tuner_kernel *kernel, int ordinal) {
  Model model;
  if (!read_model(ordinal, &model)) return &no_binding;
  for (int k = 0; k < kernel->binding_count; k++) {
    const Chooser *chooser = &kernel->bindings[k].chooser;
    if (strcmp(chooser->device, model.name) == 0 && chooser->facts.of[FACT_SM_COUNT] == model.sm_count)
      return &kernel->bindings[k];
  }
  return &no_binding;
}

static void bind_ordinals(tuner_kernel *kernel) {
  GetInteger *get_count = __extension__(GetInteger *) driver_function("cuDeviceGetCount");
  int count = 0;
  if (!get_count || get_count(&count) != 0 || count < 1) return;
  bool alike = count <= MAX_ORDINALS;
  for (int ordinal = 0; ordinal < MIN(count, MAX_ORDINALS); ordinal++) {
    kernel->by_ordinal[ordinal] = binding_of(kernel, ordinal);
    alike &= kernel->by_ordinal[ordinal] == kernel->by_ordinal[0];
  }
  if (alike) kernel->settled = kernel->by_ordinal[0];
}

const Binding *current_binding(tuner_kernel *kernel) {
  int ordinal = 0;
  if (!current_ordinal(&ordinal)) return &no_binding;
  if (!kernel->by_ordinal[ordinal]) bind_ordinals(kernel);
  const Binding *binding = kernel->by_ordinal[ordinal];
  return binding ? binding : &no_binding;
}
