// A step's arguments against the parameters that the compiler found. Signedness may differ, and a buffer of
// bytes may stand for anything.
#include <stdio.h>

#include "compile/binary.h"

typedef struct {
  bool pointer, local;
  ParameterClass class;
  uint32_t bytes;  // of a pointer's element; 0: not known
} Parameter;

static Parameter decode(int code) {
  return (Parameter){code >= PARAMETER_POINTER, code >= PARAMETER_LOCAL,
                     (ParameterClass)(code % PARAMETER_POINTER / PARAMETER_CLASS), (uint32_t)(code % PARAMETER_CLASS)};
}

static Parameter given(const Arg *arg) {
  if (!arg) return (Parameter){.class = PARAMETER_INTEGER, .bytes = sizeof(int32_t)};
  if (arg->kind == ARG_NULL) return (Parameter){.pointer = true};
  ParameterClass class = type_is_real(arg->type) ? PARAMETER_REAL : PARAMETER_INTEGER;
  if (arg->count.nodes) return (Parameter){true, arg->kind == ARG_LOCAL, class, type_bytes(arg->type)};
  return (Parameter){.class = arg->kind == ARG_STRUCT || arg->lanes > 1 ? PARAMETER_STRUCT : class,
                     .bytes = arg->bytes};
}

static bool is_number(Parameter parameter) {
  return parameter.class == PARAMETER_INTEGER || parameter.class == PARAMETER_REAL;
}

static bool fits(Parameter ours, Parameter theirs) {
  if (ours.pointer != theirs.pointer || ours.local != theirs.local) return false;
  bool comparable = is_number(ours) && is_number(theirs);
  // Halves are often passed as their bits.
  bool same_class = ours.class == theirs.class || (ours.class == PARAMETER_REAL && ours.bytes == 2);
  if (!ours.pointer) return (!theirs.bytes || ours.bytes == theirs.bytes) && (!comparable || same_class);
  return !comparable || ours.bytes == 1 || theirs.bytes == 1 || (same_class && ours.bytes == theirs.bytes);
}

typedef struct {
  char text[64];
} Wording;

static Wording wording(Parameter parameter) {
  Wording result;
  const char *pointer = parameter.local ? "local memory of " : parameter.pointer ? "a pointer to " : "";
  if (is_number(parameter))
    snprintf(result.text, sizeof result.text, "%sa %u-bit %s", pointer, 8 * parameter.bytes,
             parameter.class == PARAMETER_REAL ? "float" : "integer");
  else if (parameter.pointer)
    snprintf(result.text, sizeof result.text, "%s", parameter.local ? "local memory" : "a pointer");
  else
    snprintf(result.text, sizeof result.text, "a value of %u bytes", parameter.bytes);
  return result;
}

bool signature_check(const Recipe *recipe, uint64_t untyped, const Step *step, const char *name,
                     const CompiledKernel *kernel, int *culprit, Error *error) {
  int count = kernel->parameter_count;
  if (!kernel->parameters) return true;
  for (int k = 0; k < count; k++)
    if (decode(kernel->parameters[k]).class == PARAMETER_OPAQUE)
      return fail(error, ERROR_INPUT, "parameter %d of %s is an image or a sampler, and those are not supported", k + 1,
                  name);
  if (count != step->arg_count)
    return fail(error, ERROR_INPUT, "%s takes %d arguments, but the spec passes %d", name, count, step->arg_count);
  for (int k = 0; k < count; k++) {
    const Arg *arg = step->args[k].arg < 0 ? NULL : &recipe->args[step->args[k].arg];
    Parameter theirs = decode(kernel->parameters[k]);
    bool is_untyped = arg && untyped >> step->args[k].arg & 1;
    Parameter ours = !is_untyped ? given(arg) : (Parameter){.pointer = arg->kind == ARG_BUFFER, .bytes = arg->bytes};
    if (is_untyped ? arg->bytes == (theirs.pointer ? sizeof(uint64_t) : theirs.bytes) : fits(ours, theirs)) continue;
    if (arg) *culprit = step->args[k].arg;
    return fail(error, ERROR_INPUT, "argument %d of %s is %s, but the spec passes '%s', %s", k + 1, name,
                wording(theirs).text, arg ? arg->name : step->args[k].value.text, wording(ours).text);
  }
  return true;
}
