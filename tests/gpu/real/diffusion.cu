// Steps of heat diffusion round a ring, all in one launch, with a barrier across the grid between them.
#include <cooperative_groups.h>

namespace cg = cooperative_groups;

__device__ void diffuse_once(float *to, const float *from, int n, const cg::grid_group &grid) {
  for (int i = grid.thread_rank(); i < n; i += grid.size())
    to[i] = 0.25f * from[i == 0 ? n - 1 : i - 1] + 0.5f * from[i] + 0.25f * from[i == n - 1 ? 0 : i + 1];
  grid.sync();
}

// `steps` is even, so the answer ends up in `heat`.
__global__ void diffuse(float *heat, float *spare, int n, int steps) {
  cg::grid_group grid = cg::this_grid();
  for (int step = 0; step < steps; step += 2) {
    diffuse_once(spare, heat, n, grid);
    diffuse_once(heat, spare, n, grid);
  }
}

// One step a launch.
__global__ void diffuse_reference(float *to, const float *from, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) to[i] = (from[(i + n - 1) % n] + 2.0 * from[i] + from[(i + 1) % n]) / 4;
}
