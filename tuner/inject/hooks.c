// CUPTI's calls around the program's calls of the driver. Both runtimes and every library end up in these.
#include <errno.h>

#include "inject/inject.h"

#define CALL(name) CUPTI_DRIVER_TRACE_CBID_##name
// With the variant for per-thread default streams, whose parameters lie alike.
#define CALLS(name) CALL(name), CALL(name##_ptsz)
#define PARAMS(name) ((const name##_params *)data->functionParams)

// Held from before a captured launch until after it. Whatever could spoil that passes through here first.
static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local HostCapture *capture;
// The library's own calls are none of the program's.
static _Thread_local bool is_inside;

static HostLaunch launch_of(CUpti_CallbackId call, const CUpti_CallbackData *data) {
#define SIDES(p)                                                                                     \
  {                                                                                                  \
    {(p)->gridDimX, (p)->gridDimY, (p)->gridDimZ}, {(p)->blockDimX, (p)->blockDimY, (p)->blockDimZ}, \
        (p)->sharedMemBytes                                                                          \
  }
  if (call == CALL(cuLaunchKernelEx) || call == CALL(cuLaunchKernelEx_ptsz)) {
    const cuLaunchKernelEx_params *p = data->functionParams;
    if (!p->config) return (HostLaunch){0};
    return (HostLaunch){.function = p->f,
                        .stream = p->config->hStream,
                        .sides = SIDES(p->config),
                        .attributes = p->config->attrs,
                        .attribute_count = p->config->attrs ? p->config->numAttrs : 0,
                        .args = p->kernelParams,
                        .extra = p->extra};
  }
  if (call == CALL(cuLaunchKernel) || call == CALL(cuLaunchKernel_ptsz)) {
    const cuLaunchKernel_params *p = data->functionParams;
    return (HostLaunch){
        .function = p->f, .stream = p->hStream, .sides = SIDES(p), .args = p->kernelParams, .extra = p->extra};
  }
  const cuLaunchCooperativeKernel_params *p = data->functionParams;
  return (HostLaunch){
      .function = p->f, .stream = p->hStream, .sides = SIDES(p), .is_cooperative = true, .args = p->kernelParams};
}

static void before_launch(CUpti_CallbackId call, const CUpti_CallbackData *data) {
  HostLaunch launch = launch_of(call, data);
  if (!launch.function || !data->symbolName || !data->context) return;
  launch.name = data->symbolName;
  launch.context = data->context;
  launch.context_id = data->contextUid;
  launch.correlation = data->correlationId;
  if (!launch.stream && (call == CALL(cuLaunchKernel_ptsz) || call == CALL(cuLaunchKernelEx_ptsz) ||
                         call == CALL(cuLaunchCooperativeKernel_ptsz)))
    launch.stream = CU_STREAM_PER_THREAD;
  pthread_mutex_lock(&gate);
  tally_note_context(launch.context_id);
  pthread_mutex_lock(&host.books);
  TallyShape *shape = tally_shape(launch.name, launch.context_id, &launch.sides, launch.function);
  TallyCapture *entry = policy_admit(shape);
  tally_expect(launch.correlation, shape, entry);
  pthread_mutex_unlock(&host.books);
  capture = entry ? capture_begin(&launch, entry) : NULL;
  if (!capture) pthread_mutex_unlock(&gate);
}

static void on_launch(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded) {
  if (data->callbackSite == CUPTI_API_ENTER) {
    if (!capture) before_launch(call, data);
  } else if (capture && capture->launch.correlation == data->correlationId) {
    capture_end(capture, has_succeeded);
    capture = NULL;
    pthread_mutex_unlock(&gate);
  }
}

static void before_other(CUpti_CallbackId call, const CUpti_CallbackData *data) {
  switch (call) {
    case CALL(cuGraphLaunch):
    case CALL(cuGraphLaunch_ptsz): tally_note_context(data->contextUid); break;
    case CALL(cuMemFree_v2): inventory_drop_ranges(PARAMS(cuMemFree_v2)->dptr, 1); break;
    case CALL(cuMemFreeAsync):
    case CALL(cuMemFreeAsync_ptsz): inventory_drop_ranges(PARAMS(cuMemFreeAsync)->dptr, 1); break;
    case CALL(cuMemFreeHost): inventory_drop_ranges((uintptr_t)PARAMS(cuMemFreeHost)->p, 1); break;
    case CALL(cuMemHostUnregister): inventory_drop_ranges((uintptr_t)PARAMS(cuMemHostUnregister)->p, 1); break;
    case CALL(cuIpcCloseMemHandle): inventory_drop_ranges(PARAMS(cuIpcCloseMemHandle)->dptr, 1); break;
    case CALL(cuMemUnmap): inventory_drop_ranges(PARAMS(cuMemUnmap)->ptr, PARAMS(cuMemUnmap)->size); break;
    case CALL(cuMemRelease): inventory_drop_handle(HANDLE_IMPORTED, PARAMS(cuMemRelease)->handle, NULL); break;
    case CALL(cuStreamDestroy_v2):
      inventory_drop_handle(HANDLE_STREAM, (uintptr_t)PARAMS(cuStreamDestroy_v2)->hStream, NULL);
      break;
    case CALL(cuTexObjectDestroy):
      inventory_drop_handle(HANDLE_TEXTURE, PARAMS(cuTexObjectDestroy)->texObject, data->context);
      break;
    case CALL(cuSurfObjectDestroy):
      inventory_drop_handle(HANDLE_SURFACE, PARAMS(cuSurfObjectDestroy)->surfObject, data->context);
      break;
    case CALL(cuModuleUnload): packages_drop(PARAMS(cuModuleUnload)->hmod); break;
    case CALL(cuLibraryUnload): packages_drop(PARAMS(cuLibraryUnload)->library); break;
    default: break;
  }
}

// Inside the gate, so that what is going away is not in a capture's hands.
static void on_ending(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded) {
  (void)has_succeeded;
  if (data->callbackSite != CUPTI_API_ENTER) return;
  pthread_mutex_lock(&gate);
  before_other(call, data);
  pthread_mutex_unlock(&gate);
}

static void on_capture_begin(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded) {
  (void)call;
  if (data->callbackSite == CUPTI_API_ENTER) {
    host.stream_captures++;
    // A launch that is being captured finishes first.
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
  } else if (!has_succeeded) {
    host.stream_captures--;
  }
}

// One that was spoilt ends too.
static void on_capture_end(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded) {
  (void)call;
  if (data->callbackSite == CUPTI_API_ENTER) return;
  CUresult result = *(const CUresult *)data->functionReturnValue;
  bool has_ended =
      has_succeeded || result == CUDA_ERROR_STREAM_CAPTURE_INVALIDATED || result == CUDA_ERROR_STREAM_CAPTURE_UNJOINED;
  if (has_ended && host.stream_captures > 0) host.stream_captures--;
}

// The driver is asked what kind of memory it is once a kernel reaches it. It cannot say that it is another process's.
static HostRange range_made(CUpti_CallbackId call, const CUpti_CallbackData *data) {
#define ALLOCATED(start, bytes) \
  (HostRange) { start, bytes, RANGE_ALLOCATED, data->context }
  switch (call) {
    case CALL(cuMemAlloc_v2): return ALLOCATED(*PARAMS(cuMemAlloc_v2)->dptr, PARAMS(cuMemAlloc_v2)->bytesize);
    case CALL(cuMemAllocManaged):
      return ALLOCATED(*PARAMS(cuMemAllocManaged)->dptr, PARAMS(cuMemAllocManaged)->bytesize);
    case CALL(cuMemAllocPitch_v2):
      return ALLOCATED(*PARAMS(cuMemAllocPitch_v2)->dptr,
                       *PARAMS(cuMemAllocPitch_v2)->pPitch * PARAMS(cuMemAllocPitch_v2)->Height);
    case CALL(cuMemHostAlloc):
      return ALLOCATED((uintptr_t)*PARAMS(cuMemHostAlloc)->pp, PARAMS(cuMemHostAlloc)->bytesize);
    case CALL(cuMemAllocHost_v2):
      return ALLOCATED((uintptr_t)*PARAMS(cuMemAllocHost_v2)->pp, PARAMS(cuMemAllocHost_v2)->bytesize);
    case CALL(cuMemHostRegister_v2):
      return ALLOCATED((uintptr_t)PARAMS(cuMemHostRegister_v2)->p, PARAMS(cuMemHostRegister_v2)->bytesize);
    case CALL(cuIpcOpenMemHandle_v2):
      return (HostRange){*PARAMS(cuIpcOpenMemHandle_v2)->pdptr, 1, RANGE_FOREIGN, data->context};
    case CALL(cuMemPoolImportPointer):
      return (HostRange){*PARAMS(cuMemPoolImportPointer)->ptr_out, 1, RANGE_FOREIGN, NULL};
    case CALL(cuMemMap): {
      const cuMemMap_params *p = data->functionParams;
      return (HostRange){p->ptr, p->size,
                         inventory_has_handle(HANDLE_IMPORTED, p->handle, NULL) ? RANGE_FOREIGN : RANGE_MAPPED, NULL};
    }
    // From a pool. Those of a named one begin alike.
    default:
      return (HostRange){*PARAMS(cuMemAllocAsync)->dptr, PARAMS(cuMemAllocAsync)->bytesize, RANGE_ALLOCATED, NULL};
  }
}

static void on_allocation(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded) {
  if (!has_succeeded) return;
  HostRange range = range_made(call, data);
  if (range.kind == RANGE_FOREIGN && call != CALL(cuMemMap))
    host.cuPointerGetAttributes(1, &(CUpointer_attribute){CU_POINTER_ATTRIBUTE_RANGE_SIZE}, &(void *){&range.bytes},
                                range.start);
  inventory_add_range(range);
}

static void on_handle(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded) {
  if (!has_succeeded) return;
  if (call == CALL(cuTexObjectCreate))
    inventory_add_handle(HANDLE_TEXTURE, *PARAMS(cuTexObjectCreate)->pTexObject, data->context);
  else if (call == CALL(cuSurfObjectCreate))
    inventory_add_handle(HANDLE_SURFACE, *PARAMS(cuSurfObjectCreate)->pSurfObject, data->context);
  else if (call == CALL(cuMemImportFromShareableHandle))
    inventory_add_handle(HANDLE_IMPORTED, *PARAMS(cuMemImportFromShareableHandle)->handle, NULL);
  else
    inventory_add_handle(HANDLE_STREAM, (uintptr_t)*PARAMS(cuStreamCreate)->phStream, data->context);
}

static void on_load(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded) {
  if (data->callbackSite == CUPTI_API_ENTER) code_begin_load();
  if (!has_succeeded) return;
  if (call == CALL(cuLibraryLoadData))
    code_end_load(*PARAMS(cuLibraryLoadData)->library, true, PARAMS(cuLibraryLoadData)->code, NULL);
  else if (call == CALL(cuLibraryLoadFromFile))
    code_end_load(*PARAMS(cuLibraryLoadFromFile)->library, true, NULL, PARAMS(cuLibraryLoadFromFile)->fileName);
  else if (call == CALL(cuModuleLoad))
    code_end_load(*PARAMS(cuModuleLoad)->module, false, NULL, PARAMS(cuModuleLoad)->fname);
  else
    code_end_load(*PARAMS(cuModuleLoadData)->module, false, PARAMS(cuModuleLoadData)->image, NULL);
}

static void on_late_load(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded) {
  CUmodule module = NULL;
  if (data->callbackSite == CUPTI_API_ENTER) code_begin_load();
  if (!has_succeeded) return;
  if (call == CALL(cuLibraryGetGlobal))
    code_claim(PARAMS(cuLibraryGetGlobal)->library, true);
  else if (call == CALL(cuLibraryGetModule))
    code_claim(*PARAMS(cuLibraryGetModule)->pMod, false);
  else if (!host.cuFuncGetModule(&module, *PARAMS(cuKernelGetFunction)->pFunc))
    code_claim(module, false);
}

// `has_succeeded` is false before the call.
typedef void Hook(CUpti_CallbackId call, const CUpti_CallbackData *data, bool has_succeeded);

static const struct {
  Hook *hook;
  CUpti_CallbackId calls[24];
} hooks[] = {
    {on_launch, {CALLS(cuLaunchKernel), CALLS(cuLaunchKernelEx), CALLS(cuLaunchCooperativeKernel)}},
    {on_ending,
     {CALLS(cuGraphLaunch), CALL(cuMemFree_v2), CALLS(cuMemFreeAsync), CALL(cuMemFreeHost), CALL(cuMemHostUnregister),
      CALL(cuIpcCloseMemHandle), CALL(cuMemUnmap), CALL(cuMemRelease), CALL(cuStreamDestroy_v2),
      CALL(cuTexObjectDestroy), CALL(cuSurfObjectDestroy), CALL(cuModuleUnload), CALL(cuLibraryUnload),
      CALL(cuCtxDestroy_v2), CALL(cuDevicePrimaryCtxReset_v2), CALL(cuDevicePrimaryCtxRelease_v2)}},
    {on_capture_begin,
     {CALLS(cuStreamBeginCapture), CALL(cuStreamBeginCapture_v2), CALL(cuStreamBeginCapture_v2_ptsz),
#if CUDA_VERSION >= 12030
      CALLS(cuStreamBeginCaptureToGraph)
#endif
     }},
    {on_capture_end, {CALLS(cuStreamEndCapture)}},
    {on_allocation,
     {CALL(cuMemAlloc_v2), CALL(cuMemAllocPitch_v2), CALL(cuMemAllocManaged), CALLS(cuMemAllocAsync),
      CALLS(cuMemAllocFromPoolAsync), CALL(cuMemHostAlloc), CALL(cuMemAllocHost_v2), CALL(cuMemHostRegister_v2),
      CALL(cuIpcOpenMemHandle_v2), CALL(cuMemPoolImportPointer), CALL(cuMemMap)}},
    {on_handle,
     {CALL(cuStreamCreate), CALL(cuStreamCreateWithPriority), CALL(cuTexObjectCreate), CALL(cuSurfObjectCreate),
      CALL(cuMemImportFromShareableHandle)}},
    {on_late_load, {CALL(cuLibraryGetGlobal), CALL(cuLibraryGetModule), CALL(cuKernelGetFunction)}},
    {on_load,
     {CALL(cuLibraryLoadData), CALL(cuLibraryLoadFromFile), CALL(cuModuleLoad), CALL(cuModuleLoadData),
      CALL(cuModuleLoadDataEx), CALL(cuModuleLoadFatBinary)}},
};

static Hook *hook_of[CUPTI_DRIVER_TRACE_CBID_SIZE];

static void on_resource(CUpti_CallbackId event, const CUpti_ResourceData *data) {
  const CUpti_ModuleResourceData *module = data->resourceDescriptor;
  if (event == CUPTI_CBID_RESOURCE_MODULE_LOADED) code_note_cubin(data->context, module);
  if (event == CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING) code_drop_cubin(module->moduleId);
  if (event != CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING) return;
  inventory_drop_context(data->context);
  staging_drop_context(data->context);
}

static void CUPTIAPI on_callback(void *unused, CUpti_CallbackDomain domain, CUpti_CallbackId call,
                                 const void *details) {
  (void)unused;
  int before = errno;
  if (domain == CUPTI_CB_DOMAIN_RESOURCE) {
    on_resource(call, details);
  } else if (domain == CUPTI_CB_DOMAIN_DRIVER_API && !is_inside && call < COUNT_OF(hook_of) && hook_of[call] &&
             (!capture || hook_of[call] == on_launch)) {
    const CUpti_CallbackData *data = details;
    is_inside = true;
    hook_of[call](call, data,
                  data->callbackSite == CUPTI_API_EXIT && *(const CUresult *)data->functionReturnValue == CUDA_SUCCESS);
    is_inside = false;
  }
  errno = before;
}

CUptiResult hooks_install(void) {
  static const CUpti_CallbackId events[] = {CUPTI_CBID_RESOURCE_MODULE_LOADED,
                                            CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING,
                                            CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING};
  CUpti_SubscriberHandle subscriber = NULL;
  CUptiResult result = host.cuptiSubscribe(&subscriber, on_callback, NULL);
  for (int k = 0; result == CUPTI_SUCCESS && k < COUNT_OF(events); k++)
    result = host.cuptiEnableCallback(1, subscriber, CUPTI_CB_DOMAIN_RESOURCE, events[k]);
  for (int h = 0; result == CUPTI_SUCCESS && h < COUNT_OF(hooks); h++) {
    for (const CUpti_CallbackId *call = hooks[h].calls; *call; call++) {
      hook_of[*call] = hooks[h].hook;
      // An older CUPTI refuses calls that it does not know, and the program then cannot make them either.
      host.cuptiEnableCallback(1, subscriber, CUPTI_CB_DOMAIN_DRIVER_API, *call);
    }
  }
  return result;
}
