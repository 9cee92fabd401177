__kernel void twice(__global int *out, __global int *in, __local int *staged, int n) {
  int i = get_global_id(0);
  if (i < n) out[i] = staged[get_local_id(0)] = 2 * in[i];
}
