// Sending requests to the daemon (core/request.h), without ever waiting.
#ifndef CLIENT_SENDER_H
#define CLIENT_SENDER_H

#include "client/client.h"
#include "client/places.h"

// What a handle's requests have in common.
typedef struct {
  const char *kernel;
  const char *device;  // NULL: each request has its model
  const char *names[MAX_SIZES];
  int name_count;  // -1 for a signature without parentheses
} Subject;

typedef struct {
  const Subject *subject;
  const Model *model;
  int64_t sizes[MAX_SIZES];
  size_t size_count;
} Request;

// Splits `signature` in place. False if no table could ever match it.
bool subject_parse(char *signature, const char *device, Subject *subject);

static inline bool subject_takes(const Subject *subject, size_t size_count) {
  return subject->name_count < 0 ? size_count <= 1 : size_count == (size_t)subject->name_count;
}

// False if it is worth trying again later: the daemon is absent or behind.
bool request_send(const Places *daemon, const Request *request, uint32_t hits);

#endif
