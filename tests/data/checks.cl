// Kernels of one work-item, for what verification lets through. Mode 0 is always right.

__kernel void large_integers(__global long *wide, __global int *narrow, int mode) {
  wide[0] = (1L << 60) + (mode == 1);
  narrow[0] = (1 << 30) + (mode == 2);
}

__kernel void ones(__global float *out, int millionths) { out[0] = 1 + millionths * 1e-6f; }

__kernel void evens_only(__global int *out, int mode) {
  for (int i = 0; i < 8; i += mode ? 1 : 2) out[i] = i;
}

// Faults at once if a run finds anything that the one before it left.
__kernel void fresh(__global int *out, __global int *state, __global int *kept, __global int *spare, int mode) {
  if (out[0] == 42 || state[0] != 5 || kept[0] != 6 || spare[0] == 42) out[1L << 40] = mode;
  out[0] = state[0] = kept[0] = spare[0] = 42;
}

// A variable of the program outlives a run, so it stands in for a race: mode 1 goes wrong from its tenth run on,
// and mode 2 differs in the last bit on every other one.
static __global int runs[3];
__kernel void drifting(__global float *out, int mode) {
  int run = ++runs[mode];
  out[0] = mode == 1 && run >= 10 ? 2 : mode == 2 && run % 2 ? 1.0000001f : 1;
}
