// Numbers a volume's cells. The grids in its specs may cover too few of them, and blocks of 16 are wrong where
// `extent` is below `least`. Times are planted: blocks of 8 are the slowest, and `eager` is the fastest.
__kernel void limited(__global int *out, __global char *scratch, int w, int h, int d, int flat, int extent, int least,
                      int eager, int delay) {
  int x = get_global_id(0);
  int i = x + w * (get_global_id(1) + h * get_global_id(2));
  if (x >= (flat ? w * h * d : w)) return;
  bool is_wide = get_local_size(0) == 16;
  int spins = i > 0 || eager ? 0 : is_wide ? delay / 100 : delay;
  for (int k = 0; k < spins; k++) *(volatile __global int *)out = k;
  if (scratch && i == 0) scratch[0] = 1;
  out[i] = is_wide && extent < least ? i / 2 : i;
}
