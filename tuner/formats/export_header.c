#include "formats/export_header.h"

#include <string.h>

#include "base/memory.h"
#include "store/encode.h"

static const char preamble[] =
    "/* Written by `tuner export`. For each kernel NAME:\n"
    " *\n"
    " *   TUNED_NAME_KERNELS(X)           X(variant, step, kernel) for each CUDA kernel to instantiate\n"
    " *   tuned_name_find(table, device)  a handle that answers only with those; tuner_variant says which.\n"
    " *                                   Queries give the sizes in the spec's order\n"
    " *   tuned_name_open()               the results as they were at the export, with no file to ship\n"
    " */\n"
    "#include <tuner.h>\n\n"
    "#ifndef TUNED_FUNCTION\n"
    "#define TUNED_FUNCTION static inline __attribute__((unused))\n"
    "#endif\n";

static const char *signature_of(Arena *arena, const Kernel *entry) {
  const char *list = "";
  for (int k = 0; k < entry->recipe.sizes.count; k++)
    list = keep_text(arena, "%s%s%s", list, k ? ", " : "", entry->recipe.sizes.of[k]);
  return keep_text(arena, "%s(%s)", entry->name, list);
}

static const char *identifier_of(Arena *arena, const Kernel *entry) {
  return keep_text(arena, "tuned_%s", c_identifier(arena, entry->name, false));
}

static void write_winners(Arena *arena, const Kernel *entry, FILE *out) {
  fprintf(out, "/* %s on %s\n", c_comment(arena, signature_of(arena, entry)), c_comment(arena, entry->device));
  EACH (const Tuning, tuning, entry->tunings)
    if (tuning_valid_pick(tuning, PICK_BEST))
      fprintf(out, " *   %s: %s\n", c_comment(arena, values_text(tuning->sizes).text),
              c_comment(arena, values_text(tuning->picks[PICK_BEST]->result.params).text));
  fprintf(out, " */\n");
}

static void write_table(const Bytes *table, const HeaderNames *names, FILE *out) {
  enum { BYTES_A_LINE = 28 };
  fprintf(out, "\nTUNED_FUNCTION tuner *%s_open(void) {\n  static const unsigned char table[] = {", names->lower);
  for (size_t k = 0; k < table->size; k++)
    fprintf(out, "%s%u,", k % BYTES_A_LINE ? "" : "\n    ", (unsigned char)table->data[k]);
  fprintf(out, "\n  };\n  return tuner_open_memory(table, sizeof table, 0);\n}\n");
}

// `binaries` is the store to take them from, or NULL.
static bool write_kernel(Kernels entries, Store *binaries, FILE *out, Error *error) {
  Arena arena = {0};
  TableEncoder encoder = {0};
  Bytes table = {0};
  bool ok = true;
  // The entries that a program compiles itself come first, and they are the ones that the signature is for.
  const char *identifier = identifier_of(&arena, entries.of);
  HeaderNames names = {identifier, c_identifier(&arena, identifier, true),
                       c_string(&arena, signature_of(&arena, entries.of))};
  fprintf(out, "\n#ifndef %s_H\n#define %s_H\n\n", names.upper, names.upper);
  EACH (const Kernel, entry, entries) {
    Images images = {0};
    ok = ok && (!binaries || store_images_of(binaries, entry, &arena, &images, error));
    table_encoder_add(&encoder, entry, images);
    write_winners(&arena, entry, out);
  }
  table_encoder_finish(&encoder, 0, &table);
  header_write_variants(entries, &names, out);
  write_table(&table, &names, out);
  fprintf(out, "\n#endif\n");
  bytes_free(&table);
  arena_free(&arena);
  return ok;
}

static bool names_are_distinct(Kernels kernels, Error *error) {
  Arena arena = {0};
  const char **identifiers = KEEP(&arena, const char *, kernels.count);
  bool ok = true;
  for (int k = 0; ok && k < kernels.count; k++) {
    identifiers[k] = identifier_of(&arena, &kernels.of[k]);
    const char *first = kernels.of[index_of_name(identifiers[k], identifiers, k + 1)].name;
    if (strcmp(first, kernels.of[k].name) != 0)
      ok = fail(error, ERROR_INPUT, "'%s' and '%s' would both be %s in C; export them to separate headers", first,
                kernels.of[k].name, identifiers[k]);
  }
  arena_free(&arena);
  return ok;
}

// With no store, there are no binaries.
bool header_export_with_binaries(Store *store, Kernels kernels, FILE *out, Error *error) {
  if (!names_are_distinct(kernels, error)) return false;
  fprintf(out, "%s%s", preamble, header_check_helpers);
  for (int first = 0, end = 0; first < kernels.count; first = end) {
    while (end < kernels.count && strcmp(kernels.of[end].name, kernels.of[first].name) == 0) end++;
    if (!write_kernel((Kernels){&kernels.of[first], end - first}, store, out, error)) return false;
  }
  return true;
}

bool header_export(Store *store, Kernels kernels, FILE *out, Error *error) {
  (void)store;
  return header_export_with_binaries(NULL, kernels, out, error);
}
