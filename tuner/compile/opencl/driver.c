// OpenCL C to the device's binary, through its driver.
#include "backend/opencl/opencl.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "compile/compiler.h"

// The driver is the compiler, and results carry its version already.
static bool identify(CompileTarget target, Bytes *identity, Error *error) {
  (void)target, (void)error;
  bytes_printf(identity, "the OpenCL driver");
  return true;
}

static int number_code(const char *type) {
  static const struct {
    const char *name;
    ParameterClass class;
    int bytes;
  } numbers[] = {{"char", PARAMETER_INTEGER, 1}, {"short", PARAMETER_INTEGER, 2}, {"int", PARAMETER_INTEGER, 4},
                 {"long", PARAMETER_INTEGER, 8}, {"half", PARAMETER_REAL, 2},     {"float", PARAMETER_REAL, 4},
                 {"double", PARAMETER_REAL, 8}};
  if (has_prefix(type, "image") || has_prefix(type, "sampler")) return PARAMETER_OPAQUE * PARAMETER_CLASS;
  type += type[0] == 'u';
  for (int k = 0; k < COUNT_OF(numbers); k++)
    if (has_prefix(type, numbers[k].name) && strchr("*", type[strlen(numbers[k].name)]))
      return (int)numbers[k].class * PARAMETER_CLASS + numbers[k].bytes;
  return 0;
}

static bool describe(Compilation *compilation, cl_program program, CompiledKernel *described, Error *error) {
  const char *name = described->function;
  cl_int result = CL_SUCCESS;
  cl_kernel kernel = cl.clCreateKernel(program, name, &result);
  if (result == CL_OUT_OF_HOST_MEMORY || result == CL_OUT_OF_RESOURCES)
    return opencl_check_idle(result, "finding the kernel", error);
  if (result != CL_SUCCESS) {
    compilation->log.size = 0;
    bytes_printf(&compilation->log, "%s has no kernel '%s'; name it with 'kernel:'", compilation->unit->source, name);
    return fail(error, ERROR_INPUT, "no such kernel");
  }
  cl_uint count = 0;
  cl.clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
  described->parameters = KEEP(&compilation->arena, int, count);
  for (cl_uint k = 0; k < count; k++) {
    char type[256] = "";
    cl_kernel_arg_address_qualifier space = CL_KERNEL_ARG_ADDRESS_PRIVATE;
    cl.clGetKernelArgInfo(kernel, k, CL_KERNEL_ARG_TYPE_NAME, sizeof type - 1, type, NULL);
    cl.clGetKernelArgInfo(kernel, k, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space, &space, NULL);
    int place = space == CL_KERNEL_ARG_ADDRESS_LOCAL     ? PARAMETER_LOCAL
                : space == CL_KERNEL_ARG_ADDRESS_PRIVATE ? 0
                                                         : PARAMETER_POINTER;
    described->parameters[described->parameter_count++] = place + number_code(type);
  }
  cl.clReleaseKernel(kernel);
  return true;
}

typedef struct {
  Arena *arena;
  Bytes text;
  int folders[260], folder_count;
} Options;

// Drivers split their options at spaces and differ on quotes, so such a folder goes by its descriptor.
static void add_folder(Options *options, const char *folder) {
  folder = path_absolute(options->arena, folder);
  int fd = strpbrk(folder, " \t\"'\\") ? open(folder, O_PATH | O_CLOEXEC) : -1;
  if (fd < 0) {
    bytes_printf(&options->text, " -I %s", folder);
    return;
  }
  options->folders[options->folder_count++] = fd;
  bytes_printf(&options->text, " -I /proc/%d/fd/%d", (int)getpid(), fd);
}

static bool build(Compilation *compilation, cl_device_id device, cl_program program, Error *error) {
  const Unit *unit = compilation->unit;
  Options options = {.arena = &compilation->arena};
  const char *folder = path_folder(&compilation->arena, unit->source);
  bytes_printf(&options.text, "-cl-kernel-arg-info");
  add_folder(&options, folder);
  for (int k = 0; k < unit->options.count; k++) {
    const char *option = unit->options.of[k];
    if (has_prefix(option, "-I"))
      add_folder(&options, option + 2);
    else if (!has_prefix(option, "--pre-include="))
      bytes_printf(&options.text, " %s", option);
  }
  // Drivers look for headers in the working folder first, whatever the options say.
  int working_folder = open(".", O_PATH | O_CLOEXEC);
  bool moved = chdir(folder) == 0;
  cl_int result = moved ? cl.clBuildProgram(program, 1, &device, options.text.data, NULL, NULL) : CL_SUCCESS;
  moved = (moved && fchdir(working_folder) == 0) ||
          fail(error, ERROR_JOB, "cannot compile in %s: %s", folder, strerror(errno));
  close(working_folder);
  while (options.folder_count > 0) close(options.folders[--options.folder_count]);
  bytes_free(&options.text);
  if (!moved) return false;
  size_t size = 0;
  cl.clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
  cl.clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, bytes_extend(&compilation->log, size), NULL);
  if (result != CL_SUCCESS && strstr(bytes_text(&compilation->log), "error: unknown target CPU"))
    return fail(error, ERROR_JOB, "this PoCL is older than the CPU, and cannot compile for it; install a newer PoCL");
  if (result == CL_INVALID_BUILD_OPTIONS)
    return fail(error, ERROR_INPUT, "the driver does not know one of the options");
  return result == CL_BUILD_PROGRAM_FAILURE ? fail(error, ERROR_INPUT, "the build failed")
                                            : opencl_check_idle(result, "compiling", error);
}

// The driver's own files stay where they are while a build runs in another folder.
static void anchor_drivers_folders(Arena *arena) {
  static const char *const variables[] = {"POCL_CACHE_DIR", "CUDA_CACHE_PATH", "XDG_CACHE_HOME", "TMPDIR"};
  for (int k = 0; k < COUNT_OF(variables); k++) {
    const char *folder = getenv(variables[k]);
    if (folder && folder[0]) setenv(variables[k], path_absolute(arena, folder), 1);
  }
}

static bool compile(Compilation *compilation, int count, Error *error) {
  (void)count;
  static cl_device_id device;
  static cl_context context;
  if (!context) anchor_drivers_folders(&compilation->arena);
  if (!context && !opencl_context(compilation->target.number, &device, &context, error)) return false;
  Bytes text = {0};
  // Some drivers keep a cache that looks at this text alone, and not at the headers.
  bytes_printf(&text, "#define TUNER_FILES_%s\n", compilation->sources.hash.text);
  compilation_add_defines(compilation, &text);
  compilation_add_source(compilation, &text);
  cl_int result = CL_SUCCESS;
  cl_program program = cl.clCreateProgramWithSource(context, 1, (const char **)&text.data, NULL, &result);
  bytes_free(&text);
  if (!opencl_check_idle(result, "compiling", error)) return false;
  bool ok = build(compilation, device, program, error);
  for (int k = 0; ok && k < compilation->unit->kernels.count; k++)
    ok = describe(compilation, program, &compilation->compiled.kernels[k], error);
  size_t size = 0;
  ok = ok && opencl_check_idle(cl.clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL),
                               "reading the binary", error);
  char *image = bytes_extend(&compilation->image, size);
  ok = ok && opencl_check_idle(cl.clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof image, &image, NULL),
                               "reading the binary", error);
  cl.clReleaseProgram(program);
  return ok;
}

const Compiler opencl_compiler = {.identify = identify, .compile = compile};
