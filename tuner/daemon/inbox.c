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
  daemon->socket_inode = file_stamp(path).inode;
  return !group || (chown(path, (uid_t)-1, group->gr_gid) == 0 && chmod(path, 0660) == 0) ||
         fail(error, ERROR_INPUT, "cannot give %s to the group '%s': %s", path, group_name, strerror(errno));
}

void inbox_close(Daemon *daemon) {
  if (daemon->socket < 0) return;
  if (file_stamp(daemon->options->socket).inode == daemon->socket_inode) unlink(daemon->options->socket);
  close(daemon->socket);
  daemon->socket = -1;
}

bool inbox_mend(Daemon *daemon, Error *error) {
  if (file_stamp(daemon->options->socket).inode == daemon->socket_inode) return true;
  inbox_close(daemon);
  return inbox_open(daemon, error);
}

enum { PART_PROTOCOL, PART_KERNEL, PART_DEVICE, PART_WANTED, PART_SIZES, MAX_PARTS = PART_SIZES + MAX_SIZES };

// The number of parts, or -1.
static int split(const char *message, size_t size, const char **parts) {
  int count = 0;
  if (size == 0 || message[size - 1] != '\0') return -1;
  for (const char *at = message; at < message + size; at += strlen(at) + 1) {
    if (count == MAX_PARTS) return -1;
    parts[count++] = at;
  }
  return count;
}

// One that is out of range reads as the largest.
static bool read_number(const char *text, int64_t *number) {
  char *end = NULL;
  *number = strtoll(text, &end, 10);
  return end != text && !*end;
}

// FATE_RECEIVED, or why not.
static RequestFate read_sizes(Texts names, const char *const *parts, int count, Value *sizes) {
  if (count != names.count) return FATE_UNKNOWN;
  for (int k = 0; k < count; k++) {
    const char *value = count == 1 && parts[0][0] == '=' ? parts[0] + 1 : NULL;
    size_t length = strlen(names.of[k]);
    for (int p = 0; p < count; p++)
      if (has_prefix(parts[p], names.of[k]) && parts[p][length] == '=') value = parts[p] + length + 1;
    sizes[k] = (Value){.name = names.of[k]};
    if (!value) return FATE_UNKNOWN;
    if (!read_number(value, &sizes[k].number)) return FATE_MALFORMED;
    if (sizes[k].number > MAX_REQUESTED_SIZE || sizes[k].number < -MAX_REQUESTED_SIZE) return FATE_SIZE_TOO_LARGE;
  }
  return FATE_RECEIVED;
}

static RequestFate take(Daemon *daemon, const char *message, size_t size) {
  const char *parts[MAX_PARTS];
  int64_t wanted = 0;
  if (size > REQUEST_MAX_BYTES) return FATE_TOO_LONG;
  int count = split(message, size, parts);
  if (count < PART_SIZES || strcmp(parts[PART_PROTOCOL], REQUEST_PROTOCOL) != 0 ||
      !read_number(parts[PART_WANTED], &wanted) || wanted < 1)
    return FATE_MALFORMED;
  for (const DeviceSlot *slot = daemon->slots; slot < daemon->slots + daemon->slot_count; slot++) {
    const DeviceInfo *device = slot->device;
    const WatchedSpec *spec = specs_named(daemon, parts[PART_KERNEL], device->backend);
    if (!spec || !table_device_is(backend_names[device->backend], device->name, device->facts.of[FACT_SM_COUNT],
                                  parts[PART_DEVICE]))
      continue;
    Value given[MAX_SIZES];
    Values sizes = {given, count - PART_SIZES};
    RequestFate fate = read_sizes(spec->status.sizes, parts + PART_SIZES, sizes.count, sizes.of);
    if (fate == FATE_RECEIVED)
      queue_ask(daemon, &(QueuedRequest){spec->status.name, slot->status.model, "", sizes, wanted,
                                         .changed_at = wall_clock_ms()});
    return fate;
  }
  return FATE_UNKNOWN;
}

void inbox_read(Daemon *daemon) {
  // A flood must not keep the daemon from its other work.
  enum { MOST_AT_ONCE = 256 };
  char message[REQUEST_MAX_BYTES];
  ssize_t size = 0;
  for (int k = 0; k < MOST_AT_ONCE && (size = recv(daemon->socket, message, sizeof message, MSG_TRUNC)) >= 0; k++) {
    daemon->fate_counts[take(daemon, message, (size_t)size)]++;
    daemon->unsaved = true;
  }
}
