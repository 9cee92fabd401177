// Where a capture's memory lies. Pure functions.
#include <stdlib.h>

#include "base/demangle.h"
#include "base/memory.h"
#include "capture/capture.h"

static uint64_t word_at(const CapturedArg *arg, size_t offset) {
  uint64_t word = 0;
  if (offset + sizeof word <= arg->bytes) memcpy(&word, arg->value + offset, sizeof word);
  return word;
}

static int region_of(const Capture *capture, uint64_t address) {
  for (int k = 0; k < capture->region_count && !capture->regions[k].variable; k++)
    if (address - capture->regions[k].address < capture->regions[k].before.bytes) return k;
  return -1;
}

static const Stretch *stretch_from(const Capture *capture, int region, size_t offset) {
  for (int k = 0; k < capture->stretch_count; k++)
    if (capture->stretches[k].region == region && capture->stretches[k].offset == offset) return &capture->stretches[k];
  return NULL;
}

const Stretch *capture_pointee(const Capture *capture, int arg, size_t offset) {
  uint64_t address = word_at(&capture->args[arg], offset);
  int region = region_of(capture, address);
  return region < 0 ? NULL : stretch_from(capture, region, address - capture->regions[region].address);
}

static int by_place(const void *a, const void *b) {
  const Stretch *left = a;
  const Stretch *right = b;
  return left->region != right->region ? left->region - right->region
                                       : (left->offset > right->offset) - (left->offset < right->offset);
}

static void add_pointees(Capture *capture, int k, Arena *arena) {
  const CapturedArg *arg = &capture->args[k];
  for (size_t at = 0; at < arg->bytes; at += sizeof(uint64_t)) {
    int region = region_of(capture, word_at(arg, at));
    if (region < 0 || capture_pointee(capture, k, at)) continue;
    capture->stretches[capture->stretch_count++] = (Stretch){
        .name = arg->bytes == sizeof(uint64_t) ? keep_text(arena, "arg%d", k) : keep_text(arena, "arg%d_%zu", k, at),
        .region = region,
        .offset = word_at(arg, at) - capture->regions[region].address};
  }
}

void capture_find_stretches(Capture *capture, Arena *arena) {
  capture->stretches = KEEP(arena, Stretch, (size_t)capture->region_count + MAX_ARGUMENT_BYTES / sizeof(uint64_t));
  // A pointer that is an argument of its own gives the better name.
  for (int in_structs = 0; in_structs < 2; in_structs++)
    for (int k = 0; k < capture->arg_count; k++)
      if ((capture->args[k].bytes > sizeof(uint64_t)) == in_structs) add_pointees(capture, k, arena);
  for (int k = 0; k < capture->region_count; k++) {
    const char *variable = capture->regions[k].variable;
    if (!stretch_from(capture, k, 0))
      capture->stretches[capture->stretch_count++] = (Stretch){
          .name = variable ? demangle_variable(arena, variable) : keep_text(arena, "memory%d", k), .region = k};
  }
  qsort(capture->stretches, (size_t)capture->stretch_count, sizeof *capture->stretches, by_place);
  const Stretch *end = capture->stretches + capture->stretch_count;
  for (Stretch *stretch = capture->stretches; stretch < end; stretch++) {
    bool is_last = stretch + 1 == end || stretch[1].region != stretch->region;
    stretch->bytes = (is_last ? capture->regions[stretch->region].before.bytes : stretch[1].offset) - stretch->offset;
  }
}

// Sloppy kernels read a little past their arrays, and in the program something lay there.
static int cover(const Capture *capture, uint64_t unit, AddressRange *ranges) {
  enum { MARGIN_BYTES = 64 << 10 };
  int count = 0;
  for (const CapturedRegion *region = capture->regions;
       region < capture->regions + capture->region_count && !region->variable; region++) {
    uint64_t start = (region->address - MIN(region->address % RESERVATION_BYTES, MARGIN_BYTES)) / unit * unit;
    uint64_t end = region->address + region->before.bytes;
    end = roundup(MIN(end + MARGIN_BYTES, roundup(end, (uint64_t)RESERVATION_BYTES)), unit);
    if (count == 0 || start > ranges[count - 1].start + ranges[count - 1].bytes) ranges[count++].start = start;
    ranges[count - 1].bytes = end - ranges[count - 1].start;
  }
  return count;
}

int capture_reservations(const Capture *capture, AddressRange *ranges) {
  return cover(capture, RESERVATION_BYTES, ranges);
}

int capture_mappings(const Capture *capture, AddressRange *ranges) { return cover(capture, PAGE_BYTES, ranges); }
