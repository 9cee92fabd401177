#include "explain/phrases.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "base/clock.h"
#include "spec/backends.h"

static const Phrase nothing;

Phrase phrase(const char *format, ...) {
  Phrase result;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(result.text, sizeof result.text, format, arguments);
  va_end(arguments);
  return result;
}

Phrase phrase_join(Phrase first, const char *between, Phrase second) {
  return phrase("%s%s%s", first.text, first.text[0] && second.text[0] ? between : "", second.text);
}

Phrase phrase_time(double ns) { return isfinite(ns) ? phrase("%s", duration_text(ns).text) : nothing; }

Phrase phrase_ratio(double ratio) { return isfinite(ratio) ? phrase("%.*fx", decimals_for(ratio), ratio) : nothing; }

Phrase phrase_percent(double fraction) { return isfinite(fraction) ? phrase("%.0f%%", 100 * fraction) : nothing; }

Phrase phrase_count(int64_t count, const char *noun) { return phrase("%" PRId64 " %s%s", count, noun, plural(count)); }

Phrase phrase_rate(double per_second, const char *unit) {
  static const char *const prefixes[] = {"", "k", "M", "G", "T", "P"};
  if (!isfinite(per_second)) return nothing;
  int prefix = 0;
  for (; prefix + 1 < COUNT_OF(prefixes) && per_second >= 999.5; prefix++) per_second /= 1e3;
  return phrase("%.*f %s%s", decimals_for(per_second), per_second, prefixes[prefix], unit);
}

Phrase phrase_value(const Value *value) {
  if (!value) return nothing;
  return value->label ? phrase("%s", value->label) : phrase("%" PRId64, value->number);
}

Phrase phrase_sides(const uint32_t *sides) {
  int count = sides[2] != 1 ? 3 : sides[1] != 1 ? 2 : 1;
  Phrase result = nothing;
  for (int k = 0; k < count && sides_are_known(sides); k++)
    result = phrase_join(result, "x", phrase("%" PRIu32, sides[k]));
  return result;
}

Phrase phrase_processors(const Kernel *kernel) {
  return phrase_count(kernel->sm_count, backend_traits(kernel->backend)->compute_unit);
}

Phrase phrase_device(const Kernel *kernel) { return phrase("%s (%s)", kernel->device, phrase_processors(kernel).text); }

Phrase phrase_resources(unsigned limited_by) {
  static const char *const words[RESOURCE_COUNT] = {"warps", "registers", "shared memory", "blocks"};
  Phrase result = nothing;
  for (Resource r = 0; r < RESOURCE_COUNT; r++)
    if (limited_by >> r & 1) result = phrase_join(result, " and ", phrase("%s", words[r]));
  return result;
}

Phrase phrase_limits(const char *names) {
  unsigned bits = 0;
  for (Resource r = 0; r < RESOURCE_COUNT; r++) bits |= (unsigned)(strstr(names, resource_names[r]) != NULL) << r;
  return phrase_resources(bits);
}

Phrase phrase_savings(Demand from, Demand to) {
  Phrase registers = to.registers < from.registers ? phrase("%d registers a thread", to.registers) : nothing;
  Phrase shared = to.shared_bytes < from.shared_bytes ? phrase("%d bytes of shared memory", to.shared_bytes) : nothing;
  return phrase("at most %s", phrase_join(registers, " and ", shared).text);
}

void print_wrapped(const char *lead, const char *text, FILE *out) {
  enum { WIDTH = 110 };
  int indent = (int)strlen(lead);
  int column = indent;
  fputs(lead, out);
  while (*text) {
    int length = (int)strcspn(text, " ");
    if (column > indent && column + 1 + length > WIDTH)
      column = fprintf(out, "\n%*s", indent, "") - 1;
    else if (column > indent)
      column += fprintf(out, " ");
    for (int k = 0; k < length; k++) fputc(iscntrl((unsigned char)text[k]) ? ' ' : text[k], out);
    column += length;
    text += length + (text[length] == ' ');
  }
  fputc('\n', out);
}
