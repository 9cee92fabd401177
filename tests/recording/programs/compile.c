// compile OUTPUT ARCHITECTURE NAME...: from the source on standard input to a cubin with those kernels and variables.
// Its PTX goes beside it, with .ptx for .cubin.
#include <cuda.h>
#include <nvrtc.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char buffer[4 << 20];

static bool write_buffer(const char *path, size_t bytes) {
  FILE *file = fopen(path, "we");
  if (!file) return false;
  fwrite(buffer, 1, bytes, file);
  return fclose(file) == 0;
}

int main(int argc, char **argv) {
  nvrtcProgram program = NULL;
  size_t bytes = 0;
  if (argc < 4 || fread(buffer, 1, sizeof buffer - 1, stdin) == 0 ||
      nvrtcCreateProgram(&program, buffer, "source.cu", 0, NULL, NULL))
    return EXIT_FAILURE;
  for (int k = 3; k < argc; k++) nvrtcAddNameExpression(program, argv[k]);
  // The stand-in reads a kernel's resources from the log. NVRTC has had a cache since 12.9, which needs the real
  // driver.
  const char *options[] = {argv[2], "--ptxas-options=-v", "--no-cache"};
  if (nvrtcCompileProgram(program, CUDA_VERSION >= 12090 ? 3 : 2, options)) {
    nvrtcGetProgramLog(program, buffer);
    fputs(buffer, stderr);
    return EXIT_FAILURE;
  }
  char ptx_path[200];
  snprintf(ptx_path, sizeof ptx_path, "%.*s.ptx", (int)(strlen(argv[1]) - strlen(".cubin")), argv[1]);
  bool ok = !nvrtcGetPTXSize(program, &bytes) && bytes <= sizeof buffer && !nvrtcGetPTX(program, buffer) &&
            write_buffer(ptx_path, bytes) && !nvrtcGetCUBINSize(program, &bytes) && bytes <= sizeof buffer &&
            !nvrtcGetCUBIN(program, buffer) && write_buffer(argv[1], bytes);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
