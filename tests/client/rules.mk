# What the client's tests run besides the runner, the client's benchmark, and what tests/client/gpu.sh needs.

CLIENT_PROGRAMS := $(BUILD)/client-tests
CLIENT_PROGRAM := $(LINK) -std=c11 -D_GNU_SOURCE $(WARNINGS) -Ituner/include

test: $(addprefix $(CLIENT_PROGRAMS)/,libcuda.so.1 quiet threads swaps-thread swaps-address) $(BUILD)/examples/saxpy-opencl

$(CLIENT_PROGRAMS)/libcuda.so.1: tests/client/programs/mock_cuda.c tuner/client/driver.h
	@mkdir -p $(@D)
	@$(CC) -std=c11 -D_GNU_SOURCE $(WARNINGS) -Wno-missing-prototypes -Ituner -shared -fPIC -Wl,-soname,$(@F) $< -o $@

$(CLIENT_PROGRAMS)/quiet: tests/client/programs/quiet.c $(BUILD)/libtuner.a
	@mkdir -p $(@D)
	@$(CLIENT_PROGRAM) $^ -ldl -o $@

# The objects are prerequisites only for the headers that they track.
$(CLIENT_PROGRAMS)/threads: tests/client/programs/threads.c $(CLIENT_OBJECTS)
	@mkdir -p $(@D)
	@echo "cc $< with ThreadSanitizer"
	@$(CC) $(LANGUAGE) $(WARNINGS) -Ituner/include -fsanitize=thread -O1 -g $< $(CLIENT_SOURCES) -ldl -pthread -o $@

$(CLIENT_PROGRAMS)/swaps-%: tests/client/programs/swaps.c $(CLIENT_OBJECTS)
	@mkdir -p $(@D)
	@echo "cc $< with -fsanitize=$*"
	@$(CC) $(LANGUAGE) $(WARNINGS) -Ituner/include -fsanitize=$* -O1 -g $< $(CLIENT_SOURCES) -Wl,--wrap=clock_gettime \
	  -ldl -pthread -o $@

$(CLIENT_PROGRAMS)/launch-gpu: tests/client/programs/launch_gpu.c $(BUILD)/libtuner.a
	@mkdir -p $(@D)
	@$(CLIENT_PROGRAM) $(CUDA_INCLUDES) $^ $(CUDA_DRIVER) -ldl -o $@

$(BUILD)/bench-client: $(call objects,tests/bench/client.c tests/client/catalog.c) \
  $(sort $(ENGINE_OBJECTS) $(CLIENT_OBJECTS)) $(BUILD)/link-flags
	@echo "link $@"
	@$(LINK) $(filter %.o,$^) $(LIBRARIES) -o $@

.PHONY: bench client-gpu
bench: $(BUILD)/bench-client
client-gpu: all $(BUILD)/bench-client $(CLIENT_PROGRAMS)/launch-gpu $(addprefix $(BUILD)/examples/,saxpy-cuda reduce-launch)
