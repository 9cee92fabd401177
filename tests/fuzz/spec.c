// Any file is refused with a line and a column, or is a spec that can be stored.
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "fuzz/fuzzer.h"
#include "spec/describe.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  DeviceFacts facts = nominal_facts(90);
  Spec spec;
  Error error = {0};
  if (spec_parse("k.yaml", (const char *)data, size, &facts, &spec, &error)) {
    json_decref(must(describe_recipe(&spec.recipe)));
  } else if (error.kind != ERROR_INPUT || !has_prefix(error.text, "k.yaml:") || has_prefix(error.text, "k.yaml:0")) {
    fprintf(stderr, "a refusal has no place: %s\n", error.text);
    abort();
  }
  spec_free(&spec);
  return 0;
}
