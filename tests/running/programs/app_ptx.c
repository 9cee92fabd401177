#include "running/programs/app_ptx.h"

const FatHeader *fat_binary(bool is_rebuilt) {
  static const char *const files[2][3] = {{"kernels.90.cubin", "kernels.90.ptx"},
                                          {"rebuilt.90.cubin", "rebuilt.90.ptx"}};
  static const FatHeader *images[2];
  if (!images[is_rebuilt]) images[is_rebuilt] = fat_binary_of(files[is_rebuilt]);
  return images[is_rebuilt];
}

CUmodule usual_module(void) {
  static CUmodule modules[STANDIN_MAX_DEVICES];
  CUdevice device = 0;
  if (cuCtxGetDevice(&device) != CUDA_SUCCESS) use_device(0);
  if (!modules[device]) CHECK(cuModuleLoadData(&modules[device], fat_binary(false)));
  return modules[device];
}

Job job_in(CUmodule module, const char *kernel) {
  CUfunction function = NULL;
  CHECK(cuModuleGetFunction(&function, module, kernel));
  return new_job(function, COUNT, USUAL_NS);
}

Job scale_job(void) { return job_in(usual_module(), "scale"); }
