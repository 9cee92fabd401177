// What `tuner record` and the library in the program share while that runs. These are mapped files that have all their
// room from the start, so that neither a crash nor a full disk loses the ranking. No recording keeps them.
#ifndef CAPTURE_TALLY_H
#define CAPTURE_TALLY_H

#include <stdatomic.h>
#include <stdint.h>

// Has the recording's absolute path.
#define RECORDING_VARIABLE "TUNER_RECORDING"
// Within a recording: the settings, and a tally for each process.
#define RUNNING_FOLDER "running"
#define SETTINGS_FILE RUNNING_FOLDER "/settings"
#define TALLY_PREFIX "process-"
enum { MAX_RECORDING_PATH = 3900 };

typedef struct {
  uint64_t tally_bytes;  // tells a library of another build
  int64_t limit_bytes, patience_ns;
  _Atomic int64_t stored_bytes;
  int only_times;
  _Atomic int processes;  // that have started CUDA
  char cupti[4096];
  char named[4096];   // a part of each wanted kernel's name, each ended by a NUL; none: all are wanted
  char problem[512];  // why a process was not traced
} RecordSettings;

// Why a launch was not captured.
typedef enum {
  OBSTACLE_NONE,
  OBSTACLE_STREAM_CAPTURE,
  OBSTACLE_OTHERS_FIRST,
  OBSTACLE_BUSY,
  OBSTACLE_ENDLESS,
  OBSTACLE_SIZE,
  OBSTACLE_DISK,
  OBSTACLE_HOST_SHORTAGE,
  OBSTACLE_DRIVER,
  // These would be the same at the next launch.
  OBSTACLE_MANAGED,
  OBSTACLE_HOST_MEMORY,
  OBSTACLE_FOREIGN_MEMORY,
  OBSTACLE_PEER_MEMORY,
  OBSTACLE_TEXTURE,
  OBSTACLE_REGIONS,
  OBSTACLE_ARGUMENTS,
  OBSTACLE_NO_BINARY,
  OBSTACLE_OLD_DRIVER,
  OBSTACLE_COUNT,
} Obstacle;

enum { TALLY_CONTEXTS = 64, TALLY_KERNELS = 4096, TALLY_SHAPES = 16384, TALLY_CAPTURES = 8192, TALLY_NAMES = 2 << 20 };

typedef struct {
  uint32_t id;  // CUPTI's
  char device[256];
  int capability, sm_threads, sm_blocks, sm_shared_bytes, reserved_shared_bytes;
} TallyContext;

typedef struct {
  uint32_t name;  // in `names`
  int attempts;
  uint64_t most_threads;  // of the launches that it was attempted for
} TallyKernel;

typedef struct {
  uint32_t grid[3], block[3], shared_bytes;
} LaunchSides;

// A kernel's launches with one grid and block in one context. Once there are too many, one with zeroed sides takes the
// rest of each kernel's.
typedef struct {
  uint32_t kernel, context;
  LaunchSides sides;
  int registers, static_shared_bytes;
  Obstacle obstacle;  // the last
  uint64_t function;  // its handle; 0 while it has been seen in graphs alone
  uint64_t issued, next_due;
  uint64_t launches, graph_launches, time_ns;  // that have ended
  double squares;                              // of their times
} TallyShape;

// Its file is named as the tally's, with a dash and its place in the tally.
typedef struct {
  uint32_t shape;
  _Atomic int is_whole;
  uint64_t ordinal;  // among the shape's launches, from 1
  uint64_t time_ns;
} TallyCapture;

typedef struct {
  _Atomic uint32_t context_count, kernel_count, shape_count, capture_count, name_bytes;
  int64_t capturing_ns;  // for which the program was held up
  _Atomic int64_t copied_bytes;
  uint64_t time_ns, untimed_launches;
  TallyContext contexts[TALLY_CONTEXTS];
  TallyKernel kernels[TALLY_KERNELS];  // the first takes those that there is no room for
  TallyShape shapes[TALLY_SHAPES];
  TallyCapture captures[TALLY_CAPTURES];
  char names[TALLY_NAMES];
} Tally;

// The time of the launch that a moment of the shape's time is likely to lie in.
static inline double typical_time_ns(double squares, double time_ns) { return time_ns > 0 ? squares / time_ns : 0; }

#endif
