// The back ends and their compilers, and what is known of each without loading anything. A new one takes a folder in
// backend/ that defines NAME_traits and NAME_backend, one in compile/ that defines NAME_compiler, and a place here.
#ifndef SPEC_BACKENDS_H
#define SPEC_BACKENDS_H

#include "base/bytes.h"
#include "base/error.h"

// In the order of preference.
#define BACKENDS(X) X(CUDA, cuda) X(OPENCL, opencl)
// Fingerprints hash these numbers, so new ones go last.
#define COMPILERS(X) X(NVRTC, nvrtc) X(NVCC, nvcc) X(OPENCL, opencl) X(PTXAS, ptxas)

#define BACKEND_KIND(NAME, name) BACKEND_##NAME,
#define COMPILER_KIND(NAME, name) COMPILER_##NAME,
typedef enum { BACKENDS(BACKEND_KIND) BACKEND_COUNT } BackendKind;
typedef enum { COMPILERS(COMPILER_KIND) COMPILER_COUNT } CompilerKind;

// For a source with no other's suffix, and where nothing else decides.
#define BACKEND_USUAL ((BackendKind)0)

typedef struct {
  const char *title, *toolkit;  // for messages
  const char *compute_unit;     // its word for one
  const char *suffixes[2];      // of its sources
  const char *kernel_markers;   // the words that declare a kernel, each between spaces; the first is the usual one
  const char *stand_ins;        // the folder of its bundled specs, where those stand in for the usual back end's

  // Says where its compilers and headers are, and loads nothing. NULL where the driver has them.
  bool (*describe_toolkit)(Bytes *text, Error *error);
  unsigned pci_vendor;          // of its GPUs, where they have one maker
  const char *visible_devices;  // the variable that hides them

  CompilerKind compiler;           // the default
  unsigned compilers;              // a bit for each. A spec may choose only where there are several
  bool compiles_for_architecture;  // and so needs no device; else for one device and driver
  bool compiles_cheaply;           // a compile costs little by itself

  const char *timer;          // that always works
  const char *tracing_timer;  // that is better for single launches, where it works; or NULL

  bool has_symbols, has_cooperative_launches, has_clusters, has_context_limits;
  bool has_descriptors;      // textures and tensor maps
  bool has_addresses;        // so a buffer can lie in a struct, and an offset is just added
  bool has_local_arguments;  // in place of a launch's shared bytes
  bool pads_three_vectors;   // to four lanes
  bool has_occupancy, suggests_blocks;
  bool has_header_variants;  // a generated header can instantiate its kernels
  bool knows_l2_size;
  bool may_be_pocl;  // whose failures can come of its cache folder
} BackendTraits;

extern const char *const backend_names[BACKEND_COUNT + 1];
extern const char *const compiler_names[COMPILER_COUNT];

const BackendTraits *backend_traits(BackendKind kind);
BackendKind compiler_backend(CompilerKind compiler);
// The one whose suffix `path` has, or -1.
int backend_of_source(const char *path);

static inline bool backend_offers_compilers(const BackendTraits *traits) {
  return traits->compilers != 1U << traits->compiler;
}
static inline BackendKind backend_for_source(const char *path) { return (BackendKind)MAX(backend_of_source(path), 0); }

#endif
