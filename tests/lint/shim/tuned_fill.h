// What tests/client/data/fill_app.cu uses of the header that a sweep on a GPU would give it.
#include <tuner.h>

#define TUNED_FILL_KERNELS(X) X(0, 0, fill)
tuner *tuned_fill_open(void);
tuner_kernel *tuned_fill_find(tuner *table, const char *device);
