#include "spec/cubin.h"

#include <elf.h>
#include <string.h>

#include "base/extent.h"

enum { MACHINE_CUDA = 190, SYMBOL_MANAGED = 4 };

static Extent content_of(Extent image, const Elf64_Shdr *section) {
  if (section->sh_offset > image.size || section->sh_size > image.size - section->sh_offset) return (Extent){0};
  return (Extent){image.data + section->sh_offset, section->sh_size};
}

static Elf64_Shdr section_at(Extent image, const Elf64_Ehdr *header, uint64_t index) {
  Elf64_Shdr section = {0};
  if (index < header->e_shnum) extent_read(image, header->e_shoff + index * sizeof section, &section, sizeof section);
  return section;
}

static const char *text_at(Extent strings, uint64_t offset) {
  return offset < strings.size && memchr(strings.data + offset, '\0', strings.size - offset) ? strings.data + offset
                                                                                             : "";
}

// Bank 3 has the program's constants; the others have arguments and the compiler's.
static bool holds_variables(const char *section) {
  return strcmp(section, ".nv.global") == 0 || strcmp(section, ".nv.global.init") == 0 ||
         strcmp(section, ".nv.constant3") == 0;
}

bool cubin_each_symbol(const char *image, size_t size, bool (*visit)(void *context, const CubinSymbol *symbol),
                       void *context) {
  const Extent whole = {image, size};
  Elf64_Ehdr header;
  if (!image || !extent_read(whole, 0, &header, sizeof header) || memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
      header.e_machine != MACHINE_CUDA)
    return true;
  Elf64_Shdr section_names = section_at(whole, &header, header.e_shstrndx);
  for (uint64_t s = 0; s < header.e_shnum; s++) {
    Elf64_Shdr table = section_at(whole, &header, s);
    Elf64_Shdr names = section_at(whole, &header, table.sh_link);
    Elf64_Sym entry;
    for (uint64_t at = 0;
         table.sh_type == SHT_SYMTAB && extent_read(content_of(whole, &table), at, &entry, sizeof entry);
         at += sizeof entry) {
      CubinSymbol symbol = {.name = text_at(content_of(whole, &names), entry.st_name),
                            .bytes = entry.st_size,
                            .is_function = ELF64_ST_TYPE(entry.st_info) == STT_FUNC,
                            .is_defined = entry.st_shndx != SHN_UNDEF};
      symbol.is_variable = !symbol.is_function && ELF64_ST_TYPE(entry.st_info) != STT_SECTION &&
                           holds_variables(text_at(content_of(whole, &section_names),
                                                   section_at(whole, &header, entry.st_shndx).sh_name));
      symbol.is_managed = symbol.is_variable && (entry.st_other & SYMBOL_MANAGED);
      if (symbol.name[0] && !visit(context, &symbol)) return false;
    }
  }
  return true;
}

// ptxas names a function that a kernel calls $KERNEL$FUNCTION, and its own helpers $__internal.
static bool note_need(void *context, const CubinSymbol *symbol) {
  CubinNeeds *needs = context;
  needs->allocates |= symbol->is_function && !symbol->is_defined && strstr(symbol->name, "malloc");
  needs->calls |= symbol->is_function && symbol->name[0] == '$' && !strstr(symbol->name, "$__");
  return true;
}

CubinNeeds cubin_needs(const char *image, size_t size) {
  CubinNeeds needs = {0};
  cubin_each_symbol(image, size, note_need, &needs);
  return needs;
}

static bool is_another(void *name, const CubinSymbol *symbol) {
  return !symbol->is_function || !symbol->is_defined || strcmp(symbol->name, name) != 0;
}

bool cubin_has_kernel(const char *image, size_t size, const char *name) {
  return !cubin_each_symbol(image, size, is_another, (void *)name);
}

bool cubins_have_same_code(const char *a, size_t a_size, const char *b, size_t b_size) {
  const Extent images[] = {{a, a_size}, {b, b_size}};
  Elf64_Ehdr headers[2];
  if (!extent_read(images[0], 0, &headers[0], sizeof *headers) ||
      !extent_read(images[1], 0, &headers[1], sizeof *headers) || headers[0].e_shnum != headers[1].e_shnum)
    return false;
  for (uint64_t s = 0; s < headers[0].e_shnum; s++) {
    const Elf64_Shdr sections[] = {section_at(images[0], &headers[0], s), section_at(images[1], &headers[1], s)};
    const Extent code[] = {content_of(images[0], &sections[0]), content_of(images[1], &sections[1])};
    if (((sections[0].sh_flags | sections[1].sh_flags) & SHF_EXECINSTR) &&
        (code[0].size != code[1].size || (code[0].size > 0 && memcmp(code[0].data, code[1].data, code[0].size) != 0)))
      return false;
  }
  return true;
}
