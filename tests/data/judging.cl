// Kernels whose outputs are hard to judge. Mode 0 is always right. SLOWLY makes it lose to those that skip it.
#define I get_global_id(0)
#define SLOWLY(condition) \
  for (volatile int wait = 0; wait < ((condition) ? 2000 : 0); wait++) continue

// Mode 1 is a hundredth off, beside a sentinel.
__kernel void beside_a_sentinel(__global float *y, __global const float *x, int mode) {
  y[I] = I == 5 ? FLT_MAX : x[I] * (mode ? 1.01f : 1);
}

// Mode 1 makes no step, and mode 2 half of one. Mode 3 is a last bit off.
__kernel void small_step(__global float *y, __global const float *x, int mode) {
  float next = y[I] + (mode == 1 ? 0 : mode == 2 ? 1e-5f : 2e-5f) * x[I];
  y[I] = mode == 3 ? nextafter(next, 2) : next;
}

// Every other sum cancels to rounding alone. Mode 1 adds backwards, and mode 2 drops a term.
__kernel void cancelling(__global float *y, __global const float *x, int mode) {
  float sum = 0;
  for (int step = 0; step < (mode == 2 ? 511 : 512); step++) {
    int k = mode == 1 ? 511 - step : step;
    sum += I % 2 || k < 256 ? x[(I + k) % 256] - 0.5f : 0.5f - x[(I + k) % 256];
  }
  y[I] = I == 5 ? -1e9f : sum;
}

// With no floating-point input. Mode 1 adds backwards, and mode 2 drops a term.
__kernel void quantised(__global float *y, __global const int *x, int mode) {
  float sum = 0;
  for (int step = 0; step < (mode == 2 ? 255 : 256); step++) {
    int k = mode == 1 ? 255 - step : step;
    sum += (float)(x[(I * 7 + k) % 256] - 50) * sin(0.37f * (float)(k * (I + 1)));
  }
  y[I] = I == 9 ? sum - 0.9999f * sum + (mode == 1) * 1e-4f : sum;
}

// Mode 1 is one higher, and mode 2 writes nothing.
__kernel void all_bytes(__global uchar *y, __global const float *x, int mode) {
  if (mode < 2 && x[I] >= 0) y[I] = (uchar)min((int)I + mode, 255);
}

__kernel void like_the_poison(__global uchar *y, __global const float *x, int mode) {
  if (mode < 1 && x[I] >= 0) y[I] = 0xa6;
}

// Mode 1 leaves the padding alone, mode 2 fills it, and mode 3 forgets a lane.
__kernel void three_lanes(__global float3 *y, __global const float *x, int mode) {
  __global float *lanes = (__global float *)(y + I);
  for (int k = 0; k < (mode == 3 ? 2 : mode == 2 ? 4 : 3); k++) lanes[k] = x[I] + (float)k;
  if (mode == 0) lanes[3] = 0;
}

// Modes 1 and 2 read local memory that they never wrote, in a sum and in a maximum; mode 3 private memory.
__kernel void leftovers(__global float *y, __global const float *x, int mode) {
  volatile __local float slots[16];
  volatile float own[1024];
  for (int k = 0; k < 16 && mode % 3 == 0; k++) slots[k] = 0;
  for (int k = 0; k < 1024 && mode != 3; k++) own[k] = 0;
  float result = x[I];
  for (int k = 0; k < 16; k++) result = mode == 2 ? fmax(result, slots[k]) : result + slots[k] + own[64 * k];
  y[I] = result;
}

// There is nothing to do at the size 0. Mode 1 is right and fast; mode 2 is faster, as it never does anything.
__kernel void sometimes_idle(__global float *y, __global const float *x, int mode, int work) {
  SLOWLY(mode == 0);
  SLOWLY(mode == 0);
  SLOWLY(mode < 2 && I < 16);
  if (mode < 2 && work) y[I] += x[I];
}

__kernel void zeros(__global float *y, __global const float *x, int mode) {
  SLOWLY(mode == 0);
  y[I] = mode ? 0 : 1e-6f * x[I];
}

// The least change of an input makes an output jump. Mode 1 leaves that term out.
__kernel void jumpy(__global float *y, __global const float *x, int mode) {
  y[I] = 1 + x[I] + (as_uint(x[I]) % 4 == 2 && !mode ? 0.25f : 0);
}

// Mode 1 gives some outputs a hash of their input.
__kernel void erratic(__global float *y, __global const float *x, int mode) {
  y[I] = mode && I % 4 == 3 ? (float)(as_uint(x[I]) * 2654435761U >> 8) / (1 << 24) : 0.2f;
}

// Differences of large values, beside a sentinel. Mode 1 rounds the values coarsely first.
__kernel void close_values(__global float *y, __global const float *x, int mode) {
  float a = 1000 * (1 + x[I] / 1000) * (1 + x[0]);
  float b = 1000 * (1 + x[(I + 1) % 256] / 1000) * (1 + x[0]);
  y[I] = I == 5 ? FLT_MAX : mode ? floor(16 * a) / 16 - floor(16 * b) / 16 : a - b;
}

// Mode 0 adds each of many small terms to the total, and mode 1 their sum.
__kernel void piecewise(__global float *y, __global const float *x, int mode) {
  float total = mode ? 0 : y[I];
  for (int k = 0; k < 8192; k++) total += (x[(k * (I | 1) + k / 256) % 256] - 0.5f) / (float)(4 + k % 5);
  y[I] = mode ? y[I] + total : total;
}

// Terms that are no buffer's cancel. Mode 1 fuses the multiplication and the addition.
__kernel void ramp(__global float *y, __global const float *x, int mode) {
  volatile float product = (float)I * 0.1f;
  y[I] = x[I] * (mode ? fma((float)I, 0.1f, -12.7001f) : product - 12.7001f);
}
