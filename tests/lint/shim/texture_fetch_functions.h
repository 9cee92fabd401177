// Clang 14's CUDA support includes this header, which CUDA 13 no longer has.
