/* libtuner: the best launch configuration for a kernel on this GPU, from the table that `tuner sweep` wrote.
 *
 *     tuner *t = tuner_open(NULL, 0);
 *     tuner_kernel *k = tuner_find(t, "saxpy(n)", NULL);
 *
 *     tuner_config c = {.grid = {(n + 255) / 256, 1, 1}, .block = {256, 1, 1}};
 *     int64_t size[] = {n};
 *     tuner_query(k, size, 1, &c);
 *     saxpy<<<c.grid.x, c.block.x, c.shared_bytes>>>(...);
 *
 *     tuner_close(t);
 *
 * Every call accepts a NULL handle, so a program with no table, or a damaged one, runs untuned with no
 * error handling. The library needs libc alone. It never initialises CUDA, starts a thread, raises a
 * signal or prints unasked. All calls but tuner_close may be made from many threads at once.
 *
 * The environment, read by tuner_open and ignored in set-user-ID programs:
 *   TUNER_DB=PATH       the default table is PATH.table
 *   TUNER_SOCKET=PATH   the daemon's socket, for TUNER_LIVE
 *   TUNER_DISABLE=1     every query is a miss
 *   TUNER_LOG=1         the reason for each answer goes to standard error, once for each table
 */
#ifndef TUNER_H
#define TUNER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TUNER_VERSION "0.2.0"
/* For #if: 10000 * major + 100 * minor + patch. */
#define TUNER_VERSION_NUMBER 200

/* A flag for tuner_open: ask `tuner daemon` for the sizes that have no exact answer, and follow the table as it
 * changes. Answers then differ from run to run, and within one.
 *
 *   - tuner_open and tuner_find succeed before there is a table, or before the kernel is in it. Queries miss
 *     until then.
 *   - A query made a quarter of a second after the file was replaced answers from the new table, unless another
 *     thread is just reading it. A damaged or removed file leaves the old one in use.
 *   - A request has the kernel's name, the device, the sizes and a count. The first for a size goes out at once.
 *     While the size is still missed it is repeated, after pauses that grow from 1 s to 64 s. Of too many sizes,
 *     the most wanted go first. A daemon that is absent, slow or restarted does no harm.
 *   - Queries do this work themselves. Each reads a clock; one with a new size may send a datagram; ten times a
 *     second one looks at the file, and if that has changed, reads it and allocates. None waits for the daemon or
 *     for another query, or changes errno. They are safe after fork, but not in a signal handler.
 *   - A tuner_config keeps its own answer, whatever tables come after: its parameters, steps and binary. Memory is
 *     bounded, so an answer that is in no newer table is dropped at last, once it has gone unused while 63 other
 *     tables that lost answers (or 16 MB of this kernel's data from them) went by. It then counts as a miss. */
#define TUNER_LIVE 1U

typedef struct tuner tuner;
typedef struct tuner_kernel tuner_kernel;

typedef enum tuner_match {
  TUNER_MISS = 0, /* unknown kernel or device, or nothing valid at this size */
  TUNER_DEFAULT,  /* the spec's default */
  TUNER_NEAREST,  /* the winner of the nearest tuned size that was checked this far: at most 8 times off */
  TUNER_EXACT     /* the winner of this very size */
} tuner_match;

typedef struct tuner_dim3 {
  uint32_t x, y, z;
} tuner_dim3;

/* A launch. `grid` counts blocks, in OpenCL too, where the global size is grid times block. */
typedef struct tuner_config {
  tuner_dim3 grid, block;
  uint32_t shared_bytes;
  /* Ties the configuration to its answer, and leaves room to grow. Copy it; do not read or write it. */
  uint32_t reserved32;
  uint64_t reserved[12];
} tuner_config;

/* Reads the table at `path`. With NULL: $TUNER_DB.table if that is set, else the user's
 * (~/.local/share/tuner/tuning.db.table), else the system's (/var/lib/tuner/tuning.db.table). `flags` is 0
 * or TUNER_LIVE; a flag that this release does not know gives NULL. With 0 the table is frozen: later changes
 * to the file are not seen, and the result is NULL if there is no usable table. */
tuner *tuner_open(const char *path, unsigned flags);

/* The same for a table in memory, as `tuner export --format header` embeds it. The bytes are not copied:
 * they must stay as they are until tuner_close. It is always frozen. */
tuner *tuner_open_memory(const void *bytes, size_t size, unsigned flags);

/* Frees the table and every kernel found in it. No other call on them may be running. What tuner_launch
 * has queued, or a graph has captured, stays valid. A live table first sends the requests that are due. */
void tuner_close(tuner *table);

/* Finds a kernel, for an unchanged <<<>>> launch: answers keep to one step, the default's binary, cluster,
 * scalars, views and tensor maps, no more scratch than the default, and shared memory within 48 KB unless the default
 * needs more.
 *
 * `signature` is the spec's name with its sizes in the order that queries will give them, as "gemm(m, n, k)".
 * With a single size the name is enough.
 *
 * `device` NULL is the CUDA device that is current when a query is made; before the program has a context,
 * queries miss. Otherwise it is a model's name as `tuner devices` prints it, which need not be installed.
 * Where the table has the name twice, say which: "opencl:NAME", or "NAME (108 SMs)".
 *
 * The handle belongs to `table`. Find once, not for each launch. NULL if there is no such kernel;
 * in a live table, only if the signature is malformed. */
tuner_kernel *tuner_find(tuner *table, const char *signature, const char *device);

/* The same, but answers are the best of all configurations. A grid is only right for the binary that it
 * was tuned with, so the program must build or pick that binary from tuner_param. */
tuner_kernel *tuner_find_any(tuner *table, const char *signature, const char *device);

/* The same, but answers keep to the variants that the program has compiled in. A header from
 * `tuner export --format header` makes this call, with the `builds` that it lists. Where the table's winner is
 * not among them, the answer is the best that is, down to a miss. `builds` is not kept. */
tuner_kernel *tuner_find_among(tuner *table, const char *signature, const char *device, const uint64_t *builds,
                               size_t build_count);

/* The same, but the answer is always the spec's default: the baseline for measuring what tuning gains. */
tuner_kernel *tuner_find_default(tuner *table, const char *signature, const char *device);

/* Fills `config` for these sizes, with the grid and shared memory worked out for them and checked against
 * the spec's constraints and the device's limits. A miss leaves `config` as it was. For a kernel of several
 * steps it is the first launch. It is safe after fork and during graph capture. On a frozen table it takes no
 * lock, allocates nothing and makes no system call. Only a handle that was found with a NULL device before there
 * was a context does more, until there is one: it looks for the driver among the loaded libraries. */
tuner_match tuner_query(const tuner_kernel *kernel, const int64_t *sizes, size_t size_count, tuner_config *config);

/* The calls below take a `config` that was initialised, and then given to tuner_query with this `kernel`.
 * As a miss leaves `config` alone, "after a miss" means that it holds no earlier answer either. */

/* A parameter's value; for named values, its position in the spec's list. `fallback` after a miss, or if
 * there is no such parameter. */
int64_t tuner_param(const tuner_kernel *kernel, const tuner_config *config, const char *name, int64_t fallback);

/* The same for a parameter with named values, as text that lives until tuner_close. */
const char *tuner_param_text(const tuner_kernel *kernel, const tuner_config *config, const char *name,
                             const char *fallback);

/* The answer's position in the `builds` of tuner_find_among; `fallback` after a miss, or for another handle. */
int tuner_variant(const tuner_kernel *kernel, const tuner_config *config, int fallback);

/* How many bytes the buffer `name` must hold for this answer: scratch may depend on the configuration.
 * `fallback` after a miss, or if there is no such buffer. */
size_t tuner_buffer_bytes(const tuner_kernel *kernel, const tuner_config *config, const char *name, size_t fallback);

/* One launch of a kernel that has several steps. */
typedef struct tuner_step {
  tuner_dim3 grid, block; /* all 0 for a step that fills a buffer */
  uint32_t shared_bytes;
  uint32_t step;      /* its position among the spec's steps, from 0 */
  uint32_t repeat;    /* the spec's `i` */
  tuner_dim3 cluster; /* in blocks; all 0 unless the spec gives the step a `cluster` */
  uint32_t reserved[4];
} tuner_step;

/* Writes the answer's launches in order, repeats included, up to `capacity` of them. Returns how many
 * there are, which may be more; 0 after a miss. */
size_t tuner_steps(const tuner_kernel *kernel, const tuner_config *config, tuner_step *steps, size_t capacity);

/* An argument or a symbol, by its name in the spec. As for cuLaunchKernel, `value` is the address of the
 * value, so for a buffer it is the address of the device pointer; `bytes` is the size of that value.
 * Its layout is final. */
typedef struct tuner_arg {
  const char *name;
  void *value;
  size_t bytes;
} tuner_arg;

/* Initialises a tuner_arg from a variable that has the argument's name. */
#define TUNER_ARG(variable) \
  { #variable, (void *)&(variable), sizeof(variable) }

/* Queues the answer's steps on `stream` (a CUstream or cudaStream_t; NULL is the legacy default stream) in the
 * current CUDA context, with the very binaries that were measured. It needs a driver for CUDA 12 or later.
 *
 *     tuner_arg args[] = {TUNER_ARG(a), TUNER_ARG(x), TUNER_ARG(y), TUNER_ARG(n)};
 *     if (tuner_launch(k, &c, args, 4, stream) == 0) launch_untuned(a, x, y, n);
 *
 * `args` are in any order, and are read before the call returns.
 *   - Every buffer must be given, scratch too, with at least tuner_buffer_bytes bytes.
 *   - A scalar whose value in the spec is a constant must be given: the constant was only test data. One that
 *     depends on sizes or the device may be left out. One that depends on a parameter or on `i` is always
 *     worked out by the library.
 *   - A view or a tensor map may be left out, and is then made from its buffer. One that depends on a parameter or
 *     on `i`, or whose buffer is swapped, is always made by the library.
 *   - A texture must be given, as a texture object like the spec's. A buffer that only textures read may be left out.
 *   - A struct is given whole, or field by field as "name.field".
 *   - Symbols are copied in on the stream before the first step. For an array with a `count`, give a pointer to
 *     its data; it is copied back after the last step unless its role is `in`. A binary's symbols exist once in
 *     a context, so launches that set them must not overlap.
 *   - Where steps swap buffers, the caller's pointers are swapped too, so that each names what the spec says.
 *
 * Returns 1 when all is queued. Returns 0, a miss, with nothing queued or changed: after a miss,
 * without a context, without a stored binary that is intact and was built for these sizes and this device, or
 * if `args` do not fit the spec or the context's stack or heap is below the spec's `limits`, which the program must
 * set itself; TUNER_LOG=1 says which. Otherwise the driver has refused a step, earlier ones
 * may be queued, and the result is minus its CUresult.
 *
 * The first launch in a context loads the binary, which then lives as long as the context. */
int tuner_launch(const tuner_kernel *kernel, const tuner_config *config, const tuner_arg *args, size_t arg_count,
                 void *stream);

#ifdef __cplusplus
}
#endif

#endif
