// A bar on a terminal, and plain lines anywhere else.
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/test.h"

TEST(without_a_terminal_there_are_plain_lines_and_results_go_apart) {
  use_data("scale.cl scale.yaml");
  Result sweep = run_ok(SWEEP "scale.yaml");
  ck_assert_ptr_null(strpbrk(sweep.err, "\r\x1b"));
  assert_has(sweep.err, "scale n=1024: 2 measured\n");
  assert_lacks(sweep.out, "measured");
  assert_has(sweep.out, ": 2 ok\n");
  assert_has(sweep.out, "checked against the default only");
  assert_has(sweep.out, "load on this device cannot be known");
}

TEST(a_terminal_gets_a_bar_that_is_redrawn_in_place) {
  int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (terminal < 0 || unlockpt(terminal) != 0) skip("no pseudo-terminal");
  use_data("scale.cl scale.yaml");
  Process sweep = start("env TERM=xterm " SWEEP "scale.yaml 2>%s", ptsname(terminal));
  const char *shown = "";
  char piece[4096];
  for (ssize_t got; (got = read(terminal, piece, sizeof piece)) > 0;) shown = text_of("%s%.*s", shown, (int)got, piece);
  assert_has(expect_status(0, finish(sweep), __FILE__, __LINE__).out, "2 ok");
  assert_has(shown, "\x1b[K");
  assert_has(shown, "scale n=1024");
  assert_lacks(shown, "n=1024: 2 measured");
}
