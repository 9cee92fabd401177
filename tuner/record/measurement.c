#include "record/measurement.h"

#include "base/memory.h"
#include "core/checksum.h"

enum { STORED = IN_ROW | IN_PICK, ANYWHERE = STORED | IN_EXPORT };

#define RESULT(member, type, forms) \
  .name = #member, .kind = FIELD_##type, .offset = offsetof(Pick, result.member), .in = (forms)
#define CSV(column, place) .csv = (column), .csv_place = (place)
#define FIGURE_FIELD(type, member, kind, key, column, place) \
  {RESULT(member, kind, ANYWHERE), .exported = (key), .is_figure = true, CSV(column, place)},

const Field pick_fields[] = {
    {RESULT(params, VALUES, ANYWHERE), .required = ANYWHERE},
    {MEMBER(Pick, edited, FLAG, IN_PICK | IN_EXPORT)},
    {RESULT(status, CHOICE, ANYWHERE), .required = STORED, .choices = status_names, CSV("status", 1)},
    {RESULT(message, TEXT, ANYWHERE), CSV("message", 25)},
    FIGURES(FIGURE_FIELD)  //
    {RESULT(check_version, COUNT, ANYWHERE)},
    {RESULT(blind, FLAG, ANYWHERE)},
    {RESULT(check_message, TEXT, ANYWHERE)},
    {RESULT(any_size, TRISTATE, ANYWHERE), CSV("any_size", 22)},
    {MEMBER(Pick, reach, RANGES, IN_PICK | IN_EXPORT)},
    {RESULT(any_size_message, TEXT, ANYWHERE)},
    {MEMBER(Pick, steps, RECORDS, IN_STEPS | IN_EXPORT), .members = step_fields, .member_bytes = sizeof(PickStep)},
    {RESULT(key, NAME, ANYWHERE), .required = STORED},
    {RESULT(id, COUNT, IN_SELECTION)},
    {RESULT(listed, FLAG, STORED), .required = IN_ROW},
    {RESULT(limit_ns, COUNT, STORED)},
    {RESULT(samples, COUNT, STORED), .required = IN_ROW, CSV("sample_count", 7)},
    {RESULT(timer, NAME, STORED), CSV("timer", 23)},
    {RESULT(conditions, CONDITIONS, STORED), CSV("conditions", 24)},
    {RESULT(finalist, FLAG, STORED), .required = IN_ROW, CSV("finalist", 21)},
    {RESULT(measured_at, TIME, STORED), .required = IN_ROW},
    {0}};

// No binary travels.
const Field step_fields[] = {
    {MEMBER(PickStep, max_threads, COUNT, IN_ALL)},
    {MEMBER(PickStep, max_shared_bytes, COUNT, IN_ALL)},
    {MEMBER(PickStep, threads, COUNT, IN_ALL)},
    {MEMBER(PickStep, shared_bytes, COUNT, IN_ALL)},
    {MEMBER(PickStep, resident_blocks, COUNT, IN_ALL)},
    {MEMBER(PickStep, code, RECORD, IN_ALL), .members = code_fields, .member_bytes = sizeof(StepCode)},
    {MEMBER(PickStep, binary, TEXT, IN_STEPS)},
    {MEMBER(PickStep, function, TEXT, IN_STEPS)},
    {MEMBER(PickStep, symbols, VALUES, IN_STEPS)},
    {0}};

const Field code_fields[] = {{MEMBER(StepCode, kernel, TEXT, IN_ALL), .required = IN_ALL},
                             {MEMBER(StepCode, defines, TEXTS, IN_ALL), .required = IN_ALL},
                             {MEMBER(StepCode, options, TEXTS, IN_ALL), .required = IN_ALL},
                             {MEMBER(StepCode, source, TEXT, IN_ALL), .required = IN_ALL},
                             {0}};

Pick pick_blank(void) {
  Pick pick = {0};
  record_clear(pick_fields, &pick);
  return pick;
}

Measurement measurement_blank(void) { return pick_blank().result; }

Figures figures_unknown(void) { return pick_blank().result.figures; }

PickStep pick_step_blank(void) {
  PickStep step = {0};
  record_clear(step_fields, &step);
  return step;
}

Measurement measurement_copy(Arena *arena, const Measurement *measurement) {
  Measurement copy = *measurement;
  record_copy(pick_fields, IN_ROW, measurement, arena, &copy);
  return copy;
}

Pick *pick_copy(Arena *arena, const Pick *pick) {
  Pick *copy = KEEP(arena, Pick, 1);
  *copy = *pick;
  record_copy(pick_fields, IN_PICK | IN_STEPS, pick, arena, copy);
  return copy;
}

bool pick_is_ok(const Pick *pick) { return pick && pick->result.status == STATUS_OK; }

bool picks_are_one_config(const Pick *a, const Pick *b) {
  return a && b && values_equal(a->result.params, b->result.params);
}

bool picks_equal(const Pick *a, const Pick *b) {
  return a && b && (a == b || records_equal(pick_fields, IN_PICK | IN_STEPS, a, b));
}

uint64_t pick_build(const Pick *pick) {
  Bytes text = {0};
  for (int s = 0; pick && s < pick->steps.count; s++) {
    if (!pick->steps.of[s].code) continue;
    json_t *code = record_to_json(code_fields, IN_STEPS, pick->steps.of[s].code);
    bytes_printf(&text, "%d", s);
    json_append_text(&text, code, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(code);
  }
  uint64_t build = text.size ? checksum(text.data, text.size) : 0;
  bytes_free(&text);
  return build;
}

bool pick_has_binaries(const Pick *pick) {
  for (int s = 0; s < pick->steps.count; s++)
    if (step_has_run(&pick->steps.of[s]) && !pick->steps.of[s].binary[0]) return false;
  return true;
}
