// Which PTX belongs to the code that ran, in what nvcc really writes.
#include "ptx/ptx.h"
#include "support/test.h"

#define NVCC BUILT_CUDA_HOME "/bin/nvcc"

// Its target, or why there is none.
static const char *chosen(const char *package, size_t bytes, int capability) {
  Error error;
  const char *text = ptx_from_package(package, bytes, capability, &test_arena, &error);
  if (!text) return text_of("%s", error.text);
  assert_has(text, ".entry kernel");
  text = strstr(text, ".target ") + strlen(".target ");
  return text_of("%.*s", (int)strcspn(text, "\n"), text);
}

static const char *build(const char *options, size_t *bytes) {
  if (!HAVE_CUDA || !exists(NVCC)) skip("there is no nvcc");
  write_text("kernel.cu", "extern \"C\" __global__ void kernel(int *y) { *y = 1; }\n");
  Result built = run(NVCC " -fatbin %s kernel.cu -o package", options);
  if (built.status && (strstr(built.err, "Unknown option") || strstr(built.err, "Unsupported gpu")))
    skip("this nvcc is too old");
  ck_assert_msg(!built.status, "%s", built.err);
  return read_file("package", bytes);
}

TEST(text_is_its_own_ptx) {
  const char *text = "// made by hand\n.version 8.0\n.target sm_80\n.entry kernel() { ret; }";
  ck_assert_str_eq(chosen(text, strlen(text), 90), "sm_80");
  assert_has(chosen("\177ELF", 4, 90), "no PTX");
  assert_has(chosen(NULL, 0, 90), "no PTX");
}
END_TEST

// CUDA 13 uses zstd, and LZ4 for speed.
static const char *const packings[] = {"-no-compress", "-Xfatbin -compress-all",
                                       "--compress-mode=speed -Xfatbin -compress-all"};

TEST_EACH(every_packing_is_read_and_a_short_package_is_not, COUNT_OF(packings)) {
  size_t bytes = 0;
  const char *package = build(text_of("-arch=sm_80 %s", packings[_i]), &bytes);
  ck_assert_str_eq(chosen(package, bytes, 86), "sm_80");
  ck_assert_str_eq(chosen(package, bytes, 90), "sm_80");
  assert_has(chosen(package, bytes, 75), "without PTX for this GPU");
  assert_has(chosen(package, bytes - 1, 80), "cannot be read");
}
END_TEST

TEST(the_ptx_is_that_of_the_code_that_the_driver_picks) {
  size_t bytes = 0;
  const char *package = build(
      "-gencode arch=compute_75,code=sm_80 -gencode arch=compute_75,code=compute_75 "
      "-gencode arch=compute_80,code=compute_80 -gencode arch=compute_86,code=sm_86 "
      "-gencode arch=compute_90,code=[sm_90,compute_90] -gencode arch=compute_90a,code=[sm_90a,compute_90a]",
      &bytes);
  ck_assert_str_eq(chosen(package, bytes, 75), "sm_75");
  ck_assert_str_eq(chosen(package, bytes, 80), "sm_75");
  assert_has(chosen(package, bytes, 89), "without the PTX that its code came from (compute_86)");
  ck_assert_str_eq(chosen(package, bytes, 90), "sm_90a");
  ck_assert_str_eq(chosen(package, bytes, 120), "sm_90");
}
END_TEST

TEST(a_familys_ptx_serves_that_family_alone) {
  size_t bytes = 0;
  const char *package = build("-gencode arch=compute_100f,code=[sm_100f,compute_100f]", &bytes);
  ck_assert_str_eq(chosen(package, bytes, 103), "sm_100f");
  assert_has(chosen(package, bytes, 120), "without PTX for this GPU");
}
END_TEST
