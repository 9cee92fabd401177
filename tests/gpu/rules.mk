# The tests that need an NVIDIA GPU; without one they fail. After `make STATIC=1 gpu-tests`, the
# programs run from a copy of the repository on another machine: build/gpu-tests [WORD]...

GPU_TEST_SOURCES := $(wildcard tests/support/*.c tests/gpu/*.c)

$(BUILD)/gpu-tests: $(call objects,$(GPU_TEST_SOURCES)) $(ENGINE_OBJECTS) $(BUILD)/link-flags
	@echo "link $@"
	@$(LINK) $(filter %.o,$^) $(call static,$(filter -lcheck% -lsubunit,$(CHECK_LIBRARIES))) $(LIBRARIES) -o $@

.PHONY: gpu-tests test-gpu
gpu-tests: python $(BUILD)/gpu-tests
test-gpu: gpu-tests
	@$(BUILD)/gpu-tests $(ONLY)
