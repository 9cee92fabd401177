// Any capture is refused by name, or has a layout that a replay can rely on. Any bytes can be read as a cubin.
#include "capture/capture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/fuzzer.h"
#include "spec/cubin.h"

#define REQUIRE(condition) ((condition) ? (void)0 : (fputs("not so: " #condition "\n", stderr), abort()))

// Each region is cut into stretches with no gap.
static void check_stretches(const Capture *capture) {
  const Stretch *stretch = capture->stretches;
  const Stretch *end = stretch + capture->stretch_count;
  for (int k = 0; k < capture->region_count; k++) {
    size_t covered = 0;
    for (; stretch < end && stretch->region == k; covered += stretch++->bytes) {
      REQUIRE(stretch->offset == covered && stretch->bytes > 0 && stretch->name);
      stretch_may_have_changed(capture, stretch);
    }
    REQUIRE(covered == capture->regions[k].before.bytes && covered == capture->regions[k].after.bytes);
  }
  REQUIRE(stretch == end);
  for (int k = 0; k < capture->arg_count; k++) capture_pointee(capture, k, 0);
}

static bool is_covered(AddressRange part, const AddressRange *ranges, int count) {
  for (int k = 0; k < count; k++)
    if (part.start >= ranges[k].start && part.start + part.bytes <= ranges[k].start + ranges[k].bytes) return true;
  return false;
}

static void check_ranges(const AddressRange *ranges, int count, uint64_t unit) {
  for (int k = 0; k < count; k++) {
    REQUIRE(ranges[k].start > 0 && ranges[k].start % unit == 0 && ranges[k].bytes > 0 && ranges[k].bytes % unit == 0);
    REQUIRE(k == 0 || ranges[k].start >= ranges[k - 1].start + ranges[k - 1].bytes);
  }
}

// Each allocation lies in one mapping, and that in one reservation.
static void check_addresses(const Capture *capture) {
  AddressRange *reserved = NEW(AddressRange, capture->region_count);
  AddressRange *mapped = NEW(AddressRange, capture->region_count);
  int reserved_count = capture_reservations(capture, reserved);
  int mapped_count = capture_mappings(capture, mapped);
  check_ranges(reserved, reserved_count, RESERVATION_BYTES);
  check_ranges(mapped, mapped_count, PAGE_BYTES);
  for (int k = 0; k < mapped_count; k++) REQUIRE(is_covered(mapped[k], reserved, reserved_count));
  for (const CapturedRegion *region = capture->regions; region < capture->regions + capture->region_count; region++)
    REQUIRE(region->variable ||
            is_covered((AddressRange){region->address, region->before.bytes}, mapped, mapped_count));
  free(reserved);
  free(mapped);
}

// It becomes the name of a file.
static bool check_chunk(void *unused, const Hash *chunk, size_t bytes) {
  (void)unused;
  REQUIRE(strspn(chunk->text, "0123456789abcdef") == sizeof chunk->text - 1 && bytes > 0 && bytes <= CHUNK_BYTES);
  return true;
}

static bool check_symbol(void *unused, const CubinSymbol *symbol) {
  (void)unused;
  REQUIRE(strlen(symbol->name) > 0);
  return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena arena = {0};
  Capture capture;
  Error error = {0};
  cubin_each_symbol((const char *)data, size, check_symbol, NULL);
  cubin_needs((const char *)data, size);
  if (capture_parse("data/k.capture", (const char *)data, size, &arena, &capture, &error)) {
    check_stretches(&capture);
    check_addresses(&capture);
    capture_each_chunk(&capture, check_chunk, NULL);
  } else {
    REQUIRE(error.kind == ERROR_INPUT && strstr(error.text, "data/k.capture"));
  }
  arena_free(&arena);
  return 0;
}
