#include "running/running.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

void use_ptx_app(void) {
  use_standin();
  run_ok("ln -s '%s/running/app' . && ln -s '%s/running/kernels.90.cubin' original.cubin", build_folder, build_folder);
}

// The first test to ask makes them, and the others get copies.
void use_tuned_app(void) {
  const char *kept = text_of("%s/tuned-app", getenv("XDG_CACHE_HOME"));
  use_ptx_app();
  run_ok("mkdir -p '%s'", kept);
  int folder = open(kept, O_RDONLY | O_CLOEXEC);
  ck_assert_int_eq(flock(folder, LOCK_EX), 0);
  if (exists(text_of("%s/" TABLE, kept))) {
    run_ok("cp -r '%s'/. .", kept);
  } else {
    assert_has(record("--sweep", "steady").err, "Speed-up: 2.50x over the default");
    run_ok("cp -r " FOLDER " tuning.db* '%s'", kept);
  }
  close(folder);
}

void sweep_recording(void) { run_ok(SWEEP "--counters none " FOLDER); }

Watched watch(const char *prefix, const char *scenarios) {
  Result alone = run_ok("./app %s", scenarios);
  write_text("launches", "");
  write_text("loads", "");
  Result watched = run_ok("%s ./app %s", prefix, scenarios);
  ck_assert_str_ne(alone.out, "");
  ck_assert_str_eq(watched.out, alone.out);
  const char *counted =
      "uniq -c launches | sed -E 's/^ *([0-9]+)/; \\1 of/' | tr -d '\\n' | tail -c +3 && mv launches launched";
  return (Watched){run_ok("%s", counted).out, watched.err};
}

Watched run_tuned(const char *scenarios) { return watch("TUNER_LOG=1 tuner run --", scenarios); }

int variant_loads(void) {
  int count = 0;
  for (const char *at = read_file("loads", NULL); *at; at++) count += *at == '\n';
  return count;
}

const char *preload_path(void) { return text_of("%s/libtuner-run.so", build_folder); }
