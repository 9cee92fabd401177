// Views, textures and tensor maps: what a spec may say of them, and what the hardware allows.
#include "recipe/layout.h"

#include "support/specs.h"
#include "support/test.h"

// The argument is on line 6.
static const char *spec_with(const char *arg) {
  return text_of(
      "source: k.cu\nlaunch: {grid: 1, block: 1}\nargs:\n- {name: out, type: float, count: 4096, role: out}\n"
      "- {name: in, type: half, count: 8192, init: 0}\n- {name: a, %s}\n",
      arg);
}

static const char *described(const char *keys, TensorMap *map) {
  const Spec *spec = parsed(spec_with(text_of("tensor_map: in, %s", keys)));
  Env env = spec_env(spec, NULL, NULL);
  Refusal refusal;
  char text[200] = "";
  if (!tensor_map_describe(&spec->recipe, &spec->recipe.args[2], &env, 256, map, &refusal))
    refusal_describe(&refusal, text, sizeof text);
  return text_of("%s", text);
}

TEST(strides_may_come_in_any_order_and_repeat_a_side) {
  TensorMap map;
  ck_assert_str_eq(described("shape: [64, 32, 4, 1], strides: [256, 64, 0], box: [64, 8, 2, 1], swizzle: 128", &map),
                   "");
  ck_assert(map.rank == 4 && map.strides[0] == 512 && map.strides[1] == 128 && map.strides[2] == 0);
  ck_assert_str_eq(described("type: uint8, offset: 32, shape: [48, 3, 5], box: [16, 1, 1]", &map), "");
  ck_assert(map.address == 288 && map.type == 0 && map.strides[0] == 48 && map.strides[1] == 144);
}

static const char *const faults[][2] = {
    {"shape: [64, 129], box: [8, 1]", "spans of its buffer is 16512, over the limit of 16384"},
    {"shape: [64, 2], strides: 8136, box: [8, 1]", "spans of its buffer is 16400"},
    {"shape: [1 << 32, 1 << 32, 1 << 32], box: [8, 1, 1]", "spans of its buffer"},
    {"shape: [60, 2], box: [8, 1]", "stride in bytes is 120, but must be a multiple of 16"},
    {"shape: 64, offset: 4, box: 8", "offset in bytes is 8, but must be a multiple of 16"},
    {"shape: 64, box: 4", "box in bytes is 8, but must be a multiple of 16"},
    {"shape: 512, box: 264", "box is 264, over the limit of 256"},
    {"shape: 64, box: 64, swizzle: 64", "box in bytes is 128, but must be within its swizzle of 64"},
    {"shape: 64, box: 8, swizzle: 16", "swizzle is 16, but must be 0, or 1, 2 or 4 times 32"},
    {"shape: 0, box: 8", "shape is 0, but must be at least 1"},
};

TEST_EACH(a_map_that_the_hardware_cannot_take_is_refused_with_the_rule, COUNT_OF(faults)) {
  TensorMap map;
  assert_has(described(faults[_i][0], &map), faults[_i][1]);
}

static const char *const mistakes[][2] = {
    {"view: inn", "did you mean 'in'?"},
    {"view: a", "'a' is no buffer with a count of its own"},
    {"view: in, count: 4", "unknown key 'count' in a view"},
    {"view: in, offset: [1, 2]", "offset takes one expression"},
    {"tensor_map: in, shape: [8, 8]", "'box' is missing"},
    {"tensor_map: in, shape: [8, 8], box: 8", "as many sides as the shape"},
    {"tensor_map: in, shape: [8, 8], strides: [1, 8], box: [8, 8]", "but the first, so 1 here"},
    {"fields: [{name: m, tensor_map: in, shape: 8, box: 8}]", "not a field or a symbol"},
    {"type: CUtensorMap, value: 0", "write tensor_map: BUFFER"},
    {"texture: in, shape: [1, 1, 1, 1]", "up to 3 expressions"},
    {"texture: in, type: double, shape: 8", "a texture holds"},
    {"texture: in, type: int, shape: 8, filter: linear", "a linear filter needs a floating type"},
    {"texture: in, read: normalized", "only integers of 8 and 16 bits"},
    {"texture: in, shape: [8, 8], address: repeat", "unknown value 'repeat'"},
    {"texture: in, filter: linear, memory: linear", "fetched by index"},
    {"texture: out, shape: [8, 8]", "reads a copy of 'out'"},
};

TEST_EACH(a_mistake_in_a_layout_is_refused_on_its_line, COUNT_OF(mistakes)) {
  const char *message = refusal_of(spec_with(mistakes[_i][0]));
  assert_has(message, mistakes[_i][1]);
  ck_assert_msg(strncmp(message, "6:", 2) == 0, "%s", message);
}

TEST(what_only_cuda_has_is_refused_for_opencl) {
  const char *spec = replaced(spec_with("view: in"), "k.cu", "k.cl");
  assert_has(refusal_of(replaced(spec, "view", "texture")), "not supported in OpenCL");
  assert_has(refusal_of(replaced(spec, "grid: 1", "grid: 1, cluster: 1")), "OpenCL has no clusters");
  assert_has(refusal_of(text_of("%slimits: {stack: 9}", spec)), "7:9: OpenCL has no stack or heap limit");
}
