// As much of CUDA C++ as the tests' kernels and tuner's own need, for the host's compiler. It includes no header of the
// system's, which would be most of the time to compile.
#define ON_HOST 1
#define __global__
#define __device__
#define __host__
#define __constant__
#define __shared__ static
#define __forceinline__ inline
#define __grid_constant__
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define asm(...) host_ptx(__VA_ARGS__)
#define HOST_EXPORT __attribute__((visibility("default")))

HOST_EXPORT HostState host_state;
#define threadIdx host_state.thread
#define blockIdx host_state.block
#define blockDim host_state.block_size
#define gridDim host_state.grid_size
const int warpSize = 32;
typedef decltype(sizeof 0) size_t;

// The launch is timed as this long.
inline void host_claim_ns(long ns) { host_state.claimed_ns = ns; }
// For a kernel that spins until another stream or the host has done something. The launch starts over later, so it must
// not have written anything yet.
inline void host_wait() { host_state.fault(HOST_WAITING); }

inline void __syncthreads() { host_state.barrier(); }
inline void __threadfence() {}
inline void __trap() { host_state.fault(HOST_TRAP); }
// What -fsanitize=alignment calls.
extern "C" void __ubsan_handle_type_mismatch_v1(void *, void *) { host_state.fault(HOST_MISALIGNED); }

// What an `extern __shared__` array is rewritten to point at.
struct HostShared {
  template <class T>
  operator T *() const {
    return reinterpret_cast<T *>(host_state.shared);
  }
};

// clang-format off
#define HOST_VECTORS(name, T)                             \
  struct __align__(2 * sizeof(T)) name##2 { T x, y; };    \
  struct __align__(16) name##4 { T x, y, z, w; };
HOST_VECTORS(int, int) HOST_VECTORS(uint, unsigned) HOST_VECTORS(float, float) HOST_VECTORS(double, double)
HOST_VECTORS(ulonglong, unsigned long long)

#define HOST_CAST(name, To, From) inline To name(From from) { To to; __builtin_memcpy(&to, &from, sizeof to); return to; }
HOST_CAST(__uint_as_float, float, unsigned) HOST_CAST(__float_as_uint, unsigned, float)
HOST_CAST(__int_as_float, float, int) HOST_CAST(__float_as_int, int, float)
HOST_CAST(__longlong_as_double, double, long long) HOST_CAST(__double_as_longlong, long long, double)

#define HOST_MATH(name)                                                                \
  template <class... A> auto name(A... a) { return __builtin_##name(a...); }           \
  template <class... A> auto name##f(A... a) { return __builtin_##name##f(a...); }
HOST_MATH(fabs) HOST_MATH(fmin) HOST_MATH(fmax) HOST_MATH(fdim) HOST_MATH(fma) HOST_MATH(fmod)
HOST_MATH(remainder) HOST_MATH(sqrt) HOST_MATH(cbrt) HOST_MATH(hypot) HOST_MATH(pow) HOST_MATH(exp)
HOST_MATH(exp2) HOST_MATH(expm1) HOST_MATH(log) HOST_MATH(log2) HOST_MATH(log10) HOST_MATH(log1p)
HOST_MATH(sin) HOST_MATH(cos) HOST_MATH(tan) HOST_MATH(atan2) HOST_MATH(tanh) HOST_MATH(erf)
HOST_MATH(floor) HOST_MATH(ceil) HOST_MATH(trunc) HOST_MATH(round) HOST_MATH(rint) HOST_MATH(nearbyint)
HOST_MATH(ldexp) HOST_MATH(scalbn) HOST_MATH(frexp) HOST_MATH(modf) HOST_MATH(ilogb) HOST_MATH(logb)
HOST_MATH(copysign) HOST_MATH(nextafter) HOST_MATH(nan)
#define __powf powf
#define __logf logf
#define __cosf cosf
#define isnan __builtin_isnan
#define isinf __builtin_isinf
#define isfinite __builtin_isfinite
template <class A, class B> auto min(A a, B b) { return b < a ? b : a; }
template <class A, class B> auto max(A a, B b) { return a < b ? b : a; }

// Threads take turns, so nothing needs to be atomic.
#define HOST_ATOMIC(name, result) \
  template <class T, class V> T name(T *at, V value) { T old = *at; *at = result; return old; }
HOST_ATOMIC(atomicAdd, old + value) HOST_ATOMIC(atomicOr, old | value) HOST_ATOMIC(atomicExch, value)
HOST_ATOMIC(atomicMin, min(old, T(value))) HOST_ATOMIC(atomicMax, max(old, T(value)));
// clang-format on

#define malloc host_malloc
#define free(pointer)
inline void *host_malloc(size_t bytes) {
  static int heap[16];  // Only its first bytes are real.
  return bytes < host_state.heap_bytes ? heap : nullptr;
}

typedef unsigned long long cudaTextureObject_t;

// The index of a texel, or -1 for the border.
inline long host_texel_index(const HostTexture &texture, int d, long index) {
  enum { WRAP, CLAMP, MIRROR, BORDER };
  long side = texture.sides[d];
  if (texture.address_modes[d] == BORDER && (index < 0 || index >= side)) return -1;
  if (texture.address_modes[d] == WRAP && texture.has_normalized_coordinates) return (index % side + side) % side;
  return min(max(index, 0L), side - 1);
}

// Interpolates along the dimensions up to `d`.
inline float host_sample(const HostTexture &texture, const char *data, const float *at, int d) {
  if (d < 0) return texture.pitches[0] == 1 ? *(const unsigned char *)data / 255.0F : *(const float *)data;
  float place = at[d] * (texture.has_normalized_coordinates ? texture.sides[d] : 1) - (texture.interpolates ? 0.5F : 0);
  float weight = texture.interpolates ? place - floorf(place) : 0;
  float sum = 0;
  for (int k = 0; k < 2; k++) {
    long index = host_texel_index(texture, d, long(floorf(place)) + k);
    if (index >= 0)
      sum += (k ? weight : 1 - weight) * host_sample(texture, data + index * texture.pitches[d], at, d - 1);
  }
  return sum;
}

template <class T, class... A>
T host_texture(cudaTextureObject_t handle, bool is_fetch, A... coordinates) {
  const HostTexture &texture = *(const HostTexture *)handle;
  const float at[] = {float(coordinates)...};
  if (sizeof...(A) == 1 && is_fetch == bool(texture.is_array)) host_state.fault(HOST_ILLEGAL_INSTRUCTION);
  return host_sample(texture, texture.data, at, sizeof...(A) - 1);
}

// clang-format off
template <class T> T tex1Dfetch(cudaTextureObject_t handle, int x) { return host_texture<T>(handle, true, x); }
template <class T> T tex1D(cudaTextureObject_t handle, float x) { return host_texture<T>(handle, false, x); }
template <class T> T tex2D(cudaTextureObject_t handle, float x, float y) { return host_texture<T>(handle, false, x, y); }
template <class T> T tex3D(cudaTextureObject_t handle, float x, float y, float z) { return host_texture<T>(handle, false, x, y, z); }
// clang-format on

inline float host_from_half(unsigned short bits) {
  int exponent = bits >> 10 & 31;
  int fraction = bits & 1023;
  float size = exponent == 31 ? __uint_as_float(0x7f800000 | fraction << 13)
                              : ldexpf(fraction + (exponent ? 1024 : 0), max(exponent, 1) - 25);
  return bits & 0x8000 ? -size : size;
}

inline unsigned short host_to_half(float value) {
  unsigned sign = __float_as_uint(value) >> 16 & 0x8000;
  if (!isfinite(value)) return isnan(value) ? 0x7fff : sign | 0x7c00;
  int exponent = max(ilogbf(value), -14);
  return sign | min(((exponent + 14) << 10) + int(rintf(ldexpf(fabsf(value), 10 - exponent))), 0x7c00);
}

// What inline PTX is rewritten to call, with its operands in order.
template <class... A>
void host_ptx(const char *code, A &&...) {
  if (code[0]) host_state.fault(HOST_ILLEGAL_INSTRUCTION);
}
#define HOST_PTX(instruction, To, From, convert)                                                                  \
  inline void host_ptx(const char *code, To &to, From &from) {                                                    \
    if (__builtin_strncmp(code, instruction, sizeof instruction - 1)) host_state.fault(HOST_ILLEGAL_INSTRUCTION); \
    to = convert(from);                                                                                           \
  }
HOST_PTX("cvt.f32.f16 ", float, unsigned short, host_from_half)
HOST_PTX("cvt.rn.f16.f32 ", unsigned short, float, host_to_half)

template <int... k>
struct HostIndices {};

template <auto kernel, class... A, int... k>
HostEntry host_kernel(const char *name, HostIndices<k...>) {
  return {
      name, [](void **args) { kernel(*static_cast<A *>(args[k])...); }, sizeof...(A), {sizeof(A)...}, {alignof(A)...}};
}

template <auto kernel, class... A>
HostEntry host_entry(const char *name, void (*)(A...)) {
  return host_kernel<kernel, A...>(name, HostIndices<__integer_pack(int(sizeof...(A)))...>());
}

template <auto variable, class T>
HostEntry host_entry(const char *name, T *) {
  return {name, nullptr, 0, {}, {}, (void *)variable, sizeof(T)};
}
