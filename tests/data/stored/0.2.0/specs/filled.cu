__global__ void fill(int *y, int value) { y[blockIdx.x * blockDim.x + threadIdx.x] = value; }
