// The sum of n integers. Each work-item adds ITEMS neighbours at a time, each work-group adds its
// work-items' sums in local memory, and an atomic adds the groups'.
#ifndef ITEMS
#define ITEMS 1
#endif

__kernel void reduce(__global uint *total, __global const uint *restrict x, int n, __local uint *sums) {
  const uint me = get_local_id(0);
  uint sum = 0;
  for (long first = get_global_id(0) * ITEMS; first < n; first += get_global_size(0) * ITEMS) {
    if (first + ITEMS <= n)
      for (int k = 0; k < ITEMS; k++) sum += x[first + k];
    else
      for (long i = first; i < n; i++) sum += x[i];
  }
  sums[me] = sum;
  // Halves are rounded up, so the group's size need not be a power of two.
  for (uint left = get_local_size(0); left > 1; left = (left + 1) / 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < left / 2) sums[me] += sums[me + (left + 1) / 2];
  }
  if (me == 0) atomic_add(total, sums[0]);
}

__kernel void reduce_reference(__global uint *total, __global const uint *x, int n) {
  uint sum = 0;
  for (int i = 0; i < n; i++) sum += x[i];
  *total = sum;
}
