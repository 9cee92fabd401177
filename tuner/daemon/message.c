#include "daemon/parts.h"

bool json_send(int socket, json_t *message) {
  Bytes text = {0};
  json_append_text(&text, message, JSON_COMPACT);
  bool sent = message_send(socket, &text);
  bytes_free(&text);
  json_decref(message);
  return sent;
}

json_t *json_receive(int socket) {
  Bytes text = {0};
  json_t *message = message_receive(socket, &text) ? json_loadb(text.data, text.size, 0, NULL) : NULL;
  bytes_free(&text);
  return message;
}
