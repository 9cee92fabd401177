// The scripted compiler, in NVRTC's place. Only tuner's own kernels are really compiled, for the host, and the cache
// keeps those for the whole run of the tests.
#include "compile/compiler.h"

#include <signal.h>
#include <stdlib.h>

#include "base/file.h"
#include "host/host.h"
#include "scripted/programs/script.h"
#include "scripted/programs/world.h"

static bool identify(CompileTarget target, Bytes *identity, Error *error) {
  (void)target, (void)error;
  bytes_printf(identity, "the script");
  return true;
}

static bool compile_for_host(Compilation *compilation, Error *error) {
  int count = compilation->unit->kernels.count;
  HostName *names = KEEP(&compilation->arena, HostName, count);
  for (int k = 0; k < count; k++) names[k].expression = names[k].name = compilation->unit->kernels.of[k];
  Bytes text = {0};
  compilation_add_defines(compilation, &text);
  compilation_add_source(compilation, &text);
  bool ok = host_compile(text.data, NULL, 0, names, count, &compilation->image);
  bytes_free(&text);
  return ok || fail(error, ERROR_JOB, "tuner's kernels do not compile for the host; TUNER_DEBUG=1 shows why");
}

static void read_parameters(Compilation *compilation, ScriptedImage *image) {
  const char *source = bytes_text(&compilation->sources.text);
  int *codes = KEEP(&compilation->arena, int, MAX_VARIABLES);
  for (const char *at = strchr(source, '('); at && *at != ')';) {
    const char *end = at + 1 + strcspn(at + 1, ",)");
    const char *name = end;
    while (is_word_character(name[-1])) name--;
    bool is_pointer = name[-1] == '*';
    variables_add(image, is_pointer ? "*" : name, is_pointer ? 1 : (size_t)(end - name), 0);
    codes[image->count - 1] = is_pointer ? PARAMETER_POINTER : PARAMETER_INTEGER * PARAMETER_CLASS + 4;
    at = *end ? end : NULL;
  }
  for (int k = 0; k < compilation->compiled.kernel_count; k++) {
    compilation->compiled.kernels[k].parameters = codes;
    compilation->compiled.kernels[k].parameter_count = image->count;
  }
}

static bool compile(Compilation *compilation, int count, Error *error) {
  (void)count;
  if (compilation->unit->text) {
    world_spend(script_says("own_compile_time", &(Variables){0}, 0));
    return compile_for_host(compilation, error);
  }
  ScriptedImage image = {0};
  read_parameters(compilation, &image);
  for (int k = 0; k < compilation->unit->defines.count; k++) {
    const char *define = compilation->unit->defines.of[k];
    variables_add(&image, define, strcspn(define, "="), strtoll(strchr(define, '=') + 1, NULL, 10));
  }
  static int age;
  Variables variables = image;
  VARIABLE(&variables, "age", age++);
  world_spend(script_says("compile_time", &variables, 0));
  if (script_says("compile_hang", &variables, false)) world_hang();
  if (script_says("compile_die", &variables, false)) raise(SIGSEGV);
  if (script_says("compile_error", &variables, false)) {
    bytes_printf(&compilation->log, "error: the script says so");
    return fail(error, ERROR_INPUT, "it does not compile");
  }
  bytes_add(&compilation->image, &image, sizeof image);
  return true;
}

extern const Compiler scripted_compiler REPLACES(nvrtc_compiler);
const Compiler scripted_compiler = {.identify = identify, .compile = compile};
