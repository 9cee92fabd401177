// Values for the macros that a source expects its build to define.
#include <inttypes.h>

#include "base/file.h"
#include "starter/integers.h"
#include "starter/mend.h"
#include "starter/names.h"

// Each is one more pass over the source and its headers.
enum { MAX_BRANCHES_TRIED = 100 };

// The compiler's or a library's, which the system's headers define.
static bool is_reserved(const char *name) {
  static const char *const prefixes[] = {"_", "CUDA", "CUB", "CUDNN", "CCCL_", "THRUST_", "NV_", "CL_", "cl_", "HIP"};
  for (int k = 0; k < COUNT_OF(prefixes); k++)
    if (has_prefix(name, prefixes[k])) return true;
  return has_suffix(name, "_VERSION") || has_suffix(name, "_MAX") || is_among(name, " WIN32 WIN64 NDEBUG ");
}

static void define_number(Setup *setup, const char *name, int64_t value, SettingKind kind) {
  setup_define(setup, name, keep_text(setup->arena, "%" PRId64, value), kind);
}

static void define_guess(Setup *setup, const Outline *outline, const char *name) {
  define_number(setup, name, name_guess(name, setup->guess_round, outline->thread_axes > 1), SETTING_GUESSED);
}

static bool is_in_code(const Outline *outline, const char *name) {
  for (const Token *at = outline->text.code.at; at < outline->text.code.end; at++)
    if (token_is(at, name)) return true;
  return false;
}

// An #if takes an undefined macro for 0. Where the source lists its values, or computes with it, it was not meant to.
static bool define_tested(Setup *setup, const Outline *outline, const char *name) {
  int64_t least = INT64_MAX;
  int64_t most = 0;
  EACH (const Mention, mention, outline->text.macros.mentions) {
    int64_t value = 0;
    if (strcmp(mention->name, name) != 0) continue;
    if (mention->kind == MENTION_ASKED || mention->kind == MENTION_GUARDED) return false;
    if (!mention->is_equality || !read_integer(mention->compared, &value)) continue;
    least = MIN(least, value);
    most = MAX(most, value);
  }
  if (least >= most && is_in_code(outline, name))
    define_guess(setup, outline, name);
  else if (least < most || name_meaning(name) != MEANING_PROBLEM)
    define_number(setup, name, least < most ? least : 0, SETTING_CHOSEN);
  else
    return false;
  return true;
}

static bool was_ever_defined(const Outline *outline, const char *name) {
  EACH (Macro *const, macro, outline->text.macros.all)
    if (strcmp((*macro)->name, name) == 0) return true;
  return false;
}

bool mend_tested_macros(Setup *setup, const Outline *outline) {
  bool has_changed = false;
  EACH (const Mention, mention, outline->text.macros.mentions)
    if (mention->kind == MENTION_TESTED && !is_reserved(mention->name) && !setup_find(setup, mention->name) &&
        !was_ever_defined(outline, mention->name) && !outline_defines(outline, mention->name) &&
        outline_reaches(outline, mention))
      has_changed |= define_tested(setup, outline, mention->name);
  return has_changed;
}

static bool branch_helps(const Setup *setup, const Outline *before, const char *name) {
  Outline after;
  bool helps = outline_read(setup, &after, &(Error){0}) &&
               (name ? outline_defines(&after, name) && after.text.error_count <= before->text.error_count
                     : after.text.error_count < before->text.error_count);
  outline_free(&after);
  return helps;
}

bool mend_by_branch(Setup *setup, const Outline *outline, const char *name) {
  Texts tried = {0};
  if (name ? outline_defines(outline, name) : outline->text.error_count == 0) return false;
  EACH (const Mention, mention, outline->text.macros.mentions) {
    const Setting *setting = setup_find(setup, mention->name);
    const char *value = mention->compared ? mention->compared : "1";
    bool is_free = setting ? setting->kind == SETTING_CHOSEN || setting->kind == SETTING_GUESSED
                           : !was_ever_defined(outline, mention->name);
    if (mention->kind == MENTION_USED || !is_free || is_reserved(mention->name) || tried.count == MAX_BRANCHES_TRIED ||
        (name && strcmp(mention->name, name) == 0) ||
        !setup_add(setup, &tried, keep_text(setup->arena, "%s=%s", mention->name, value)))
      continue;
    Setup changed = setup_copy(setup);
    setup_define(&changed, mention->name, value, SETTING_CHOSEN);
    if (!branch_helps(&changed, outline, name)) continue;
    *setup = changed;
    return true;
  }
  return false;
}

static bool stands_as_type(const Token *at) {
  bool starts_declaration =
      token_among(at - 1, " const volatile __global global __local local __constant __shared__ ; { } ");
  const Token *next = at + 1;
  return token_is_name(next) || token_is(at - 1, "typedef") ||
         (token_is(next, "*") && (starts_declaration || token_among(next + 1, " ) > const restrict __restrict__ ")));
}

// A build with NDEBUG never compiles an assert, so one may name what is long gone.
static bool is_only_asserted(const Outline *outline, const char *name) {
  Span code = outline->text.code;
  for (const Token *at = code.at; at < code.end; at++) {
    if (token_is(at, name)) return false;
    if (token_is(at, "assert") && token_is(at + 1, "(")) at = span_inside(at + 1, code.end).end;
  }
  return is_in_code(outline, name);
}

bool mend_by_guess(Setup *setup, const Outline *outline, const char *name) {
  bool is_type = false;
  bool is_called = false;
  if (setup_find(setup, name) || outline_defines(outline, name) || !outline_mentions(outline, name)) return false;
  if (is_only_asserted(outline, name)) return setup_add(setup, &setup->options, "-DNDEBUG");
  for (const Token *at = outline->text.code.at; at < outline->text.code.end; at++) {
    if (!token_is(at, name)) continue;
    if (token_among(at + 1, " [ . -> :: = ") || token_among(at - 1, " struct . -> ")) return false;
    is_called |= token_is(at + 1, "(");
    is_type |= stands_as_type(at);
  }
  EACH (const Definition, kernel, outline->definitions) {
    Span rest = kernel->statement.parameters;
    for (Span item; span_next_item(&rest, span_find_in_types, &item);) is_type |= token_is(item.at, name);
  }
  if (is_type)
    setup_define(setup, name, strcasestr(name, "idx") || strcasestr(name, "index") ? "int" : "float", SETTING_CHOSEN);
  if (!is_type && !is_called) define_guess(setup, outline, name);
  return is_type || !is_called;
}

bool mend_by_next_round(Setup *setup, const Outline *outline) {
  if (setup->guess_round + 1 == GUESS_ROUNDS) return false;
  setup->guess_round++;
  EACH (const Setting, setting, setup->settings)
    if (setting->kind == SETTING_GUESSED) define_guess(setup, outline, setting->macro);
  return true;
}
