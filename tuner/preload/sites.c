// What the table has for each kernel that the program launches. That is worked out at its first launch in a context,
// and found again without a lock.
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/checksum.h"
#include "preload/preload.h"

typedef struct {
  _Atomic(CUfunction) launched;  // set last, and then never changed, like the next
  unsigned long long context;
  _Atomic bool is_known;
  const void *owner;  // the module or the library whose unloading ends that; NULL: any's
  _Atomic(Matches *) matches;
} Site;

// Kernels past this many stay as they are.
static Site sites[1 << 14];
enum { MOST_PROBES = 32 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Entry *entries;
static Arena arena;

void sites_forget(const void *handle) {
  if (!preload.is_on) return;
  pthread_mutex_lock(&lock);
  packages_drop(handle);
  for (Site *site = sites; site < sites + COUNT_OF(sites); site++)
    if (site->is_known && (!site->owner || site->owner == handle)) site->is_known = false;
  pthread_mutex_unlock(&lock);
}

static bool name_device(char *text, size_t size) {
  char name[256] = "";
  CUdevice device = 0;
  int sm_count = 0;
  return !preload.cuCtxGetDevice(&device) && !preload.cuDeviceGetName(name, sizeof name - 1, device) &&
         !preload.cuDeviceGetAttribute(&sm_count, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device) &&
         snprintf(text, size, "cuda:%s (%d SMs)", name, sm_count) > 0;
}

static bool is_for(Tree entry, const char *function, const char *device) {
  const char *own = program_function(entry);
  return own && strcmp(own, function) == 0 && table_entry_is_for(entry, device);
}

// NULL if it cannot be read.
static Entry *entry_in(unsigned long long context, int number, Tree stored) {
  Entry *entry = entries;
  while (entry && (entry->number != number || entry->context != context)) entry = entry->next;
  if (entry) return entry;
  entry = arena_alloc(&arena, 1, sizeof *entry);
  if (!entry || !program_read(stored, &arena, &entry->kernel)) return NULL;
  entry->next = entries;
  entry->number = number;
  entry->context = context;
  return entries = entry;
}

static const char *adopt(Entry *entry, const Origin *origin, uint64_t code, Matches *matches) {
  if (!entry) return "its entry cannot be read";
  Match *match = &matches->of[matches->count];
  const ProgramKernel *kernel = &entry->kernel;
  size_t bytes = 0;
  if (kernel->code != code) return "it was tuned for other code; record the program again";
  for (int k = 0; k < kernel->variable_count; k++)
    if (preload.cuModuleGetGlobal((CUdeviceptr *)&match->variables[k], &bytes, origin->module, kernel->variables[k]))
      return "a variable of it is missing";
  for (int k = 0; k < kernel->arg_count; k++) {
    if (preload.cuFuncGetParamInfo(origin->function, (size_t)k, &matches->offsets[k], &bytes))
      return "it takes other arguments";
    matches->packed_bytes = matches->offsets[k] + bytes;
  }
  match->entry = entry;
  matches->count++;
  preload_note_adoption(kernel);
  return NULL;
}

static Matches *find_matches(CUfunction launched, unsigned long long context, const void **owner) {
  const char *name = NULL;
  char device[320];
  size_t count = 0;
  int number = 0;
  Origin origin;
  *owner = NULL;
  if ((preload.cuFuncGetName(&name, launched) && preload.cuKernelGetName(&name, (CUkernel)launched)) ||
      !name_device(device, sizeof device))
    return NULL;
  TREE_FOREACH (stored, preload.table.kernels) count += is_for(stored, name, device);
  if (count == 0)
    return preload_log("%s stays as it is, as the table has no variants of it for %s", name, device), NULL;
  Matches *matches = arena_alloc(&arena, 1, sizeof *matches);
  if (!matches || !(matches->of = arena_alloc(&arena, count, sizeof *matches->of)) ||
      !origin_resolve(launched, &origin))
    return NULL;
  origin_find_package(launched, name, &origin);
  if (origin.package.data) *owner = origin.library ? (const void *)origin.library : origin.module;
  uint64_t code = checksum(origin.package.data, origin.package.bytes);
  TREE_FOREACH (stored, preload.table.kernels) {
    const char *problem =
        is_for(stored, name, device) ? adopt(entry_in(context, number, stored), &origin, code, matches) : NULL;
    if (problem) preload_log("%s is not used, as %s", tree_text(tree_get(stored, "name")), problem);
    number++;
  }
  return matches->count > 0 ? matches : NULL;
}

// The kernel's own, or else a free one.
static Site *site_of(CUfunction launched, unsigned long long context) {
  uint64_t at = ((uintptr_t)launched + context) * 0x9e3779b97f4a7c15U >> 32;
  for (int probe = 0; probe < MOST_PROBES; probe++) {
    Site *site = &sites[at++ % COUNT_OF(sites)];
    CUfunction own = atomic_load_explicit(&site->launched, memory_order_acquire);
    if (!own || (own == launched && site->context == context)) return site;
  }
  return NULL;
}

typedef struct {
  CUstreamCaptureMode mode;
  int error_number;
} Entered;

// Another thread may be capturing a stream, in the mode that forbids loading.
static Entered enter(void) {
  Entered entered = {CU_STREAM_CAPTURE_MODE_RELAXED, errno};
  pthread_mutex_lock(&lock);
  preload.cuThreadExchangeStreamCaptureMode(&entered.mode);
  return entered;
}

static void leave(Entered entered) {
  preload.cuThreadExchangeStreamCaptureMode(&entered.mode);
  pthread_mutex_unlock(&lock);
  errno = entered.error_number;
}

Matches *matches_for(CUfunction launched, CUstream stream) {
  unsigned long long context = 0;
  if (!launched || preload.cuCtxGetId(NULL, &context)) return NULL;
  Site *site = site_of(launched, context);
  if (!site) return NULL;
  if (site->launched == launched && site->context == context && site->is_known) return site->matches;
  if (stream_is_captured(stream)) return NULL;
  Entered entered = enter();
  site = site_of(launched, context);
  if (site && !site->is_known) {
    site->matches = find_matches(launched, context, &site->owner);
    site->is_known = true;
    if (!site->launched) site->context = context;
    site->launched = launched;
  }
  leave(entered);
  return site ? site->matches : NULL;
}

static CUfunction load(const ProgramKernel *kernel, const ProgramVariant *variant) {
  TableBinary binary;
  CUmodule module = NULL;
  CUfunction function = NULL;
  int shared_bytes = (int)kernel->recorded.shared_bytes;
  void *image =
      table_find_binary(&preload.table, variant->binary, &binary) ? table_read_binary(&preload.table, &binary) : NULL;
  bool ok =
      image && !preload.cuModuleLoadData(&module, image) &&
      !preload.cuModuleGetFunction(&function, module, variant->function) &&
      (!shared_bytes ||
       !preload.cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, shared_bytes)) &&
      (variant->carveout < 0 ||
       !preload.cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, variant->carveout));
  free(image);
  if (!ok && module) preload.cuModuleUnload(module);
  if (!ok) preload_log("%s: a variant will not load, so the program's own launch stands in", kernel->name);
  return ok ? function : NULL;
}

CUfunction variant_load(const ProgramKernel *kernel, const ProgramVariant *variant, Loaded *loaded) {
  if (loaded->has_failed) return NULL;
  if (loaded->function) return loaded->function;
  Entered entered = enter();
  if (!loaded->function && !loaded->has_failed) {
    loaded->function = load(kernel, variant);
    loaded->has_failed = !loaded->function;
  }
  leave(entered);
  return loaded->function;
}
