// With `fast` it is wrong at the size in `bad`, and with -1 there at every size. At minus that size it overruns.
__kernel void fickle(__global int *out, __global const int *bad, int n, int fast) {
  int i = get_global_id(0);
  for (volatile int k = 0; !fast && k < 500;) k++;
  if (i < n) out[i] = 2 + (fast && (*bad == n || *bad == -1));
  if (i == 0 && *bad == -n) out[n] = 0;
}
