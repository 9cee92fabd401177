#include "client/live_fixture.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "client/live.h"
#include "core/request.h"

tuner *open_live(void) {
  static tuner *table;
  tuner_close(table);
  setenv("TUNER_SOCKET", SOCKET, true);
  table = tuner_open(NULL, TUNER_LIVE);
  ck_assert_ptr_nonnull(table);
  return table;
}

void hurry(const tuner_kernel *kernel) {
  kernel->live->due_ns = 0;
  kernel->live->table->live->due_ns = 0;
}

void write_winner(const char *path, int block, const char *code, int binary_bytes) {
  json_t *catalog = json_array();
  json_t *kernel = catalog_add_kernel(catalog, "A", saxpy_spec);
  catalog_add_pick(kernel, "{'n': 4096}", "best", text_of("{'block': %d, 'items': 2}", block), code);
  catalog_write_table(catalog, binary_bytes, path);
  json_decref(catalog);
}

int listen_at(const char *path) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  memcpy(address.sun_path, path, strlen(path) + 1);
  unlink(path);
  int listener = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  ck_assert_int_eq(bind(listener, (struct sockaddr *)&address, sizeof address), 0);
  return listener;
}

const char *next_request(int listener) {
  char text[2 * REQUEST_MAX_BYTES] = "";
  ssize_t bytes = recv(listener, text, sizeof text - 1, MSG_DONTWAIT);
  for (ssize_t k = 0; k < bytes; k++)
    if (!text[k]) text[k] = '|';
  return text_of("%s", text);
}
