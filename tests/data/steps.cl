// Kernels of one work-item, for launches of several steps and for each kind of argument.

__kernel void add(__global int *to, __global const int *from, int amount) { to[0] = from[0] + amount; }

__kernel void twice(__global int *to) { to[0] *= 2; }

__kernel void mark_groups(__global int *marks) { marks[get_group_id(0)] = 1; }

__kernel void sum(__global int *total, __global const int *x, int n) {
  total[0] = 0;
  for (int i = 0; i < n; i++) total[0] += x[i];
}

__kernel void squares(__global int *x, long count, long n) {
  for (long i = get_global_id(0); i < count; i += get_global_size(0)) x[i] = i * i + n;
}

__kernel void copy(__global int *to, __global const int *from, int n) {
  for (int i = 0; i < n; i++) to[i] = from[i];
}

__kernel void extremes(__global int *least, __global int *most, __global const int *x, int n) {
  least[0] = most[0] = x[0];
  for (int i = 1; i < n; i++) least[0] = min(least[0], x[i]), most[0] = max(most[0], x[i]);
}

__kernel void optional(__global int *out, __global const int *bias) { out[0] = bias ? bias[0] : -1; }

__kernel void vectors(__global float4 *out, __global const float4 *in, float4 weights, int2 pair) {
  out[1] = out[0] = dot(in[1], weights) + pair.y;
}

typedef struct {
  char tag;
  long wide;
  short narrow[2];
  float gain;
} Settings;

__kernel void structure(__global float *out, Settings s) { out[0] = s.tag + (s.wide >> 32) + s.narrow[1] + s.gain; }

__kernel void halves(__global half *out, __global const half *in, float factor) {
  vstore_half(factor * vload_half(0, in), 0, out);
}

__kernel void scalars(__global float *out, char a, ushort b, ulong c, float d) {
  out[0] = a + b + (c >> 40) + 1000 * d;
}

__kernel void grid_2d(__global int *out, int w, int h) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x < w && y < h) out[y * w + x] = y * w + x;
}
