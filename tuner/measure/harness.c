#include "measure/harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/embed.h"
#include "base/memory.h"

EMBED_TEXT(harness_text, "tuner/measure/harness.kernel");

enum { FILL, GENERATE, TOUCH, PAD, DIRTY_SHARED, DIRTY_PRIVATE, NUDGE, DRIFT, SAMPLE, DIGEST, CHECK, SURVEY, PROBE };
static const struct {
  const char *name;
  int part;
} kernels[HARNESS_KERNELS] = {{"tuner_fill", 0},   {"tuner_generate", 0},     {"tuner_touch", 0},
                              {"tuner_pad", 0},    {"tuner_dirty_shared", 0}, {"tuner_dirty_private", 0},
                              {"tuner_nudge", 1},  {"tuner_drift", 4},        {"tuner_sample", 1},
                              {"tuner_digest", 3}, {"tuner_check", 2},        {"tuner_survey", 3},
                              {"tuner_probe", 1}};

// The report's layout, as in the kernels.
typedef struct {
  uint64_t word[4];
} Record;

int harness_parts(const DeviceInfo *info) {
  return backend_traits(info->backend)->compiles_cheaply ? MAX_HARNESS_PARTS : 1;
}

static int parts_in(const DeviceInfo *info, int part) {
  return harness_parts(info) > 1 ? 1 << part : (1 << MAX_HARNESS_PARTS) - 1;
}

Unit harness_unit(Arena *arena, const DeviceInfo *info, int part) {
  Unit unit = {.kernels.of = KEEP(arena, const char *, HARNESS_KERNELS),
               .compiler = backend_traits(info->backend)->compiler,
               .source = "harness.kernel",
               .text = harness_text,
               .defines = {KEEP(arena, const char *, 3), 3}};
  for (int k = 0; k < HARNESS_KERNELS; k++)
    if (parts_in(info, part) >> kernels[k].part & 1) unit.kernels.of[unit.kernels.count++] = kernels[k].name;
  unit.defines.of[0] = keep_text(arena, "GUARD=%d", GUARD_BYTES);
  unit.defines.of[1] = keep_text(arena, "CHUNKED=%d", info->is_cpu);
  unit.defines.of[2] = keep_text(arena, "PARTS=%d", parts_in(info, part));
  json_t *whole = json_pack("{si ss ss so so}", "compiler", (int)unit.compiler, "source", unit.source, "text",
                            unit.text, "defines", json_texts(unit.defines), "kernels", json_texts(unit.kernels));
  Bytes text = {0};
  json_append_text(&text, whole, 0);
  json_decref(whole);
  unit.key = hash_consume(&text);
  return unit;
}

// `widths` has a digit for each argument.
static bool run(Harness *harness, int kernel, uint32_t blocks, const char *widths, uint64_t *values, Error *error) {
  Packed args;
  args.count = (int)strlen(widths);
  for (int k = 0; k < args.count; k++) {
    args.value[k] = &values[k];
    args.bytes[k] = (size_t)(widths[k] - '0');
  }
  Geometry geometry = {.grid = {blocks, 1, 1}, .block = {harness->threads, 1, 1}};
  return harness->backend->launch(harness->device, &harness->kernels[kernel], &geometry, NULL, &args, error);
}

static bool fill_bytes(Harness *harness, const Memory *memory, size_t first, size_t bytes, uint64_t pattern,
                       Error *error) {
  return run(harness, FILL, harness->blocks, "8888", (uint64_t[]){memory->whole, first, bytes, pattern}, error);
}

static size_t report_bytes(const Harness *harness, uint32_t blocks) {
  return (1 + (size_t)blocks * harness->threads) * sizeof(Record);
}

static bool clear_report(Harness *harness, size_t bytes, Error *error) {
  return fill_bytes(harness, &harness->report, GUARD_BYTES, bytes, 0, error);
}

static size_t sweeper_bytes(const DeviceInfo *info) {
  int64_t twice_the_cache = 2 * info->facts.of[FACT_L2_BYTES];
  if (backend_traits(info->backend)->knows_l2_size) return (size_t)twice_the_cache;
  if (info->is_cpu) return (size_t)MIN(twice_the_cache, info->facts.of[FACT_SM_COUNT] << 21);
  return (size_t)MIN(MAX(twice_the_cache, 256 << 20), info->memory_bytes / 8);
}

bool harness_load(Harness *harness, int part, const Compiled *compiled, Error *error) {
  void *module = NULL;
  bool ok = harness->backend->load(harness->device, compiled->image, compiled->image_bytes, &module, error);
  for (int k = 0; ok && k < HARNESS_KERNELS; k++)
    if (parts_in(&harness->info, part) >> kernels[k].part & 1)
      ok = harness->backend->function(harness->device, module, kernels[k].name, &harness->kernels[k], error);
  return ok;
}

bool harness_start(Harness *harness, Error *error) {
  const Backend *backend = harness->backend;
  const int64_t *facts = harness->info.facts.of;
  harness->threads = harness->info.is_cpu ? 1 : (uint32_t)MIN(256, facts[FACT_MAX_THREADS]);
  harness->blocks = (uint32_t)facts[FACT_SM_COUNT] * (harness->info.is_cpu ? 1 : 8);
  harness->sweeper_bytes = sweeper_bytes(&harness->info);
  size_t room = report_bytes(harness, MAX(harness->blocks, 2));
  return backend->allocate(harness->device, room, &harness->report, error) &&
         backend->allocate(harness->device, harness->sweeper_bytes, &harness->sweeper, error) &&
         fill_bytes(harness, &harness->sweeper, GUARD_BYTES, harness->sweeper_bytes, 1, error) &&
         clear_report(harness, room, error);
}

static uint64_t repeated(uint64_t bits, Type type) {
  for (uint32_t width = 8 * type_bytes(type); width < 64; width *= 2) bits |= bits << width;
  return bits;
}

bool harness_fill(Harness *harness, const Array *array, uint64_t bits, Error *error) {
  return fill_bytes(harness, &array->memory, GUARD_BYTES, array_bytes(array), repeated(bits, array->type), error);
}

bool harness_guard(Harness *harness, const Array *array, Error *error) {
  uint64_t pattern = repeated(array->poison, array->type);
  return fill_bytes(harness, &array->memory, 0, GUARD_BYTES, pattern, error) &&
         fill_bytes(harness, &array->memory, GUARD_BYTES + array_bytes(array), GUARD_BYTES, pattern, error);
}

// The kernels reckon in floats on a device without doubles.
static uint64_t real_bits(const Harness *harness, double value) {
  uint64_t bits = 0;
  if (harness->info.has_double)
    memcpy(&bits, &value, sizeof value);
  else
    memcpy(&bits, &(float){(float)value}, sizeof(float));
  return bits;
}

static double real_value(const Harness *harness, uint64_t bits) {
  double wide = 0;
  float narrow = 0;
  memcpy(&wide, &bits, sizeof wide);
  memcpy(&narrow, &bits, sizeof narrow);
  return harness->info.has_double ? wide : narrow;
}

static bool generate(Harness *harness, const Array *array, bool is_normal, uint64_t seed, uint64_t low, uint64_t span,
                     Error *error) {
  uint64_t precision = (uint64_t)type_fraction_bits(array->type) + 1;
  return run(harness, GENERATE, harness->blocks, "884444888",
             (uint64_t[]){array->memory.whole, (uint64_t)array->count, array->type, type_bytes(array->type), precision,
                          is_normal, seed, low, span},
             error);
}

bool harness_iota(Harness *harness, const Array *array, Error *error) {
  return generate(harness, array, false, 0, 0, 0, error);
}

bool harness_random_integers(Harness *harness, const Array *array, uint64_t seed, int64_t low, int64_t high,
                             Error *error) {
  return generate(harness, array, false, seed | 1, (uint64_t)low, (uint64_t)high - (uint64_t)low + 1, error);
}

bool harness_random_reals(Harness *harness, const Array *array, uint64_t seed, double low, double high, Error *error) {
  return generate(harness, array, false, seed | 1, real_bits(harness, low), real_bits(harness, high - low), error);
}

bool harness_normal_reals(Harness *harness, const Array *array, uint64_t seed, double mean, double deviation,
                          Error *error) {
  return generate(harness, array, true, seed | 1, real_bits(harness, mean), real_bits(harness, deviation), error);
}

static bool touch(Harness *harness, const Memory *memory, size_t bytes, Error *error) {
  return run(harness, TOUCH, harness->blocks, "888", (uint64_t[]){memory->whole, bytes, harness->report.whole}, error);
}

bool harness_touch(Harness *harness, const Array *array, Error *error) {
  return touch(harness, &array->memory, array_bytes(array) + 15, error);
}

bool harness_empty_cache(Harness *harness, Error *error) {
  return touch(harness, &harness->sweeper, harness->sweeper_bytes, error);
}

bool harness_set_element(Harness *harness, const Array *array, int64_t index, uint64_t bits, Error *error) {
  size_t width = type_bytes(array->type);
  return fill_bytes(harness, &array->memory, GUARD_BYTES + (size_t)index * width, width, repeated(bits, array->type),
                    error);
}

bool harness_pad(Harness *harness, const Array *array, Error *error) {
  return run(harness, PAD, harness->blocks, "884",
             (uint64_t[]){array->memory.whole, (uint64_t)array->count, type_bytes(array->type)}, error);
}

// Enough for every thread of a CPU's driver to get some.
static uint32_t dirtying_blocks(const Harness *harness) { return harness->blocks * (harness->info.is_cpu ? 16 : 1); }

// On a GPU a block's shared memory may lie anywhere in its SM's. On a CPU it starts at one place, and has some padding.
bool harness_dirty_shared(Harness *harness, int64_t bytes, Error *error) {
  enum { PADDING = 8192 };
  const Function *function = &harness->kernels[DIRTY_SHARED];
  int64_t most = function->limits.max_shared_bytes;
  uint64_t words = (uint64_t)(harness->info.is_cpu ? MIN(bytes + PADDING, most / 2) : most - 64) / 8;
  uint64_t salt = harness->dirtyings++;
  bool is_an_argument = backend_traits(harness->info.backend)->has_local_arguments;
  Packed args = {.count = 2 + is_an_argument, .value = {&words, &salt}, .bytes = {8, 8, 8 * words}};
  // On CUDA one block has all of an SM's.
  uint32_t blocks = is_an_argument ? dirtying_blocks(harness) : 2 * (uint32_t)harness->info.facts.of[FACT_SM_COUNT];
  Geometry geometry = {.grid = {blocks, 1, 1},
                       .block = {harness->threads, 1, 1},
                       .shared_bytes = is_an_argument ? 0 : 8 * (uint32_t)words};
  return harness->backend->launch(harness->device, function, &geometry, NULL, &args, error);
}

bool harness_dirty_private(Harness *harness, Error *error) {
  return run(harness, DIRTY_PRIVATE, dirtying_blocks(harness), "88",
             (uint64_t[]){harness->dirtyings++, harness->report.whole}, error);
}

bool harness_nudge(Harness *harness, const Array *array, const Array *initial, Nudge nudge, Error *error) {
  return run(harness, NUDGE, harness->blocks, "88844884",
             (uint64_t[]){array->memory.whole, initial->memory.whole, (uint64_t)array->count, array->type,
                          type_bytes(array->type), nudge.seed, nudge.mask, nudge.kind},
             error);
}

bool harness_add_drift(Harness *harness, const Array *drift, bool is_wide, const Array *array, const Standard *standard,
                       Nudge nudge, Error *error) {
  return run(
      harness, DRIFT, harness->blocks, "8448884844884",
      (uint64_t[]){drift->memory.whole, drift->type, is_wide, array->memory.whole, standard->expected->memory.whole,
                   (standard->initial ? standard->initial : array)->memory.whole, standard->initial != NULL,
                   (uint64_t)array->count, array->type, type_bytes(array->type), nudge.seed, nudge.mask, nudge.kind},
      error);
}

bool harness_sample(Harness *harness, const Array *sample, const Standard *standard, int runs, Error *error) {
  const Array *array = standard->expected;
  return run(
      harness, SAMPLE, harness->blocks, "848848848448",
      (uint64_t[]){sample->memory.whole, sample->type, (uint64_t)sample->count,
                   (standard->drift ? standard->drift : array)->memory.whole, (uint64_t)runs, array->memory.whole,
                   (standard->initial ? standard->initial : array)->memory.whole, standard->initial != NULL,
                   (uint64_t)array->count, array->type, type_bytes(array->type), array->poison},
      error);
}

// As in the kernel.
enum { PROBE_DIFFER, PROBE_TICKLE, PROBE_MARK_CHANGES, PROBE_POISON, PROBE_MARK_OVERWRITTEN };

static bool probe(Harness *harness, uint64_t task, const Memory memories[4], size_t bytes, const uint64_t numbers[4],
                  Error *error) {
  return run(harness, PROBE, harness->blocks, "4888888888",
             (uint64_t[]){task, memories[0].view, memories[1].view, memories[2].view, memories[3].view, bytes,
                          numbers[0], numbers[1], numbers[2], numbers[3]},
             error);
}

bool harness_differ(Harness *harness, Memory a, Memory b, size_t bytes, bool *differs, Error *error) {
  uint64_t digest = 0;
  bool ok = probe(harness, PROBE_DIFFER, (Memory[4]){harness->report, a, b}, bytes, (uint64_t[4]){0}, error) &&
            harness_read(harness, &(Finding){0}, &digest, error);
  *differs = digest != 0;
  return ok;
}

bool harness_tickle(Harness *harness, Memory memory, Memory copy, size_t bytes, const AddressRange *pointers,
                    Error *error) {
  return probe(harness, PROBE_TICKLE, (Memory[4]){memory, copy}, bytes,
               (uint64_t[]){pointers[0].start, pointers[0].bytes, pointers[1].start, pointers[1].bytes}, error);
}

bool harness_mark_changes(Harness *harness, Memory copy, Memory memory, size_t bytes, Error *error) {
  return probe(harness, PROBE_MARK_CHANGES, (Memory[4]){copy, memory}, bytes, (uint64_t[4]){0}, error);
}

bool harness_poison(Harness *harness, Memory to, Memory original, Memory expected, Memory marks, size_t bytes, int mark,
                    int pattern, Error *error) {
  return probe(harness, PROBE_POISON, (Memory[]){to, original, expected, marks}, bytes,
               (uint64_t[4]){(uint64_t)mark, (uint64_t)pattern}, error);
}

bool harness_mark_overwritten(Harness *harness, Memory marks, Memory memory, Memory start, size_t bytes, int mark,
                              Error *error) {
  return probe(harness, PROBE_MARK_OVERWRITTEN, (Memory[4]){marks, memory, start}, bytes, (uint64_t[4]){(uint64_t)mark},
               error);
}

// The kernels' RULE_PARAMETERS. `array` stands in for the buffers that the standard lacks.
#define RULE_WIDTHS "88844448888888888888"
enum { RULE_VALUES = sizeof RULE_WIDTHS - 1 };

static void put_rule(const Harness *harness, const Array *array, const Standard *standard, uint64_t *values) {
  const Rule *rule = &standard->rule;
  const Array *const arrays[] = {standard->expected, standard->initial, standard->drift};
  const uint64_t integers[] = {array->type, type_bytes(array->type), standard->initial != NULL, standard->drift != NULL,
                               array->poison};
  const double reals[] = {rule->absolute,       rule->relative,      rule->least,      rule->last_place, rule->pieces,
                          rule->typical_change, rule->sure_gain,     rule->sure_bound, rule->gain,       rule->cap,
                          rule->guess,          rule->guess_if_moved};
  _Static_assert(COUNT_OF(arrays) + COUNT_OF(integers) + COUNT_OF(reals) == RULE_VALUES, "one value a parameter");
  for (int k = 0; k < COUNT_OF(arrays); k++) *values++ = (arrays[k] ? arrays[k] : array)->memory.whole;
  for (int k = 0; k < COUNT_OF(integers); k++) *values++ = integers[k];
  for (int k = 0; k < COUNT_OF(reals); k++) *values++ = real_bits(harness, reals[k]);
}

bool harness_check(Harness *harness, const Array *array, const Standard *standard, int tag, Error *error) {
  uint64_t count = (uint64_t)array->count;
  uint64_t values[] = {[RULE_VALUES] = array->memory.whole,
                       count,
                       standard->expected ? count : 0,
                       array->is_unguarded ? 0 : GUARD_BYTES / type_bytes(array->type),
                       (uint64_t)tag + 1,
                       harness->report.whole};
  put_rule(harness, array, standard, values);
  return run(harness, CHECK, harness->blocks, RULE_WIDTHS "888888", values, error);
}

bool harness_digest(Harness *harness, const Array *array, int tag, Error *error) {
  return run(harness, DIGEST, (harness->blocks + 1) / 2, "8888",
             (uint64_t[]){array->memory.whole, array_bytes(array), (uint64_t)tag << 48, harness->report.whole}, error);
}

// The caller frees the records, which follow the header.
static Record *take_report(Harness *harness, uint32_t blocks, Error *error) {
  size_t bytes = report_bytes(harness, blocks);
  Record *records = must(malloc(bytes));
  if (harness->backend->download(harness->device, records, &harness->report, bytes, error) &&
      clear_report(harness, bytes, error))
    return records;
  free(records);
  return NULL;
}

static bool comes_first(const Finding *a, const Finding *b) {
  if (!b->found || a->in_guard != b->in_guard) return !b->found || a->in_guard;
  if (a->tag != b->tag) return a->tag < b->tag;
  return (a->index < 0) != (b->index < 0) ? a->index >= 0 : llabs(a->index) < llabs(b->index);
}

bool harness_read(Harness *harness, Finding *finding, uint64_t *digest, Error *error) {
  Record header;
  *finding = (Finding){0};
  if (!harness->backend->download(harness->device, &header, &harness->report, sizeof header, error)) return false;
  *digest = header.word[1];
  if (!header.word[0]) return !*digest || clear_report(harness, sizeof header, error);
  Record *records = take_report(harness, harness->blocks, error);
  for (size_t k = 1; records && k <= (size_t)harness->blocks * harness->threads; k++) {
    const uint64_t *word = records[k].word;
    Finding one = {true, word[0] & 1, (int)(word[0] / 2) - 1, (int64_t)word[1], word[2], word[3]};
    if (word[0] && one.tag >= 0 && one.tag < MAX_TAGS && comes_first(&one, finding)) *finding = one;
  }
  bool ok = records && (finding->found || fail(error, ERROR_FAULT, "the kernel wrote far outside its buffers"));
  free(records);
  return ok;
}

bool harness_survey(Harness *harness, const Standard *standard, Survey *survey, Error *error) {
  const Array *array = standard->expected;
  uint32_t blocks = (uint32_t)MIN((harness->blocks + 3) / 4, array->count / harness->threads / 512 + 1);
  uint64_t values[] = {[RULE_VALUES] = (uint64_t)array->count, harness->report.whole};
  put_rule(harness, array, standard, values);
  Record *records =
      run(harness, SURVEY, blocks, RULE_WIDTHS "88", values, error) ? take_report(harness, 2 * blocks, error) : NULL;
  if (!records) return false;
  long double squares = 0;
  *survey = (Survey){0};
  for (const Record *pair = records + 1; pair < records + 1 + 2 * (size_t)blocks * harness->threads; pair += 2) {
    long double scale = real_value(harness, pair->word[0]);
    squares += scale * scale * real_value(harness, pair->word[1]);
    survey->finite += (int64_t)pair->word[2];
    survey->untouched += (int64_t)pair->word[3];
    survey->fail_as_zero += (int64_t)pair[1].word[0];
    survey->fail_as_they_were += (int64_t)pair[1].word[1];
    survey->worked += (int64_t)pair[1].word[2];
    survey->hidden += (int64_t)pair[1].word[3];
  }
  survey->rms = survey->finite ? (double)sqrtl(squares / survey->finite) : 0;
  free(records);
  return true;
}
