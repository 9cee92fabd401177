// Ties each name to its declaration, scope by scope, and counts the writes to each register.
#include <ctype.h>
#include <stdlib.h>

#include "ptx/body.h"

enum { BUCKETS = 1 << 12, MAX_REGISTERS = 1 << 22, MAX_DEPTH = 64, MAX_NAMES = 1 << 18 };

// A name, or a numbered family such as %r<9>, whose members are made as they are met.
typedef struct {
  PtxSymbol *symbol, **members;
  int member_count;
  int older;  // in its bucket; the first binding is a blank that ends them all
  unsigned bucket;
} Binding;

typedef struct {
  Arena *arena;
  PtxPart *part;
  Binding *bindings;
  int count, newest[BUCKETS];
  int ids;
  int64_t registers;
} Names;

static unsigned bucket_of(const char *name, size_t size) {
  uint32_t hash = 2166136261U;
  while (size--) hash = (hash ^ (uint8_t)*name++) * 16777619U;
  return hash % BUCKETS;
}

static int find(const Names *names, const char *name, size_t size, bool is_family) {
  int at = names->newest[bucket_of(name, size)];
  for (; at; at = names->bindings[at].older) {
    const Binding *binding = &names->bindings[at];
    const char *bound = binding->symbol->name;
    if (!binding->members != is_family && !strncmp(bound, name, size) && !bound[size]) break;
  }
  return at;
}

static PtxSymbol *make(Names *names, PtxSymbol like) {
  PtxSymbol *symbol = KEEP(names->arena, PtxSymbol, 1);
  *symbol = like;
  symbol->id = names->ids++;
  return symbol;
}

static PtxSymbol *enlist(Names *names, PtxSymbol *symbol) {
  symbol->next = names->part->symbols;
  return names->part->symbols = symbol;
}

static Binding *bind_name(Names *names, PtxSymbol *symbol) {
  unsigned bucket = bucket_of(symbol->name, strlen(symbol->name));
  PUSH(names->bindings, names->count) = (Binding){.symbol = symbol, .older = names->newest[bucket], .bucket = bucket};
  return &names->bindings[names->newest[bucket] = names->count - 1];
}

static void unbind(Names *names, int count) {
  for (; names->count > count; names->count--)
    names->newest[names->bindings[names->count - 1].bucket] = names->bindings[names->count - 1].older;
}

static PtxSymbol *look_up(Names *names, const char *name) {
  size_t size = strcspn(name, "."), stem = size;
  while (stem && isdigit((unsigned char)name[stem - 1])) stem--;
  int plain = find(names, name, size, false), family = stem < size ? find(names, name, stem, true) : 0;
  long number = strtol(name + stem, NULL, 10);
  const Binding *binding = &names->bindings[family];
  if (family <= plain || !binding->members || number >= binding->member_count) return names->bindings[plain].symbol;
  if (!binding->members[number]) binding->members[number] = enlist(names, make(names, *binding->symbol));
  return binding->members[number];
}

// What the directives before a name say of it.
static void describe(PtxSymbol *symbol, const char *directive) {
  static const char *const spaces[] = {
      [SYMBOL_REGISTER] = "reg",  [SYMBOL_ARGUMENT] = "param", [SYMBOL_LOCAL] = "local",
      [SYMBOL_SHARED] = "shared", [SYMBOL_GLOBAL] = "global",  [SYMBOL_CONSTANT] = "const"};
  const char *word = directive + 1;
  for (int k = 0; k < COUNT_OF(spaces); k++)
    if (!symbol->kind && spaces[k] && ptx_is(word, spaces[k])) symbol->kind = (PtxSymbolKind)k;
  if (ptx_among(word, "texref surfref samplerref tex")) symbol->kind = SYMBOL_TEXTURE;
  if (ptx_is(word, "extern")) symbol->is_defined = false;
  if (ptx_is(word, "managed")) symbol->is_managed = true;
  if (symbol->type || !(ptx_type_bits(word) || ptx_among(word, "pred v2 v4 v8"))) return;
  symbol->type = directive;
  symbol->bits = ptx_type_bits(word);
  symbol->bytes = (size_t)symbol->bits / 8;
}

// Declares all the names in a directive, or in a list of parameters.
static void declare(Names *names, PtxTokens tokens, const PtxStatement *declaration) {
  PtxSymbol like = {.is_defined = true, .declaration = declaration};
  for (int k = 0; k < tokens.count; k++) {
    PtxToken *at = &tokens.at[k];
    if (*at->text == '.' && k && *at[-1].text == ',') like = (PtxSymbol){.is_defined = true};
    if (*at->text == '.') describe(&like, at->text);
    if (!ptx_is_name(at->text)) continue;
    like.name = at->text;
    // A callee's register parameter comes with a value that no instruction gave it.
    like.writes = declaration ? 0 : 2;
    like.is_stray = !declaration;
    Binding *binding = bind_name(names, at->symbol = make(names, like));
    int64_t count = 0;
    if (*at[1].text == '<' && ptx_number(at[2].text, &count) && (names->registers += count) <= MAX_REGISTERS) {
      binding->members = KEEP(names->arena, PtxSymbol *, count + 1);
      binding->member_count = (int)count;
      continue;
    }
    PtxSymbol *symbol = enlist(names, at->symbol);
    if (*at[1].text != '[') continue;
    bool is_plain = ptx_number(at[2].text, &count) && *at[3].text == ']' && *at[4].text != '[';
    symbol->bytes *= is_plain ? (size_t)count : 0;
  }
}

static void note_index(PtxToken *token, const char *opcode) {
  static const char *const indices[] = {[INDEX_TID] = "%tid", "%ctaid", "%ntid", "%nctaid"};
  const char *side = strchr(token->text, '.');
  if (!side || side[1] < 'x' || side[1] > 'z' || side[2]) return;
  if (!ptx_among(opcode, "mov cvt") || !strchr(opcode, '.') || ptx_type_bits(strrchr(opcode, '.') + 1) != 32) return;
  for (int k = INDEX_TID; k < COUNT_OF(indices); k++)
    if (ptx_among(token->text, indices[k])) token->index = (PtxIndex)k;
  token->dimension = (char)(side[1] - 'x');
}

static void resolve_instruction(Names *names, PtxStatement *statement) {
  if (statement->guard) statement->guard->symbol = look_up(names, statement->guard->text);
  for (int k = 0; k < statement->tokens.count; k++) {
    PtxToken *token = &statement->tokens.at[k];
    if (!ptx_is_name(token->text)) continue;
    token->symbol = look_up(names, token->text);
    if (!token->symbol) note_index(token, statement->opcode);
    if (!ptx_is_a(token, SYMBOL_REGISTER)) continue;
    if (k < statement->written) {
      token->symbol->writes++;
      token->symbol->writer = statement;
    } else {
      token->symbol->reads++;
      token->symbol->reads_by_sums += *statement->opcode != 'm' && ptx_is_loose(statement);
    }
  }
}

static void declare_head(Names *names, PtxPart *part) {
  PtxToken *head = part->head.at;
  int open = 0, close = part->name_at + 1;
  while (open < part->name_at && *head[open].text != '(') open++;
  declare(names, (PtxTokens){head + open, part->name_at - open}, NULL);
  if (*head[close].text == '(')
    while (close < part->head.count && *head[close++].text != ')') continue;
  declare(names, (PtxTokens){head + part->name_at + 1, close - part->name_at - 1}, NULL);
  part->bounds_at = close;
  for (PtxSymbol *symbol = part->symbols; symbol && part->kind == PART_ENTRY; symbol = symbol->next)
    if (symbol->kind == SYMBOL_ARGUMENT) symbol->kind = SYMBOL_PARAMETER;
}

static bool resolve_function(Names *names, PtxPart *part) {
  int marks[MAX_DEPTH] = {names->count}, depth = 1;
  names->part = part;
  declare_head(names, part);
  for (int k = 0; k < part->count && names->count < MAX_NAMES; k++) {
    PtxToken *label = part->statements[k].tokens.at;
    if (part->statements[k].kind != STATEMENT_LABEL) continue;
    part->has_twin_labels |= find(names, label->text, strlen(label->text), false) != 0;
    bind_name(names, label->symbol = make(names, (PtxSymbol){.kind = SYMBOL_LABEL, .name = label->text}));
  }
  for (int k = 0; k < part->count; k++) {
    PtxStatement *statement = &part->statements[k];
    if (depth == MAX_DEPTH || names->count >= MAX_NAMES) return false;
    if (statement->kind == STATEMENT_OPEN) marks[depth++] = names->count;
    if (statement->kind == STATEMENT_CLOSE && depth > 1) unbind(names, marks[--depth]);
    if (statement->kind == STATEMENT_INSTRUCTION) resolve_instruction(names, statement);
    if (statement->kind == STATEMENT_DIRECTIVE && ptx_among(statement->opcode + 1, "reg param local shared"))
      declare(names, statement->tokens, statement);
  }
  unbind(names, marks[0]);
  return names->registers <= MAX_REGISTERS;
}

static void declare_part(Names *names, PtxPart *part) {
  PtxSymbol like = {.name = part->head.at[part->name_at].text, .index = -1, .is_defined = true};
  for (int k = 0; k < part->name_at && part->kind == PART_VARIABLE; k++)
    if (*part->head.at[k].text == '.') describe(&like, part->head.at[k].text);
  if (like.kind < SYMBOL_SHARED) like.kind = SYMBOL_OTHER;
  if (part->kind != PART_VARIABLE) like.is_defined = part->has_body;
  if (part->kind == PART_FUNCTION) like.kind = SYMBOL_FUNCTION;
  if (part->kind == PART_ENTRY) like.kind = SYMBOL_ENTRY;
  part->symbol = names->bindings[find(names, like.name, strlen(like.name), false)].symbol;
  if (!part->symbol) bind_name(names, part->symbol = make(names, like));
  part->symbol->is_defined |= like.is_defined;
}

bool ptx_resolve(PtxBody *body, const char *kernel, Arena *arena, Error *error) {
  Names names = {.arena = arena};
  PUSH(names.bindings, names.count) = (Binding){0};
  for (int k = 0; k < body->count; k++)
    if (body->parts[k].kind != PART_HEADER) declare_part(&names, &body->parts[k]);
  bool ok = true;
  for (int k = 0; ok && k < body->count; k++) {
    PtxPart *part = &body->parts[k];
    if (part->has_body) ok = resolve_function(&names, part);
    if (part->has_body && part->kind == PART_ENTRY && ptx_is(part->symbol->name, kernel)) body->entry = part;
    for (int t = part->name_at + 1; part->kind == PART_VARIABLE && t < part->head.count; t++)
      if (ptx_is_name(part->head.at[t].text)) part->head.at[t].symbol = look_up(&names, part->head.at[t].text);
  }
  free(names.bindings);
  if (!ok) return fail(error, ERROR_INPUT, "its PTX has too many registers, names or nested scopes");
  return body->entry || fail(error, ERROR_INPUT, "its module's PTX has no kernel %s", kernel);
}
