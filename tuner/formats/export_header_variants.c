// The list of a kernel's variants, for a program to instantiate. A grid is only right for the code it was
// tuned with, so a variant is listed only if the program's own compiler can make that code.
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "formats/export_header.h"
#include "store/encode.h"

// In order of how much the program must do.
typedef enum { FORM_OWN, FORM_INCLUDED, FORM_UNAVAILABLE } Form;

typedef struct {
  const HeaderNames *names;
  FILE *out;
  Arena arena;
  json_t *picks;      // one for each build
  const json_t *own;  // the code that the program is taken to compile as it stands
  bool own_defines;   // whether its macros are known too
  bool has_symbols;
} Listing;

static const json_t *step_code(const json_t *pick, size_t step) {
  return json_object_get(json_array_get(json_object_get(pick, "steps"), step), "code");
}

static size_t step_count(const json_t *pick) { return json_array_size(json_object_get(pick, "steps")); }

static const json_t *first_code(const json_t *pick) {
  for (size_t s = 0; s < step_count(pick); s++)
    if (step_code(pick, s)) return step_code(pick, s);
  return NULL;
}

static bool same(const json_t *a, const json_t *b, const char *key) {
  return json_equal(json_object_get(a, key), json_object_get(b, key));
}

static void admit(Listing *listing, json_t *pick, bool is_default) {
  if (!pick || !pick_build(pick)) return;
  if (is_default && !listing->own) {
    listing->own = first_code(pick);
    listing->own_defines = true;
  }
  // Where a size reaches the compiler, the default has no single set of macros.
  if (is_default) listing->own_defines &= same(listing->own, first_code(pick), "defines");
  size_t k = 0;
  const json_t *other = NULL;
  json_array_foreach (listing->picks, k, other)
    if (pick_build(other) == pick_build(pick)) return;
  json_array_append(listing->picks, pick);
}

static void gather(Listing *listing, const json_t *entries) {
  static const char *const roles[] = {"default", "plain", "best"};
  size_t e = 0;
  size_t k = 0;
  const json_t *entry = NULL;
  const json_t *item = NULL;
  for (int r = 0; r < COUNT_OF(roles); r++) {
    json_array_foreach (entries, e, entry) {
      if (strcmp(json_text_at(entry, "backend"), "cuda") != 0) continue;
      json_array_foreach (json_object_get(entry, "tunings"), k, item) admit(listing, pick_of(item, roles[r]), r == 0);
      json_array_foreach (json_object_get(json_object_get(entry, "recipe"), "args"), k, item)
        listing->has_symbols |= json_has(item, "symbol");
    }
  }
  if (!listing->own) listing->own = first_code(json_array_get(listing->picks, 0));
}

static size_t macro_length(const char *define) {
  return strspn(define, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static Form code_form(const Listing *listing, const json_t *code) {
  const json_t *defines = json_object_get(code, "defines");
  if (!c_is_contained(json_text_at(code, "kernel")) || !same(code, listing->own, "options") ||
      !same(code, listing->own, "source"))
    return FORM_UNAVAILABLE;
  if (listing->own_defines ? same(code, listing->own, "defines") : json_array_size(defines) == 0) return FORM_OWN;
  for (size_t k = 0; k < json_array_size(defines); k++) {
    const char *define = json_string_value(json_array_get(defines, k));
    if (!define || !macro_length(define) || define[macro_length(define)] != '=' || !c_is_contained(define))
      return FORM_UNAVAILABLE;
  }
  // Each inclusion would have symbols of its own, which the program does not set.
  return listing->has_symbols ? FORM_UNAVAILABLE : FORM_INCLUDED;
}

static Form pick_form(const Listing *listing, const json_t *pick) {
  Form form = FORM_OWN;
  for (size_t s = 0; s < step_count(pick); s++)
    if (step_code(pick, s)) form = MAX(form, code_form(listing, step_code(pick, s)));
  return form;
}

static void write_inclusion(const Listing *listing, size_t variant, size_t step, const json_t *code) {
  const json_t *defines = json_object_get(code, "defines");
  size_t k = 0;
  const json_t *item = NULL;
  fprintf(listing->out, "namespace %s_%zu_%zu {\n", listing->names->lower, variant, step);
  json_array_foreach (defines, k, item) {
    const char *define = json_string_value(item);
    int length = (int)macro_length(define);
    fprintf(listing->out, "#pragma push_macro(\"%.*s\")\n#undef %.*s\n#define %.*s %s\n", length, define, length,
            define, length, define, define + length + 1);
  }
  fprintf(listing->out, "#include %s_SOURCE\n", listing->names->upper);
  json_array_foreach (defines, k, item)
    fprintf(listing->out, "#pragma pop_macro(\"%.*s\")\n", (int)macro_length(json_string_value(item)),
            json_string_value(item));
  fprintf(listing->out, "}\n");
}

static void write_list(const Listing *listing, Form most) {
  FILE *out = listing->out;
  size_t v = 0;
  const json_t *pick = NULL;
  json_array_foreach (listing->picks, v, pick)
    for (size_t s = 0; pick_form(listing, pick) <= most && s < step_count(pick); s++)
      if (step_code(pick, s) && code_form(listing, step_code(pick, s)) == FORM_INCLUDED)
        write_inclusion(listing, v, s, step_code(pick, s));
  fprintf(out, "#define %s_KERNELS(X)", listing->names->upper);
  json_array_foreach (listing->picks, v, pick) {
    for (size_t s = 0; pick_form(listing, pick) <= most && s < step_count(pick); s++) {
      if (!step_code(pick, s)) continue;
      fprintf(out, " \\\n  X(%zu, %zu, ", v, s);
      if (code_form(listing, step_code(pick, s)) == FORM_INCLUDED)
        fprintf(out, "%s_%zu_%zu::", listing->names->lower, v, s);
      fprintf(out, "%s)", json_text_at(step_code(pick, s), "kernel"));
    }
  }
  fprintf(out, "\n#define %s_BUILDS", listing->names->upper);
  json_array_foreach (listing->picks, v, pick)
    fprintf(out, " 0x%" PRIx64 "ULL,", pick_form(listing, pick) <= most ? pick_build(pick) : 0);
  fprintf(out, " 0\n");
}

void header_write_variants(const json_t *entries, const HeaderNames *names, FILE *out) {
  Listing listing = {.names = names, .out = out, .picks = json_array()};
  gather(&listing, entries);
  bool includes = false;
  size_t v = 0;
  const json_t *pick = NULL;
  json_array_foreach (listing.picks, v, pick) {
    includes |= pick_form(&listing, pick) == FORM_INCLUDED;
    if (pick_form(&listing, pick) == FORM_UNAVAILABLE)
      fprintf(out, "/* Variant %zu is left out, as this program cannot compile it. tuner_launch can run it. */\n", v);
  }
  if (includes) {
    fprintf(out,
            "/* Some variants need other macros. For those, define %s_SOURCE as the path of \"%s\". */\n#if "
            "defined(%s_SOURCE) && defined(__cplusplus)\n",
            names->upper, c_comment(&listing.arena, json_text_at(listing.own, "source")), names->upper);
    write_list(&listing, FORM_INCLUDED);
    fprintf(out, "#else\n");
  }
  write_list(&listing, FORM_OWN);
  fprintf(out, "%s\nTUNED_FUNCTION tuner_kernel *%s_find(tuner *table, const char *device) {\n",
          includes ? "#endif\n" : "", names->lower);
  // CUDA's entries come first. An OpenCL program has no variants compiled in.
  if (strcmp(json_text_at(json_array_get(entries, 0), "backend"), "cuda") != 0)
    fprintf(out, "  return tuner_find(table, %s, device);\n}\n", names->signature);
  else
    fprintf(out,
            "  static const uint64_t builds[] = {%s_BUILDS};\n"
            "  return tuner_find_among(table, %s, device, builds, sizeof builds / sizeof builds[0]);\n}\n",
            names->upper, names->signature);
  json_decref(listing.picks);
  arena_free(&listing.arena);
}
