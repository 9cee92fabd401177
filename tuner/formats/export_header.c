#include "formats/export_header.h"

#include <string.h>

#include "base/memory.h"
#include "spec/describe.h"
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

static const char *signature_of(Arena *arena, const json_t *entry) {
  const char *list = "";
  size_t k = 0;
  const json_t *size = NULL;
  json_array_foreach (json_object_get(json_object_get(entry, "recipe"), "sizes"), k, size)
    list = keep_text(arena, "%s%s%s", list, k ? ", " : "", json_is_string(size) ? json_string_value(size) : "");
  return keep_text(arena, "%s(%s)", json_text_at(entry, "name"), list);
}

static void write_winners(Arena *arena, const json_t *entries, FILE *out) {
  size_t e = 0;
  const json_t *entry = NULL;
  json_array_foreach (entries, e, entry) {
    fprintf(out, "/* %s on %s\n", c_comment(arena, signature_of(arena, entry)),
            c_comment(arena, json_text_at(entry, "device")));
    size_t k = 0;
    const json_t *tuning = NULL;
    json_array_foreach (json_object_get(entry, "tunings"), k, tuning)
      if (pick_of(tuning, "best"))
        fprintf(out, " *   %s: %s\n", c_comment(arena, pairs_text(json_object_get(tuning, "sizes")).text),
                c_comment(arena, pairs_text(json_object_get(pick_of(tuning, "best"), "params")).text));
    fprintf(out, " */\n");
  }
}

static void write_table(const json_t *entries, const json_t *images, const HeaderNames *names, FILE *out) {
  enum { BYTES_A_LINE = 28 };
  Bytes table = {0};
  json_era_table_encode(entries, images, 0, &table);
  fprintf(out, "\nTUNED_FUNCTION tuner *%s_open(void) {\n  static const unsigned char table[] = {", names->lower);
  for (size_t k = 0; k < table.size; k++)
    fprintf(out, "%s%u,", k % BYTES_A_LINE ? "" : "\n    ", (unsigned char)table.data[k]);
  fprintf(out, "\n  };\n  return tuner_open_memory(table, sizeof table, 0);\n}\n");
  bytes_free(&table);
}

static void write_kernel(const char *identifier, const json_t *entries, const json_t *images, FILE *out) {
  Arena arena = {0};
  // CUDA's entries come first, and they are the ones that the signature is for.
  HeaderNames names = {identifier, c_identifier(&arena, identifier, true),
                       c_string(&arena, signature_of(&arena, json_array_get(entries, 0)))};
  fprintf(out, "\n#ifndef %s_H\n#define %s_H\n\n", names.upper, names.upper);
  write_winners(&arena, entries, out);
  header_write_variants(entries, &names, out);
  write_table(entries, images, &names, out);
  fprintf(out, "\n#endif\n");
  arena_free(&arena);
}

bool header_write(const json_t *catalog, const json_t *images, FILE *out, Error *error) {
  Arena arena = {0};
  json_t *groups = json_object();
  bool ok = true;
  size_t k = 0;
  json_t *item = NULL;
  json_array_foreach (catalog, k, item) {
    const char *name = json_text_at(item, "name");
    const char *identifier = keep_text(&arena, "tuned_%s", c_identifier(&arena, name, false));
    if (!json_has(groups, identifier)) json_object_set_new(groups, identifier, json_array());
    json_t *group = json_object_get(groups, identifier);
    json_array_append(group, item);
    const char *first = json_text_at(json_array_get(group, 0), "name");
    if (ok && strcmp(first, name) != 0)
      ok = fail(error, ERROR_INPUT, "'%s' and '%s' would both be %s in C; export them to separate headers", first, name,
                identifier);
  }
  if (ok) fprintf(out, "%s%s", preamble, header_check_helpers);
  const char *identifier = NULL;
  json_object_foreach (groups, identifier, item)
    if (ok) write_kernel(identifier, item, images, out);
  json_decref(groups);
  arena_free(&arena);
  return ok;
}

bool export_header(Store *store, const json_t *catalog, FILE *out, Error *error) {
  (void)store;
  return header_write(catalog, NULL, out, error);
}

bool export_header_with_binaries(Store *store, const json_t *catalog, FILE *out, Error *error) {
  json_t *images = json_era_store_images(store, catalog, error);
  bool ok = images && header_write(catalog, images, out, error);
  json_decref(images);
  return ok;
}
