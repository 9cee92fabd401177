// Three ways to run tasks of unequal length, each cut into m pieces of one block.
//
// The GPU deals blocks to SMs in order, knows nothing of their length, and never moves one. When all of a
// (tasks, m) grid fits at once, the long blocks can land on the same SMs while the others stand idle.

constexpr int PIECE = 256;  // threads a block

// The first task is the longest, and the rest fall off quickly.
__device__ int steps_of(int task) { return 16384 / (task + 1) / (task + 1); }

// Stands for any arithmetic: each thread advances a random number generator. The multiplier is an argument, as
// the compiler would fold several steps with a constant one into one.
__device__ void run_piece(unsigned *out, unsigned multiplier, int m, int task, int piece) {
  long long i = (static_cast<long long>(task) * m + piece) * PIECE + threadIdx.x;
  unsigned state = i;
#pragma unroll 16
  for (int step = steps_of(task); step > 0; step--) state = state * multiplier + 1;
  out[i] = state;
}

// Neighbouring blocks belong to different tasks.
__global__ void one_grid(unsigned *out, unsigned multiplier, int m) {
  run_piece(out, multiplier, m, blockIdx.x, blockIdx.y);
}

// The blocks of a launch are all alike, so they spread evenly; but a small launch cannot fill the GPU.
__global__ void one_task(unsigned *out, unsigned multiplier, int m, int task) {
  run_piece(out, multiplier, m, task, blockIdx.x);
}

// A few blocks an SM stay for the whole launch and take pieces, the longest first, whenever they are free.
__global__ void work_queue(unsigned *out, unsigned multiplier, int m, int tasks, int *taken) {
  __shared__ int ticket;
  for (;;) {
    if (threadIdx.x == 0) ticket = atomicAdd(taken, 1);
    __syncthreads();
    int mine = ticket;
    if (mine >= tasks * m) return;
    run_piece(out, multiplier, m, mine / m, mine % m);
    __syncthreads();  // all have read the ticket before it changes
  }
}

// Jumps straight to the last state: two steps of x * a + c are one step of x * (a * a) + (a * c + c).
__global__ void imbalance_reference(unsigned *out, unsigned multiplier, int m, int tasks) {
  long long per_task = static_cast<long long>(m) * PIECE;
  for (long long i = blockIdx.x * blockDim.x + threadIdx.x; i < tasks * per_task; i += gridDim.x * blockDim.x) {
    unsigned state = i, a = multiplier, c = 1;
    for (int steps = steps_of(i / per_task); steps > 0; steps /= 2, c += a * c, a *= a)
      if (steps % 2) state = state * a + c;
    out[i] = state;
  }
}
