#include "support/mutant_spec.h"

#include <math.h>
#include <stdlib.h>

#include "data/mutants.kernel"
#include "support/seed.h"
#include "support/test.h"

// A mutant's worst error, over all that rounding and the tolerance can explain there.
enum { FAINT_EXCESS = 3, PLAIN_EXCESS = 20 };

static const struct {
  const char *name;
  int bytes;
  double rel;               // the manual's default tolerance
  double epsilon, tiniest;  // a last bit, relative and absolute
} types[STORAGE_COUNT] = {
    [AS_FLOAT] = {"float", 4, 1e-4, 0x1p-23, 0x1p-126},
    [AS_DOUBLE] = {"double", 8, 1e-10, 0x1p-52, 0x1p-1022},
    [AS_HALF] = {"half", 2, 1e-2, 0x1p-10, 0x1p-24},
    [AS_BFLOAT16] = {"bfloat16", 2, 3e-2, 0x1p-7, 0x1p-126},
    [AS_INT8] = {"int8", 1, 0, 0, 0},
    [AS_UINT8] = {"uint8", 1, 0, 0, 0},
    [AS_INT16] = {"int16", 2, 0, 0, 0},
    [AS_INT32] = {"int32", 4, 0, 0, 0},
};

static int arithmetic_type(const OutputKind *kind) {
  return kind->out_type == AS_DOUBLE || kind->out_type == AS_INT32 ? AS_DOUBLE : AS_FLOAT;
}

static double draw_element(const Data *data, int i, double phase) {
  int row = i / WIDTH;
  switch (data->shape) {
    case DATA_UNIFORM: return draw_real(data->low, data->high);
    case DATA_WHOLE: return (double)draw_int((int64_t)data->low, (int64_t)data->high);
    case DATA_DECADES: return pow(10, draw_real(data->low, data->high));
    case DATA_SMOOTH:
      return data->low + (data->high - data->low) * (1 + sin(2 * M_PI * i / WIDTH + phase) * cos(0.15 * row)) / 2;
    default: return data->low;
  }
}

// Adds the argument to `args`, and returns its content.
static void *make_buffer(const char *name, const Data *data, int type, int count, const char *more, Bytes *args) {
  if (data->shape == DATA_ABSENT) {
    bytes_printf(args, "  - {name: %s, value: null}\n", name);
    return NULL;
  }
  void *content = KEEP(&test_arena, double, count);
  double phase = draw_real(0, M_PI);
  for (int i = 0; i < count; i++)
    store(content, type, i, draw_real(0, 1) < data->share ? data->special : draw_element(data, i, phase), false);
  if (data->share > 0) store(content, type, (int)draw_int(0, count - 1), data->special, false);
  bool is_constant = data->shape == DATA_CONSTANT && data->share == 0;
  if (!is_constant) write_bytes(text_of("%s.bin", name), content, (size_t)count * (size_t)types[type].bytes);
  bytes_printf(args, "  - {name: %s, type: %s, count: %d, init: %s%s}\n", name, types[type].name, count,
               is_constant ? text_of("%g", data->low) : text_of("{file: %s.bin}", name), more);
  return content;
}

// `work->y` is left as the outputs are before a run.
static void make_buffers(const OutputKind *kind, Work *work, Bytes *args) {
  const char *tolerance = kind->rel > 0   ? text_of(", tolerance: {rel: %g}", kind->rel)
                          : kind->abs > 0 ? text_of(", tolerance: {abs: %g}", kind->abs)
                                          : "";
  if (kind->y.shape == DATA_ABSENT) {
    bytes_printf(args, "  - {name: y, type: %s, count: n, role: out%s}\n", types[kind->out_type].name, tolerance);
    work->y = KEEP(&test_arena, double, work->n);
  } else {
    work->y = make_buffer("y", &kind->y, kind->out_type, work->n, text_of(", role: inout%s", tolerance), args);
  }
  work->a = make_buffer("a", &kind->a, kind->in_type, work->n * work->len, "", args);
  work->b = make_buffer("b", &kind->b, kind->in_type, work->len * (kind->op == OP_GEMM ? WIDTH : 1), "", args);
  work->c = make_buffer("c", &kind->c, kind->in_type, work->n + work->len, "", args);
}

static double *outputs_of(Work work, int variant) {
  double *values = KEEP(&test_arena, double, work.n);
  work.y = memcpy(KEEP(&test_arena, double, work.n), work.y, (size_t)work.n * sizeof(double));
  work.variant = variant;
  for (int i = 0; i < work.n; i++) work_on(&work, i);
  for (int i = 0; i < work.n; i++) values[i] = load(work.y, work.out_type, i);
  return values;
}

static int by_value(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Aims the mutants at outputs that the kernel changes, and by preference at those that it changes little.
static void choose_victims(Work *work) {
  const double *before = outputs_of(*work, DOES_NOTHING);
  const double *right = outputs_of(*work, IN_ORDER);
  double *changes = KEEP(&test_arena, double, work->n);
  int count = 0;
  for (int i = 0; i < work->n; i++)
    if (right[i] != before[i] && fabs(right[i]) < LARGEST_FLOAT) changes[count++] = fabs(right[i] - before[i]);
  ck_assert_int_gt(count, 0);
  qsort(changes, (size_t)count, sizeof *changes, by_value);
  work->small = changes[count / 12] * 1.01;
  do work->victim = (int)draw_int(0, work->n - 1);
  while (right[work->victim] == before[work->victim] ||
         fabs(right[work->victim] - before[work->victim]) > changes[count / 2]);
}

static Grade grade_mutant(const OutputKind *kind, const Work *work, int variant) {
  const double *before = outputs_of(*work, DOES_NOTHING);
  const double *right = outputs_of(*work, IN_ORDER);
  const double *magnitude = outputs_of(*work, MAGNITUDE);
  const double *mutated = outputs_of(*work, variant);
  double rel = kind->rel > 0 ? kind->rel : types[kind->out_type].rel;
  double rounding = types[kind->out_type].epsilon > 0 ? types[arithmetic_type(kind)].epsilon * sqrt(work->len) : 0;
  double excess = 0;
  for (int i = 0; i < work->n; i++) {
    double explained = kind->abs + rel * fabs(right[i] - before[i]) + types[kind->out_type].epsilon * fabs(right[i]) +
                       types[kind->out_type].tiniest + rounding * fabs(magnitude[i]);
    if (mutated[i] != right[i])
      excess = fmax(excess, isinf(right[i]) ? INFINITY : fabs(mutated[i] - right[i]) / explained);
  }
  bool is_idle = variant == (kind->y.shape == DATA_ABSENT ? WRITES_ZEROS : DOES_NOTHING);
  if (kind->is_weak && is_idle) return GRADE_FAINT;
  return excess > PLAIN_EXCESS ? GRADE_PLAIN : excess > FAINT_EXCESS ? GRADE_FAINT : GRADE_HARMLESS;
}

void write_mutant_spec(const OutputKind *kind, const char *extension, Grade grades[VARIANT_COUNT]) {
  seed_draws(kind->name);
  Work work = {.op = kind->op, .in_type = kind->in_type, .out_type = kind->out_type};
  work.n = kind->n + (int)draw_int(0, kind->n / 4);
  work.len = kind->len + (int)draw_int(0, kind->len / 4);
  work.period = (int)draw_int(3, 9);
  Bytes args = {0};
  Bytes variants = {0};
  make_buffers(kind, &work, &args);
  choose_victims(&work);
  for (int variant = 0; variant < VARIANT_COUNT; variant++) {
    grades[variant] = variant < FIRST_MUTANT ? GRADE_LEGAL : grade_mutant(kind, &work, variant);
    if (grades[variant] != GRADE_HARMLESS) bytes_printf(&variants, "%s%d", variant ? ", " : "", variant);
  }
  use_data("mutants.h");
  write_text(text_of("mutants.%s", extension), read_file(text_of("%s/tests/data/mutants.kernel", source_folder), NULL));
  write_text("mutants.yaml", text_of("name: %s\nsource: mutants.%s\nkernel: work\ndefines: {REAL: %s}\noptions: [%s]\n"
                                     "sizes: {n: %d}\nexact: [n]\nparams: {variant: [%s]}\ndefault: {variant: 0}\n"
                                     "launch: {block: 16, grid: \"ceil_div(n, 16)\"}\nargs:\n%s"
                                     "  - {name: n, type: int32, value: n}\n"
                                     "  - {name: len, type: int32, value: %d}\n"
                                     "  - {name: op, type: int32, value: %d}\n"
                                     "  - {name: in_type, type: int32, value: %d}\n"
                                     "  - {name: out_type, type: int32, value: %d}\n"
                                     "  - {name: variant, type: int32, value: variant}\n"
                                     "  - {name: period, type: int32, value: %d}\n"
                                     "  - {name: victim, type: int32, value: %d}\n"
                                     "  - {name: small, type: double, value: %.17e}\n",
                                     kind->name, extension, types[arithmetic_type(kind)].name,
                                     strcmp(extension, "cu") == 0 ? "--fmad=false" : "", work.n, bytes_text(&variants),
                                     bytes_text(&args), work.len, work.op, work.in_type, work.out_type, work.period,
                                     work.victim, work.small));
  bytes_free(&args);
  bytes_free(&variants);
}
