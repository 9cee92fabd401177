// Which of a thread's neighbouring loads and stores could be one wide access. widen.c writes those.
#include "ptx/body.h"

enum { ALIGNMENT_BITS = 4, FARTHEST = 1000, MOST_STORES = 128 };

static int skew_of(const PtxStatement *statement, int place) {
  PtxTokens operand = ptx_operand(statement, place);
  int64_t number = 0;
  if (operand.count == 0) return 0;
  const PtxToken *token = &operand.at[operand.count - 1];
  if (token->symbol) return token->symbol->skewed_bits;
  if (ptx_number(token->text, &number)) return ALIGNMENT_BITS - __builtin_ctzll((uint64_t)number | PTX_WIDEST_BYTES);
  return token->index == INDEX_TID && !token->dimension ? ALIGNMENT_BITS : 0;
}

// Only a guess, as the variant tests each address. It hopes for round pointers and sizes, and rules out addresses that
// step by less from thread to thread, as a stencil's do.
static int guess_skew(const PtxStatement *statement) {
  const char *opcode = statement->opcode;
  int a = skew_of(statement, 1), b = skew_of(statement, 2), c = skew_of(statement, 3);
  int64_t shift = 0;
  if (ptx_among(opcode, "ld")) return ptx_modifier(opcode, "param u64 b64") ? 0 : ALIGNMENT_BITS;
  if (ptx_among(opcode, "mul mad")) return MAX(a + b - ALIGNMENT_BITS, c);
  if (ptx_among(opcode, "shl") && ptx_number(ptx_operand(statement, 2).at->text, &shift)) return (int)MAX(a - shift, 0);
  if (ptx_among(opcode, "and")) return MIN(a, b);
  return MAX(a, b);
}

static PtxAccess read_access(const PtxStatement *statement) {
  const char *opcode = statement->opcode, *type = strrchr(opcode, '.');
  PtxAccess access = {.is_store = ptx_starts(opcode, "st.global."),
                      .is_read_only = ptx_starts(opcode, "ld.global.nc.")};
  if (statement->guard || (!access.is_store && !ptx_starts(opcode, "ld.global.")) ||
      type != opcode + strlen(access.is_read_only ? "ld.global.nc" : "ld.global"))
    return (PtxAccess){0};
  PtxTokens value = ptx_operand(statement, access.is_store);
  PtxTokens address = ptx_operand(statement, !access.is_store);
  int bits = ptx_type_bits(type + 1);
  access.base = ptx_address(address, &access.offset);
  if (!access.base || *address.at->text != '[' || access.base->kind != SYMBOL_REGISTER || access.base->bits != 64 ||
      (bits != 32 && bits != 64) || value.count != 1 || !ptx_is_a(value.at, SYMBOL_REGISTER) ||
      value.at->symbol->bits != bits)
    return (PtxAccess){0};
  access.address = address.at[1].text;
  access.value = value.at->text;
  access.bytes = bits / 8;
  access.widest = PTX_WIDEST_BYTES >> access.base->skewed_bits;
  return access;
}

// Whether the access may change places with the statement.
static bool may_pass(const PtxAccess *access, const PtxStatement *statement) {
  const char *opcode = statement->opcode;
  if (statement->kind != STATEMENT_INSTRUCTION || ptx_writes(statement, access->base)) return false;
  if (ptx_is_pure(statement)) return true;
  if (!ptx_among(opcode, "ld st") || !ptx_is_plain_access(opcode)) return false;
  if (access->is_store) return *opcode == 'l' && ptx_modifier(opcode, "nc param const");
  return *opcode == 'l' || access->is_read_only;
}

// Joins the access with later ones before `end`, if they fill a vector.
static void find_vector(PtxAccess *first, PtxAccess *end) {
  for (int width = first->widest; width > first->bytes && !first->leader; width /= 2) {
    PtxAccess *lanes[PTX_MOST_LANES] = {0};
    int64_t start = first->offset & -(int64_t)width;
    int count = 0;
    for (PtxAccess *other = first; other < end; other++) {
      int64_t at = other->offset - start;
      if (other->base != first->base || other->bytes != first->bytes || other->is_store != first->is_store ||
          other->is_read_only != first->is_read_only || other->leader || at < 0 || at >= width || at % first->bytes ||
          lanes[at / first->bytes])
        continue;
      lanes[at / first->bytes] = other;
      count++;
    }
    if (count * first->bytes < width) continue;
    for (int k = 0; k < count; k++) {
      first->lanes[k] = lanes[k];
      lanes[k]->leader = first;
    }
    first->lane_count = count;
  }
}

// They move up to the first.
static void plan_load(const PtxPart *entry, PtxAccess *all, int first) {
  int end = first;
  while (end < MIN(entry->count, first + FARTHEST) && may_pass(&all[first], &entry->statements[end])) end++;
  find_vector(&all[first], &all[end]);
}

typedef struct {
  const PtxAccess *of[MOST_STORES];
  int count, bases;
} Stores;

// Stores through one base must not overlap. Those through different ones are compared as the variant runs.
static bool admit_store(Stores *stores, const PtxAccess *store) {
  bool is_new = true;
  for (int k = 0; k < stores->count; k++) {
    const PtxAccess *other = stores->of[k];
    if (other->base != store->base) continue;
    if (other->offset < store->offset + store->bytes && store->offset < other->offset + other->bytes) return false;
    is_new = false;
  }
  if (stores->count == MOST_STORES || (stores->bases += is_new) > PTX_MOST_BASES) return false;
  stores->of[stores->count++] = store;
  return true;
}

static bool all_may_pass(const Stores *stores, const PtxStatement *statement) {
  for (int k = 0; k < stores->count; k++)
    if (!may_pass(stores->of[k], statement)) return false;
  return true;
}

// They move down to the last that is part of a vector, and so do all stores between, to stay in order if they overlap.
static void plan_stores(const PtxPart *entry, PtxAccess *all, int first) {
  Stores stores = {0};
  int end = first;
  while (end < MIN(entry->count, first + FARTHEST) &&
         (all[end].is_store ? admit_store(&stores, &all[end]) : all_may_pass(&stores, &entry->statements[end])))
    end++;
  find_vector(&all[first], &all[end]);
  if (!all[first].leader) return;
  int last = first;
  for (int k = first; k < end; k++) {
    if (all[k].is_store) find_vector(&all[k], &all[end]);
    if (all[k].is_store && all[k].leader) last = k;
  }
  for (int k = first; k <= last; k++) all[k].is_put_off = all[k].is_store;
  all[last].first_put_off = &all[first];
}

void ptx_plan_vectors(const PtxReading *reading) {
  const PtxPart *entry = reading->body->entry;
  PtxAccess *all = reading->body->accesses = KEEP(reading->arena, PtxAccess, entry->count + 1);
  if (strstr(reading->kernel->text, "%" WIDE)) return;
  for (int k = 0; k < entry->count; k++) {
    const PtxStatement *statement = &entry->statements[k];
    if (statement->kind != STATEMENT_INSTRUCTION) continue;
    all[k] = read_access(statement);
    if (statement->written == 1 && ptx_is_a(statement->tokens.at, SYMBOL_REGISTER))
      statement->tokens.at->symbol->skewed_bits = guess_skew(statement);
  }
  for (int k = 0; k < entry->count; k++) {
    if (all[k].widest <= all[k].bytes || all[k].leader || all[k].is_put_off) continue;
    (all[k].is_store ? plan_stores : plan_load)(entry, all, k);
    reading->kernel->can_widen |= all[k].leader != NULL;
  }
}
