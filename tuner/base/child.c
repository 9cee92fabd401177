#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/shortage.h"

enum { MESSAGES_BYTES = 64 << 10 };

static char **environment_with(const char *setting) {
  size_t count = 0;
  while (environ[count]) count++;
  char **variables = NEW(char *, count + 2);
  memcpy(variables, environ, count * sizeof *variables);
  variables[count] = (char *)setting;
  return variables;
}

// Out of the way of the numbers that the child's copies get.
static int lifted(int fd) { return fd < 0 ? -1 : fcntl(fd, F_DUPFD_CLOEXEC, CHILD_SHARED_FILE + 1); }

// A file that cannot grow, so that a talkative driver neither blocks nor fills the memory.
static int open_messages(void) {
  int file = memfd_create("tuner-messages", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  int messages = lifted(file);
  if (file >= 0) close(file);
  if (ftruncate(messages, MESSAGES_BYTES) == 0) fcntl(messages, F_ADD_SEALS, F_SEAL_GROW);
  return messages;
}

// Only a lack of memory fails one, and the child would start without its socket.
static void add_action(int failure) {
  if (failure) must(NULL);
}

static int spawn(Child *child, char *const *words, int socket, int shared_file, const char *setting) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  add_action(posix_spawn_file_actions_adddup2(&actions, socket, CHILD_SOCKET));
  if (shared_file >= 0) add_action(posix_spawn_file_actions_adddup2(&actions, shared_file, CHILD_SHARED_FILE));
  // What kernels and drivers print must not end up among the results.
  add_action(posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0));
  if (getenv("TUNER_DEBUG")) {
    add_action(posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO));
  } else {
    add_action(posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0));
    add_action(posix_spawn_file_actions_adddup2(&actions, child->messages, STDERR_FILENO));
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  char **variables = environment_with(setting);
  int failure = posix_spawn(&child->pid, "/proc/self/exe", &actions, &attributes, words, variables);
  free(variables);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return failure;
}

static bool refuse_start(int failure, Error *error) {
  error_set(error, ERROR_JOB, "cannot start a process: %s", strerror(failure));
  shortage_in_output(error->text, "", error);
  return false;
}

bool child_start(Child *child, const char *role, const char *backend, int shared_file, const char *setting,
                 Error *error) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return refuse_start(errno, error);
  int socket = lifted(ends[1]);
  int file = lifted(shared_file);
  char *const words[] = {"tuner", (char *)role, (char *)backend, NULL};
  *child = (Child){.socket = ends[0], .messages = open_messages()};
  int failure = socket < 0 || child->messages < 0 ? errno : spawn(child, words, socket, file, setting);
  close(ends[1]);
  if (socket >= 0) close(socket);
  if (file >= 0) close(file);
  if (!failure) return true;
  close(ends[0]);
  if (child->messages >= 0) close(child->messages);
  *child = (Child){0};
  return refuse_start(failure, error);
}

void child_kill(const Child *child) {
  if (child->pid) kill(-child->pid, SIGKILL);
}

static int reap(Child *child) {
  int status = 0;
  child_kill(child);
  TEMP_FAILURE_RETRY(waitpid(child->pid, &status, 0));
  close(child->socket);
  close(child->messages);
  *child = (Child){0};
  return status;
}

static const char *describe_end(int status) {
  static char ending[80];
  if (WIFSIGNALED(status))
    snprintf(ending, sizeof ending, "signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
  else
    snprintf(ending, sizeof ending, "exit status %d", WEXITSTATUS(status));
  return ending;
}

const char *child_stop(Child *child) { return child->pid ? describe_end(reap(child)) : ""; }

// The child's descriptor shares its position with this one.
void child_forget_messages(const Child *child) { lseek(child->messages, 0, SEEK_SET); }

void child_explain_end(Child *child, Error *error) {
  char *words = NEW(char, MESSAGES_BYTES + 1);
  off_t size = lseek(child->messages, 0, SEEK_CUR);
  bool spoke = size > 0 && pread(child->messages, words, (size_t)MIN(size, MESSAGES_BYTES), 0) > 0;
  int status = reap(child);
  // No fault raises this signal, and a process that is ending already keeps its own.
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
    error_set(error, ERROR_SHORTAGE, "out of memory, most likely: a process was killed from outside, by signal 9");
  else if (!spoke || !shortage_in_output(words, "", error))
    error_set(error, ERROR_DIED, "%s", describe_end(status));
  free(words);
}

static void end_group(int number) {
  (void)number;
  kill(0, SIGKILL);
}

bool child_adopt(void) {
  // A signal that no driver or compiler installs a handler for.
  const int orphaned = SIGRTMAX - 1;
  if (getpgrp() != getpid()) return false;
  signal(orphaned, end_group);
  signal(SIGTTOU, SIG_IGN);
  fcntl(CHILD_SOCKET, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_NAME, "tuner");
  prctl(PR_SET_PDEATHSIG, orphaned);
  // A parent that died before this point has closed its end.
  return poll(&(struct pollfd){.fd = CHILD_SOCKET, .events = POLLRDHUP}, 1, 0) == 0;
}

static bool send_all(int socket, const void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t sent = TEMP_FAILURE_RETRY(send(socket, (const char *)data + done, size - done, MSG_NOSIGNAL));
    if (sent < 0) return false;
    done += (size_t)sent;
  }
  return true;
}

static bool receive_all(int socket, void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t got = TEMP_FAILURE_RETRY(recv(socket, (char *)data + done, size - done, MSG_WAITALL));
    if (got <= 0) return false;
    done += (size_t)got;
  }
  return true;
}

bool message_send(int socket, const Bytes *message) {
  uint32_t size = (uint32_t)message->size;
  return send_all(socket, &size, sizeof size) && send_all(socket, message->data, size);
}

bool message_receive(int socket, Bytes *message) {
  uint32_t size = 0;
  message->size = 0;
  return receive_all(socket, &size, sizeof size) && receive_all(socket, bytes_extend(message, size), size);
}
