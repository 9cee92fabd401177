#include "support/specs.h"

#include "support/test.h"

static Spec spec;
static Error error;

static bool parse(const char *text) {
  DeviceFacts facts = nominal_facts(90);
  spec_free(&spec);
  return spec_parse("k.yaml", text, strlen(text), &facts, &spec, &error);
}

const Spec *parsed(const char *text) {
  ck_assert_msg(parse(text), "%s", error.text);
  return &spec;
}

const char *refusal_of(const char *text) {
  ck_assert_msg(!parse(text), "this is accepted:\n%.2000s", text);
  ck_assert_int_eq(error.kind, ERROR_INPUT);
  assert_has(error.text, "k.yaml:");
  return text_of("%s", error.text + strlen("k.yaml:"));
}
