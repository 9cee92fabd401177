// The operations that a kind of device offers. Only worker and compile processes call them. All work goes
// to one queue in order; `wait`, `collect` and the transfers block, the rest do not.
#ifndef BACKEND_BACKEND_H
#define BACKEND_BACKEND_H

#include "backend/calculator.h"
#include "base/error.h"
#include "recipe/layout.h"
#include "recipe/walk.h"
#include "spec/spec.h"

enum {
  MAX_DEVICES = 64,
  MAX_SPANS = 512,         // between two collections
  GUARD_BYTES = 64 << 10,  // before and after every buffer
  MAX_KEPT_FREE = 32,
};

typedef struct {
  BackendKind backend;
  int index;
  char name[256];
  char uuid[64];
  char driver[256];
  int driver_version;  // the newest toolkit that it is for, as 1204 for 12.4; 0: not known
  int64_t memory_bytes;
  double peak_bytes_per_s, peak_flops;  // of memory, and in FP32, at the top clocks; 0: not known
  bool is_cpu, has_double;
  DeviceFacts facts;
  Architecture architecture;  // where the back end has occupancy
  char feature_set;           // the a of sm_90a, where a device is made up to compile for
} DeviceInfo;

typedef struct {
  bool events_only;            // time with events although CUPTI is there
  bool wants_counters;         // set them up in the background
  bool is_guest;               // give way to other processes, and to sweeps that are not guests
  int64_t memory_limit_bytes;  // for buffers; 0: the device's
  // As in a Recipe. The heap's is fixed once a binary that uses it is loaded, so other limits take another worker.
  int64_t context_limits[CONTEXT_LIMIT_COUNT];
  AddressRange kept_free[MAX_KEPT_FREE];  // reserved before the context takes any, until `unmap_all`
  int kept_free_count;
} DeviceOptions;

// `whole` starts at the guard zone, and `view`, which kernels are given, after it.
typedef struct {
  uint64_t whole, view;
} Memory;

typedef struct {
  void *handle;
  StepLimits limits;
  int registers, static_shared_bytes, private_bytes;  // negative: not known
} Function;

typedef struct {
  int64_t resident_blocks;  // on the whole device
  double fraction;          // of an SM's warps; NaN: not known
  unsigned limits;          // a bit for each Resource that binds
} Occupancy;

typedef struct {
  double time_ns, queued_ns;  // NaN: not known
} Timing;

typedef struct {
  double achieved_occupancy, sm_imbalance, time_ns;
} Counters;

typedef struct {
  Type type;
  int lanes;
  Layout layout;
  Sampling sampling;
  uint64_t address;  // of its first element
  uint64_t handle;   // this and the next are the back end's
  void *array;
} Texture;

typedef struct Device Device;

typedef struct {
  // Fails with ERROR_DEVICE where a driver is installed and cannot be used.
  bool (*list)(DeviceInfo *devices, int *count, Error *error);
  // Whether what its tracing timer needs is installed. NULL where it has none.
  bool (*finds_tracer)(void);
  // A device stays open until its process ends.
  bool (*open)(const DeviceInfo *info, const DeviceOptions *options, Device **device, Error *error);
  // Before timing, with nothing queued. All configurations of a spec get one timer, whose name it gives.
  const char *(*choose_timer)(Device *device, bool several_launches);
  // Why the tracing timer does not work, after the first collection; NULL if it does, or if it was not wanted.
  const char *(*why_untraced)(Device *device);

  // `bytes` and offsets leave the guard zones out.
  bool (*allocate)(Device *device, size_t bytes, Memory *memory, Error *error);
  void (*release)(Device *device, Memory *memory);
  bool (*upload)(Device *device, const Memory *to, const void *from, size_t bytes, Error *error);
  bool (*download)(Device *device, void *to, const Memory *from, size_t bytes, Error *error);
  bool (*copy)(Device *device, const Memory *to, const Memory *from, size_t bytes, Error *error);
  // What a kernel is given for the memory from an offset on; it lasts as long as that. NULL where there are addresses.
  bool (*part)(Device *device, const Memory *memory, size_t offset, uint64_t *view, Error *error);

  // For a recording's own addresses; NULL where the back end has none. What is mapped must have been reserved.
  bool (*reserve)(Device *device, AddressRange range, Error *error);
  bool (*map)(Device *device, AddressRange range, Error *error);
  void (*unmap_all)(Device *device);

  // NULL where the back end has no descriptors. A texture is released even if making it failed.
  bool (*encode_tensor_map)(Device *device, const TensorMap *map, void *value, Error *error);
  bool (*make_texture)(Device *device, Texture *texture, Error *error);
  // Copies its memory into its array, if it has one.
  bool (*refresh_texture)(Device *device, const Texture *texture, Error *error);
  void (*release_texture)(Device *device, Texture *texture);

  bool (*load)(Device *device, const void *image, size_t size, void **module, Error *error);
  void (*unload)(Device *device, void *module);
  // The function lives as long as its module.
  bool (*function)(Device *device, void *module, const char *name, Function *function, Error *error);
  // NULL where the back end has no symbols.
  bool (*symbol)(Device *device, void *module, const char *name, Memory *memory, size_t *bytes, Error *error);
  Occupancy (*occupancy)(Device *device, const Function *function, int64_t threads, int64_t shared_bytes);
  // The share of an SM's fast memory, in percent, that is to be shared memory; -1 leaves it to the driver. It may be
  // NULL.
  void (*prefer_carveout)(Device *device, const Function *function, int percent);
  // How many the whole device holds at once; the grid does not count. NULL where the back end has no clusters.
  int64_t (*resident_clusters)(Device *device, const Function *function, const Geometry *geometry);
  // The block size with the best occupancy. NULL where the back end cannot say.
  int (*suggest_block)(Device *device, const Function *function, size_t (*shared_bytes_for)(int threads));

  bool (*launch)(Device *device, const Function *function, const Geometry *geometry, const Step *step, Packed *args,
                 Error *error);
  // The launches between the two are timed as one, from the first start to the last end.
  bool (*span_begin)(Device *device, bool several_launches, Error *error);
  bool (*span_end)(Device *device, Error *error);
  bool (*wait)(Device *device, Error *error);
  // Waits, and gives the timing of each span that ended since the last call, MAX_SPANS at most.
  bool (*collect)(Device *device, Timing *timings, int *count, Error *error);

  // Around one launch. NULL where the back end has no counters.
  bool (*counters_begin)(Device *device, Error *error);
  bool (*counters_end)(Device *device, Counters *counters, Error *error);
} Backend;

// One spelling for both back ends, so that a GPU has one lock.
void uuid_format(const uint8_t bytes[16], char text[64]);

// NULL, with the reason, if this build lacks it.
const Backend *backend_of(BackendKind kind, Error *error);
void backend_explain_absence(BackendKind kind, Error *error);

#define PCI_DEVICES "/sys/bus/pci/devices"
// Whether the machine has one of its GPUs, driver or not, and the user has hidden none.
bool backend_has_hardware(BackendKind kind, const char *pci_devices);

#endif
