# `make lint`: clang-format and clang-tidy on all C, CUDA and OpenCL code, shellcheck, ruff and mypy.

tracked = $(shell git ls-files --cached --others --exclude-standard $(1))
TIDIED = $(call tracked,'*.cl' '*.kernel') \
  $(if $(filter 1,$(HAVE_CUDA)),$(call tracked,'*.cu' '*.c'),$(filter-out $(CUDA_SOURCES) %/kernel_time.c,$(call tracked,'*.c')))
# The analyzer is a fifth faster on huge pages.
TIDY := GLIBC_TUNABLES=glibc.malloc.hugetlb=1 clang-tidy --quiet
QUIETLY := 2>&1 | grep -v ' generated\( when compiling for host\)\?\.$$' | { ! grep ''; }

.PHONY: lint lint-format lint-scripts lint-python
# Other goals need no git.
lint: lint-format lint-scripts lint-python $(if $(filter lint,$(MAKECMDGOALS)),$(addprefix tidy/,$(TIDIED)))

lint-format:
	@clang-format --dry-run -Werror $(call tracked,'*.c' '*.h' '*.cu' '*.cuh' '*.cl' '*.kernel')

lint-scripts:
	@shellcheck .ci/run $(call tracked,'*.sh' '*.slurm')

# Debian 12 has no ruff, and the versions are fixed so that a new one does not fail an old commit.
LINTERS := $(BUILD)/linters
$(LINTERS)/bin/mypy:
	@python3 -m venv $(LINTERS) && $(LINTERS)/bin/pip install --quiet ruff==0.17.8 mypy==2.5.0 hatchling==1.33.0

lint-python: $(LINTERS)/bin/mypy
	@$(LINTERS)/bin/ruff check --quiet $(call tracked,'*.py')
	@$(LINTERS)/bin/mypy --no-error-summary

# A generated header holds its table's bytes in one function.
tidy/tests/data/stored/%.c: TIDY += --checks=-readability-function-size

tidy/%.c: FORCE
	@$(TIDY) $*.c -- $(LANGUAGE) -Itests -Ituner/include $(QUIETLY)

# Kernels index with `int i = threadIdx.x` by custom. The macros are those that their specs would define.
TIDY_KERNEL := $(TIDY) --checks=-bugprone-narrowing-conversions
TEXTURES := '-D__nv_tex_surf_handler(name,to,...)=*to={}'
# These share one list of parameters.
tidy/tests/data/ptx/kernels.cu: TIDY_KERNEL := $(TIDY_KERNEL),-misc-unused-parameters
tidy/tests/data/%.cl: MACROS := -DITEMS=2 -DBUG=1
tidy/tests/data/stored/%.cu: MACROS := -DSTAGED=1 $(TEXTURES)
tidy/tests/gpu/real/convolution.cu: MACROS := -DRADIUS=2 -DBLOCK_X=16 -DBLOCK_Y=16
tidy/tests/gpu/data/textures.cu $(addprefix tidy/tests/gpu/data/recorded_,app.cu kernels.cu): MACROS := $(TEXTURES)
tidy/tests/bench/race/race.cu: MACROS := -DRACE_SAXPY -DRACE_REDUCE -DRACE_STENCIL -Ditems=2 -Dtile_x=2 -Dtile_y=2 \
  -Dblock_size_x=64 -Dblock_size_y=2
tidy/tuner/measure/harness.kernel: MACROS := -D__OPENCL_VERSION__=200 -DGUARD=65536 -DCHUNKED=1 -DPARTS=31
tidy/tuner/cli/doctor.kernel: MACROS := -D__OPENCL_VERSION__=200
tidy/tests/data/mutants.kernel: MACROS := -D__OPENCL_VERSION__=200 -DREAL=float

tidy/%.cl: FORCE
	@$(TIDY_KERNEL) $*.cl -- -x cl -cl-std=CL2.0 $(MACROS) $(QUIETLY)

# Its macros take the name of a variable to declare.
tidy/%.kernel: FORCE
	@$(TIDY) --checks=-bugprone-narrowing-conversions,-bugprone-macro-parentheses $*.kernel -- -x cl -cl-std=CL2.0 $(MACROS) $(QUIETLY)

tidy/%.cu: FORCE
	@$(TIDY_KERNEL) $*.cu -- -x cuda --cuda-host-only --cuda-path=$(CUDA_ROOT) -nocudalib -Wno-unknown-cuda-version \
	  -std=c++17 -Xclang -fcuda-allow-variadic-functions -D__CLANG_CUDA_TEXTURE_INTRINSICS_H__ -Ituner/include \
	  -Itests/gpu/real/include $(addprefix -isystem ,tests/lint/shim $(CUDA_ROOT)/include/cccl $(CUDA_ROOT)/extras/CUPTI/include) \
	  $(MACROS) $(QUIETLY)
