// Each block doubles the box that its map has, if its cluster is as it was told.
struct TensorMap {
  unsigned long long opaque[16];
};

__global__ void boxes(float *out, const __grid_constant__ TensorMap given, unsigned cluster) {
#ifdef ON_HOST
  const HostTensorMap &map = *(const HostTensorMap *)&given;
  if (host_state.cluster_blocks != cluster) return;
  for (size_t first = blockIdx.x * map.box[1]; first < map.shape[1]; first += gridDim.x * map.box[1])
    for (size_t y = first; y < min(first + map.box[1], map.shape[1]); y++)
      for (size_t x = 0; x < min(map.box[0], map.shape[0]); x++)
        out[y * map.shape[0] + x] = 2 * ((const float *)(map.data + y * map.stride))[x];
#else
  out[cluster] = (float)given.opaque[0];
#endif
}
