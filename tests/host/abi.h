// What a module that was compiled for the host shares with the code that runs it. Both C and C++ read this.
#ifndef HOST_ABI_H
#define HOST_ABI_H

enum { HOST_MAX_ARGS = 64, HOST_SHARED_BYTES = 256 << 10 };

typedef enum {
  HOST_SOUND,
  HOST_ILLEGAL_ADDRESS,
  HOST_MISALIGNED,
  HOST_TRAP,
  HOST_ILLEGAL_INSTRUCTION,
  HOST_WAITING,  // no fault: the launch is to be run again later
} HostFault;

typedef struct {
  unsigned x, y, z;
} HostIndex;

// A kernel or a variable. A module's `host_entries` end with one that has no name.
typedef struct {
  const char *name;
  void (*run_thread)(void **args);
  int arg_count;
  unsigned long arg_bytes[HOST_MAX_ARGS], arg_alignments[HOST_MAX_ARGS];
  void *address;
  unsigned long bytes;
} HostEntry;

// What a texture's handle points to. Sides that it lacks are 1.
typedef struct {
  const char *data;
  unsigned long sides[3], pitches[3];  // the first pitch is an element: a float, or a byte that is read as one
  int address_modes[3];                // as CUDA numbers them
  int is_array, interpolates, has_normalized_coordinates;
} HostTexture;

// The first bytes of the stand-in driver's tensor maps, which have two dimensions.
typedef struct {
  const char *data;
  unsigned long shape[2], stride;
  unsigned box[2];
} HostTensorMap;

// A module's `host_state`.
typedef struct {
  unsigned char shared[HOST_SHARED_BYTES] __attribute__((aligned(16)));
  HostIndex thread, block, block_size, grid_size;
  int has_barriers;  // they make every thread much slower
  unsigned cluster_blocks;
  int is_cooperative;
  unsigned long stack_bytes, heap_bytes;
  long claimed_ns;
  void (*fault)(HostFault fault);
  void (*barrier)(void);
} HostState;

#endif
