// c = a * b in plain FP32, where a is m x k, b is k x n, and all are row-major and start on 16 bytes.
//
// Memory is too slow to feed the multipliers, so every value is reused at three levels. A block stages a slice
// of its rows of a and columns of b, BK deep, in shared memory. Its WARPS_M x WARPS_N warps each take a part of
// the block's tile. A thread keeps TM x TN sums in registers, and so makes TM * TN products from TM + TN reads.

// Four floats of a row, with zeros beyond the matrix: for its edges, and for rows that are not aligned.
__device__ float4 load_edge(const float *from, int valid) {
  return {valid > 0 ? from[0] : 0, valid > 1 ? from[1] : 0, valid > 2 ? from[2] : 0, valid > 3 ? from[3] : 0};
}

// A thread's rows (or columns) come in fours, LANES fours apart, so that a warp reads one unbroken stretch of
// shared memory and no two lanes meet in a bank.
template <int LANES, int COUNT>
__device__ void read_fragment(float (&fragment)[COUNT], const float *from) {
#pragma unroll
  for (int i = 0; i < COUNT; i += 4) {
    float4 four = *reinterpret_cast<const float4 *>(from + i * LANES);
    fragment[i] = four.x, fragment[i + 1] = four.y, fragment[i + 2] = four.z, fragment[i + 3] = four.w;
  }
}

// A slice of a and of b on its way from memory to shared memory, in the registers of all the block's threads.
template <int THREADS, int BM, int BN, int BK>
struct Slice {
  // In shared memory a is transposed, so that both are read along rows. The padding sends the two fours that
  // come from one row of a to different banks.
  static constexpr int A_PITCH = BM + 4, B_START = BK * A_PITCH, FLOATS = B_START + BK * BN;
  static constexpr int A_FOURS = BM * BK / 4, B_FOURS = BN * BK / 4;
  float4 of_a[(A_FOURS + THREADS - 1) / THREADS], of_b[(B_FOURS + THREADS - 1) / THREADS];

  // Calls visit(four, row, column) for each four floats of a that this thread carries.
  template <typename Visit>
  __device__ void each_of_a(Visit visit) {
#pragma unroll
    for (int first = 0; first < A_FOURS; first += THREADS) {
      unsigned i = first + threadIdx.x % THREADS;
      if (first + THREADS <= A_FOURS || i < A_FOURS)
        visit(of_a[first / THREADS], i / 2 % BM, i / 2 / BM * 8 + i % 2 * 4);
    }
  }

  template <typename Visit>
  __device__ void each_of_b(Visit visit) {
#pragma unroll
    for (int first = 0; first < B_FOURS; first += THREADS) {
      unsigned i = first + threadIdx.x % THREADS;
      if (first + THREADS <= B_FOURS || i < B_FOURS) visit(of_b[first / THREADS], i / (BN / 4), i % (BN / 4) * 4);
    }
  }

  // a and b point at the slice's corners, from which so many rows, columns and so much depth remain.
  __device__ void load(const float *a, const float *b, int n, int k, int rows, int columns, int depth) {
    if (rows >= BM && columns >= BN && depth >= BK && (n | k) % 4 == 0) {
      each_of_a([&](float4 &four, int y, int x) { four = *reinterpret_cast<const float4 *>(a + (y * k + x)); });
      each_of_b([&](float4 &four, int y, int x) { four = *reinterpret_cast<const float4 *>(b + (y * n + x)); });
    } else {
      each_of_a([&](float4 &four, int y, int x) { four = load_edge(a + (y * k + x), y < rows ? depth - x : 0); });
      each_of_b([&](float4 &four, int y, int x) { four = load_edge(b + (y * n + x), y < depth ? columns - x : 0); });
    }
  }

  __device__ void store(float *stage) {
    each_of_a([&](float4 &four, int y, int x) {
      float *to = stage + x * A_PITCH + y;
      to[0] = four.x, to[A_PITCH] = four.y, to[2 * A_PITCH] = four.z, to[3 * A_PITCH] = four.w;
    });
    each_of_b([&](float4 &four, int y, int x) { *reinterpret_cast<float4 *>(stage + B_START + y * BN + x) = four; });
  }
};

// A warp's lanes are LANES_M x LANES_N. MIN_BLOCKS makes the compiler leave registers for that many blocks an SM.
template <int WARPS_M, int WARPS_N, int LANES_M, int TM, int TN, int BK, int MIN_BLOCKS, bool ZIGZAG>
__global__ void __launch_bounds__(32 * WARPS_M * WARPS_N, MIN_BLOCKS)
    sgemm(float *__restrict__ c, const float *__restrict__ a, const float *__restrict__ b, int m, int n, int k,
          int band) {
  constexpr int LANES_N = 32 / LANES_M, BM = WARPS_M * LANES_M * TM, BN = WARPS_N * LANES_N * TN;
  using Next = Slice<32 * WARPS_M * WARPS_N, BM, BN, BK>;
  extern __shared__ __align__(16) float stages[];  // two slices: one is read while the next is written

  // Blocks go down a band of tiles before they go across, so those that run together share more of L2.
  int tiles_m = (m + BM - 1) / BM, per_band = band * ((n + BN - 1) / BN);
  int band_top = blockIdx.x / per_band * band, height = min(band, tiles_m - band_top), place = blockIdx.x % per_band;
  int top = (band_top + place % height) * BM, left = place / height * BN;
  a += static_cast<long long>(top) * k;
  b += left;

  // Four neighbouring lanes form a square. A 16-byte read that lanes share in such pairs takes half the cycles.
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  int y = warp / WARPS_N * LANES_M * TM + (lane / (2 * LANES_N) * 2 + lane % 2) * 4;
  int x = warp % WARPS_N * LANES_N * TN + lane / 2 % LANES_N * 4;

  float sum[TM][TN] = {}, from_a[2][TM], from_b[2][TN];
  int stage = 0;
  auto read_step = [&](int step) {
    read_fragment<LANES_M>(from_a[step % 2], stages + stage + step * Next::A_PITCH + y);
    read_fragment<LANES_N>(from_b[step % 2], stages + stage + Next::B_START + step * BN + x);
  };
  Next next;
  next.load(a, b, n, k, m - top, n - left, k);
  next.store(stages);
  __syncthreads();
  read_step(0);

  // Nothing is used straight after it is asked for: memory is read a slice ahead, shared memory a step ahead.
#pragma unroll 1
  for (int depth = k; depth > 0; depth -= BK) {
    a += BK;
    b += BK * n;
    next.load(a, b, n, k, m - top, n - left, depth - BK);
#pragma unroll
    for (int step = 0; step < BK; step++) {
      if (step == BK - 1) {
        stage = Next::FLOATS - stage;
        next.store(stages + stage);
        __syncthreads();
      }
      read_step((step + 1) % BK);
#pragma unroll
      for (int i = 0; i < TM; i++)
#pragma unroll
        for (int along = 0; along < TN; along++) {
          int j = ZIGZAG && i % 2 ? TN - 1 - along : along;  // turning round keeps an operand from the last product
          sum[i][j] += from_a[step % 2][i] * from_b[step % 2][j];
        }
    }
  }

#pragma unroll
  for (int i = 0; i < TM; i++)
#pragma unroll
    for (int j = 0; j < TN; j += 4) {
      int row = top + y + i / 4 * 4 * LANES_M + i % 4, column = left + x + j * LANES_N;
      float *to = c + static_cast<long long>(row) * n + column;
      if (row >= m || column >= n) continue;
      if (n % 4 == 0) {
        *reinterpret_cast<float4 *>(to) = {sum[i][j], sum[i][j + 1], sum[i][j + 2], sum[i][j + 3]};
        continue;
      }
#pragma unroll
      for (int e = 0; e < 4; e++)
        if (column + e < n) to[e] = sum[i][j + e];
    }
}

__global__ void sgemm_reference(float *c, const float *a, const float *b, int m, int n, int k) {
  long long row = blockIdx.x * blockDim.y + threadIdx.y, column = blockIdx.y * blockDim.x + threadIdx.x;
  if (row >= m || column >= n) return;
  float sum = 0;
  for (long long i = 0; i < k; i++) sum += a[row * k + i] * b[i * n + column];
  c[row * n + column] = sum;
}
