// The program that the tests run is that of tests/recording with other scenarios, and with PTX beside its code.
#ifndef RUNNING_PROGRAMS_APP_PTX_H
#define RUNNING_PROGRAMS_APP_PTX_H

#include "recording/programs/app.h"

// Of data/kernels.cu, as it was first built or as it was rebuilt. It stays.
const FatHeader *fat_binary(bool is_rebuilt);
// The first of those, loaded once for each device.
CUmodule usual_module(void);
// With the usual count and time.
Job job_in(CUmodule module, const char *kernel);
Job scale_job(void);

#endif
