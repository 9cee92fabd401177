# make            build/tuner, build/libtuner.a, build/libtuner.so and the libraries of `tuner record` and `run`
# make install    under PREFIX (/usr/local) and DESTDIR; also uninstall, and deb for a Debian package
# make python     the Python package in build/python; `pip install .` goes through it
# make examples   the example clients
# make setup      installs what is missing (Debian and Ubuntu)
# make demo       sweeps, runs an example client and exports YAML
# make test       the tests that need no GPU; SANITIZE=1 runs them under ASan and UBSan
# make test-gpu   the rest; build/gpu-tests also runs on another machine
# make bench      the benchmarks' programs
# make lint       clang-format, clang-tidy, shellcheck, ruff and mypy
# make fuzz       libFuzzer on the parsers, FUZZ_SECONDS each
#
# STATIC=1 links SQLite, libyaml, Jansson, xxHash, zstd and LZ4 in. CUDA_HOME= builds without CUDA.

BUILD ?= build$(if $(SANITIZE),/sanitized)
TOOLKIT := $(shell scripts/toolkit.sh $(if $(filter undefined,$(origin CUDA_HOME)),,'$(CUDA_HOME)'))
rest = $(wordlist $(1),$(words $(2)),$(2))
HAVE_CUDA := $(if $(filter yes,$(firstword $(TOOLKIT))),1,0)
ifeq ($(HAVE_CUDA),1)
CUDA_MAJOR := $(shell expr $(word 2,$(TOOLKIT)) / 1000)
CUDA_ROOT := $(word 3,$(TOOLKIT))
CUDA_HEADER_FOLDERS := $(call rest,4,$(TOOLKIT))
CUDA_LIBRARY_FOLDERS := $(wildcard $(foreach name,lib64 lib lib/*-linux-gnu,$(CUDA_HEADER_FOLDERS:%/include=%/$(name))))
CUDA_INCLUDES := $(addprefix -isystem ,$(filter-out /usr/include,$(CUDA_HEADER_FOLDERS)) tuner/backend/cuda/shim)
NVCC_PATH := $(wildcard $(CUDA_ROOT)/bin/nvcc)
endif

BUILT_CUDA_HOME = $(CUDA_ROOT)
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
  -Wformat=2 -Wno-format-nonliteral -Wundef -Wvla $(if $(WERROR),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
LANGUAGE := -std=c11 -D_GNU_SOURCE -Ituner -DHAVE_CUDA=$(HAVE_CUDA) -DBUILT_CUDA_HOME='"$(BUILT_CUDA_HOME)"' $(CUDA_INCLUDES)
COMPILE := $(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZERS) -fPIC -fno-semantic-interposition $(CPPFLAGS) $(CFLAGS)
# Relocating the sanitizers' tables would be a third of each test process's start.
# -static-libubsan would save more, but ASan then ignores its log_path, where the tests look for reports.
LINK := $(CC) $(SANITIZERS) $(if $(SANITIZE),-no-pie) $(CFLAGS) $(LDFLAGS)
static = $(if $(STATIC),-Wl$(comma)-Bstatic $(1) -Wl$(comma)-Bdynamic,$(1))
comma := ,
LIBRARIES := $(call static,-lsqlite3 -lyaml -ljansson -lxxhash -lzstd -llz4) -lm -ldl -pthread

INJECT_SOURCES := $(wildcard tuner/inject/*.c)
CUDA_SOURCES := $(filter-out %/traits.c %/toolkit.c,$(wildcard tuner/*/cuda/*.c)) $(INJECT_SOURCES) \
  $(wildcard tuner/preload/*.c)
CLIENT_SOURCES := $(wildcard $(addprefix tuner/,$(addsuffix /*.c,core expr recipe table client)))
SOURCES := $(filter-out $(if $(filter 0,$(HAVE_CUDA)),$(CUDA_SOURCES)),$(wildcard tuner/*/*.c tuner/*/*/*.c))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
CLIENT_OBJECTS := $(call objects,$(CLIENT_SOURCES))
ENGINE_OBJECTS := $(call objects,$(filter-out tuner/binding/% tuner/cli/% tuner/client/% tuner/inject/% tuner/preload/%,$(SOURCES)))
SONAME := libtuner.so.1
INJECTED := $(if $(filter 1,$(HAVE_CUDA)),$(BUILD)/libtuner-record.so $(BUILD)/libtuner-run.so)

.PHONY: all setup demo examples clean FORCE
all: $(BUILD)/tuner $(BUILD)/libtuner.a $(BUILD)/libtuner.so $(INJECTED)

# Other flags, such as STATIC=1, rebuild what they affect.
remember = @mkdir -p $(@D); printf '%s\n' '$(subst ','\'',$(1))' | cmp -s - $@ || printf '%s\n' '$(subst ','\'',$(1))' >$@
$(BUILD)/compile-flags: FORCE | $(filter setup,$(MAKECMDGOALS))
	@$(COMPILE) -E tuner/base/requirements.h >/dev/null
	$(call remember,$(COMPILE))
	@[ $(HAVE_CUDA) = 1 ] || echo "The CUDA back end is left out: $(call rest,2,$(TOOLKIT)). docs/install.md lists what it needs."
$(BUILD)/link-flags: FORCE
	$(call remember,$(LINK) $(LIBRARIES))

$(BUILD)/obj/%.o: %.c $(BUILD)/compile-flags
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

# Files that EMBED_TEXT takes in.
$(call objects,tuner/store/open.c): $(wildcard db/*.sql)
$(call objects,tuner/measure/harness.c): tuner/measure/harness.kernel
$(call objects,tuner/compile/cuda/names.c): tuner/compile/cuda/probe.cuh
$(call objects,tuner/cli/doctor_sweep.c): tuner/cli/doctor.kernel
$(call objects,tuner/report/page.c): tuner/report/style.css

$(BUILD)/tuner: $(call objects,$(wildcard tuner/cli/*.c) tuner/client/places.c) $(ENGINE_OBJECTS) $(BUILD)/link-flags
	@echo "link $@"
	@$(LINK) $(filter %.o,$^) $(LIBRARIES) -o $@

# One object in which only tuner_* is global, so that no name of ours can clash with an application's.
$(BUILD)/libtuner.a: $(CLIENT_OBJECTS)
	@echo "link $@"
	@$(LD) -r $^ -o $(BUILD)/obj/libtuner.o
	@objcopy --wildcard --keep-global-symbol='tuner_*' $(BUILD)/obj/libtuner.o
	@rm -f $@ && $(AR) rcs $@ $(BUILD)/obj/libtuner.o

# Without separate code pages, as their padding would be a twentieth of the file.
$(BUILD)/libtuner.so: $(CLIENT_OBJECTS) tuner/client/exports.map
	@echo "link $@"
	@$(LINK) -shared -Wl,-soname,$(SONAME),--version-script,tuner/client/exports.map,--as-needed,-z,noseparate-code \
	  $(CLIENT_OBJECTS) -ldl -o $(BUILD)/$(SONAME)
	@ln -sf $(SONAME) $@

# For the Python package alone: libtuner, and what a call on arrays needs on top of it.
$(BUILD)/libtuner-python.so: $(CLIENT_OBJECTS) $(call objects,$(wildcard tuner/binding/*.c)) tuner/binding/exports.map
	@echo "link $@"
	@$(LINK) -shared -Wl,--version-script,tuner/binding/exports.map,--as-needed,-Bsymbolic $(filter %.o,$^) -ldl -pthread -o $@

# It has threads and exit handlers, so it is never unloaded.
$(BUILD)/libtuner-record.so: $(call objects,$(INJECT_SOURCES) tuner/spec/cubin.c) tuner/inject/exports.map
	@echo "link $@"
	@$(LINK) -shared -Wl,--version-script,tuner/inject/exports.map,--as-needed,-z,nodelete $(filter %.o,$^) -ldl -pthread -o $@

# It is loaded into shells too, and before any sanitizer; and its dlsym must end in a jump.
PRELOAD_OBJECTS := $(patsubst %.c,$(BUILD)/obj/preloaded/%.o,tuner/inject/packages.c tuner/client/places.c \
  $(wildcard $(patsubst %,tuner/%/*.c,core expr recipe table program preload)))
$(BUILD)/obj/preloaded/%.o: %.c $(BUILD)/compile-flags
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(COMPILE) -O2 -foptimize-sibling-calls -fno-sanitize=all -MMD -MP -c $< -o $@

$(BUILD)/libtuner-run.so: $(PRELOAD_OBJECTS) tuner/preload/exports.map
	@echo "link $@"
	@$(LINK) -fno-sanitize=all -shared -Wl,--version-script,tuner/preload/exports.map,--as-needed,-z,defs,-Bsymbolic-functions \
	  $(PRELOAD_OBJECTS) -ldl -pthread -o $@

setup:
	@scripts/setup.sh

NVCC = $(or $(NVCC_PATH),$(error This needs a toolkit with nvcc)) -O2 -arch=$(CUDA_ARCH) -Ituner/include
CUDA_ARCH ?= all-major
# The driver's stub stands in at link time where no driver is installed.
CUDA_DRIVER = $(addprefix -L,$(wildcard $(CUDA_LIBRARY_FOLDERS:%=%/stubs))) -lcuda

examples: $(addprefix $(BUILD)/examples/,saxpy-opencl $(if $(NVCC_PATH),saxpy-cuda saxpy-live reduce-launch heat))

$(BUILD)/examples/saxpy-opencl: examples/saxpy_opencl.c kernels/opencl/saxpy.cl $(BUILD)/libtuner.a
	@mkdir -p $(@D)
	$(LINK) -std=c11 $(WARNINGS) -Ituner/include $< $(BUILD)/libtuner.a -lOpenCL -ldl -o $@

$(addprefix $(BUILD)/examples/saxpy-,cuda live): $(BUILD)/examples/saxpy-%: examples/saxpy_%.cu \
  examples/saxpy_bench.cuh kernels/saxpy.cu $(BUILD)/libtuner.a
	@mkdir -p $(@D)
	$(NVCC) $< $(BUILD)/libtuner.a -o $@

$(BUILD)/examples/heat: examples/heat.cu
	@mkdir -p $(@D)
	$(NVCC) $< -o $@

$(BUILD)/examples/reduce-launch: examples/reduce_launch.c $(BUILD)/libtuner.a
	@mkdir -p $(@D)
	$(LINK) -std=c11 $(WARNINGS) -Ituner/include $(CUDA_INCLUDES) $^ $(CUDA_DRIVER) -ldl -o $@

# Its header comes from a sweep, so this one is built after `tuner sweep suite/saxpy` on a GPU.
$(BUILD)/examples/saxpy-dispatch: examples/saxpy_dispatch.cu $(BUILD)/libtuner.a $(BUILD)/tuner FORCE
	@mkdir -p $(@D)
	$(BUILD)/tuner export suite/saxpy --format header -o $(@D)/tuned_saxpy.h
	$(NVCC) -I$(@D) $< $(BUILD)/libtuner.a -o $@

demo: all examples
	@scripts/demo.sh $(BUILD)

clean:
	rm -rf build

include packaging/rules.mk
-include tests/rules.mk
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
