// Generated checks that the program's macros are those that the default was tuned with. Where one is not, the
// variants that rely on it are not served. That is no error, as a program may have used the name again since.
#include <string.h>

#include "base/memory.h"
#include "formats/export_header.h"
#include "formats/export_header_macros.h"

const char header_check_helpers[] =
    "\n#if !defined(TUNED_CHECKS) && defined(__cplusplus) && __cplusplus >= 201103L\n"
    "#define TUNED_CHECKS\n"
    "#define TUNED_QUOTE(...) #__VA_ARGS__\n"
    "#define TUNED_TEXT(...) TUNED_QUOTE(__VA_ARGS__)\n"
    "extern \"C++\" {\n"
    "template <bool> struct tuned_truth {};\n"
    "constexpr bool tuned_texts_agree(const char *tuned_a, const char *tuned_b) {\n"
    "  return *tuned_a == *tuned_b && (!*tuned_a || tuned_texts_agree(tuned_a + 1, tuned_b + 1));\n"
    "}\n"
    "}\n"
    "#endif\n";

// A number may be spelled as any constant expression. A bare `#define FAST` is for #ifdef, to which all values are one.
static const char *agreement(Arena *arena, const char *macro, const char *value) {
  const char *digits = value + (value[0] == '-');
  if (digits[0] && !digits[strspn(digits, "0123456789")])
    return keep_text(arena, "!*TUNED_TEXT(%s) || (%s + 0) == %s", macro, macro, value);
  return keep_text(arena, "tuned_texts_agree(TUNED_TEXT(%s), TUNED_TEXT(%s))", macro, value);
}

void header_write_check(const HeaderNames *names, const Sources *sources, const char *macro, const char *value,
                        FILE *out) {
  Arena arena = {0};
  const char *result = keep_text(&arena, "%s_HAS_%s", names->upper, macro);
  const char *function = keep_text(&arena, "%s_has_%s", names->lower, macro);
  const char *advice = c_string(
      &arena, keep_text(&arena,
                        "%s: the default was tuned with %s as %s, so variants that rely on that are left out. Give it "
                        "that value both for the kernel's source and for this header",
                        names->lower, macro, value));
  fprintf(out, "#if !defined(TUNED_CHECKS) || defined(%s_UNCHECKED)\n#define %s 1\n", names->upper, result);
  // Only overloading can warn of a constant expression, which need not be one that #if understands.
  fprintf(out,
          "#elif defined(%s)\nextern \"C++\" {\n"
          "TUNED_FUNCTION int %s(tuned_truth<true>) { return 1; }\n"
          "__attribute__((deprecated(%s)))\nTUNED_FUNCTION int %s(tuned_truth<false>) { return 0; }\n}\n"
          "#define %s %s(tuned_truth<(%s)>())\n#else\n",
          macro, function, advice, function, result, function, agreement(&arena, macro, value));
  bool shows = sources && macros_absence_shows(&arena, sources, macro, value);
  if (shows) fprintf(out, "#pragma message(%s)\n", advice);
  fprintf(out, "#define %s %d\n#endif\n", result, !shows);
  arena_free(&arena);
}
