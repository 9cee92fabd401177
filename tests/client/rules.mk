# What the client's tests run besides the runner, the client's benchmark, and what tests/client/gpu.sh needs.

CLIENT_PROGRAMS := $(BUILD)/client-tests
CLIENT_PROGRAM := $(LINK) -std=c11 -D_GNU_SOURCE $(WARNINGS) -Ituner/include

$(BUILD)/tests: | $(addprefix $(CLIENT_PROGRAMS)/,libcuda.so.1 quiet threads swaps-thread swaps-address) $(BUILD)/examples/saxpy-opencl

$(CLIENT_PROGRAMS)/libcuda.so.1: tests/client/programs/mock_cuda.c tuner/client/driver.h | $(BUILD)/compile-flags
	@mkdir -p $(@D)
	@$(CC) -std=c11 -D_GNU_SOURCE $(WARNINGS) -Wno-missing-prototypes -Ituner -shared -fPIC -Wl,-soname,$(@F) $< -o $@

$(CLIENT_PROGRAMS)/quiet: tests/client/programs/quiet.c $(BUILD)/libtuner.a
	@mkdir -p $(@D)
	@$(CLIENT_PROGRAM) $^ -ldl -o $@

# These programs bring their own sanitizer, so builds with and without SANITIZE share their objects.
client_under = $(patsubst %.c,build/client-under/$(1)/%.o,tests/client/programs/$(2).c $(CLIENT_SOURCES))
COMPILE_CLIENT := $(CC) $(LANGUAGE) $(WARNINGS) -Ituner/include -O1 -g
build/client-under/compile-flags: FORCE | $(filter setup,$(MAKECMDGOALS))
	$(call remember,$(COMPILE_CLIENT))
define sanitized_client_objects
build/client-under/$(1)/%.o: %.c build/client-under/compile-flags
	@mkdir -p $$(@D)
	@echo "cc $$< with -fsanitize=$(1)"
	@$$(COMPILE_CLIENT) -fsanitize=$(1) -MMD -MP -c $$< -o $$@
endef
$(foreach sanitizer,thread address,$(eval $(call sanitized_client_objects,$(sanitizer))))
-include $(shell find build/client-under -name '*.d' 2>/dev/null)

$(CLIENT_PROGRAMS)/threads: $(call client_under,thread,threads)
	@mkdir -p $(@D)
	@$(CC) -fsanitize=thread $^ -ldl -pthread -o $@

$(CLIENT_PROGRAMS)/swaps-thread: $(call client_under,thread,swaps)
$(CLIENT_PROGRAMS)/swaps-address: $(call client_under,address,swaps)
$(CLIENT_PROGRAMS)/swaps-thread $(CLIENT_PROGRAMS)/swaps-address: $(CLIENT_PROGRAMS)/swaps-%:
	@mkdir -p $(@D)
	@$(CC) -fsanitize=$* $^ -Wl,--wrap=clock_gettime -ldl -pthread -o $@

$(CLIENT_PROGRAMS)/%-gpu: tests/client/programs/%_gpu.c tests/client/programs/gpu_check.h $(BUILD)/libtuner.a
	@mkdir -p $(@D)
	@$(CLIENT_PROGRAM) $(CUDA_INCLUDES) $(filter-out %.h,$^) $(CUDA_DRIVER) -ldl -o $@

$(BUILD)/bench-client: $(call objects,tests/bench/client.c tests/client/catalog.c) \
  $(sort $(ENGINE_OBJECTS) $(CLIENT_OBJECTS)) $(BUILD)/link-flags
	@echo "link $@"
	@$(LINK) $(filter %.o,$^) $(LIBRARIES) -o $@

.PHONY: bench client-gpu
bench: $(BUILD)/bench-client
client-gpu: all $(BUILD)/bench-client $(addprefix $(CLIENT_PROGRAMS)/,launch-gpu layouts-gpu) \
  $(addprefix $(BUILD)/examples/,saxpy-cuda reduce-launch)
