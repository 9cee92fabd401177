// Preloaded into tuner, it has OpenCL run short for one configuration: the one with VICTIM 1 and blocks of 32.
// $MISHAP says when and how. Each mishap takes a file from the folder $MISHAPS_LEFT, and with none left all goes well.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) (__extension__(__typeof__(name) *) dlsym(RTLD_NEXT, #name))

// What follows `when` in $MISHAP, or NULL if nothing is to happen now.
static const char *mishap(const char *when) {
  const char *wanted = getenv("MISHAP");
  const char *left = getenv("MISHAPS_LEFT");
  DIR *folder = wanted && left && strncmp(wanted, when, strlen(when)) == 0 ? opendir(left) : NULL;
  if (!folder) return NULL;
  bool taken = false;
  for (const struct dirent *entry; !taken && (entry = readdir(folder));)
    taken = unlinkat(dirfd(folder), entry->d_name, 0) == 0;
  closedir(folder);
  return taken ? wanted + strlen(when) : NULL;
}

// An OpenCL error to return, "killed", or last words.
static cl_int suffer(const char *how) {
  if (how[0] == '-') return (cl_int)strtol(how, NULL, 10);
  if (strcmp(how, "killed") == 0) raise(SIGKILL);
  fprintf(stderr, "%s\n", how);
  abort();
}

// tuner looks its functions up in the library's handle, and so gets these, then those that this file is linked with.
void *dlopen(const char *file, int mode) {
  return REAL(dlopen)(file && strcmp(file, "libOpenCL.so.1") == 0 ? getenv("LD_PRELOAD") : file, mode);
}

cl_int clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id *device_list, const char *options,
                      void (*pfn_notify)(cl_program, void *), void *user_data) {
  char source[4096] = "";
  clGetProgramInfo(program, CL_PROGRAM_SOURCE, sizeof source, source, NULL);
  const char *how = strstr(source, "#define VICTIM 1") ? mishap("build ") : NULL;
  return how ? suffer(how) : REAL(clBuildProgram)(program, num_devices, device_list, options, pfn_notify, user_data);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t *global_work_offset, const size_t *global_work_size,
                              const size_t *local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event *event_wait_list, cl_event *event) {
  char name[100] = "";
  clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL);
  const char *how = strcmp(name, "scale") == 0 && local_work_size[0] == 32 ? mishap("launch ") : NULL;
  return how ? suffer(how)
             : REAL(clEnqueueNDRangeKernel)(command_queue, kernel, work_dim, global_work_offset, global_work_size,
                                            local_work_size, num_events_in_wait_list, event_wait_list, event);
}

// The first compiler is only asked for its version.
int posix_spawn(pid_t *pid, const char *path, const posix_spawn_file_actions_t *file_actions,
                const posix_spawnattr_t *attrp, char *const argv[], char *const envp[]) {
  static int compilers;
  if (argv[1] && strcmp(argv[1], "_compile") == 0 && ++compilers > 1 && mishap("spawn")) return EAGAIN;
  return REAL(posix_spawn)(pid, path, file_actions, attrp, argv, envp);
}
