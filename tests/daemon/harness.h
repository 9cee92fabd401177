// Running a daemon on the CPU, over the specs in the folder `specs`, and speaking to it as a client does.
#ifndef DAEMON_HARNESS_H
#define DAEMON_HARNESS_H

#include "support/test.h"

#define SOCKET "tuner/daemon.sock"

// Puts scale.yaml, which is tuned at n=1024, and its source in `specs`.
void use_scale(void);
// From here on, tuner sees the load that tests/daemon/programs/mock_nvml.c describes.
void use_mock_nvml(void);
// Returns once it is listening.
Process start_daemon(const char *options);
// It must end well. Gives its log.
const char *stop_daemon(Process daemon);

void send_bytes(const void *bytes, size_t size);
// The fields are between bars, and @ is the device's name.
void send_fields(const char *fields);
void request_size(int n, int wanted);

// What `tuner status --json` prints, until the next call.
json_t *status_now(void);
const char *device_state(void);
int64_t request_count(const char *group, const char *name);
bool is_exact(const char *kernel, int n);

#define has_logged(daemon, text) (strstr(read_file((daemon).err_path, NULL), text) != NULL)

#endif
