#include "client/memo.h"

// Sparse, as a collision costs a mispredicted branch.
enum { SLOTS_A_ROW = 8, MIN_ROWS = 8 };

_Static_assert(offsetof(tuner_config, reserved) == GEOMETRY_WORDS * sizeof(uint64_t), "the geometry is copied whole");

static MemoRoom *make_room(Memo *memo, size_t rows) {
  MemoRoom *room = memo->room;
  if (room && room->capacity >= rows) {
    for (uint32_t slot = 0; slot <= room->mask; slot++)
      atomic_store_explicit(&room->index[slot], 0, memory_order_release);
    return room;
  }
  size_t capacity = MIN_ROWS;
  while (capacity < rows) capacity *= 2;
  size_t head_bytes = sizeof *room + capacity * SLOTS_A_ROW * sizeof *room->index;
  if (!(room = arena_alloc(&memo->arena, 1, head_bytes + capacity * sizeof(MemoRow)))) return NULL;
  room->capacity = capacity;
  room->mask = (uint32_t)(capacity * SLOTS_A_ROW - 1);
  room->rows = (MemoRow *)((char *)room + head_bytes);
  memo->room = room;
  return room;
}

static void add_row(MemoRoom *room, uint32_t number, const Edition *edition, const Binding *binding) {
  const Point *point = &binding->chooser.points[number];
  MemoRow *row = &room->rows[number];
  int count = binding->chooser.recipe.size_count;
  int64_t given[MAX_SIZES] = {0};
  for (int k = 0; k < count; k++) given[binding->position[k]] = point->sizes[k];
  for (int k = 0; k < count; k++) row->given[k] = given[k];
  uint64_t geometry[GEOMETRY_WORDS] = {0};
  memcpy(geometry, &point->geometry, sizeof point->geometry);
  for (int k = 0; k < GEOMETRY_WORDS; k++) row->geometry[k] = geometry[k];
  row->fingerprint = edition_fingerprint(edition, (uintptr_t)binding, (uint64_t)point->variant);
  uint32_t slot = sizes_hash(given, count);
  while (room->index[slot & room->mask]) slot++;
  room->index[slot & room->mask] = number + 1;
}

COLD void memo_fill(Memo *memo, const Edition *edition) {
  const Binding *binding = edition->kernel.settled;
  if ((memo->sequence & 1) || !binding || binding == &no_binding || edition->kernel.logged) return;
  MemoRoom *room = make_room(memo, (size_t)binding->chooser.point_count);
  if (!room) return;
  for (int p = 0; p < binding->chooser.point_count; p++) add_row(room, (uint32_t)p, edition, binding);
  memo->size_count = (size_t)binding->chooser.recipe.size_count;
  memo->sequence++;
}
