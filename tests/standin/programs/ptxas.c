// The stand-in ptxas. Its output is always the test's original.cubin, with what a variant's PTX says in the trailer.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "program/names.h"
#include "ptx/writer.h"
#include "standin/programs/standin.h"

static int count_of(const char *text, const char *word) {
  int count = 0;
  for (; (text = strstr(text, word)); text++) count += !is_word_character(text[strlen(word)]);
  return count;
}

static HostIndex required_block(const char *entry) {
  HostIndex block = LOGICAL_BLOCK;
  char *at = strstr(entry, ".reqntid");
  if (!at) return block;
  block.x = (unsigned)strtoul(at + strlen(".reqntid"), &at, 10);
  block.y = (unsigned)strtoul(at + 1, &at, 10);
  block.z = (unsigned)strtoul(at + 1, &at, 10);
  return block;
}

static VariantFacts read_variant(const char *ptx) {
  VariantFacts variant = {.items = 1};
  char word[sizeof variant.name + 40];
  const char *entry = strstr(ptx, ".entry ");
  if (!entry || !strstr(entry, VARIANT_MARK)) return variant;
  entry += strlen(".entry ");
  snprintf(variant.name, sizeof variant.name, "%.*s", (int)strcspn(entry, " ("), entry);
  variant.block = required_block(entry);
  for (int k = 0; k < HOST_MAX_ARGS; k++) {
    snprintf(word, sizeof word, GLOBAL, 'x', k);
    if (count_of(entry, word) > 0) variant.items = k + 1;
    snprintf(word, sizeof word, "$" OWN "address%d", k);
    variant.variable_count += count_of(entry, word) > 0;
    snprintf(word, sizeof word, "_param_%d", k);
    if (count_of(entry, word) == 1) variant.folded_args |= UINT64_C(1) << k;
  }
  return variant;
}

static bool assemble(const char *input, const char *output, Error *error) {
  Bytes ptx = {0};
  Bytes cubin = {0};
  bool ok = file_read(input, SIZE_MAX, &ptx, error) && file_read("original.cubin", SIZE_MAX, &cubin, error);
  if (ok) {
    VariantFacts variant = read_variant(ptx.data);
    memcpy(cubin.data + cubin_bytes(cubin.data) + offsetof(Trailer, variant), &variant, sizeof variant);
    char temporary[PATH_MAX];
    snprintf(temporary, sizeof temporary, "%s.new", output);
    ok = file_replace(output, temporary, &cubin, 0600, WRITE_QUICKLY, error);
  }
  bytes_free(&ptx);
  bytes_free(&cubin);
  return ok;
}

int main(int argc, char **argv) {
  Error error = {.text = "give --version, or end with -o OUTPUT INPUT"};
  if (argc == 2 && strcmp(argv[1], "--version") == 0) {
    printf("The stand-in, V%d.%d.0\n", CUDA_VERSION / 1000, CUDA_VERSION % 1000 / 10);
    return EXIT_SUCCESS;
  }
  if (argc >= 4 && strcmp(argv[argc - 3], "-o") == 0 && assemble(argv[argc - 1], argv[argc - 2], &error))
    return EXIT_SUCCESS;
  fprintf(stderr, "ptxas: %s\n", error.text);
  return EXIT_FAILURE;
}
