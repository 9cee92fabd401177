// The compile process, and what its compilers share.
#include <stdlib.h>
#include <sys/resource.h>

#include "backend/backend.h"
#include "base/child.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/shortage.h"
#include "compile/compiler.h"

const char *unit_text(const json_t *unit, const char *list, int index) {
  return json_string_value(json_array_get(json_object_get(unit, list), (size_t)index));
}

int unit_count(const json_t *unit, const char *list) { return (int)json_array_size(json_object_get(unit, list)); }

// As lines and not as -D, so that a macro named N or T does not reach the compiler's own headers.
void compilation_add_defines(const Compilation *compilation, Bytes *text) {
  const json_t *unit = compilation->unit;
  for (int k = 0; k < unit_count(unit, "defines"); k++) {
    const char *define = unit_text(unit, "defines", k);
    bytes_printf(text, "#define %.*s %s\n", (int)strcspn(define, "="), define, strchr(define, '=') + 1);
  }
  for (int k = 0; k < unit_count(unit, "options"); k++)
    if (has_prefix(unit_text(unit, "options", k), "--pre-include="))
      bytes_printf(text, "#include \"%s\"\n", strchr(unit_text(unit, "options", k), '=') + 1);
}

void compilation_add_source(const Compilation *compilation, Bytes *text) {
  bytes_printf(text, "#line 1 ");
  json_append_text(text, json_object_get(compilation->unit, "source"), 0);
  bytes_printf(text, "\n%.*s\n", (int)compilation->sources.source_bytes, compilation->sources.text.data);
}

// Weak, as a build may leave a back end out.
#define DECLARE(NAME, name) extern const Compiler name##_compiler __attribute__((weak));
#define ADDRESS(NAME, name) &name##_compiler,
COMPILERS(DECLARE)

static const Compiler *compiler_of(CompilerKind kind, Error *error) {
  static const Compiler *const compilers[] = {COMPILERS(ADDRESS)};
  if (!compilers[kind]) backend_explain_absence(compiler_backend(kind), error);
  return compilers[kind];
}

// From the line of the first error, as far as a message has room.
static void explain_log(const Compiler *compiler, Compilation *compilation, Error *error) {
  const char *log = bytes_text(&compilation->log);
  const char *start = strcasestr(log, "error");
  if (!start) start = log;
  while (start > log && start[-1] != '\n') start--;
  int length = 0;
  for (int lines = 0;
       start[length] && length < 900 && !(start[length] == '\n' && (++lines == 3 || start[length + 1] == '\n'));)
    length++;
  while (length > 0 && start[length - 1] == '\n') length--;
  bool needs_host =
      strstr(log, "JIT mode") || (strstr(log, "open source file") && compilation->sources.has_foreign_includes);
  const char *advice = needs_host && compiler->host_code_advice ? compiler->host_code_advice : "";
  if (length > 0) error_set(error, ERROR_INPUT, "%.*s%s", length, start, advice);
}

static void explain_failure(const Compiler *compiler, Compilation *compilation, Error *error) {
  const char *source = bytes_text(&compilation->sources.text);
  if (error->kind == ERROR_DEVICE_MEMORY) error->kind = ERROR_SHORTAGE;
  if (error->kind == ERROR_SHORTAGE || shortage_in_output(bytes_text(&compilation->log), source, error) ||
      shortage_in_output(error->text, "", error))
    return;
  if (error->kind == ERROR_INPUT) explain_log(compiler, compilation, error);
}

// Compilers only warn, and the kernel would run with the source's value and the configuration's grid.
static bool check_redefinitions(Compilation *compilation, Error *error) {
  for (const char *at = bytes_text(&compilation->log); (at = strstr(at, "redefin")); at++) {
    const char *line = at;
    while (line > compilation->log.data && line[-1] != '\n') line--;
    line = keep_text(&compilation->arena, "%.*s", (int)strcspn(line, "\n"), line);
    for (int k = 0; k < unit_count(compilation->unit, "defines"); k++) {
      const char *define = unit_text(compilation->unit, "defines", k);
      const char *macro = keep_text(&compilation->arena, "%.*s", (int)strcspn(define, "="), define);
      if (strstr(line, keep_text(&compilation->arena, "\"%s\"", macro)) ||
          strstr(line, keep_text(&compilation->arena, "'%s'", macro)))
        return fail(error, ERROR_INPUT,
                    "the source defines %s again, over the spec's value; put #ifndef %s around that", macro, macro);
    }
  }
  return true;
}

// A binary must not be cached under the hash of files that it was not built from.
static bool scan_unchanged(const json_t *unit, Sources *sources, Error *error) {
  if (json_has(unit, "text")) {  // tuner's own kernels, which are in no file
    bytes_printf(&sources->text, "%s", json_text_at(unit, "text"));
    sources->source_bytes = sources->text.size;
    return true;
  }
  return (unit_scan(unit, sources, error) && strcmp(sources->hash.text, json_text_at(unit, "sources")) == 0) ||
         fail(error, ERROR_JOB, "%s or a header of it changed during the sweep; sweep again",
              json_text_at(unit, "source"));
}

static bool compile(const Compiler *compiler, const json_t *request, Bytes *reply, Error *error) {
  Compilation compilation = {.unit = json_object_get(request, "unit"),
                             .target = (int)json_int_at(request, "target"),
                             .scratch = json_text_at(request, "scratch"),
                             .about = json_pack("{s[] s{}}", "kernels", "symbols")};
  Sources afterwards = {0};
  int64_t start = clock_ns();
  bool ok = scan_unchanged(compilation.unit, &compilation.sources, error);
  if (ok && !(ok = compiler->compile(&compilation, error))) explain_failure(compiler, &compilation, error);
  ok = ok && check_redefinitions(&compilation, error);
  if (compilation.sources.has_includes && !scan_unchanged(compilation.unit, &afterwards, error)) ok = false;
  if (ok) {
    Bytes binary = {0};
    Hash key = {0};
    json_object_set_new(compilation.about, "compile_ns", json_integer(clock_ns() - start));
    binary_assemble(compilation.about, compilation.image.data, compilation.image.size, &binary);
    strncpy(key.text, json_text_at(request, "key"), sizeof key.text - 1);
    cache_write(&key, &binary);
    bytes_add(reply, binary.data, binary.size);
    bytes_free(&binary);
  }
  sources_free(&afterwards);
  sources_free(&compilation.sources);
  bytes_free(&compilation.log);
  bytes_free(&compilation.image);
  json_decref(compilation.about);
  arena_free(&compilation.arena);
  return ok;
}

int compile_serve(void) {
  Bytes message = {0};
  // The worker and the supervisor wait on each other thousands of times, and must not queue behind compilers.
  setpriority(PRIO_PROCESS, 0, 10);
  while (message_receive(CHILD_SOCKET, &message)) {
    json_t *request = json_loads(message.data, 0, NULL);
    Error error = {0};
    const json_t *unit = json_object_get(request, "unit");
    const Compiler *compiler = compiler_of((CompilerKind)json_int_at(unit ? unit : request, "compiler"), &error);
    message.size = 0;
    bytes_add(&message, &(char){ERROR_NONE}, 1);
    if (!compiler || !(unit ? compile(compiler, request, &message, &error) : compiler->identify(&message, &error))) {
      message.size = 0;
      bytes_printf(&message, "%c%s", error.kind, error.text);
    }
    json_decref(request);
    if (!message_send(CHILD_SOCKET, &message)) break;
  }
  bytes_free(&message);
  return 0;
}
