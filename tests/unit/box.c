// The geometry of a reach.
#include "search/box.h"

#include "support/specs.h"
#include "support/test.h"

static Box widest(const char *keys) {
  const Spec *spec = parsed(text_of("%s%s", SPEC_BODY, keys));
  return box_widest(spec, spec->points);
}

static const char *corners_of(Box box) {
  Corner corners[MAX_CORNERS];
  const char *text = "";
  for (int k = 0, count = box_corners(&box, corners); k < count; k++) {
    Sizes sizes = box_corner_sizes(&box, corners[k]);
    text = text_of("%s%s%dx%d", text, k ? " " : "", (int)sizes.of[0], (int)sizes.of[1]);
  }
  return text;
}

TEST(corners_grow_and_shrink_all_sizes_at_once_and_are_odd) {
  ck_assert_str_eq(corners_of(widest("sizes: {w: 64, h: 100}")), "513x801 7x13 513x13 7x801");
  ck_assert_str_eq(corners_of(widest("sizes: {w: 64, h: 100}\nexact: w")), "64x801 64x13");
  ck_assert_str_eq(corners_of(widest("sizes: {w: 0, h: 1}")), "0x9 0x1");
  ck_assert_str_eq(corners_of(widest("sizes: {w: 0, h: -5}")), "");
}

TEST(many_sizes_have_few_corners) {
  Corner corners[MAX_CORNERS];
  Box three = widest("sizes: {a: 9, b: 9, c: 9}");
  Box eight = widest("sizes: {a: 9, b: 9, c: 9, d: 9, e: 9, f: 9, g: 9, h: 9}");
  ck_assert_int_eq(box_corners(&three, corners), 8);
  ck_assert_int_eq(box_corners(&eight, corners), 10);
}

TEST(a_shrinking_corner_always_arrives_at_the_tuned_size) {
  Box box = widest("sizes: {w: 1000, h: 2}");
  box_shrink(&box, 1, 0.5);
  ck_assert(box.high.of[0] == 2828 && box.low.of[0] == 125 && box.high.of[1] == 16 && box.low.of[1] == 2);
  for (int k = 0; k < 30; k++) box_shrink(&box, 3, 0.9);
  for (int k = 0; k < 30; k++) box_shrink(&box, 0, 0.9);
  ck_assert(box_is_point(&box) && box_contains(&box, &box.tuned));
}
