// What examples/saxpy_dispatch.cu uses of the header that a sweep on a GPU would give it.
#include <tuner.h>

#define TUNED_SUITE_SAXPY_KERNELS(X) X(0, 0, saxpy<1>) X(1, 0, saxpy<4>)
tuner *tuned_suite_saxpy_open(void);
tuner_kernel *tuned_suite_saxpy_find(tuner *table, const char *device);
