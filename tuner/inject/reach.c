// The memory that a launch can reach. Any aligned word that lies in an allocation is taken for a pointer to it: one too
// many costs room, and one too few fails the capture's proof.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "inject/inject.h"

static bool obstruct(Reach *reach, Obstacle obstacle) {
  if (reach->obstacle == OBSTACLE_NONE) reach->obstacle = obstacle;
  return reach->obstacle == OBSTACLE_NONE;
}

bool reach_open(Reach *reach, CUcontext context) {
  reach->context = context;
  pthread_mutex_init(&reach->lock, NULL);
  pthread_cond_init(&reach->changed, NULL);
  reach->ranges = inventory_ranges(&reach->range_count);
  reach->is_reached = calloc(reach->range_count + 1, sizeof *reach->is_reached);
  if (!reach->ranges || !reach->is_reached) return obstruct(reach, OBSTACLE_HOST_SHORTAGE);
  return !host.cuCtxGetDevice(&reach->device) || obstruct(reach, OBSTACLE_DRIVER);
}

bool reach_add_variable(Reach *reach, const char *name, uint64_t address, uint64_t bytes) {
  if (reach->region_count == CAPTURE_MAX_REGIONS) return obstruct(reach, OBSTACLE_REGIONS);
  if ((reach->bytes += bytes) > (uint64_t)host.settings->limit_bytes) return obstruct(reach, OBSTACLE_SIZE);
  Chunk *chunks = calloc(MOMENT_COUNT * chunk_count(bytes), sizeof *chunks);
  if (!chunks) return obstruct(reach, OBSTACLE_HOST_SHORTAGE);
  reach->regions[reach->region_count++] = (HostRegion){name, address, bytes, {chunks, chunks + chunk_count(bytes)}};
  return true;
}

// What the driver says of an address. `type` is 0 where nothing is.
typedef struct {
  unsigned type, is_managed;
  int device;
  CUdeviceptr start;
  size_t bytes;
} Pointee;

static Pointee pointee_at(uint64_t address) {
  Pointee pointee = {0};
  CUpointer_attribute asked[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                                 CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
                                 CU_POINTER_ATTRIBUTE_RANGE_SIZE};
  void *answers[] = {&pointee.type, &pointee.is_managed, &pointee.device, &pointee.start, &pointee.bytes};
  return host.cuPointerGetAttributes(COUNT_OF(asked), asked, answers, address) ? (Pointee){0} : pointee;
}

static bool add_range(Reach *reach, const HostRange *range) {
  if (range->kind == RANGE_FOREIGN) return obstruct(reach, OBSTACLE_FOREIGN_MEMORY);
  Pointee pointee = pointee_at(range->start);
  // A graph's allocation exists only while that runs.
  if (!pointee.type) return true;
  if (pointee.is_managed) return obstruct(reach, OBSTACLE_MANAGED);
  if (pointee.type != CU_MEMORYTYPE_DEVICE) return obstruct(reach, OBSTACLE_HOST_MEMORY);
  if (pointee.device != reach->device) return obstruct(reach, OBSTACLE_PEER_MEMORY);
  return reach_add_variable(reach, NULL, range->start, range->bytes);
}

// The range that a word lies in, or else the gap. The second has no index.
typedef struct {
  uint64_t start, bytes;
  size_t index;
} Stretch;

static Stretch stretch_at(const Reach *reach, uint64_t word) {
  size_t low = 0;
  for (size_t high = reach->range_count; low < high;) {
    size_t middle = (low + high) / 2;
    if (reach->ranges[middle].start <= word)
      low = middle + 1;
    else
      high = middle;
  }
  const HostRange *below = low > 0 ? &reach->ranges[low - 1] : NULL;
  uint64_t end = below ? below->start + below->bytes : 0;
  if (word < end) return (Stretch){below->start, below->bytes, low - 1};
  return (Stretch){end, (low < reach->range_count ? reach->ranges[low].start : UINT64_MAX) - end, SIZE_MAX};
}

static void reach_range(Reach *reach, size_t index) {
  pthread_mutex_lock(&reach->lock);
  if (!reach->is_reached[index]) add_range(reach, &reach->ranges[index]);
  reach->is_reached[index] = true;
  pthread_mutex_unlock(&reach->lock);
}

static void follow_pointers(Reach *reach, const char *data, size_t bytes) {
  if (reach->range_count == 0) return;
  const HostRange *last = &reach->ranges[reach->range_count - 1];
  const uint64_t lowest = reach->ranges->start;
  const uint64_t span = last->start + last->bytes - lowest;
  Stretch known = {0};
  for (size_t at = 0; at + sizeof(uint64_t) <= bytes; at += sizeof(uint64_t)) {
    uint64_t word = 0;
    memcpy(&word, data + at, sizeof word);
    if (word - lowest >= span || word - known.start < known.bytes) continue;
    known = stretch_at(reach, word);
    if (known.index != SIZE_MAX) reach_range(reach, known.index);
  }
}

static bool overlaps_region(const Reach *reach, const Pointee *pointee) {
  for (const HostRegion *region = reach->regions; region < reach->regions + reach->region_count; region++)
    if (!region->variable && region->address < pointee->start + pointee->bytes &&
        pointee->start < region->address + region->bytes)
      return true;
  return false;
}

// A handle is a small number, so only arguments and variables are searched for one.
static bool has_texture(const Reach *reach, const char *data, size_t bytes) {
  for (size_t at = 0; at + sizeof(uint64_t) <= MIN(bytes, MAX_ARGUMENT_BYTES); at += sizeof(uint64_t)) {
    uint64_t word = 0;
    memcpy(&word, data + at, sizeof word);
    if (word && (inventory_has_handle(HANDLE_TEXTURE, word, reach->context) ||
                 inventory_has_handle(HANDLE_SURFACE, word, reach->context)))
      return true;
  }
  return false;
}

// Arguments are few enough to ask the driver about those that the program has not allocated, as a variable's address.
bool reach_add_argument(Reach *reach, const void *value, size_t bytes) {
  if (has_texture(reach, value, bytes)) return obstruct(reach, OBSTACLE_TEXTURE);
  follow_pointers(reach, value, bytes);
  for (size_t at = 0; at + sizeof(uint64_t) <= bytes; at += sizeof(uint64_t)) {
    uint64_t word = 0;
    memcpy(&word, (const char *)value + at, sizeof word);
    if (word >> 32 == 0 || word >> 56 != 0 || stretch_at(reach, word).index != SIZE_MAX) continue;
    Pointee pointee = pointee_at(word);
    bool is_unknown =
        pointee.bytes &&
        stretch_at(reach, pointee.start).bytes - (pointee.start - stretch_at(reach, pointee.start).start) >=
            pointee.bytes &&
        stretch_at(reach, pointee.start).index == SIZE_MAX;
    if (pointee.type && is_unknown && !overlaps_region(reach, &pointee))
      add_range(reach, &(HostRange){.start = pointee.start, .bytes = pointee.bytes});
  }
  return reach->obstacle == OBSTACLE_NONE;
}

static Obstacle store_chunk(Reach *reach, const HostRegion *region, size_t index, char *buffer) {
  size_t bytes = MIN(region->bytes - index * CHUNK_BYTES, CHUNK_BYTES);
  if (host.cuMemcpyDtoHAsync(buffer, region->address + index * CHUNK_BYTES, bytes, CU_STREAM_PER_THREAD) ||
      host.cuStreamSynchronize(CU_STREAM_PER_THREAD))
    return OBSTACLE_DRIVER;
  if (reach->moment == BEFORE) {
    host.tally->copied_bytes += (int64_t)bytes;
    if (region->variable && has_texture(reach, buffer, bytes)) return OBSTACLE_TEXTURE;
    follow_pointers(reach, buffer, bytes);
  }
  return chunk_store(buffer, bytes, &region->chunks[reach->moment][index]);
}

// While another thread copies, it may yet find more.
static void *store_chunks(void *context) {
  Reach *reach = context;
  Obstacle obstacle = host.cuCtxSetCurrent(reach->context) ? OBSTACLE_DRIVER : OBSTACLE_NONE;
  pthread_mutex_lock(&reach->lock);
  char *own = reach->pinned ? NULL : malloc(CHUNK_BYTES);
  char *buffer = reach->pinned ? (reach->pinned += CHUNK_BYTES) - CHUNK_BYTES : own;
  if (!buffer) obstacle = OBSTACLE_HOST_SHORTAGE;
  while (obstruct(reach, obstacle) && (reach->next_region < reach->region_count || reach->copying > 0)) {
    if (reach->next_region == reach->region_count) {
      pthread_cond_wait(&reach->changed, &reach->lock);
      continue;
    }
    const HostRegion *region = &reach->regions[reach->next_region];
    size_t index = reach->next_chunk++;
    if (reach->next_chunk == chunk_count(region->bytes)) reach->next_region++, reach->next_chunk = 0;
    reach->copying++;
    pthread_mutex_unlock(&reach->lock);
    obstacle = store_chunk(reach, region, index, buffer);
    pthread_mutex_lock(&reach->lock);
    reach->copying--;
    pthread_cond_broadcast(&reach->changed);
  }
  pthread_mutex_unlock(&reach->lock);
  free(own);
  return NULL;
}

bool reach_store(Reach *reach, Moment moment) {
  int threads = (int)MIN(MIN(sysconf(_SC_NPROCESSORS_ONLN), MOST_THREADS), 2 + (long)chunk_count(reach->bytes) / 2);
  reach->pinned = staging_pinned(reach->context, moment == BEFORE && chunk_count(reach->bytes) > MOST_THREADS);
  reach->moment = moment;
  reach->next_region = 0;
  return obstruct(reach, host_run_apart(store_chunks, reach, threads) ? OBSTACLE_NONE : OBSTACLE_HOST_SHORTAGE);
}

void reach_close(Reach *reach, bool keeps_chunks) {
  for (HostRegion *region = reach->regions; region < reach->regions + reach->region_count; region++) {
    for (Moment moment = 0; !keeps_chunks && moment < MOMENT_COUNT; moment++)
      chunks_withdraw(region->chunks[moment], region->bytes);
    free(region->chunks[BEFORE]);
  }
  free(reach->ranges);
  free(reach->is_reached);
}
