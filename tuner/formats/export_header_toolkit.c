#include "base/file.h"
#include "formats/export_header_lookup.h"

// Each also with an f after it, and with h or h2 before it.
static const char mathematics[] =
    " abs acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh cospi cyl_bessel_i0 cyl_bessel_i1 erf "
    "erfc "
    "erfcinv erfcx erfinv exp exp10 exp2 expm1 fabs fdim fdivide floor fma fmax fmin fmod frexp hypot ilogb j0 j1 jn "
    "ldexp lgamma llrint llround log log10 log1p log2 logb lrint lround modf nan nearbyint nextafter norm norm3d "
    "norm4d "
    "normcdf normcdfinv pow rcbrt remainder remquo rhypot rint rnorm rnorm3d rnorm4d round rsqrt scalbln scalbn sin "
    "sincos sincospi sinh sinpi sqrt tan tanh tgamma trunc y0 y1 yn ";
static const char others[] =
    " min max umin umax llmin llmax ullmin ullmax labs llabs div isfinite isinf isnan isnormal signbit hrcp h2rcp "
    "htanh_approx h2tanh_approx all any ballot syncthreads_and syncthreads_count syncthreads_or clock clock64 dadd "
    "dmul "
    "dsub double2int double2ll double2uint double2ull float2double int2double ll2double uint2double ull2double malloc "
    "free memcpy memset printf ";
static const char atomics[] = " Add And CAS Dec Exch Inc Max Min Or Sub Xor ";
static const char *const families[] = {"__",         "cuC",    "curand", "tex1D",  "tex2D",      "tex3D",
                                       "texCubemap", "surf1D", "surf2D", "surf3D", "surfCubemap"};

enum { MAX_STEM = 32 };

static bool start_is_among(const char *name, size_t length, const char *words) {
  char start[MAX_STEM] = "";
  return length < sizeof start && is_among(memcpy(start, name, length), words);
}

bool toolkit_has_class(const char *name) {
  size_t stem = strcspn(name, "1234");
  if (name[stem] && (!name[stem + 1] || name[stem + 1] == '_'))
    return start_is_among(
        name, stem, " char uchar short ushort int uint long ulong longlong ulonglong float double dim half __half ");
  return is_among(name, " half __half cuComplex cuFloatComplex cuDoubleComplex ") || has_prefix(name, "__nv_") ||
         has_prefix(name, "nv_bfloat") || has_prefix(name, "curandState");
}

bool toolkit_has_function(const char *name) {
  for (int k = 0; k < COUNT_OF(families); k++)
    if (has_prefix(name, families[k])) return true;
  const char *rest = strchr(name, '_') ? strchr(name, '_') : "";
  if (has_prefix(name, "make_")) return toolkit_has_class(rest + 1) || strcmp(rest, "_bfloat162") == 0;
  if (has_prefix(name, "atomic"))
    return (!*rest || is_among(rest, " _block _system ")) &&
           start_is_among(name + strlen("atomic"), strcspn(name, "_") - strlen("atomic"), atomics);
  return is_among(name, mathematics) || is_among(name, others) ||
         (has_suffix(name, "f") && start_is_among(name, strlen(name) - 1, mathematics)) ||
         (name[0] == 'h' && is_among(name + 1 + (name[1] == '2'), mathematics));
}
