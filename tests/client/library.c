// The libraries and the header as files, and as they are installed.
#include <stdlib.h>

#include "client/fixture.h"

static void need_ordinary_build(void) {
#ifdef __SANITIZE_ADDRESS__
  skip("this build has sanitizers");
#endif
}

TEST(only_the_headers_functions_are_exported) {
  const char *declared =
      run_ok("cc -E -P %s/tuner/include/tuner.h | grep -o 'tuner_[a-z_]*(' | tr -d '(' | sort -u", source_folder).out;
  assert_has(declared, "tuner_launch\n");
  ck_assert_str_eq(run_ok("nm -gP --defined-only %s/libtuner.a | grep -v : | cut -d' ' -f1 | sort", build_folder).out,
                   declared);
  ck_assert_str_eq(
      run_ok("nm -DP --defined-only %s/libtuner.so | sed -n '/^TUNER_/!s/@@TUNER_.*//p' | sort", build_folder).out,
      declared);
}

TEST(the_shared_library_is_small_and_needs_only_libc) {
  need_ordinary_build();
  assert_has(run_ok("readelf -d %s/libtuner.so", build_folder).out, "soname: [libtuner.so.1]");
  // Before glibc 2.34, libdl is a part of it with a file of its own.
  ck_assert_str_eq(run_ok("objdump -p %s/libtuner.so | awk '/NEEDED/ && !/libdl/ {print $2}'", build_folder).out,
                   "libc.so.6\n");
  run_expecting(1, "nm -Du %s/libtuner.so | grep -Ew 'getenv|pthread_create|abort|exit|raise|signal|mmap'",
                build_folder);
#ifdef __aarch64__
  // There the file is padded to pages of 64 KB.
  const char *bytes = run_ok("size %s/libtuner.so | awk 'NR == 2 {print $1 + $2}'", build_folder).out;
#else
  const char *bytes = run_ok("strip -o small %s/libtuner.so && wc -c <small", build_folder).out;
#endif
  ck_assert_int_lt(strtol(bytes, NULL, 10), 100000);
}

TEST(the_header_is_c99_and_cxx11) {
  write_text("use.c",
             "#include <tuner.h>\nint n;\ntuner_arg arg = TUNER_ARG(n);\nchar abi[sizeof(tuner_config) == 128 && "
             "sizeof(tuner_step) == 64 ? 1 : -1];\n");
  for (int k = 0; k < 2; k++)
    run_ok("%s -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I%s/tuner/include use.c",
           k ? "c++ -x c++ -std=c++11" : "cc -std=c99", source_folder);
}

// `-o all` installs what has been built, with whatever flags that was.
#define MAKE "MAKEFLAGS= make -s -C %s -o all BUILD=%s "

TEST(an_installation_serves_a_program_and_uninstalls_cleanly) {
  need_ordinary_build();
  run_ok(MAKE "install PREFIX=/opt/t DESTDIR=\"$PWD/stage\"", source_folder, build_folder);
  assert_has(run_ok("stage/opt/t/bin/tuner check suite/saxpy --device opencl 2>&1").out,
             "stage/opt/t/share/tuner/configs");
  write_text("main.c",
             "#include <tuner.h>\nint main(void) { return !tuner_find(tuner_open(0, 0), \"saxpy\", \"A\"); }\n");
  publish(saxpy_catalog());
  run_ok(
      "export PKG_CONFIG_PATH=stage/opt/t/lib/pkgconfig PKG_CONFIG_SYSROOT_DIR=stage LD_LIBRARY_PATH=stage/opt/t/lib; "
      "cc main.c $(pkg-config --cflags --libs tuner) && ./a.out");
  const char *completion =
      "bash -c '. stage/opt/t/share/bash-completion/completions/tuner; COMP_WORDS=(tuner %s); COMP_CWORD=%d; _tuner "
      "tuner; echo $COMPREPLY'";
  ck_assert_str_eq(run_ok(completion, "swe", 1).out, "sweep\n");
  ck_assert_str_eq(run_ok(completion, "sweep --bud", 2).out, "--budget\n");
  write_text("stage/opt/t/share/tuner/tuning.db", "a user's results");
  run_ok(MAKE "uninstall PREFIX=/opt/t DESTDIR=\"$PWD/stage\"", source_folder, build_folder);
  ck_assert_str_eq(run_ok("find stage ! -type d").out, "stage/opt/t/share/tuner/tuning.db\n");
}

TEST(cmake_finds_the_package) {
  need_ordinary_build();
  if (run("cmake --version").status) skip("there is no cmake");
  run_ok(MAKE "install DESTDIR=\"$PWD/stage\"", source_folder, build_folder);
  write_text("main.c", "#include <tuner.h>\nint main(void) { return tuner_open(\"absent\", 0) != 0; }\n");
  write_text("CMakeLists.txt",
             "cmake_minimum_required(VERSION 3.13)\nproject(p C)\nfind_package(tuner 0.1 REQUIRED)\n"
             "add_executable(a main.c)\ntarget_link_libraries(a tuner::tuner)\n"
             "add_executable(b main.c)\ntarget_link_libraries(b tuner::static)\n");
  run_ok("cmake -B out -DCMAKE_PREFIX_PATH=\"$PWD/stage/usr/local\" && MAKEFLAGS= cmake --build out && out/a && out/b");
}
