#include "support/python.h"

#include <dlfcn.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  TTest test;
  void (*prepare)(void);
} PythonTest;

static PythonTest **tests;
static int test_count;

// A library that was built with the sanitizer needs its runtime loaded first. Python itself leaks by design.
static const char *sanitizer_settings(void) {
  Dl_info runtime;
  void *start = dlsym(RTLD_DEFAULT, "__asan_init");
  return start && dladdr(start, &runtime)
             ? text_of("LD_PRELOAD='%s' ASAN_OPTIONS=\"$ASAN_OPTIONS:detect_leaks=0\"", runtime.dli_fname)
             : "";
}

// `make setup` installs the modules for the system's own.
const char *python_command(void) {
  static const char *const programs[] = {"/usr/bin/python3", "python3"};
  for (int k = 0; k < COUNT_OF(programs); k++)
    if (run("%s -c 'import sys, importlib.util as u; sys.exit(sys.version_info < (3, 10) or not "
            "(u.find_spec(\"pytest\") "
            "and u.find_spec(\"numpy\")))'",
            programs[k])
            .status == 0)
      return text_of("PYTHONPATH='%s/python:%s/tests/python' %s %s -B", build_folder, source_folder,
                     sanitizer_settings(), programs[k]);
  skip("there is no Python 3.10 or later with pytest and NumPy");
}

static void run_python_test(int unused) {
  (void)unused;
  PythonTest **found = tests;
  while (strcmp((*found)->test.name, tcase_name()) != 0) found++;
  if ((*found)->prepare) (*found)->prepare();
  Result result = run_ok("PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 %s -m pytest -q -rs -p no:cacheprovider '%s/%s::%s'",
                         python_command(), source_folder, (*found)->test.file, (*found)->test.name);
  if (strstr(result.out, "SKIPPED [")) skip(strstr(result.out, "SKIPPED ["));
  assert_has(result.out, " passed");
}

static void register_file(const char *path, void (*prepare)(void)) {
  FILE *file = must(fopen(path, "re"));
  char line[256];
  char name[200];
  while (fgets(line, sizeof line, file)) {
    if (sscanf(line, "def test_%199[a-z0-9_]", name) != 1) continue;
    // Check finds a test by its name alone.
    for (int k = 0; k < test_count; k++)
      if (strcmp(tests[k]->test.name + strlen("test_"), name) == 0) abort();
    PythonTest *added = PUSH(tests, test_count) = NEW(PythonTest, 1);
    *added = (PythonTest){{text_of("test_%s", name), run_python_test, text_of("%s", path), 0}, prepare};
    test_register(&added->test, 1);
  }
  fclose(file);
}

void python_register(const char *pattern, void (*prepare)(void)) {
  glob_t found = {0};
  glob(pattern, 0, NULL, &found);
  for (size_t k = 0; k < found.gl_pathc; k++) register_file(found.gl_pathv[k], prepare);
  globfree(&found);
}
