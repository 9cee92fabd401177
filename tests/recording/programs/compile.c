// compile OUTPUT ARCHITECTURE NAME...: from the source on standard input to a cubin with those kernels and variables.
#include <cuda.h>
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>

static char buffer[4 << 20];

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
  if (nvrtcGetCUBINSize(program, &bytes) || bytes > sizeof buffer || nvrtcGetCUBIN(program, buffer))
    return EXIT_FAILURE;
  FILE *file = fopen(argv[1], "we");
  if (!file) return EXIT_FAILURE;
  fwrite(buffer, 1, bytes, file);
  return fclose(file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
