// The scripted back end, in the place of CUDA's. Its memory is the host's, and everything happens at once.
#include "scripted/programs/device.h"

#include <elf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/host.h"
#include "scripted/programs/world.h"

enum { MEMORY_BYTES = 256 << 20, SHARED_BYTES = 48 << 10, SM_THREADS = 2048 };

typedef struct {
  HostModule host;  // for tuner's own kernels
  ScriptedImage image;
  struct Kernel {
    const HostModule *host;
    const HostEntry *entry;
    const ScriptedImage *image;
  } kernels[64];
} Module;

static bool list(DeviceInfo *devices, int *count, Error *error) {
  (void)error;
  *count = 1;
  *devices = (DeviceInfo){.backend = BACKEND_CUDA,
                          .name = "Scripted",
                          .uuid = "scripted",
                          .driver = "1",
                          .memory_bytes = MEMORY_BYTES,
                          .has_double = true,
                          .facts = nominal_facts(90)};
  devices->is_cpu = script_says("is_cpu", &(Variables){0}, 0);
  // Small, as tuner's own kernels really run.
  devices->facts.of[FACT_SM_COUNT] = 1;
  devices->facts.of[FACT_L2_BYTES] = 1024;
  devices->facts.of[FACT_MAX_SHARED_BYTES] = SHARED_BYTES;
  return true;
}

static bool finds_tracer(void) { return true; }

static bool open_device(const DeviceInfo *info, const DeviceOptions *options, Device **device, Error *error) {
  (void)info, (void)options, (void)error;
  *device = NEW(Device, 1);
  return true;
}

static const char *choose_timer(Device *device, bool several_launches) {
  (void)device;
  return several_launches ? "events" : "cupti";
}

Allocation *device_allocation(const Device *device, uint64_t view) {
  for (int k = 0; k < device->allocation_count; k++)
    if ((uintptr_t)device->allocations[k].data == view) return &device->allocations[k];
  abort();
}

static bool allocate_memory(Device *device, size_t bytes, Memory *memory, Error *error) {
  size_t wanted = bytes;
  for (int k = 0; k < device->allocation_count; k++) wanted += device->allocations[k].bytes;
  if (wanted > (size_t)script_says("room", &(Variables){0}, MEMORY_BYTES))
    return fail(error, ERROR_DEVICE_MEMORY, "the script leaves no room");
  char *whole = NEW(char, bytes + 2L * GUARD_BYTES);
  PUSH(device->allocations, device->allocation_count) = (Allocation){whole + GUARD_BYTES, bytes};
  *memory = (Memory){(uintptr_t)whole, (uintptr_t)whole + GUARD_BYTES};
  return true;
}

static void release(Device *device, Memory *memory) {
  if (!memory->whole) return;
  Allocation *allocation = device_allocation(device, memory->view);
  free(allocation->data - GUARD_BYTES);
  *allocation = device->allocations[--device->allocation_count];
  *memory = (Memory){0};
}

static bool upload(Device *device, const Memory *to, const void *from, size_t bytes, Error *error) {
  (void)error;
  memcpy(device_allocation(device, to->view)->data, from, bytes);
  return true;
}

static bool download(Device *device, void *to, const Memory *from, size_t bytes, Error *error) {
  (void)error;
  memcpy(to, device_allocation(device, from->view)->data, bytes);
  return true;
}

static bool copy(Device *device, const Memory *to, const Memory *from, size_t bytes, Error *error) {
  return upload(device, to, device_allocation(device, from->view)->data, bytes, error);
}

static bool load(Device *device, const void *image, size_t size, void **loaded, Error *error) {
  (void)device;
  Module *module = *loaded = NEW(Module, 1);
  if (memcmp(image, ELFMAG, SELFMAG) == 0)
    return host_load(&module->host, image, size) || fail(error, ERROR_JOB, "cannot load tuner's kernels");
  memcpy(&module->image, image, sizeof module->image);
  return true;
}

static void unload(Device *device, void *loaded) {
  (void)device;
  Module *module = loaded;
  if (module->host.library) host_unload(&module->host);
  free(module);
}

static bool find_function(Device *device, void *loaded, const char *name, Function *function, Error *error) {
  (void)device;
  Module *module = loaded;
  const HostEntry *entry = module->host.library ? host_find(&module->host, name) : NULL;
  if (module->host.library && !entry) return fail(error, ERROR_JOB, "there is no kernel %s", name);
  struct Kernel *kernel = &module->kernels[entry ? entry - module->host.entries : 0];
  *kernel = (struct Kernel){&module->host, entry, &module->image};
  *function = (Function){.handle = kernel, .limits = {1024, SHARED_BYTES}, .registers = 32};
  return true;
}

static Occupancy occupancy(Device *device, const Function *function, int64_t threads, int64_t shared_bytes) {
  (void)device, (void)function;
  int64_t blocks = MIN(SM_THREADS / threads, SHARED_BYTES / MAX(shared_bytes, 1));
  return (Occupancy){blocks, (double)(blocks * threads) / SM_THREADS, 1U << RESOURCE_WARPS};
}

static int suggest_block(Device *device, const Function *function, size_t (*shared_bytes_for)(int threads)) {
  (void)device, (void)shared_bytes_for;
  return (int)script_says("suggested", ((const struct Kernel *)function->handle)->image, 0);
}

static bool launch(Device *device, const Function *function, const Geometry *geometry, const Step *step, Packed *args,
                   Error *error) {
  (void)step;
  const struct Kernel *kernel = function->handle;
  if (!kernel->entry) return kernel_run(device, kernel->image, geometry, args, error);
  const uint32_t *grid = geometry->grid;
  const uint32_t *block = geometry->block;
  return host_launch(kernel->host, kernel->entry, (HostIndex){grid[0], grid[1], grid[2]},
                     (HostIndex){block[0], block[1], block[2]}, geometry->shared_bytes, args->value) == HOST_SOUND ||
         fail(error, ERROR_FAULT, "%s faulted", kernel->entry->name);
}

static bool span_begin(Device *device, bool several_launches, Error *error) {
  (void)several_launches;
  device->timed = true;
  device->span_ns = 0;
  return device->span_count < MAX_SPANS || fail(error, ERROR_JOB, "too many timed runs are waiting");
}

static bool span_end(Device *device, Error *error) {
  (void)error;
  device->timed = false;
  device->spans[device->span_count++] = (Timing){device->span_ns, NAN};
  return true;
}

static bool wait_for_queue(Device *device, Error *error) {
  (void)error;
  // A launch that was refused has left its span open.
  device->timed = device->counted = false;
  return true;
}

static bool collect(Device *device, Timing *timings, int *count, Error *error) {
  *count = device->span_count;
  memcpy(timings, device->spans, (size_t)*count * sizeof *timings);
  device->span_count = 0;
  return wait_for_queue(device, error);
}

static bool counters_begin(Device *device, Error *error) {
  device->counted = !script_says("no_counters", &(Variables){0}, false);
  device->span_ns = 0;
  return device->counted || fail(error, ERROR_REFUSED, "the script denies them");
}

static bool counters_end(Device *device, Counters *counters, Error *error) {
  *counters = (Counters){.achieved_occupancy = 0.5, .time_ns = device->span_ns};
  return wait_for_queue(device, error);
}

static const Backend scripted_backend = {
    .list = list,
    .finds_tracer = finds_tracer,
    .open = open_device,
    .choose_timer = choose_timer,
    .allocate = allocate_memory,
    .release = release,
    .upload = upload,
    .download = download,
    .copy = copy,
    .load = load,
    .unload = unload,
    .function = find_function,
    .occupancy = occupancy,
    .suggest_block = suggest_block,
    .launch = launch,
    .span_begin = span_begin,
    .span_end = span_end,
    .wait = wait_for_queue,
    .collect = collect,
    .counters_begin = counters_begin,
    .counters_end = counters_end,
};

const Backend *scripted_backend_of(BackendKind kind, Error *error) REPLACES(backend_of);
const Backend *scripted_backend_of(BackendKind kind, Error *error) {
  if (kind == BACKEND_CUDA) return &scripted_backend;
  error_set(error, ERROR_JOB, "this program has only the scripted back end");
  return NULL;
}
