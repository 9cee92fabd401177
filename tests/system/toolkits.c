// Finding a toolkit in each of its layouts, for the build and at run time, and refusing what is too old.
#include <stdlib.h>

#include "backend/backend.h"
#include "support/test.h"

static void need_toolkit(void) {
  if (!HAVE_CUDA) skip("there is no CUDA Toolkit");
  use_data("application.cu application.yaml");
}

// Where each keeps NVRTC, and the headers.
static const char *const layouts[][2] = {
    {"lib64", "include"},
    {"lib", "targets/$target/include"},
    {"lib/$(uname -m)-linux-gnu", "include"},
    {"lib/python3.12/site-packages/nvidia/cu13/lib", "lib/python3.12/site-packages/nvidia/cu13/include/cccl"},
    {"nvidia/cuda_nvrtc/lib", "nvidia/cuda_cccl/include"},
};

// The toolkit is the stand-ins' NVRTC and one header. Its folder's name would be a pattern.
TEST_EACH(all_parts_come_from_the_toolkit_that_is_named, COUNT_OF(layouts)) {
  need_toolkit();
  run_ok(
      "target=$(uname -m | sed s/aarch64/sbsa/)-linux; mkdir 'kit[1]' && cd 'kit[1]' && mkdir -p %s %s && "
      "ln -s '%s'/standin/lib64/libnvrtc* %s && echo '#define FROM_KIT 1' >%s/kit.h",
      layouts[_i][0], layouts[_i][1], build_folder, layouts[_i][0], layouts[_i][1]);
  write_text("k.cu", "#include <kit.h>\n__global__ void k(int *y) { *y = FROM_KIT; }\n");
  write_text("k.yaml",
             "source: k.cu\nsizes: {n: 1}\nparams: {block: [1]}\nlaunch: {block: block, grid: 1}\n"
             "args: [{name: y, type: int, count: n, role: out}]\n");
  // Only the stand-in can be told to fail, so this shows that the loader's NVRTC was passed over.
  write_text("nvrtcCreateProgram", "11");
  assert_has(run_expecting(1, "XDG_CACHE_HOME=$PWD CUDA_HOME='kit[1]' tuner check k.yaml --arch sm_90").err,
             "NVRTC_ERROR_INTERNAL_ERROR");
  run_ok("rm nvrtcCreateProgram && XDG_CACHE_HOME=$PWD CUDA_HOME='kit[1]' tuner check k.yaml --arch sm_90");
}

static const char *const bad_homes[][2] = {
    {"true", "CUDA_HOME is kit, which does not exist"},
    {"mkdir kit", "CUDA_HOME is kit, which has neither NVRTC nor nvcc"},
    {"mkdir -p kit/lib64 && touch kit/lib64/libnvrtc.so.11.2", "is CUDA 11, and tuner needs 12 or later"},
};

TEST_EACH(a_cuda_home_that_will_not_do_is_named, COUNT_OF(bad_homes)) {
  need_toolkit();
  const char *message = run_expecting(1, "%s && CUDA_HOME=kit tuner check application.yaml", bad_homes[_i][0]).err;
  assert_has(message, bad_homes[_i][1]);
  assert_has(message, "pip install");
}

TEST(a_header_that_the_toolkit_lacks_is_not_the_specs_fault) {
  need_toolkit();
  run_ok("mkdir -p nvidia/cuda_nvrtc/lib && ln -s '%s'/standin/lib64/libnvrtc* nvidia/cuda_nvrtc/lib", build_folder);
  run_ok("sed -i '1i #include <cub/cub.cuh>' application.cu");
  const char *message = run_expecting(1, "CUDA_HOME=. tuner check application.yaml").err;
  assert_has(message, "needs the header cub/cub.cuh");
  assert_has(message, "cccl}");
}

static const char *const targets[][2] = {{"sm_90a", "defined(__CUDA_ARCH_FEAT_SM90_ALL)"},
                                         {"sm_100f", "__CUDA_ARCH_FAMILY_SPECIFIC__ == 1000"}};

TEST_EACH(an_architectures_suffix_reaches_the_compiler, COUNT_OF(targets)) {
  need_toolkit();
  const char *target = targets[_i][0];
  run_ok("printf '#if !(%s)\\n#error lost\\n#endif\\n' >>application.cu", targets[_i][1]);
  Result check = run("tuner check application.yaml --arch %s", target);
  if (strstr(check.err, "12.9 or later")) skip("the toolkit is older than this target");
  assert_has(check.out, text_of("compiles for %s\n", target));
  assert_has(run_expecting(2, "tuner check application.yaml --arch %.*s", (int)strlen(target) - 1, target).err, "lost");
  edit_file("application.yaml",
            "sizes:", text_of("options: ['-arch=sm_{compute_capability}%s']\nsizes:", target + strlen(target) - 1));
  assert_has(run_ok("tuner check application.yaml --arch %.*s", (int)strlen(target) - 1, target).out,
             text_of("compiles for its own -arch=%s\n", target));
  assert_has(run_expecting(2, "tuner check application.yaml --arch sm_80a").err, "there is no sm_80a");
}

static const char *dry_build(const char *settings) {
  Result make = run("unset MAKEFLAGS; make -sC '%s' BUILD=\"$PWD/build\" %s \"$PWD/build/compile-flags\"",
                    source_folder, settings);
  return text_of("%d %s%s", make.status, make.out, make.err);
}

TEST(the_build_takes_wheels_headers_and_says_why_it_leaves_cuda_out) {
  write_text("kit/nvidia/cuda_runtime/include/cuda.h", "#define CUDA_VERSION 11080\n");
  assert_has(dry_build("CUDA_HOME=$PWD/kit"), "kit has CUDA 11.8, and tuner needs 12.0 or later");
  assert_has(read_file("build/compile-flags", NULL), "-DHAVE_CUDA=0");
  write_text("kit/nvidia/cuda_runtime/include/cuda.h", "#define CUDA_VERSION 12040\n");
  write_text("kit/nvidia/cuda_nvrtc/include/nvrtc.h", "");
  assert_has(dry_build("CUDA_HOME=$PWD/kit"), "lacks cupti_activity.h crt/host_defines.h");
  write_text("kit/nvidia/cuda_cupti/include/cupti_activity.h", "");
  write_text("kit/nvidia/cuda_nvcc/include/crt/host_defines.h", "");
  ck_assert_str_eq(dry_build("CUDA_HOME=$PWD/kit"), "0 ");
  assert_has(read_file("build/compile-flags", NULL), "kit/nvidia/cuda_nvcc/include");
}

static const char *const old_libraries[][3] = {
    {"sqlite3.h", "#define SQLITE_VERSION_NUMBER 3033000\n", "needs SQLite 3.34"},
    {"jansson.h", "#define JANSSON_VERSION_HEX 0x020c00\n", "needs Jansson 2.13"},
    {"xxhash.h", "#define XXH_VERSION_NUMBER 703\n", "needs xxHash 0.8"},
    {"features.h", "#include_next <features.h>\n#undef __GLIBC_MINOR__\n#define __GLIBC_MINOR__ 27\n",
     "needs glibc 2.28"},
};

TEST_EACH(the_build_refuses_an_old_library_by_name, COUNT_OF(old_libraries)) {
  write_text(text_of("old/%s", old_libraries[_i][0]), old_libraries[_i][1]);
  const char *outcome = dry_build("CPPFLAGS=\"-isystem $PWD/old\"");
  assert_has(outcome, old_libraries[_i][2]);
  ck_assert_int_eq(outcome[0], '2');
}

TEST(a_gpu_is_seen_without_its_driver_unless_it_is_hidden) {
  unsetenv("CUDA_VISIBLE_DEVICES");
  write_text("pci/bridge/vendor", "0x10de\n");
  write_text("pci/bridge/class", "0x068000\n");
  write_text("pci/other/vendor", "0x1002\n");
  write_text("pci/other/class", "0x030000\n");
  ck_assert(!backend_has_hardware(BACKEND_CUDA, "pci"));
  write_text("pci/gpu/vendor", "0x10de\n");
  write_text("pci/gpu/class", "0x030200\n");
  ck_assert(backend_has_hardware(BACKEND_CUDA, "pci"));
  setenv("CUDA_VISIBLE_DEVICES", "", true);
  ck_assert(!backend_has_hardware(BACKEND_CUDA, "pci"));
}
