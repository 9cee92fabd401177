// A T1 file's sizes and launch. Kernel Tuner goes by ProblemSize and GridDiv, and KTT by GlobalSize.
#include "spec/lines.h"
#include "starter/t1.h"
#include "starter/write.h"

enum { AXES = 3 };

static const char *const axis_keys[AXES] = {"X", "Y", "Z"};

// The file's counts are numbers that fit only its own size, so the sizes are exact.
bool t1_write_sizes(T1 *t1, Bytes *out) {
  const json_t *given = json_object_get(t1->kernel, "ProblemSize");
  Variable by_name = {.name = "ProblemSize"};
  Texts names = {0};
  if (!t1_text(t1, given)) return true;
  int count = json_is_array(given) ? (int)json_array_size(given) : 1;
  if (count < 1 || count > AXES) return t1_refuse(t1, "ProblemSize must have one to %d values", AXES);
  for (int axis = 0; axis < count; axis++) {
    Term size = term_number(t1->arena, 1);
    if (!t1_integer(t1, &t1->for_counts, json_is_array(given) ? json_array_get(given, (size_t)axis) : given,
                    "ProblemSize", &size))
      return false;
    if (size.is_constant && size.value > 1) {
      const char *name = keep_text(t1->arena, "problem_%c", 'x' + axis);
      bytes_printf(out, "%s  %s: [%s]\n", names.count ? "" : "sizes:\n", name, size.text);
      APPEND(t1->arena, names, name);
      size = term_name(name, size.low, size.high);
    }
    APPEND(t1->arena, by_name.list, operand_of(t1->arena, size));
  }
  if (!json_is_array(given) && by_name.list.count) by_name.operand = by_name.list.of[0];
  if (names.count > 0) bytes_printf(out, "exact: %s\n", yaml_list(t1->arena, names));
  t1_add_variable(t1, by_name);
  return true;
}

static bool read_axes(T1 *t1, const char *key, Term terms[AXES]) {
  const json_t *object = json_object_get(t1->kernel, key);
  if (!json_has(object, "X")) return t1_refuse(t1, "KernelSpecification.%s is missing, or has no X", key);
  for (int axis = 0; axis < AXES; axis++) {
    terms[axis] = term_number(t1->arena, 1);
    if (!t1_integer(t1, &t1->by_name, json_object_get(object, axis_keys[axis]),
                    keep_text(t1->arena, "%s.%s", key, axis_keys[axis]), &terms[axis]))
      return false;
  }
  return true;
}

static bool grid_from_problem(T1 *t1, Operands sizes, const Term block[AXES], Term grid[AXES]) {
  for (int axis = 0; axis < AXES; axis++) {
    const char *key = keep_text(t1->arena, "GridDiv%s", axis_keys[axis]);
    const json_t *divisors = json_object_get(t1->kernel, key);
    const json_t *divisor = NULL;
    size_t index = 0;
    Term covered = json_array_size(divisors) ? term_number(t1->arena, 1) : block[axis];
    if (t1_text(t1, divisors) && !json_is_array(divisors)) return t1_refuse(t1, "%s must be a list", key);
    json_array_foreach (divisors, index, divisor) {
      Term factor = term_number(t1->arena, 1);
      if (!t1_integer(t1, &t1->by_name, divisor, key, &factor)) return false;
      covered = term_join(t1->arena, covered, "*", factor);
    }
    grid[axis] =
        axis < sizes.count ? term_join(t1->arena, sizes.of[axis].top, "ceil_div", covered) : term_number(t1->arena, 1);
  }
  return true;
}

// As OpenCL counts it, the global size is in threads.
static bool grid_from_global(T1 *t1, const Term block[AXES], Term grid[AXES]) {
  const char *convention =
      json_text_at(t1->kernel, json_has(t1->kernel, "GlobalSizeType") ? "GlobalSizeType" : "Language");
  if (!is_among(convention, " CUDA OpenCL Vulkan "))
    return t1_refuse(t1, "GlobalSizeType must be CUDA, OpenCL or Vulkan, not '%.40s'", convention);
  if (!read_axes(t1, "GlobalSize", grid)) return false;
  for (int axis = 0; axis < AXES && strcmp(convention, "OpenCL") == 0; axis++)
    grid[axis] = term_join(t1->arena, grid[axis], "ceil_div", block[axis]);
  return true;
}

static const char *axes_text(const T1 *t1, const Term terms[AXES]) {
  Texts texts = {0};
  int count = AXES;
  while (count > 1 && term_is(terms[count - 1], 1)) count--;
  for (int axis = 0; axis < count; axis++) APPEND(t1->arena, texts, terms[axis].text);
  return yaml_one_or_list(t1->arena, texts);
}

// Kernel Tuner defines these whether or not they are parameters.
static void define_implied(T1 *t1, const char *macro, const char *value) {
  if (!has_word(t1->source_text, macro) || setup_find(t1->setup, macro)) return;
  APPEND(t1->arena, t1->varied, macro);
  APPEND(t1->arena, t1->varied, yaml_line(t1->arena, value));
}

bool t1_write_launch(T1 *t1, Term shared, Bytes *out) {
  Term block[AXES];
  Term grid[AXES];
  const Variable *problem = translator_find(&t1->by_name, "ProblemSize");
  Term asked = term_number(t1->arena, 0);
  if (!read_axes(t1, "LocalSize", block) ||
      !(problem ? grid_from_problem(t1, problem->list, block, grid) : grid_from_global(t1, block, grid)) ||
      !t1_integer(t1, &t1->by_name, json_object_get(t1->kernel, "SharedMemory"), "SharedMemory", &asked))
    return false;
  if (problem && json_has(t1->kernel, "GlobalSize"))
    t1_note(t1, "GlobalSize: the grid follows ProblemSize and GridDiv, as in Kernel Tuner");
  for (int axis = 0; problem && axis < AXES; axis++) {
    define_implied(t1, keep_text(t1->arena, "block_size_%c", 'x' + axis), block[axis].text);
    define_implied(t1, keep_text(t1->arena, "grid_size_%c", 'x' + axis), grid[axis].text);
  }
  bytes_printf(out, "launch:\n  block: %s\n  grid: %s\n", axes_text(t1, block), axes_text(t1, grid));
  if (!term_is(asked, 0)) shared = term_is(shared, 0) ? asked : term_join(t1->arena, shared, "+", asked);
  if (!term_is(shared, 0) && t1->setup->traits->has_local_arguments)
    t1_note(t1, "SharedMemory: in OpenCL that is an argument with role: local");
  else if (!term_is(shared, 0))
    bytes_printf(out, "  shared: %s\n", yaml_line(t1->arena, shared.text));
  return true;
}
