// What happens around the stand-in driver's calls: its lock, and telling a tool of them.
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>

#include "standin/programs/standin.h"

void (*standin_on_callback)(CUpti_CallbackDomain domain, CUpti_CallbackId id, const void *data);

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

bool driver_lock(void) { return pthread_mutex_lock(&lock) == 0; }

void driver_unlock(const bool *unused) {
  (void)unused;
  pthread_mutex_unlock(&lock);
}

static void load_tool(void) {
  const char *path = getenv("CUDA_INJECTION64_PATH");
  void *library = path && path[0] ? dlopen(path, RTLD_NOW) : NULL;
  int (*initialize)(void) = library ? __extension__(int (*)(void)) dlsym(library, "InitializeInjection") : NULL;
  if (initialize) initialize();
}

void driver_inject(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load_tool);
}

Call call_begin(CUpti_CallbackId id, const void *params, const char *kernel) {
  static _Atomic uint32_t count;
  Call call = {id,
               {.callbackSite = CUPTI_API_ENTER,
                .functionParams = params,
                .symbolName = kernel,
                .context = context_current(),
                .contextUid = context_id(context_current()),
                .correlationId = ++count}};
  if (standin_on_callback) standin_on_callback(CUPTI_CB_DOMAIN_DRIVER_API, id, &call.data);
  driver_lock();
  return call;
}

CUresult call_end(Call *call, CUresult result) {
  CUpti_CallbackData data = call->data;
  data.callbackSite = CUPTI_API_EXIT;
  data.functionReturnValue = &result;
  driver_unlock(NULL);
  if (standin_on_callback) standin_on_callback(CUPTI_CB_DOMAIN_DRIVER_API, call->id, &data);
  return result;
}

void call_note_module(CUpti_CallbackId event, const CUpti_ModuleResourceData *module) {
  const CUpti_ResourceData data = {.context = context_current(), .resourceDescriptor = (void *)module};
  if (standin_on_callback) standin_on_callback(CUPTI_CB_DOMAIN_RESOURCE, event, &data);
}
