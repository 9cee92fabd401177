// Reading the binaries that picks use.
#ifndef STORE_IMAGES_H
#define STORE_IMAGES_H

#include "store/store.h"

typedef struct {
  Image *of;
  int count;
} Images;

// Those of the loaded kernel's current picks.
bool store_images_of(Store *store, const Kernel *kernel, Arena *arena, Images *images, Error *error);

#endif
