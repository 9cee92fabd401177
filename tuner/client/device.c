// The current CUDA device, asked of the driver that the application has loaded. The library neither
// loads nor initialises it, and needs none of its headers.
#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <string.h>

#include "client/client.h"

enum { ATTRIBUTE_SM_COUNT = 16 };

Binding no_binding;

// The process's GPUs do not change. They are remembered, as a forked child can no longer ask the driver, yet a live
// table must match them with each new file. A device that could not be read has no name.
static Model models[MAX_ORDINALS];
enum { UNREAD, READING, UNLIKE, ALIKE };
static atomic_int models_state;

typedef int GetInteger(int *value);
typedef int GetName(char *name, int size, int device);
typedef int GetAttribute(int *value, int attribute, int device);

// A child that was forked while a thread was looking through the loader's list inherits that list locked.
static atomic_int lookers;
static atomic_bool list_is_locked;

static void after_fork(void) { list_is_locked = lookers > 0; }

COLD void driver_watch_forks(void) {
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

static COLD void remember_models(void) {
  GetInteger *get_count = __extension__(GetInteger *) driver_function("cuDeviceGetCount");
  int count = 0;
  int unread = UNREAD;
  if (!get_count || get_count(&count) != 0 || count < 1) return;
  if (!atomic_compare_exchange_strong(&models_state, &unread, READING)) return;
  bool alike = count <= MAX_ORDINALS;
  for (int ordinal = 0; ordinal < MIN(count, MAX_ORDINALS); ordinal++) {
    if (!read_model(ordinal, &models[ordinal])) models[ordinal] = (Model){0};
    alike &= memcmp(&models[ordinal], models, sizeof(Model)) == 0;
  }
  models_state = alike ? ALIKE : UNLIKE;
}

const Model *current_model(void) {
  int ordinal = 0;
  if (models_state != ALIKE && !current_ordinal(&ordinal)) return NULL;
  if (models_state == UNREAD) remember_models();
  return models_state > READING && models[ordinal].name[0] ? &models[ordinal] : NULL;
}

static const Binding *bind_ordinal(tuner_kernel *kernel, int ordinal) {
  if (models_state == UNREAD) remember_models();
  int state = models_state;
  Model model;
  // A query does not wait for another thread's reading.
  if (state > READING)
    model = models[ordinal];
  else if (!read_model(ordinal, &model))
    return &no_binding;
  const Binding *binding = &no_binding;
  for (int k = kernel->binding_count - 1; k >= 0; k--) {
    const Chooser *chooser = &kernel->bindings[k].chooser;
    if (strcmp(chooser->device, model.name) == 0 && chooser->facts.of[FACT_SM_COUNT] == model.sm_count)
      binding = &kernel->bindings[k];
  }
  if (state == ALIKE)
    kernel->settled = binding;
  else
    kernel->by_ordinal[ordinal] = binding;
  return binding;
}

const Binding *current_binding(tuner_kernel *kernel) {
  int ordinal = 0;
  if (models_state == ALIKE) return bind_ordinal(kernel, 0);
  if (!current_ordinal(&ordinal)) return &no_binding;
  const Binding *binding = kernel->by_ordinal[ordinal];
  return binding ? binding : bind_ordinal(kernel, ordinal);
}
