// The size of a cubin, which the driver's interface does not pass.
#include <elf.h>
#include <string.h>

#include "standin/programs/standin.h"

size_t cubin_bytes(const void *cubin) {
  Elf64_Ehdr header;
  memcpy(&header, cubin, sizeof header);
  return MAX(header.e_shoff + (size_t)header.e_shnum * header.e_shentsize,
             header.e_phoff + (size_t)header.e_phnum * header.e_phentsize);
}
