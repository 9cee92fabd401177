// Fat binaries. NVIDIA does not document them: the layout here is what nvcc 12 and 13 write.
#include <elf.h>
#include <lz4.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "base/extent.h"
#include "base/memory.h"
#include "ptx/ptx.h"
#include "ptx/scan.h"

static const uint32_t FAT_MAGIC = 0xba55ed50;
enum { KIND_PTX = 1, KIND_CUBIN = 2 };
enum { FLAG_LZ4 = 0x2000, FLAG_ZSTD = 0x8000, FLAG_SPECIFIC = 0x100000, FLAG_FAMILY = 0x200000 };
// LZ4 cannot do better, and zstd does not on real code. It keeps a few damaged bytes from claiming all memory.
enum { MAX_RATIO = 2000 };

typedef struct {
  uint32_t magic;
  uint16_t version, header_bytes;
  uint64_t bytes;
} FatHeader;

typedef struct {
  uint16_t kind, version;
  uint32_t header_bytes;
  uint64_t stored_bytes;
  uint32_t compressed_bytes, options_at, code_version, architecture, name_at, name_bytes;
  uint64_t flags, unused, plain_bytes;
} EntryHeader;

typedef struct {
  EntryHeader header;
  const char *data;
} Entry;

static bool list_entries(Extent package, Entry **entries, int *count) {
  FatHeader fat;
  if (!extent_read(package, 0, &fat, sizeof fat) || fat.header_bytes < sizeof fat || fat.header_bytes > package.size ||
      fat.bytes > package.size - fat.header_bytes)
    return false;
  for (Extent rest = {package.data + fat.header_bytes, fat.bytes}; rest.size;) {
    EntryHeader header;
    if (!extent_read(rest, 0, &header, sizeof header) || header.header_bytes < sizeof header ||
        header.header_bytes > rest.size || header.stored_bytes > rest.size - header.header_bytes)
      return false;
    PUSH(*entries, *count) = (Entry){header, rest.data + header.header_bytes};
    size_t bytes = header.header_bytes + header.stored_bytes;
    rest = (Extent){rest.data + bytes, rest.size - bytes};
  }
  return true;
}

// A copy with a NUL after it, or nothing.
static Extent unpack(const Entry *entry, Arena *arena) {
  const EntryHeader *header = &entry->header;
  bool is_compressed = header->flags & (FLAG_LZ4 | FLAG_ZSTD);
  size_t bytes = is_compressed ? header->plain_bytes : header->stored_bytes, packed = header->compressed_bytes;
  if (bytes > PTX_MAX_MODULE_BYTES || packed > MIN(header->stored_bytes, PTX_MAX_MODULE_BYTES) ||
      (is_compressed ? bytes / MAX_RATIO > packed : packed != 0))
    return (Extent){0};
  char *plain = KEEP(arena, char, bytes + 1);
  size_t made = bytes;
  if (header->flags & FLAG_ZSTD)
    made = ZSTD_decompress(plain, bytes, entry->data, packed);
  else if (header->flags & FLAG_LZ4)
    made = (size_t)LZ4_decompress_safe(entry->data, plain, (int)packed, (int)bytes);
  else
    memcpy(plain, entry->data, bytes);
  return made == bytes ? (Extent){plain, bytes} : (Extent){0};
}

// The virtual architecture that a cubin was compiled from, or 0. Older ones have it in their flags, newer in a note.
static uint32_t source_architecture(Extent cubin) {
  enum { FIRST_ABI_WITH_NOTE = 8, NOTE_CUDA_INFO = 1000 };
  Elf64_Ehdr elf;
  if (!extent_read(cubin, 0, &elf, sizeof elf) || memcmp(elf.e_ident, ELFMAG, SELFMAG) != 0) return 0;
  if (elf.e_ident[EI_ABIVERSION] < FIRST_ABI_WITH_NOTE) return elf.e_flags >> 16 & 0xff;
  Elf64_Shdr section;
  for (size_t k = 0; k < elf.e_shnum && extent_read(cubin, elf.e_shoff + k * sizeof section, &section, sizeof section);
       k++) {
    struct {
      Elf64_Nhdr header;
      char owner[12];
      uint16_t version, architecture;
    } note;
    if (section.sh_type == SHT_NOTE && extent_read(cubin, section.sh_offset, &note, sizeof note) &&
        note.header.n_type == NOTE_CUDA_INFO && note.header.n_namesz == sizeof note.owner)
      return note.architecture;
  }
  return 0;
}

static uint64_t suffix_of(const Entry *entry) { return entry->header.flags & (FLAG_SPECIFIC | FLAG_FAMILY); }

// How much the driver likes it; 0 if it cannot run. The newest wins, then sm_90a over sm_90.
static uint64_t rank(const Entry *entry, uint32_t capability) {
  uint32_t architecture = entry->header.architecture;
  bool is_specific = suffix_of(entry) & FLAG_SPECIFIC, is_family = suffix_of(entry) & FLAG_FAMILY;
  if (architecture > capability || (is_specific && architecture != capability)) return 0;
  if ((is_family || entry->header.kind == KIND_CUBIN) && architecture / 10 != capability / 10) return 0;
  return 4 * (uint64_t)architecture + (is_specific ? 2 : is_family);
}

static const Entry *best_of(const Entry *entries, int count, int kind, uint32_t capability) {
  const Entry *best = NULL;
  for (int k = 0; k < count; k++)
    if (entries[k].header.kind == kind && rank(&entries[k], capability) > (best ? rank(best, capability) : 0))
      best = &entries[k];
  return best;
}

static const Entry *choose(const Entry *entries, int count, uint32_t capability, Error *error) {
  const Entry *cubin = best_of(entries, count, KIND_CUBIN, capability);
  const Entry *ptx = best_of(entries, count, KIND_PTX, capability);
  if (!ptx)
    error_set(error, ERROR_INPUT, "it was built without PTX for this GPU (-arch=sm_%u keeps it, unlike -arch=native)",
              capability);
  if (!ptx || !cubin) return ptx;
  Arena scratch = {0};
  uint32_t source = source_architecture(unpack(cubin, &scratch));
  arena_free(&scratch);
  ptx = NULL;
  int matches = 0;
  for (int k = 0; k < count; k++) {
    // Code for sm_90a may come from compute_90 too, but the cubin does not say, and the two can differ.
    if (entries[k].header.kind != KIND_PTX || entries[k].header.architecture != source ||
        suffix_of(&entries[k]) != suffix_of(cubin))
      continue;
    ptx = &entries[k];
    matches++;
  }
  const char *suffix = suffix_of(cubin) & FLAG_SPECIFIC ? "a" : suffix_of(cubin) ? "f" : "";
  if (!source)
    error_set(error, ERROR_INPUT, "its code does not say which PTX it was compiled from");
  else if (!matches)
    error_set(error, ERROR_INPUT, "it was built without the PTX that its code came from (compute_%u%s)", source,
              suffix);
  else if (matches > 1)
    error_set(error, ERROR_INPUT, "it was linked from several files' PTX (-rdc)");
  return source && matches == 1 ? ptx : NULL;
}

static const char *as_text(Extent image, Arena *arena, Error *error) {
  size_t bytes = image.size ? strnlen(image.data, image.size) : 0;
  PtxLexeme first;
  if (bytes && bytes <= PTX_MAX_MODULE_BYTES && ptx_lex(&(PtxLexer){image.data, image.data + bytes}, &first) &&
      first.size == strlen(".version") && !memcmp(first.text, ".version", first.size))
    return memcpy(KEEP(arena, char, bytes + 1), image.data, bytes);
  error_set(error, ERROR_INPUT, "it has no PTX that can be read");
  return NULL;
}

const char *ptx_from_package(const char *package, size_t bytes, int capability, Arena *arena, Error *error) {
  Extent image = {package, bytes};
  uint32_t magic = 0;
  if (!extent_read(image, 0, &magic, sizeof magic) || magic != FAT_MAGIC) return as_text(image, arena, error);
  Entry *entries = NULL;
  int count = 0;
  const Entry *chosen = NULL;
  if (list_entries(image, &entries, &count))
    chosen = choose(entries, count, (uint32_t)capability, error);
  else
    error_set(error, ERROR_INPUT, "its fat binary cannot be read");
  Arena scratch = {0};
  const char *text = chosen ? as_text(unpack(chosen, &scratch), arena, error) : NULL;
  arena_free(&scratch);
  free(entries);
  return text;
}
