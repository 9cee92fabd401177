// Sending requests to the daemon (core/request.h), without ever waiting.
#ifndef CLIENT_SENDER_H
#define CLIENT_SENDER_H

#include "client/client.h"
#include "client/places.h"

// A handle's signature and device, which all its requests have in common.
typedef struct {
  const char *kernel;
  const char *device;  // NULL: each request has its model
  const char *names[MAX_SIZES];
  int name_count;  // -1 without parentheses
} Signature;

typedef struct {
  const Signature *signature;
  const Model *model;
  int64_t sizes[MAX_SIZES];
  size_t size_count;
} Request;

// Splits `text` in place. False if no table could ever match it.
bool signature_parse(char *text, const char *device, Signature *signature);

static inline bool signature_takes(const Signature *signature, size_t size_count) {
  return signature->name_count < 0 ? size_count <= 1 : size_count == (size_t)signature->name_count;
}

// False if it is worth trying again later: the daemon is absent or behind.
bool request_send(const Places *daemon, const Request *request, uint32_t hits);

#endif
