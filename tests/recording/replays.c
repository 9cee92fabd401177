#include "recording/recording.h"
TEST(first) {
  use_app();
  record("", "steady");
  assert_replays();
}
