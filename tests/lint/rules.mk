# `make lint`: clang-format and clang-tidy on all C, CUDA and OpenCL code, and the scripts' linters.

tracked = $(shell git ls-files --cached --others --exclude-standard $(1))
TIDIED_C = $(filter-out $(if $(filter 0,$(HAVE_CUDA)),$(CUDA_SOURCES)),$(call tracked,'*.c'))
TIDY := clang-tidy --quiet

.PHONY: lint lint-format lint-scripts
lint: lint-format lint-scripts $(addprefix tidy/,$(TIDIED_C))

lint-format:
	@clang-format --dry-run -Werror $(call tracked,'*.c' '*.h' '*.cu' '*.cuh' '*.cl' '*.kernel')

lint-scripts:
	@shellcheck .ci/run $(call tracked,'*.sh' '*.slurm')
	@flake8 --max-line-length 120 --per-file-ignores peer.py:E402 $(call tracked,'*.py')

tidy/%.c: FORCE
	@$(TIDY) $*.c -- $(LANGUAGE) -Itests -Ituner/include 2>&1 | grep -v ' generated\.$$' | { ! grep ''; }
