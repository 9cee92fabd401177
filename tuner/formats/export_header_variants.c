// The list of a kernel's variants, for a program to instantiate, and the handle that answers only with those.
#include <inttypes.h>

#include "base/memory.h"
#include "formats/export_header.h"
#include "formats/export_header_listing.h"

static void write_inclusion(const HeaderNames *names, int variant, int step, json_t *macros, FILE *out) {
  const char *macro = NULL;
  const json_t *value = NULL;
  fprintf(out, "namespace %s_%d_%d {\n", names->lower, variant, step);
  json_object_foreach (macros, macro, value) {
    fprintf(out, "#pragma push_macro(\"%s\")\n#undef %s\n", macro, macro);
    if (json_is_string(value)) fprintf(out, "#define %s %s\n", macro, json_string_value(value));
  }
  fprintf(out, "#include %s_SOURCE\n", names->upper);
  json_object_foreach (macros, macro, value) fprintf(out, "#pragma pop_macro(\"%s\")\n", macro);
  fprintf(out, "}\n");
}

static void write_builds(const Listing *listing, const HeaderNames *names, Form most, FILE *out) {
  fprintf(out, "#define %s_BUILDS", names->upper);
  for (const ListedVariant *variant = listing->variants; variant != listing->variants + listing->count; variant++) {
    const char *macro = NULL;
    const json_t *value = NULL;
    fprintf(out, " 0x%" PRIx64 "ULL", variant->form <= most ? variant->build : 0);
    json_object_foreach (variant->relies_on, macro, value)
      fprintf(out, " * (%s_HAS_%s ? 1U : 0U)", names->upper, macro);
    fprintf(out, ",");
  }
  fprintf(out, " 0\n");
}

static void write_list(const Listing *listing, const HeaderNames *names, Form most, FILE *out) {
  for (int v = 0; v < listing->count; v++) {
    const ListedVariant *variant = &listing->variants[v];
    for (int s = 0; variant->form <= most && s < variant->step_count; s++)
      if (variant->steps[s].form != FORM_OWN) write_inclusion(names, v, s, variant->steps[s].macros, out);
  }
  fprintf(out, "#define %s_KERNELS(X)", names->upper);
  for (int v = 0; v < listing->count; v++) {
    const ListedVariant *variant = &listing->variants[v];
    for (int s = 0; variant->form <= most && s < variant->step_count; s++) {
      if (!variant->steps[s].code) continue;
      fprintf(out, " \\\n  X(%d, %d, ", v, s);
      if (variant->steps[s].form != FORM_OWN) fprintf(out, "%s_%d_%d::", names->lower, v, s);
      fprintf(out, "%s)", variant->steps[s].code->kernel);
    }
  }
  fprintf(out, "\n");
  write_builds(listing, names, most, out);
}

// A message and no error: without the variant the program is right, only slower.
static void write_omission(Listing *listing, const HeaderNames *names, const char *what, const char *why, FILE *out) {
  fprintf(out, "#pragma message(%s)\n",
          c_string(&listing->arena, keep_text(&listing->arena, "%s: %s left out, as %s", names->lower, what, why)));
}

static void write_lists_with_source(Listing *listing, const HeaderNames *names, bool has_unchecked, FILE *out) {
  Arena *arena = &listing->arena;
  fprintf(out,
          "/* Some variants need other macros. For those, define %s_SOURCE as the path of \"%s\". */\n"
          "#if defined(%s_SOURCE) && defined(__cplusplus)\n",
          names->upper, c_comment(arena, listing->own->source), names->upper);
  for (int v = 0; v < listing->count; v++)
    if (listing->variants[v].obstacle)
      write_omission(listing, names, keep_text(arena, "variant %d is", v), listing->variants[v].obstacle, out);
  if (has_unchecked) {
    fprintf(out, "#ifdef %s_UNCHECKED\n", names->upper);
    write_list(listing, names, FORM_UNCHECKED, out);
    fprintf(out, "#else\n");
    write_omission(listing, names, "variants with other macros are",
                   keep_text(arena,
                             "the export could not read the source. Sweep the spec with this database and export "
                             "again, or define %s_UNCHECKED if no header depends on those macros",
                             names->upper),
                   out);
  }
  write_list(listing, names, FORM_INCLUDED, out);
  fprintf(out, "%s#else\n", has_unchecked ? "#endif\n" : "");
}

static void write_find(Kernels entries, const HeaderNames *names, FILE *out) {
  // The checks' warnings must not stop a build with -Werror.
  fprintf(out,
          "\n#pragma GCC diagnostic push\n#pragma GCC diagnostic warning \"-Wdeprecated-declarations\"\n"
          "TUNED_FUNCTION tuner_kernel *%s_find(tuner *table, const char *device) {\n",
          names->lower);
  // Entries with variants to compile in come first.
  if (!backend_traits(entries.of[0].backend)->has_header_variants)
    fprintf(out, "  return tuner_find(table, %s, device);\n", names->signature);
  else
    fprintf(out,
            "  static const uint64_t builds[] = {%s_BUILDS};\n"
            "  return tuner_find_among(table, %s, device, builds, sizeof builds / sizeof builds[0]);\n",
            names->upper, names->signature);
  fprintf(out, "}\n#pragma GCC diagnostic pop\n");
}

void header_write_variants(Kernels entries, const HeaderNames *names, FILE *out) {
  Listing listing;
  header_listing_open(&listing, entries);
  bool wants_source = false;
  bool has_unchecked = false;
  for (int v = 0; v < listing.count; v++) {
    const ListedVariant *variant = &listing.variants[v];
    has_unchecked |= variant->form == FORM_UNCHECKED;
    wants_source |= has_unchecked || variant->form == FORM_INCLUDED || variant->obstacle;
    if (variant->form == FORM_UNAVAILABLE)
      fprintf(out, "/* Variant %d is left out, as this program cannot compile it. tuner_launch can run it. */\n", v);
  }
  const char *macro = NULL;
  const json_t *value = NULL;
  json_object_foreach (listing.own_macros, macro, value)
    header_write_check(names, listing.own_sources, macro, json_string_value(value), out);
  if (wants_source) write_lists_with_source(&listing, names, has_unchecked, out);
  write_list(&listing, names, FORM_OWN, out);
  if (wants_source) fprintf(out, "#endif\n");
  write_find(entries, names, out);
  header_listing_close(&listing);
}
