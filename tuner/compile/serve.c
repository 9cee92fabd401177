// The compile process, and what its compilers share.
#include <stdlib.h>
#include <sys/resource.h>

#include "backend/backend.h"
#include "base/child.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/shortage.h"
#include "compile/compiler.h"

void compile_request_follow(Wire *wire, void *record) {
  CompileRequest *request = record;
  WIRE_ITEMS(wire, request->unit, 1, unit_follow);
  wire_text(wire, (void *)&request->scratch);
}

void compile_reply_follow(Wire *wire, void *record) {
  CompileReply *reply = record;
  wire_text(wire, (void *)&reply->identity);
  compiled_follow(wire, &reply->compiled);
}

// As lines and not as -D, so that a macro named N or T does not reach the compiler's own headers.
void compilation_add_defines(const Compilation *compilation, Bytes *text) {
  const Unit *unit = compilation->unit;
  for (int k = 0; k < unit->defines.count; k++) {
    const char *define = unit->defines.of[k];
    bytes_printf(text, "#define %.*s %s\n", (int)strcspn(define, "="), define, strchr(define, '=') + 1);
  }
  for (int k = 0; k < unit->options.count; k++)
    if (has_prefix(unit->options.of[k], "--pre-include="))
      bytes_printf(text, "#include \"%s\"\n", strchr(unit->options.of[k], '=') + 1);
}

void compilation_add_source(const Compilation *compilation, Bytes *text) {
  bytes_printf(text, "#line 1 ");
  json_t *quoted = json_text(compilation->unit->source);
  json_append_text(text, quoted, 0);
  json_decref(quoted);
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
    for (int k = 0; k < compilation->unit->defines.count; k++) {
      const char *define = compilation->unit->defines.of[k];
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
static bool scan_unchanged(const Unit *unit, Sources *sources, Error *error) {
  if (unit->text) {
    bytes_printf(&sources->text, "%s", unit->text);
    sources->source_bytes = sources->text.size;
    return true;
  }
  return (unit_scan(unit, sources, error) && hash_equal(&sources->hash, &unit->sources)) ||
         fail(error, ERROR_JOB, "%s or a header of it changed during the sweep; sweep again", unit->source);
}

static bool compile(const Compiler *compiler, Compilation *compilation, Error *error) {
  Sources afterwards = {0};
  int64_t start = clock_ns();
  bool ok = scan_unchanged(compilation->unit, &compilation->sources, error);
  if (ok && !(ok = compiler->compile(compilation, error))) explain_failure(compiler, compilation, error);
  ok = ok && check_redefinitions(compilation, error);
  if (compilation->sources.has_includes && !scan_unchanged(compilation->unit, &afterwards, error)) ok = false;
  sources_free(&afterwards);
  if (!ok) return false;
  compilation->compiled.compile_ns = clock_ns() - start;
  compilation->compiled.image = compilation->image.data;
  compilation->compiled.image_bytes = compilation->image.size;
  cache_write(&compilation->compiled);
  return true;
}

static bool answer(const CompileRequest *request) {
  Compilation compilation = {.unit = request->unit, .target = request->target, .scratch = request->scratch};
  Bytes identity = {0};
  Error error = {0};
  const Compiler *compiler = compiler_of(request->compiler, &error);
  if (request->unit) compilation.compiled = compiled_as_named(&compilation.arena, request->unit, request->key);
  bool ok = compiler && (request->unit ? compile(compiler, &compilation, &error)
                                       : compiler->identify(request->target, &identity, &error));
  CompileReply reply =
      ok ? (CompileReply){.identity = identity.data, .compiled = compilation.compiled} : (CompileReply){.error = error};
  bool sent = wire_send(CHILD_SOCKET, &reply, sizeof reply, compile_reply_follow);
  bytes_free(&identity);
  sources_free(&compilation.sources);
  bytes_free(&compilation.log);
  bytes_free(&compilation.image);
  arena_free(&compilation.arena);
  return sent;
}

int compile_serve(void) {
  // The worker and the supervisor wait on each other thousands of times, and must not queue behind compilers.
  setpriority(PRIO_PROCESS, 0, 10);
  for (bool connected = true; connected;) {
    Arena arena = {0};
    CompileRequest request;
    connected =
        wire_receive(CHILD_SOCKET, &request, sizeof request, compile_request_follow, &arena) && answer(&request);
    arena_free(&arena);
  }
  return 0;
}
