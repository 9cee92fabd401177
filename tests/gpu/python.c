#include "support/python.h"

__attribute__((constructor)) static void register_python_tests(void) { python_register("tests/gpu/test_*.py", NULL); }
