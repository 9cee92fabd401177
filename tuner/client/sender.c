#include "client/sender.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/request.h"

// Ends the word before the first of `ends` and its spaces. Returns the character that was there.
static char cut_word(char **rest, const char *ends) {
  char *word = *rest;
  size_t length = strcspn(word, ends);
  char end = word[length];
  *rest += length + (end != '\0');
  while (length > 0 && word[length - 1] == ' ') length--;
  word[length] = '\0';
  return end;
}

COLD bool signature_parse(char *text, const char *device, Signature *signature) {
  *signature = (Signature){.kernel = text, .device = device, .name_count = -1};
  char *rest = text;
  char end = cut_word(&rest, "(");
  if (!text[0] || !end) return text[0];
  signature->name_count = 0;
  if (strcmp(rest, ")") == 0) return true;
  do {
    rest += strspn(rest, " ");
    const char *name = rest;
    end = cut_word(&rest, ",)");
    if (!name[0] || signature->name_count == MAX_SIZES ||
        index_of_name(name, signature->names, signature->name_count) >= 0)
      return false;
    signature->names[signature->name_count++] = name;
  } while (end == ',');
  return end == ')' && !rest[0];
}

// Returns the length, which is over REQUEST_MAX_BYTES if it does not fit.
static size_t compose(const Request *request, uint32_t hits, char text[REQUEST_MAX_BYTES]) {
  const Signature *signature = request->signature;
  char device[sizeof(Model) + 32];
  if (request->model)
    snprintf(device, sizeof device, "cuda:%s (%d SMs)", request->model->name, request->model->sm_count);
  size_t used = 1 + (size_t)snprintf(text, REQUEST_MAX_BYTES, REQUEST_PROTOCOL "%c%s%c%s%c%" PRIu32, 0,
                                     signature->kernel, 0, request->model ? device : signature->device, 0, hits);
  for (size_t k = 0; k < request->size_count && used <= REQUEST_MAX_BYTES; k++)
    used += 1 + (size_t)snprintf(text + used, REQUEST_MAX_BYTES - used, "%s=%" PRId64,
                                 signature->name_count < 0 ? "" : signature->names[k], request->sizes[k]);
  return used;
}

// Returns 0 or an errno.
static int send_to(int fd, const char *path, const char *text, size_t bytes) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  if (!path[0] || strlen(path) >= sizeof address.sun_path) return ENOENT;
  memcpy(address.sun_path, path, strlen(path) + 1);
  return sendto(fd, text, bytes, MSG_DONTWAIT | MSG_NOSIGNAL, (struct sockaddr *)&address, sizeof address) < 0 ? errno
                                                                                                               : 0;
}

// No socket is kept between requests, so a restarted daemon, a fork or a program that closes all its descriptors
// leaves nothing stale.
COLD bool request_send(const Places *daemon, const Request *request, uint32_t hits) {
  char text[REQUEST_MAX_BYTES];
  size_t bytes = compose(request, hits, text);
  if (bytes > REQUEST_MAX_BYTES) return true;
  int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  if (fd < 0) return false;
  int failure = send_to(fd, daemon->own, text, bytes);
  // A daemon that is only behind is still the user's.
  if (failure && failure != EAGAIN && daemon->fallback) failure = send_to(fd, daemon->fallback, text, bytes);
  close(fd);
  return !failure;
}
