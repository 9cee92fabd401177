// Outputs whose order is free are sorted, and then compared like any others. Floats go by value, so that two lists that
// differ only by rounding stay in step.
#include <stdlib.h>

#include "base/memory.h"
#include "measure/trial.h"

// Elements on the host. One of a vector type moves whole.
typedef struct {
  uint8_t *bytes;
  size_t count, lanes, width;
  Type type;
} Elements;

static uint8_t *element_at(const Elements *elements, size_t index) {
  return elements->bytes + index * elements->lanes * elements->width;
}

// A byte of a number whose order as an unsigned integer is that of the lane's value. Zeros of both signs are next to
// each other.
static uint8_t key_byte(const Elements *elements, size_t index, size_t lane, size_t place) {
  const uint8_t *value = element_at(elements, index) + lane * elements->width;
  bool is_real = type_is_real(elements->type);
  if (is_real && value[elements->width - 1] & 0x80) return (uint8_t)~value[place];
  bool flips_sign = place == elements->width - 1 && (is_real || elements->type < TYPE_UINT8);
  return flips_sign ? value[place] ^ 0x80 : value[place];
}

// One pass of a radix sort. Every checked run is sorted, and qsort would take several times as long.
static void sort_by_byte(Elements *elements, Elements *spare, size_t lane, size_t place) {
  size_t starts[UINT8_MAX + 2] = {0};
  for (size_t k = 0; k < elements->count; k++) starts[key_byte(elements, k, lane, place) + 1]++;
  for (int key = 0; key <= UINT8_MAX; key++) {
    if (starts[key + 1] == elements->count) return;
    starts[key + 1] += starts[key];
  }
  for (size_t k = 0; k < elements->count; k++)
    memcpy(element_at(spare, starts[key_byte(elements, k, lane, place)]++), element_at(elements, k),
           elements->lanes * elements->width);
  uint8_t *sorted = spare->bytes;
  spare->bytes = elements->bytes;
  elements->bytes = sorted;
}

static void sort_elements(Elements *elements) {
  Elements spare = *elements;
  spare.bytes = NEW(uint8_t, elements->count * elements->lanes * elements->width + 1);
  for (size_t lane = elements->lanes; lane-- > 0;)
    for (size_t place = 0; place < elements->width; place++) sort_by_byte(elements, &spare, lane, place);
  free(spare.bytes);
}

static bool is_unwritten(const Elements *elements, size_t index, const uint64_t *poison) {
  return poison && memcmp(element_at(elements, index), poison, elements->width) == 0;
}

// Those that still hold the poison stay where they are, so a list with gaps does not pass for one without.
static void sort_written(const Elements *all, const uint64_t *poison) {
  size_t bytes = all->lanes * all->width;
  Elements written = *all;
  written.bytes = NEW(uint8_t, all->count * bytes + 1);
  written.count = 0;
  for (size_t k = 0; k < all->count; k++)
    if (!is_unwritten(all, k, poison)) memcpy(element_at(&written, written.count++), element_at(all, k), bytes);
  sort_elements(&written);
  for (size_t k = 0, next = 0; k < all->count; k++)
    if (!is_unwritten(all, k, poison)) memcpy(element_at(all, k), element_at(&written, next++), bytes);
  free(written.bytes);
}

bool workspace_sort(Workspace *workspace, int allocation, const Array *from, const Array *to, Error *error) {
  const Harness *harness = workspace->harness;
  size_t lanes = (size_t)problem_arg(workspace->problem, allocation)->lanes;
  if (from->count == 0) return true;
  Elements all = {NEW(uint8_t, array_bytes(from)), (size_t)from->count / lanes, lanes, type_bytes(from->type),
                  from->type};
  // A narrow integer is too often its poison by chance.
  bool shows_gaps =
      workspace->problem->allocations[allocation].role == ROLE_OUT && (type_is_real(all.type) || all.width >= 4);
  bool ok = harness->backend->download(harness->device, all.bytes, &from->memory, array_bytes(from), error);
  if (ok) sort_written(&all, shows_gaps ? &from->poison : NULL);
  ok = ok && harness->backend->upload(harness->device, &to->memory, all.bytes, array_bytes(from), error);
  free(all.bytes);
  return ok;
}

static bool sort_output(Trial *trial, int allocation, Error *error) {
  const Harness *harness = trial->workspace->harness;
  const Array *output = trial_output(trial, allocation);
  _Atomic int64_t *deadline_ns = &trial->workspace->heartbeat->deadline_ns;
  if (!harness->backend->wait(harness->device, error)) return false;
  // The time limit is for the kernel, not for this.
  int64_t left_ns = *deadline_ns - clock_ns();
  *deadline_ns = clock_ns() + WORKER_PATIENCE_NS;
  bool ok = workspace_sort(trial->workspace, allocation, output, output, error);
  *deadline_ns = clock_ns() + left_ns;
  return ok;
}

bool trial_sort_outputs(Trial *trial, Error *error) {
  const Problem *problem = trial->workspace->problem;
  for (int k = 0; trial->outcome->status == STATUS_OK && k < problem->allocation_count; k++)
    if (problem->allocations[k].is_unordered && !sort_output(trial, k, error)) return false;
  return true;
}
