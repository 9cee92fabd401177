// out = 2|in|, where mode 0 is the slowest. The mode `bad` forgets the sign, so only negative inputs show its fault.
__kernel void signs(__global float *out, __global const float *in, int n, int bad) {
  const int mode = get_local_size(0) / 32;
  const int i = get_global_id(0);
  if (i >= n) return;
  for (volatile int k = 0; k < (1 - mode) * 500; k++) continue;
  out[i] = 2 * (mode == bad ? in[i] : fabs(in[i]));
}
