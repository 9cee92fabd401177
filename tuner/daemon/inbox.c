// The socket, and the requests that come over it (core/request.h). A request's text only selects a spec and a device
// that the daemon already has, so none of it reaches a path, a command or the log.
#include <errno.h>
#include <grp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/file.h"
#include "core/request.h"
#include "daemon/parts.h"

// What a killed daemon left behind is removed, and nothing else.
static bool clear_place(const struct sockaddr_un *address, Error *error) {
  const char *path = address->sun_path;
  struct stat file;
  if (lstat(path, &file) != 0) return true;
  if (!S_ISSOCK(file.st_mode))
    return fail(error, ERROR_INPUT, "%s is there and is not a socket; set TUNER_SOCKET to another path", path);
  int probe = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  bool is_dead = connect(probe, (const struct sockaddr *)address, sizeof *address) != 0 && errno == ECONNREFUSED;
  close(probe);
  if (is_dead) unlink(path);
  return is_dead ||
         fail(error, ERROR_JOB, "another process is listening on %s; set TUNER_SOCKET to another path", path);
}

static ino_t inode_of(const char *path) {
  struct stat file;
  return stat(path, &file) == 0 ? file.st_ino : 0;
}

bool inbox_open(Daemon *daemon, Error *error) {
  const char *path = daemon->options->socket;
  const char *group_name = daemon->options->group;
  const struct group *group = group_name ? getgrnam(group_name) : NULL;
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  if (group_name && !group) return fail(error, ERROR_INPUT, "there is no group '%s'", group_name);
  if (snprintf(address.sun_path, sizeof address.sun_path, "%s", path) >= (int)sizeof address.sun_path)
    return fail(error, ERROR_INPUT,
                "the socket's path %s is over the limit of %zu bytes; set TUNER_SOCKET to a shorter one", path,
                sizeof address.sun_path - 1);
  if (!make_parents(path, group ? 0755 : 0700, error) || !clear_place(&address, error)) return false;
  int listener = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  // It is private from its first moment.
  mode_t usual = umask(0177);
  bool bound = bind(listener, (const struct sockaddr *)&address, sizeof address) == 0;
  umask(usual);
  if (!bound) {
    error_set(error, ERROR_INPUT, "cannot listen on %s: %s; set TUNER_SOCKET to another path", path, strerror(errno));
    close(listener);
    return false;
  }
  daemon->socket = listener;
  daemon->socket_inode = inode_of(path);
  return !group || (chown(path, (uid_t)-1, group->gr_gid) == 0 && chmod(path, 0660) == 0) ||
         fail(error, ERROR_INPUT, "cannot give %s to the group '%s': %s", path, group_name, strerror(errno));
}

void inbox_close(Daemon *daemon) {
  if (daemon->socket < 0) return;
  if (inode_of(daemon->options->socket) == daemon->socket_inode) unlink(daemon->options->socket);
  close(daemon->socket);
  daemon->socket = -1;
}

bool inbox_mend(Daemon *daemon, Error *error) {
  if (inode_of(daemon->options->socket) == daemon->socket_inode) return true;
  inbox_close(daemon);
  return inbox_open(daemon, error);
}

enum { FIELD_PROTOCOL, FIELD_KERNEL, FIELD_DEVICE, FIELD_WANTED, FIELD_SIZES, MAX_FIELDS = FIELD_SIZES + MAX_SIZES };

// The number of fields, or -1.
static int split(const char *message, size_t size, const char **fields) {
  int count = 0;
  if (size == 0 || message[size - 1] != '\0') return -1;
  for (const char *at = message; at < message + size; at += strlen(at) + 1) {
    if (count == MAX_FIELDS) return -1;
    fields[count++] = at;
  }
  return count;
}

// One that is out of range reads as the largest.
static bool read_number(const char *text, int64_t *number) {
  char *end = NULL;
  *number = strtoll(text, &end, 10);
  return end != text && !*end;
}

// TALLY_RECEIVED, or why not.
static Tally read_sizes(const json_t *names, const char *const *fields, int count, json_t *sizes) {
  size_t k = 0;
  const json_t *name = NULL;
  if ((size_t)count != json_array_size(names)) return TALLY_UNKNOWN;
  json_array_foreach (names, k, name) {
    const char *value = count == 1 && fields[0][0] == '=' ? fields[0] + 1 : NULL;
    size_t length = json_string_length(name);
    for (int f = 0; f < count; f++)
      if (has_prefix(fields[f], json_string_value(name)) && fields[f][length] == '=') value = fields[f] + length + 1;
    int64_t size = 0;
    if (!value) return TALLY_UNKNOWN;
    if (!read_number(value, &size)) return TALLY_MALFORMED;
    if (size > MAX_REQUESTED_SIZE || size < -MAX_REQUESTED_SIZE) return TALLY_SIZE_TOO_LARGE;
    json_object_set_new(sizes, json_string_value(name), json_integer(size));
  }
  return TALLY_RECEIVED;
}

static Tally take(Daemon *daemon, const char *message, size_t size) {
  const char *fields[MAX_FIELDS];
  int64_t wanted = 0;
  if (size > REQUEST_MAX_BYTES) return TALLY_TOO_LONG;
  int count = split(message, size, fields);
  if (count < FIELD_SIZES || strcmp(fields[FIELD_PROTOCOL], REQUEST_PROTOCOL) != 0 ||
      !read_number(fields[FIELD_WANTED], &wanted) || wanted < 1)
    return TALLY_MALFORMED;
  for (const Post *post = daemon->posts; post < daemon->posts + daemon->post_count; post++) {
    const DeviceInfo *device = post->device;
    const Watched *spec = specs_named(daemon, fields[FIELD_KERNEL], device->backend);
    if (!spec || !table_device_is(backend_names[device->backend], device->name, device->facts.of[FACT_SM_COUNT],
                                  fields[FIELD_DEVICE]))
      continue;
    json_t *sizes = json_object();
    Tally tally = read_sizes(json_object_get(spec->about, "sizes"), fields + FIELD_SIZES, count - FIELD_SIZES, sizes);
    if (tally == TALLY_RECEIVED)
      queue_ask(daemon, json_text_at(spec->about, "name"), post->model, json_incref(sizes), wanted);
    json_decref(sizes);
    return tally;
  }
  return TALLY_UNKNOWN;
}

void inbox_read(Daemon *daemon) {
  // A flood must not keep the daemon from its other work.
  enum { MOST_AT_ONCE = 256 };
  char message[REQUEST_MAX_BYTES];
  ssize_t size = 0;
  for (int k = 0; k < MOST_AT_ONCE && (size = recv(daemon->socket, message, sizeof message, MSG_TRUNC)) >= 0; k++) {
    daemon->tallies[take(daemon, message, (size_t)size)]++;
    daemon->unsaved = true;
  }
}
