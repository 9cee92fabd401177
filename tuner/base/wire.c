#include "base/wire.h"

#include <string.h>

#include "base/child.h"
#include "base/memory.h"

static void pass(Wire *wire, void *data, size_t size) {
  if (wire->arena && size > 0)
    memcpy(data, wire->bytes.data + wire->at, size);
  else
    bytes_add(&wire->bytes, data, size);
  wire->at += size;
}

void wire_items(Wire *wire, void *pointer, size_t count, size_t item_bytes, Follow *follow) {
  char *items = NULL;
  memcpy(&items, pointer, sizeof items);
  if (!items) return;
  if (wire->arena) {
    items = must(arena_alloc(wire->arena, count + 1, item_bytes));
    memcpy(pointer, &items, sizeof items);
  }
  pass(wire, items, count * item_bytes);
  for (size_t k = 0; follow && k < count; k++) follow(wire, items + k * item_bytes);
}

void wire_text(Wire *wire, void *record) {
  const char **text = record;
  if (*text) WIRE_ITEMS(wire, *text, strlen(wire->arena ? wire->bytes.data + wire->at : *text) + 1, NULL);
}

bool wire_send(int socket, const void *record, size_t size, Follow *follow) {
  Wire wire = {0};
  wire_items(&wire, (void *)&record, 1, size, follow);
  bool sent = message_send(socket, &wire.bytes);
  bytes_free(&wire.bytes);
  return sent;
}

bool wire_receive(int socket, void *record, size_t size, Follow *follow, Arena *arena) {
  Wire wire = {.arena = arena};
  bool received = message_receive(socket, &wire.bytes);
  if (received) {
    pass(&wire, record, size);
    follow(&wire, record);
  }
  bytes_free(&wire.bytes);
  return received;
}

void wire_keep(void *record, Follow *follow, Arena *arena) {
  Wire wire = {0};
  follow(&wire, record);
  wire = (Wire){.bytes = wire.bytes, .arena = arena};
  follow(&wire, record);
  bytes_free(&wire.bytes);
}
