// What the stand-in driver was given, for tests to read.
#include <stdio.h>
#include <string.h>

#include "program/names.h"
#include "standin/programs/standin.h"

static FILE *open_log(const char *name) { return setting_is_on(name) ? fopen(name, "ae") : NULL; }

static void put_kernel(FILE *log, const char *name) {
  const char *mark = strstr(name, VARIANT_MARK);
  fprintf(log, "%.*s", (int)(mark ? (size_t)(mark - name) : strlen(name)), name);
}

static void put_sides(FILE *log, const char *before, HostIndex sides) {
  fprintf(log, "%s%u", before, sides.x);
  if (sides.y != 1 || sides.z != 1) fprintf(log, "x%ux%u", sides.y, sides.z);
}

static void put_variant(FILE *log, CUfunction function, void **args) {
  const VariantFacts *variant = function->variant;
  put_sides(log, " for=", variant_logical_grid(function, args));
  fprintf(log, " items=%d", variant->items);
  if (variant->variable_count > 0) fprintf(log, " variables=%d", variant->variable_count);
  for (uint64_t left = variant->folded_args; left; left &= left - 1)
    fprintf(log, "%sarg%d", left == variant->folded_args ? " folded=" : ",", __builtin_ctzll(left));
}

// As `scale<<<2,256>>> for=8 items=2 stream=own`. What is as usual is left out.
void log_launch(CUfunction function, const CUlaunchConfig *config, void **args) {
  FILE *log = open_log("launches");
  if (!log) return;
  put_kernel(log, function->name);
  put_sides(log, "<<<", (HostIndex){config->gridDimX, config->gridDimY, config->gridDimZ});
  put_sides(log, ",", (HostIndex){config->blockDimX, config->blockDimY, config->blockDimZ});
  if (config->sharedMemBytes) fprintf(log, ",%u", config->sharedMemBytes);
  fputs(">>>", log);
  if (function->variant) put_variant(log, function, args);
  if (function->carveout >= 0) fprintf(log, " carveout=%d", function->carveout);
  if (config->hStream) fprintf(log, " stream=%s", config->hStream == CU_STREAM_PER_THREAD ? "thread" : "own");
  if (config->numAttrs) fprintf(log, " attributes=%u", config->numAttrs);
  if (function->context->device) fprintf(log, " device=%d", function->context->device);
  fputc('\n', log);
  fclose(log);
}

void log_load(const VariantFacts *variant) {
  FILE *log = open_log("loads");
  if (!log) return;
  put_kernel(log, variant->name);
  fputc('\n', log);
  fclose(log);
}
