#include "starter/precheck.h"

#include <stdlib.h>

#include "base/memory.h"
#include "search/space.h"
#include "sweep/vet.h"

static PrecheckEnd compile(Executor *executor, const Spec *spec, SourceCache *sources, Order *order,
                           Precheck *precheck) {
  Error *error = &precheck->error;
  Config config = spec->untuned;
  const Binary *binary = NULL;
  space_standard(spec, spec->points, &config);
  if (!order_place(order, &executor->pool, spec, sources, BUILD_LAUNCH, spec->points, &config, error) ||
      !executor_await(executor, order, error))
    return PRECHECK_REFUSED;
  if (!order_compiled(order, error)) return PRECHECK_NOT_COMPILED;
  const CompiledKernel *kernel = order_kernel(order, 0, &binary);
  for (int k = 0; kernel && kernel->parameters && k < MIN(kernel->parameter_count, MAX_ARGS); k++)
    precheck->codes[precheck->code_count++] = kernel->parameters[k];
  return order_matches_signatures(order, error) ? PRECHECK_PASSED : PRECHECK_REFUSED;
}

void precheck_run(Executor *executor, const char *spec_path, const Bytes *text, Precheck *precheck) {
  Spec spec;
  SourceCache sources = {0};
  Order order = {0};
  *precheck = (Precheck){.end = PRECHECK_REFUSED};
  if (spec_parse(spec_path, bytes_text(text), text->size, &executor->device->facts, &spec, &precheck->error)) {
    SpaceSize *sizes = NEW(SpaceSize, spec.point_count);
    if (vet_spec(&spec, &sources, sizes, &precheck->error))
      precheck->end = compile(executor, &spec, &sources, &order, precheck);
    free(sizes);
  }
  if (precheck->end != PRECHECK_PASSED && precheck->error.kind != ERROR_INPUT) precheck->end = PRECHECK_NOT_MADE;
  order_cancel(&order, &executor->pool);
  source_cache_free(&sources);
  spec_free(&spec);
}

bool precheck_lacks_header(const Precheck *precheck) {
  const char *message = precheck->error.text;
  return precheck->end == PRECHECK_NOT_COMPILED &&
         (strstr(message, "No such file") || strstr(message, "file not found") || strstr(message, "open source file"));
}
