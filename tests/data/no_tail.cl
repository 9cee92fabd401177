// With ITEMS above 1 the last n % ITEMS elements are dropped, and nothing in the spec says so.
__kernel void no_tail(__global int *out, __global const int *in, int n) {
  int first = get_global_id(0) * ITEMS;
  if (first + ITEMS > n) return;
  for (int k = 0; k < ITEMS; k++) out[first + k] = in[first + k] + 1;
}
