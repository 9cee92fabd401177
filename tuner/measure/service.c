#include "measure/service.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/embed.h"
#include "base/memory.h"
#include "compile/binary.h"

EMBED_TEXT(service_text, "tuner/measure/service.kernel");

enum { FILL, GENERATE, TOUCH, PAD, DIRTY_SHARED, DIRTY_PRIVATE, NUDGE, DRIFT, DIGEST, CHECK, SURVEY };
static const struct {
  const char *name;
  int part;
} kernels[SERVICE_KERNELS] = {{"tuner_fill", 0},  {"tuner_generate", 0},     {"tuner_touch", 0},
                              {"tuner_pad", 0},   {"tuner_dirty_shared", 0}, {"tuner_dirty_private", 0},
                              {"tuner_nudge", 1}, {"tuner_drift", 1},        {"tuner_digest", 2},
                              {"tuner_check", 2}, {"tuner_survey", 3}};

// The report's layout, as in the kernels.
typedef struct {
  uint64_t word[4];
} Record;

int service_parts(const DeviceInfo *info) { return info->backend == BACKEND_CUDA ? MAX_SERVICE_PARTS : 1; }

static int parts_in(const DeviceInfo *info, int part) {
  return service_parts(info) > 1 ? 1 << part : (1 << MAX_SERVICE_PARTS) - 1;
}

json_t *service_unit(const DeviceInfo *info, CompilerKind compiler, int part) {
  json_t *names = json_array();
  for (int k = 0; k < SERVICE_KERNELS; k++)
    if (parts_in(info, part) >> kernels[k].part & 1) json_array_append_new(names, json_string(kernels[k].name));
  json_t *unit =
      json_pack("{si ss ss s[ooo] so}", "compiler", (int)compiler, "source", "service.kernel", "text", service_text,
                "defines", json_sprintf("GUARD=%d", GUARD_BYTES), json_sprintf("CHUNKED=%d", info->is_cpu),
                json_sprintf("PARTS=%d", parts_in(info, part)), "kernels", names);
  Bytes text = {0};
  json_append_text(&text, unit, 0);
  json_object_set_new(unit, "key", json_string(hash_consume(&text).text));
  return unit;
}

// `widths` has a digit for each argument.
static bool run(Service *service, int kernel, uint32_t blocks, const char *widths, uint64_t *values, Error *error) {
  Packed args;
  args.count = (int)strlen(widths);
  for (int k = 0; k < args.count; k++) {
    args.value[k] = &values[k];
    args.bytes[k] = (size_t)(widths[k] - '0');
  }
  Geometry geometry = {{blocks, 1, 1}, {service->threads, 1, 1}, 0};
  return service->backend->launch(service->device, &service->kernels[kernel], &geometry, NULL, &args, error);
}

static bool fill_bytes(Service *service, const Memory *memory, size_t first, size_t bytes, uint64_t pattern,
                       Error *error) {
  return run(service, FILL, service->blocks, "8888", (uint64_t[]){memory->whole, first, bytes, pattern}, error);
}

static size_t report_bytes(const Service *service, uint32_t blocks) {
  return (1 + (size_t)blocks * service->threads) * sizeof(Record);
}

static bool clear_report(Service *service, size_t bytes, Error *error) {
  return fill_bytes(service, &service->report, GUARD_BYTES, bytes, 0, error);
}

// OpenCL drivers give no L2 size that can be trusted: NVIDIA's is that of L1, and a server CPU's is all
// of a shared L3.
static size_t sweeper_bytes(const DeviceInfo *info) {
  int64_t twice_the_cache = 2 * info->facts.of[FACT_L2_BYTES];
  if (info->backend == BACKEND_CUDA) return (size_t)twice_the_cache;
  if (info->is_cpu) return (size_t)MIN(twice_the_cache, info->facts.of[FACT_SM_COUNT] << 21);
  return (size_t)MIN(MAX(twice_the_cache, 256 << 20), info->memory_bytes / 8);
}

bool service_load(Service *service, int part, const char *binary, size_t size, Error *error) {
  void *module = NULL;
  const char *image = binary_image(binary, size, &size);
  bool ok = service->backend->load(service->device, image, size, &module, error);
  for (int k = 0; ok && k < SERVICE_KERNELS; k++)
    if (parts_in(&service->info, part) >> kernels[k].part & 1)
      ok = service->backend->function(service->device, module, kernels[k].name, &service->kernels[k], error);
  return ok;
}

bool service_start(Service *service, Error *error) {
  const Backend *backend = service->backend;
  const int64_t *facts = service->info.facts.of;
  service->threads = service->info.is_cpu ? 1 : (uint32_t)MIN(256, facts[FACT_MAX_THREADS]);
  service->blocks = (uint32_t)facts[FACT_SM_COUNT] * (service->info.is_cpu ? 1 : 8);
  service->sweeper_bytes = sweeper_bytes(&service->info);
  size_t room = report_bytes(service, MAX(service->blocks, 2));
  return backend->allocate(service->device, room, &service->report, error) &&
         backend->allocate(service->device, service->sweeper_bytes, &service->sweeper, error) &&
         fill_bytes(service, &service->sweeper, GUARD_BYTES, service->sweeper_bytes, 1, error) &&
         clear_report(service, room, error);
}

static uint64_t repeated(uint64_t bits, Type type) {
  for (uint32_t width = 8 * type_bytes(type); width < 64; width *= 2) bits |= bits << width;
  return bits;
}

bool service_fill(Service *service, const Array *array, uint64_t bits, Error *error) {
  return fill_bytes(service, &array->memory, GUARD_BYTES, array_bytes(array), repeated(bits, array->type), error);
}

bool service_guard(Service *service, const Array *array, Error *error) {
  uint64_t pattern = repeated(array->poison, array->type);
  return fill_bytes(service, &array->memory, 0, GUARD_BYTES, pattern, error) &&
         fill_bytes(service, &array->memory, GUARD_BYTES + array_bytes(array), GUARD_BYTES, pattern, error);
}

// The kernels reckon in floats on a device without doubles.
static uint64_t real_bits(const Service *service, double value) {
  uint64_t bits = 0;
  if (service->info.has_double)
    memcpy(&bits, &value, sizeof value);
  else
    memcpy(&bits, &(float){(float)value}, sizeof(float));
  return bits;
}

static double real_value(const Service *service, uint64_t bits) {
  double wide = 0;
  float narrow = 0;
  memcpy(&wide, &bits, sizeof wide);
  memcpy(&narrow, &bits, sizeof narrow);
  return service->info.has_double ? wide : narrow;
}

static bool generate(Service *service, const Array *array, uint64_t seed, uint64_t low, uint64_t span, Error *error) {
  return run(
      service, GENERATE, service->blocks, "8844888",
      (uint64_t[]){array->memory.whole, (uint64_t)array->count, array->type, type_bytes(array->type), seed, low, span},
      error);
}

bool service_iota(Service *service, const Array *array, Error *error) {
  return generate(service, array, 0, 0, 0, error);
}

bool service_random_integers(Service *service, const Array *array, uint64_t seed, int64_t low, int64_t high,
                             Error *error) {
  return generate(service, array, seed | 1, (uint64_t)low, (uint64_t)high - (uint64_t)low + 1, error);
}

bool service_random_reals(Service *service, const Array *array, uint64_t seed, double low, double high, Error *error) {
  return generate(service, array, seed | 1, real_bits(service, low), real_bits(service, high - low), error);
}

static bool touch(Service *service, const Memory *memory, size_t bytes, Error *error) {
  return run(service, TOUCH, service->blocks, "888", (uint64_t[]){memory->whole, bytes, service->report.whole}, error);
}

bool service_touch(Service *service, const Array *array, Error *error) {
  return touch(service, &array->memory, array_bytes(array) + 15, error);
}

bool service_empty_cache(Service *service, Error *error) {
  return touch(service, &service->sweeper, service->sweeper_bytes, error);
}

bool service_set_element(Service *service, const Array *array, int64_t index, uint64_t bits, Error *error) {
  size_t width = type_bytes(array->type);
  return fill_bytes(service, &array->memory, GUARD_BYTES + (size_t)index * width, width, repeated(bits, array->type),
                    error);
}

bool service_pad(Service *service, const Array *array, Error *error) {
  return run(service, PAD, service->blocks, "884",
             (uint64_t[]){array->memory.whole, (uint64_t)array->count, type_bytes(array->type)}, error);
}

// Enough for every thread of a CPU's driver to get some.
static uint32_t dirtying_blocks(const Service *service) { return service->blocks * (service->info.is_cpu ? 16 : 1); }

// On a GPU a block's shared memory may lie anywhere in its SM's. On a CPU it starts at one place, and has some padding.
bool service_dirty_shared(Service *service, int64_t bytes, Error *error) {
  enum { PADDING = 8192 };
  const Function *function = &service->kernels[DIRTY_SHARED];
  int64_t most = function->limits.max_shared_bytes;
  uint64_t words = (uint64_t)(service->info.is_cpu ? MIN(bytes + PADDING, most / 2) : most - 64) / 8;
  uint64_t salt = service->dirtyings++;
  bool is_an_argument = service->info.backend == BACKEND_OPENCL;
  Packed args = {.count = 2 + is_an_argument, .value = {&words, &salt}, .bytes = {8, 8, 8 * words}};
  // On CUDA one block has all of an SM's.
  uint32_t blocks = is_an_argument ? dirtying_blocks(service) : 2 * (uint32_t)service->info.facts.of[FACT_SM_COUNT];
  Geometry geometry = {{blocks, 1, 1}, {service->threads, 1, 1}, is_an_argument ? 0 : 8 * (uint32_t)words};
  return service->backend->launch(service->device, function, &geometry, NULL, &args, error);
}

bool service_dirty_private(Service *service, Error *error) {
  return run(service, DIRTY_PRIVATE, dirtying_blocks(service), "88",
             (uint64_t[]){service->dirtyings++, service->report.whole}, error);
}

bool service_nudge(Service *service, const Array *array, const Array *initial, Nudge nudge, Error *error) {
  return run(service, NUDGE, service->blocks, "88844884",
             (uint64_t[]){array->memory.whole, initial->memory.whole, (uint64_t)array->count, array->type,
                          type_bytes(array->type), nudge.seed, nudge.mask, nudge.kind},
             error);
}

bool service_add_drift(Service *service, const Array *drift, const Array *array, const Standard *standard, Nudge nudge,
                       Error *error) {
  return run(
      service, DRIFT, service->blocks, "848884844884",
      (uint64_t[]){drift->memory.whole, drift->type, array->memory.whole, standard->expected->memory.whole,
                   (standard->initial ? standard->initial : array)->memory.whole, standard->initial != NULL,
                   (uint64_t)array->count, array->type, type_bytes(array->type), nudge.seed, nudge.mask, nudge.kind},
      error);
}

// The kernels' RULE_PARAMETERS. `array` stands in for the buffers that the standard lacks.
#define RULE_WIDTHS "888444488888888888"
enum { RULE_VALUES = sizeof RULE_WIDTHS - 1 };

static void put_rule(const Service *service, const Array *array, const Standard *standard, uint64_t *values) {
  const Rule *rule = &standard->rule;
  const Array *const arrays[] = {standard->expected, standard->initial, standard->drift};
  const uint64_t integers[] = {array->type, type_bytes(array->type), standard->initial != NULL, standard->drift != NULL,
                               array->poison};
  const double reals[] = {rule->absolute,  rule->relative, rule->least, rule->last_place, rule->typical_change,
                          rule->sure_gain, rule->gain,     rule->cap,   rule->guess,      rule->guess_if_moved};
  _Static_assert(COUNT_OF(arrays) + COUNT_OF(integers) + COUNT_OF(reals) == RULE_VALUES, "one value a parameter");
  for (int k = 0; k < COUNT_OF(arrays); k++) *values++ = (arrays[k] ? arrays[k] : array)->memory.whole;
  for (int k = 0; k < COUNT_OF(integers); k++) *values++ = integers[k];
  for (int k = 0; k < COUNT_OF(reals); k++) *values++ = real_bits(service, reals[k]);
}

bool service_check(Service *service, const Array *array, const Standard *standard, int tag, Error *error) {
  uint64_t count = (uint64_t)array->count;
  uint64_t values[] = {[RULE_VALUES] = array->memory.whole,
                       count,
                       standard->expected ? count : 0,
                       (uint64_t)tag + 1,
                       service->report.whole};
  put_rule(service, array, standard, values);
  return run(service, CHECK, service->blocks, RULE_WIDTHS "88888", values, error);
}

bool service_digest(Service *service, const Array *array, int tag, Error *error) {
  return run(service, DIGEST, (service->blocks + 1) / 2, "8888",
             (uint64_t[]){array->memory.whole, array_bytes(array), (uint64_t)tag << 48, service->report.whole}, error);
}

// The caller frees the records, which follow the header.
static Record *take_report(Service *service, uint32_t blocks, Error *error) {
  size_t bytes = report_bytes(service, blocks);
  Record *records = must(malloc(bytes));
  if (service->backend->download(service->device, records, &service->report, bytes, error) &&
      clear_report(service, bytes, error))
    return records;
  free(records);
  return NULL;
}

static bool comes_first(const Finding *a, const Finding *b) {
  if (!b->found || a->in_guard != b->in_guard) return !b->found || a->in_guard;
  if (a->tag != b->tag) return a->tag < b->tag;
  return (a->index < 0) != (b->index < 0) ? a->index >= 0 : llabs(a->index) < llabs(b->index);
}

bool service_read(Service *service, Finding *finding, uint64_t *digest, Error *error) {
  Record header;
  *finding = (Finding){0};
  if (!service->backend->download(service->device, &header, &service->report, sizeof header, error)) return false;
  *digest = header.word[1];
  if (!header.word[0]) return !*digest || clear_report(service, sizeof header, error);
  Record *records = take_report(service, service->blocks, error);
  for (size_t k = 1; records && k <= (size_t)service->blocks * service->threads; k++) {
    const uint64_t *word = records[k].word;
    Finding one = {true, word[0] & 1, (int)(word[0] / 2) - 1, (int64_t)word[1], word[2], word[3]};
    if (word[0] && one.tag >= 0 && one.tag < MAX_ARGS && comes_first(&one, finding)) *finding = one;
  }
  bool ok = records && (finding->found || fail(error, ERROR_FAULT, "the kernel wrote far outside its buffers"));
  free(records);
  return ok;
}

bool service_survey(Service *service, const Standard *standard, Survey *survey, Error *error) {
  const Array *array = standard->expected;
  uint32_t blocks = (uint32_t)MIN((service->blocks + 3) / 4, array->count / service->threads / 512 + 1);
  uint64_t values[] = {[RULE_VALUES] = (uint64_t)array->count, service->report.whole};
  put_rule(service, array, standard, values);
  Record *records =
      run(service, SURVEY, blocks, RULE_WIDTHS "88", values, error) ? take_report(service, 2 * blocks, error) : NULL;
  if (!records) return false;
  long double squares = 0;
  *survey = (Survey){0};
  for (const Record *pair = records + 1; pair < records + 1 + 2 * (size_t)blocks * service->threads; pair += 2) {
    long double scale = real_value(service, pair->word[0]);
    squares += scale * scale * real_value(service, pair->word[1]);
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
