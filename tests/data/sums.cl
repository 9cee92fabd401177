// Halving works only where the work-group size is a power of two. `flipped` reverses the test of who adds.
__kernel void tree_sum(__global int *total, __global const int *x, int n, int flipped, __local int *part) {
  int me = get_local_id(0), mine = 0;
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) mine += x[i];
  part[me] = mine;
  for (int width = get_local_size(0) / 2; width > 0; width /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (flipped ? me > width && me < 2 * width : me < width) part[me] += part[flipped ? me - width : me + width];
  }
  if (me == 0) atomic_add(total, part[0]);
}

__kernel void partial_sums(__global int *partial, __global const int *x, int n) {
  int sum = 0;
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) sum += x[i];
  partial[get_global_id(0)] = sum;
}

// Orders 0 to 2 add the same numbers differently; 3 drops half of them.
__kernel void float_sum(__global float *total, __global const float *x, int n, int order) {
  float lanes[8] = {0};
  for (int i = 0; i < (order == 3 ? n / 2 : n); i++) lanes[order == 2 ? i % 8 : 0] += x[order == 1 ? n - 1 - i : i];
  total[0] = 0;
  for (int k = 0; k < 8; k++) total[0] += lanes[k];
}
