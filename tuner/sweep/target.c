#include "sweep/target.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "search/awkward.h"
#include "spec/datafile.h"
#include "sweep/lock.h"

void session_note(const Session *session, const char *format, ...) {
  char text[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  session->observer->note(session->observer->context, text);
}

bool session_may_go_on(const Session *session, Error *error) {
  if (executor_interrupted) return fail(error, ERROR_INTERRUPTED, "interrupted");
  return !session->executor->options.is_guest || !lock_is_claimed(session->lock) ||
         fail(error, ERROR_INTERRUPTED, "a sweep in the foreground goes first");
}

static Hash data_stamp(const Target *target) {
  Env env = spec_env(target->spec, &target->sizes, &target->standard);
  return datafile_stamp(target->spec, &env);
}

bool target_identify(Target *target, Error *error) {
  Executor *executor = target->session->executor;
  if (!space_standard(target->spec, &target->sizes, &target->standard))
    return fail(error, ERROR_SKIPPED, "no configuration passes the constraints");
  double bytes = workspace_bytes(target->spec, &target->sizes);
  if (bytes > (double)executor->device->memory_bytes)
    return fail(error, ERROR_SKIPPED,
                "out of device memory: the buffers and the copies that check them need %.1f GiB, and it has %.1f",
                bytes / 0x1p30, (double)executor->device->memory_bytes / 0x1p30);
  if (executor->options.memory_limit_bytes && bytes > (double)executor->options.memory_limit_bytes)
    return fail(error, ERROR_SKIPPED,
                "the buffers and the copies that check them need %.0f MiB, and %.0f may be taken (--memory)",
                bytes / 0x1p20, (double)executor->options.memory_limit_bytes / 0x1p20);
  target->data = data_stamp(target);
  target->compiler = pool_identity(&executor->pool, target->spec->compiler, error);
  SourceCache *sources = &target->workload->sources;
  if (!target->compiler || !fingerprint_take(target->spec, sources, &target->sizes, &target->standard, target->compiler,
                                             executor->device->driver, &target->fingerprint, error))
    return false;
  target->code = fingerprint_code(target->spec, sources, &target->sizes, &target->standard);
  return true;
}

bool target_has_same_data(const Target *target) {
  return !target->data.text[0] || strcmp(data_stamp(target).text, target->data.text) == 0;
}

TargetName target_name(const Target *target) {
  TargetName name;
  Pairs sizes = sizes_text(&target->spec->recipe, &target->sizes);
  snprintf(name.text, sizeof name.text, "%s%s%s", target->spec->name, sizes.text[0] ? " " : "", sizes.text);
  return name;
}

double target_expected(const Target *target) {
  int64_t evals = target->session->options->evals;
  return evals ? fmin(target->space.configurations, (double)evals) : target->space.configurations;
}

bool target_allows_evals(const Target *target, int64_t evals) {
  return !target->session->options->evals || evals <= target->session->options->evals;
}

bool target_order(const Target *target, const Config *config, Order *order, Error *error) {
  return order_place(order, &target->session->executor->pool, target->spec, &target->workload->sources, BUILD_LAUNCH,
                     &target->sizes, config, error);
}

Kernel kernel_on_device(const char *name, const DeviceInfo *device) {
  Kernel kernel = kernel_blank();
  kernel.name = name;
  kernel.backend = device->backend;
  kernel.device = device->name;
  kernel.sm_count = device->facts.of[FACT_SM_COUNT];
  return kernel;
}

Kernel target_kernel(const Target *target) {
  return kernel_on_device(target->spec->name, target->session->executor->device);
}

bool target_read_tunings(const Target *target, bool at_all_sizes, Arena *arena, Tunings *tunings, Error *error) {
  Kernel kernel = target_kernel(target);
  Values sizes = values_of_sizes(arena, &target->spec->recipe, &target->sizes);
  return store_tunings_of(target->session->store, &kernel, at_all_sizes ? NULL : &sizes, arena, tunings, error);
}
