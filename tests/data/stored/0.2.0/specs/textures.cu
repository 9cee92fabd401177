// Sums what textures of every kind give for a pixel. The reference works the same out from the buffers.
__global__ void sample(float *out, cudaTextureObject_t smooth, cudaTextureObject_t wrapped, cudaTextureObject_t pitched,
                       cudaTextureObject_t fetched, cudaTextureObject_t volume, cudaTextureObject_t line, int w,
                       int h) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= w || y >= h) return;
  const float u = x + 0.5F;
  const float v = y + 0.5F;
  out[y * w + x] = tex2D<float>(smooth, u + 0.5F, v) + 2 * tex2D<float>(wrapped, (u + 1) / w, v / h) +
                   4 * tex2D<float>(pitched, u, v - 1) + 8 * tex1Dfetch<float>(fetched, y) +
                   tex3D<float>(volume, u, v, 1.5F) + 16 * tex1D<float>(line, u);
}

__global__ void sample_plainly(float *out, const float *image, const unsigned char *bytes, int w, int h, int pitch) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= w || y >= h) return;
  const float *row = image + y * w;
  out[y * w + x] = (row[x] + row[x + 1 < w ? x + 1 : x]) / 2 + 2 * row[(x + 1) % w] +
                   4 * (y > 0 ? image[(y - 1) * pitch + x] : 0) + 8 * image[y] + bytes[(h + y) * w + x] / 255.0F +
                   16 * image[x];
}
