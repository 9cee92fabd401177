// Results as one HTML page, which has no script and loads nothing.
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "store/store.h"

bool report_page(Store *store, const json_t *catalog, Bytes *page, Error *error);

// Its parts. One kernel of the catalog:
bool report_kernel(Store *store, const json_t *kernel, Bytes *page, Error *error);
// The catalog's kernels of one name, side by side at the sizes that two or more have winners for.
bool report_devices(Store *store, const json_t *kernels, Bytes *page, Error *error);

#endif
