// What a build gives a source without being asked: the host's headers, and options that the code cannot do without.
#include "base/file.h"
#include "spec/lines.h"
#include "starter/mend.h"

// NVRTC has none of the C library's headers. As macros, these let a source stay with it, which compiles faster.
static const char *const constants[][2] = {
    {"M_E", "2.7182818284590452354"},
    {"M_LOG2E", "1.4426950408889634074"},
    {"M_LOG10E", "0.43429448190325182765"},
    {"M_LN2", "0.69314718055994530942"},
    {"M_LN10", "2.30258509299404568402"},
    {"M_PI", "3.14159265358979323846"},
    {"M_PI_2", "1.57079632679489661923"},
    {"M_PI_4", "0.78539816339744830962"},
    {"M_1_PI", "0.31830988618379067154"},
    {"M_2_PI", "0.63661977236758134308"},
    {"M_2_SQRTPI", "1.12837916709551257390"},
    {"M_SQRT2", "1.41421356237309504880"},
    {"M_SQRT1_2", "0.70710678118654752440"},
    {"INFINITY", "__int_as_float(0x7f800000)"},
    {"HUGE_VALF", "__int_as_float(0x7f800000)"},
    {"NAN", "__int_as_float(0x7fc00000)"},
    {"FLT_MAX", "3.40282347e+38f"},
    {"FLT_MIN", "1.17549435e-38f"},
    {"FLT_EPSILON", "1.19209290e-7f"},
    {"DBL_MAX", "1.7976931348623157e+308"},
    {"DBL_MIN", "2.2250738585072014e-308"},
    {"DBL_EPSILON", "2.2204460492503131e-16"},
    {"INT_MAX", "2147483647"},
    {"INT_MIN", "(-2147483647 - 1)"},
    {"UINT_MAX", "4294967295u"},
};

// A * at the end of a name stands for more letters. All but the toolkit's device headers need nvcc.
static const struct {
  const char *names, *header;
  bool needs_nvcc;
} headers[] = {
    {" half half2 __half* __float2half* __floats2half* ", "cuda_fp16.h", false},
    {" nv_bfloat16* __nv_bfloat16* __float2bfloat16* ", "cuda_bf16.h", false},
    {" __nv_fp8* ", "cuda_fp8.h", false},
    {" cooperative_groups ", "cooperative_groups.h", false},
    {" nvcuda ", "mma.h", false},
    {" CUDART_* ", "math_constants.h", false},
    {" cuComplex cuFloatComplex cuDoubleComplex ", "cuComplex.h", true},
    {" CUtensorMap* ", "cuda.h", true},
    {" int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t INT8_* INT16_* INT32_* "
     "INT64_* UINT8_* UINT16_* UINT32_* UINT64_* SIZE_MAX ",
     "stdint.h", true},
    {" FLT_* DBL_* ", "float.h", true},
    {" CHAR_* SCHAR_* UCHAR_* SHRT_* USHRT_* LONG_* ULONG_* LLONG_* ULLONG_* ", "limits.h", true},
    {" assert ", "assert.h", true},
    {" printf fprintf stderr stdout FILE ", "stdio.h", true},
    {" uint ushort ulong ", "sys/types.h", true},
};

// CUDA 13 has dropped these from host code, which is compiled along with the kernel.
static const char *const renamed[][2] = {{"cudaThreadSynchronize", "cudaDeviceSynchronize"},
                                         {"cudaThreadExit", "cudaDeviceReset"}};

static const struct {
  const char *symptom, *option;
  bool is_nvccs;
} options[] = {
    {"extended-lambda", "--extended-lambda", true},
    {"expt-relaxed-constexpr", "--expt-relaxed-constexpr", true},
    {"requires separate compilation", "-rdc=true", false},
};

// Where a first parameter's type is unknown, the compiler takes `void f(T x)` for a variable, and does not name T.
static const char *unknown_first_type(const Outline *outline, const char *message) {
  EACH (const Definition, at, outline->definitions) {
    Span parameters = at->statement.parameters;
    if (!span_is_empty(parameters) && token_is_name(parameters.at) && has_word(message, at->name))
      return parameters.at->text;
  }
  return NULL;
}

const char *undefined_name(Outline *outline, const char *message) {
  static const char *const phrases[] = {"identifier \"", "undeclared identifier '", "unknown type name '",
                                        "declaration of function '"};
  const char *first = NULL;
  if (strstr(message, "incomplete type \"void\"")) return unknown_first_type(outline, message);
  for (int k = 0; k < COUNT_OF(phrases); k++) {
    const char *found = strstr(message, phrases[k]);
    if (found && (!first || found < first)) first = found + strlen(phrases[k]);
  }
  int length = 0;
  while (first && is_word_character(first[length])) length++;
  return length > 0 ? keep_text(&outline->arena, "%.*s", length, first) : NULL;
}

bool mend_with_nvcc(Setup *setup) {
  if (setup->uses_nvcc || !backend_offers_compilers(setup->traits)) return false;
  int kept = 0;
  // The headers that nvcc includes by itself would define these again.
  EACH (const Setting, setting, setup->settings)
    if (setting->kind != SETTING_CONSTANT) setup->settings.of[kept++] = *setting;
  setup->settings.count = kept;
  return setup->uses_nvcc = true;
}

static bool matches(Arena *arena, const char *name, const char *patterns) {
  for (int length = (int)strlen(name); length > 0; length--)
    if (is_among(keep_text(arena, "%.*s*", length, name), patterns)) return true;
  return is_among(name, patterns);
}

static bool define_from(Setup *setup, const char *const table[][2], int count, const char *name, SettingKind kind) {
  for (int k = 0; k < count; k++) {
    if (strcmp(name, table[k][0]) != 0 || setup_find(setup, name)) continue;
    setup_define(setup, name, table[k][1], kind);
    return true;
  }
  return false;
}

static bool mend_name(Setup *setup, const char *name) {
  if (!setup->uses_nvcc && define_from(setup, constants, COUNT_OF(constants), name, SETTING_CONSTANT)) return true;
  if (define_from(setup, renamed, COUNT_OF(renamed), name, SETTING_FIXED)) return true;
  for (int k = 0; k < COUNT_OF(headers); k++)
    if (matches(setup->arena, name, headers[k].names))
      return (headers[k].needs_nvcc && mend_with_nvcc(setup)) ||
             setup_add(setup, &setup->pre_includes, headers[k].header);
  return matches(setup->arena, name, " cuda* CU* __* std EXIT_* ") && mend_with_nvcc(setup);
}

// Some instructions exist only on the one architecture, and must be asked for.
static const char *own_architecture(const Outline *outline) {
  for (const Token *at = outline->text.code.at; at < outline->text.code.end; at++) {
    if (at->text[0] != '"') continue;
    if (strstr(at->text, "tcgen05.")) return "-arch=sm_100a";
    if (strstr(at->text, "wgmma.") || strstr(at->text, "setmaxnreg.")) return "-arch=sm_90a";
  }
  return NULL;
}

bool mend_build(Setup *setup, Outline *outline, const char *message) {
  if (!backend_offers_compilers(setup->traits)) return false;
  const char *name = undefined_name(outline, message);
  const char *architecture = strstr(message, "ptxas") ? own_architecture(outline) : NULL;
  if ((name && mend_name(setup, name)) || (architecture && setup_add(setup, &setup->options, architecture)))
    return true;
  if ((strstr(message, "JIT mode") || strstr(message, "compiler: nvcc")) && mend_with_nvcc(setup)) return true;
  for (int k = 0; k < COUNT_OF(options); k++)
    if (strstr(message, options[k].symptom))
      return setup_add(setup, options[k].is_nvccs ? &setup->nvcc_options : &setup->options, options[k].option);
  return false;
}
