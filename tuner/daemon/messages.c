// Both ends are one program, so a struct travels as it is, followed by whatever its pointers lead to.
#include "base/memory.h"
#include "daemon/parts.h"

static void add_values(Bytes *message, Values values) {
  EACH (const Value, value, values) {
    bytes_add(message, value, sizeof *value);
    bytes_add_field(message, value->name);
    if (value->label) bytes_add_field(message, value->label);
  }
}

static const char *take_text(const char **at, Arena *arena) {
  const char *text = keep_text(arena, "%s", *at);
  *at += strlen(text) + 1;
  return text;
}

// The sender's pointers still tell what was NULL.
static void take_values(const char **at, Arena *arena, Values *values) {
  if (values->of) values->of = KEEP(arena, Value, values->count);
  EACH (Value, value, *values) {
    memcpy(value, *at, sizeof *value);
    *at += sizeof *value;
    value->name = take_text(at, arena);
    if (value->label) value->label = take_text(at, arena);
  }
}

void child_message_send(int socket, const ChildMessage *message) {
  Bytes bytes = {0};
  bytes_add(&bytes, message, sizeof *message);
  bytes_add_field(&bytes, message->text ? message->text : "");
  add_values(&bytes, message->sizes);
  add_values(&bytes, message->params);
  message_send(socket, &bytes);
  bytes_free(&bytes);
}

ChildMessage child_message_receive(int socket, Arena *arena) {
  Bytes bytes = {0};
  ChildMessage message = {.kind = PEER_GONE};
  if (message_receive(socket, &bytes)) {
    const char *at = bytes.data + sizeof message;
    memcpy(&message, bytes.data, sizeof message);
    message.text = take_text(&at, arena);
    take_values(&at, arena, &message.sizes);
    take_values(&at, arena, &message.params);
  }
  bytes_free(&bytes);
  return message;
}
