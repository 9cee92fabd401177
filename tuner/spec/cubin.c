#include "spec/cubin.h"

#include <elf.h>
#include <string.h>

enum { MACHINE_CUDA = 190 };

typedef struct {
  const char *data;
  size_t size;
} Span;

static bool read_at(Span span, uint64_t offset, void *record, size_t bytes) {
  if (offset > span.size || bytes > span.size - offset) return false;
  memcpy(record, span.data + offset, bytes);
  return true;
}

static Span content_of(Span image, const Elf64_Shdr *section) {
  if (section->sh_offset > image.size || section->sh_size > image.size - section->sh_offset) return (Span){0};
  return (Span){image.data + section->sh_offset, section->sh_size};
}

// ptxas names a function that a kernel calls $KERNEL$FUNCTION, and its own helpers $__internal.
static void note_symbol(const Elf64_Sym *symbol, const char *name, CubinNeeds *needs) {
  bool is_function = ELF64_ST_TYPE(symbol->st_info) == STT_FUNC;
  needs->allocates |= is_function && symbol->st_shndx == SHN_UNDEF && strstr(name, "malloc");
  needs->calls |= is_function && name[0] == '$' && !strstr(name, "$__");
}

CubinNeeds cubin_needs(const char *image, size_t size) {
  const Span whole = {image, size};
  CubinNeeds needs = {0};
  Elf64_Ehdr header;
  Elf64_Shdr table;
  Elf64_Shdr strings;
  if (!image || !read_at(whole, 0, &header, sizeof header) || memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
      header.e_machine != MACHINE_CUDA)
    return needs;
  for (uint64_t s = 0; s < header.e_shnum && read_at(whole, header.e_shoff + s * sizeof table, &table, sizeof table);
       s++) {
    if (table.sh_type != SHT_SYMTAB ||
        !read_at(whole, header.e_shoff + table.sh_link * sizeof strings, &strings, sizeof strings))
      continue;
    Span names = content_of(whole, &strings);
    Elf64_Sym symbol;
    for (uint64_t at = 0; read_at(content_of(whole, &table), at, &symbol, sizeof symbol); at += sizeof symbol)
      if (symbol.st_name < names.size && memchr(names.data + symbol.st_name, '\0', names.size - symbol.st_name))
        note_symbol(&symbol, names.data + symbol.st_name, &needs);
  }
  return needs;
}
