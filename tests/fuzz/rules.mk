# `make fuzz` runs each fuzzer for FUZZ_SECONDS; `make fuzz-expr` runs one. What they learn, and any input
# that fails, stays under build/fuzz.

FUZZ_SECONDS ?= 30
FUZZ_BYTES := 4096
FUZZ_CC ?= clang
FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
FUZZ_BUILD := build/fuzz
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
FUZZED_OBJECTS := $(FUZZ_BUILD)/obj/tests/support/tables.o $(ENGINE_OBJECTS:$(BUILD)/%=$(FUZZ_BUILD)/%)

$(FUZZ_BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(FUZZ_CC) $(LANGUAGE) $(WARNINGS) $(FUZZ_FLAGS) -Itests -MMD -MP -c $< -o $@

$(addprefix $(FUZZ_BUILD)/,$(FUZZERS)): $(FUZZ_BUILD)/%: $(FUZZ_BUILD)/obj/tests/fuzz/%.o $(FUZZED_OBJECTS)
	@echo "link $@"
	@$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

$(FUZZ_BUILD)/expr-corpus:
	@mkdir -p $@
	@echo '32 <= min(a, 1_000) * ceil_div(b, 0x10) <= 1e6 && !is_pow2(c) ? -a >> 2 : round_up(~b % 3, ceil_log2(c))' >$@/seed

$(FUZZ_BUILD)/spec-corpus:
	@mkdir -p $@
	@cp tests/data/*.yaml configs/*.yaml $@

# With nvcc, a fat binary of each packing too.
$(FUZZ_BUILD)/ptx-corpus:
	@mkdir -p $@
	@cp tests/data/ptx/sample.ptx $@
	@for mode in $(if $(NVCC_PATH),speed size); do \
	  $(NVCC_PATH) -fatbin -arch=sm_90 --compress-mode=$$mode -Xfatbin -compress-all $@/sample.ptx -o $@/$$mode || true; done

# An export, and the mark of edits to a database.
$(FUZZ_BUILD)/import-corpus:
	@mkdir -p $@
	@cp tests/data/stored/0.1.0/export.yaml $@
	@printf '\001' >$@/database

fuzz-import: FUZZ_BYTES := 20000

# A capture without its first line, and a cubin.
$(FUZZ_BUILD)/capture-corpus: | $(if $(filter 1,$(HAVE_CUDA)),$(BUILD)/recording/variables.90.cubin)
	@mkdir -p $@
	@cp tests/fuzz/capture.json $| $@

fuzz-capture: FUZZ_BYTES := 12000

$(FUZZ_BUILD)/table-corpus: | $(BUILD)/tuner
	@mkdir -p $@
	@for spec in scale passes; do \
	  $(BUILD)/tuner sweep tests/data/$$spec.yaml --db $(FUZZ_BUILD)/$$spec.db >/dev/null && \
	  cp $(FUZZ_BUILD)/$$spec.db.table $@ || { rm -r $@; exit 1; }; done

.PHONY: fuzz $(addprefix fuzz-,$(FUZZERS))
fuzz: $(addprefix fuzz-,$(FUZZERS))
$(addprefix fuzz-,$(FUZZERS)): fuzz-%: $(FUZZ_BUILD)/% $(FUZZ_BUILD)/%-corpus
	$^ -max_total_time=$(FUZZ_SECONDS) -max_len=$(FUZZ_BYTES) -timeout=10 -verbosity=0 -print_final_stats=1 -artifact_prefix=$<-

-include $(shell find $(FUZZ_BUILD)/obj -name '*.d' 2>/dev/null)
