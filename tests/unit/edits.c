// Edited picks on a GPU's limits, which no sweep on the CPU reaches.
#include "formats/import_pick.h"
#include "support/specs.h"
#include "support/test.h"

static Blueprint blueprint;
static PickStep measured_step = {
    .max_threads = 512, .max_shared_bytes = 100000, .threads = 256, .resident_blocks = 4L * 132};

// The pick that was measured had 256 threads and 4 blocks an SM.
static Edit edit_with(const char *launch, int64_t block, bool same_binary) {
  const Spec *spec =
      parsed(text_of("source: k.cu\nparams: {block: [256]}\nlaunch: {%s, block: block}\n"
                     "args: [{name: out, type: float, count: 1, role: out}]\n",
                     launch));
  blueprint = (Blueprint){.recipe = spec->recipe, .facts = spec->facts};
  return (Edit){.blueprint = &blueprint,
                .knows_occupancy = true,
                .config = {{block}},
                .steps = {&measured_step, 1},
                .same_binary = same_binary};
}

// -1 if it is refused.
static int64_t grid_of(Edit edit) {
  Flaw flaw;
  const Pick *pick = edit_to_pick(&edit, NULL, &test_arena, &flaw);
  return pick ? (int64_t)pick->result.grid[0] : -1;
}

TEST(resident_blocks_follow_the_block_size) {
  ck_assert_int_eq(grid_of(edit_with("grid: resident_blocks", 256, true)), 4 * 132);
  ck_assert_int_eq(grid_of(edit_with("grid: resident_blocks", 512, true)), 2 * 132);
  ck_assert_int_eq(grid_of(edit_with("grid: resident_blocks", 1, true)), 32 * 132);
}

TEST(a_cooperative_grid_is_no_larger_than_is_known_to_fit) {
  const char *launch = "grid: resident_blocks, cooperative: true";
  ck_assert_int_eq(grid_of(edit_with(launch, 128, true)), 4 * 132);
  ck_assert_int_eq(grid_of(edit_with(launch, 512, true)), 132);
  ck_assert_int_eq(grid_of(edit_with(launch, 128, false)), 132);
  ck_assert_int_eq(grid_of(edit_with("grid: 200, cooperative: true", 512, true)), -1);
}

TEST(the_limits_of_a_binary_bind_only_its_own_edits) {
  ck_assert_int_eq(grid_of(edit_with("grid: 1", 1024, true)), -1);
  ck_assert_int_eq(grid_of(edit_with("grid: 1", 1024, false)), 1);
  ck_assert_int_eq(grid_of(edit_with("grid: 1", 2048, false)), -1);
}

TEST(an_unchanged_launch_gets_no_edit_that_needs_opting_in_to_shared_memory) {
  const Config untuned = {{128}};
  Edit small = edit_with("grid: 1, shared: 128 * block", 256, true);
  ck_assert(edit_is_plain(&small, &untuned));
  Edit large = edit_with("grid: 1, shared: 128 * block", 512, true);
  ck_assert(!edit_is_plain(&large, &untuned));
}
