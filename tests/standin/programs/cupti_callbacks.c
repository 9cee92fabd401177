// The stand-in CUPTI's one subscriber, which hears of the calls and events that it has asked for.
#include "standin/programs/standin.h"

static struct CUpti_Subscriber_st {
  CUpti_CallbackFunc callback;
  void *context;
  bool wants_call[CUPTI_DRIVER_TRACE_CBID_SIZE], wants_event[CUPTI_CBID_RESOURCE_SIZE];
} subscriber;

// NULL for what there is no callback for.
static bool *wish_for(CUpti_CallbackDomain domain, CUpti_CallbackId id) {
  if (domain == CUPTI_CB_DOMAIN_DRIVER_API && id < CUPTI_DRIVER_TRACE_CBID_SIZE) return &subscriber.wants_call[id];
  return domain == CUPTI_CB_DOMAIN_RESOURCE && id < CUPTI_CBID_RESOURCE_SIZE ? &subscriber.wants_event[id] : NULL;
}

static void on_callback(CUpti_CallbackDomain domain, CUpti_CallbackId id, const void *data) {
  const bool *wish = wish_for(domain, id);
  if (wish && *wish) subscriber.callback(subscriber.context, domain, id, data);
}

CUptiResult cuptiSubscribe(CUpti_SubscriberHandle *handle, CUpti_CallbackFunc callback, void *context) {
  FAIL_IF_TOLD();
  if (subscriber.callback) return CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED;
  subscriber.callback = callback;
  subscriber.context = context;
  standin_on_callback = on_callback;
  *handle = &subscriber;
  return CUPTI_SUCCESS;
}

CUptiResult cuptiEnableCallback(uint32_t enable, CUpti_SubscriberHandle handle, CUpti_CallbackDomain domain,
                                CUpti_CallbackId id) {
  FAIL_IF_TOLD();
  bool *wish = wish_for(domain, id);
  if (handle != &subscriber || !wish) return CUPTI_ERROR_INVALID_PARAMETER;
  *wish = enable;
  return CUPTI_SUCCESS;
}
