// Wide loads and stores in the place of neighbouring narrow ones. The compiler could not know that the addresses are
// aligned, or that arrays do not overlap. Each thread tests that, and otherwise makes the narrow accesses.
#include <inttypes.h>

#include "ptx/writer.h"

// These take a statement's number.
#define VALUE "%%" WIDE "value%d"
#define IS_WIDE "%%" WIDE "is%d"
#define SCRATCH "%%" WIDE "scratch%d"

// What some accesses reach through one base.
typedef struct {
  const PtxAccess *any;
  int64_t start, end;
  int width;  // of their widest vector
} Span;

static int number_of(const PtxWriter *writer, const PtxAccess *access) {
  return (int)(access - writer->kernel->body->accesses);
}

static void put_test(const PtxWriter *writer, int test, const Span *spans, int count) {
  PUT(writer, ".reg .pred " IS_WIDE ";\n.reg .b64 " SCRATCH ";\nmov.pred " IS_WIDE ", 1;\n", test, test, test);
  for (const Span *a = spans; a < spans + count; a++) {
    PUT(writer, "and.b64 " SCRATCH ", %s, %d;\n", test, a->any->address, MAX(a->width, 1) - 1);
    PUT(writer, "setp.eq.and.u64 " IS_WIDE ", " SCRATCH ", 0, " IS_WIDE ";\n", test, test, test);
    // They overlap if a's last byte lies in b, or less than a's length after b.
    for (const Span *b = spans; b < a; b++) {
      PUT(writer, "sub.s64 " SCRATCH ", %s, %s;\n", test, a->any->address, b->any->address);
      PUT(writer, "add.s64 " SCRATCH ", " SCRATCH ", %" PRId64 ";\n", test, test, a->end - 1 - b->start);
      PUT(writer, "setp.ge.and.u64 " IS_WIDE ", " SCRATCH ", %" PRId64 ", " IS_WIDE ";\n", test, test,
          a->end - a->start + b->end - b->start - 1, test);
    }
  }
}

// The lanes lie one after another, and the access is made if the test gives `is_wide`.
static void put_access(const PtxWriter *writer, int test, bool is_wide, const PtxAccess *const *lanes, int count) {
  const PtxAccess *first = lanes[0];
  PUT(writer, "@%s" IS_WIDE " %s.global%s", is_wide ? "" : "!", test, first->is_store ? "st" : "ld",
      first->is_read_only ? ".nc" : "");
  if (count > 1) PUT(writer, ".v%d", count);
  PUT(writer, ".b%d ", 8 * first->bytes);
  if (first->is_store) PUT(writer, "[%s+%" PRId64 "], ", first->address, first->offset);
  for (int k = 0; k < count; k++) PUT(writer, "%s" VALUE, k ? ", " : count > 1 ? "{" : "", number_of(writer, lanes[k]));
  if (count > 1) PUT(writer, "}");
  if (!first->is_store) PUT(writer, ", [%s+%" PRId64 "]", first->address, first->offset);
  PUT(writer, ";\n");
}

static void put_declaration(const PtxWriter *writer, const PtxAccess *access) {
  PUT(writer, ".reg .b%d " VALUE ";\n", 8 * access->bytes, number_of(writer, access));
}

static void put_loads(const PtxWriter *writer, const PtxAccess *leader) {
  int test = number_of(writer, leader);
  for (int k = 0; k < leader->lane_count; k++) put_declaration(writer, leader->lanes[k]);
  put_test(writer, test, &(Span){.any = leader, .width = leader->lane_count * leader->bytes}, 1);
  put_access(writer, test, true, leader->lanes, leader->lane_count);
  for (int k = 0; k < leader->lane_count; k++) put_access(writer, test, false, &leader->lanes[k], 1);
}

static void put_stores(const PtxWriter *writer, const PtxAccess *first, const PtxAccess *last) {
  Span spans[PTX_MOST_BASES];
  int count = 0, test = number_of(writer, last);
  for (const PtxAccess *store = first; store <= last; store++) {
    if (!store->is_store) continue;
    Span *span = spans;
    while (span < spans + count && span->any->base != store->base) span++;
    if (span == spans + count) spans[count++] = (Span){store, store->offset, store->offset, 0};
    span->start = MIN(span->start, store->offset);
    span->end = MAX(span->end, store->offset + store->bytes);
    span->width = MAX(span->width, store->lane_count * store->bytes);
  }
  put_test(writer, test, spans, count);
  // One array after another, so that a cache line's stores meet.
  for (const Span *span = spans; span < spans + count; span++)
    for (const PtxAccess *store = first; store <= last; store++) {
      if (!store->is_store || store->base != span->any->base) continue;
      if (store->leader == store) put_access(writer, test, true, store->lanes, store->lane_count);
      if (!store->leader) put_access(writer, test, true, &store, 1);
    }
  for (const PtxAccess *store = first; store <= last; store++)
    if (store->is_store) put_access(writer, test, false, &store, 1);
}

static bool put_widened(const PtxWriter *writer, const PtxPart *part, const PtxStatement *statement) {
  if (part != writer->kernel->body->entry) return false;
  int number = (int)(statement - part->statements);
  const PtxAccess *access = &writer->kernel->body->accesses[number];
  if (access->is_put_off) {
    put_declaration(writer, access);
    PUT(writer, "mov.b%d " VALUE ", %s;\n", 8 * access->bytes, number, access->value);
    if (access->first_put_off) put_stores(writer, access->first_put_off, access);
  } else if (access->leader) {
    if (access->leader == access) put_loads(writer, access);
    PUT(writer, "mov.b%d %s, " VALUE ";\n", 8 * access->bytes, access->value, number);
  }
  return access->is_put_off || access->leader;
}

void ptx_write_widened(const PtxKernel *kernel, Bytes *text) {
  ptx_put_module(&(PtxWriter){.kernel = kernel, .text = text, .edit = put_widened});
}
