// y = a * x + y, with ITEMS neighbouring elements a work-item. The loop strides by the whole grid, so any
// grid is right for any n.
#ifndef ITEMS
#define ITEMS 1
#endif

__kernel void saxpy(__global float *restrict y, __global const float *restrict x, float a, int n) {
  for (long first = get_global_id(0) * ITEMS; first < n; first += get_global_size(0) * ITEMS) {
    if (first + ITEMS <= n)  // a whole run needs no test for each element, so it can be vectorised
      for (int k = 0; k < ITEMS; k++) y[first + k] += a * x[first + k];
    else
      for (long i = first; i < n; i++) y[i] += a * x[i];
  }
}

__kernel void saxpy_reference(__global float *y, __global const float *x, float a, int n) {
  size_t i = get_global_id(0);
  if (i < n) y[i] = a * x[i] + y[i];
}
