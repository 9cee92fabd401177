#include "standin/standin.h"

#include <stdlib.h>

void use_standin(void) {
  if (!HAVE_CUDA) skip("this build has no CUDA back end");
  setenv("CUDA_HOME", text_of("%s/standin", build_folder), true);
  setenv("LD_LIBRARY_PATH", text_of("%s/standin/lib64", build_folder), true);
  run_ok("cp -r '%s'/tests/gpu/data/. '%s'/tests/standin/data/. .", source_folder, source_folder);
}
