// The checksum of stored bytes.
#ifndef CORE_CHECKSUM_H
#define CORE_CHECKSUM_H

#include "core/common.h"

uint64_t checksum(const void *bytes, size_t size);

#endif
