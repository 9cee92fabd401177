// Appended to every CUDA source. The linkage name of tuner_holder<decltype(tuner_of(kernel))> holds a number
// for each of the kernel's parameters, as compile/binary.h codes them. Every name has the prefix, as the
// spec's macros are in force here.
template <class tuner_T>
struct tuner_number {
  enum { tuner_code = 0 };
};
template <class tuner_T>
struct tuner_number<const tuner_T> : tuner_number<tuner_T> {};
#define TUNER_NUMBER(tuner_T, tuner_class)                        \
  template <>                                                     \
  struct tuner_number<tuner_T> {                                  \
    enum { tuner_code = 100000 * tuner_class + sizeof(tuner_T) }; \
  };
#define TUNER_INTEGER(tuner_T) TUNER_NUMBER(signed tuner_T, 1) TUNER_NUMBER(unsigned tuner_T, 1)
// clang-format off
TUNER_INTEGER(char) TUNER_INTEGER(short) TUNER_INTEGER(int) TUNER_INTEGER(long) TUNER_INTEGER(long long)
TUNER_NUMBER(float, 2) TUNER_NUMBER(double, 2)
    // clang-format on
    template <class tuner_T>
    struct tuner_parameter {
  enum { tuner_code = tuner_number<tuner_T>::tuner_code ? tuner_number<tuner_T>::tuner_code + 0 : sizeof(tuner_T) };
};
template <class tuner_T>
struct tuner_parameter<tuner_T *> {
  enum { tuner_code = 1000000 + tuner_number<tuner_T>::tuner_code };
};
template <int...>
struct tuner_list {};
template <class... tuner_A>
__host__ __device__ tuner_list<tuner_parameter<tuner_A>::tuner_code...> tuner_of(void (*)(tuner_A...));
template <class tuner_L>
__device__ char tuner_holder;
