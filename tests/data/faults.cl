// out = 2 * in, with one planted fault for each mode but 0. It is an argument, so that all share one build.
__kernel void faults(__global float *out, __global float *in, int n, int mode) {
  int i = get_global_id(0);
  if (mode == 1 && i == 0) out[1L << 40] = 0;
  while (mode == 2 && ((volatile __global float *)in)[0] >= 0) {
  }
#if BROKEN
#error this variant does not compile
#endif
  if (mode == 4 || (mode == 5 && i == n - 1)) return;
  if (mode == 6 && i == 0) out[n] = 1;
  if (mode == 8 && i == 0) out[-1] = 1;
  if (mode == 9 && i == 0) in[n] = 1;
  if (i < n) out[i] = mode == 7 && i == n / 2 ? NAN : 2 * in[i];
  if (mode == 10 && i == 3) in[i] = 7;
  if (mode == 11 && i == 5) out[i] *= 1.01f;
  if (mode == 12 && i == 5) out[i] = INFINITY;
}
