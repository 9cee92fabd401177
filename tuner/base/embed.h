// A file of the source tree as text in the program. The Makefile lists it as a prerequisite.
#ifndef BASE_EMBED_H
#define BASE_EMBED_H

#define EMBED_TEXT(name, path)                                                             \
  __asm__(".pushsection .rodata\n" #name ":\n.incbin \"" path "\"\n.byte 0\n.popsection"); \
  extern const char name[] /* NOLINT(bugprone-macro-parentheses): a declared name */

#endif
