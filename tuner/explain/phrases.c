#include "explain/phrases.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "base/clock.h"

static const Phrase nothing;

Phrase phrase(const char *format, ...) {
  Phrase result;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(result.text, sizeof result.text, format, arguments);
  va_end(arguments);
  return result;
}

Phrase phrase_time(double ns) { return isfinite(ns) ? phrase("%s", duration_text(ns).text) : nothing; }

Phrase phrase_ratio(double ratio) { return isfinite(ratio) ? phrase("%.*fx", decimals_for(ratio), ratio) : nothing; }

Phrase phrase_percent(double fraction) { return isfinite(fraction) ? phrase("%.0f%%", 100 * fraction) : nothing; }

Phrase phrase_count(int64_t count, const char *noun) {
  return phrase("%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

Phrase phrase_rate(double per_second, const char *unit) {
  static const char *const prefixes[] = {"", "k", "M", "G", "T", "P"};
  if (!isfinite(per_second)) return nothing;
  int prefix = 0;
  for (; prefix + 1 < COUNT_OF(prefixes) && per_second >= 999.5; prefix++) per_second /= 1e3;
  return phrase("%.*f %s%s", decimals_for(per_second), per_second, prefixes[prefix], unit);
}

Phrase phrase_value(const json_t *value) {
  if (json_is_integer(value)) return phrase("%" JSON_INTEGER_FORMAT, json_integer_value(value));
  return json_is_string(value) ? phrase("%s", json_string_value(value)) : nothing;
}

Phrase phrase_sides(const json_t *sides) {
  size_t count = json_array_size(sides);
  while (count > 1 && json_integer_value(json_array_get(sides, count - 1)) == 1) count--;
  Phrase result = phrase_value(json_array_get(sides, 0));
  for (size_t k = 1; k < count; k++) result = phrase("%sx%s", result.text, phrase_value(json_array_get(sides, k)).text);
  return result;
}

const char *processor_noun(const json_t *kernel) {
  return strcmp(json_text_at(kernel, "backend"), "cuda") == 0 ? "SM" : "compute unit";
}

Phrase phrase_device(const json_t *kernel) {
  return phrase("%s (%s)", json_text_at(kernel, "device"),
                phrase_count(json_int_at(kernel, "sm_count"), processor_noun(kernel)).text);
}

Phrase phrase_limits(const char *limited_by) {
  static const char *const words[RESOURCE_COUNT] = {"warps", "registers", "shared memory", "blocks"};
  Phrase result = nothing;
  for (Resource r = 0; r < RESOURCE_COUNT; r++)
    if (strstr(limited_by, resource_names[r]))
      result = phrase("%s%s%s", result.text, result.text[0] ? " and " : "", words[r]);
  return result;
}

Phrase phrase_savings(Demand from, Demand to) {
  Phrase registers = to.registers < from.registers ? phrase("%d registers a thread", to.registers) : nothing;
  Phrase shared = to.shared_bytes < from.shared_bytes ? phrase("%d bytes of shared memory", to.shared_bytes) : nothing;
  return phrase("at most %s%s%s", registers.text, registers.text[0] && shared.text[0] ? " and " : "", shared.text);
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
