// Appends the large elements with their indices, in an order that depends on MODE. From 2 on it is wrong.
__kernel void pick(__global float2 *list, __global const float *x, int n, int mode) {
  int count = 0;
  for (int k = 0; k < n; k++) {
    int i = mode == 0 ? k : n - 1 - k;
    if (x[i] < 0) continue;
    float2 item = (float2)(mode == 1 ? -x[i] * 1.000001F : -x[i], mode == 2 ? k : i);
    list[mode == 3 ? i : count++] = item;
  }
}

__kernel void rotate_by(__global int *values, int by) {
  int first = values[0];
  for (int i = 0; i < 3; i++) values[i] = values[i + 1];
  values[3] = first + by;
}

// The mean, the variance, and the share within one deviation of 3.
__kernel void moments(__global float *out, __global const float *x, int n) {
  float3 sums = 0;
  for (int i = 0; i < n; i++) sums += (float3)(x[i], (x[i] - 3) * (x[i] - 3) / 4, fabs(x[i] - 3) < 2 ? 1 : 0);
  vstore3(sums / (float)n, 0, out);
}

__kernel void add_bytes(__global uchar *out, __global const uchar *in, uchar step, int off) {
  out[get_global_id(0)] = in[get_global_id(0)] + step + off;
}

__kernel void conjugate(__global float2 *out, __global const float2 *in) { *out = (float2)(in->x, -in->y); }
