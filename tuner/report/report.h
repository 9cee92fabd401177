// Results as one HTML page, which has no script and loads nothing.
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "store/store.h"

// The kernels are loaded, and in the order of their names.
bool report_page(Store *store, Kernels kernels, Bytes *page, Error *error);

// Its parts. One kernel on one device:
bool report_kernel(Store *store, const Kernel *kernel, Bytes *page, Error *error);
// The kernels of one name, side by side at the sizes that two or more have winners for.
bool report_devices(Store *store, Kernels kernels, Bytes *page, Error *error);

#endif
