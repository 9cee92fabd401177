// Wrong with BUG == 1, and right with any other value.
__kernel void travel(__global float *out, __global const float *in, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) out[i] = 2 * in[i] + (BUG == 1);
}
