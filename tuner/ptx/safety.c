// What a kernel's instructions allow. Only the lists of safe things decide; the others just word the reason.
#include "ptx/body.h"

static const char pure[] =
    "mov add mul fma mad setp cvt cvta shl shr sub and or xor not selp abs addc bfe bfi bfind bmsk brev clz cnot "
    "copysign cos div dp2a dp4a ex2 fns isspacep lg2 lop3 mad24 madc max min mul24 neg popc prmt rcp rem rsqrt sad "
    "set shf sin slct sqrt subc szext tanh testp";
static const char control[] = "bra ret exit call brx trap";
static const char plain_access[] = "global local const param param::entry param::func nc weak ca cg cs lu wb v2 v4 v8";
static const char shared_spaces[] = "shared shared::cta shared::cluster";

static const struct {
  const char *words, *what;
} unsafe[] = {
    {"bar barrier mbarrier", "a barrier"},
    {"shfl vote match redux activemask elect mma wmma wgmma ldmatrix stmatrix movmatrix ldu", "a warp operation"},
    {"atom red", "an atomic operation"},
    {"membar fence", "a fence"},
    {"%laneid %warpid %nwarpid %lanemask_eq %lanemask_le %lanemask_lt %lanemask_ge %lanemask_gt", "a lane register"},
    {"%smid %nsmid", "an SM register"},
    {"%clock %clock_hi %clock64 %globaltimer %globaltimer_lo %globaltimer_hi", "a clock register"},
};

bool ptx_is_pure(const PtxStatement *statement) { return ptx_among(statement->opcode, pure); }

static void refuse_word(const PtxReading *reading, const char *word, const char *otherwise) {
  const char *what = *word == '%' && strstr(word, "cluster") ? "a cluster register" : otherwise;
  for (int k = 0; k < COUNT_OF(unsafe); k++)
    if (ptx_among(word, unsafe[k].words)) what = unsafe[k].what;
  REFUSE(reading, why_fixed_block, "it has %s (%.60s)", what, word);
}

bool ptx_is_plain_access(const char *opcode) {
  for (const char *dot = strchr(opcode, '.'); dot; dot = strchr(dot + 1, '.')) {
    const char *word = dot + 1;
    bool is_cache_hint = ptx_starts(word, "L1") || ptx_starts(word, "L2");
    if (!ptx_among(word, plain_access) && !ptx_type_bits(word) && !is_cache_hint) return false;
  }
  return true;
}

static void judge_opcode(const PtxReading *reading, const PtxStatement *statement) {
  const char *opcode = statement->opcode, *unknown = "an instruction that is not known to be safe";
  bool is_access = ptx_among(opcode, "ld st prefetch");
  if (ptx_modifier(opcode, shared_spaces))
    REFUSE(reading, why_fixed_block, "it uses shared memory (%s)", opcode);
  else if (is_access && ptx_modifier(opcode, "volatile relaxed acquire release mmio cv wt"))
    refuse_word(reading, opcode, "a volatile or ordered access");
  else if (is_access ? !ptx_is_plain_access(opcode) : !ptx_is_pure(statement) && !ptx_among(opcode, control))
    refuse_word(reading, opcode, unknown);
}

// Returns the callee's token.
static const PtxToken *judge_call(const PtxReading *reading, const PtxStatement *statement) {
  const PtxToken *callee = ptx_operand(statement, *statement->tokens.at->text == '(').at;
  const char *name = callee->text;
  if (!ptx_is_a(callee, SYMBOL_FUNCTION))
    REFUSE(reading, why_no_variant, "it calls through a function pointer");
  else if (callee->symbol->is_defined && !strstr(name, "cudaLaunch"))
    return callee;
  else if (ptx_among(name, "vprintf malloc free __assertfail"))
    REFUSE(reading, why_fixed_block, "it calls %s", *name == 'v' ? "printf" : *name == '_' ? "assert" : name);
  else if (strstr(name, "Launch") || strstr(name, "GetParameterBuffer"))
    REFUSE(reading, why_no_variant, "it launches kernels (%.60s)", name);
  else
    REFUSE(reading, why_no_variant, "it calls a function of another file (%.200s)", name);
  return callee;
}

static void judge_operand(const PtxReading *reading, const PtxPart *part, const PtxToken *token) {
  const char *text = token->text;
  if (!ptx_is_name(text) || ptx_is(text, "_") || ptx_is(text, "WARP_SZ")) return;
  switch (token->symbol ? token->symbol->kind : SYMBOL_OTHER) {
    case SYMBOL_SHARED: REFUSE(reading, why_fixed_block, "it uses shared memory"); break;
    case SYMBOL_TEXTURE: REFUSE(reading, why_no_variant, "it has a texture or surface reference (%.200s)", text); break;
    case SYMBOL_FUNCTION:
    case SYMBOL_ENTRY: REFUSE(reading, why_no_variant, "it takes a function pointer (%.200s)", text); break;
    case SYMBOL_OTHER:
      if (token->symbol || *text != '%')
        REFUSE(reading, why_no_variant, "it has a name that is not understood (%.200s)", text);
      else if (!token->index)
        refuse_word(reading, text, "a special register that is not known to be safe");
      else if (part != reading->body->entry)
        REFUSE(reading, why_fixed_block, "it calls a function that reads %s (%.200s)", text, part->symbol->name);
      break;
    default:
      if (strchr(text, '.')) refuse_word(reading, text, "an operand that is not known to be safe");
  }
}

static void judge_statement(const PtxReading *reading, const PtxPart *part, const PtxStatement *statement) {
  const char *opcode = statement->opcode;
  if (statement->kind == STATEMENT_DIRECTIVE) {
    if (ptx_among(opcode + 1, "callprototype calltargets"))
      REFUSE(reading, why_no_variant, "it calls through a function pointer");
    else if (!ptx_among(opcode + 1, "reg param local shared pragma branchtargets"))
      REFUSE(reading, why_no_variant, "it has a directive that is not understood (%.60s)", opcode);
  }
  if (statement->kind != STATEMENT_INSTRUCTION) return;
  judge_opcode(reading, statement);
  const PtxToken *callee = ptx_among(opcode, "call") ? judge_call(reading, statement) : NULL;
  if (statement->guard) judge_operand(reading, part, statement->guard);
  for (int k = 0; k < statement->tokens.count; k++)
    if (&statement->tokens.at[k] != callee) judge_operand(reading, part, &statement->tokens.at[k]);
  if (part != reading->body->entry && ptx_among(opcode, "exit"))
    REFUSE(reading, why_one_item, "it calls a function that ends the thread");
}

static void judge_head(const PtxReading *reading, const PtxPart *part) {
  for (int k = 0; k < part->head.count; k++) {
    const PtxToken *token = &part->head.at[k];
    const char *text = token->text;
    if (part->kind == PART_HEADER && ptx_is(text, "debug"))
      REFUSE(reading, why_no_variant, "it was compiled for debugging (-G)");
    if (part->kind == PART_VARIABLE && (ptx_is_a(token, SYMBOL_FUNCTION) || ptx_is_a(token, SYMBOL_ENTRY)))
      REFUSE(reading, why_no_variant, "it has a table of function pointers (%.200s)", part->symbol->name);
    if (part != reading->body->entry || k < part->bounds_at || *text != '.') continue;
    if (ptx_among(text + 1, "reqnctapercluster explicitcluster blocksareclusters"))
      REFUSE(reading, why_no_variant, "it must be launched in clusters (%s)", text);
    else if (!ptx_among(text + 1, "maxntid reqntid minnctapersm maxnctapersm maxnreg maxclusterrank pragma"))
      REFUSE(reading, why_no_variant, "it has a directive that is not understood (%.60s)", text);
  }
}

void ptx_judge(const PtxReading *reading) {
  const char *text = reading->kernel->text;
  if (strstr(text, "%" OWN) || strstr(text, "$" OWN))
    REFUSE(reading, why_no_variant, "it has names that tuner keeps for itself");
  for (int p = 0; p < reading->body->count; p++) {
    const PtxPart *part = &reading->body->parts[p];
    judge_head(reading, part);
    for (int k = 0; k < part->count; k++) judge_statement(reading, part, &part->statements[k]);
  }
}
