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
  WIRE_ITEMS(wire, request->units, request->unit_count, unit_follow);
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

// The word alone may be part of a name in a warning.
static const char *first_error(const char *log) {
  for (const char *at = log; (at = strcasestr(at, "error")); at++)
    if (strchr(":#", at[strlen("error") + strspn(at + strlen("error"), " ")])) return at;
  return strcasestr(log, "error");
}

// From the line of the first error, as far as a message has room.
static void explain_log(const Compiler *compiler, Compilation *compilation, Error *error) {
  const char *log = bytes_text(&compilation->log);
  const char *start = first_error(log);
  if (!start) start = log;
  while (start > log && start[-1] != '\n') start--;
  int length = 0;
  for (int lines = 0; start[length] && length < 900 &&
                      !(start[length] == '\n' &&
                        (++lines == 3 || start[length + 1] == '\n' || has_prefix(start + length + 1, "ptxas info")));)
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
  if (unit->rewriting.ptx) return true;
  if (unit->text) {
    bytes_printf(&sources->text, "%s", unit->text);
    sources->source_bytes = sources->text.size;
    return true;
  }
  return (unit_scan(unit, sources, error) && hash_equal(&sources->hash, &unit->sources)) ||
         fail(error, ERROR_JOB, "%s or a header of it changed during the sweep; sweep again", unit->source);
}

static bool compile(const Compiler *compiler, Compilation *batch, int count, Error *error) {
  Sources afterwards = {0};
  int64_t start = clock_ns();
  bool ok = true;
  for (int k = 0; ok && k < count; k++) ok = scan_unchanged(batch[k].unit, &batch[k].sources, error);
  if (ok && !(ok = compiler->compile(batch, count, error))) explain_failure(compiler, batch, error);
  ok = ok && check_redefinitions(batch, error);
  if (batch->sources.has_includes && !scan_unchanged(batch->unit, &afterwards, error)) ok = false;
  sources_free(&afterwards);
  int64_t each_ns = (clock_ns() - start) / count;
  for (Compilation *one = batch; ok && one < batch + count; one++) {
    one->compiled.compile_ns = each_ns;
    one->compiled.image = batch->image.data;
    one->compiled.image_bytes = batch->image.size;
    cache_write(&one->compiled);
  }
  return ok;
}

static bool send_reply(const CompileReply *reply) {
  return wire_send(CHILD_SOCKET, reply, sizeof *reply, compile_reply_follow);
}

static bool answer_identity(const Compiler *compiler, const CompileRequest *request) {
  Bytes identity = {0};
  Error error;
  bool sent =
      send_reply(compiler->identify(request->target, &identity, &error) ? &(CompileReply){.identity = identity.data}
                                                                        : &(CompileReply){.error = error});
  bytes_free(&identity);
  return sent;
}

static bool answer(const CompileRequest *request) {
  Error error = {0};
  const Compiler *compiler = compiler_of(request->compiler, &error);
  if (!compiler) return send_reply(&(CompileReply){.error = error});
  if (request->unit_count == 0) return answer_identity(compiler, request);
  Compilation batch[MAX_BATCH];
  for (int k = 0; k < request->unit_count; k++) {
    batch[k] = (Compilation){.unit = &request->units[k], .target = request->target, .scratch = request->scratch};
    batch[k].compiled = compiled_as_named(&batch[k].arena, batch[k].unit, request->keys[k]);
  }
  bool ok = compile(compiler, batch, request->unit_count, &error);
  bool sent = ok || send_reply(&(CompileReply){.error = error});
  for (int k = 0; ok && sent && k < request->unit_count; k++)
    sent = send_reply(&(CompileReply){.compiled = batch[k].compiled, .batching = batch->batching});
  for (Compilation *one = batch; one < batch + request->unit_count; one++) {
    sources_free(&one->sources);
    bytes_free(&one->log);
    bytes_free(&one->image);
    arena_free(&one->arena);
  }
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
