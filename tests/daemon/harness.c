#include "daemon/harness.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

void use_scale(void) {
  use_data("scale.cl scale.yaml");
  run_ok("mkdir -p specs && mv scale.cl scale.yaml specs");
}

void use_mock_nvml(void) { setenv("LD_LIBRARY_PATH", text_of("%s/daemon-tests", build_folder), true); }

Process start_daemon(const char *options) {
  Process daemon = start("tuner daemon specs --device opencl --timeout 40s --budget 10m %s", options);
  wait_until(has_logged(daemon, "listening on") && json_int_at(status_now(), "pid") == daemon.pid);
  return daemon;
}

const char *stop_daemon(Process daemon) {
  kill(daemon.pid, SIGTERM);
  return expect_status(0, finish(daemon), __FILE__, __LINE__).err;
}

void send_bytes(const void *bytes, size_t size) {
  const struct sockaddr_un address = {AF_UNIX, SOCKET};
  int fd = socket(AF_UNIX, SOCK_DGRAM, 0);
  ck_assert_int_eq(sendto(fd, bytes, size, 0, (const struct sockaddr *)&address, sizeof address), (ssize_t)size);
  close(fd);
}

static const char *device_name(void) {
  static const char *name;
  if (!name) name = text_of("%s", json_text_at(json_array_get(json_object_get(status_now(), "devices"), 0), "name"));
  return name;
}

void send_fields(const char *fields) {
  char *text = text_of("%s", strchr(fields, '@') ? replaced(fields, "@", device_name()) : fields);
  size_t size = strlen(text) + 1;
  for (char *bar = strchr(text, '|'); bar; bar = strchr(bar + 1, '|')) *bar = '\0';
  send_bytes(text, size);
}

void request_size(int n, int wanted) { send_fields(text_of("tuner-1|scale|@|%d|n=%d", wanted, n)); }

json_t *status_now(void) {
  static json_t *status;
  json_decref(status);
  status = json_loads(run_ok("tuner status --json").out, 0, NULL);
  ck_assert_ptr_nonnull(status);
  return status;
}

const char *device_state(void) {
  return json_text_at(json_array_get(json_object_get(status_now(), "devices"), 0), "state");
}

int64_t request_count(const char *group, const char *name) {
  return json_int_at(json_object_get(status_now(), group), name);
}

bool is_exact(const char *kernel, int n) {
  return strcmp(sql("SELECT count(*) FROM winners WHERE kernel = '%s' AND json_extract(sizes, '$.n') = %d", kernel, n),
                "1") == 0;
}
