// An open OpenCL device: buffers, programs, launches and their profiling events.
#include <math.h>
#include <stdlib.h>

#include "backend/opencl/opencl.h"
#include "base/memory.h"

typedef struct {
  cl_event first, last;
} Span;

typedef struct {
  size_t offset;
  cl_mem view;
} Part;

typedef struct {
  cl_mem whole;
  size_t bytes;
  Part *parts;
  int part_count;
} Reservation;

struct Device {
  DeviceInfo info;
  cl_device_id id;
  cl_context context;
  cl_command_queue queue;
  Reservation *reservations;
  int reservation_count;
  Span spans[MAX_SPANS];
  int span_count;
  bool timing;
  cl_event gate;  // holds a span's launches until all are queued
  int gated_launches;
};

typedef struct {
  cl_program program;
  cl_kernel *kernels;
  int kernel_count;
} Module;

static cl_mem handle(uint64_t address) { return (cl_mem)(uintptr_t)address; }  // NOLINT(performance-no-int-to-ptr)

static bool open_device(const DeviceInfo *info, const DeviceOptions *options, Device **opened, Error *error) {
  (void)options;
  Device *device = *opened = NEW(Device, 1);
  cl_int result = CL_SUCCESS;
  device->info = *info;
  if (!opencl_context(info->index, &device->id, &device->context, error)) return false;
  device->queue = cl.clCreateCommandQueue(device->context, device->id, CL_QUEUE_PROFILING_ENABLE, &result);
  return opencl_check(result, "making a queue", error);
}

static const char *choose_timer(Device *device, bool several_launches) {
  (void)device, (void)several_launches;
  return backend_traits(BACKEND_OPENCL)->timer;
}

// NULL if it has none.
static Reservation *reservation_of(const Device *device, const Memory *memory) {
  for (int k = 0; k < device->reservation_count; k++)
    if (device->reservations[k].whole == handle(memory->whole)) return &device->reservations[k];
  return NULL;
}

static void release(Device *device, Memory *memory) {
  Reservation *reservation = reservation_of(device, memory);
  if (reservation) {
    for (int k = 0; k < reservation->part_count; k++) cl.clReleaseMemObject(reservation->parts[k].view);
    free(reservation->parts);
    *reservation = device->reservations[--device->reservation_count];
  }
  if (memory->view) cl.clReleaseMemObject(handle(memory->view));
  if (memory->whole) cl.clReleaseMemObject(handle(memory->whole));
  *memory = (Memory){0};
}

static bool allocate_memory(Device *device, size_t bytes, Memory *memory, Error *error) {
  // Drivers allocate on first use, and on a CPU that ends with the process killed, so it is counted here.
  size_t total = bytes;
  for (int k = 0; k < device->reservation_count; k++) total += device->reservations[k].bytes;
  cl_int result = CL_MEM_OBJECT_ALLOCATION_FAILURE;
  *memory = (Memory){0};
  if (total <= (size_t)device->info.memory_bytes)
    memory->whole =
        (uintptr_t)cl.clCreateBuffer(device->context, CL_MEM_READ_WRITE, bytes + 2L * GUARD_BYTES, NULL, &result);
  // The view leaves the guard zones out, as its size counts against the limit on __constant memory.
  if (result == CL_SUCCESS)
    memory->view =
        (uintptr_t)cl.clCreateSubBuffer(handle(memory->whole), CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION,
                                        &(cl_buffer_region){GUARD_BYTES, MAX(bytes, 1)}, &result);
  if (result == CL_SUCCESS)
    PUSH(device->reservations, device->reservation_count) =
        (Reservation){.whole = handle(memory->whole), .bytes = bytes};
  else
    release(device, memory);
  // A buffer that does not fit is the same to the caller, whichever memory the driver keeps it in.
  if (result == CL_OUT_OF_HOST_MEMORY) result = CL_MEM_OBJECT_ALLOCATION_FAILURE;
  return opencl_check(result, "allocating a buffer", error);
}

static bool find_part(Device *device, const Memory *memory, size_t offset, uint64_t *view, Error *error) {
  Reservation *reservation = reservation_of(device, memory);
  for (int k = 0; k < reservation->part_count; k++) {
    *view = (uintptr_t)reservation->parts[k].view;
    if (reservation->parts[k].offset == offset) return true;
  }
  cl_uint alignment_bits = 8;
  cl.clGetDeviceInfo(device->id, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof alignment_bits, &alignment_bits, NULL);
  if (offset % (alignment_bits / 8) != 0 || offset > reservation->bytes)
    return fail(error, ERROR_REFUSED,
                "in OpenCL a view's offset must be a multiple of %u bytes on this device, and within its buffer, but "
                "it is %zu; pass the offset to the kernel instead",
                alignment_bits / 8, offset);
  cl_int result = CL_SUCCESS;
  cl_buffer_region region = {GUARD_BYTES + offset, reservation->bytes - offset + GUARD_BYTES};
  cl_mem part =
      cl.clCreateSubBuffer(reservation->whole, CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region, &result);
  if (result == CL_SUCCESS) PUSH(reservation->parts, reservation->part_count) = (Part){offset, part};
  *view = (uintptr_t)part;
  return opencl_check(result, "making a view", error);
}

static bool upload(Device *device, const Memory *to, const void *from, size_t bytes, Error *error) {
  return !bytes || opencl_check(cl.clEnqueueWriteBuffer(device->queue, handle(to->whole), CL_TRUE, GUARD_BYTES, bytes,
                                                        from, 0, NULL, NULL),
                                "uploading", error);
}

static bool download(Device *device, void *to, const Memory *from, size_t bytes, Error *error) {
  return opencl_check(
      cl.clEnqueueReadBuffer(device->queue, handle(from->whole), CL_TRUE, GUARD_BYTES, bytes, to, 0, NULL, NULL),
      "downloading", error);
}

static bool copy(Device *device, const Memory *to, const Memory *from, size_t bytes, Error *error) {
  return !bytes || opencl_check(cl.clEnqueueCopyBuffer(device->queue, handle(from->whole), handle(to->whole),
                                                       GUARD_BYTES, GUARD_BYTES, bytes, 0, NULL, NULL),
                                "copying", error);
}

static void unload(Device *device, void *loaded) {
  (void)device;
  Module *module = loaded;
  for (int k = 0; k < module->kernel_count; k++) cl.clReleaseKernel(module->kernels[k]);
  cl.clReleaseProgram(module->program);
  free(module->kernels);
  free(module);
}

static bool load(Device *device, const void *image, size_t size, void **loaded, Error *error) {
  cl_int result = CL_SUCCESS;
  const unsigned char *binary = image;
  cl_program program = cl.clCreateProgramWithBinary(device->context, 1, &device->id, &size, &binary, NULL, &result);
  if (!opencl_check_idle(result, "loading the binary", error)) return false;
  Module *module = *loaded = NEW(Module, 1);
  module->program = program;
  if (opencl_check_idle(cl.clBuildProgram(program, 1, &device->id, "", NULL, NULL), "loading the binary", error))
    return true;
  unload(device, module);
  return false;
}

static bool find_function(Device *device, void *loaded, const char *name, Function *function, Error *error) {
  Module *module = loaded;
  cl_int result = CL_SUCCESS;
  cl_kernel kernel = cl.clCreateKernel(module->program, name, &result);
  if (!opencl_check_idle(result, "finding the kernel", error)) return false;
  PUSH(module->kernels, module->kernel_count) = kernel;
  size_t threads = 0;
  cl_ulong local_bytes = 0;
  cl.clGetKernelWorkGroupInfo(kernel, device->id, CL_KERNEL_WORK_GROUP_SIZE, sizeof threads, &threads, NULL);
  cl.clGetKernelWorkGroupInfo(kernel, device->id, CL_KERNEL_LOCAL_MEM_SIZE, sizeof local_bytes, &local_bytes, NULL);
  // NVIDIA's driver says 256 for kernels that run with more, so the launch itself is the judge of that.
  *function = (Function){.handle = kernel,
                         .limits = {MAX((int64_t)threads, device->info.facts.of[FACT_MAX_THREADS]),
                                    device->info.facts.of[FACT_MAX_SHARED_BYTES] - (int64_t)local_bytes},
                         .registers = -1,
                         .private_bytes = -1,
                         .static_shared_bytes = (int)local_bytes};
  return true;
}

static Occupancy occupancy(Device *device, const Function *function, int64_t threads, int64_t shared_bytes) {
  (void)function, (void)threads, (void)shared_bytes;
  return (Occupancy){device->info.facts.of[FACT_SM_COUNT], NAN, 0};
}

static void open_gate(Device *device) {
  if (!device->gate) return;
  cl.clSetUserEventStatus(device->gate, CL_COMPLETE);
  cl.clReleaseEvent(device->gate);
  device->gate = NULL;
}

static bool wait_for_queue(Device *device, Error *error) {
  open_gate(device);
  device->timing = false;
  return opencl_check(cl.clFinish(device->queue), "waiting for the device", error);
}

static bool launch(Device *device, const Function *function, const Geometry *geometry, const Step *step, Packed *args,
                   Error *error) {
  enum { QUEUE_DEPTH = 512 };
  size_t local[3];
  size_t global[3];
  for (int d = 0; d < 3; d++) {
    local[d] = geometry->block[d];
    global[d] = local[d] * geometry->grid[d];
  }
  for (int k = 0; k < args->count; k++)
    if (!opencl_check(cl.clSetKernelArg(function->handle, (cl_uint)k, args->bytes[k], args->value[k]),
                      "setting an argument", error))
      return false;
  Span *span = device->timing ? &device->spans[device->span_count] : NULL;
  cl_event event = NULL;
  bool gated = span && device->gate && !span->first;
  cl_int result = cl.clEnqueueNDRangeKernel(device->queue, function->handle, step ? (cl_uint)step->dimensions : 1, NULL,
                                            global, local, gated, gated ? &device->gate : NULL, span ? &event : NULL);
  if (span && result == CL_SUCCESS) {
    if (span->last != span->first) cl.clReleaseEvent(span->last);
    *span = (Span){span->first ? span->first : event, event};
    if (++device->gated_launches == QUEUE_DEPTH) open_gate(device);
  }
  // Drivers give this code for an earlier kernel's fault too, but then the queue no longer works.
  if (result == CL_OUT_OF_RESOURCES && wait_for_queue(device, error))
    return fail(error, ERROR_REFUSED,
                "launching: it needs more registers, local or constant memory than the device has (OpenCL error %d)",
                result);
  return opencl_check(result, "launching", error);
}

static bool span_begin(Device *device, bool several_launches, Error *error) {
  cl_int result = CL_SUCCESS;
  if (device->span_count == MAX_SPANS) return fail(error, ERROR_JOB, "too many timed runs are waiting");
  device->spans[device->span_count] = (Span){0};
  device->timing = true;
  device->gated_launches = 0;
  if (several_launches) device->gate = cl.clCreateUserEvent(device->context, &result);
  return opencl_check(result, "holding the queue", error);
}

static bool span_end(Device *device, Error *error) {
  (void)error;
  open_gate(device);
  device->timing = false;
  device->span_count++;
  return true;
}

static bool stamp(cl_event event, cl_profiling_info which, cl_ulong *ns, Error *error) {
  return opencl_check(cl.clGetEventProfilingInfo(event, which, sizeof *ns, ns, NULL), "reading an event", error);
}

static bool collect(Device *device, Timing *timings, int *count, Error *error) {
  bool ok = wait_for_queue(device, error);
  for (int k = 0; k < device->span_count; k++) {
    const Span *span = &device->spans[k];
    cl_ulong queued = 0;
    cl_ulong start = 0;
    cl_ulong end = 0;
    ok = ok && stamp(span->first, CL_PROFILING_COMMAND_QUEUED, &queued, error) &&
         stamp(span->first, CL_PROFILING_COMMAND_START, &start, error) &&
         stamp(span->last, CL_PROFILING_COMMAND_END, &end, error);
    timings[k] = (Timing){(double)(end - start), (double)(start - queued)};
    if (span->last != span->first) cl.clReleaseEvent(span->last);
    cl.clReleaseEvent(span->first);
  }
  *count = device->span_count;
  device->span_count = 0;
  return ok;
}

const Backend opencl_backend = {
    .list = opencl_list,
    .open = open_device,
    .choose_timer = choose_timer,
    .allocate = allocate_memory,
    .release = release,
    .upload = upload,
    .download = download,
    .copy = copy,
    .part = find_part,
    .load = load,
    .unload = unload,
    .function = find_function,
    .occupancy = occupancy,
    .launch = launch,
    .span_begin = span_begin,
    .span_end = span_end,
    .wait = wait_for_queue,
    .collect = collect,
};
