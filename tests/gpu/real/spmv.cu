// y = A x for a matrix in compressed sparse rows, with LANES threads a row.

struct Csr {
  int rows;
  const int *row_start;
  const int *column;
  const float *value;
};

template <int LANES>
__global__ void spmv(float *y, Csr matrix, const float *x) {
  int thread = blockIdx.x * blockDim.x + threadIdx.x, row = thread / LANES, lane = thread % LANES;
  float sum = 0;
  if (row < matrix.rows)
    for (int i = matrix.row_start[row] + lane; i < matrix.row_start[row + 1]; i += LANES)
      sum += matrix.value[i] * x[matrix.column[i]];
  for (int distance = LANES / 2; distance > 0; distance /= 2) sum += __shfl_down_sync(0xffffffff, sum, distance, LANES);
  if (row < matrix.rows && lane == 0) y[row] = sum;
}
