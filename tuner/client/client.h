// What the files of libtuner share.
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include <stdatomic.h>

#include "include/tuner.h"
#include "table/chooser.h"
#include "table/table.h"

enum { MAX_ORDINALS = 64, LOGGED_SLOTS = 1024 };

typedef struct {
  const char *name;
  Tree tree;
} ListedKernel;

// A table with its kernels in order of name.
typedef struct {
  Table table;
  ListedKernel *entries;
  size_t entry_count;
} Listing;

// From `path`, or with NULL from `bytes`. Returns NULL, or what is wrong with the table, which is then closed.
const char *listing_open(const char *path, const void *bytes, size_t size, Listing *listing);
void listing_close(Listing *listing);

typedef struct LiveTable LiveTable;
typedef struct LiveKernel LiveKernel;

struct tuner {
  Listing listing;  // of a live table: the last good one, under its lock
  LiveTable *live;  // NULL for a frozen table
  bool logs;
  _Atomic(tuner_kernel *) kernels;
};

typedef struct Program Program;

// A kernel on one device model.
typedef struct {
  uint8_t position[MAX_SIZES];  // where the caller gives each of the recipe's sizes
  Chooser chooser;
  _Atomic(Program *) *programs;  // for each variant, a list with an item for each context that has launched it
} Binding;

struct tuner_kernel {
  // The binding for every query, once it is known that all the process's GPUs are alike.
  _Atomic(const Binding *) settled;
  LiveKernel *live;  // if not NULL, the answers come from its editions, and there are no bindings here
  const char *name;
  Binding *bindings;
  int binding_count;
  _Atomic uint32_t *logged;  // hashes of the queries that TUNER_LOG has explained; NULL without it
  const Table *table;
  bool follows_context;
  _Atomic(const Binding *) by_ordinal[MAX_ORDINALS];
  Arena arena;
  tuner_kernel *next;
};

// What tuner_find and its kin were asked for.
typedef struct {
  const char *signature, *device;
  Narrowing narrowing;
} Search;

// The entries that have the signature's name, up to `*end`.
const ListedKernel *listing_named(const Listing *listing, const char *signature, const ListedKernel **end);
bool entry_is_wanted(const ListedKernel *entry, const char *device);
// Fills a zeroed kernel. Returns NULL, or why it cannot answer.
const char *kernel_bind(const Listing *listing, const Search *search, bool logs, tuner_kernel *kernel);
// tuner_query, for a kernel that has bindings.
tuner_match kernel_query(const tuner_kernel *kernel, const int64_t *sizes, size_t size_count, tuner_config *config);
// Frees what the kernel holds, but not the kernel.
void kernel_clear(tuner_kernel *kernel);

typedef struct {
  char name[256];
  int sm_count;
} Model;

// The current CUDA device's model, or NULL while there is none. It lives as long as the process.
const Model *current_model(void);

// Stands for a device that the table has nothing for. It is never written; as a constant it would take room in the
// file.
extern Binding no_binding;

// The binding for the current CUDA device; `no_binding` while there is none.
const Binding *current_binding(tuner_kernel *kernel);

// A function of the driver that the application has loaded, or NULL.
void *driver_function(const char *name);
// To be called before a query can reach driver_function.
void driver_watch_forks(void);

// An answer, recalled from a configuration.
typedef struct {
  const tuner_kernel *kernel;  // that has the binding
  const Binding *binding;
  const Variant *variant;  // NULL after a miss
  atomic_int *pin;         // keeps a live table's answer from being freed; or NULL
} Answer;

Answer answer_recall(const tuner_kernel *kernel, const tuner_config *config);
void answer_release(const Answer *answer);
// Declares the recalled answer, which is released at the end of its scope.
#define RECALL(name, kernel, config) \
  __attribute__((cleanup(answer_release))) Answer name = answer_recall(kernel, config)
// The variant's environment at the configuration's sizes, not yet walked.
Env answer_env(const Answer *answer, const tuner_config *config);

// Whether TUNER_LOG is set and has not yet spoken of this `topic` with these values.
bool log_is_due(const tuner_kernel *kernel, const void *topic, const int64_t *values, size_t count);

static inline tuner_dim3 to_dim3(const uint32_t *sides) { return (tuner_dim3){sides[0], sides[1], sides[2]}; }

// The places in tuner_config.reserved. For a live handle the first two hold its address and the variant's fingerprint.
// The sizes are in the caller's order.
enum { TAIL_BINDING, TAIL_VARIANT, TAIL_SIZES };
_Static_assert(TAIL_SIZES + MAX_SIZES <= COUNT_OF(((tuner_config *)0)->reserved), "the sizes fit in the tail");

#endif
