// libtuner in an application that is out of memory.
#include <stdlib.h>

#include "client/fixture.h"

TEST_EACH(a_failed_allocation_is_a_miss_and_never_a_crash, 2) {
  publish(saxpy_catalog());
  Result result = run_ok("TUNER_SOCKET=nobody %s/failing/application %u", build_folder, _i ? TUNER_LIVE : 0);
  ck_assert_int_ge(strtol(result.out, NULL, 10), 10);
  ck_assert_str_eq(result.err, "");
}
END_TEST
